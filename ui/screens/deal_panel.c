#include "ui/screens/deal_panel.h"

#include "base/i18n.h"
#include "ui/board/preview.h"
#include "ui/term/keys.h"
#include "ui/widgets/radio.h"

enum {
    KEY_COLUMNS = 4,
    LABEL_COLUMNS = 10,
    ROOMY_ROWS = 16,
};

typedef enum {
    ROW_SIZE,
    ROW_OPPONENT,
    ROW_FIRST,
    ROW_COUNT,
} Row;

static const char *const sizes[] = {N_("small"), N_("medium"), N_("large"), NULL};
static const char *const starters[] = {N_("you"), N_("opponent"), N_("ask me"), NULL};

/* The computer comes first, as PLAYER_PERFECT + n round the end. */
static const char *const opponents[] = {N_("perfect"), N_("fallible"), N_("random"), N_("human"),
                                        NULL};

static const struct {
    Action action;
    Radio radio;
} rows[ROW_COUNT] = {
    [ROW_SIZE] = {ACTION_LEFT, {N_("Size"), sizes}},
    [ROW_OPPONENT] = {ACTION_NEXT, {N_("Opponent"), opponents}},
    [ROW_FIRST] = {ACTION_SWAP, {N_("First"), starters}},
};

static int value_of(const DealPanel *panel, Row row)
{
    const PlayOptions *options = &panel->options;
    if (row == ROW_OPPONENT) {
        return radio_step(&rows[row].radio, (int)options->opponent, -PLAYER_PERFECT);
    }
    return row == ROW_SIZE ? (int)options->size : (int)options->first;
}

static void set_value(DealPanel *panel, Row row, int value)
{
    if (row == ROW_OPPONENT) {
        panel->options.opponent = (PlayerKind)radio_step(&rows[row].radio, value, PLAYER_PERFECT);
        panel->deal.seats[1].kind = panel->options.opponent;
        return;
    }
    if (row == ROW_SIZE) {
        panel->options.size = (Size)value;
    } else {
        panel->options.first = (First)value;
    }
    panel->game = NULL;
}

void deal_panel_free(DealPanel *panel)
{
    match_free(&panel->deal);
}

void deal_panel_choose(DealPanel *panel, const Game *game)
{
    if (game == panel->game) {
        return;
    }
    deal_panel_free(panel);
    panel->game = game;
    Position blank = game_blank(game);
    driver_deal(panel->session, &blank, panel->options, &panel->deal, &panel->error);
    position_free(&blank);
}

static int steps_asked(Row row, Action action)
{
    if (row == ROW_SIZE) {
        return (action == ACTION_RIGHT) - (action == ACTION_LEFT);
    }
    return (action == rows[row].action) - (row == ROW_OPPONENT && action == ACTION_PREVIOUS);
}

bool deal_panel_handle(DealPanel *panel, const Event *event)
{
    for (Row row = 0; row < ROW_COUNT; row++) {
        const int steps = steps_asked(row, event->action);
        int value = radio_step(&rows[row].radio, value_of(panel, row), steps);
        if (steps != 0 || radio_clicked(&rows[row].radio, event, &value)) {
            set_value(panel, row, value);
            return true;
        }
    }
    if (event->action == ACTION_NEW) {
        panel->game = NULL;
    }
    return event->action == ACTION_NEW;
}

void deal_panel_draw(const DealPanel *panel, Canvas *canvas, Rect area)
{
    Rect options = rect_cut_bottom(&area, ROW_COUNT);
    rect_cut_bottom(&area, area.height >= ROOMY_ROWS);
    for (Row row = 0; row < ROW_COUNT; row++) {
        Rect line = rect_cut_top(&options, 1);
        const Radio *radio = &rows[row].radio;
        keys_draw_hint_name(canvas, rect_cut_left(&line, KEY_COLUMNS).x, line.y, rows[row].action);
        canvas_label(canvas, rect_cut_left(&line, LABEL_COLUMNS), ALIGN_LEFT, ROLE_MUTED,
                     _(radio->label));
        radio_draw(radio, value_of(panel, row), canvas, line);
    }
    if (panel->deal.start.parts.count > 0) {
        canvas_add_target(canvas, area, panel, 0);
        preview_draw_position(&panel->deal.start, canvas, area);
    } else {
        canvas_paragraph(canvas, area, ALIGN_LEFT, ROLE_ERROR, panel->error.message);
    }
}
