#include "ui/dialogs/explorer.h"

#include "base/i18n.h"
#include "rules/legal_moves.h"
#include "rules/move_text.h"
#include "rules/notation.h"
#include "ui/board/board.h"
#include "ui/widgets/frame.h"
#include "ui/widgets/menu.h"

enum {
    MAX_OPTIONS = 300,
    MAX_PIECES_SOLVED = 100000, /* over all the options, so that a long position opens at once */
    STATUS_ROWS = 3,
};

typedef struct {
    Position position;
    int chosen; /* the option that was walked into */
} Stop;

typedef LIST(Stop) Stops;

typedef struct {
    char *text;
    Numeral value; /* empty where only the outcome is known */
    bool leaves_win;
} Verdict;

typedef struct {
    App *app;
    Stops path;
    Board *board;
    MoveList options;
    LIST(Verdict) verdicts; /* of the options, as far as the solver got */
    bool valued;            /* the position has a value, and not only an outcome */
    Menu menu;
    Text notation, summary;
} Explorer;

static const Position *here(const Explorer *explorer)
{
    return &explorer->path.items[explorer->path.count - 1].position;
}

static void forget_options(Explorer *explorer)
{
    for (size_t i = 0; i < explorer->verdicts.count; i++) {
        free(explorer->verdicts.items[i].text);
    }
    free(explorer->verdicts.items);
    move_list_free(&explorer->options);
    menu_free(&explorer->menu);
    text_free(&explorer->notation);
    text_free(&explorer->summary);
    *explorer = (Explorer){.app = explorer->app, .path = explorer->path, .board = explorer->board};
}

/* `values` is NULL where the position itself has none. */
static bool judge_option(Explorer *explorer, const Move *move, Numbers *values, Error *error)
{
    Solver *solver = explorer->app->session->solver;
    Position after = position_after(here(explorer), move);
    Verdict verdict = {0};
    const bool solved = solver_wins(solver, &after, &verdict.leaves_win, error);
    Number value = 0;
    if (solved && values != NULL && solver_value(solver, &after, &value)) {
        verdict.value = numeral_of(value);
        LIST_PUSH(values, value);
    }
    if (solved) {
        Text text = {0};
        move_write(here(explorer), move, &text);
        verdict.text = text_take(&text);
        LIST_PUSH(&explorer->verdicts, verdict);
    }
    position_free(&after);
    return solved;
}

static void word_outcome(const Explorer *explorer, bool wins, Text *text)
{
    if (position_is_over(here(explorer))) {
        text_add(text, wins ? _("The game is over, and the player to move has won.")
                            : _("The game is over, and the player to move has lost."));
    } else {
        text_add(text, wins ? _("A win: some move leaves the other player a loss.")
                            : _("A loss: every move leaves the other player a win."));
    }
}

static void word_value(const Explorer *explorer, Number value, const Numbers *values, Text *text)
{
    if (explorer->options.overflowed) {
        text_printf(text, _("Its value is %s. Only the first %s moves are listed."), NUMERAL(value),
                    NUMERAL(explorer->options.moves.count));
    } else if (number_mex(values->items, values->count) != value) {
        /* The solver gave up on the value of some option. */
        text_printf(text, _("Its value is %s."), NUMERAL(value));
    } else {
        Explanation mex = {0};
        explanation_mex(&mex, values->items, values->count);
        text_add(text, mex.blocks.items[0].text);
        explanation_free(&mex);
    }
}

static void judge_options(Explorer *explorer)
{
    Solver *solver = explorer->app->session->solver;
    Text *summary = &explorer->summary;
    Numbers values = {0};
    Number value = 0;
    bool wins = false;
    Error error;
    bool solved = solver_wins(solver, here(explorer), &wins, &error);
    explorer->valued = solved && solver_value(solver, here(explorer), &value);
    const MoveList *options = &explorer->options;
    for (size_t i = 0; i < options->moves.count && solved; i++) {
        solved = judge_option(explorer, &options->moves.items[i], explorer->valued ? &values : NULL,
                              &error);
    }
    if (!solved) {
        text_add(summary, error.message);
    } else {
        word_outcome(explorer, wins, summary);
        text_add(summary, "\n");
        if (explorer->valued) {
            word_value(explorer, value, &values, summary);
        } else if (options->overflowed) {
            text_printf(summary, _("Only the first %s moves are listed."),
                        NUMERAL(options->moves.count));
        }
    }
    free(values.items);
}

static void preview(Explorer *explorer)
{
    const MenuItem *item = menu_selection(&explorer->menu);
    if (item != NULL) {
        board_point_at_move(explorer->board, &explorer->options.moves.items[item->id]);
    }
}

static void arrive(Explorer *explorer)
{
    forget_options(explorer);
    const size_t affordable = MAX_PIECES_SOLVED / (position_piece_count(here(explorer)) + 1) + 1;
    explorer->options.limit = MIN(affordable, MAX_OPTIONS);
    position_list_moves(here(explorer), &explorer->options);
    judge_options(explorer);
    notation_write(here(explorer), &explorer->notation);
    for (size_t i = 0; i < explorer->verdicts.count; i++) {
        const Verdict *verdict = &explorer->verdicts.items[i];
        const bool good = !verdict->leaves_win;
        const char *outcome = good ? _("a loss") : _("a win");
        LIST_PUSH(&explorer->menu.items,
                  (MenuItem){.label = verdict->text,
                             .detail = *verdict->value.text != '\0' ? verdict->value.text : outcome,
                             .detail_style = good ? ROLE_WIN | STYLE_BOLD : ROLE_TEXT,
                             .mark = good ? GLYPH_TICK : GLYPH_DOT,
                             .mark_style = good ? ROLE_WIN : ROLE_LINE,
                             .id = (int)i});
    }
    explorer->menu.selected = explorer->path.items[explorer->path.count - 1].chosen;
    board_change(explorer->board, here(explorer));
    preview(explorer);
}

static void draw(void *self, Canvas *canvas)
{
    Explorer *explorer = self;
    const size_t depth = explorer->path.count - 1;
    Text corner = {0};
    if (depth > 0) {
        text_printf(&corner, P_("%s move ahead", "%s moves ahead", depth), NUMERAL(depth));
    }
    Frame frame = {.title = _("Explore"),
                   .subtitle = text_string(&explorer->notation),
                   .corner = text_string(&corner),
                   .panel = PANEL_WIDE,
                   .status_rows = STATUS_ROWS};
    key_bar_add(&frame.keys, ACTION_UP, _("choose"));
    key_bar_add(&frame.keys, ACTION_ACCEPT, _("walk down"));
    if (depth > 0) {
        key_bar_add(&frame.keys, ACTION_UNDO, _("walk up"));
    }
    key_bar_add(&frame.keys, ACTION_QUIT, _("back"));
    FrameAreas areas = frame_draw(&frame, canvas);
    text_free(&corner);

    board_draw(explorer->board, canvas, areas.body);
    canvas_label(canvas, areas.panel, ALIGN_RIGHT, ROLE_TITLE,
                 explorer->valued ? _("Value it leaves") : _("What it leaves"));
    frame_draw_heading(canvas, &areas.panel, _("Move"));
    menu_draw(&explorer->menu, canvas, areas.panel);
    canvas_paragraph(canvas, areas.status, ALIGN_LEFT, ROLE_TEXT, text_string(&explorer->summary));
}

static void walk_down(Explorer *explorer)
{
    const MenuItem *item = menu_selection(&explorer->menu);
    if (item != NULL) {
        const Position after =
            position_after(here(explorer), &explorer->options.moves.items[item->id]);
        explorer->path.items[explorer->path.count - 1].chosen = item->id;
        LIST_PUSH(&explorer->path, (Stop){after, 0});
        arrive(explorer);
    }
}

static bool handle(void *self, const Event *event)
{
    Explorer *explorer = self;
    const Action action = event->action;
    const MenuResult result = menu_handle(&explorer->menu, event);
    const bool up = action == ACTION_LEFT || action == ACTION_UNDO || action == ACTION_ERASE;
    if (result == MENU_CHOSEN || action == ACTION_RIGHT) {
        walk_down(explorer);
    } else if (up && explorer->path.count > 1) {
        position_free(&explorer->path.items[--explorer->path.count].position);
        arrive(explorer);
    } else if (result == MENU_MOVED) {
        preview(explorer);
    }
    return action != ACTION_QUIT && action != ACTION_CANCEL && action != ACTION_EXPLORE;
}

void explorer_show(App *app, const Position *position)
{
    static const Screen screen = {.draw = draw, .handle = handle};
    Explorer explorer = {.app = app, .board = board_new()};
    LIST_PUSH(&explorer.path, (Stop){position_copy(position), 0});
    board_start(explorer.board, position);
    board_set_mode(explorer.board, BOARD_STILL);
    arrive(&explorer);
    app_run(app, &screen, &explorer);
    forget_options(&explorer);
    for (size_t i = 0; i < explorer.path.count; i++) {
        position_free(&explorer.path.items[i].position);
    }
    free(explorer.path.items);
    board_free(explorer.board);
}
