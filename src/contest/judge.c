/*
 * The answers come from the formulas that the games use too. Only coins, which must be sorted, a
 * graph and a subtraction set are held in memory.
 */
#include "contest/judge.h"

#include "base/bits.h"
#include "games/bash/value.h"
#include "games/beads/values.h"
#include "games/endnim/ranks.h"
#include "games/fibonacci/zeckendorf.h"
#include "games/georgia/coin_pairs.h"
#include "games/graph/dag.h"
#include "games/kiki/value.h"
#include "games/merge/tally.h"
#include "games/paper/values.h"
#include "games/take_break/engine/take_values.h"
#include "games/wythoff/golden.h"
#include "rules/position.h"
#include "solve/nim_tally.h"

#include <errno.h>
#include <string.h>

enum {
    MAX_ANSWERS_ON_A_LINE = 1000000,
    MAX_VERTICES = 2 * DAG_MAX_ARROWS,
    CYCLE_VERTICES_SHOWN = 12,
    COUNTER_PLANES = 20, /* enough to count POSITION_MAX_PIECES */
};

typedef struct {
    const Problem *problem;
    const char *win;
    const char *loss;
    Input *input;
    FILE *output;
    Error *error;

    /* Kept from case to case. */
    Numbers numbers;
    BeadValues beads;
    PaperValues paper;
} Judge;

/* Reading. */

/* A number that the case cannot do without. */
static inline bool read_number(Judge *judge, Number *number)
{
    const ReadResult result = input_number(judge->input, number, judge->error);
    return result == READ_OK ||
           (result == READ_END && FAIL(judge->error, _("The input ends in the middle of a case.")));
}

/* A 0 fails with `if_zero`, which is marked with N_(). */
static bool read_positive(Judge *judge, Number *number, const char *if_zero)
{
    return read_number(judge, number) && (*number > 0 || FAIL(judge->error, "%s", _(if_zero)));
}

static bool check_count(Judge *judge, Number count, Number limit)
{
    return count <= limit || FAIL_LIMIT(judge->error, _("A count of %s is beyond the limit of %s."),
                                        NUMERAL(count), NUMERAL(limit));
}

static bool read_count(Judge *judge, Number limit, Number *count)
{
    return read_number(judge, count) && check_count(judge, *count, limit);
}

/* Fills judge->numbers with positive numbers, in rising order. */
static bool read_sorted(Judge *judge, Number count, const char *if_zero)
{
    judge->numbers.count = 0;
    for (Number i = 0, number = 0; i < count; i++) {
        if (!read_positive(judge, &number, if_zero)) {
            return false;
        }
        LIST_PUSH(&judge->numbers, number);
    }
    number_sort(judge->numbers.items, judge->numbers.count);
    return true;
}

/* For the games whose heaps can grow, so that their total is what has a limit. */
static bool read_into_total(Judge *judge, Number *heap, Number *total)
{
    return read_number(judge, heap) &&
           ((*total += *heap) <= NUMBER_MAX ||
            FAIL_LIMIT(judge->error, _("The heaps are beyond the limit: they may total 10^18.")));
}

static bool read_max(Judge *judge, Number *max)
{
    return read_positive(judge, max, N_("The limit on a move must be at least 1."));
}

static bool refuse_sides(Judge *judge)
{
    return FAIL(judge->error, _("Each side must be at least 1."));
}

static bool read_columns(Judge *judge, Number rows, Number *columns)
{
    return read_number(judge, columns) && (MIN(rows, *columns) > 0 || refuse_sides(judge));
}

/* The input counts vertices from 1, and a Dag from 0. */
static bool read_vertex(Judge *judge, Number vertices, uint32_t *vertex)
{
    Number number = 0;
    if (!read_number(judge, &number)) {
        return false;
    }
    *vertex = (uint32_t)(number - 1);
    return (number >= 1 && number <= vertices) ||
           FAIL(judge->error, _("There is no vertex %s: they go from 1 to %s."), NUMERAL(number),
                NUMERAL(vertices));
}

static bool refuse_cycle(Judge *judge, const Vertices *cycle)
{
    Text path = {0};
    for (size_t i = 0; i < MIN(cycle->count, CYCLE_VERTICES_SHOWN); i++) {
        text_printf(&path, "%s -> ", NUMERAL(cycle->items[i] + 1));
    }
    text_printf(&path, "%s%s", cycle->count > CYCLE_VERTICES_SHOWN ? "... -> " : "",
                NUMERAL(cycle->items[0] + 1));
    error_set(judge->error, STATUS_BAD_INPUT, _("The edges up to here make a cycle: %s"),
              text_string(&path));
    text_free(&path);
    return false;
}

static bool read_dag(Judge *judge, Number vertices, Number edges, Dag *dag)
{
    Arrows arrows = {0};
    Vertices cycle = {0};
    bool read = true;
    for (Number i = 0; read && i < edges; i++) {
        Arrow arrow = {0};
        read = read_vertex(judge, vertices, &arrow.from) && read_vertex(judge, vertices, &arrow.to);
        LIST_PUSH(&arrows, arrow);
    }
    read =
        read && (dag_build(dag, (size_t)vertices, &arrows, &cycle) || refuse_cycle(judge, &cycle));
    free(arrows.items);
    free(cycle.items);
    return read;
}

/* Writing. These return true, so that an answer can end with one. */

static inline bool put(Judge *judge, const char *text, char ending)
{
    FILE *const output = judge->output;
    for (; *text != '\0'; text++) {
        putc_unlocked(*text, output);
    }
    putc_unlocked(ending, output);
    return true;
}

static inline bool put_outcome(Judge *judge, bool wins)
{
    return put(judge, wins ? judge->win : judge->loss, '\n');
}

/* One case, given the number that opens it. Each writes a whole line, or fails and writes none. */

static bool answer_nim(Judge *judge, Number count)
{
    NimTally tally = {0};
    for (Number i = 0, heap = 0; i < count; i++) {
        if (!read_number(judge, &heap)) {
            return false;
        }
        nim_tally_add(&tally, heap);
    }
    return put_outcome(judge, nim_tally_wins(tally, judge->problem->question == QUESTION_APPLES));
}

/*
 * A heap gives a winning move if it has the XOR's top bit, which is known only at the end. So each
 * bit has a counter: plane k holds binary digit k of all of them, and plane 0 is the XOR.
 */
static bool answer_nim_moves(Judge *judge, Number count)
{
    uint64_t planes[COUNTER_PLANES] = {0};
    for (Number i = 0, heap = 0; i < count; i++) {
        if (!read_number(judge, &heap)) {
            return false;
        }
        uint64_t carry = (uint64_t)heap;
        for (uint64_t *plane = planes; carry != 0; plane++) {
            *plane ^= carry;
            carry &= ~*plane;
        }
    }
    uint64_t moves = 0;
    for (int k = 0; k < COUNTER_PLANES && planes[0] != 0; k++) {
        moves |= (planes[k] >> bits_highest(planes[0]) & 1) << k;
    }
    return put(judge, NUMERAL(moves), '\n');
}

static bool answer_staircase(Judge *judge, Number count)
{
    NimTally odd_steps = {0};
    for (Number step = 1, stones = 0, total = 0; step <= count; step++) {
        if (!read_into_total(judge, &stones, &total)) {
            return false;
        }
        nim_tally_add(&odd_steps, step % 2 == 1 ? stones : 0);
    }
    return put_outcome(judge, nim_tally_wins(odd_steps, false));
}

static bool answer_georgia(Judge *judge, Number count)
{
    if (!read_sorted(judge, count, N_("There is no cell 0: cells start at 1."))) {
        return false;
    }
    const Numbers *const cells = &judge->numbers;
    for (size_t coin = 1; coin < cells->count; coin++) {
        if (coin_gap(cells->items, coin) < 0) {
            return FAIL(judge->error, _("Two coins are on cell %s."), NUMERAL(cells->items[coin]));
        }
    }
    return put_outcome(judge, coin_pairs_value(cells->items, cells->count) != 0);
}

static bool answer_bash(Judge *judge, Number heap)
{
    Number max = 0;
    return read_max(judge, &max) && put_outcome(judge, bash_value(heap, max) != 0);
}

static bool answer_auction(Judge *judge, Number price)
{
    Number max = 0;
    if (!read_max(judge, &max)) {
        return false;
    }
    const Number lowest = bash_value(price, max);
    if (lowest == 0) {
        return put_outcome(judge, false);
    }
    const Number highest = price <= max ? max : lowest;
    if (highest - lowest >= MAX_ANSWERS_ON_A_LINE) {
        return FAIL_LIMIT(judge->error, _("There are %s winning bids, and the limit is %s."),
                          NUMERAL(highest - lowest + 1), NUMERAL(MAX_ANSWERS_ON_A_LINE));
    }
    for (Number bid = lowest; bid < highest; bid++) {
        put(judge, NUMERAL(bid), ' ');
    }
    return put(judge, NUMERAL(highest), '\n');
}

static bool answer_fibonacci(Judge *judge, Number heap)
{
    return put_outcome(judge, !zeckendorf_is_one_term(heap));
}

static bool answer_wythoff(Judge *judge, Number first)
{
    Number second = 0;
    return read_number(judge, &second) && put_outcome(judge, !golden_is_pair(first, second));
}

static bool answer_kiki(Judge *judge, Number rows)
{
    Number columns = 0;
    return read_columns(judge, rows, &columns) &&
           put_outcome(judge, kiki_value(rows, columns) != 0);
}

static bool answer_paper(Judge *judge, Number rows)
{
    Number columns = 0;
    if (!read_columns(judge, rows, &columns)) {
        return false;
    }
    const bool is_strip = MIN(rows, columns) < PAPER_LEAST_SIDE;
    return put_outcome(judge, is_strip ? MAX(rows, columns) > 1
                                       : paper_value(&judge->paper, rows, columns) != 0);
}

static bool answer_beads(Judge *judge, Number count)
{
    Number value = 0;
    for (Number i = 0, heap = 0; i < count; i++) {
        if (!read_number(judge, &heap)) {
            return false;
        }
        if (heap > BEADS_MAX) {
            return FAIL_LIMIT(judge->error, _("A heap of %s beads is beyond the limit of 10^12."),
                              NUMERAL(heap));
        }
        value ^= bead_value(&judge->beads, heap);
    }
    return put_outcome(judge, value != 0);
}

static bool answer_merge(Judge *judge, Number count)
{
    MergeTally tally = {0};
    for (Number i = 0, heap = 0, total = 0; i < count; i++) {
        if (!read_into_total(judge, &heap, &total)) {
            return false;
        }
        merge_tally_add(&tally, heap);
    }
    return put_outcome(judge, merge_tally_wins(tally));
}

static bool answer_endnim(Judge *judge, Number count)
{
    EndRanks ranks = {0};
    for (Number i = 0, heap = 0; i < count; i++) {
        if (!read_number(judge, &heap)) {
            return false;
        }
        end_ranks_add(&ranks, heap);
    }
    return put_outcome(judge, end_ranks_wins(&ranks));
}

static bool answer_graph(Judge *judge, Number vertices)
{
    Number edges = 0;
    Number tokens = 0;
    Dag dag = {0};
    bool read =
        check_count(judge, vertices, MAX_VERTICES) && read_count(judge, DAG_MAX_ARROWS, &edges) &&
        read_count(judge, POSITION_MAX_PIECES, &tokens) && read_dag(judge, vertices, edges, &dag);
    uint32_t value = 0;
    for (Number i = 0; read && i < tokens; i++) {
        uint32_t vertex = 0;
        read = read_vertex(judge, vertices, &vertex);
        value ^= read ? dag.values[vertex] : 0;
    }
    dag_free(&dag);
    return read && put_outcome(judge, value != 0);
}

static bool add_subtraction_outcome(Judge *judge, TakeValues *table, Budget *budget, Text *line)
{
    Number count = 0;
    Number value = 0;
    if (!read_count(judge, POSITION_MAX_PIECES, &count)) {
        return false;
    }
    for (Number i = 0, heap = 0; i < count; i++) {
        if (!read_number(judge, &heap)) {
            return false;
        }
        if (!take_values_reach(table, heap, budget)) {
            return FAIL_LIMIT(judge->error,
                              _("A heap of %s is beyond the limit: this set shows no period in "
                                "time, so heaps go up to about %s."),
                              NUMERAL(heap), NUMERAL(table->values.count));
        }
        value ^= take_values_at(table, heap);
    }
    text_add(line, value != 0 ? judge->win : judge->loss);
    return true;
}

static bool answer_sets(Judge *judge, Number amounts)
{
    Number positions = 0;
    if (!read_sorted(judge, amounts, N_("A move must take at least 1.")) ||
        !read_count(judge, MAX_ANSWERS_ON_A_LINE, &positions)) {
        return false;
    }
    TakeRule rule = take_rule_of_set(judge->numbers.items, judge->numbers.count);
    TakeValues *const table = take_values_new(&rule);
    Budget budget = budget_make(BUDGET_STANDARD_STEPS, (Watcher){0});
    Text line = {0};
    bool answered = true;
    for (Number i = 0; answered && i < positions; i++) {
        answered = add_subtraction_outcome(judge, table, &budget, &line);
    }
    answered = answered && put(judge, text_string(&line), '\n');
    text_free(&line);
    take_values_free(table);
    take_rule_free(&rule);
    return answered;
}

static bool (*const answerers[QUESTION_COUNT])(Judge *, Number) = {
    [QUESTION_NIM] = answer_nim,         [QUESTION_NIM_MOVES] = answer_nim_moves,
    [QUESTION_APPLES] = answer_nim,      [QUESTION_STAIRCASE] = answer_staircase,
    [QUESTION_GEORGIA] = answer_georgia, [QUESTION_BASH] = answer_bash,
    [QUESTION_AUCTION] = answer_auction, [QUESTION_FIBONACCI] = answer_fibonacci,
    [QUESTION_WYTHOFF] = answer_wythoff, [QUESTION_KIKI] = answer_kiki,
    [QUESTION_PAPER] = answer_paper,     [QUESTION_BEADS] = answer_beads,
    [QUESTION_MERGE] = answer_merge,     [QUESTION_ENDNIM] = answer_endnim,
    [QUESTION_GRAPH] = answer_graph,     [QUESTION_SUBTRACT] = answer_sets,
};

/* The whole input. */

static bool announces_its_cases(const Problem *problem)
{
    return problem->framing == FRAMING_SINGLE || problem->framing == FRAMING_COUNTED;
}

static bool refuse_empty(Judge *judge)
{
    return FAIL(judge->error, _("The input is empty."));
}

/* Whether the input may end after `done` cases, where `count` were announced. */
static bool may_end(Judge *judge, Number done, Number count)
{
    if (judge->problem->framing == FRAMING_COUNTED) {
        return FAIL(judge->error, _("The input ends before case %s of %s."), NUMERAL(done + 1),
                    NUMERAL(count));
    }
    return judge->problem->framing != FRAMING_SINGLE || refuse_empty(judge);
}

/* A board with no rows is either the "0 0" that ends the input, or a mistake. */
static bool finish_at_zero(Judge *judge)
{
    Number columns = 0;
    if (problem_shape(judge->problem) == SHAPE_SIDES &&
        input_number(judge->input, &columns, judge->error) == READ_FAILED) {
        return false;
    }
    return columns == 0 || refuse_sides(judge);
}

static bool answer_cases(Judge *judge)
{
    const Problem *const problem = judge->problem;
    const CaseShape shape = problem_shape(problem);
    const bool opens_with_count = shape == SHAPE_LIST || shape == SHAPE_SETS;
    Number count = problem->framing == FRAMING_SINGLE ? 1 : INT64_MAX;
    if (problem->framing == FRAMING_COUNTED) {
        const ReadResult result = input_number(judge->input, &count, judge->error);
        if (result != READ_OK) {
            return result == READ_END && refuse_empty(judge);
        }
    }
    for (Number done = 0, first = 0; done < count && !ferror(judge->output); done++) {
        const ReadResult result = input_number(judge->input, &first, judge->error);
        if (result != READ_OK) {
            return result == READ_END && may_end(judge, done, count);
        }
        if (first == 0 && problem->framing == FRAMING_UNTIL_ZERO) {
            return finish_at_zero(judge);
        }
        if ((opens_with_count && !check_count(judge, first, POSITION_MAX_PIECES)) ||
            !answerers[problem->question](judge, first)) {
            return false;
        }
    }
    return true;
}

bool judge_stream(const Problem *problem, Input *input, FILE *output, Error *error)
{
    Judge judge = {
        .problem = problem,
        .win = problem_answer(problem, true),
        .loss = problem_answer(problem, false),
        .input = input,
        .output = output,
        .error = error,
    };
    if (problem->question == QUESTION_PAPER) {
        judge.paper = paper_values_make();
    }
    const bool answered = answer_cases(&judge);
    free(judge.numbers.items);
    bead_values_free(&judge.beads);
    return answered || input_locate(input, error);
}

bool judge_expect_end(const Problem *problem, Input *input, Error *error)
{
    Number number = 0;
    if (!announces_its_cases(problem) || input_number(input, &number, error) == READ_END) {
        return true;
    }
    error_set(error, STATUS_BAD_INPUT,
              _("The input goes on after the last case. Is one of its counts too small?"));
    return input_locate(input, error);
}

bool judge_text(const Problem *problem, const char *input, Text *answers, Error *error)
{
    char *bytes = NULL;
    size_t size = 0;
    FILE *const output = open_memstream(&bytes, &size);
    if (output == NULL) {
        return FAIL_LIMIT(error, "%s", strerror(errno));
    }
    Input *const reader = input_of_memory(input, strlen(input));
    const bool answered =
        judge_stream(problem, reader, output, error) && judge_expect_end(problem, reader, error);
    input_close(reader);
    fclose(output);
    text_add_bytes(answers, bytes, size);
    free(bytes);
    return answered;
}
