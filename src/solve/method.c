#include "solve/method.h"

#include "rules/legal_moves.h"
#include "rules/walk.h"
#include "solve/nim_tally.h"

enum {
    STEPS_PER_TRIAL = 100
};

static bool has_terms(const Part *part, bool misere)
{
    return !misere || rules_have(part->rules, TRAIT_TAME);
}

static bool all_live_parts_have_terms(const Position *position)
{
    for (size_t i = 0; i < position->parts.count; i++) {
        const Part *const part = &position->parts.items[i];
        if (!has_terms(part, position->misere) && part_has_moves(part)) {
            return false;
        }
    }
    return true;
}

Method method_for(const Position *position)
{
    const size_t live = position->parts.count == 1 ? 0 : position_only_live_part(position);
    const bool is_alone = live < position->parts.count;
    const Part *const alone = is_alone ? &position->parts.items[live] : NULL;
    if (position_goal(position) != GOAL_FAR) {
        return (Method){METHOD_GOAL, alone};
    }
    if (is_alone && alone->rules->theory.outcome != NULL &&
        (!position->misere || rules_have(alone->rules, TRAIT_MISERE_FORMULA))) {
        return (Method){METHOD_OUTCOME, alone};
    }
    return (Method){all_live_parts_have_terms(position) ? METHOD_TERMS : METHOD_SEARCH, alone};
}

size_t part_term_count(const Part *part)
{
    if (part->rules->theory.term_count != NULL) {
        return part->rules->theory.term_count(part);
    }
    return rules_have(part->rules, TRAIT_INDEPENDENT) ? part_piece_count(part) : 1;
}

/* It borrows from `part`. */
static Part view_of_term(const Part *part, size_t term)
{
    return rules_have(part->rules, TRAIT_INDEPENDENT) ? part_view_of_piece(part, term) : *part;
}

bool method_term_value(Solver *solver, const Part *part, size_t term, Number *value)
{
    if (part->rules->theory.value != NULL) {
        return part->rules->theory.value(solver, part, term, value);
    }
    const Part view = view_of_term(part, term);
    return solver_search_value(solver, &view, value);
}

static bool tally_part(Solver *solver, const Part *part, NimTally *tally)
{
    const size_t terms = part_term_count(part);
    for (size_t term = 0; term < terms; term++) {
        Number value = 0;
        if (!method_term_value(solver, part, term, &value)) {
            return false;
        }
        nim_tally_add(tally, value);
    }
    return true;
}

bool method_part_value(Solver *solver, const Part *part, Number *value)
{
    NimTally tally = {0};
    const bool known = tally_part(solver, part, &tally);
    *value = tally.value;
    return known;
}

static bool tally_position(Solver *solver, const Position *position, NimTally *tally)
{
    for (size_t i = 0; i < position->parts.count; i++) {
        const Part *const part = &position->parts.items[i];
        if (has_terms(part, position->misere) && !tally_part(solver, part, tally)) {
            return false;
        }
    }
    return true;
}

bool method_wins(Solver *solver, const Position *position, bool *wins)
{
    const Method method = method_for(position);
    NimTally tally = {0};
    switch (method.kind) {
    case METHOD_GOAL:
        *wins = position_goal(position) == GOAL_IN_REACH;
        return true;
    case METHOD_OUTCOME:
        return method.alone->rules->theory.outcome(solver, method.alone, position->misere, wins);
    case METHOD_TERMS:
        if (!tally_position(solver, position, &tally)) {
            return false;
        }
        *wins = nim_tally_wins(tally, position->misere);
        return true;
    default:
        return solver_search_misere(solver, position, wins);
    }
}

static bool pay_for_trial(Solver *solver, size_t pieces)
{
    return budget_spend(solver_budget(solver), STEPS_PER_TRIAL + (int64_t)pieces);
}

/* The default behind moves_to_value: tries each of the term's moves. */
static bool try_for_value(Solver *solver, const Part *part, size_t term, Number target,
                          MoveList *list)
{
    const Part view = view_of_term(part, term);
    Part after = {0};
    Walk walk = {0};
    bool known = true;
    for (walk_start(&walk, &view); known && !list->overflowed && walk_next(&walk);) {
        Number value = 0;
        part_assign(&after, &view);
        view.rules->apply(&after, &walk.move);
        known =
            pay_for_trial(solver, after.numbers.count) && method_part_value(solver, &after, &value);
        if (known && value == target) {
            Move move = walk.move;
            for (size_t i = 0; i < move.count; i++) {
                move.picks[i].item += term;
            }
            move_list_add(list, &move);
        }
    }
    walk_free(&walk);
    part_free(&after);
    return known;
}

static bool balance_term(Solver *solver, const Part *part, size_t term, NimTally others,
                         bool misere, MoveList *list)
{
    const Ruleset *const rules = part->rules;
    Number value = 0;
    if (!method_term_value(solver, part, term, &value)) {
        return false;
    }
    nim_tally_remove(&others, value);
    if (misere && others.large == 0 && rules->theory.misere_endgame != NULL) {
        rules->theory.misere_endgame(part, term, others.value, list);
        return true;
    }
    const Number target = nim_tally_balance(others, misere);
    return target == value ||
           (rules->theory.moves_to_value ? rules->theory.moves_to_value
                                         : try_for_value)(solver, part, term, target, list);
}

static bool balance_terms(Solver *solver, const Position *position, MoveList *list)
{
    NimTally tally = {0};
    bool known = tally_position(solver, position, &tally);
    for (size_t i = 0; known && i < position->parts.count; i++) {
        const Part *const part = &position->parts.items[i];
        const size_t terms = has_terms(part, position->misere) ? part_term_count(part) : 0;
        list->part = i;
        for (size_t term = 0; known && !list->overflowed && term < terms; term++) {
            known = balance_term(solver, part, term, tally, position->misere, list);
        }
    }
    return known;
}

/* The default behind winning_moves: tries each move of the part that the list names. */
static bool try_for_win(Solver *solver, const Position *position, MoveList *list)
{
    const Part *const part = &position->parts.items[list->part];
    Position after = position_copy(position);
    Walk walk = {0};
    bool known = true;
    for (walk_start(&walk, part); known && !list->overflowed && walk_next(&walk);) {
        bool wins = true;
        part_assign(&after.parts.items[list->part], part);
        part->rules->apply(&after.parts.items[list->part], &walk.move);
        known = pay_for_trial(solver, position_piece_count(position)) &&
                method_wins(solver, &after, &wins);
        if (known && !wins) {
            move_list_add(list, &walk.move);
        }
    }
    walk_free(&walk);
    position_free(&after);
    return known;
}

static bool may_hold_the_win(Method method, const Part *part)
{
    if (method.kind == METHOD_GOAL) {
        return part->rules->goal_state != NULL && part->rules->goal_state(part) == GOAL_IN_REACH;
    }
    return method.kind == METHOD_OUTCOME ? part == method.alone : part_has_moves(part);
}

bool method_winning_moves(Solver *solver, const Position *position, MoveList *list)
{
    const Method method = method_for(position);
    bool wins = false;
    bool known = method_wins(solver, position, &wins);
    if (known && wins && method.kind == METHOD_TERMS) {
        return balance_terms(solver, position, list);
    }
    for (size_t i = 0; known && wins && !list->overflowed && i < position->parts.count; i++) {
        const Part *const part = &position->parts.items[i];
        if (may_hold_the_win(method, part)) {
            list->part = i;
            known = method.kind != METHOD_SEARCH && part->rules->theory.winning_moves != NULL
                        ? part->rules->theory.winning_moves(solver, part, position->misere, list)
                        : try_for_win(solver, position, list);
        }
    }
    return known;
}
