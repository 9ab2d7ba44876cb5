/* What surrounds a question: its budget, the tables kept for the next, and the refusal's words. */
#include "solve/solver.h"

#include "base/i18n.h"
#include "rules/legal_moves.h"
#include "solve/method.h"
#include "solve/search.h"

#include <string.h>

enum {
    MAX_MEMOS = 32,
    SHARE_FOR_A_VALUE = 4, /* a value that the outcome does not need gets this fraction */
    SHARE_FOR_A_SUGGESTION = 16,

    /* Once a game's value has used up that share in vain, its later ones get this of it. */
    SHARE_AFTER_WASTE = 32,
    KEPT_BYTES = BUDGET_MAX_BYTES / 4,
};

typedef struct {
    const MemoKind *kind;
    char *key;
    void *tables;
} Memo;

struct Solver {
    int64_t effort;
    int threads;
    Watcher watcher;
    int depth; /* of solver_begin */
    Budget budget;
    Text refusal;
    Search *search;
    Memo memos[MAX_MEMOS]; /* the latest used first */
    size_t memo_count;
    LIST(const Ruleset *) wasteful; /* see SHARE_AFTER_WASTE */
};

Solver *solver_new(void)
{
    Solver *const solver = memory_alloc(1, sizeof *solver);
    solver->effort = BUDGET_STANDARD_STEPS;
    solver->threads = 1;
    solver->search = search_new();
    return solver;
}

static void drop_oldest_memo(Solver *solver)
{
    const Memo memo = solver->memos[--solver->memo_count];
    memo.kind->destroy(memo.tables);
    free(memo.key);
}

void solver_free(Solver *solver)
{
    while (solver->memo_count > 0) {
        drop_oldest_memo(solver);
    }
    search_free(solver->search);
    text_free(&solver->refusal);
    free(solver->wasteful.items);
    free(solver);
}

static void forget_search(Solver *solver)
{
    search_free(solver->search);
    solver->search = search_new();
}

void solver_make_room(Solver *solver)
{
    if (search_bytes_held(solver->search) > KEPT_BYTES) {
        forget_search(solver);
    }
    size_t held = search_bytes_held(solver->search);
    size_t kept = 0;
    for (; kept < solver->memo_count; kept++) {
        const Memo memo = solver->memos[kept];
        held += memo.kind->bytes_held != NULL ? memo.kind->bytes_held(memo.tables) : 0;
        if (held > KEPT_BYTES) {
            break;
        }
    }
    while (solver->memo_count > kept) {
        drop_oldest_memo(solver);
    }
}

void solver_set_watcher(Solver *solver, Watcher watcher)
{
    solver->watcher = watcher;
}

int64_t solver_set_effort(Solver *solver, int64_t steps)
{
    const int64_t old = solver->effort;
    solver->effort = steps;
    return old;
}

void solver_set_threads(Solver *solver, int threads)
{
    solver->threads = threads;
}

int solver_threads(const Solver *solver)
{
    return solver->threads;
}

Budget *solver_budget(Solver *solver)
{
    return &solver->budget;
}

void solver_begin(Solver *solver, int64_t steps)
{
    if (solver->depth++ == 0) {
        solver->budget = budget_make(MIN(steps, solver->effort), solver->watcher);
    }
    text_truncate(&solver->refusal, 0);
}

void solver_end(Solver *solver)
{
    if (--solver->depth == 0 && solver->budget.exhausted && search_is_crowded(solver->search)) {
        forget_search(solver);
    }
}

bool solver_refuse(Solver *solver, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    text_truncate(&solver->refusal, 0);
    text_vprintf(&solver->refusal, format, arguments);
    va_end(arguments);
    return false;
}

/* A solver of its own finds the size, so that it works in a run that remembers nothing. */
static void suggest_smaller(const Solver *solver, const Position *position, Error *error)
{
    Solver *const fresh = solver_new();
    Text smaller = {0};
    solver_set_watcher(fresh, solver->watcher);
    solver_begin(fresh, MIN(solver->effort, BUDGET_STANDARD_STEPS) / SHARE_FOR_A_SUGGESTION);
    method_suggest_smaller(fresh, position, &smaller);
    error_set(error, STATUS_BEYOND_LIMIT, _("%s A size that works: %s"), error->message,
              text_string(&smaller));
    text_free(&smaller);
    solver_free(fresh);
}

/* Ends a question. If it went unanswered, says why, and what would work in place of `position`. */
static bool conclude(Solver *solver, bool answered, const Position *position, Error *error)
{
    solver_end(solver);
    if (answered) {
        return true;
    }
    if (solver->budget.cancelled) {
        error_set(error, STATUS_CANCELLED, _("Cancelled."));
        return false;
    }
    error_set(error, STATUS_BEYOND_LIMIT, "%s",
              solver->refusal.length > 0
                  ? text_string(&solver->refusal)
                  : _("That is beyond the limit of the search: a few seconds' work and 1 GiB."));
    if (position != NULL && solver->depth == 0) {
        suggest_smaller(solver, position, error);
    }
    return false;
}

bool solver_wins(Solver *solver, const Position *position, bool *wins, Error *error)
{
    solver_begin(solver, solver->effort);
    return conclude(solver, method_wins(solver, position, wins), position, error);
}

bool solver_move_wins(Solver *solver, const Position *position, const Move *move, bool *wins,
                      Error *error)
{
    Position after = position_after(position, move);
    bool reply_wins = false;
    const bool answered = solver_wins(solver, &after, &reply_wins, error);
    position_free(&after);
    *wins = !reply_wins;
    return answered;
}

bool solver_winning_moves(Solver *solver, const Position *position, MoveList *list, Error *error)
{
    solver_begin(solver, solver->effort);
    return conclude(solver, method_winning_moves(solver, position, list), position, error);
}

bool solver_sequence(Solver *solver, const Part *part, Number last, bool seek_period,
                     Sequence *sequence, Error *error)
{
    *sequence = (Sequence){0};
    solver_begin(solver, solver->effort);
    return conclude(solver, part->rules->theory.sequence(solver, part, last, seek_period, sequence),
                    NULL, error);
}

static bool has_value(const Part *part)
{
    return part->rules->goal_state == NULL || part->rules->goal_state(part) == GOAL_FAR;
}

bool solver_term_value(Solver *solver, const Part *part, size_t term, Number *value)
{
    solver_begin(solver, solver->effort / SHARE_FOR_A_VALUE);
    const bool known = method_term_value(solver, part, term, value);
    solver_end(solver);
    return known;
}

bool solver_part_value(Solver *solver, const Part *part, Number *value)
{
    solver_begin(solver, solver->effort / SHARE_FOR_A_VALUE);
    const bool known = has_value(part) && method_part_value(solver, part, value);
    solver_end(solver);
    return known;
}

static bool sum_of_values(Solver *solver, const Position *position, Number *value)
{
    const Method method = method_for(position);
    bool wins = true;
    *value = 0;
    if (method.kind == METHOD_OUTCOME && method_wins(solver, position, &wins) && !wins) {
        return true;
    }
    for (size_t i = 0; i < position->parts.count; i++) {
        Number part_value = 0;
        if (!solver_part_value(solver, &position->parts.items[i], &part_value)) {
            return false;
        }
        *value ^= part_value;
    }
    return true;
}

static bool is_wasteful(const Solver *solver, const Ruleset *rules)
{
    for (size_t i = 0; i < solver->wasteful.count; i++) {
        if (solver->wasteful.items[i] == rules) {
            return true;
        }
    }
    return false;
}

/* For a part whose outcome is known without its value. */
static bool optional_value(Solver *solver, const Position *position, const Ruleset *rules,
                           Number *value)
{
    const bool wasteful = is_wasteful(solver, rules);
    solver_begin(solver, solver->effort / SHARE_FOR_A_VALUE / (wasteful ? SHARE_AFTER_WASTE : 1));
    const bool known = sum_of_values(solver, position, value);
    if (!known && !wasteful && solver->depth == 1 && solver->budget.spent > solver->budget.steps) {
        LIST_PUSH(&solver->wasteful, rules);
    }
    solver_end(solver);
    return known;
}

bool solver_value(Solver *solver, const Position *position, Number *value)
{
    if (position->misere) {
        return false;
    }
    const Method method = method_for(position);
    if (method.kind == METHOD_OUTCOME) {
        return optional_value(solver, position, method.alone->rules, value);
    }
    solver_begin(solver, solver->effort);
    const bool known = sum_of_values(solver, position, value);
    solver_end(solver);
    return known;
}

bool solver_search_value(Solver *solver, const Part *part, Number *value)
{
    return search_value(solver->search, part, &solver->budget, value);
}

bool solver_search_misere(Solver *solver, const Position *position, bool *wins)
{
    return search_misere_wins(solver->search, position, &solver->budget, wins);
}

void *solver_memo(Solver *solver, const MemoKind *kind, const char *key, const Part *part)
{
    size_t index = 0;
    while (index < solver->memo_count &&
           (solver->memos[index].kind != kind || strcmp(solver->memos[index].key, key) != 0)) {
        index++;
    }
    if (index == solver->memo_count) {
        if (solver->memo_count == MAX_MEMOS) {
            drop_oldest_memo(solver);
        }
        index = solver->memo_count++;
        solver->memos[index] = (Memo){kind, memory_copy_string(key), kind->create(part)};
    }
    const Memo memo = solver->memos[index];
    memmove(solver->memos + 1, solver->memos, index * sizeof memo);
    solver->memos[0] = memo;
    return memo.tables;
}
