#include "ui/screens/lesson/page.h"

#include "learn/pupil_game.h"
#include "ui/screens/lesson/prose_view.h"
#include "ui/widgets/why_panel.h"

#include <limits.h>

enum {
    MARK_COLUMNS = 2,
    ANSWER_INDENT = 5,
    LEAST_FEEDBACK_ROWS = 1,
    MOST_FEEDBACK_ROWS = 3,
    ENDLESS = INT_MAX / 4, /* rows */
};

/* Where the panel's next line goes, and where the selected answer went. */
typedef struct {
    Canvas *canvas;
    Rect rest;
    int selected_top;
    int selected_bottom;
} Pen;

bool page_has_more(const Page *page)
{
    return page->scroll.top + page->scroll.page < page->scroll.total;
}

static void write_choices(Pen *pen, const Page *page, const Pupil *pupil)
{
    const Step *step = pupil_step(pupil);
    for (size_t i = 0; i < step->choices.count; i++) {
        const bool selected =
            pupil->done ? step->choices.items[i].right : page->chosen && i == page->answer;
        const Style style =
            !selected ? ROLE_TEXT : (pupil->done ? ROLE_WIN : ROLE_ACCENT) | STYLE_BOLD;
        Rect words = pen->rest;
        const Rect head = rect_cut_left(&words, ANSWER_INDENT);
        const int rows = canvas_paragraph(pen->canvas, words, ALIGN_LEFT, style,
                                          words_text(&step->choices.items[i].words));
        canvas_printf(pen->canvas, head.x + MARK_COLUMNS, head.y, ROLE_ACCENT | STYLE_BOLD, "%s)",
                      NUMERAL(i + 1));
        canvas_add_target(pen->canvas, rect_cut_top(&pen->rest, rows), page, (int)i);
        if (selected) {
            canvas_glyph(pen->canvas, head.x, head.y, style,
                         pupil->done ? GLYPH_TICK : GLYPH_POINT_RIGHT);
            pen->selected_top = head.y;
            pen->selected_bottom = head.y + rows - 1;
        }
    }
    rect_cut_top(&pen->rest, step->choices.count > 0);
}

/* A class has the question in view while it talks over the answer. */
static void write_answered_question(Pen *pen, const Page *page, const Pupil *pupil)
{
    prose_view_flow(&pupil_step(pupil)->before, pen->canvas, &pen->rest);
    write_choices(pen, page, pupil);
    prose_view_flow(&pupil_step(pupil)->after, pen->canvas, &pen->rest);
}

static void write_tally(Pen *pen, const Pupil *pupil)
{
    const Rect row = rect_cut_top(&pen->rest, 1);
    const int x = canvas_printf(pen->canvas, row.x, row.y, ROLE_MUTED, _("Wins in a row: %s of %s"),
                                NUMERAL(pupil->wins), NUMERAL(pupil_step(pupil)->wins));
    for (int i = 0; i < pupil_step(pupil)->wins; i++) {
        const bool won = i < pupil->wins;
        canvas_glyph(pen->canvas, x + MARK_COLUMNS * (i + 1), row.y,
                     won ? ROLE_PIECE | STYLE_BOLD : ROLE_MUTED, won ? GLYPH_STAR : GLYPH_GHOST);
    }
    rect_cut_top(&pen->rest, 1);
}

/* Where no chart shows how many cases there are. */
static void write_count(Pen *pen, const Pupil *pupil)
{
    const size_t count = pupil->chart.cells.count;
    if (count > 1 && !pupil->done) {
        const char *const words =
            canvas_format(pen->canvas, _("Done: %s of %s"), NUMERAL(pupil->item), NUMERAL(count));
        canvas_flow(pen->canvas, &pen->rest, 0, ROLE_MUTED, words);
    }
}

static void write_working(Pen *pen, const Pupil *pupil, Layer first)
{
    Scroll still = {0};
    rect_cut_top(&pen->rest, 1 + why_panel_draw(&still, pen->canvas, pen->rest, &pupil->why, first,
                                                LAYER_WORKING));
}

/* Each part leaves a blank row below it. Returns the rows used, less the last of those. */
static int write_all(Pen *pen, const Page *page, const Pupil *pupil)
{
    const int top = pen->rest.y;
    const StepKind kind = pupil_step(pupil)->kind;
    const Prose *prose = pupil_prose(pupil);
    if (pupil->resumed) {
        canvas_flow(pen->canvas, &pen->rest, 1, ROLE_MUTED, _("You left off here."));
    }
    if (pupil->plays_out) {
        canvas_flow(pen->canvas, &pen->rest, 0, ROLE_TEXT, pupil_word_dispute(pupil));
        return pen->rest.y - top;
    }
    if (pupil->ask == ASK_SHOW) {
        canvas_flow(pen->canvas, &pen->rest, 1, ROLE_ACCENT | STYLE_BOLD, _("Now make a move!"));
        canvas_flow(pen->canvas, &pen->rest, 0, ROLE_TEXT,
                    _("Be the other player, who has been left this. Choose a safe place with the "
                      "arrow keys, and press Enter."));
        return pen->rest.y - top;
    }
    if (kind == STEP_PASS && !(pupil->done && pupil->passed)) {
        write_tally(pen, pupil);
    }
    if (kind == STEP_CUT || kind == STEP_FIND || kind == STEP_CHOOSE) {
        write_count(pen, pupil);
    }
    if (pupil->ruling.cause != NULL) {
        canvas_flow(pen->canvas, &pen->rest, 1, ROLE_MARK, pupil->ruling.cause);
    }
    if (step_has_chart(pupil_step(pupil)) ? pupil->why.blocks.count > 0
                                          : pupil_is_shown_why(pupil) && !pupil->done) {
        write_working(pen, pupil, step_has_chart(pupil_step(pupil)) ? LAYER_WORKING : LAYER_IDEA);
        return pen->rest.y - top - 1;
    }
    if (pupil->is_class && pupil->done && kind == STEP_QUESTION) {
        write_answered_question(pen, page, pupil);
        return MAX(pen->rest.y - top - 1, 0);
    }
    prose_view_flow(prose, pen->canvas, &pen->rest);
    if (kind == STEP_WHY) {
        write_working(pen, pupil, LAYER_WORKING);
    } else if (pupil->ask == ASK_ANSWER) {
        write_choices(pen, page, pupil);
    } else if (pupil_word_marking(pupil) != NULL) {
        canvas_flow(pen->canvas, &pen->rest, 1, ROLE_MUTED, pupil_word_marking(pupil));
    }
    return MAX(pen->rest.y - top - 1, 0);
}

int page_draw_panel(Page *page, const Pupil *pupil, Canvas *canvas, Rect area)
{
    canvas_add_target(canvas, area, page, PAGE_TEXT);

    /* It is measured by drawing it where nothing shows. */
    const Rect clip = canvas_clip(canvas, (Rect){0});
    Pen pen = {canvas, {area.x, 0, area.width, ENDLESS}, 0, 0};
    int rows = write_all(&pen, page, pupil);
    if (rows > area.height) {
        pen.rest = (Rect){area.x, 0, area.width - SCROLL_BAR_COLUMNS, ENDLESS};
        rows = write_all(&pen, page, pupil);
    }
    const int taken = MIN(rows, area.height);
    scroll_draw_cue(&page->scroll, rows, canvas, &area);
    if (page->follows) {
        scroll_reveal(&page->scroll, pen.selected_bottom);
        scroll_reveal(&page->scroll, pen.selected_top);
        page->follows = false;
    }
    canvas->clip = rect_intersect(clip, area);
    pen.rest = (Rect){area.x, area.y - page->scroll.top, pen.rest.width, ENDLESS};
    write_all(&pen, page, pupil);
    canvas->clip = clip;
    if (pupil->ask == ASK_ANSWER && pupil_step(pupil)->choices.count > 0 && page->chosen) {
        canvas->cursor =
            (Point){area.x, MIN(MAX(pen.selected_top, area.y), area.y + area.height - 1)};
    }
    return taken;
}

int page_status_rows(const Pupil *pupil, int width)
{
    const int rows = columns_count_lines(text_string(&pupil->feedback), width - MARK_COLUMNS);
    /* While a chart is filled in or heaps are cut, the board would otherwise jump at every answer.
     */
    const int least = LEAST_FEEDBACK_ROWS +
                      (step_has_chart(pupil_step(pupil)) || pupil_step(pupil)->kind == STEP_CUT);
    return 1 + MIN(MAX(rows, least), MOST_FEEDBACK_ROWS);
}

static const char *word_button(const Step *step, size_t answer, Canvas *canvas)
{
    const char *const words = step_answer_words(step, answer);
    return canvas_format(canvas, " %s%s%s ", NUMERAL(step_first_digit(step) + answer),
                         words[0] != '\0' ? " " : "", words);
}

/* They have first claim on the row, and follow the question as closely as they can. */
static void draw_buttons(const Page *page, const Step *step, PageStatus status, Canvas *canvas,
                         Rect *row)
{
    int needed = 0;
    for (size_t i = 0; i < step_answer_count(step); i++) {
        needed += 1 + columns_width(word_button(step, i, canvas));
    }
    Rect rest = *row;
    *row = rect_cut_left(&rest, MIN(columns_width(status.prompt) + 1, row->width - needed));
    for (size_t i = 0; i < step_answer_count(step); i++) {
        const char *const button = word_button(step, i, canvas);
        rect_cut_left(&rest, 1);
        const Rect place = rect_cut_left(&rest, columns_width(button));
        const bool selected = i == page->answer;
        canvas_text(canvas, place.x, place.y, selected ? STYLE_SELECTED : ROLE_ACCENT | STYLE_BOLD,
                    button);
        canvas_add_target(canvas, place, page, (int)i);
        canvas->cursor = selected ? (Point){place.x, place.y} : canvas->cursor;
    }
}

static void draw_feedback(const Pupil *pupil, const char *guide, Canvas *canvas, Rect area)
{
    const bool right = pupil->mood == MOOD_RIGHT;
    if (pupil->mood != MOOD_PLAIN) {
        canvas_glyph(canvas, area.x, area.y, (right ? ROLE_WIN : ROLE_LOSS) | STYLE_BOLD,
                     right ? GLYPH_TICK : GLYPH_CROSS);
    }
    rect_cut_left(&area, MARK_COLUMNS);
    if (pupil->feedback.length > 0) {
        canvas_paragraph(canvas, area, ALIGN_LEFT, right ? ROLE_WIN : ROLE_TEXT,
                         text_string(&pupil->feedback));
    } else if (guide != NULL) {
        canvas_paragraph(canvas, area, ALIGN_LEFT, ROLE_MUTED, guide);
    }
}

static void draw_number(const Page *page, const char *prompt, Canvas *canvas, Rect *row)
{
    Rect rest = *row;
    *row = rect_cut_left(&rest, columns_width(prompt) + 2);
    const int end = canvas_text(canvas, rest.x, rest.y, ROLE_ACCENT | STYLE_BOLD, page->typed.text);
    canvas->cursor = (Point){end, rest.y};
    canvas->cursor_shown = true;
}

void page_draw_status(const Page *page, const Pupil *pupil, PageStatus status, Canvas *canvas,
                      Rect area)
{
    Rect row = rect_cut_bottom(&area, 1);
    draw_feedback(pupil, status.guide, canvas, area);
    canvas_glyph(canvas, row.x, row.y, ROLE_YOU | STYLE_BOLD, GLYPH_POINT_RIGHT);
    const Point pointer = {row.x, row.y};
    rect_cut_left(&row, MARK_COLUMNS);
    if (status.buttons == BUTTONS_GO_ON) {
        canvas_add_target(canvas, row, page, PAGE_GO_ON);
        canvas->cursor = pointer;
    } else if (status.buttons == BUTTONS_NUMBER) {
        draw_number(page, status.prompt, canvas, &row);
    } else if (status.buttons != BUTTONS_NONE) {
        draw_buttons(page, pupil_step(pupil), status, canvas, &row);
    }
    canvas_label(canvas, row, ALIGN_LEFT, ROLE_YOU | STYLE_BOLD, status.prompt);
}
