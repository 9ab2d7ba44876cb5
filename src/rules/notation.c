#include "rules/notation.h"

#include "base/folding.h"
#include "base/spelling.h"
#include "rules/naming.h"

#include <string.h>

enum {
    LONGEST_MENDED = 150, /* in bytes */
};

/* A part's words may come in any order, but each kind is needed to read the next. */
typedef enum {
    PASS_OPTIONS,
    PASS_PATHS,
    PASS_PIECES,
} Pass;

typedef struct {
    const Catalogue *catalogue;
    const char *typed;
    bool allows_blanks;
    bool wants_blanks; /* so an alias brings no pieces */
    bool is_sealed;    /* the text is not the user's own, so no option may open a file */
    Scanner scanner;
    Text word; /* the one being read */
    Position position;
    size_t own_rules; /* the parts that have data to share */
    size_t rule_files;
    Error *error;

    /* Of the part being read. */
    Name name;
    Extent name_extent;
    Extent unknown_option; /* its name, if the reading stopped at one */
} NotationReader;

/* Points the error at what was typed there. Always false. */
static bool blame(const NotationReader *reader, Extent extent)
{
    reader->error->offset = fold_origin(reader->typed, extent.start);
    reader->error->length = fold_origin(reader->typed, extent.end) - reader->error->offset;
    return false;
}

#define FAIL_AT(reader, extent, ...) (FAIL((reader)->error, __VA_ARGS__) || blame(reader, extent))

static Excerpt excerpt_at(const NotationReader *reader, Extent extent)
{
    return excerpt_of(reader->scanner.text + extent.start, extent.end - extent.start);
}

static size_t end_of_part(const NotationReader *reader)
{
    Scanner scanner = reader->scanner;
    size_t end = scanner.at;
    for (Token token = scanner_next(&scanner, NULL);
         token.kind != TOKEN_END && token.kind != TOKEN_PLUS;
         token = scanner_next(&scanner, NULL)) {
        end = token.whole.end;
    }
    return end;
}

static bool refuse_thousands(const NotationReader *reader, Extent extent)
{
    return FAIL_AT(
        reader, extent,
        _("\"%s\" is ambiguous. Leave the commas out for one number, or put spaces between "
          "several."),
        excerpt_at(reader, extent).text);
}

static bool refuse_late_misere(const NotationReader *reader, Extent extent)
{
    return FAIL_AT(reader, extent,
                   _("\"%s\" turns the whole position round, so it must come first, as in: "
                     "misere nim 1 2 + nim 3"),
                   excerpt_at(reader, extent).text);
}

static bool turn_misere(NotationReader *reader)
{
    reader->position.misere = true;
    return reader->position.parts.count == 0 || refuse_late_misere(reader, reader->name_extent);
}

static bool refuse_missing_game(NotationReader *reader)
{
    const Token token = scanner_next(&reader->scanner, NULL);
    const Excerpt word = excerpt_at(reader, token.whole);
    Text nearest = {0};
    if (token.kind == TOKEN_END) {
        REFUSE(reader->error, _("A game is missing, as in: nim 3 4 5"));
    } else if (token.kind != TOKEN_WORD || is_digit(word.text[0])) {
        REFUSE(reader->error, _("A game's name must come before \"%s\", as in: nim 3 4 5"),
               word.text);
    } else if (naming_nearest(reader->catalogue, word.text, &nearest)) {
        REFUSE(reader->error, _("There is no game called \"%s\". Did you mean \"%s\"?"), word.text,
               text_string(&nearest));
    } else {
        REFUSE(reader->error, _("There is no game called \"%s\". \"nimber list\" shows them all."),
               word.text);
    }
    text_free(&nearest);
    return blame(reader, token.whole);
}

/* Reads up to the end of the name of a game or an alias. */
static bool read_name(NotationReader *reader)
{
    Scanner *const scanner = &reader->scanner;
    for (;;) {
        scanner_skip_separators(scanner);
        const bool found =
            naming_find(reader->catalogue, scanner, reader->typed, &reader->name, reader->error);
        reader->name_extent = (Extent){scanner->at, scanner->at + reader->name.length};
        if (!found) {
            return blame(reader, reader->name_extent);
        }
        if (reader->name.length == 0) {
            return refuse_missing_game(reader);
        }
        scanner->at = reader->name_extent.end;
        if (reader->name.misere && !turn_misere(reader)) {
            return false;
        }
        if (name_is_a_game(reader->name)) {
            return true;
        }
        scanner->at += strspn(scanner->text + scanner->at, "-_");
    }
}

static bool read_number_option(NotationReader *reader, const Token *token, Number *number)
{
    Scanner value = {.text = reader->scanner.text, .at = token->value.start};
    if (token->value.start == token->value.end) {
        return FAIL(reader->error, _("%s= needs a number after it."), token->option->name);
    }
    if (token->option->words != NULL && !is_digit(value.text[value.at])) {
        const Excerpt word = excerpt_at(reader, token->value);
        *number = spelling_find(word.text, token->option->words);
        return *number >= 0 || FAIL(reader->error, _("%s= takes %s or a number, not \"%s\"."),
                                    token->option->name, token->option->words, word.text);
    }
    if (scanner_next(&value, NULL).kind == TOKEN_THOUSANDS) {
        return refuse_thousands(reader, token->value);
    }
    if (!number_parse(value.text + token->value.start, token->value.end - token->value.start,
                      number, reader->error)) {
        return false;
    }
    return *number >= token->option->least ||
           FAIL(reader->error, _("%s must be at least %s."), token->option->name,
                NUMERAL(token->option->least));
}

/*
 * If it was an alias that gave the option first, this spells the alias out with the new value.
 * Its pieces are left out where they may be, since a lesson's game must have none.
 */
static bool refuse_repeat(const NotationReader *reader, const Token *token)
{
    const char *const alias = reader->name.alias;
    const char *const given = alias != NULL ? strstr(alias, token->option->name) : NULL;
    if (given == NULL) {
        return FAIL(reader->error, _("%s= gives again what was given before."),
                    token->option->name);
    }
    Text meant = {0};
    text_printf(&meant, "%.*s%s=%s%s", (int)(given - alias), alias, token->option->name,
                excerpt_at(reader, token->value).text,
                reader->allows_blanks ? "" : given + strcspn(given, " "));
    REFUSE(reader->error, _("That name already stands for \"%s\". Write \"%s\" instead."), alias,
           text_string(&meant));
    text_free(&meant);
    return false;
}

static bool read_option(NotationReader *reader, const Token *token, Part *part)
{
    const Option *const option = token->option;
    if (option == NULL || (option->is_path && reader->is_sealed)) {
        reader->unknown_option = token->name;
        return FAIL(reader->error, _("%s has no option \"%s\". A position looks like this: %s"),
                    part->rules->name, excerpt_at(reader, token->name).text, part->rules->example);
    }
    const size_t index = (size_t)(option - part->rules->options);
    if (part_has_option(part, index)) {
        return refuse_repeat(reader, token);
    }
    if (option->read == NULL) {
        return read_number_option(reader, token, &part->options[index]);
    }
    if (option->is_path) {
        const size_t start = fold_origin(reader->typed, token->value.start);
        text_truncate(&reader->word, 0);
        text_add_bytes(&reader->word, reader->typed + start,
                       fold_origin(reader->typed, token->value.end) - start);
    } else {
        scanner_copy_list(&reader->scanner, token->value, &reader->word);
    }
    return option->read(part, text_string(&reader->word), reader->error);
}

bool notation_read_number(Part *part, const char *word, Error *error)
{
    Number number = 0;
    if (!number_parse(word, strlen(word), &number, error)) {
        return false;
    }
    LIST_PUSH(&part->numbers, number);
    return true;
}

bool notation_read_size(const Part *part, const char *word, Number *rows, Number *columns,
                        Error *error)
{
    const char *const times = strchr(word, 'x');
    if (times == NULL || times == word || times[1] == '\0') {
        return part_refuse_size(part, error);
    }
    return number_parse(word, (size_t)(times - word), rows, error) &&
           number_parse(times + 1, strlen(times + 1), columns, error);
}

bool notation_read_sides(Part *part, const char *word, Error *error)
{
    const size_t size = rules_numbers_per_piece(part->rules);
    const size_t before = part->numbers.count;
    for (const char *side = word, *end = NULL; end == NULL || *end != '\0'; side = end + 1) {
        Number number = 0;
        end = side + strcspn(side, "x");
        if (end == side) {
            return size == PIECE_ANY_SIZE ? notation_read_number(part, word, error)
                                          : part_refuse_size(part, error);
        }
        if (!number_parse(side, (size_t)(end - side), &number, error)) {
            return false;
        }
        LIST_PUSH(&part->numbers, number);
    }
    return size == PIECE_ANY_SIZE || (before % size == 0 && part->numbers.count - before == size) ||
           part_refuse_size(part, error);
}

/* Unless the ruleset reads it, a word is a number; or where a piece has several, all of them. */
static bool read_word(Part *part, const char *word, Error *error)
{
    if (part->rules->read_piece != NULL) {
        return part->rules->read_piece(part, word, error);
    }
    return rules_numbers_per_piece(part->rules) > 1 && strchr(word, 'x') != NULL
               ? notation_read_sides(part, word, error)
               : notation_read_number(part, word, error);
}

/* As in 1-3-5-7. Only plain digits will do, since 10^9-1 is arithmetic. */
static bool is_chain_of_numbers(const char *word)
{
    return is_digit(word[0]) && word[strspn(word, "0123456789-")] == '\0' &&
           strchr(word, '-') != NULL && strstr(word, "--") == NULL &&
           is_digit(word[strlen(word) - 1]);
}

/* Whether, as with 1-5, the numbers between the two could be meant as well. */
static bool may_be_a_range(const Part *part, const char *chain)
{
    const char *const hyphen = strchr(chain, '-');
    Number first = 0;
    Number last = 0;
    Error ignored;
    return part->rules->piece_count == 0 &&
           number_parse(chain, (size_t)(hyphen - chain), &first, &ignored) &&
           number_parse(hyphen + 1, strlen(hyphen + 1), &last, &ignored) && last > first + 1;
}

static bool read_chain(Part *part, char *chain, Error *error)
{
    if (may_be_a_range(part, chain)) {
        return FAIL(error,
                    _("\"%s\" is ambiguous. Write out every piece, with spaces between them."),
                    EXCERPT(chain));
    }
    char *rest = NULL;
    bool read = true;
    for (const char *word = strtok_r(chain, "-", &rest);
         read && word != NULL && part_piece_count(part) <= POSITION_MAX_PIECES;
         word = strtok_r(NULL, "-", &rest)) {
        read = read_word(part, word, error);
    }
    return read;
}

/* A word that is no piece may be a name out of its place, which deserves a better message. */
static void refuse_piece(const NotationReader *reader, Extent extent)
{
    const Scanner at_word = {.text = reader->scanner.text, .at = extent.start};
    const Name name = naming_match(reader->catalogue, &at_word);
    if (name.misere) {
        refuse_late_misere(reader, extent);
    } else if (name_is_a_game(name)) {
        REFUSE(reader->error, _("Put a + before \"%s\" to play two games at once."),
               excerpt_at(reader, extent).text);
    }
}

static bool read_piece(NotationReader *reader, const Token *token, Part *part)
{
    if (token->kind == TOKEN_THOUSANDS) {
        return refuse_thousands(reader, token->whole);
    }
    scanner_copy_word(&reader->scanner, token->whole, &reader->word);
    char *const word = reader->word.bytes;
    const bool is_chain = !rules_have(part->rules, TRAIT_NAMED_PIECES) && is_chain_of_numbers(word);
    if (!(is_chain ? read_chain(part, word, reader->error)
                   : read_word(part, word, reader->error))) {
        refuse_piece(reader, token->whole);
        return false;
    }
    return position_piece_count(&reader->position) + part_piece_count(part) <=
               POSITION_MAX_PIECES ||
           FAIL_LIMIT(reader->error, _("That is beyond the limit of %s pieces in a position."),
                      NUMERAL(POSITION_MAX_PIECES));
}

static Pass pass_of(const Token *token)
{
    if (token->kind != TOKEN_OPTION) {
        return PASS_PIECES;
    }
    return token->option != NULL && token->option->is_path ? PASS_PATHS : PASS_OPTIONS;
}

/* Reads the tokens of one pass, and stops before the + or the end. */
static bool read_tokens(NotationReader *reader, Pass pass, Part *part)
{
    for (;;) {
        const Scanner before = reader->scanner;
        const Token token = scanner_next(&reader->scanner, part->rules);
        if (token.kind == TOKEN_END || token.kind == TOKEN_PLUS) {
            reader->scanner = before;
            return true;
        }
        if (pass_of(&token) == pass &&
            !(pass == PASS_PIECES ? read_piece : read_option)(reader, &token, part)) {
            return blame(reader, token.whole);
        }
    }
}

static bool finish_part(NotationReader *reader, Part *part)
{
    if (reader->position.misere && part->rules->goal_state != NULL) {
        return FAIL(reader->error, _("%s has no misere form, since it has a goal of its own."),
                    part->rules->name);
    }
    if (part->shared != NULL && ++reader->own_rules > POSITION_MAX_OWN_RULES) {
        return FAIL_LIMIT(reader->error,
                          _("That is beyond the limit of %s games with their own graph or rule in "
                            "a sum."),
                          NUMERAL(POSITION_MAX_OWN_RULES));
    }
    if (part->rules->file != NULL && ++reader->rule_files > POSITION_MAX_RULE_FILES) {
        return FAIL_LIMIT(reader->error, _("That is beyond the limit of %s rule files in a sum."),
                          NUMERAL(POSITION_MAX_RULE_FILES));
    }
    return (reader->allows_blanks && part->numbers.count == 0) ||
           part_normalise(part, reader->error);
}

/* Pieces that are typed replace any that the part has from an alias. */
static bool read_contents(NotationReader *reader, Part *part)
{
    const Scanner after_name = reader->scanner;
    for (Pass pass = PASS_OPTIONS; pass < PASS_PIECES; pass++) {
        if (!read_tokens(reader, pass, part)) {
            return false;
        }
        reader->scanner = after_name;
    }
    if (part->rules->settle_options != NULL && !part->rules->settle_options(part, reader->error)) {
        return blame(reader, (Extent){reader->name_extent.start, end_of_part(reader)});
    }
    const size_t brought = part->numbers.count;
    part->numbers.count = 0;
    const bool read = read_tokens(reader, PASS_PIECES, part);
    if (part->numbers.count == 0 && !reader->wants_blanks) {
        part->numbers.count = brought;
    }
    return read;
}

/* Replaces `part`, which is {0}, with all that the name stands for. */
static bool expand_name(NotationReader *reader, Part *part)
{
    const char *const alias = reader->name.alias;
    if (alias == NULL) {
        *part = part_make(reader->name.rules);
        return true;
    }
    NotationReader inner = {reader->catalogue, alias, .scanner = {.text = alias},
                            .error = reader->error};
    if (!read_name(&inner)) {
        return false;
    }
    *part = part_make(inner.name.rules);
    const bool read = read_contents(&inner, part);
    text_free(&inner.word);
    return read && (!inner.position.misere || turn_misere(reader));
}

static bool read_part(NotationReader *reader)
{
    scanner_skip_separators(&reader->scanner);
    const size_t start = reader->scanner.at;
    Part part = {0};
    if (!read_name(reader) || !expand_name(reader, &part)) {
        part_free(&part);
        return false;
    }
    part.first_label = position_piece_count(&reader->position);
    const bool read =
        read_contents(reader, &part) &&
        (finish_part(reader, &part) || blame(reader, (Extent){start, reader->scanner.at}));
    position_add(&reader->position, part);
    return read;
}

static bool read_parts(NotationReader *reader)
{
    bool read = false;
    do {
        read = read_part(reader);
    } while (read && scanner_next(&reader->scanner, NULL).kind == TOKEN_PLUS);
    return read;
}

/* Tries the position with `word` in place of another, and adds it to `meant` if it reads. */
static bool try_replacing(const NotationReader *failed, Extent replaced, const char *word,
                          Text *meant)
{
    const char *const text = failed->scanner.text;
    Text mended = {0};
    text_printf(&mended, "%.*s%s %s", (int)replaced.start, text, word, text + replaced.end);
    Error ignored;
    Catalogue catalogue = notation_catalogue_for(failed->catalogue, &failed->position);
    NotationReader trial = {&catalogue,
                            mended.bytes,
                            .allows_blanks = true,
                            .is_sealed = true,
                            .scanner = {.text = mended.bytes},
                            .error = &ignored};
    trial.position.misere = failed->position.misere;
    const bool read = read_parts(&trial);
    if (read) {
        notation_write(&trial.position, meant);
    }
    position_free(&trial.position);
    catalogue_drop_rules(&catalogue);
    text_free(&trial.word);
    text_free(&mended);
    return read;
}

/* Besides a misspelling, any letter may stand for the number that a game needs: books differ. */
static bool try_own_options(const NotationReader *failed, const Ruleset *rules, const char *typed,
                            Text *meant)
{
    for (size_t i = 0; i < PART_MAX_OPTIONS && rules->options[i].name != NULL; i++) {
        const Option *const own = &rules->options[i];
        Spelling spelling = {.typed = typed};
        spelling_consider(&spelling, own->name);
        const bool by_letter =
            own->required && own->read == NULL && MIN(strlen(typed), strlen(own->name)) == 1;
        if ((spelling.nearest != NULL || by_letter) &&
            try_replacing(failed, failed->unknown_option, own->name, meant)) {
            return true;
        }
    }
    return false;
}

static bool try_family(const NotationReader *failed, const char *family, Text *meant)
{
    const Catalogue *const catalogue = failed->catalogue;
    for (const Game *game = catalogue->games; game < catalogue->games + catalogue->count; game++) {
        if (game->rules->family != NULL && strcmp(game->rules->family, family) == 0 &&
            try_replacing(failed, failed->name_extent, game->rules->name, meant)) {
            return true;
        }
    }
    return false;
}

/* Rewords the refusal of an unknown option, if changing one word would make the text readable. */
static void advise_on_option(const NotationReader *failed)
{
    const Ruleset *const rules = LIST_LAST(&failed->position.parts).rules;
    const Excerpt typed = excerpt_at(failed, failed->unknown_option);
    const Error refusal = *failed->error;
    Text meant = {0};
    if (try_own_options(failed, rules, typed.text, &meant)) {
        REFUSE(failed->error, _("%s has no option \"%s\". Did you mean \"%s\"?"), rules->name,
               typed.text, text_string(&meant));
    } else if (rules->family != NULL && try_family(failed, rules->family, &meant)) {
        REFUSE(failed->error, _("%s has no option \"%s\", but another game has: %s"), rules->name,
               typed.text, text_string(&meant));
    }
    failed->error->offset = refusal.offset;
    failed->error->length = refusal.length;
    text_free(&meant);
}

static bool read_position(NotationReader reader, Position *position)
{
    if (strnlen(reader.typed, NOTATION_MAX_BYTES + 1) > NOTATION_MAX_BYTES) {
        return FAIL_LIMIT(reader.error, _("That is beyond the limit of %s MiB for a position."),
                          NUMERAL(NOTATION_MAX_BYTES >> 20));
    }
    Text folded = {0};
    fold_text(reader.typed, &folded);
    reader.scanner.text = text_string(&folded);
    const bool read = read_parts(&reader);
    if (reader.unknown_option.end > 0 && folded.length <= LONGEST_MENDED) {
        advise_on_option(&reader);
    }
    if (read) {
        *position = reader.position;
    } else {
        position_free(&reader.position);
    }
    text_free(&reader.word);
    text_free(&folded);
    return read;
}

bool notation_read(const Catalogue *catalogue, const char *text, Position *position, Error *error)
{
    return read_position((NotationReader){catalogue, text, .error = error}, position);
}

bool notation_read_loosely(const Catalogue *catalogue, const char *text, Position *position,
                           Error *error)
{
    const NotationReader reader = {catalogue, text, .allows_blanks = true, .error = error};
    if (!read_position(reader, position)) {
        return false;
    }
    notation_warn(position);
    return true;
}

void notation_warn(const Position *position)
{
    for (size_t i = 0; i < position->parts.count; i++) {
        const Part *const part = &position->parts.items[i];
        if (part->rules->warn != NULL && part->numbers.count > 0) {
            part->rules->warn(part);
        }
    }
}

bool notation_read_game(const Catalogue *catalogue, const char *text, Position *position,
                        Error *error)
{
    return read_position((NotationReader){catalogue, text, .allows_blanks = true,
                                          .wants_blanks = true, .error = error},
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

static void write_options(const Part *part, Text *text)
{
    for (size_t i = 0; i < PART_MAX_OPTIONS; i++) {
        const Option *const option = &part->rules->options[i];
        if (option->name == NULL || !part_has_option(part, i)) {
            continue;
        }
        if (option->write != NULL) {
            text_printf(text, " %s=", option->name);
            option->write(part, text);
        } else if (option->read == NULL) {
            text_printf(text, " %s=%s", option->name, NUMERAL(part->options[i]));
        }
    }
}

void notation_write_pieces(const Part *part, Text *text)
{
    if (part->rules->write_pieces != NULL) {
        part->rules->write_pieces(part, text);
        return;
    }
    for (size_t i = 0; i < part->numbers.count; i++) {
        if (i > 0) {
            text_add(text, i % rules_numbers_per_piece(part->rules) != 0 ? "x" : " ");
        }
        text_add(text, NUMERAL(part_number(part, i)));
    }
}

static void write_position(const Position *position, bool exact, Text *text)
{
    text_add(text, position->misere ? "misere " : "");
    for (size_t i = 0; i < position->parts.count; i++) {
        const Part *const part = &position->parts.items[i];
        text_add(text, i > 0 ? " + " : "");
        text_add(text, exact ? rules_exact_name(part->rules) : part->rules->name);
        write_options(part, text);
        if (part->numbers.count > 0) {
            text_add(text, " ");
            notation_write_pieces(part, text);
        }
    }
}

void notation_write(const Position *position, Text *text)
{
    write_position(position, false, text);
}

char *notation_of(const Position *position)
{
    Text text = {0};
    write_position(position, false, &text);
    return text_take(&text);
}

char *notation_exact_of(const Position *position)
{
    Text text = {0};
    write_position(position, true, &text);
    return text_take(&text);
}

static bool open_no_rule(const char *name UNUSED, const Ruleset **rules, Error *error UNUSED)
{
    *rules = NULL;
    return true;
}

bool notation_read_sealed(const Catalogue *catalogue, const char *text, const Position *model,
                          Position *position, Error *error)
{
    Catalogue scope = {catalogue->games, catalogue->count, catalogue->aliases, open_no_rule,
                       .name_rules = catalogue->name_rules};
    for (size_t i = 0; i < model->parts.count; i++) {
        const Ruleset *const rules = model->parts.items[i].rules;
        if (rules->file != NULL) {
            catalogue_carry(&scope, rules_exact_name(rules), rules);
        }
    }
    const bool read =
        read_position((NotationReader){&scope, text, .is_sealed = true, .error = error}, position);
    catalogue_drop_rules(&scope);
    return read;
}

Catalogue notation_catalogue_for(const Catalogue *catalogue, const Position *position)
{
    Catalogue scope = *catalogue;
    memset(&scope.carried, 0, sizeof scope.carried);
    for (size_t i = 0; i < position->parts.count; i++) {
        const Ruleset *const rules = position->parts.items[i].rules;
        if (rules->file != NULL && !catalogue_carries(&scope, rules)) {
            catalogue_carry(&scope, rules->file->path, rules);
        }
    }
    return scope;
}
