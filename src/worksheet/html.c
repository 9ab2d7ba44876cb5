#include "worksheet/html.h"

#include "base/columns.h"
#include "play/phrase.h"
#include "rules/notation.h"
#include "rules/typeset.h"
#include "ui/board/describe.h"
#include "ui/board/sketch.h"

/* Sizes suit the narrower of A4 and Letter, and the shorter. These are in columns of small type. */
enum {
    KEY_WIDTH = 37,
    HALF_WIDTH = 50,
    FULL_WIDTH = 108,
    LEAST_BOX_WIDTH = 5,
    MOST_WORDS_IN_HALF = 400,
    MOST_PICTURE_IN_HALF = 108 * SVG_UNITS_PER_MM, /* which is shrunk a little to fit */
};

/* Only lines and letters, since a browser leaves backgrounds out of what it prints. */
static const char style[] =
    "@page{margin:11mm 12mm}\n"
    "body{font:10pt/1.25 sans-serif;color:#000;background:#fff;max-width:186mm;margin:auto}\n"
    "@media screen{section{margin:12mm 3mm}}\n"
    "section+section{break-before:page}\n"
    "header{display:flex;flex-wrap:wrap;gap:2mm 6mm;align-items:baseline;"
    "border-bottom:1.5pt solid;margin:0 0 2mm}\n"
    "header>p{flex:1;display:flex;gap:1mm;align-items:baseline;white-space:pre}\n"
    "h1{font-size:15pt;margin:0;overflow-wrap:anywhere}\n"
    "h2{font-size:1em;margin:0 0 1mm}\n"
    "p{margin:0 0 1mm;overflow-wrap:anywhere}\n"
    ".row{display:flex;gap:6mm;border-top:.4pt solid;padding:1mm 0 1.5mm;break-inside:avoid}\n"
    ".lead{break-after:avoid;padding-bottom:0}\n"
    ".lead+.row{border:0}\n"
    ".question{flex:1;min-width:0;display:flex;flex-direction:column;position:relative;"
    "padding-left:8mm;font-size:9pt}\n"
    ".question>b{position:absolute;left:0}\n"
    ".picture{flex:1;display:flex;flex-wrap:wrap;gap:1mm 3mm;align-items:center}\n"
    ".picture p:not(:last-child){display:inline;margin-right:2mm}\n"
    "figure{margin:0;max-width:100%;text-align:center;font-size:8pt}\n"
    "svg{display:block;max-width:100%;margin:auto}\n"
    ".answer{display:flex;gap:2mm;align-items:baseline;margin:1.5mm 0 0}\n"
    ".blank{flex:1;min-width:20mm;border-bottom:.5pt solid}\n"
    "div.blank{flex:none;height:7mm}\n"
    ".tick{flex:none;width:2.6mm;height:2.6mm;border:.7pt solid}\n"
    ".tick+span{margin:0 1.5mm 0 -1mm}\n"
    "table{border-collapse:collapse;margin:1mm 0;align-self:start}\n"
    "td{border:.5pt solid;padding:0 .5mm;min-width:6.8mm;height:7.5mm;text-align:center;"
    "vertical-align:top;font-weight:bold}\n"
    "td small{display:block;font:7pt sans-serif;word-spacing:1mm}\n"
    ".key{columns:3;column-gap:4mm;column-rule:.4pt solid;font-size:7.5pt;line-height:1.15}\n"
    ".key>div{break-inside:avoid;padding-bottom:2mm}\n"
    ".key .wide{column-span:all}\n"
    ".key p{margin:0 0 .5mm}\n"
    ".key td{height:auto}\n"
    ".working{font:7pt/1.1 monospace;margin:.5mm 0 1mm;white-space:pre}\n"
    ".working div{position:relative;height:1.1em}\n"
    ".working div *{position:absolute}\n";

static void add_element(Text *html, const char *tag, const char *words)
{
    text_printf(html, "<%s>", tag);
    svg_escape(words, html);
    text_printf(html, "</%s>", tag);
}

static void add_paragraphs(Text *html, const char *words)
{
    Text line = {0};
    while (*words != '\0') {
        const size_t length = strcspn(words, "\n");
        text_truncate(&line, 0);
        text_add_bytes(&line, words, length);
        add_element(html, "p", text_string(&line));
        words += length + (words[length] == '\n');
    }
    text_free(&line);
}

static void add_blank(Text *html, const char *label)
{
    add_element(html, "span", label);
    text_add(html, "<span class='blank'></span>");
}

/* Each run of underscores is a blank, of at least a millimetre for each. */
static void add_form(Text *html, const char *form)
{
    Text label = {0};
    text_add(html, "<p>");
    while (*form != '\0') {
        const size_t words = strcspn(form, "_");
        const size_t room = strspn(form + words, "_");
        text_truncate(&label, 0);
        text_add_bytes(&label, form, words);
        add_element(html, "span", text_string(&label));
        text_printf(html, "<span class='blank' style='flex:%zu;min-width:%zumm'></span>", room,
                    room);
        form += words + room;
    }
    text_add(html, "</p>");
    text_free(&label);
}

static void add_tick_box(Text *html, const char *label)
{
    text_add(html, "<span class='tick'></span>");
    add_element(html, "span", label);
}

static void add_heading(Text *html, const Worksheet *sheet, Side side)
{
    Text name = {0};
    worksheet_word_name(sheet, side, &name);
    text_add(html, "<header><div>");
    add_element(html, "h1", text_string(sheet->title.length > 0 ? &sheet->title : &name));
    add_paragraphs(html, sheet->title.length > 0 ? text_string(&name) : "");
    text_add(html, "</div>");
    if (side == SIDE_QUESTIONS) {
        add_form(html, worksheet_pupil_form());
    }
    text_add(html, "</header>\n");
    text_free(&name);
}

/* In a sum the key calls a game of one piece by its letter, which its picture may not show. */
static void add_caption(Text *html, const Part *part)
{
    Text caption = {0};
    if (part_piece_count(part) == 1) {
        text_printf(&caption, "%s: ", PIECE_LABEL(part, 0));
    }
    text_add(&caption, rules_title(part->rules));
    add_element(html, "figcaption", text_string(&caption));
    text_free(&caption);
}

/* Returns the width of its parts together, or 0 if one of them is too large to be drawn. */
static int add_figures(Text *html, const Position *position)
{
    int width = 0;
    bool drawn = true;
    for (size_t i = 0; drawn && i < position->parts.count; i++) {
        Part part = position->parts.items[i];
        const Position alone = position_view_of_part(&part, false);
        Svg svg = {0};
        Text description = {0};
        drawn = sketch_part(&part, &svg);
        phrase_position(&alone, &description);
        text_add(html, i > 0 ? "<b>+</b><figure>" : "<figure>");
        svg_write(&svg, text_string(&description), html);
        if (position->parts.count > 1) {
            add_caption(html, &position->parts.items[i]);
        }
        text_add(html, "</figure>");
        width += svg.bounds.width + (i > 0 ? MOST_PICTURE_IN_HALF / 4 : 0);
        text_free(&svg.elements);
        text_free(&description);
    }
    return drawn ? width : 0;
}

/* What cannot be drawn is put into words, and into notation, since the words may break off. */
static bool add_picture(Text *html, const Position *position)
{
    text_add(html, "<div class='picture'>");
    const size_t start = html->length;
    const int width = add_figures(html, position);
    Text words = {0};
    if (width == 0) {
        describe_position(position, &words);
        notation_write(position, &words);
        text_truncate(html, start);
        text_add(html, "<div>");
        add_paragraphs(html, text_string(&words));
        text_add(html, "</div>");
    }
    text_add(html, "</div>");
    const bool is_wide = width > MOST_PICTURE_IN_HALF || words.length > MOST_WORDS_IN_HALF;
    text_free(&words);
    return is_wide;
}

static int boxes_within(const SheetQuestion *question, int width)
{
    return width / MAX(question_widest_name(question) + 1, LEAST_BOX_WIDTH);
}

/* Whether a grid would lose its rows in that width, or a list grow taller than it is wide. */
static bool chart_outgrows(const SheetQuestion *question, int width)
{
    const size_t room = (size_t)boxes_within(question, width);
    return question->columns > room || question->boxes.count > room * room;
}

static void add_chart(Text *html, const SheetQuestion *question, Side side, int width)
{
    const size_t count = question->boxes.count;
    const size_t in_row = question_boxes_in_row(
        question, boxes_within(question, chart_outgrows(question, width) ? FULL_WIDTH : width));
    for (size_t i = 0; i < count; i++) {
        const Box *const box = &question->boxes.items[i];
        text_add(html, i == 0 ? "<table><tr><td>" : i % in_row == 0 ? "</tr><tr><td>" : "<td>");
        add_element(html, "small", box->name);
        text_printf(html, "%s</td>%s", box->given || side == SIDE_KEY ? box->answer.text : "",
                    i + 1 == count ? "</tr></table>" : "");
    }
}

static void add_room_to_answer(Text *html, const SheetQuestion *question)
{
    switch (question->kind) {
    case QUESTION_WORDS:
    case QUESTION_CHART:
        break;
    case QUESTION_POSITION:
    case QUESTION_MOVE:
    case QUESTION_NUMBER:
        text_add(html, "<p class='answer'>");
        if (question->kind == QUESTION_POSITION) {
            add_tick_box(html, C_("for the player to move", "Win"));
            add_tick_box(html, C_("for the player to move", "Loss"));
        }
        add_blank(html, question->kind == QUESTION_NUMBER ? _("Answer:") : _("Winning move:"));
        text_add(html, "</p>");
        break;
    case QUESTION_WHY:
        for (int line = 0; line < WORKSHEET_RULED_LINES; line++) {
            text_add(html, "<div class='blank'></div>");
        }
        break;
    case QUESTION_CHOICE:
        for (size_t i = 0; i < question->choices.count; i++) {
            text_add(html, "<p class='answer'>");
            add_tick_box(html, question->choices.items[i]);
            text_add(html, "</p>");
        }
        break;
    }
}

/* Returns whether it needs the whole width of the page. */
static bool add_question(Text *html, const SheetQuestion *question)
{
    text_printf(html, "<div class='question'><b>%s</b>", question->number.text);
    if (question->title != NULL) {
        add_element(html, "h2", question->title);
    }
    add_paragraphs(html, text_string(&question->rule));
    add_paragraphs(html, text_string(&question->words));
    const bool has_wide_picture = question->drawn && add_picture(html, &question->position);
    add_chart(html, question, SIDE_QUESTIONS, HALF_WIDTH);
    add_room_to_answer(html, question);
    text_add(html, "</div>\n");
    return has_wide_picture || chart_outgrows(question, HALF_WIDTH) ||
           question->kind == QUESTION_WORDS ||
           columns_width(text_string(&question->words)) > MOST_WORDS_IN_HALF;
}

/* Two to a row where both fit. A row is never parted, nor are words from what they lead to. */
static void add_questions(Text *html, const Worksheet *sheet)
{
    add_paragraphs(html, text_string(&sheet->rules));
    add_paragraphs(html, sheet->instructions);
    bool has_room = false;
    Text card = {0};
    for (size_t i = 0; i < sheet->questions.count; i++) {
        const SheetQuestion *const question = &sheet->questions.items[i];
        if ((question->sides & SIDE_QUESTIONS) == 0) {
            continue;
        }
        text_truncate(&card, 0);
        const bool is_wide = add_question(&card, question);
        const bool joins = has_room && !is_wide;
        if (joins) {
            text_truncate(html, html->length - strlen("</div>\n"));
        } else {
            text_printf(html, "<div class='row%s'>",
                        question->kind == QUESTION_WORDS ? " lead" : "");
        }
        text_printf(html, "%s</div>\n", text_string(&card));
        has_room = !joins && !is_wide;
    }
    text_free(&card);
}

/* Each span is put at its column, which no font's Chinese can then upset. */
static void add_working(Text *html, Block block)
{
    const Explanation alone = {.blocks = {&block, 1, 1}};
    Typeset typeset = typeset_explanation(&alone, block.layer, block.layer, KEY_WIDTH);
    text_add(html, "<div class='working'>");
    size_t next = 0;
    for (int line = 0; line < typeset.line_count; line++) {
        text_add(html, "<div>");
        for (; next < typeset.spans.count && typeset.spans.items[next].line == line; next++) {
            const Span *const span = &typeset.spans.items[next];
            const char *const tag = span->tone == TONE_STRESSED ? "b" : "span";
            text_printf(html, "<%s style='left:%dch'>", tag, span->column);
            svg_escape(span->text, html);
            text_printf(html, "</%s>", tag);
        }
        text_add(html, "</div>");
    }
    text_add(html, "</div>");
    typeset_free(&typeset);
}

static void add_answer(Text *html, const SheetQuestion *question)
{
    const bool has_chart = question->kind == QUESTION_CHART;
    Text name = {0};
    text_printf(&name, "%s ", question->number.text);
    question_write_position(question, &name);
    text_printf(html, "<div%s><p>",
                has_chart && chart_outgrows(question, KEY_WIDTH) ? " class='wide'" : "");
    add_element(html, "b", text_string(&name));
    text_add(html, "</p>");
    add_paragraphs(html, text_string(&question->answer));
    if (has_chart) {
        add_paragraphs(html, text_string(&question->rule));
        add_chart(html, question, SIDE_KEY, KEY_WIDTH);
    }
    for (size_t i = 0; i < question->why.blocks.count; i++) {
        const Block *const block = &question->why.blocks.items[i];
        if (block->kind != BLOCK_PARAGRAPH) {
            add_working(html, *block);
        } else if (block->layer != LAYER_IDEA || !question->repeats_idea) {
            add_paragraphs(html, block->text);
        }
    }
    add_paragraphs(html, text_string(&question->remarks));
    text_add(html, "</div>\n");
    text_free(&name);
}

static void add_key(Text *html, const Worksheet *sheet)
{
    text_add(html, "<div class='key'>\n");
    for (size_t i = 0; i < sheet->questions.count; i++) {
        if ((sheet->questions.items[i].sides & SIDE_KEY) != 0) {
            add_answer(html, &sheet->questions.items[i]);
        }
    }
    text_add(html, "</div>\n");
}

void worksheet_write_html(const Worksheet *sheet, unsigned sides, Text *html)
{
    Text name = {0};
    worksheet_word_name(sheet, sides == SIDE_KEY ? SIDE_KEY : SIDE_QUESTIONS, &name);
    text_printf(html,
                "<!DOCTYPE html>\n<html lang='%s'>\n<head>\n<meta charset='utf-8'/>\n"
                "<meta name='viewport' content='width=device-width'/>\n",
                i18n_language() == LANGUAGE_CHINESE ? "zh-CN" : "en");
    add_element(html, "title", text_string(sheet->title.length > 0 ? &sheet->title : &name));
    text_printf(html, "\n<style>\n%s</style>\n</head>\n<body>\n", style);
    for (Side side = SIDE_QUESTIONS; side <= SIDE_KEY; side++) {
        if ((sides & side) != 0) {
            text_add(html, "<section>\n");
            add_heading(html, sheet, side);
            (side == SIDE_KEY ? add_key : add_questions)(html, sheet);
            text_add(html, "</section>\n");
        }
    }
    text_add(html, "</body>\n</html>\n");
    text_free(&name);
}
