#include "learn/step.h"

#include "learn/cutting.h"
#include "play/phrase.h"
#include "rules/legal_moves.h"
#include "rules/notation.h"
#include "solve/explain.h"

enum {
    USUAL_WINS = 2,
    LEAST_VALUES_OFFERED = 5,
    MOST_PLACES_A_CASE = 4,
};

typedef enum {
    NEED_POSITION = 1 << 0,
    NEED_JUST_ONE = 1 << 1,
    NEED_MOVES = 1 << 2,
} Need;

static const struct {
    const char *key;
    const char *title;
    unsigned needs;
} kinds[STEP_KIND_COUNT] = {
    [STEP_SAY] = {"say", N_("Something to read"), NEED_JUST_ONE},
    [STEP_MARK] = {"mark", N_("See it on the board"), NEED_POSITION | NEED_JUST_ONE},
    [STEP_WHY] = {"why", N_("See why"), NEED_POSITION | NEED_JUST_ONE},
    [STEP_PLAY] = {"play", N_("Play a game"), NEED_POSITION | NEED_JUST_ONE | NEED_MOVES},
    [STEP_WIN] = {"win", N_("Win a game"), NEED_POSITION | NEED_JUST_ONE | NEED_MOVES},
    [STEP_LABEL] = {"label", N_("Safe or unsafe?"), NEED_POSITION},
    [STEP_VALUE] = {"value", N_("Find the values"), NEED_POSITION},
    [STEP_CUT] = {"cut", N_("Cut into blocks"), NEED_POSITION | NEED_MOVES},
    [STEP_SPOT] = {"spot", N_("Mark the safe ones"), NEED_POSITION},
    [STEP_CHOOSE] = {"choose", N_("First or second?"), NEED_POSITION | NEED_MOVES},
    [STEP_FIND] = {"find", N_("Find a winning move"), NEED_POSITION | NEED_MOVES},
    [STEP_GUESS] = {"guess", N_("Choose the rule"), NEED_POSITION},
    [STEP_QUESTION] = {"question", N_("A question"), NEED_JUST_ONE},
    [STEP_PASS] = {"pass", N_("Beat the computer"), NEED_POSITION | NEED_MOVES},
};

const char *step_key(StepKind kind)
{
    return kinds[kind].key;
}

const char *step_kind_title(StepKind kind)
{
    return _(kinds[kind].title);
}

const char *step_title(const Step *step)
{
    return step->title.written.text != NULL ? words_text(&step->title)
                                            : step_kind_title(step->kind);
}

const char *phase_title(Phase phase)
{
    static const char *const titles[PHASE_COUNT] = {
        [PHASE_PLAY] = N_("Play and lose"),     [PHASE_LOOK] = N_("Look for the pattern"),
        [PHASE_GUESS] = N_("Test your guess"),  [PHASE_WHY] = N_("See why"),
        [PHASE_TEST] = N_("Beat the computer"),
    };
    return _(titles[phase]);
}

static bool check_value(Solver *solver, ChartCell *one, Error *error)
{
    MoveList moves = {.limit = STEP_MAX_MOVES};
    position_list_moves(&one->position, &moves);
    const bool countless = moves.overflowed;
    move_list_free(&moves);
    if (!case_find_value(solver, one, error)) {
        return false;
    }
    return !countless ||
           FAIL_LIMIT(error,
                      _("\"%s\" is too large: a value to ask for comes from at most %s moves."),
                      EXCERPT(one->notation), NUMERAL(STEP_MAX_MOVES));
}

static bool check_cut(Solver *solver, const ChartCell *one, Error *error)
{
    Explanation why = {0};
    const bool possible =
        explain_position(solver, &one->position, LAYER_WORKING, &why, error) &&
        (cutting_is_possible(&one->position, &why) ||
         FAIL(error,
              _("\"%s\" cannot be cut. That takes up to %s heaps of up to %s, in a game that is "
                "explained by blocks or groups."),
              EXCERPT(one->notation), NUMERAL(CUTTING_MAX_HEAPS), NUMERAL(CUTTING_MAX_STONES)));
    explanation_free(&why);
    return possible;
}

static bool check_case(StepKind kind, Solver *solver, ChartCell *one, Error *error)
{
    if ((kinds[kind].needs & NEED_MOVES) && position_is_over(&one->position)) {
        return FAIL(error, _("In \"%s\" the game is over already."), EXCERPT(one->notation));
    }
    if (kind == STEP_FIND && !chart_cell_wins(one)) {
        return FAIL(error, _("\"%s\" is safe: there is no winning move to find."),
                    EXCERPT(one->notation));
    }
    return (kind != STEP_VALUE || check_value(solver, one, error)) &&
           (kind != STEP_CUT || check_cut(solver, one, error));
}

/*
 * Whether each case is one token on the same board, in a place of its own. A few squares that are
 * scattered over a large board read better as a list.
 */
static bool share_board(const Chart *cases)
{
    const Position *const first = &cases->cells.items[0].position;
    const Number count = (Number)cases->cells.count;
    PencilPoint places[CASES_MAX];
    PencilPoint far = {0};
    for (Number i = 0; i < count; i++) {
        const Position *const position = &cases->cells.items[i].position;
        if (!pencil_find_token(position, &places[i]) || !pencil_boards_match(first, position)) {
            return false;
        }
        for (Number k = 0; k < i; k++) {
            if (places[k].item == places[i].item && places[k].place == places[i].place) {
                return false;
            }
        }
        far = (PencilPoint){0, MAX(far.item, places[i].item), MAX(far.place, places[i].place)};
    }
    return far.place < MOST_PLACES_A_CASE * count / (far.item + 1);
}

static bool read_blank(Step *step, const CaseReader *reader, const char *text)
{
    Error ignored;
    Position position = {0};
    const bool read = case_read_position(reader, text, &position, &ignored);
    if (read && position_is_blank(&position)) {
        step->blank = position;
    } else if (read) {
        position_free(&position);
    }
    return step->blank.parts.count > 0;
}

bool step_open(Step *step, const CaseReader *reader, const char *text, Error *error)
{
    step->size = SIZE_SMALL;
    step->wins = USUAL_WINS;
    step->lineup = LINEUP_COUNT;
    if (step->kind == STEP_PASS && read_blank(step, reader, text)) {
        return true;
    }
    if (!cases_read(reader, text, &step->cases, error)) {
        return false;
    }
    const unsigned needs = kinds[step->kind].needs;
    if ((needs & NEED_POSITION) && step->cases.cells.count == 0) {
        return FAIL(error, _("\"%s:\" needs a position."), step_key(step->kind));
    }
    if ((needs & NEED_JUST_ONE) && step->cases.cells.count > 1) {
        return FAIL(error, _("\"%s:\" takes only one position."), step_key(step->kind));
    }
    for (size_t i = 0; i < step->cases.cells.count; i++) {
        step->cases.cells.items[i].shown = step->kind == STEP_GUESS;
        if (!check_case(step->kind, reader->solver, &step->cases.cells.items[i], error)) {
            return false;
        }
    }
    step->on_board = step_has_chart(step) && share_board(&step->cases);
    return true;
}

/* Free the subset whatever the result. */
static bool read_subset(const Step *step, const CaseReader *reader, const char *text, Chart *subset,
                        Error *error)
{
    if (!cases_read(reader, text, subset, error)) {
        return false;
    }
    for (size_t i = 0; i < subset->cells.count; i++) {
        const ChartCell *const one = &subset->cells.items[i];
        if (chart_find(&step->cases, &one->position) == CHART_NOWHERE) {
            return FAIL(error, _("\"%s\" is not among this step's positions."),
                        EXCERPT(one->notation));
        }
    }
    return true;
}

bool step_read_ask(Step *step, const CaseReader *reader, const char *text, Error *error)
{
    Chart asked = {0};
    const bool read = read_subset(step, reader, text, &asked, error);
    for (size_t i = 0; read && i < step->cases.cells.count; i++) {
        ChartCell *const one = &step->cases.cells.items[i];
        one->shown = chart_find(&asked, &one->position) == CHART_NOWHERE;
    }
    chart_free(&asked);
    return read;
}

bool step_read_safe(Step *step, const CaseReader *reader, const char *text, Error *error)
{
    const size_t count = step->choices.count;
    if (count == 0 || step->choices.items[count - 1].judged) {
        return FAIL(error, _("Each \"rule:\" needs one \"safe:\" line after it."));
    }
    StepChoice *const rule = &step->choices.items[count - 1];
    Chart safe = {0};
    rule->judged = read_subset(step, reader, text, &safe, error);
    for (size_t i = 0; i < step->cases.cells.count && rule->against == NULL; i++) {
        const ChartCell *const one = &step->cases.cells.items[i];
        if (chart_cell_wins(one) == (chart_find(&safe, &one->position) != CHART_NOWHERE)) {
            rule->against = one;
        }
    }
    chart_free(&safe);
    rule->right = rule->against == NULL;
    return rule->judged;
}

/* It may be written as a claim, so that the solver vouches for it. */
bool step_read_answer(Step *step, const CaseReader *reader, const char *text, Error *error)
{
    Words words = {0};
    Number number = 0;
    const bool read = wording_read(reader, text, &words.written, error) &&
                      (number_parse_typed(words.written.text, &number, error) ||
                       FAIL(error,
                            words.written.claims.count > 0
                                ? _("%s Put the number after a bar, as in {safe 3 5 | 5}.")
                                : _("%s For words, offer \"right:\" and \"wrong:\" lines."),
                            error->message));
    words_free(&words);
    LIST_PUSH(&step->numbers, number);
    return read;
}

static bool check_question(const Step *step, Error *error)
{
    size_t right = 0;
    for (size_t i = 0; i < step->choices.count; i++) {
        right += step->choices.items[i].right;
    }
    if (step->before.count == 0) {
        return FAIL(error, _("This step has nothing to say: give it a \"text:\" line."));
    }
    return (step->numbers.count > 0 ? step->choices.count == 0
                                    : right > 0 && right < step->choices.count) ||
           FAIL(error, _("A question needs either \"answer:\" and a number, or both \"right:\" "
                         "and \"wrong:\" choices."));
}

static bool hides_safe_case(const Step *step)
{
    bool any = false;
    for (size_t i = 0; i < step->cases.cells.count; i++) {
        const ChartCell *const one = &step->cases.cells.items[i];
        any |= !one->shown && chart_cell_is_safe(one);
    }
    return any;
}

bool step_close(const Step *step, Error *error)
{
    if (step->kind == STEP_QUESTION) {
        return check_question(step, error);
    }
    if (step->kind == STEP_SPOT && !hides_safe_case(step)) {
        return FAIL(error, _("None of the positions asked is safe, so there is nothing to mark."));
    }
    if (step->kind == STEP_SAY && step->before.count + step->after.count == 0) {
        return FAIL(error, _("This step has nothing to say: give it a \"text:\" line."));
    }
    bool answerable = step->kind != STEP_GUESS;
    for (size_t i = 0; i < step->choices.count; i++) {
        if (!step->choices.items[i].judged) {
            return FAIL(error, _("Each \"rule:\" needs one \"safe:\" line after it."));
        }
        answerable |= step->choices.items[i].right;
    }
    return answerable || FAIL(error, _("None of this step's rules fits all of its positions."));
}

void step_free(Step *step)
{
    words_free(&step->title);
    chart_free(&step->cases);
    prose_free(&step->notes);
    prose_free(&step->before);
    prose_free(&step->after);
    for (size_t i = 0; i < step->choices.count; i++) {
        words_free(&step->choices.items[i].words);
    }
    free(step->choices.items);
    free(step->numbers.items);
    position_free(&step->blank);
}

void step_word_question(const Step *step, size_t item, Text *text)
{
    if (step->kind == STEP_GUESS) {
        text_add(text, _("Choose the rule that fits every case."));
    } else if (step->kind == STEP_QUESTION) {
        text_add(text, step->choices.count > 0 ? _("Choose an answer.") : _("Which number is it?"));
    } else if (step->kind == STEP_SPOT) {
        text_add(text, _("Which of the rest are safe to leave?"));
    } else if (step->kind == STEP_VALUE) {
        text_printf(text, _("The value of %s?"), step->cases.cells.items[item].name);
    } else if (step->kind == STEP_LABEL) {
        Text name = {0};
        phrase_mention(&step->cases.cells.items[item].position, &name);
        text_printf(text, _("Is it safe to leave %s?"), text_string(&name));
        text_free(&name);
    } else {
        text_add(text, _("To win, do you go first or second?"));
    }
}

static Number largest_value(const Step *step)
{
    Number largest = 0;
    for (size_t i = 0; i < step->cases.cells.count; i++) {
        largest = MAX(largest, step->cases.cells.items[i].entry.value);
    }
    return largest;
}

bool step_takes_number(const Step *step)
{
    return step->numbers.count > 0 ||
           (step->kind == STEP_VALUE && largest_value(step) > STEP_MAX_ANSWERS);
}

size_t step_answer_count(const Step *step)
{
    if (step_takes_number(step)) {
        return 0;
    }
    if (step->kind != STEP_VALUE) {
        return step->choices.count > 0 ? step->choices.count : 2;
    }
    const Number offered = largest_value(step) + 2;
    return (size_t)MIN(MAX(offered, LEAST_VALUES_OFFERED), STEP_MAX_ANSWERS + 1);
}

size_t step_first_digit(const Step *step)
{
    return step->kind == STEP_VALUE ? 0 : 1;
}

bool step_answer_is_number(const Step *step)
{
    return step->kind == STEP_VALUE || step->numbers.count > 0;
}

const char *step_answer_words(const Step *step, size_t answer)
{
    switch (step->kind) {
    case STEP_GUESS:
    case STEP_QUESTION:
        return words_text(&step->choices.items[answer].words);
    case STEP_LABEL:
        return answer == ANSWER_WINS ? _("unsafe") : _("safe");
    case STEP_VALUE:
        return "";
    default:
        return answer == ANSWER_WINS ? C_("to move", "first") : C_("to move", "second");
    }
}

bool step_answer_is_right(const Step *step, size_t item, Number answer)
{
    if (step->choices.count > 0) {
        return step->choices.items[answer].right;
    }
    bool listed = false;
    for (size_t i = 0; i < step->numbers.count; i++) {
        listed |= step->numbers.items[i] == answer;
    }
    return listed || answer == step_right_answer(step, item);
}

Number step_right_answer(const Step *step, size_t item)
{
    for (size_t i = 0; i < step->choices.count; i++) {
        if (step->choices.items[i].right) {
            return (Number)i;
        }
    }
    if (step->numbers.count > 0) {
        return step->numbers.items[0];
    }
    const ChartCell *const one = &step->cases.cells.items[item];
    return step->kind == STEP_VALUE ? one->entry.value
           : chart_cell_wins(one)   ? ANSWER_WINS
                                    : ANSWER_LOSES;
}

bool step_is_game(const Step *step)
{
    return step->kind == STEP_PLAY || step->kind == STEP_WIN || step->kind == STEP_PASS;
}

bool step_has_chart(const Step *step)
{
    return step->kind == STEP_LABEL || step->kind == STEP_VALUE || step->kind == STEP_SPOT ||
           step->kind == STEP_GUESS;
}
