#include "rules/notation.h"

#include "base/folding.h"
#include "base/i18n.h"
#include "rules/naming.h"

#include <string.h>

typedef struct {
    const Catalogue *catalogue;
    const char *typed;
    bool allows_blanks;
    Scanner scanner;
    Text word; /* the one being read */
    Position position;
    size_t own_rules; /* the parts that have data to share */
    Error *error;
} Reading;

/* Points the error at what was typed there. Always false. */
static bool blame(const Reading *reading, Extent extent)
{
    reading->error->offset = fold_origin(reading->typed, extent.start);
    reading->error->length = fold_origin(reading->typed, extent.end) - reading->error->offset;
    return false;
}

static Excerpt excerpt_at(const Reading *reading, Extent extent)
{
    return excerpt_of(reading->scanner.text + extent.start, extent.end - extent.start);
}

static bool refuse_thousands(const Reading *reading, Extent extent)
{
    error_set(reading->error, STATUS_BAD_INPUT,
              _("\"%s\" is ambiguous. Leave the commas out for one number, or put spaces between "
                "several."),
              excerpt_at(reading, extent).text);
    return blame(reading, extent);
}

static bool refuse_late_misere(const Reading *reading, Extent extent)
{
    error_set(reading->error, STATUS_BAD_INPUT,
              _("\"%s\" turns the whole position round, so it must come first, as in: "
                "misere nim 1 2 + nim 3"),
              excerpt_at(reading, extent).text);
    return blame(reading, extent);
}

static bool refuse_missing_game(Reading *reading)
{
    const Token token = scanner_next(&reading->scanner, NULL);
    const Excerpt word = excerpt_at(reading, token.whole);
    const char *const nearest = naming_nearest(reading->catalogue, word.text);
    if (token.kind == TOKEN_END) {
        error_set(reading->error, STATUS_BAD_INPUT, _("A game is missing, as in: nim 3 4 5"));
    } else if (token.kind != TOKEN_WORD || is_digit(word.text[0])) {
        error_set(reading->error, STATUS_BAD_INPUT,
                  _("A game's name must come before \"%s\", as in: nim 3 4 5"), word.text);
    } else if (nearest != NULL) {
        error_set(reading->error, STATUS_BAD_INPUT,
                  _("There is no game called \"%s\". Did you mean \"%s\"?"), word.text, nearest);
    } else {
        error_set(reading->error, STATUS_BAD_INPUT,
                  _("There is no game called \"%s\". \"nimber list\" shows them all."), word.text);
    }
    return blame(reading, token.whole);
}

/* NULL on failure. */
static const Ruleset *read_game(Reading *reading)
{
    Scanner *const scanner = &reading->scanner;
    for (;;) {
        scanner_skip_separators(scanner);
        const Name name = naming_match(reading->catalogue, scanner);
        const Extent extent = {scanner->at, scanner->at + name.length};
        if (name.length == 0) {
            refuse_missing_game(reading);
            return NULL;
        }
        if (name.misere && reading->position.parts.count > 0) {
            refuse_late_misere(reading, extent);
            return NULL;
        }
        reading->position.misere = reading->position.misere || name.misere;
        scanner->at = extent.end;
        if (name.rules != NULL) {
            return name.rules;
        }
        scanner->at += strspn(scanner->text + scanner->at, "-_");
    }
}

static bool read_number_option(Reading *reading, const Token *token, Number *number)
{
    Scanner value = {.text = reading->scanner.text, .at = token->value.start};
    if (token->value.start == token->value.end) {
        return FAIL(reading->error, _("%s= needs a number after it."), token->option->name);
    }
    if (scanner_next(&value, NULL).kind == TOKEN_THOUSANDS) {
        return refuse_thousands(reading, token->value);
    }
    if (!number_parse(value.text + token->value.start, token->value.end - token->value.start,
                      number, reading->error)) {
        return false;
    }
    return *number >= token->option->least ||
           FAIL(reading->error, _("%s must be at least %s."), token->option->name,
                NUMERAL(token->option->least));
}

static bool read_option(Reading *reading, const Token *token, Part *part)
{
    const Option *const option = token->option;
    if (option == NULL) {
        return FAIL(reading->error, _("%s has no option \"%s\". A position looks like this: %s"),
                    part->rules->name, excerpt_at(reading, token->name).text, part->rules->example);
    }
    Number *const number = &part->options[option - part->rules->options];
    if (option->read != NULL ? part->shared != NULL : *number != OPTION_UNSET) {
        return FAIL(reading->error, _("%s= gives again what was given before."), option->name);
    }
    if (option->read == NULL) {
        return read_number_option(reading, token, number);
    }
    if (option->is_path) {
        const size_t start = fold_origin(reading->typed, token->value.start);
        text_truncate(&reading->word, 0);
        text_add_bytes(&reading->word, reading->typed + start,
                       fold_origin(reading->typed, token->value.end) - start);
    } else {
        scanner_copy_list(&reading->scanner, token->value, &reading->word);
    }
    return option->read(part, text_string(&reading->word), reading->error);
}

/* A number; or in a game of pairs, two of them round an x. */
static bool read_numbers(Part *part, const char *word, Error *error)
{
    const char *const times = rules_have(part->rules, TRAIT_PAIRS) ? strchr(word, 'x') : NULL;
    Number number = 0;
    if (times != NULL) {
        if (times == word || times[1] == '\0' || part->numbers.count % 2 != 0) {
            return FAIL(error, _("%s needs rows x columns, as in: %s"), part->rules->name,
                        part->rules->example);
        }
        if (!number_parse(word, (size_t)(times - word), &number, error)) {
            return false;
        }
        LIST_PUSH(&part->numbers, number);
        word = times + 1;
    }
    if (!number_parse(word, strlen(word), &number, error)) {
        return false;
    }
    LIST_PUSH(&part->numbers, number);
    return true;
}

/* A word that is no piece may be a name out of its place, which deserves a better message. */
static void refuse_piece(const Reading *reading, Extent extent)
{
    const Scanner at_word = {.text = reading->scanner.text, .at = extent.start};
    const Name name = naming_match(reading->catalogue, &at_word);
    if (name.misere) {
        refuse_late_misere(reading, extent);
    } else if (name.length > 0) {
        error_set(reading->error, STATUS_BAD_INPUT,
                  _("Put a + before \"%s\" to play two games at once."),
                  excerpt_at(reading, extent).text);
    }
}

static bool read_piece(Reading *reading, const Token *token, Part *part)
{
    if (token->kind == TOKEN_THOUSANDS) {
        return refuse_thousands(reading, token->whole);
    }
    scanner_copy_word(&reading->scanner, token->whole, &reading->word);
    const char *const word = text_string(&reading->word);
    if (!(part->rules->read_piece ? part->rules->read_piece : read_numbers)(part, word,
                                                                            reading->error)) {
        refuse_piece(reading, token->whole);
        return false;
    }
    return position_piece_count(&reading->position) + part_piece_count(part) <=
               POSITION_MAX_PIECES ||
           FAIL_LIMIT(reading->error, _("That is beyond the limit of %s pieces in a position."),
                      NUMERAL(POSITION_MAX_PIECES));
}

/* Reads either the options or the pieces, and stops before the + or the end. */
static bool read_tokens(Reading *reading, bool options, Part *part)
{
    for (;;) {
        const Scanner before = reading->scanner;
        const Token token = scanner_next(&reading->scanner, part->rules);
        if (token.kind == TOKEN_END || token.kind == TOKEN_PLUS) {
            reading->scanner = before;
            return true;
        }
        if ((token.kind == TOKEN_OPTION) == options &&
            !(options ? read_option : read_piece)(reading, &token, part)) {
            return blame(reading, token.whole);
        }
    }
}

static bool finish_part(Reading *reading, Part *part)
{
    if (reading->position.misere && part->rules->goal_state != NULL) {
        return FAIL(reading->error, _("%s has no misere form, since it has a goal of its own."),
                    part->rules->name);
    }
    if (part->shared != NULL && ++reading->own_rules > POSITION_MAX_OWN_RULES) {
        return FAIL_LIMIT(reading->error,
                          _("That is beyond the limit of %s games with their own graph or rule in "
                            "a sum."),
                          NUMERAL(POSITION_MAX_OWN_RULES));
    }
    return (reading->allows_blanks && part->numbers.count == 0) ||
           part_normalise(part, reading->error);
}

static bool read_part(Reading *reading)
{
    scanner_skip_separators(&reading->scanner);
    const size_t start = reading->scanner.at;
    const Ruleset *const rules = read_game(reading);
    if (rules == NULL) {
        return false;
    }
    Part part = part_make(rules);
    part.first_label = position_piece_count(&reading->position);
    const Scanner after_name = reading->scanner;
    bool read = read_tokens(reading, true, &part);
    reading->scanner = after_name;
    read = read && read_tokens(reading, false, &part) &&
           (finish_part(reading, &part) || blame(reading, (Extent){start, reading->scanner.at}));
    position_add(&reading->position, part);
    return read;
}

static bool read_position(Reading reading, Position *position)
{
    if (strnlen(reading.typed, NOTATION_MAX_BYTES + 1) > NOTATION_MAX_BYTES) {
        return FAIL_LIMIT(reading.error, _("That is beyond the limit of %s MiB for a position."),
                          NUMERAL(NOTATION_MAX_BYTES >> 20));
    }
    Text folded = {0};
    fold_text(reading.typed, &folded);
    reading.scanner.text = text_string(&folded);
    bool read = false;
    do {
        read = read_part(&reading);
    } while (read && scanner_next(&reading.scanner, NULL).kind == TOKEN_PLUS);

    if (read) {
        *position = reading.position;
    } else {
        position_free(&reading.position);
    }
    text_free(&reading.word);
    text_free(&folded);
    return read;
}

bool notation_read(const Catalogue *catalogue, const char *text, Position *position, Error *error)
{
    return read_position((Reading){catalogue, text, .error = error}, position);
}

bool notation_read_loosely(const Catalogue *catalogue, const char *text, Position *position,
                           Error *error)
{
    return read_position((Reading){catalogue, text, .allows_blanks = true, .error = error},
                         position);
}

bool position_is_blank(const Position *position)
{
    for (size_t i = 0; i < position->parts.count; i++) {
        if (position->parts.items[i].numbers.count == 0) {
            return true;
        }
    }
    return false;
}
