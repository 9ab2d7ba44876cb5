#include "ui/screens/class/discover.h"

#include "base/i18n.h"
#include "rules/legal_moves.h"
#include "solve/explain.h"
#include "ui/arena/words.h"
#include "ui/screens/class/label_panel.h"
#include "ui/screens/help.h"
#include "ui/screens/picker.h"
#include "ui/screens/start.h"
#include "ui/widgets/dialog.h"
#include "ui/widgets/frame.h"
#include "ui/widgets/why_panel.h"

enum {
    STATUS_ROWS = 2,
    SIDE_WIDTH = 23,
    STEPS_WORTH_KEEPING = 3,
};

typedef struct {
    App *app;
    Position blank;
    Discovery discovery;
    LabelView view;
    Text remark; /* in place of the stage's prompt */
    Style remark_style;
    Explanation why; /* of the selected square, from the formula on */
    Scroll scroll;
    PlayFrom play;
    void *context;
    bool closing;
} Discover;

static const struct {
    const char *title, *prompt;
} phases[PHASE_COUNT] = {
    [PHASE_LABELS] = {N_("labels"),
                      N_("A win has a move to a loss. A loss has none.\nIs this one a "
                         "win or a loss for the player to move?")},
    [PHASE_PATTERN] = {N_("the pattern"), N_("Here are the losses further on. What is the rule?")},
    [PHASE_FORMULA] = {N_("the formula"), N_("Choose any position to see the rule at work.")},
    [PHASE_VALUES] = {N_("the values"),
                      N_("A value is the first of 0, 1, 2 ... that no move leads to. The losses "
                         "have value 0. In a sum, a position acts like a Nim heap of that size.")},
};

static const KeyHint keys_explained[] = {
    {ACTION_PLUS, N_("label it a win")},
    {ACTION_MINUS, N_("label it a loss")},
    {ACTION_ACCEPT, N_("label every win that has a move to a loss found so far")},
    {ACTION_SHOW, N_("show the pattern, then the formula, then the values")},
    {ACTION_UNDO, N_("take the last step back")},
    {ACTION_VIEW, N_("one heap or two")},
    {ACTION_PLAY_ON, N_("play from this position")},
    {ACTION_CONTRAST, N_("high contrast")},
    {ACTION_LANGUAGE, N_("English or Chinese")},
};

static const Position *selected_position(const Discover *screen)
{
    return &screen->discovery.squares.items[screen->view.selected].position;
}

static void remark(Discover *screen, Style style, const char *words)
{
    text_set(&screen->remark, words);
    screen->remark_style = style;
}

static bool open_board(Discover *screen, bool paired)
{
    Discovery opened;
    Error error;
    if (!discovery_open(&opened, screen->app->solver, &screen->blank, paired, &error)) {
        dialog_tell_error(screen->app, &error);
        return false;
    }
    discovery_free(&screen->discovery);
    screen->discovery = opened;
    screen->view = (LabelView){.discovery = &screen->discovery, .pointed = DISCOVERY_NOWHERE};
    return true;
}

static void go_to_next(Discover *screen)
{
    const int next = discovery_next(&screen->discovery);
    screen->view.selected = next != DISCOVERY_NOWHERE ? next : screen->view.selected;
}

static void label(Discover *screen, bool wins)
{
    const int square = screen->view.selected;
    Ruling ruling = {0};
    Error error;
    if (!discovery_label(&screen->discovery, screen->app->solver, square, wins, &ruling, &error)) {
        dialog_tell_error(screen->app, &error);
        return;
    }
    Text name = {0};
    discovery_write_square(&screen->discovery, square, &name);
    text_printf(&screen->remark, "(%s)  %s", text_string(&name), text_string(&ruling.words));
    screen->remark_style = ruling.right ? ROLE_TEXT : ROLE_ERROR;
    if (ruling.right) {
        go_to_next(screen);
    } else if (ruling.has_move) {
        screen->view.pointed = discovery_follow(&screen->discovery, square, &ruling.move);
    }
    text_free(&name);
    ruling_free(&ruling);
}

static void sweep(Discover *screen)
{
    const int count = discovery_sweep(&screen->discovery);
    if (count == 0) {
        remark(screen, ROLE_TEXT, _("No more wins follow yet. Find another loss first."));
        return;
    }
    text_printf(&screen->remark,
                P_("%s more position has a move to a loss, so it is a win.",
                   "%s more positions have a move to a loss, so they are wins.", count),
                NUMERAL(count));
    screen->remark_style = ROLE_TEXT;
    go_to_next(screen);
}

static bool has_next_phase(const Discover *screen)
{
    return screen->view.phase < (screen->discovery.has_values ? PHASE_VALUES : PHASE_FORMULA);
}

static void undo(Discover *screen)
{
    if (screen->view.phase > PHASE_LABELS) {
        screen->view.phase--;
        labels_confine(&screen->view);
        return;
    }
    const int undone = discovery_undo(&screen->discovery);
    screen->view.selected = undone != DISCOVERY_NOWHERE ? undone : screen->view.selected;
}

static void show_more(Discover *screen)
{
    screen->view.phase += has_next_phase(screen);
    labels_confine(&screen->view);
    /* A game that is over would have nothing to explain. */
    while (screen->view.phase == PHASE_FORMULA && position_is_over(selected_position(screen)) &&
           (size_t)screen->view.selected + 1 < screen->discovery.squares.count) {
        screen->view.selected++;
    }
}

/* A stray key must not cost a class its work. */
static bool may_wipe(Discover *screen)
{
    return screen->view.phase > PHASE_LABELS || screen->discovery.steps < STEPS_WORTH_KEEPING ||
           dialog_confirm(screen->app, _("Leave this board?"), _("Its labels will be lost."),
                          _("Leave"));
}

static void handle_command(Discover *screen, Action action)
{
    const bool labelling = screen->view.phase == PHASE_LABELS;
    if (labelling && (action == ACTION_PLUS || action == ACTION_MINUS)) {
        label(screen, action == ACTION_PLUS);
    } else if (labelling && action == ACTION_ACCEPT) {
        sweep(screen);
    } else if (action == ACTION_SHOW || action == ACTION_WHY) {
        show_more(screen);
    } else if (action == ACTION_UNDO || (action == ACTION_CANCEL && !labelling)) {
        undo(screen);
    } else if (action == ACTION_VIEW && discovery_suits(&screen->blank, true) && may_wipe(screen)) {
        open_board(screen, screen->discovery.axes == 1);
    } else if (action == ACTION_HELP) {
        help_show(screen->app,
                  &(Help){NULL, selected_position(screen), keys_explained, LENGTH(keys_explained)});
    } else if (action == ACTION_PLAY_ON) {
        screen->closing = !screen->play(screen->context, selected_position(screen));
    } else if (action == ACTION_QUIT) {
        screen->closing = may_wipe(screen);
    } else {
        app_handle_look(screen->app, action);
    }
}

static void explain_selection(Discover *screen)
{
    Explanation *const why = &screen->why;
    const char *const formula = screen->blank.parts.items[0].rules->words.formula;
    Error ignored;
    explanation_free(why);
    *why = (Explanation){0};
    screen->scroll.top = 0;
    if (screen->view.phase != PHASE_FORMULA) {
        return;
    }
    if (formula != NULL && !screen->blank.misere) {
        why->layer = LAYER_IDEA;
        explanation_say(why, "%s", _(formula));
    }
    Explanation own = {0};
    explain_position(screen->app->solver, selected_position(screen), &own, &ignored);
    /* The formula says more than the idea does. */
    const bool has_formula = why->blocks.count > 0;
    for (size_t i = 0; i < own.blocks.count; i++) {
        if (!has_formula || own.blocks.items[i].layer != LAYER_IDEA) {
            LIST_PUSH(&why->blocks, own.blocks.items[i]);
            own.blocks.items[i] = (Block){0};
        }
    }
    explanation_free(&own);
}

static bool handle(void *self, const Event *event)
{
    Discover *screen = self;
    if (event->kind == EVENT_WHEEL || event->action == ACTION_PAGE_UP ||
        event->action == ACTION_PAGE_DOWN) {
        scroll_handle(&screen->scroll, event);
        return true;
    }
    text_truncate(&screen->remark, 0);
    screen->view.pointed = DISCOVERY_NOWHERE;
    bool wins = false;
    if (label_panel_clicked(&screen->view, event, &wins)) {
        label(screen, wins);
    } else if (!labels_handle(&screen->view, event)) {
        handle_command(screen, event->action);
    }
    explain_selection(screen);
    return !screen->closing;
}

static void add_keys(const Discover *screen, KeyBar *keys)
{
    const Phase phase = screen->view.phase;
    if (phase == PHASE_LABELS) {
        key_bar_add(keys, ACTION_PLUS, C_("a label", "win"));
        key_bar_add(keys, ACTION_MINUS, C_("a label", "loss"));
        key_bar_add(keys, ACTION_ACCEPT, _("fill in wins"));
    }
    if (has_next_phase(screen)) {
        key_bar_add(keys, ACTION_SHOW, _(phases[phase + 1].title));
    }
    key_bar_add(keys, ACTION_UNDO, phase == PHASE_LABELS ? C_("a change", "undo") : _("hide"));
    key_bar_add(keys, ACTION_PLAY_ON, _("play from here"));
    if (discovery_suits(&screen->blank, true)) {
        key_bar_add(keys, ACTION_VIEW,
                    screen->discovery.axes == 1 ? _("two heaps") : _("one heap"));
    }
    key_bar_add(keys, ACTION_HELP, _("help"));
    key_bar_add(keys, ACTION_QUIT, _("back"));
}

static void draw(void *self, Canvas *canvas)
{
    Discover *screen = self;
    const Phase phase = screen->view.phase;
    const Position *const far =
        &screen->discovery.squares.items[screen->discovery.squares.count - 1].position;
    Text title = {0};
    Text rule = {0};
    position_word_title(far, &title);
    word_rule_and_goal(far, &rule);
    Frame frame = {.title = text_string(&title),
                   .subtitle = _("Discovery board"),
                   .corner = phase > PHASE_LABELS ? _(phases[phase].title) : NULL,
                   .rule = text_string(&rule),
                   .panel = phase == PHASE_FORMULA ? PANEL_WIDE : PANEL_NONE,
                   .status_rows =
                       phase == PHASE_PATTERN || phase == PHASE_FORMULA ? 1 : STATUS_ROWS};
    add_keys(screen, &frame.keys);
    FrameAreas areas = frame_draw(&frame, canvas);
    text_free(&title);
    text_free(&rule);

    if (phase == PHASE_FORMULA) {
        why_panel_draw(&screen->scroll, canvas, areas.panel, &screen->why, LAYER_IDEA,
                       LAYER_WORKING);
    } else if (screen->discovery.axes == 2) {
        Rect side = areas.body;
        areas.body = frame_split(canvas, &side, side.width - MAX(SIDE_WIDTH, side.width / 4));
        label_panel_draw(&screen->view, canvas, side);
    }
    labels_draw(&screen->view, canvas, areas.body);
    const bool full =
        phase == PHASE_LABELS && discovery_next(&screen->discovery) == DISCOVERY_NOWHERE;
    const char *const prompt =
        full ? _("Every position has its label. Guess the pattern, then press s.")
             : _(phases[phase].prompt);
    const bool remarked = screen->remark.length > 0;
    canvas_paragraph(canvas, areas.status, ALIGN_LEFT, remarked ? screen->remark_style : ROLE_TEXT,
                     remarked ? text_string(&screen->remark) : prompt);
}

static bool has_board(const Position *position)
{
    return discovery_suits(position, false);
}

/* A deal gives a game the options that it needs. It has no parts if the teacher chose none. */
static Position ask_for_game(App *app)
{
    const Game *const game = picker_choose(app, _("Discovery board"), has_board);
    Position dealt = {0};
    if (game != NULL) {
        Position blank = game_blank(game);
        Error error;
        if (!start_deal(app, &(PlayOptions){.position = &blank}, &dealt, &error)) {
            dialog_tell_error(app, &error);
        }
        position_free(&blank);
    }
    return dealt;
}

void discover_run(App *app, const Position *position, PlayFrom play, void *context)
{
    static const Screen screen = {.draw = draw, .handle = handle};
    const bool given = position != NULL && has_board(position);
    Position sample = given ? position_copy(position) : ask_for_game(app);
    Discover self = {
        .app = app, .blank = start_blank_of(&sample), .play = play, .context = context};
    if (sample.parts.count > 0 && open_board(&self, given && position_piece_count(&sample) > 1 &&
                                                        discovery_suits(&sample, true))) {
        app_run(app, &screen, &self);
    }
    position_free(&sample);
    position_free(&self.blank);
    discovery_free(&self.discovery);
    explanation_free(&self.why);
    text_free(&self.remark);
}
