#include "rules/move_form.h"

#include <assert.h>
#include <inttypes.h>
#include <string.h>

typedef struct {
    const Blanks *blanks;
    const Part *part;
    size_t pieces; /* written so far */
    size_t numbers;
    Text *text;
} FormWriter;

size_t pattern_element_length(const char *pattern)
{
    return strchr("{([", *pattern) != NULL
               ? strcspn(pattern, "})]") + 1
               : 1 + (*pattern == ' ' ? 0 : strcspn(pattern + 1, " {(["));
}

bool pattern_is_at(const char *element, const char *blank)
{
    return element[1] == blank[1] && strncmp(element, blank, strlen(blank)) == 0;
}

static Text *find_own(const Blanks *blanks, const char *name)
{
    for (size_t i = 0; i < blanks->own.count; i++) {
        if (pattern_is_at(name, blanks->own.items[i].name)) {
            return &blanks->own.items[i].text;
        }
    }
    return NULL;
}

void blanks_fill(Blanks *blanks, const char *name, const char *format, ...)
{
    if (!blanks->for_sentence) {
        return;
    }
    if (find_own(blanks, name) == NULL) {
        LIST_PUSH(&blanks->own, (OwnBlank){.name = name});
    }
    va_list arguments;
    va_start(arguments, format);
    text_vprintf(find_own(blanks, name), format, arguments);
    va_end(arguments);
}

void blanks_fill_number(Blanks *blanks, const char *name, Number number)
{
    blanks_fill(blanks, name, "%s", NUMERAL(number));
}

void blanks_free(Blanks *blanks)
{
    for (size_t i = 0; i < blanks->own.count; i++) {
        text_free(&blanks->own.items[i].text);
    }
    free(blanks->own.items);
}

static void write_piece(FormWriter *writer)
{
    text_add(writer->text, PIECE_LABEL(writer->part, writer->blanks->pieces[writer->pieces++]));
}

static void write_number(FormWriter *writer)
{
    text_add(writer->text, NUMERAL(imaxabs(writer->blanks->numbers[writer->numbers++])));
}

static void write_blank(FormWriter *writer, const char *blank)
{
    const Blanks *const blanks = writer->blanks;
    const Text *const own = find_own(blanks, blank);
    if (own != NULL) {
        text_add(writer->text, text_string(own));
    } else if (pattern_is_at(blank, "{pick}") || pattern_is_at(blank, "{square}")) {
        write_piece(writer);
        text_add(writer->text, pattern_is_at(blank, "{pick}") ? " " : "");
        write_number(writer);
    } else if (pattern_is_at(blank, "{n}") || pattern_is_at(blank, "{-n}")) {
        write_number(writer);
    } else if (pattern_is_at(blank, "{size}") || pattern_is_at(blank, "{left}")) {
        const Number taken = pattern_is_at(blank, "{left}") ? imaxabs(blanks->numbers[0]) : 0;
        text_add(writer->text, NUMERAL(part_number(writer->part, blanks->pieces[0]) - taken));
    } else if (pattern_is_at(blank, "{name}")) {
        text_add(writer->text, blanks->names[0]);
    } else {
        assert(pattern_is_at(blank, "{piece}") || pattern_is_at(blank, "{label}") ||
               pattern_is_at(blank, "{coin}"));
        write_piece(writer);
    }
}

/* A pattern that leaves pieces over is one that repeats. */
void blanks_write_pattern(const Blanks *blanks, const Part *part, const char *pattern, Text *text)
{
    FormWriter writer = {blanks, part, .text = text};
    bool spaced = false;
    do {
        for (const char *at = pattern; *at != '\0'; at += pattern_element_length(at)) {
            if (*at == ' ' || *at == '[' || pattern_is_at(at, "{n?}")) {
                spaced = writer.pieces > 0;
                continue;
            }
            if (spaced) {
                text_add(text, " ");
                spaced = false;
            }
            if (*at == '{') {
                write_blank(&writer, at);
            } else {
                const char *const word = at + (*at == '(');
                text_add_bytes(text, word, strcspn(word, *at == '(' ? "|)" : "| {"));
            }
        }
        spaced = true;
    } while (writer.pieces < blanks->piece_count);
}

void blanks_write_sentence(const Blanks *blanks, const Part *part, const char *sentence, Text *text)
{
    FormWriter writer = {blanks, part, .text = text};
    for (const char *blank; (blank = strchr(sentence, '{')) != NULL;) {
        text_add_bytes(text, sentence, (size_t)(blank - sentence));
        write_blank(&writer, blank);
        sentence = blank + pattern_element_length(blank);
    }
    text_add(text, sentence);
}
