#include "learn/cases.h"

#include "base/folding.h"
#include "base/i18n.h"
#include "games/registry.h"
#include "play/phrase.h"
#include "rules/legal_moves.h"
#include "rules/naming.h"
#include "rules/notation.h"

#include <string.h>

typedef struct {
    const char *start; /* its text */
    const char *end;
    Number first;
    Number step; /* negative if it counts down */
    Number count;
} Range;

/* One entry of the list. */
typedef struct {
    const char *text;
    Range ranges[CASES_MAX_RANGES];
    size_t range_count;
    Number case_count;
} Pattern;

void case_reader_free(CaseReader *reader)
{
    text_free(&reader->game);
    text_free(&reader->printed);
}

void case_reader_set_game(CaseReader *reader, const Position *blank)
{
    char *const exact = notation_exact_of(blank);
    text_set(&reader->game, exact);
    free(exact);
    text_truncate(&reader->printed, 0);
    notation_write(blank, &reader->printed);
}

static const Catalogue *games_of(const CaseReader *reader)
{
    return reader->carrier != NULL ? &reader->carrier->games : &all_games;
}

bool case_read_whole(const CaseReader *reader, const char *text, Position *position, Error *error)
{
    const bool read = notation_read_loosely(games_of(reader), text, position, error);
    if (reader->carrier != NULL && read) {
        carrier_warn(reader->carrier, position);
    } else if (reader->carrier != NULL) {
        carrier_advise(reader->carrier, text, error);
    }
    return read;
}

/* A rule file that is at fault is named all the same. */
static bool names_its_game(const CaseReader *reader, const char *text, bool seeks_rule_files)
{
    Text folded = {0};
    fold_text(text, &folded);
    Scanner scanner = {.text = text_string(&folded)};
    scanner_skip_separators(&scanner);
    Name name = naming_match(games_of(reader), &scanner);
    if (seeks_rule_files) {
        naming_find(games_of(reader), &scanner, text, &name, &(Error){0});
    }
    text_free(&folded);
    return name.length > 0;
}

/* A word is a piece if it can be, so that no rule file changes the meaning of a graph's vertex. */
bool case_read_position(const CaseReader *reader, const char *text, Position *position,
                        Error *error)
{
    if (names_its_game(reader, text, false)) {
        return case_read_whole(reader, text, position, error);
    }
    Text whole = {0};
    text_printf(&whole, "%s %s", text_string(&reader->game), text);
    const bool read =
        case_read_whole(reader, text_string(&whole), position, error) ||
        (names_its_game(reader, text, true) && case_read_whole(reader, text, position, error));
    text_free(&whole);
    return read;
}

/* Appends the notation without the words that it shares with `game`. */
static void write_short(const char *notation, const char *game, Text *text)
{
    size_t length = strcspn(game, " ");
    while (length > 0 && strncmp(notation, game, length) == 0 && notation[length] == ' ') {
        notation += length + 1;
        game += length + (game[length] == ' ');
        length = strcspn(game, " ");
    }
    text_add(text, notation);
}

static bool range_goes_on(const char *cursor)
{
    return cursor[0] == '.' && cursor[1] == '.' && is_digit(cursor[2]);
}

static bool read_range(const char *start, Range *range, Error *error)
{
    Number numbers[] = {0, 0, 1};
    const char *cursor = start;
    for (size_t i = 0; i < LENGTH(numbers) && (i == 0 || range_goes_on(cursor)); i++) {
        cursor += strspn(cursor, ".");
        const size_t length = strspn(cursor, DIGITS);
        if (!number_parse(cursor, length, &numbers[i], error)) {
            return false;
        }
        cursor += length;
    }
    if (numbers[2] == 0) {
        return FAIL(error, _("A range cannot go in steps of 0."));
    }
    const Number step = numbers[1] < numbers[0] ? -numbers[2] : numbers[2];
    *range = (Range){start, cursor, numbers[0], step, (numbers[1] - numbers[0]) / step + 1};
    return true;
}

static bool read_pattern(const char *text, size_t room, Pattern *pattern, Error *error)
{
    *pattern = (Pattern){.text = text, .case_count = 1};
    const char *cursor = text + strcspn(text, DIGITS);
    for (; *cursor != '\0'; cursor += strcspn(cursor, DIGITS)) {
        const char *const start = cursor;
        cursor += strspn(cursor, DIGITS);
        if (!range_goes_on(cursor)) {
            continue;
        }
        if (pattern->range_count == CASES_MAX_RANGES) {
            return FAIL_LIMIT(error, _("A position may hold up to %s ranges."),
                              NUMERAL(CASES_MAX_RANGES));
        }
        Range *const range = &pattern->ranges[pattern->range_count++];
        if (!read_range(start, range, error)) {
            return false;
        }
        pattern->case_count *= MIN(range->count, CASES_MAX + 1);
        cursor = range->end;
    }
    return pattern->case_count <= (Number)room ||
           FAIL_LIMIT(error, _("A line may name up to %s positions."), NUMERAL(CASES_MAX));
}

/* The last range runs fastest. */
static void spell_out(const Pattern *pattern, Number index, Number *numbers, Text *text)
{
    for (size_t i = pattern->range_count; i-- > 0;) {
        const Range *const range = &pattern->ranges[i];
        numbers[i] = range->first + index % range->count * range->step;
        index /= range->count;
    }
    const char *cursor = pattern->text;
    for (size_t i = 0; i < pattern->range_count; i++) {
        text_add_bytes(text, cursor, (size_t)(pattern->ranges[i].start - cursor));
        text_add(text, NUMERAL(numbers[i]));
        cursor = pattern->ranges[i].end;
    }
    text_add(text, cursor);
}

/* Where the notation is not how it looks: a sum, a square, or a line of coins by its heads. */
static void name_case(const CaseReader *reader, const ChartCell *one, Text *name)
{
    const Position *const position = &one->position;
    const SceneKind kind = position->parts.items[0].rules->presentation.look.kind;
    write_short(one->notation, text_string(&reader->printed), name);
    const bool is_lone_line = kind == SCENE_COINS && strchr(text_string(name), ' ') == NULL &&
                              !position_is_over(position);
    if ((position->parts.count > 1 || kind == SCENE_TOKEN || is_lone_line) &&
        phrase_is_exact(position)) {
        text_truncate(name, 0);
        phrase_figures(position, name);
    }
}

static bool add_case(const CaseReader *reader, const Pattern *pattern, Number index, bool numbered,
                     Chart *cases, Error *error)
{
    ChartCell one = {.entry.value = TABLE_NO_VALUE};
    Number numbers[CASES_MAX_RANGES] = {0};
    Text text = {0};
    spell_out(pattern, index, numbers, &text);
    const bool read = case_read_position(reader, text_string(&text), &one.position, error);
    text_free(&text);
    if (!read) {
        return false;
    }
    one.up = numbers[0];
    one.across = numbers[1];
    one.notation = notation_of(&one.position);
    if (numbered) {
        text_add(&text, NUMERAL(numbers[0]));
    } else if (!position_is_blank(&one.position)) {
        name_case(reader, &one, &text);
    }
    one.name = text_take(&text);
    bool wins = false;
    const bool solved = position_is_blank(&one.position)
                            ? FAIL(error, _("\"%s\" needs its pieces here."), EXCERPT(one.notation))
                            : solver_wins(reader->solver, &one.position, &wins, error);
    one.entry.outcome = wins ? ENTRY_WIN : ENTRY_LOSS;
    LIST_PUSH(&cases->cells, one);
    return solved;
}

static bool add_entry(const CaseReader *reader, const char *entry, bool alone, Chart *cases,
                      Error *error)
{
    Pattern pattern;
    if (!read_pattern(entry, CASES_MAX - cases->cells.count, &pattern, error)) {
        return false;
    }
    cases->columns = alone && pattern.range_count == 2 ? (int)pattern.ranges[1].count : 0;
    for (Number i = 0; i < pattern.case_count; i++) {
        if (!add_case(reader, &pattern, i, alone && pattern.range_count == 1, cases, error)) {
            return false;
        }
    }
    return true;
}

bool cases_read(const CaseReader *reader, const char *text, Chart *cases, Error *error)
{
    /* Not fold_text: the name of a graph's file keeps its letter case. */
    Text list = {0};
    for (const char *cursor = text, *const end = text + strlen(text); cursor < end;) {
        text_add_character(&list, utf8_fold_to_ascii(utf8_next(&cursor, end)));
    }
    const bool alone = strchr(text_string(&list), ';') == NULL;
    Text entry = {0};
    bool read = true;
    for (const char *cursor = text_string(&list); read && *cursor != '\0';) {
        text_truncate(&entry, 0);
        text_add_bytes(&entry, cursor, strcspn(cursor, ";"));
        cursor += entry.length;
        cursor += strspn(cursor, "; \t");
        read = entry.length == 0 || add_entry(reader, text_string(&entry), alone, cases, error);
    }
    if (!read && strchr(text_string(&entry), '~') != NULL) {
        error_set(error, error->status, _("%s A range is written as 1..9."), error->message);
    }
    text_free(&entry);
    text_free(&list);
    return read;
}

bool case_find_value(Solver *solver, ChartCell *one, Error *error)
{
    return solver_value(solver, &one->position, &one->entry.value) ||
           FAIL(error, _("\"%s\" has no value that nimber can find."), EXCERPT(one->notation));
}
