#include "cli/sheet.h"

#include "base/i18n.h"
#include "plain/console.h"
#include "plain/output.h"
#include "rules/notation.h"
#include "rules/typeset.h"
#include "solve/explain.h"
#include "ui/board/board.h"
#include "ui/board/view.h"

#include <string.h>

enum {
    PAGE_WIDTH = 76,
    PAGE_LINES = 60,
    INDENT = 4,
    PICTURE_LINES = 9, /* unless it needs more */
    GRAPH_LINES = 18,
    MOST_PICTURE_LINES = 40,
    PART_FRAME_LINES = 2,
};

typedef struct {
    Text pages;
    Text block; /* lines that stay on one page */
    size_t lines_on_page;
} Pager;

/* A terminal has no pages. */
static void break_page(Pager *pager)
{
    text_add(&pager->pages, console_is_terminal(stdout) ? "" : "\f");
    pager->lines_on_page = 0;
}

static void end_block(Pager *pager)
{
    text_add(&pager->block, "\n");
    size_t lines = 0;
    for (size_t i = 0; i < pager->block.length; i++) {
        lines += pager->block.bytes[i] == '\n';
    }
    if (pager->lines_on_page > 0 && pager->lines_on_page + lines > PAGE_LINES) {
        break_page(pager);
    }
    pager->lines_on_page += lines;
    text_add(&pager->pages, text_string(&pager->block));
    text_truncate(&pager->block, 0);
}

/* Wraps the words after what the block's last line holds, and empties them. */
static void add_words(Pager *pager, Text *words, int indent)
{
    columns_wrap(&pager->block, text_string(words), PAGE_WIDTH, indent);
    text_free(words);
}

/* Indents the lines, less the margin that they share and the blank ones at either end. */
static void add_lines(Pager *pager, const char *lines)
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
            text_printf(&pager->block, "%*s%.*s", INDENT, "", (int)(length - margin),
                        line + margin);
        }
        text_add(&pager->block, "\n");
    }
}

static void add_heading(Pager *pager, const Sheet *sheet, const char *format)
{
    Text title = {0};
    Text words = {0};
    position_word_title(sheet->blank, &title);
    text_printf(&words, format, text_string(&title), NUMERAL(sheet->seed));
    text_free(&title);
    add_words(pager, &words, 0);
    for (int i = 0; i < PAGE_WIDTH; i++) {
        text_add(&pager->block, "=");
    }
    text_add(&pager->block, "\n");
}

static void add_instructions(Pager *pager, const Sheet *sheet)
{
    const Ruleset *const rules = sheet->blank->parts.items[0].rules;
    Text words = {0};
    add_heading(pager, sheet, _("%s: worksheet %s"));
    text_printf(&words, "\n%s\n\n", _("Name: ______________________________"));
    position_word_rule(sheet->blank, &words);
    text_add(&words, "\n");
    position_word_goal(sheet->blank, &words);
    if (sheet->blank->parts.count == 1 && rules->words.details != NULL) {
        text_printf(&words, "\n%s", _(rules->words.details));
    }
    text_printf(&words, "\n\n%s",
                _("In each position it is your turn, and the other player never errs. Is it a win "
                  "or a loss for you? If it is a win, find a move that wins."));
    add_words(pager, &words, 0);
    end_block(pager);
}

static void add_numbered(Pager *pager, size_t index, const Position *position)
{
    Text words = {0};
    text_printf(&pager->block, "%2zu. ", index + 1);
    notation_write(position, &words);
    add_words(pager, &words, INDENT);
}

/* A picture grows to fill its room, so it is given the least in which it is whole and clear. */
static int picture_lines(const Position *position, GlyphSet glyphs)
{
    int lines = 0;
    for (size_t p = 0; p < position->parts.count; p++) {
        Stage stage = stage_make(&position->parts.items[p], 0);
        Room room = {.width = PAGE_WIDTH - INDENT, .glyphs = glyphs, .print = true};
        room.height = stage.scene.look.kind == SCENE_GRAPH ? GRAPH_LINES : PICTURE_LINES;
        Plan plan;
        while (room.height < MOST_PICTURE_LINES && !view_fit(&stage, room, &plan)) {
            room.height++;
        }
        lines += room.height + (position->parts.count > 1 ? PART_FRAME_LINES : 0);
        stage_free(&stage);
    }
    return MIN(lines, MOST_PICTURE_LINES);
}

static void add_picture(Pager *pager, const Sheet *sheet, const Position *position)
{
    const GlyphSet glyphs = sheet->ascii || !console_has_unicode() ? GLYPHS_ASCII
                            : i18n_language() == LANGUAGE_CHINESE  ? GLYPHS_NARROW
                                                                   : GLYPHS_FULL;
    Canvas canvas = canvas_make(PAGE_WIDTH - INDENT, picture_lines(position, glyphs), glyphs);
    board_draw_print(position, &canvas);
    Text lines = {0};
    canvas_dump(&canvas, &lines);
    add_lines(pager, text_string(&lines));
    text_free(&lines);
    canvas_free(&canvas);
}

static void add_question(Pager *pager, const Sheet *sheet, size_t index)
{
    const Position *const position = &sheet->positions.items[index];
    add_numbered(pager, index, position);
    /* The heading cannot give a rule whose numbers differ from one question to the next. */
    for (size_t p = 0; p < position->parts.count; p++) {
        const Part *const part = &position->parts.items[p];
        if (position->parts.count > 1 || part->rules->words.word_rule != NULL) {
            Text words = {0};
            text_printf(&pager->block, "%*s", INDENT, "");
            part_word_rule(part, &words);
            add_words(pager, &words, INDENT);
        }
    }
    text_add(&pager->block, "\n");
    add_picture(pager, sheet, position);
    text_printf(&pager->block, "\n%*s%s\n\n", INDENT, "",
                _("Win or loss? __________   Winning move: ________________________"));
    end_block(pager);
}

static void write_layers(const Explanation *why, Layer first, Layer last, Text *text)
{
    Typeset typeset = typeset_explanation(why, first, last, PAGE_WIDTH - INDENT);
    typeset_write(&typeset, text);
    typeset_free(&typeset);
}

/* The game's idea is given only where it differs from `idea`, the one given last. */
static bool add_answer(Pager *pager, const Sheet *sheet, size_t index, Text *idea, Error *error)
{
    const Position *const position = &sheet->positions.items[index];
    Explanation why = {0};
    const bool explained = explain_position(sheet->solver, position, &why, error);
    if (explained) {
        Text lines = {0};
        write_layers(&why, LAYER_IDEA, LAYER_IDEA, &lines);
        const bool same_idea = strcmp(text_string(&lines), text_string(idea)) == 0;
        text_set(idea, text_string(&lines));
        text_truncate(&lines, 0);
        write_layers(&why, LAYER_VERDICT, LAYER_VERDICT, &lines);
        text_add(&lines, "\n");
        write_layers(&why, same_idea ? LAYER_WORKING : LAYER_IDEA, LAYER_MOVES, &lines);
        add_numbered(pager, index, position);
        add_lines(pager, text_string(&lines));
        end_block(pager);
        text_free(&lines);
    }
    explanation_free(&why);
    return explained;
}

bool sheet_print(const Sheet *sheet, Error *error)
{
    Pager pager = {0};
    add_instructions(&pager, sheet);
    for (size_t i = 0; i < sheet->positions.count; i++) {
        add_question(&pager, sheet, i);
    }
    break_page(&pager);
    add_heading(&pager, sheet, _("%s: answers to worksheet %s"));
    text_add(&pager.block, "\n");
    Text idea = {0};
    bool answered = true;
    for (size_t i = 0; answered && i < sheet->positions.count; i++) {
        answered = add_answer(&pager, sheet, i, &idea, error);
    }
    if (answered) {
        output_drain(&pager.pages);
    }
    text_free(&idea);
    text_free(&pager.pages);
    text_free(&pager.block);
    return answered;
}
