#include "ui/screens/setup.h"

#include "base/i18n.h"
#include "rules/notation.h"
#include "ui/arena/words.h"
#include "ui/board/board.h"
#include "ui/screens/edit.h"
#include "ui/screens/picker.h"
#include "ui/screens/play.h"
#include "ui/screens/start.h"
#include "ui/widgets/radio.h"

enum {
    KEY_COLUMNS = 4,
    LABEL_COLUMNS = 10,
    MAX_RULE_ROWS = 3,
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

static int value_of(const Setup *setup, Row row)
{
    const PlayOptions *options = &setup->options;
    if (row == ROW_OPPONENT) {
        return radio_step(&rows[row].radio, (int)options->opponent, -PLAYER_PERFECT);
    }
    return row == ROW_SIZE ? (int)options->size : (int)options->first;
}

static void set_value(Setup *setup, Row row, int value)
{
    if (row == ROW_OPPONENT) {
        setup->options.opponent = (PlayerKind)radio_step(&rows[row].radio, value, PLAYER_PERFECT);
        return;
    }
    if (row == ROW_SIZE) {
        setup->options.size = (Size)value;
    } else {
        setup->options.first = (First)value;
    }
    setup->game = NULL;
}

void setup_free(Setup *setup)
{
    position_free(&setup->deal);
    setup->deal = (Position){0};
}

void setup_choose(Setup *setup, const Game *game)
{
    if (game == setup->game) {
        return;
    }
    setup_free(setup);
    setup->game = game;
    Position blank = game_blank(game);
    PlayOptions options = setup->options;
    options.position = &blank;
    if (!start_deal(setup->app, &options, &setup->deal, &setup->error)) {
        setup->deal = (Position){0};
    }
    position_free(&blank);
}

static int steps_asked(Row row, Action action)
{
    if (row == ROW_SIZE) {
        return (action == ACTION_RIGHT) - (action == ACTION_LEFT);
    }
    return (action == rows[row].action) - (row == ROW_OPPONENT && action == ACTION_PREVIOUS);
}

bool setup_handle(Setup *setup, const Event *event)
{
    for (Row row = 0; row < ROW_COUNT; row++) {
        const int steps = steps_asked(row, event->action);
        int value = radio_step(&rows[row].radio, value_of(setup, row), steps);
        if (steps != 0 || radio_clicked(&rows[row].radio, event, &value)) {
            set_value(setup, row, value);
            return true;
        }
    }
    if (event->action == ACTION_NEW) {
        setup->game = NULL;
    }
    return event->action == ACTION_NEW;
}

void setup_play(Setup *setup)
{
    if (setup->deal.parts.count > 0) {
        Position blank = game_blank(setup->game);
        PlayOptions options = setup->options;
        options.position = &blank;
        play_dealt(setup->app, &options, &setup->deal);
        position_free(&blank);
    }
    setup->game = NULL;
}

void setup_edit(Setup *setup)
{
    Position edited;
    if (setup->deal.parts.count == 0 || !edit_position(setup->app, &setup->deal, false, &edited)) {
        return;
    }
    PlayOptions options = setup->options;
    options.position = &edited;
    options.first = FIRST_ASK;
    play_dealt(setup->app, &options, &edited);
    position_free(&edited);
}

void setup_from_scratch(App *app)
{
    const Game *const game = picker_choose(app, _("Choose a game"), NULL);
    Setup setup = {.app = app, .options.opponent = PLAYER_PERFECT};
    if (game != NULL) {
        setup_choose(&setup, game);
        setup_edit(&setup);
    }
    setup_free(&setup);
}

void setup_draw_position(const Position *position, Canvas *canvas, Rect area)
{
    const int air = area.height >= ROOMY_ROWS;
    Text text = {0};
    position_word_title(position, &text);
    canvas_label(canvas, rect_cut_top(&area, 1), ALIGN_LEFT, ROLE_TITLE, text_string(&text));

    text_truncate(&text, 0);
    word_rule_and_goal(position, &text);
    const Rect rule = {area.x, area.y, area.width, MAX_RULE_ROWS};
    rect_cut_top(&area,
                 canvas_paragraph(canvas, rule, ALIGN_LEFT, ROLE_TEXT, text_string(&text)) + air);

    text_truncate(&text, 0);
    notation_write(position, &text);
    canvas_label(canvas, rect_cut_bottom(&area, air), ALIGN_CENTRE, ROLE_MUTED, text_string(&text));
    board_draw_picture(position, canvas, area);
    text_free(&text);
}

void setup_draw(const Setup *setup, Canvas *canvas, Rect area)
{
    Rect options = rect_cut_bottom(&area, ROW_COUNT);
    rect_cut_bottom(&area, area.height >= ROOMY_ROWS);
    for (Row row = 0; row < ROW_COUNT; row++) {
        Rect line = rect_cut_top(&options, 1);
        const Radio *radio = &rows[row].radio;
        keys_draw_hint_name(canvas, rect_cut_left(&line, KEY_COLUMNS).x, line.y, rows[row].action);
        canvas_label(canvas, rect_cut_left(&line, LABEL_COLUMNS), ALIGN_LEFT, ROLE_MUTED,
                     _(radio->label));
        radio_draw(radio, value_of(setup, row), canvas, line);
    }
    if (setup->deal.parts.count > 0) {
        canvas_add_target(canvas, area, setup, 0);
        setup_draw_position(&setup->deal, canvas, area);
    } else {
        canvas_paragraph(canvas, area, ALIGN_LEFT, ROLE_ERROR, setup->error.message);
    }
}
