#include "learn/step_read.h"

#include "rules/legal_moves.h"
#include "rules/notation.h"

enum {
    USUAL_WINS = 2
};

typedef enum {
    NEED_POSITION = 1 << 0,
    NEED_JUST_ONE = 1 << 1,
    NEED_MOVES = 1 << 2,
} Need;

static const struct {
    const char *key;
    unsigned needs;
} kinds[STEP_KIND_COUNT] = {
    [STEP_SAY] = {"say", NEED_JUST_ONE},
    [STEP_MARK] = {"mark", NEED_POSITION | NEED_JUST_ONE},
    [STEP_WHY] = {"why", NEED_POSITION | NEED_JUST_ONE},
    [STEP_PLAY] = {"play", NEED_POSITION | NEED_JUST_ONE | NEED_MOVES},
    [STEP_WIN] = {"win", NEED_POSITION | NEED_JUST_ONE | NEED_MOVES},
    [STEP_LABEL] = {"label", NEED_POSITION},
    [STEP_VALUE] = {"value", NEED_POSITION},
    [STEP_CHOOSE] = {"choose", NEED_POSITION | NEED_MOVES},
    [STEP_FIND] = {"find", NEED_POSITION | NEED_MOVES},
    [STEP_GUESS] = {"guess", NEED_POSITION},
    [STEP_PASS] = {"pass", NEED_POSITION | NEED_MOVES},
};

const char *step_key(StepKind kind)
{
    return kinds[kind].key;
}

static bool check_value(Solver *solver, Case *one, Error *error)
{
    MoveList moves = {.limit = STEP_MAX_MOVES};
    position_list_moves(&one->position, &moves);
    const bool countless = moves.overflowed;
    move_list_free(&moves);
    if (!case_find_value(solver, one, error)) {
        return false;
    }
    return (!countless && one->value <= STEP_MAX_ANSWERS) ||
           FAIL_LIMIT(error,
                      _("\"%s\" is too large: a value to ask for is at most %s, from at "
                        "most %s moves."),
                      EXCERPT(one->notation), NUMERAL(STEP_MAX_ANSWERS), NUMERAL(STEP_MAX_MOVES));
}

static bool check_case(StepKind kind, Solver *solver, Case *one, Error *error)
{
    if ((kinds[kind].needs & NEED_MOVES) && position_is_over(&one->position)) {
        return FAIL(error, _("In \"%s\" the game is over already."), EXCERPT(one->notation));
    }
    if (kind == STEP_FIND && !one->wins) {
        return FAIL(error, _("\"%s\" is a loss: there is no winning move to find."),
                    EXCERPT(one->notation));
    }
    return kind != STEP_VALUE || check_value(solver, one, error);
}

static bool read_blank(Step *step, const Backdrop *backdrop, const char *text)
{
    Error ignored;
    Position position = {0};
    const bool read = backdrop_read(backdrop, text, &position, &ignored);
    if (read && position_is_blank(&position)) {
        step->blank = position;
    } else if (read) {
        position_free(&position);
    }
    return step->blank.parts.count > 0;
}

bool step_open(Step *step, const Backdrop *backdrop, const char *text, Error *error)
{
    step->game = memory_copy_string(text_string(&backdrop->game));
    step->size = SIZE_SMALL;
    step->wins = USUAL_WINS;
    if (step->kind == STEP_PASS && read_blank(step, backdrop, text)) {
        return true;
    }
    if (!cases_read(backdrop, text, &step->cases, error)) {
        return false;
    }
    const unsigned needs = kinds[step->kind].needs;
    if ((needs & NEED_POSITION) && step->cases.list.count == 0) {
        return FAIL(error, _("\"%s:\" needs a position."), step_key(step->kind));
    }
    if ((needs & NEED_JUST_ONE) && step->cases.list.count > 1) {
        return FAIL(error, _("\"%s:\" takes only one position."), step_key(step->kind));
    }
    for (size_t i = 0; i < step->cases.list.count; i++) {
        if (!check_case(step->kind, backdrop->solver, &step->cases.list.items[i], error)) {
            return false;
        }
    }
    return true;
}

/* Free the subset whatever the result. */
static bool read_subset(const Step *step, const Backdrop *backdrop, const char *text, Cases *subset,
                        Error *error)
{
    if (!cases_read(backdrop, text, subset, error)) {
        return false;
    }
    for (size_t i = 0; i < subset->list.count; i++) {
        const char *const notation = subset->list.items[i].notation;
        if (cases_find(&step->cases, notation) == NULL) {
            return FAIL(error, _("\"%s\" is not among this step's positions."), EXCERPT(notation));
        }
    }
    return true;
}

bool step_read_ask(Step *step, const Backdrop *backdrop, const char *text, Error *error)
{
    Cases asked = {0};
    const bool read = read_subset(step, backdrop, text, &asked, error);
    for (size_t i = 0; read && i < step->cases.list.count; i++) {
        Case *const one = &step->cases.list.items[i];
        one->given = cases_find(&asked, one->notation) == NULL;
    }
    cases_free(&asked);
    return read;
}

bool step_read_losses(Step *step, const Backdrop *backdrop, const char *text, Error *error)
{
    const size_t count = step->conjectures.count;
    if (count == 0 || step->conjectures.items[count - 1].tried) {
        return FAIL(error, _("Each \"rule:\" needs one \"losses:\" line after it."));
    }
    Conjecture *const conjecture = &step->conjectures.items[count - 1];
    Cases losses = {0};
    conjecture->tried = read_subset(step, backdrop, text, &losses, error);
    for (size_t i = 0; i < step->cases.list.count && conjecture->against == NULL; i++) {
        const Case *const one = &step->cases.list.items[i];
        if (one->wins == (cases_find(&losses, one->notation) != NULL)) {
            conjecture->against = one;
        }
    }
    cases_free(&losses);
    return conjecture->tried;
}

bool step_close(const Step *step, Error *error)
{
    if (step->kind == STEP_SAY && step->before.count + step->after.count == 0) {
        return FAIL(error, _("This step has nothing to say: give it a \"text:\" line."));
    }
    bool answerable = step->kind != STEP_GUESS;
    for (size_t i = 0; i < step->conjectures.count; i++) {
        if (!step->conjectures.items[i].tried) {
            return FAIL(error, _("Each \"rule:\" needs one \"losses:\" line after it."));
        }
        answerable |= step->conjectures.items[i].against == NULL;
    }
    return answerable || FAIL(error, _("None of this step's rules fits all of its positions."));
}

void step_free(Step *step)
{
    free(step->game);
    cases_free(&step->cases);
    prose_free(&step->before);
    prose_free(&step->after);
    for (size_t i = 0; i < step->conjectures.count; i++) {
        words_free(&step->conjectures.items[i].words);
    }
    free(step->conjectures.items);
    position_free(&step->blank);
}
