/*
 * Take or merge: take one stone from a heap, or merge two heaps.
 *
 * Every move lowers stones + heaps by 1, except that taking a single stone lowers it by 2. So all
 * that matters is the number of single stones, and how many moves the larger heaps last: a heap
 * that is about to become a single can be merged in time. tally.h turns those two counts into the
 * value and the misere outcome, and has the proof.
 */
#include "games/common/fallacies.h"
#include "games/common/heap.h"
#include "games/merge/tally.h"

enum {
    PICK_STONE = 1
};

/* What a winning move has to leave. */
typedef struct {
    bool misere;
    Number value; /* in normal play */
} Aim;

typedef LIST(size_t) Indices;

static MergeTally tally_of(const Part *part)
{
    MergeTally tally = {0};
    for (size_t i = 0; i < part->numbers.count; i++) {
        merge_tally_add(&tally, part_number(part, i));
    }
    return tally;
}

static bool normalise(Part *part, Error *error)
{
    return heap_total(part) <= NUMBER_MAX ||
           FAIL_LIMIT(error, _("Heaps that can be merged may total up to 10^18."));
}

/* Stops at the next heap round, so asking about every heap takes linear time in all. */
static bool has_partner(const Part *part, size_t heap)
{
    for (size_t i = 1; i < part->numbers.count; i++) {
        if (part_number(part, (heap + i) % part->numbers.count) > 0) {
            return true;
        }
    }
    return false;
}

static void offer(const Part *part, const Move *held, size_t item, Offers *offers)
{
    if (part_number(part, item) == 0) {
        return;
    }
    if (held->count == 0) {
        offers_add(offers, has_partner(part, item) ? PICK_WHOLE : PICK_STONE, PICK_STONE);
    } else if (held->count == 1 && held->picks[0].at == PICK_WHOLE && held->picks[0].item != item) {
        offers_add(offers, PICK_WHOLE, PICK_WHOLE);
    }
}

static bool is_merge(const Move *move)
{
    return move->count == 2;
}

static bool is_complete(const Part *part UNUSED, const Move *move)
{
    return is_merge(move) || move->picks[0].at == PICK_STONE;
}

static Move merge_of(size_t first, size_t second)
{
    Move move = move_make(first, PICK_WHOLE);
    move_add_pick(&move, second, PICK_WHOLE);
    return move;
}

static void apply(Part *part, const Move *move)
{
    if (is_merge(move)) {
        part->numbers.items[move->picks[0].item] += part_number(part, move->picks[1].item);
        part->numbers.items[move->picks[1].item] = 0;
    } else {
        heap_take(part, move);
    }
}

static void refuse(const Part *part, const Move *move, Error *error)
{
    if (move->count == 1 && move->picks[0].at == PICK_WHOLE) {
        REFUSE(error, _("Take one stone, or merge two different heaps."));
    } else if (move->picks[0].at > PICK_STONE) {
        REFUSE(error, _("Take just one stone at a time."));
    }
    for (size_t i = 0; i < move->count; i++) {
        if (part_number(part, move->picks[i].item) == 0) {
            REFUSE(error, _("%s is empty."), PIECE_LABEL(part, move->picks[i].item));
        }
    }
}

static bool read_merge(const Part *part UNUSED, const Blanks *typed, Move *move)
{
    *move = merge_of(typed->pieces[0], typed->pieces[1]);
    return true;
}

static const MoveForm forms[] = {
    HEAP_TAKE_FORM,
    {"{label}+{label}", read_merge,
     .instruction = N_("Merge {piece} and {piece} into a heap of {sum}."),
     .report = N_("{who} merged {piece} and {piece} into a heap of {sum}."), .for_several = true},
    {.pattern = "{label}"},
    {N_("[merge|join] {label} [+|&|and|with|into] {label} [together]"), .read = read_merge},
    {0},
};

static void fill_form(const Part *part, const Move *move, Blanks *blanks)
{
    const size_t last = move->picks[move->count - 1].item;
    blanks_fill(blanks, "{sum}",
                NUMERAL(part_number(part, move->picks[0].item) + part_number(part, last)));
}

/* Whether turning two heaps, of which one may be 0, into one of `result` meets the aim. */
static bool hits(Aim aim, MergeTally tally, Number first, Number second, Number result)
{
    merge_tally_remove(&tally, first);
    merge_tally_remove(&tally, second);
    merge_tally_add(&tally, result);
    return aim.misere ? !merge_tally_wins_misere(tally) : merge_tally_value(tally) == aim.value;
}

/* Merges of any two heaps from the two groups, which may be the same, all leave the same counts. */
static void add_merges(const Part *part, const Indices *firsts, const Indices *seconds, Aim aim,
                       MoveList *list)
{
    const bool same = firsts == seconds;
    if (firsts->count == 0 || seconds->count <= (size_t)same) {
        return;
    }
    const Number first = part_number(part, firsts->items[0]);
    const Number second = part_number(part, seconds->items[same]);
    if (!hits(aim, tally_of(part), first, second, first + second)) {
        return;
    }
    for (size_t i = 0; i < firsts->count; i++) {
        for (size_t k = same ? i + 1 : 0; k < seconds->count; k++) {
            const Move move = merge_of(firsts->items[i], seconds->items[k]);
            if (!move_list_add(list, &move)) {
                return;
            }
        }
    }
}

static void add_moves(const Part *part, Aim aim, MoveList *list)
{
    const MergeTally tally = tally_of(part);
    Indices ones = {0};
    Indices large = {0};
    for (size_t i = 0; i < part->numbers.count && !list->overflowed; i++) {
        const Number heap = part_number(part, i);
        if (heap == 0) {
            continue;
        }
        Indices *const group = heap == 1 ? &ones : &large;
        LIST_PUSH(group, i);
        if (hits(aim, tally, heap, 0, heap - 1)) {
            move_list_add_pick(list, i, PICK_STONE);
        }
    }
    add_merges(part, &ones, &ones, aim, list);
    add_merges(part, &ones, &large, aim, list);
    add_merges(part, &large, &large, aim, list);
    free(ones.items);
    free(large.items);
}

static bool value(Solver *solver UNUSED, const Part *part, size_t term UNUSED, Number *value)
{
    *value = merge_tally_value(tally_of(part));
    return true;
}

static bool moves_to_value(Solver *solver UNUSED, const Part *part, size_t term UNUSED,
                           Number target, MoveList *list)
{
    add_moves(part, (Aim){.value = target}, list);
    return true;
}

static bool outcome(Solver *solver UNUSED, const Part *part, bool misere, bool *wins)
{
    *wins = misere ? merge_tally_wins_misere(tally_of(part)) : merge_tally_wins(tally_of(part));
    return true;
}

static bool winning_moves(Solver *solver UNUSED, const Part *part, bool misere, MoveList *list)
{
    add_moves(part, (Aim){.misere = misere}, list);
    return true;
}

/* Single stones are what makes the game more than counting, so every deal has some. */
static void deal(Part *part, Size size UNUSED, Random *random)
{
    part->numbers.items[random_index(random, part->numbers.count)] = 1;
}

static void list_count(Explanation *why, const char *name, Number count, bool stressed)
{
    EXPLANATION_ROW(why, stressed, name, NUMERAL(count),
                    count % 2 == 0 ? C_("a count", "even") : C_("a count", "odd"));
}

/* What to do about the counts, while some heap is larger and the ending is not in sight. */
static const char *advice_for(MergeTally tally, bool misere)
{
    const Number moves = merge_tally_moves(tally);
    const bool moves_are_wrong = moves % 2 != misere;
    if (tally.ones % 2 != 0) {
        return moves_are_wrong ? _("Both counts have to change: merge a single into a larger heap.")
                               : _("Only the singles have to change: take one of them.");
    }
    if (!moves_are_wrong) {
        return _("The counts are right already, and every move spoils them.");
    }
    if (misere && moves == 2) {
        return _("Taking from the 2 leaves nothing but singles, and an odd number of them.");
    }
    if (moves == 3) {
        return tally.ones % 3 == 0 ? _("Take from the 3. That starts the ending, and the singles "
                                       "are a multiple of 3, as it needs.")
                                   : _("Merge two singles. Taking from the 3 would start the "
                                       "ending, which needs a multiple of 3 singles.");
    }
    return tally.large > 1 ? _("Only the other moves have to change: merge two larger heaps.")
                           : _("Only the other moves have to change: take from the largest heap.");
}

static void explain_counts(Explanation *why, MergeTally tally, bool misere)
{
    const Number moves = merge_tally_moves(tally);
    EXPLANATION_TABLE(why, "", C_("in take or merge", "count"), "");
    list_count(why, C_("in take or merge", "singles"), tally.ones, tally.ones % 2 != 0);
    list_count(why, C_("in take or merge", "other moves"), moves, moves % 2 != misere);
    if (tally.large > 1) {
        explanation_say(why, _("The larger heaps last %s moves: %s to take and %s to merge."),
                        NUMERAL(moves), NUMERAL(tally.stones), NUMERAL(tally.large - 1));
    }
    if (misere && moves == 0) {
        explanation_say(why, _("Only singles are left, so it is safe when their count is odd."));
    } else if (!misere && moves <= 2) {
        explanation_say(why,
                        _("This is the end: only singles, or singles and one 2. Now it is safe "
                          "when the singles are a multiple of 3. Here the remainder is %s."),
                        NUMERAL(tally.ones % 3));
    } else {
        explanation_say(why, "%s", advice_for(tally, misere));
    }
}

static void idea(const Part *part UNUSED, bool misere, Explanation *why)
{
    explanation_say(why,
                    misere ? _("Count the single stones, and the moves that the other heaps last. "
                               "Leave the first even and the second odd, or else nothing but an "
                               "odd number of singles.")
                           : _("Count the single stones, and the moves that the other heaps last. "
                               "Leave both even. But if you leave only singles and at most one 2, "
                               "make the singles a multiple of 3."));
}

static void explain(Solver *solver UNUSED, const Part *part, bool misere, Explanation *why)
{
    explain_counts(why, tally_of(part), misere);
    for (size_t i = 0; i < MIN(part->numbers.count, EXPLANATION_MAX_MARKS); i++) {
        if (part_number(part, i) == 1) {
            explanation_mark_item(why, MARK_KEY, i);
        }
    }
}

static bool misses_the_threes(const Blunder *blunder)
{
    const MergeTally tally = tally_of(blunder->after);
    return !blunder->misere && tally.ones % 2 == 0 && merge_tally_moves(tally) % 2 == 0;
}

static Number longest_game(const Part *part)
{
    const MergeTally tally = tally_of(part);
    return 2 * tally.ones + tally.stones + tally.large - 1;
}

static bool counts_every_move(const Blunder *blunder)
{
    return !blunder->misere && longest_game(blunder->before) % 2 == 1 &&
           longest_game(blunder->after) % 2 == 0;
}

static const Fallacy fallacies[] = {
    {N_("That move would win if the last stone won, but here it loses. Leave an even number of "
        "singles and an odd number of other moves, or else nothing but an odd number of singles."),
     fallacy_ignores_misere},
    {N_("Both counts are even, but that rule stops at the end. With only singles, or singles and "
        "one 2, leave a multiple of 3 singles."),
     misses_the_threes},
    {N_("That leaves an even number of takes and merges, but taking a single stone also does away "
        "with a merge. Count the singles separately."),
     counts_every_move},
    {0},
};

const Ruleset merge_rules = {
    .name = "merge",
    .example = "merge 1 3 2",
    .traits = TRAIT_MULTI_PICK | TRAIT_MISERE_FORMULA,
    .normalise = normalise,
    .offer = offer,
    .is_complete = is_complete,
    .apply = apply,
    .refuse = refuse,
    .forms = forms,
    .fill_form = fill_form,
    .words = {.names = N_("merge|take-or-merge"),
              .title = N_("Take or merge"),
              .rule = N_("Take one stone, or push two heaps into one."),
              .goal = N_("Whoever takes the last stone wins."),
              .misere_goal = N_("Whoever takes the last stone loses."),
              .move_help =
                  N_("\"A 1\" takes a stone from heap A, and \"A+C\" merges heaps A and C.")},
    .theory = {.value = value,
               .moves_to_value = moves_to_value,
               .outcome = outcome,
               .winning_moves = winning_moves,
               .simplify = heap_sort,
               .idea = idea,
               .explain = explain,
               .fallacies = fallacies},
    .presentation = {.look = {SCENE_HEAPS, COUNTER_CLAY, GESTURE_PLAIN},
                     .growth = GROWTH_MERGES,
                     .deals = {.count = {3, 5, 7}, .range = {{1, 3}, {1, 4}, {1, 5}}},
                     .deal = deal,
                     .axes = 2},
};
