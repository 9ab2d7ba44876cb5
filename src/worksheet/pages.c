#include "worksheet/pages.h"

#include "base/columns.h"
#include "rules/typeset.h"
#include "ui/board/board.h"
#include "ui/board/view.h"

#include <string.h>

enum {
    INDENT = 4,
    PICTURE_LINES = 9, /* unless it needs more */
    MOST_PICTURE_LINES = 40,
    PART_FRAME_LINES = 2,
    BOX_WIDTH = sizeof "  [ ] " - 1, /* besides its name */
};

typedef struct {
    Text *text;
    GlyphSet glyphs;
    const char *page_break;
    Text block; /* lines that stay on one page, so that no question is parted from its picture */
    size_t lines_on_page;
} Pages;

static void break_page(Pages *pages)
{
    text_add(pages->text, pages->page_break);
    pages->lines_on_page = 0;
}

static size_t count_lines(const char *start, const char *end)
{
    size_t lines = 0;
    for (; start < end; start++) {
        lines += *start == '\n';
    }
    return lines;
}

/* Ticks and crosses come in boxes and in words, where no canvas has chosen their glyphs. */
static void add_in_glyphs(Pages *pages, const char *start, const char *end)
{
    while (start < end) {
        const Codepoint character = utf8_next(&start, end);
        const bool is_mark = character == glyph_in(GLYPHS_FULL, GLYPH_TICK) ||
                             character == glyph_in(GLYPHS_FULL, GLYPH_CROSS);
        text_add_character(pages->text, is_mark && pages->glyphs == GLYPHS_ASCII
                                            ? glyph_stand_in(character)
                                            : character);
    }
}

/* A block that is longer than a page is parted between its paragraphs. */
static void end_block(Pages *pages)
{
    text_add(&pages->block, "\n");
    const char *start = pages->block.bytes;
    const char *const last = start + pages->block.length;
    const bool fits = count_lines(start, last) <= PAGE_LINES;
    while (start < last) {
        const char *const gap = fits ? NULL : strstr(start, "\n\n");
        const char *const end = gap != NULL ? gap + strlen("\n\n") : last;
        const size_t lines = count_lines(start, end);
        if (pages->lines_on_page > 0 && pages->lines_on_page + lines > PAGE_LINES) {
            break_page(pages);
        }
        pages->lines_on_page += lines;
        add_in_glyphs(pages, start, end);
        start = end;
    }
    text_truncate(&pages->block, 0);
}

/* Wraps them after the question's number, or else on lines of their own. */
static void add_words(Pages *pages, const char *words)
{
    const Text *const block = &pages->block;
    if (words[0] != '\0') {
        text_add_run(&pages->block, ' ', block->bytes[block->length - 1] == '\n' ? INDENT : 0);
        columns_wrap(&pages->block, words, PAGE_WIDTH, INDENT);
    }
}

/* Indents the lines, less the margin that they share and the blank ones at either end. */
static void add_lines(Pages *pages, const char *lines)
{
    size_t margin = SIZE_MAX;
    for (const char *line = lines; *line != '\0'; line += strcspn(line, "\n") + 1) {
        const size_t spaces = strspn(line, " ");
        margin = line[spaces] == '\n' ? margin : MIN(margin, spaces);
    }
    for (const char *line = lines + strspn(lines, "\n"); line[strspn(line, "\n")] != '\0';
         line += strcspn(line, "\n") + 1) {
        const size_t length = strcspn(line, "\n");
        if (length > margin) {
            text_printf(&pages->block, "%*s%.*s", INDENT, "", (int)(length - margin),
                        line + margin);
        }
        text_add(&pages->block, "\n");
    }
}

static void add_heading(Pages *pages, const Worksheet *sheet, Side side)
{
    Text name = {0};
    Text words = {0};
    worksheet_word_name(sheet, side, &name);
    paragraph_add(&words, text_string(&sheet->title));
    paragraph_add(&words, text_string(&name));
    text_add(&words, "\n");
    text_add_run(&words, '=', PAGE_WIDTH);
    if (side == SIDE_QUESTIONS) {
        text_printf(&words, "\n\n%s\n\n%s%s%s", worksheet_pupil_form(), text_string(&sheet->rules),
                    sheet->rules.length > 0 ? "\n\n" : "", sheet->instructions);
    }
    columns_wrap(&pages->block, text_string(&words), PAGE_WIDTH, 0);
    text_free(&name);
    text_free(&words);
}

static void add_number(Pages *pages, const SheetQuestion *question)
{
    text_printf(&pages->block, "%*s ", INDENT - 1, question->number.text);
    Text notation = {0};
    question_write_position(question, &notation);
    add_words(pages, text_string(&notation));
    text_free(&notation);
}

/* A picture grows to fill its room, so it is given the least in which it is whole and clear. */
static int picture_lines(const Position *position, GlyphSet glyphs)
{
    int lines = 0;
    for (size_t p = 0; p < position->parts.count; p++) {
        View view = view_make(&position->parts.items[p], p, 0);
        Viewport paper = {PAGE_WIDTH - INDENT, MAX(view.ops->print_height, PICTURE_LINES), glyphs,
                          .print = true};
        Layout layout;
        while (paper.height < MOST_PICTURE_LINES && !view_fit(&view, paper, &layout)) {
            paper.height++;
        }
        lines += paper.height + (position->parts.count > 1 ? PART_FRAME_LINES : 0);
        view_free(&view);
    }
    return MIN(lines, MOST_PICTURE_LINES);
}

static void add_picture(Pages *pages, const Position *position)
{
    const GlyphSet glyphs = pages->glyphs;
    Canvas canvas = canvas_make(PAGE_WIDTH - INDENT, picture_lines(position, glyphs), glyphs);
    board_draw_print(position, &canvas);
    Text lines = {0};
    canvas_dump(&canvas, &lines);
    add_lines(pages, text_string(&lines));
    text_free(&lines);
    canvas_free(&canvas);
}

static void add_chart(Pages *pages, const SheetQuestion *question, Side side)
{
    const int width = question_widest_name(question);
    const size_t in_row =
        question_boxes_in_row(question, (PAGE_WIDTH - INDENT) / (width + BOX_WIDTH));
    for (size_t i = 0; i < question->boxes.count; i++) {
        const Box *const box = &question->boxes.items[i];
        const bool ends_row = (i + 1) % in_row == 0 || i + 1 == question->boxes.count;
        text_add(&pages->block, i % in_row == 0 ? "\n" : "");
        text_add_run(&pages->block, ' ', i % in_row == 0 ? INDENT : 2);
        columns_pad(&pages->block, box->name, width, ALIGN_RIGHT);
        text_printf(&pages->block, " [%s]%s",
                    box->given || side == SIDE_KEY ? box->answer.text : " ", ends_row ? "\n" : "");
    }
}

static void add_room_to_answer(Pages *pages, const SheetQuestion *question)
{
    Text *const block = &pages->block;
    switch (question->kind) {
    case QUESTION_WORDS:
    case QUESTION_CHART:
        return;
    case QUESTION_POSITION:
        text_add(block, "\n");
        add_words(pages, _("Win or loss? __________   Winning move: ________________________"));
        break;
    case QUESTION_MOVE:
    case QUESTION_NUMBER:
        text_printf(block, "\n%*s%s ________________________\n", INDENT, "",
                    question->kind == QUESTION_MOVE ? _("Winning move:") : _("Answer:"));
        break;
    case QUESTION_WHY:
        for (int line = 0; line < WORKSHEET_RULED_LINES; line++) {
            text_printf(block, "\n%*s", INDENT, "");
            text_add_run(block, '_', PAGE_WIDTH - INDENT);
            text_add(block, "\n");
        }
        break;
    case QUESTION_CHOICE:
        text_add(block, "\n");
        for (size_t i = 0; i < question->choices.count; i++) {
            text_printf(block, "%*s[ ] ", INDENT, "");
            columns_wrap(block, question->choices.items[i], PAGE_WIDTH, 2 * INDENT);
        }
        break;
    }
    text_add(block, "\n");
}

static void add_question(Pages *pages, const SheetQuestion *question)
{
    add_words(pages, question->title != NULL ? question->title : "");
    add_words(pages, text_string(&question->rule));
    add_words(pages, text_string(&question->words));
    if (question->drawn) {
        text_add(&pages->block, "\n");
        add_picture(pages, &question->position);
    }
    add_chart(pages, question, SIDE_QUESTIONS);
    add_room_to_answer(pages, question);
}

static void add_answer(Pages *pages, const SheetQuestion *question)
{
    add_words(pages, text_string(&question->answer));
    if (question->kind == QUESTION_CHART) {
        add_words(pages, text_string(&question->rule));
        add_chart(pages, question, SIDE_KEY);
    }
    if (question->why.blocks.count > 0) {
        Text lines = {0};
        typeset_write(&question->why, LAYER_VERDICT, LAYER_VERDICT, PAGE_WIDTH - INDENT, &lines);
        text_add(&lines, "\n");
        typeset_write(&question->why, question->repeats_idea ? LAYER_WORKING : LAYER_IDEA,
                      LAYER_MOVES, PAGE_WIDTH - INDENT, &lines);
        add_lines(pages, text_string(&lines));
        text_free(&lines);
    }
    if (question->remarks.length > 0) {
        text_add(&pages->block, question->kind != QUESTION_WORDS ? "\n" : "");
        add_words(pages, text_string(&question->remarks));
    }
}

static void add_side(Pages *pages, const Worksheet *sheet, Side side)
{
    add_heading(pages, sheet, side);
    end_block(pages);
    for (size_t i = 0; i < sheet->questions.count; i++) {
        const SheetQuestion *const question = &sheet->questions.items[i];
        if ((question->sides & side) != 0) {
            add_number(pages, question);
            (side == SIDE_KEY ? add_answer : add_question)(pages, question);
            end_block(pages);
        }
    }
}

void worksheet_write_pages(const Worksheet *sheet, unsigned sides, GlyphSet glyphs,
                           const char *page_break, Text *text)
{
    Pages pages = {.text = text, .glyphs = glyphs, .page_break = page_break};
    if ((sides & SIDE_QUESTIONS) != 0) {
        add_side(&pages, sheet, SIDE_QUESTIONS);
    }
    if (sides == (SIDE_QUESTIONS | SIDE_KEY)) {
        break_page(&pages);
    }
    if ((sides & SIDE_KEY) != 0) {
        add_side(&pages, sheet, SIDE_KEY);
    }
    text_free(&pages.block);
}
