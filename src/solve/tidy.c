#include "solve/tidy.h"

#include "rules/deal.h"
#include "rules/legal_moves.h"
#include "rules/notation.h"

#include <string.h>

enum {
    HEAVIEST_NUMBER = 1000000
};

size_t part_varying_option(const Part *part)
{
    size_t option = 0;
    while (option < PART_MAX_OPTIONS && !part->rules->options[option].varies) {
        option++;
    }
    return option;
}

size_t part_limit_option(const Part *part)
{
    return !rules_are_race(part->rules) ? part_varying_option(part) : PART_MAX_OPTIONS;
}

static int compare_pieces(const void *left, const void *right)
{
    return numbers_compare(left, right);
}

/* A piece that has reached a goal has no moves, but decides. If all are dead, the first stays. */
static void sort_live_pieces(Part *part)
{
    Part old = *part;
    LIST(Numbers) live = {0};
    for (size_t i = 0; i < part_piece_count(&old); i++) {
        const Part piece = part_view_of_piece(&old, i);
        if (part_has_moves(&piece) || part_goal(&piece) == GOAL_REACHED) {
            LIST_PUSH(&live, piece.numbers);
            if (rules_have(part->rules, TRAIT_TURNS)) {
                number_sort(piece.numbers.items, piece.numbers.count);
            }
        }
    }
    if (live.count == 0) {
        LIST_PUSH(&live, part_view_of_piece(&old, 0).numbers);
    }
    qsort(live.items, live.count, sizeof *live.items, compare_pieces);
    part->numbers = (Numbers){0};
    for (size_t i = 0; i < live.count; i++) {
        part_add_piece(part, live.items[i].items, live.items[i].count);
    }
    free(live.items);
    free(old.numbers.items);
}

/* Only the distance from the goal matters, so it starts afresh at that distance. */
static void start_at_distance(Part *part)
{
    Number *const reached = &part->options[part_varying_option(part)];
    const Number before = MAX(*reached, 0);
    part->numbers.items[0] = part->rules->presentation.count_back(part, 0) - before;
    *reached = OPTION_UNSET;
}

static void tidy_part(Part *part)
{
    const Ruleset *const rules = part->rules;
    if (rules_are_race(rules)) {
        start_at_distance(part);
    } else if (rules->piece_count != 0) {
        return; /* its numbers are the axes of a grid */
    } else if (rules_have(rules, TRAIT_INDEPENDENT)) {
        sort_live_pieces(part);
    } else if (rules->theory.simplify != NULL) {
        rules->theory.simplify(part);
    } else {
        while (part->numbers.count > 0 && LIST_LAST(&part->numbers) == 0) {
            part->numbers.count--;
        }
    }
    /* With no piece at all it would be blank. The first is dead, as all of them were. */
    part->numbers.count = MAX(part->numbers.count, 1);
}

void position_tidy(Position *position)
{
    for (size_t i = 0; i < position->parts.count; i++) {
        if (position->parts.items[i].numbers.count > 0) {
            tidy_part(&position->parts.items[i]);
        }
    }
    position_relabel(position);
}

bool position_is_new(Intern *seen, const Position *position)
{
    char *const notation = notation_of(position);
    const bool added = intern_add_new(seen, notation, strlen(notation));
    free(notation);
    return added;
}

bool position_note_tidied(Intern *seen, const Position *position)
{
    Position tidied = position_copy(position);
    position_tidy(&tidied);
    const bool added = position_is_new(seen, &tidied);
    position_free(&tidied);
    return added;
}

Position position_rule_of(const Position *position)
{
    Position rule = position_blank_of(position);
    for (size_t i = 0; i < rule.parts.count; i++) {
        if (rule.parts.items[i].shared == NULL) {
            rule.parts.items[i].shared = shared_retain(position->parts.items[i].shared);
        }
    }
    return rule;
}

Number position_weight(const Position *position)
{
    Number weight = 0;
    for (size_t i = 0; i < position->parts.count; i++) {
        const Part *const part = &position->parts.items[i];
        if (rules_have_coded_numbers(part->rules)) {
            weight += (Number)MIN(part_breadth(part), HEAVIEST_NUMBER);
            continue;
        }
        for (size_t k = 0; k < part->numbers.count; k++) {
            weight += MIN(MAX(part_number(part, k), 0), HEAVIEST_NUMBER);
        }
    }
    return weight;
}

void position_write_name(const Position *position, Text *text)
{
    for (size_t i = 0; i < position->parts.count; i++) {
        const Part *const part = &position->parts.items[i];
        const size_t limit = part_limit_option(part);
        text_add(text, i > 0 ? " + " : "");
        notation_write_pieces(part, text);
        if (limit < PART_MAX_OPTIONS && part->options[limit] != OPTION_UNSET) {
            text_printf(text, _(", limit %s"), NUMERAL(part->options[limit]));
        }
    }
}
