#include "ui/screens/lesson/slate.h"

#include "learn/spotting.h"
#include "rules/legal_moves.h"

enum {
    LEAST_BOARD_ROWS = 5,
    LARGE_LINE_ROWS = 5,
    LARGE_CELL_COLUMNS = 11,
    ARROW_ROWS = 1, /* below a chart: for the move that refutes an answer, or else the legend */
};

static const Step *step_of(const Slate *slate)
{
    return pupil_step(slate->pupil);
}

static Spot spot_of(const ChartCell *cell)
{
    PencilPoint point = {0};
    pencil_find_token(&cell->position, &point);
    return (Spot){point.part, point.item, point.place};
}

static int cell_at(const Chart *chart, Spot spot)
{
    for (size_t i = 0; i < chart->cells.count; i++) {
        const Spot own = spot_of(&chart->cells.items[i]);
        if (own.item == spot.item && own.place == spot.place) {
            return (int)i;
        }
    }
    return CHART_NOWHERE;
}

void slate_wipe(Slate *slate)
{
    const Chart *const chart = &slate->pupil->chart;
    const StepKind kind = step_of(slate)->kind;
    slate->view = (ChartView){chart, kind == STEP_VALUE ? FACE_VALUE : FACE_OUTCOME, LINE_EVEN,
                              .pointed = CHART_NOWHERE};
    slate->view.names_axes = true;
    board_hide_token(slate->board, false);
    if (kind == STEP_SPOT || kind == STEP_GUESS) {
        slate->view.face = FACE_SAFE;
    }
    if (kind == STEP_GUESS) {
        slate->view.selected = (int)chart->cells.count / 2;
    }
    while (kind == STEP_SPOT && chart->cells.items[slate->view.selected].shown) {
        slate->view.selected++;
    }
}

BoardMode slate_board_mode(const Slate *slate)
{
    if (slate->pupil->ask == ASK_SHOW) {
        return BOARD_PLAY;
    }
    return slate->pupil->ask == ASK_MARK && step_of(slate)->on_board ? BOARD_SELECT : BOARD_STILL;
}

static void mark_cell(const ChartCell *cell, StepKind kind, bool in_question, Explanation *page)
{
    const Spot spot = spot_of(cell);
    const size_t item = (size_t)spot.item;
    if (cell->shown && kind == STEP_VALUE) {
        explanation_mark_note(page, MARK_VALUE, item, spot.place, cell->entry.value);
    } else if (cell->shown) {
        const MarkKind unsafe = cell->guess == GUESS_WRONG ? MARK_DANGER : MARK_UNSAFE;
        explanation_mark_place(page, chart_cell_is_safe(cell) ? MARK_SAFE : unsafe, item,
                               spot.place);
    } else if (cell->guess == GUESS_PENCILLED) {
        explanation_mark_place(page, MARK_GUESS, item, spot.place);
    } else if (in_question) {
        explanation_mark(page,
                         (Mark){MARK_VALUE, .item = spot.item, .first = spot.place, .note = {"?"}});
    } else {
        explanation_mark_place(page, MARK_UNKNOWN, item, spot.place);
    }
}

static void mark_board(const Slate *slate)
{
    const Chart *const chart = &slate->pupil->chart;
    Explanation page = {0};
    for (size_t i = 0; i < chart->cells.count; i++) {
        const bool in_question = slate->view.shows_reached && i == slate->pupil->item;
        mark_cell(&chart->cells.items[i], step_of(slate)->kind, in_question, &page);
    }
    board_set_marks(slate->board, &page);
    explanation_free(&page);
}

static void follow_on_board(Slate *slate)
{
    const Pupil *const pupil = slate->pupil;
    const bool fresh = slate->changes != pupil->game.changes;
    for (size_t i = 0; fresh && i < pupil->chart.cells.count; i++) {
        board_make_room(slate->board, &pupil->chart.cells.items[i].position);
    }
    if (pupil->ask == ASK_MARK && fresh) {
        board_select(slate->board, spot_of(&pupil->chart.cells.items[slate->view.selected]));
    }
    mark_board(slate);
}

bool slate_is_browsing(const Slate *slate)
{
    const Pupil *const pupil = slate->pupil;
    return !step_of(slate)->on_board &&
           (pupil->ask == ASK_MARK ||
            (pupil->ask == ASK_ANSWER && step_of(slate)->kind == STEP_GUESS));
}

void slate_bring_case(Slate *slate)
{
    Pupil *const pupil = slate->pupil;
    if (slate_is_browsing(slate) && !pupil->disputed &&
        chart_find(&pupil->chart, pupil_position(pupil)) != slate->view.selected) {
        pupil_look_at(pupil, slate->view.selected);
    }
}

void slate_follow(Slate *slate)
{
    const Pupil *const pupil = slate->pupil;
    ChartView *const view = &slate->view;
    const StepKind kind = step_of(slate)->kind;
    const bool fills_in = (kind == STEP_LABEL || kind == STEP_VALUE) && !pupil->done;
    if (fills_in) {
        view->selected = (int)pupil->item;
    } else if (pupil->disputed) {
        view->selected = chart_find(view->chart, pupil_position(pupil));
    }
    view->shows_reached = fills_in;
    view->hides_selection = !fills_in && !pupil->disputed && pupil->done;
    view->pointed = pupil->ruling.has_move && !pupil->plays_out
                        ? chart_follow(view->chart, view->selected, &pupil->ruling.move)
                        : CHART_NOWHERE;
    /* A token stands on the board only for a question on its place, a refutation or a game. */
    board_hide_token(slate->board, step_of(slate)->on_board && !fills_in && !pupil->disputed &&
                                       !pupil->plays_out);
    if (step_of(slate)->on_board) {
        follow_on_board(slate);
    }
    slate->changes = pupil->game.changes;
}

/* The board's cursor may rest on a place that is no case. */
static int cell_selected(const Slate *slate)
{
    return step_of(slate)->on_board ? cell_at(slate->view.chart, board_selection(slate->board))
                                    : slate->view.selected;
}

bool slate_handle_marking(Slate *slate, const Event *event)
{
    const bool on_board = step_of(slate)->on_board;
    Spot spot;
    if (on_board && board_clicked(slate->board, event, &spot)) {
        board_select(slate->board, spot);
    } else if (event->action != ACTION_PICK &&
               !(on_board ? board_handle(slate->board, event) != BOARD_IGNORED
                          : chart_view_handle(&slate->view, event))) {
        return false;
    }
    const int cell = cell_selected(slate);
    if (cell != CHART_NOWHERE && (event->action == ACTION_PICK || event->kind == EVENT_CLICK)) {
        spotting_toggle(&slate->pupil->chart, cell);
    }
    return true;
}

bool slate_handle_browsing(Slate *slate, const Event *event)
{
    if (!slate_is_browsing(slate) || event_step(event, ACTION_UP, ACTION_DOWN) != 0 ||
        !chart_view_handle(&slate->view, event)) {
        return false;
    }
    pupil_look_at(slate->pupil, slate->view.selected);
    return true;
}

static bool shows_chart(const Slate *slate)
{
    return step_has_chart(step_of(slate)) && !step_of(slate)->on_board && !slate->pupil->plays_out;
}

static int chart_rows(const Slate *slate, int width)
{
    ChartView small = slate->view;
    small.line = LINE_EVEN;
    return chart_view_rows(&small, width) + ARROW_ROWS;
}

int slate_band_rows(const Slate *slate, int width)
{
    return shows_chart(slate) && slate->view.chart->columns == 0 ? chart_rows(slate, width) : 0;
}

/* Large numerals are worth having only if the line does not wrap. */
static bool has_room_for_numerals(const ChartView *view, Rect area)
{
    return view->chart->columns == 0 && area.height >= LARGE_LINE_ROWS &&
           area.width >= LARGE_CELL_COLUMNS * (int)view->chart->cells.count;
}

void slate_draw_band(Slate *slate, Canvas *canvas, Rect area)
{
    ChartView *const view = &slate->view;
    Text *const legend = canvas_scratch(canvas);
    pupil_word_moves(slate->pupil, area.width, legend);
    const Style style = legend->length > 0 ? ROLE_TEXT : ROLE_MUTED;
    text_add(legend, chart_has_reached(view->chart) ? _("( ) = one move away") : "");
    if (view->shows_reached && view->pointed == CHART_NOWHERE &&
        area.height >= chart_rows(slate, area.width)) {
        const Rect last = {area.x, area.y + area.height - 1, area.width, 1};
        canvas_label(canvas, last, ALIGN_CENTRE, style, text_string(legend));
    }
    rect_cut_bottom(&area, view->shows_reached && view->chart->columns > 0 ? ARROW_ROWS : 0);
    view->line = has_room_for_numerals(view, area) ? LINE_LARGE : LINE_EVEN;
    chart_view_draw(view, canvas, area);
}

void slate_draw(Slate *slate, Canvas *canvas, Rect area)
{
    if (!shows_chart(slate)) {
        board_draw(slate->board, canvas, area);
        return;
    }
    const int spare = area.height - chart_rows(slate, area.width) - 1;
    if (!slate->view.hides_selection && spare >= LEAST_BOARD_ROWS) {
        board_draw(slate->board, canvas, rect_cut_top(&area, spare));
    }
    slate_draw_band(slate, canvas, area);
}
