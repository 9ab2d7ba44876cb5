/*
 * Take or merge: take one stone from a heap, or merge two heaps.
 *
 * Every move lowers stones + heaps by 1, except that taking a single stone lowers it by 2. So all
 * that matters is the number of single stones, and how many moves the larger heaps last: a heap
 * that is about to become a single can be merged in time. engine/merge_tally.h turns those two
 * counts into the value and the misere outcome, and has the proof.
 */
#include "games/merge/merge.h"

#include "base/i18n.h"
#include "games/common/heap.h"
#include "rules/deal.h"
#include "rules/move_text.h"

enum {
    PICK_STONE = 1
};

/* What a winning move has to leave. */
typedef struct {
    bool misere;
    Number value; /* in normal play */
} Aim;

typedef LIST(size_t) Indices;

MergeTally merge_tally_of(const Part *part)
{
    MergeTally tally = {0};
    for (size_t i = 0; i < part->numbers.count; i++) {
        merge_tally_add(&tally, part_number(part, i));
    }
    return tally;
}

static bool normalise(Part *part, Error *error)
{
    return heap_total_fits(part) ||
           FAIL_LIMIT(error, _("Heaps that can be merged may total up to 10^18."));
}

/* Looks outwards, so that asking about every heap takes linear time in all. */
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
        error_set(error, STATUS_BAD_INPUT, _("Take one stone, or merge two different heaps."));
    } else if (move->picks[0].at > PICK_STONE) {
        error_set(error, STATUS_BAD_INPUT, _("Take just one stone at a time."));
    }
    for (size_t i = 0; i < move->count; i++) {
        if (part_number(part, move->picks[i].item) == 0) {
            error_set(error, STATUS_BAD_INPUT, _("%s is empty."),
                      PIECE_LABEL(part, move->picks[i].item));
        }
    }
}

static void write_move(const Part *part, const Move *move, Text *text)
{
    text_add(text, PIECE_LABEL(part, move->picks[0].item));
    if (is_merge(move)) {
        text_printf(text, "+%s", PIECE_LABEL(part, move->picks[1].item));
    } else {
        text_add(text, " 1");
    }
}

static bool read_move(const Part *part UNUSED, MoveReader *reader, Move *move)
{
    if (reader_piece_and_number(reader, move)) {
        return true;
    }
    const bool says_merge = reader_word(reader, "merge|join|合并");
    size_t first = 0;
    size_t second = 0;
    if (!reader_label(reader, &first)) {
        return false;
    }
    if (!says_merge && reader_at_end(reader)) {
        *move = move_make(first, PICK_STONE);
        return true;
    }
    reader_word(reader, "+|&|and|with|into|和|与");
    const bool read = reader_label(reader, &second);
    *move = merge_of(first, second);
    return read;
}

static void word_move(const Part *part, const Move *move, const char *who, Text *text)
{
    if (!is_merge(move)) {
        heap_word_take(part, move, who, text);
        return;
    }
    const size_t first = move->picks[0].item;
    const size_t second = move->picks[1].item;
    const Number sum = part_number(part, first) + part_number(part, second);
    if (who == NULL) {
        text_printf(text, _("Merge %s and %s into a heap of %s."), PIECE_LABEL(part, first),
                    PIECE_LABEL(part, second), NUMERAL(sum));
    } else {
        text_printf(text, _("%s merged %s and %s into a heap of %s."), who,
                    PIECE_LABEL(part, first), PIECE_LABEL(part, second), NUMERAL(sum));
    }
}

/* Whether turning two heaps, of which one may be 0, into one of `result` leaves what is aimed at.
 */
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
    if (!hits(aim, merge_tally_of(part), first, second, first + second)) {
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
    const MergeTally tally = merge_tally_of(part);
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
    *value = merge_tally_value(merge_tally_of(part));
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
    *wins = misere ? merge_tally_wins_misere(merge_tally_of(part))
                   : merge_tally_wins(merge_tally_of(part));
    return true;
}

static bool winning_moves(Solver *solver UNUSED, const Part *part, bool misere, MoveList *list)
{
    add_moves(part, (Aim){.misere = misere}, list);
    return true;
}

/* Single stones are what makes the game more than counting, so every deal has some. */
static void deal(Part *part, Size size, Random *random)
{
    static const Number heaps[SIZE_COUNT] = {3, 5, 7};
    static const Number tallest[SIZE_COUNT] = {3, 4, 5};
    deal_numbers(part, heaps[size], 1, tallest[size], random);
    part->numbers.items[random_index(random, part->numbers.count)] = 1;
}

const Ruleset merge_rules = {
    .name = "merge",
    .example = "merge 1 3 2",
    .traits = TRAIT_MULTI_PICK | TRAIT_MISERE_FORMULA,
    .normalise = normalise,
    .offer = offer,
    .is_complete = is_complete,
    .apply = apply,
    .refuse = refuse,
    .write_move = write_move,
    .read_move = read_move,
    .word_move = word_move,
    .words.aliases =
        (const char *const[]){"take-or-merge", "合并", "合并石子", "取或合并", "取石子合并", NULL},
    .words.title = N_("Take or merge"),
    .words.rule = N_("Take one stone, or merge two heaps."),
    .words.goal = N_("Whoever takes the last stone wins."),
    .words.misere_goal = N_("Whoever takes the last stone loses."),
    .words.move_help = N_("\"A 1\" takes a stone from heap A, and \"A+C\" merges heaps A and C."),
    .theory.value = value,
    .theory.moves_to_value = moves_to_value,
    .theory.outcome = outcome,
    .theory.winning_moves = winning_moves,
    .theory.simplify = heap_sort,
    .theory.explain = merge_explain,
    .theory.fallacies = merge_fallacies,
    .presentation.axes = 2,
    .presentation.look = {SCENE_HEAPS, COUNTER_STONE, GESTURE_PLAIN},
    .presentation.growth = GROWTH_MERGES,
    .presentation.deal = deal,
};
