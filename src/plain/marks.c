#include "plain/marks.h"

#include "base/charset.h"
#include "base/columns.h"
#include "base/folders.h"
#include "base/folding.h"
#include "plain/console.h"
#include "plain/output.h"

#include <string.h>

enum {
    MOST_LISTED = 5,
    MOST_NAME_COLUMNS = 32,
    MOST_LOSSES = 9, /* since there is room for one digit */
    HELPED_SIGN = '?',
    GAP = 2,
};

/* The first columns of each block of the table. */
typedef struct {
    const Markbook *book;
    GlyphSet glyphs;
    char **names;
    int name_width, total_width;
} MarksTable;

static int compare_names(const void *left, const void *right)
{
    return strcmp(*(const char *const *)left, *(const char *const *)right);
}

/* Pupils of one name are told apart by their files. */
static char **name_pupils(const Markbook *book)
{
    const size_t count = book->pupils.count;
    const char **const sorted = memory_alloc(count, sizeof *sorted);
    char **const names = memory_alloc(count, sizeof *names);
    for (size_t i = 0; i < count; i++) {
        sorted[i] = book->pupils.items[i].name;
    }
    qsort(sorted, count, sizeof *sorted, compare_names);
    for (size_t i = 0; i < count; i++) {
        const MarkbookPupil *const pupil = &book->pupils.items[i];
        const char *const name = pupil->name;
        const char **const found = bsearch(&name, sorted, count, sizeof *sorted, compare_names);
        const bool shared = (found > sorted && strcmp(found[-1], name) == 0) ||
                            (found + 1 < sorted + count && strcmp(found[1], name) == 0);
        Text whole = {0};
        Text shown = {0};
        text_add(&whole, name);
        if (shared) {
            text_add(&whole, " (");
            text_add_printable(&whole, SHOWN_PATH(pupil->file + folder_length(pupil->file)));
            text_add(&whole, ")");
        }
        columns_clip(&shown, text_string(&whole), MOST_NAME_COLUMNS);
        names[i] = text_take(&shown);
        text_free(&whole);
    }
    free(sorted);
    return names;
}

static int column_width(const MarksTable *table, size_t question)
{
    return 1 + MAX((int)strlen(table->book->questions.items[question].label.text),
                   MAX(number_digits((Number)table->book->pupils.count), 2));
}

static void add_sign(const MarksTable *table, MarkbookCell cell, int width, Text *line)
{
    static const Glyph signs[] = {
        [SCORE_NONE] = GLYPH_DOT, [SCORE_WRONG] = GLYPH_CROSS, [SCORE_RIGHT] = GLYPH_TICK};
    columns_pad(line, cell.losses > 0 ? NUMERAL(MIN(cell.losses, MOST_LOSSES)) : "", width - 1,
                ALIGN_RIGHT);
    text_add_character(line,
                       cell.helped ? HELPED_SIGN : glyph_in(table->glyphs, signs[cell.score]));
}

static void begin_row(const MarksTable *table, const char *name, const char *total, Text *line)
{
    text_add(line, "\n");
    columns_pad(line, name, table->name_width, ALIGN_LEFT);
    columns_pad(line, total, table->total_width, ALIGN_RIGHT);
    text_add(line, " ");
}

static void print_block(const MarksTable *table, size_t first, size_t end)
{
    const Markbook *const book = table->book;
    Text lines = {0};
    begin_row(table, "", C_("marks", "right"), &lines);
    for (size_t q = first; q < end; q++) {
        columns_pad(&lines, book->questions.items[q].label.text, column_width(table, q),
                    ALIGN_RIGHT);
    }
    for (size_t i = 0; i < book->pupils.count; i++) {
        begin_row(table, table->names[i], NUMERAL(book->pupils.items[i].right), &lines);
        for (size_t q = first; q < end; q++) {
            add_sign(table, book->pupils.items[i].cells[q], column_width(table, q), &lines);
        }
    }
    begin_row(table, "", C_("marks", "wrong"), &lines);
    for (size_t q = first; q < end; q++) {
        columns_pad(&lines, NUMERAL(book->questions.items[q].wrong), column_width(table, q),
                    ALIGN_RIGHT);
    }
    text_add(&lines, "\n");
    output_take(&lines);
}

static void print_legend(const MarksTable *table)
{
    Text signs[SCORE_RIGHT + 1] = {0};
    for (Score score = SCORE_NONE; score <= SCORE_RIGHT; score++) {
        add_sign(table, (MarkbookCell){.score = score}, 1, &signs[score]);
    }
    output_say(_("%s right at the first try, %s wrong, %c right only with help, %s not finished. A "
                 "game may be won in the end: a digit counts the losses."),
               signs[SCORE_RIGHT].bytes, signs[SCORE_WRONG].bytes, HELPED_SIGN,
               signs[SCORE_NONE].bytes);
    for (Score score = SCORE_NONE; score <= SCORE_RIGHT; score++) {
        text_free(&signs[score]);
    }
}

/* In as many blocks as the width calls for. */
static void print_table(const Markbook *book, GlyphSet glyphs)
{
    const int headings =
        MAX(columns_width(C_("marks", "right")), columns_width(C_("marks", "wrong")));
    MarksTable table = {book, glyphs, name_pupils(book), 0, GAP + headings};
    for (size_t i = 0; i < book->pupils.count; i++) {
        table.name_width = MAX(table.name_width, columns_width(table.names[i]));
    }
    const int room = console_width(stdout) - table.name_width - table.total_width - GAP;
    for (size_t first = 0, end = 0; first < book->questions.count; first = end) {
        int used = column_width(&table, end++);
        while (end < book->questions.count && used + column_width(&table, end) <= room) {
            used += column_width(&table, end++);
        }
        print_block(&table, first, end);
    }
    output_string("\n");
    print_legend(&table);
    for (size_t i = 0; i < book->pupils.count; i++) {
        free(table.names[i]);
    }
    free(table.names);
}

static void print_entry(const MarkbookQuestion *question, size_t pupils, Text *words)
{
    enum {
        LABEL_COLUMNS = 5
    };
    Text line = {0};
    text_printf(&line, P_("%s pupil: %s", "%s pupils: %s", pupils), NUMERAL(pupils),
                text_string(words));
    output_entry(question->label.text, LABEL_COLUMNS, text_string(&line));
    text_free(&line);
    text_free(words);
}

void plain_marks(const Markbook *book, const char *title, GlyphSet glyphs)
{
    Text words = {0};
    output_line("%s", title);
    output_line(_("Pupils: %s. Questions: %s."), NUMERAL(book->pupils.count),
                NUMERAL(book->questions.count));
    print_table(book, glyphs);
    if (book->missed.count == 0) {
        return;
    }
    output_printf("\n%s\n", _("Most missed"));
    for (size_t i = 0; i < MIN(book->missed.count, MOST_LISTED); i++) {
        const MarkbookQuestion *const question = &book->questions.items[book->missed.items[i]];
        text_add(&words, question->words);
        if (question->key[0] != '\0') {
            text_add(&words, "\n");
            text_printf(&words, _("The answer: %s"), question->key);
        }
        print_entry(question, question->wrong, &words);
    }
    output_printf("\n%s\n", _("Commonest wrong answers"));
    for (size_t i = 0; i < MIN(book->slips.count, MOST_LISTED); i++) {
        const MarkbookSlip *const slip = &book->slips.items[i];
        text_add(&words, slip->words);
        if (slip->cause != NULL) {
            text_printf(&words, "\n%s", slip->cause);
        }
        print_entry(&book->questions.items[slip->question], slip->pupils, &words);
    }
}

/* A spreadsheet takes what does not begin with a letter for a formula, a number or a date. */
static void add_field(const char *string, Text *row)
{
    Text printable = {0};
    Text folded = {0};
    text_add_printable(&printable, string);
    fold_text(text_string(&printable), &folded);
    const char first = text_string(&folded)[0];
    text_add(row, is_letter(first) || (unsigned char)first >= UTF8_ASCII_END ? "\"" : "\"'");
    for (const char *at = text_string(&printable); *at != '\0'; at++) {
        text_add_run(row, *at, *at == '"' ? 2 : 1);
    }
    text_add(row, "\"");
    text_free(&folded);
    text_free(&printable);
}

void plain_marks_csv(const Markbook *book)
{
    static const char *const points[] = {
        [SCORE_NONE] = "", [SCORE_WRONG] = "0", [SCORE_RIGHT] = "1"};
    Text rows = {0};
    text_add(&rows, "name,file,right,wrong,unanswered");
    for (size_t q = 0; q < book->questions.count; q++) {
        text_printf(&rows, ",q%s", book->questions.items[q].label.text);
    }
    for (size_t i = 0; i < book->pupils.count; i++) {
        const MarkbookPupil *const pupil = &book->pupils.items[i];
        text_add(&rows, "\n");
        add_field(pupil->name, &rows);
        text_add(&rows, ",");
        add_field(SHOWN_PATH(pupil->file), &rows);
        text_printf(&rows, ",%zu,%zu,%zu", pupil->right, pupil->wrong,
                    book->questions.count - pupil->right - pupil->wrong);
        for (size_t q = 0; q < book->questions.count; q++) {
            text_printf(&rows, ",%s", points[pupil->cells[q].score]);
        }
    }
    text_add(&rows, "\n");

    /* Without the mark, Excel would garble a Chinese name. */
    bool is_ascii = true;
    for (size_t i = 0; i < rows.length; i++) {
        is_ascii &= (unsigned char)rows.bytes[i] < UTF8_ASCII_END;
    }
    output_string(is_ascii || console_is_terminal(stdout) ? "" : UTF8_MARK);
    output_take(&rows);
}
