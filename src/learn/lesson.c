#include "learn/lesson.h"

#include "base/spelling.h"
#include "rules/deal.h"
#include "rules/notation.h"
#include "solve/fair_deal.h"
#include "solve/tidy.h"
#include "store/document.h"

#include <string.h>

/* Sets of the places where a line may stand. */
#define IN(kind) (1U << (kind))
#define IN_HEAD IN(STEP_KIND_COUNT)
#define IN_STEPS (IN_HEAD - 1)
#define IN_GAMES (IN(STEP_PLAY) | IN(STEP_WIN) | IN(STEP_PASS))

typedef struct {
    Document document;
    Carrier carrier;
    Lesson *lesson;
    CaseReader cases;
    Text game;        /* the last "game:", as a LessonGame has it */
    Step *step;       /* NULL in the head */
    Number step_line; /* where it began */
    Words *latest;    /* what a translation would be of */
} LessonReader;

typedef struct {
    const char *key;
    unsigned places;
    bool (*read)(LessonReader *reader, Error *error);
} LineKind;

static const Format format = {"lesson", 4};

static bool read_wording(LessonReader *reader, Wording *wording, Error *error)
{
    const Document *const document = &reader->document;
    if (wording->text != NULL) {
        return FAIL(error, _("\"%s:\" is given twice."), text_string(&document->key));
    }
    if (document->value[0] == '\0') {
        return FAIL(error, _("\"%s:\" needs some words."), text_string(&document->key));
    }
    return wording_read(reader->step != NULL ? &reader->cases : NULL, document->value, wording,
                        error);
}

static bool read_words(LessonReader *reader, Words *words, Error *error)
{
    reader->latest = words;
    return read_wording(reader, &words->written, error);
}

static bool read_title(LessonReader *reader, Error *error)
{
    return read_words(reader, reader->step != NULL ? &reader->step->title : &reader->lesson->title,
                      error);
}

static bool read_about(LessonReader *reader, Error *error)
{
    return read_words(reader, &reader->lesson->about, error);
}

static bool read_secret(LessonReader *reader, Error *error)
{
    return read_words(reader, &reader->lesson->secret, error);
}

/* From a step's first "then:" on, its paragraphs wait until it is done. */
static bool read_paragraph(LessonReader *reader, Error *error)
{
    Step *const step = reader->step;
    const bool later = step->after.count > 0 || document_key_is(&reader->document, "then");
    Prose *const prose = later ? &step->after : &step->before;
    LIST_PUSH(prose, (Words){.stressed = document_key_is(&reader->document, "note")});
    return read_words(reader, &LIST_LAST(prose), error);
}

static bool read_note(LessonReader *reader, Error *error)
{
    Prose *const notes = reader->step != NULL ? &reader->step->notes : &reader->lesson->notes;
    LIST_PUSH(notes, (Words){0});
    return read_words(reader, &LIST_LAST(notes), error);
}

static bool read_translation(LessonReader *reader, Error *error)
{
    const char *const key = text_string(&reader->document.key);
    Language language = LANGUAGE_ENGLISH;
    if (reader->latest == NULL || !i18n_parse_language(key, &language)) {
        return FAIL(error, _("\"%s:\" must come after the words that it translates."), key);
    }
    return read_wording(reader, &reader->latest->translations[language], error);
}

/* A rule has yet to be judged, but a question's choice says what it is. */
static bool read_choice(LessonReader *reader, Error *error)
{
    Step *const step = reader->step;
    if (step->choices.count == STEP_MAX_ANSWERS) {
        return FAIL_LIMIT(error, _("A step may offer up to %s choices."),
                          NUMERAL(STEP_MAX_ANSWERS));
    }
    LIST_PUSH(&step->choices, (StepChoice){.judged = step->kind == STEP_QUESTION,
                                           .right = document_key_is(&reader->document, "right")});
    return read_words(reader, &LIST_LAST(&step->choices).words, error);
}

static bool read_answer(LessonReader *reader, Error *error)
{
    return step_read_answer(reader->step, &reader->cases, reader->document.value, error);
}

static void refuse_game(const Position *given, Error *error)
{
    Position blank = position_blank_of(given);
    const Position first = position_view_of_part(blank.parts.items, blank.misere);
    char *const notation = notation_of(&first);
    REFUSE(error,
           _("Name one game here, without its pieces, such as \"%s\". The steps give those."),
           EXCERPT(notation));
    free(notation);
    position_free(&blank);
}

static bool read_game(LessonReader *reader, Error *error)
{
    Position blank;
    if (!case_read_whole(&reader->cases, reader->document.value, &blank, error)) {
        return false;
    }
    const bool fit = blank.parts.count == 1 && position_is_blank(&blank);
    if (fit && document_key_is(&reader->document, "game")) {
        case_reader_set_game(&reader->cases, &blank);
        text_set(&reader->game, text_string(&reader->cases.game));
        if (position_has_rule_file(&blank)) {
            /* Its printed form has every option, which would leave a case none to give. */
            text_set(&reader->cases.game, reader->document.value);
        }
    }
    if (!fit) {
        refuse_game(&blank, error);
    }
    position_free(&blank);
    return fit;
}

static LessonGame *find_game(const Lesson *lesson, const char *notation)
{
    for (size_t i = 0; i < lesson->games.count; i++) {
        if (strcmp(lesson->games.items[i].notation, notation) == 0) {
            return &lesson->games.items[i];
        }
    }
    return NULL;
}

static bool read_byname(LessonReader *reader, Error *error)
{
    Lesson *const lesson = reader->lesson;
    const char *const notation = text_string(&reader->game);
    if (notation[0] == '\0') {
        return FAIL(error, _("\"%s:\" must come after a \"game:\" line."),
                    text_string(&reader->document.key));
    }
    if (find_game(lesson, notation) == NULL) {
        LIST_PUSH(&lesson->games, (LessonGame){.notation = memory_copy_string(notation)});
    }
    LessonGame *const game = find_game(lesson, notation);
    return read_words(reader,
                      document_key_is(&reader->document, "game title") ? &game->title : &game->rule,
                      error);
}

static bool read_rule_file(LessonReader *reader, Error *error)
{
    return carrier_read_block(&reader->carrier, &reader->document, error);
}

static bool read_ask(LessonReader *reader, Error *error)
{
    return step_read_ask(reader->step, &reader->cases, reader->document.value, error);
}

static bool read_safe(LessonReader *reader, Error *error)
{
    return step_read_safe(reader->step, &reader->cases, reader->document.value, error);
}

static bool read_size(LessonReader *reader, Error *error)
{
    return size_parse(reader->document.value, &reader->step->size) ||
           FAIL(error, _("A size is small, medium or large, not \"%s\"."),
                EXCERPT(reader->document.value));
}

static bool read_wins(LessonReader *reader, Error *error)
{
    return document_number(&reader->document, STEP_MAX_WINS, &reader->step->wins, error) &&
           (reader->step->wins > 0 || FAIL(error, _("Passing takes at least one win.")));
}

static bool read_minutes(LessonReader *reader, Error *error)
{
    return document_number(&reader->document, STEP_MAX_MINUTES, &reader->step->minutes, error);
}

static bool read_players(LessonReader *reader, Error *error)
{
    return lineup_parse(reader->document.value, &reader->step->lineup, error);
}

static const LineKind line_kinds[] = {
    {"title", IN_HEAD | IN_STEPS, read_title},
    {"about", IN_HEAD, read_about},
    {"secret", IN_HEAD, read_secret},
    {"teaches", IN_HEAD, read_game}, /* of version 1, and passed over */
    {"game", IN_HEAD | IN_STEPS, read_game},
    {"game title", IN_HEAD | IN_STEPS, read_byname},
    {"game rule", IN_HEAD | IN_STEPS, read_byname},
    {CARRIER_KEY, IN_HEAD | IN_STEPS, read_rule_file},
    {"en", IN_HEAD | IN_STEPS, read_translation},
    {"zh", IN_HEAD | IN_STEPS, read_translation},
    {"text", IN_STEPS, read_paragraph},
    {"note", IN_STEPS, read_paragraph},
    {"then", IN_STEPS & ~(IN(STEP_SAY) | IN(STEP_MARK) | IN(STEP_WHY)), read_paragraph},
    {"ask", IN(STEP_LABEL) | IN(STEP_VALUE) | IN(STEP_SPOT), read_ask},
    {"rule", IN(STEP_GUESS), read_choice},
    {"safe", IN(STEP_GUESS), read_safe},
    {"losses", IN(STEP_GUESS), read_safe}, /* its name in version 1 */
    {"answer", IN(STEP_QUESTION), read_answer},
    {"right", IN(STEP_QUESTION), read_choice},
    {"wrong", IN(STEP_QUESTION), read_choice},
    {"size", IN(STEP_PASS), read_size},
    {"wins", IN(STEP_PASS), read_wins},
    {"teacher", IN_HEAD | IN_STEPS, read_note},
    {"minutes", IN_STEPS, read_minutes},
    {"players", IN_GAMES, read_players},
};

/* Nobody has tried a rule file's deals, and the pupil should not be the first. */
static bool check_deal(const Step *step, Solver *solver, Error *error)
{
    Position dealt = {0};
    const bool deals =
        !position_has_rule_file(&step->blank) ||
        deal_position(solver, &step->blank, step->size, DEAL_FAIR, &(Random){1}, &dealt, error);
    position_free(&dealt);
    return deals;
}

/* What a step lacks is blamed on the line that opened it. */
static bool close_step(LessonReader *reader, Error *error)
{
    if (reader->step == NULL || (step_close(reader->step, error) &&
                                 check_deal(reader->step, reader->cases.solver, error))) {
        return true;
    }
    reader->document.line_number = reader->step_line;
    return false;
}

static bool open_step(LessonReader *reader, StepKind kind, Error *error)
{
    Lesson *const lesson = reader->lesson;
    if (!close_step(reader, error)) {
        return false;
    }
    if (lesson->steps.count == LESSON_MAX_STEPS) {
        return FAIL_LIMIT(error, _("A lesson may have up to %s steps."), NUMERAL(LESSON_MAX_STEPS));
    }
    LIST_PUSH(&lesson->steps, (Step){.kind = kind});
    reader->step = &LIST_LAST(&lesson->steps);
    reader->step_line = reader->document.line_number;
    reader->latest = NULL;
    return step_open(reader->step, &reader->cases, reader->document.value, error);
}

/* STEP_KIND_COUNT if the line opens no step. */
static StepKind kind_opened(const Document *document)
{
    StepKind kind = 0;
    while (kind < STEP_KIND_COUNT && !document_key_is(document, step_key(kind))) {
        kind++;
    }
    return kind;
}

static bool refuse_key(const char *key, Error *error)
{
    Spelling spelling = {.typed = key};
    for (size_t i = 0; i < LENGTH(line_kinds); i++) {
        spelling_consider(&spelling, line_kinds[i].key);
    }
    for (StepKind kind = 0; kind < STEP_KIND_COUNT; kind++) {
        spelling_consider(&spelling, step_key(kind));
    }
    if (spelling.nearest != NULL) {
        return FAIL(error, _("No line of a lesson begins with \"%s\". Did you mean \"%s:\"?"),
                    EXCERPT(key), spelling.nearest);
    }
    return FAIL(error,
                _("No line of a lesson begins with \"%s\". A paragraph is one line that begins "
                  "with \"text:\"."),
                EXCERPT(key));
}

static bool read_line(LessonReader *reader, Error *error)
{
    const Document *const document = &reader->document;
    if (document->line.length > LESSON_MAX_LINE_BYTES || document->line_number > LESSON_MAX_LINES) {
        return FAIL_LIMIT(error, _("A lesson may have up to %s lines of up to %s bytes."),
                          NUMERAL(LESSON_MAX_LINES), NUMERAL(LESSON_MAX_LINE_BYTES));
    }
    if (kind_opened(document) != STEP_KIND_COUNT) {
        return open_step(reader, kind_opened(document), error);
    }
    for (const LineKind *line = line_kinds; line < line_kinds + LENGTH(line_kinds); line++) {
        if (!document_key_is(document, line->key)) {
            continue;
        }
        if (line->places & (reader->step != NULL ? IN(reader->step->kind) : IN_HEAD)) {
            return line->read(reader, error);
        }
        return reader->step != NULL
                   ? FAIL(error, _("\"%s:\" does not belong in a \"%s:\" step."), line->key,
                          step_key(reader->step->kind))
                   : FAIL(error, _("\"%s:\" belongs in a step. Open one first, as with \"say:\"."),
                          line->key);
    }
    return refuse_key(text_string(&document->key), error);
}

static bool check_whole(LessonReader *reader, Error *error)
{
    if (reader->lesson->title.written.text == NULL) {
        return FAIL(error, _("The lesson needs a \"title:\" line before its first step."));
    }
    return reader->step != NULL ? close_step(reader, error)
                                : FAIL(error, _("The lesson has no steps."));
}

static void read_lines(LessonReader *reader, Error *error)
{
    Document *const document = &reader->document;
    while (document_next(document, error)) {
        if (reader->cases.solver == NULL && kind_opened(document) != STEP_KIND_COUNT) {
            return;
        }
        if (!read_line(reader, error)) {
            document_blame(document, error);
        }
    }
    if (!document->failed && !check_whole(reader, error)) {
        document_blame(document, error);
    }
}

void lesson_name_game(const Lesson *lesson, Position *position)
{
    position->byname = NULL;
    if (lesson->games.count == 0 || position->parts.count != 1) {
        return;
    }
    Position rule = position_rule_of(position);
    Position bare = {.misere = position->misere};
    position_add(&bare, part_make(position->parts.items[0].rules));
    const Position *const ways[] = {&bare, &rule}; /* the closer one last */
    for (size_t i = 0; i < LENGTH(ways); i++) {
        char *const notation = notation_exact_of(ways[i]);
        const LessonGame *const game = find_game(lesson, notation);
        position->byname = game != NULL ? &game->byname : position->byname;
        free(notation);
    }
    position_free(&bare);
    position_free(&rule);
}

/* Only once all is read do the words stay where they are. */
static void name_games(Lesson *lesson)
{
    for (size_t i = 0; i < lesson->games.count; i++) {
        LessonGame *const game = &lesson->games.items[i];
        for (Language language = 0; language < LANGUAGE_COUNT; language++) {
            game->byname.title[language] = words_in(&game->title, language)->text;
            game->byname.rule[language] = words_in(&game->rule, language)->text;
        }
    }
    for (size_t i = 0; i < lesson->steps.count; i++) {
        Step *const step = &lesson->steps.items[i];
        lesson_name_game(lesson, &step->blank);
        for (size_t k = 0; k < step->cases.cells.count; k++) {
            lesson_name_game(lesson, &step->cases.cells.items[k].position);
        }
    }
}

bool lesson_read(Input *input, const char *file, Solver *solver, Lesson *lesson, Error *error)
{
    *lesson = (Lesson){0};
    LessonReader reader = {.document = document_open(input, file, format, error),
                           .carrier = carrier_make(file),
                           .lesson = lesson,
                           .cases = {.solver = solver, .carrier = &reader.carrier}};
    /* One budget for the file, so that many hard positions are refused as soon as one is. */
    if (solver != NULL) {
        solver_begin(solver, BUDGET_STANDARD_STEPS);
    }
    read_lines(&reader, error);
    if (solver != NULL) {
        solver_end(solver);
    }
    const bool read = document_close(&reader.document);
    case_reader_free(&reader.cases);
    carrier_free(&reader.carrier);
    text_free(&reader.game);
    if (read) {
        name_games(lesson);
    } else {
        error->length = 0;
        lesson_free(lesson);
    }
    return read;
}

Number lesson_minutes(const Lesson *lesson)
{
    Number minutes = 0;
    for (size_t i = 0; i < lesson->steps.count; i++) {
        minutes += lesson->steps.items[i].minutes;
    }
    return minutes;
}

/* The phase that a step of that kind leads into, from the one before it. */
static Phase phase_entered(StepKind kind, Phase before)
{
    switch (kind) {
    case STEP_SAY:
    case STEP_PLAY:
        return PHASE_PLAY;
    case STEP_LABEL:
    case STEP_VALUE:
    case STEP_CUT:
        return PHASE_LOOK;
    case STEP_SPOT:
    case STEP_GUESS:
        return PHASE_GUESS;
    case STEP_PASS:
        return PHASE_TEST;
    default:
        return before >= PHASE_GUESS ? PHASE_WHY : PHASE_LOOK;
    }
}

Phase lesson_phase(const Lesson *lesson, size_t step)
{
    Phase phase = PHASE_PLAY;
    for (size_t i = 0; i <= step && i < lesson->steps.count; i++) {
        const Phase entered = phase_entered(lesson->steps.items[i].kind, phase);
        phase = MAX(phase, entered);
    }
    return phase;
}

void lesson_free(Lesson *lesson)
{
    words_free(&lesson->title);
    words_free(&lesson->about);
    words_free(&lesson->secret);
    prose_free(&lesson->notes);
    for (size_t i = 0; i < lesson->games.count; i++) {
        free(lesson->games.items[i].notation);
        words_free(&lesson->games.items[i].title);
        words_free(&lesson->games.items[i].rule);
    }
    free(lesson->games.items);
    for (size_t i = 0; i < lesson->steps.count; i++) {
        step_free(&lesson->steps.items[i]);
    }
    free(lesson->steps.items);
    *lesson = (Lesson){0};
}
