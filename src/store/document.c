#include "store/document.h"

#include "base/charset.h"
#include "base/folders.h"
#include "base/folding.h"
#include "base/i18n.h"
#include "rules/notation.h"

#include <string.h>

enum {
    LONGEST_HEADING = 4096,
    LONGEST_LINE = NOTATION_MAX_BYTES,
};

void document_tidy(Text *text)
{
    const char *const end = text_string(text) + text->length;
    size_t length = 0;
    size_t kept = 0;
    for (const char *cursor = text_string(text); cursor < end;) {
        const char *const start = cursor;
        if (!fold_is_blank(utf8_next(&cursor, end))) {
            memmove(text->bytes + length, start, (size_t)(cursor - start));
            length += (size_t)(cursor - start);
            kept = length;
        } else if (length > 0) {
            text->bytes[length++] = ' ';
        }
    }
    text_truncate(text, kept);
}

static void split_at_colon(Document *document)
{
    const char *const line = text_string(&document->line);
    const char *const end = line + document->line.length;
    const char *key_end = line;
    const char *cursor = line;
    while (cursor < end && utf8_fold_to_ascii(utf8_next(&cursor, end)) != ':') {
        key_end = cursor;
    }
    Text typed = {0};
    text_add_bytes(&typed, line, (size_t)(key_end - line));
    text_truncate(&document->key, 0);
    fold_text(text_string(&typed), &document->key);
    document_tidy(&document->key);
    text_free(&typed);
    document->value = cursor + strspn(cursor, " ");
}

static bool next_line(Document *document, size_t longest, Error *error)
{
    ReadResult result = READ_OK;
    do {
        result = input_line(document->input, longest, &document->line, error);
        document_tidy(&document->line);
        split_at_colon(document);
    } while (result == READ_OK &&
             (document->line.length == 0 || text_string(&document->key)[0] == '#'));
    document->line_number = MAX(input_line_number(document->input), 1);
    if (result == READ_FAILED) {
        document_blame(document, error);
    }
    return result == READ_OK;
}

bool document_next(Document *document, Error *error)
{
    return !document->failed && next_line(document, LONGEST_LINE, error);
}

/* The text after this word and the spaces that follow it; NULL if the text does not begin so. */
static const char *past_word(const char *text, const char *word)
{
    const size_t length = strlen(word);
    if (text == NULL || strncmp(text, word, length) != 0 || text[length] != ' ') {
        return NULL;
    }
    return text + length + strspn(text + length, " ");
}

static bool read_heading(Document *document, Format format, Error *error)
{
    if (document->input == NULL ||
        (!next_line(document, LONGEST_HEADING, error) && document->failed)) {
        error->status = STATUS_BAD_INPUT;
        return false;
    }
    const char *const digits =
        past_word(past_word(text_string(&document->key), "nimber"), format.kind);
    Number version = 0;
    if (digits == NULL || !number_parse(digits, strlen(digits), &version, error) || version == 0) {
        return FAIL(error, _("%s does not begin with the line \"nimber %s %s\"."),
                    SHOWN_PATH(document->name), format.kind, NUMERAL(format.version));
    }
    return version <= format.version ||
           FAIL(error,
                _("%s is from a newer nimber: it has version %s, and this one reads up to %s."),
                SHOWN_PATH(document->name), NUMERAL(version), NUMERAL(format.version));
}

Document document_open(Input *input, const char *name, Format format, Error *error)
{
    Document document = {.input = input, .name = name, .value = ""};
    if (input != NULL && folder_holds(name)) {
        input_mark_as_stored(input);
    }
    document.failed = !read_heading(&document, format, error);
    return document;
}

bool document_close(Document *document)
{
    input_close(document->input);
    text_free(&document->line);
    text_free(&document->key);
    return !document->failed;
}

bool document_key_is(const Document *document, const char *key)
{
    return strcmp(text_string(&document->key), key) == 0;
}

bool document_number(const Document *document, Number most, Number *number, Error *error)
{
    return number_parse_typed(document->value, number, error) &&
           (*number <= most ||
            FAIL(error, _("%s is too large: the most is %s."), NUMERAL(*number), NUMERAL(most)));
}

bool document_choose(const char *value, const char *const *words, int count, int *choice,
                     Error *error)
{
    Text folded = {0};
    Text known = {0};
    fold_text(value, &folded);
    for (*choice = 0; *choice < count && strcmp(text_string(&folded), words[*choice]) != 0;
         ++*choice) {
        text_printf(&known, "%s%s", *choice > 0 ? ", " : "", words[*choice]);
    }
    const bool found = *choice < count || FAIL(error, _("\"%s\" should be one of: %s."),
                                               EXCERPT(value), text_string(&known));
    text_free(&known);
    text_free(&folded);
    return found;
}

void document_blame(Document *document, Error *error)
{
    document->failed = true;
    error_set(error, error->status, _("%s, line %s: %s"), SHOWN_PATH(document->name),
              NUMERAL(document->line_number), error->message);
}

void document_write_heading(Format format, Text *text)
{
    text_printf(text, "nimber %s %d\n", format.kind, format.version);
}
