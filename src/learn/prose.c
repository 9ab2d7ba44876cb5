#include "learn/prose.h"

#include "base/folding.h"
#include "rules/notation.h"

#include <string.h>
#include <strings.h>

#define VALUE_WORD "value="

static bool refuse_markup(Error *error)
{
    return FAIL(error, _("Braces hold a claim, such as {safe nim 2 2} or {value=3 nim 1 2 | these "
                         "heaps}. Write {{ for a brace."));
}

/* The value stays as it is if only an outcome is claimed. */
static bool read_verdict(const char *word, bool *wins, Number *value, Error *error)
{
    const size_t skip = strlen(VALUE_WORD);
    if (strncmp(word, VALUE_WORD, skip) == 0) {
        const bool read = number_parse(word + skip, strlen(word + skip), value, error);
        *wins = *value != 0;
        return read;
    }
    *wins = strcmp(word, "unsafe") == 0 || strcmp(word, "win") == 0;
    return *wins || strcmp(word, "safe") == 0 || strcmp(word, "loss") == 0 || refuse_markup(error);
}

static bool check_case(Solver *solver, ChartCell *one, bool wins, Number value, Error *error)
{
    if (value != TABLE_NO_VALUE) {
        return case_find_value(solver, one, error) &&
               (one->entry.value == value ||
                FAIL(error, _("The text gives \"%s\" the value %s, but its value is %s."),
                     EXCERPT(one->notation), NUMERAL(value), NUMERAL(one->entry.value)));
    }
    return chart_cell_wins(one) == wins ||
           FAIL(error,
                wins ? _("The text calls \"%s\" unsafe, but it is safe: the player to move loses.")
                     : _("The text calls \"%s\" safe, but it is unsafe: the player to move wins."),
                EXCERPT(one->notation));
}

static bool check_claim(const CaseReader *reader, const char *verdict, const char *positions,
                        Claim *claim, Error *error)
{
    Text word = {0};
    Chart cases = {0};
    Number value = TABLE_NO_VALUE;
    fold_text(verdict, &word);
    bool holds = read_verdict(text_string(&word), &claim->wins, &value, error) &&
                 cases_read(reader, positions, &cases, error) &&
                 (cases.cells.count > 0 || refuse_markup(error));
    for (size_t i = 0; holds && i < cases.cells.count; i++) {
        holds = check_case(reader->solver, &cases.cells.items[i], claim->wins, value, error);
    }
    claim->notation = holds ? notation_exact_of(&cases.cells.items[0].position) : NULL;
    chart_free(&cases);
    text_free(&word);
    return holds;
}

/* Ends the string at the first `divider`, without blanks, and returns the rest; NULL if none. */
static char *cut_at(char *string, char divider)
{
    char *const at = strchr(string, divider);
    char *end = at != NULL ? at : string + strlen(string);
    char *const rest = at != NULL ? at + 1 + strspn(at + 1, " ") : NULL;
    while (end > string && end[-1] == ' ') {
        end--;
    }
    *end = '\0';
    return rest;
}

/* Reads what follows an opening brace, and steps past the closing one. */
static bool read_claim(const CaseReader *reader, char **cursor, Text *shown, Wording *wording,
                       Error *error)
{
    char *const close = strchr(*cursor, '}');
    if (close == NULL) {
        return refuse_markup(error);
    }
    char *const verdict = *cursor + strspn(*cursor, " ");
    *cursor = close + 1;
    cut_at(verdict, '}');
    const char *const own_words = cut_at(verdict, '|');
    const char *const positions = cut_at(verdict, ' ');
    Claim claim = {.offset = shown->length};
    if (positions == NULL) {
        return refuse_markup(error);
    }
    if (!check_claim(reader, verdict, positions, &claim, error)) {
        return false;
    }
    text_add(shown, own_words != NULL ? own_words : positions);
    claim.length = shown->length - claim.offset;
    LIST_PUSH(&wording->claims, claim);
    return true;
}

static bool opens_claim(const char *text)
{
    const char *const words[] = {"safe ", "unsafe ", VALUE_WORD};
    bool opens = false;
    for (size_t i = 0; i < LENGTH(words); i++) {
        opens |= strncasecmp(text + strspn(text, " "), words[i], strlen(words[i])) == 0;
    }
    return opens;
}

/* A Chinese keyboard types a claim's braces and bar full-width. Elsewhere they are only text. */
static char *narrow_claims(const char *line)
{
    Text text = {0};
    bool within = false;
    for (const char *const end = line + strlen(line); line < end;) {
        const Codepoint character = utf8_next(&line, end);
        const Codepoint narrow = utf8_fold_to_ascii(character);
        within |= narrow == '{' && opens_claim(line);
        const bool is_markup = within && (narrow == '{' || narrow == '|' || narrow == '}');
        text_add_character(&text, is_markup ? narrow : character);
        within &= narrow != '}';
    }
    return text_take(&text);
}

bool wording_read(const CaseReader *reader, const char *line, Wording *wording, Error *error)
{
    Text printable = {0};
    text_add_printable(&printable, line);
    char *const source =
        reader != NULL ? narrow_claims(text_string(&printable)) : text_take(&printable);
    text_free(&printable);
    Text shown = {0};
    bool read = true;
    for (char *cursor = source; read && *cursor != '\0';) {
        const bool opens = reader != NULL && cursor[0] == '{';
        if (opens && cursor[1] != '{') {
            cursor++;
            read = read_claim(reader, &cursor, &shown, wording, error);
        } else {
            text_add_bytes(&shown, cursor, 1);
            cursor += 1 + opens;
        }
    }
    wording->text = text_take(&shown);
    free(source);
    return read;
}

const Wording *words_in(const Words *words, Language language)
{
    const Wording *const translation = &words->translations[language];
    return translation->text != NULL ? translation : &words->written;
}

const Wording *words_wording(const Words *words)
{
    return words_in(words, i18n_language());
}

const char *words_text(const Words *words)
{
    const char *const text = words_wording(words)->text;
    return text != NULL ? text : "";
}

void prose_write(const Prose *prose, Text *text)
{
    for (size_t i = 0; i < prose->count; i++) {
        text_printf(text, "%s%s", text->length > 0 ? "\n\n" : "", words_text(&prose->items[i]));
    }
}

static void wording_free(Wording *wording)
{
    for (size_t i = 0; i < wording->claims.count; i++) {
        free(wording->claims.items[i].notation);
    }
    free(wording->claims.items);
    free(wording->text);
}

void words_free(Words *words)
{
    wording_free(&words->written);
    for (Language language = 0; language < LANGUAGE_COUNT; language++) {
        wording_free(&words->translations[language]);
    }
}

void prose_free(Prose *prose)
{
    for (size_t i = 0; i < prose->count; i++) {
        words_free(&prose->items[i]);
    }
    free(prose->items);
}
