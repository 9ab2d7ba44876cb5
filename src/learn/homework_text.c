#include "learn/homework_text.h"

#include "base/columns.h"
#include "games/registry.h"
#include "rules/legal_moves.h"
#include "rules/move_text.h"
#include "rules/notation.h"
#include "store/document.h"

#include <string.h>

#define BAR " | "
#define BETWEEN "; "
#define HELPED ", with help"
#define RESIGNED "resigned"

enum {
    SUBJECT_COLUMNS = 48
};

static const Format format = {"report", 1};
static const char *const sides[SEAT_COUNT] = {"first", "second"};

static const Step *step_of(const Lesson *lesson, const Attempt *attempt)
{
    return &lesson->steps.items[attempt->step];
}

/* Writing. Reading compares with what these write, so each thing is spelt in one place. */

static void write_key(const Lesson *lesson, const Attempt *attempt, Text *text)
{
    text_printf(text, "%s %s", exercise_label(lesson, attempt->step, attempt->item).text,
                step_key(step_of(lesson, attempt)->kind));
}

static void write_position(const Position *position, Text *text)
{
    char *const notation = notation_exact_of(position);
    text_add(text, notation);
    free(notation);
}

/* Without the words that it shares with the step's first case, though never without its last. */
static void write_case(const Step *step, size_t item, Text *text)
{
    char *const first = notation_exact_of(&step->cases.cells.items[0].position);
    char *const own = notation_exact_of(&step->cases.cells.items[item].position);
    const char *const pieces = strrchr(first, '=') != NULL ? strrchr(first, '=') : first;
    const size_t game = (size_t)(pieces - first) + strcspn(pieces, " ") + 1;
    const char *shown = own;
    for (size_t i = 0; i < game && own[i] == first[i] && own[i] != '\0'; i++) {
        shown = own[i] == ' ' ? own + i + 1 : shown;
    }
    text_add(text, shown);
    free(first);
    free(own);
}

/* What is asked, and a bar. A test's position is not the lesson's to know. */
static void write_subject(const Step *step, size_t item, Text *text)
{
    Text subject = {0};
    if (step->kind == STEP_QUESTION) {
        text_printf(&subject, "\"%s\"", step->before.items[0].written.text);
    } else {
        write_position(&step->cases.cells.items[item].position, &subject);
    }
    if (step->kind == STEP_SPOT || step->kind == STEP_GUESS) {
        text_add(&subject, " to ");
        write_case(step, step->cases.cells.count - 1, &subject);
    }
    columns_clip(text, text_string(&subject), SUBJECT_COLUMNS);
    text_add(text, BAR);
    text_free(&subject);
}

static void write_given(const Step *step, Number given, Text *text)
{
    if (step->choices.count > 0) {
        text_printf(text, "\"%s\"", step->choices.items[given].words.written.text);
    } else if (step->kind == STEP_LABEL) {
        text_add(text, given == ANSWER_WINS ? "unsafe" : "safe");
    } else if (step->kind == STEP_CHOOSE) {
        text_add(text, sides[given]);
    } else if (step->kind == STEP_SPOT) {
        write_case(step, (size_t)given, text);
    } else {
        text_add(text, NUMERAL(given));
    }
}

static void write_moves(const Match *game, Text *text)
{
    Position position = position_copy(&game->start);
    for (size_t i = 0; i < game->cursor; i++) {
        text_add(text, i > 0 ? BETWEEN : "");
        move_write(&position, &game->turns.items[i].move, text);
        position_apply(&position, &game->turns.items[i].move);
    }
    position_free(&position);
}

static const char *verdict_of(const Step *step, const Attempt *attempt)
{
    if (attempt->score == SCORE_NONE) {
        return "unfinished";
    }
    if (step_is_game(step) && attempt->game.resigned != SEAT_NONE) {
        return RESIGNED;
    }
    if (step_is_game(step) && attempt->game.cursor > 0) {
        return attempt->score == SCORE_RIGHT ? "won" : "lost";
    }
    return attempt->score == SCORE_RIGHT ? "right" : "wrong";
}

static void write_attempt(const Lesson *lesson, const Attempt *attempt, Text *text)
{
    const Step *const step = step_of(lesson, attempt);
    write_key(lesson, attempt, text);
    text_add(text, ": ");
    if (step->kind == STEP_PASS) {
        write_position(&attempt->game.start, text);
        text_add(text, BAR);
    } else {
        write_subject(step, attempt->item, text);
    }
    if (step_is_game(step)) {
        text_add(text, sides[match_first_seat(&attempt->game)]);
        text_add(text, attempt->game.cursor > 0 ? ": " : "");
    }
    write_moves(&attempt->game, text);
    for (size_t i = 0; i < attempt->given.count; i++) {
        text_add(text, i > 0 ? BETWEEN : "");
        write_given(step, attempt->given.items[i], text);
    }
    text_printf(text, BAR "%s%s\n", verdict_of(step, attempt), attempt->helped ? HELPED : "");
}

void homework_write(const Homework *homework, Text *text)
{
    document_write_heading(format, text);
    text_printf(text, "lesson: %s\nname: %s\n\n", homework->lesson->title.written.text,
                homework->name);
    for (size_t i = 0; i < homework->attempts.count; i++) {
        write_attempt(homework->lesson, &homework->attempts.items[i], text);
    }
}

/* Reading. */

typedef struct {
    Document document;
    Solver *solver;
    Homework *homework;
    bool has_title;
    size_t moves;
    Text expected; /* scratch */
} ReportReader;

static Text *expect(ReportReader *reader)
{
    text_truncate(&reader->expected, 0);
    return &reader->expected;
}

/* Steps past the text, if that is how the cursor begins. */
static bool skip(const char **cursor, const char *text)
{
    const bool begins = strncmp(*cursor, text, strlen(text)) == 0;
    *cursor += begins ? strlen(text) : 0;
    return begins;
}

static bool refuse_as_foreign(Error *error)
{
    return FAIL(error, _("The lesson does not ask this. The report is damaged, or is for another "
                         "version of the lesson."));
}

static bool read_key(ReportReader *reader, Attempt *attempt, Error *error)
{
    const Lesson *const lesson = reader->homework->lesson;
    const char *const key = text_string(&reader->document.key);
    Number step = 0;
    if (!number_parse(key, strcspn(key, ". "), &step, error)) {
        return FAIL(error, _("\"%s\" does not belong here."), EXCERPT(key));
    }
    if (step < 1 || step > (Number)lesson->steps.count) {
        return refuse_as_foreign(error);
    }
    attempt->step = (size_t)step - 1;
    const Step *const asking = step_of(lesson, attempt);
    const size_t items = step_asks_each_case(asking) ? asking->cases.cells.count : 1;
    for (; step_is_answered(asking) && attempt->item < items; attempt->item++) {
        write_key(lesson, attempt, expect(reader));
        if (strcmp(key, reader->expected.bytes) == 0 &&
            !(step_asks_each_case(asking) && asking->cases.cells.items[attempt->item].shown)) {
            return true;
        }
    }
    return refuse_as_foreign(error);
}

/* Steps past the next item of a list, if it is this one. */
static bool skip_given(ReportReader *reader, const Step *step, size_t given, const char **cursor)
{
    const char *rest = *cursor;
    write_given(step, (Number)given, expect(reader));
    const bool found =
        skip(&rest, reader->expected.bytes) && (*rest == '\0' || skip(&rest, BETWEEN));
    *cursor = found ? rest : *cursor;
    return found;
}

static bool read_given(ReportReader *reader, const char *text, Attempt *attempt, Error *error)
{
    const Step *const step = step_of(reader->homework->lesson, attempt);
    if (step_answer_is_number(step)) {
        LIST_PUSH(&attempt->given, 0);
        return number_parse_typed(text, attempt->given.items, error);
    }
    const bool marks = step->kind == STEP_SPOT;
    const size_t count = marks ? step->cases.cells.count : step_answer_count(step);
    for (size_t i = 0; i < count && (marks || attempt->given.count == 0); i++) {
        if (!(marks && step->cases.cells.items[i].shown) && skip_given(reader, step, i, &text)) {
            LIST_PUSH(&attempt->given, (Number)i);
        }
    }
    return (*text == '\0' && attempt->given.count > 0) || refuse_as_foreign(error);
}

static bool read_moves(ReportReader *reader, const char *text, Match *game, Error *error)
{
    while (*text != '\0') {
        const size_t length = strcspn(text, ";");
        text_add_bytes(expect(reader), text, length);
        text += length + (text[length] == ';');
        Move move;
        if (++reader->moves > HOMEWORK_MAX_MOVES) {
            return FAIL_LIMIT(error, _("A report may hold up to %s moves."),
                              NUMERAL(HOMEWORK_MAX_MOVES));
        }
        if (!move_read(&game->position, text_string(&reader->expected), &move, error)) {
            return false;
        }
        match_play(game, &move);
    }
    return true;
}

/* Whether each word of the one is a word of the other, in the same order. */
static bool has_words_of(const char *text, const char *words)
{
    while (*words != '\0' && *text != '\0') {
        const size_t length = strcspn(words, " ");
        if (strncmp(text, words, length) == 0 && (text[length] == ' ' || text[length] == '\0')) {
            words += length + (words[length] == ' ');
        }
        text += strcspn(text, " ");
        text += *text == ' ';
    }
    return *words == '\0';
}

/* One of the test's list, or one that its game could have dealt. */
static bool read_deal(ReportReader *reader, const Step *step, const char *notation, Position *dealt,
                      Error *error)
{
    for (size_t i = 0; i < step->cases.cells.count; i++) {
        write_position(&step->cases.cells.items[i].position, expect(reader));
        if (strcmp(notation, reader->expected.bytes) == 0) {
            *dealt = position_copy(&step->cases.cells.items[i].position);
            return true;
        }
    }
    if (step->cases.cells.count > 0) {
        return refuse_as_foreign(error);
    }
    write_position(&step->blank, expect(reader));
    if (!has_words_of(notation, reader->expected.bytes)) {
        return refuse_as_foreign(error);
    }
    return notation_read_sealed(&all_games, notation, &step->blank, dealt, error) &&
           ((position_has_same_games(dealt, &step->blank) && !position_is_over(dealt)) ||
            refuse_as_foreign(error)) &&
           solver_prepare(reader->solver, dealt, error);
}

/* Ends the text at its last bar, and returns what came after that; NULL if it has none. */
static char *cut_last_field(char *text)
{
    char *last = NULL;
    for (char *bar = strstr(text, BAR); bar != NULL; bar = strstr(bar + 1, BAR)) {
        last = bar;
    }
    if (last != NULL) {
        *last = '\0';
    }
    return last != NULL ? last + strlen(BAR) : NULL;
}

static bool read_game(ReportReader *reader, const Position *start, const char *text,
                      Attempt *attempt, Error *error)
{
    const Step *const step = step_of(reader->homework->lesson, attempt);
    const int first = step_is_game(step) && skip(&text, sides[1]);
    if (step_is_game(step) &&
        !((first == 1 || skip(&text, sides[0])) && (*text == '\0' || skip(&text, ": ")))) {
        return refuse_as_foreign(error);
    }
    attempt->game = match_make(start, PLAYER_PERFECT, first);
    return read_moves(reader, text, &attempt->game, error) &&
           (step_is_game(step) || (attempt->game.cursor == 1 || refuse_as_foreign(error)));
}

/* All of the value but its verdict. */
static bool read_fields(ReportReader *reader, char *fields, Attempt *attempt, Error *error)
{
    const Step *const step = step_of(reader->homework->lesson, attempt);
    if (step->kind == STEP_PASS) {
        const char *const moves = cut_last_field(fields);
        Position dealt = {0};
        const bool read = (moves != NULL || refuse_as_foreign(error)) &&
                          read_deal(reader, step, fields, &dealt, error) &&
                          read_game(reader, &dealt, moves, attempt, error);
        position_free(&dealt);
        return read;
    }
    const char *rest = fields;
    write_subject(step, attempt->item, expect(reader));
    if (!skip(&rest, reader->expected.bytes)) {
        return refuse_as_foreign(error);
    }
    return step_is_game(step) || step->kind == STEP_FIND
               ? read_game(reader, &step->cases.cells.items[attempt->item].position, rest, attempt,
                           error)
               : read_given(reader, rest, attempt, error);
}

static bool read_attempt(ReportReader *reader, Attempt *attempt, Error *error)
{
    char *const fields = memory_copy_string(reader->document.value);
    const char *const verdict = cut_last_field(fields);
    const bool read = read_key(reader, attempt, error) &&
                      (verdict != NULL || FAIL(error, _("The line is cut short."))) &&
                      read_fields(reader, fields, attempt, error);
    if (read) {
        attempt->helped = strstr(verdict, HELPED) != NULL;
        if (strstr(verdict, RESIGNED) != NULL) {
            match_resign(&attempt->game, 0);
        }
    }
    free(fields);
    return read && attempt_judge(reader->solver, reader->homework->lesson, attempt, error);
}

static bool read_line(ReportReader *reader, Error *error)
{
    const Document *const document = &reader->document;
    Homework *const homework = reader->homework;
    if (!reader->has_title) {
        reader->has_title = document_key_is(document, "lesson");
        text_add_printable(expect(reader), document->value);
        return (reader->has_title || FAIL(error, _("The \"%s:\" line is missing."), "lesson")) &&
               (strcmp(text_string(&reader->expected), homework->lesson->title.written.text) == 0 ||
                FAIL(error, _("This report is for another lesson, \"%s\"."),
                     EXCERPT(document->value)));
    }
    if (homework->name[0] == '\0') {
        return (document_key_is(document, "name") ||
                FAIL(error, _("The \"%s:\" line is missing."), "name")) &&
               homework_set_name(homework, document->value, error);
    }
    if (homework->attempts.count == HOMEWORK_MAX_ATTEMPTS) {
        return FAIL_LIMIT(error, _("A report may hold up to %s answers."),
                          NUMERAL(HOMEWORK_MAX_ATTEMPTS));
    }
    Attempt attempt = {0};
    if (!read_attempt(reader, &attempt, error)) {
        attempt_free(&attempt);
        return false;
    }
    homework_add(homework, attempt, false);
    return true;
}

bool homework_read(Input *input, const char *file, Solver *solver, Homework *homework, Error *error)
{
    ReportReader reader = {.document = document_open(input, file, format, error),
                           .solver = solver,
                           .homework = homework};
    Document *const document = &reader.document;
    solver_begin(solver, BUDGET_STANDARD_STEPS);
    while (document_next(document, error)) {
        if (!read_line(&reader, error)) {
            document_blame(document, error);
        }
    }
    solver_end(solver);
    if (!document->failed && homework->name[0] == '\0') {
        REFUSE(error, _("The \"%s:\" line is missing."), reader.has_title ? "name" : "lesson");
        document_blame(document, error);
    }
    text_free(&reader.expected);
    error->length = 0;
    return document_close(document);
}
