#include "learn/notebook_page.h"

#include "learn/course.h"
#include "learn/discovery.h"
#include "learn/notebook_candidates.h"
#include "rules/legal_moves.h"
#include "rules/notation.h"
#include "solve/opponent.h"
#include "solve/tidy.h"

#include <string.h>

enum {
    RUN_THAT_SEES = 3,
    LEAST_PATTERN = 3,
    CHART_SHARE = 4, /* a chart holds at least one in so many entries */
    LEAST_LINE = 21,
    LINE_AHEAD = 8,
    LEAST_GRID = 8,
    GRID_AHEAD = 4,
    LIMIT_ROWS = 12,
    LIMIT_COLUMNS = 56,
};

/* The chart. */

/* Whether it is one of the positions that its game's table has, if only that went far enough. */
static bool is_tabled(const Position *position)
{
    const Part *const part = &position->parts.items[0];
    const Presentation *const presentation = &part->rules->presentation;
    return position->parts.count == 1 && presentation->tabulate == NULL &&
           part->numbers.count == (size_t)presentation->axes;
}

/* For a lone number with a limit that varies in play: a row for each limit that was met. */
static void open_by_limit(NotebookPage *page, const Collection *collection, size_t option)
{
    Numbers limits = {0};
    for (size_t i = 0; i < collection->entries.count; i++) {
        const Number limit = collection->entries.items[i].position.parts.items[0].options[option];
        if (limit != OPTION_UNSET) {
            LIST_PUSH(&limits, limit);
        }
    }
    numbers_sort_without_repeats(&limits);
    Chart *const chart = &page->leaves[LEAF_CHART];
    Position position = position_copy(&page->sample);
    Part *const part = &position.parts.items[0];
    Error unsolved;
    for (size_t i = 0; i < MIN(limits.count, LIMIT_ROWS) * LIMIT_COLUMNS; i++) {
        const Number across = (Number)(i % LIMIT_COLUMNS) + 1, up = limits.items[i / LIMIT_COLUMNS];
        part->numbers.items[0] = across;
        part->options[option] = up;
        if (!part_normalise(part, &unsolved) ||
            !chart_add_solved(chart, page->session->solver, &position, &unsolved)) {
            chart_free(chart);
            break;
        }
        LIST_LAST(&chart->cells).across = across;
        LIST_LAST(&chart->cells).up = up;
        chart->columns = LIMIT_COLUMNS;
    }
    page->caption = N_("Across: how many were left. Up: the most that you could take.");
    position_free(&position);
    free(limits.items);
}

/* Without a chart, as when it is out of reach, everything is listed. */
static void open_chart(NotebookPage *page, const Collection *collection, const Part *part)
{
    const size_t option = part_limit_option(part);
    if (option < PART_MAX_OPTIONS) {
        open_by_limit(page, collection, option);
        return;
    }
    Discovery discovery = {0};
    Error unsolved;
    if (discovery_open(&discovery, page->session->solver, &collection->blank, false, &unsolved)) {
        page->leaves[LEAF_CHART] = discovery.chart;
    }
    if (rules_are_race(part->rules)) {
        page->caption = N_("Each number is how far there still was to go.");
    }
}

/* A pattern starts from the end of the game. On a grid, any further ends would only hide it. */
static void show_ends(Chart *chart)
{
    for (size_t i = 0; i < chart->cells.count; i++) {
        ChartCell *const cell = &chart->cells.items[i];
        if (chart_cell_is_safe(cell) && position_is_over(&cell->position)) {
            cell->shown = i == 0 || chart->columns == 0;
            cell->entry.outcome = cell->shown > 0 ? ENTRY_LOSS : ENTRY_NONE;
        }
    }
}

/*
 * Not where the game has no pattern on it, or where it would hold few of the entries. A rule file's
 * sums follow from its lone pieces, however few of those have been met.
 */
static bool is_worth_showing(const Chart *chart, const Collection *collection)
{
    size_t held = 0, safe = 0;
    for (size_t i = 0; i < collection->entries.count; i++) {
        held += chart_find(chart, &collection->entries.items[i].position) != CHART_NOWHERE;
    }
    for (size_t i = 0; i < chart->cells.count; i++) {
        safe += chart_cell_is_safe(&chart->cells.items[i]);
    }
    const Ruleset *const rules = collection->blank.parts.items[0].rules;
    const bool comes_first = rules->piece_count != 0 || rules->file != NULL;
    return held > 0 && safe >= LEAST_PATTERN &&
           (comes_first || held * CHART_SHARE >= collection->entries.count);
}

int notebook_page_extent(const NotebookPage *page)
{
    const Chart *const chart = &page->leaves[LEAF_CHART];
    const int columns = chart->columns > 0 ? chart->columns : (int)chart->cells.count;
    int furthest = 0;
    for (int i = 0; i < (int)chart->cells.count; i++) {
        if (chart_cell_is_known_safe(&chart->cells.items[i])) {
            furthest = MAX(furthest, MAX(i % columns, i / columns));
        }
    }
    const bool square = (size_t)columns * (size_t)columns == chart->cells.count;
    return square ? MAX(LEAST_GRID, furthest + 1 + GRID_AHEAD)
                  : MAX(LEAST_LINE, furthest + 1 + LINE_AHEAD);
}

/* The list. */

static int compare_parts(const Part *a, const Part *b)
{
    Number difference = (Number)a->numbers.count - (Number)b->numbers.count;
    for (size_t i = 0; difference == 0 && i < a->numbers.count; i++) {
        difference = part_number(a, i) - part_number(b, i);
    }
    return (difference > 0) - (difference < 0);
}

static int compare_cells(const void *left, const void *right)
{
    const ChartCell *const a = left, *const b = right;
    int order = number_compare(&a->across, &b->across);
    order = order != 0 ? order : number_compare(&a->up, &b->up);
    for (size_t i = 0; order == 0 && i < a->position.parts.count; i++) {
        order = compare_parts(&a->position.parts.items[i], &b->position.parts.items[i]);
    }
    return order != 0 ? order : strcmp(a->notation, b->notation);
}

static int find_notation(const Chart *chart, const char *notation)
{
    for (int i = 0; i < (int)chart->cells.count; i++) {
        if (chart->cells.items[i].notation == notation) {
            return i;
        }
    }
    return CHART_NOWHERE;
}

/* A group for each count of pieces. Numbers go as in a dictionary; pictures, small first. */
static void arrange(NotebookPage *page)
{
    Chart *const list = &page->leaves[LEAF_LIST];
    for (size_t i = 0; i < list->cells.count; i++) {
        ChartCell *const cell = &list->cells.items[i];
        const Ruleset *const rules = cell->position.parts.items[0].rules;
        const bool listed =
            !rules_have_coded_numbers(rules) || rules_have(rules, TRAIT_NAMED_PIECES);
        cell->across =
            chart_cell_is_known_safe(cell) ? (Number)position_piece_count(&cell->position) : 0;
        cell->up = listed ? 0 : position_weight(&cell->position);
    }
    if (list->cells.count > 0) {
        qsort(list->cells.items, list->cells.count, sizeof *list->cells.items, compare_cells);
    }
}

bool notebook_page_propose(NotebookPage *page)
{
    Chart *const list = &page->leaves[LEAF_LIST];
    int old = 0;
    for (; old < (int)list->cells.count && !chart_cell_is_known_safe(&list->cells.items[old]);
         old++) {
        if (chart_cell_is_safe(&list->cells.items[old])) {
            return false;
        }
    }
    const size_t count = list->cells.count;
    if ((size_t)old < count) {
        notebook_add_candidates(list, old, &page->leaves[LEAF_CHART], page->session->solver,
                                &page->random);
    }
    const bool added = list->cells.count > count;
    chart_drop_first(list, old);
    arrange(page);
    return added;
}

/* The page. */

void notebook_page_open(NotebookPage *page, Session *session, const Collection *collection)
{
    notebook_page_free(page);
    const NotebookEntry *const entries = collection->entries.items;
    const size_t count = collection->entries.count;
    *page = (NotebookPage){.session = session,
                           .sample = position_copy(&entries[count - 1].position),
                           .random = {count}};
    Chart *const chart = &page->leaves[LEAF_CHART], *const list = &page->leaves[LEAF_LIST];
    for (size_t i = 0; i < count; i++) {
        if (is_tabled(&entries[i].position)) {
            open_chart(page, collection, &entries[i].position.parts.items[0]);
            break;
        }
    }
    if (!is_worth_showing(chart, collection)) {
        chart_free(chart);
    }
    for (size_t i = 0; i < count; i++) {
        const int found = chart_find(chart, &entries[i].position);
        if (found == CHART_NOWHERE) {
            chart_add(list, &entries[i].position, ENTRY_LOSS);
        }
        ChartCell *const cell =
            found != CHART_NOWHERE ? &chart->cells.items[found] : &LIST_LAST(&list->cells);
        cell->shown = 1;
        cell->guess = entries[i].spotted ? GUESS_RIGHT : GUESS_NONE;
    }
    show_ends(chart);
    arrange(page);
}

void notebook_page_free(NotebookPage *page)
{
    for (Leaf leaf = 0; leaf < LEAF_COUNT; leaf++) {
        chart_free(&page->leaves[leaf]);
    }
    position_free(&page->sample);
    ruling_free(&page->test.ruling);
    *page = (NotebookPage){0};
}

int notebook_page_count(const NotebookPage *page, Leaf leaf)
{
    int count = 0;
    for (size_t i = 0; i < page->leaves[leaf].cells.count; i++) {
        count += chart_cell_is_known_safe(&page->leaves[leaf].cells.items[i]);
    }
    return count;
}

Leaf notebook_page_fullest(const NotebookPage *page)
{
    return notebook_page_count(page, LEAF_LIST) > notebook_page_count(page, LEAF_CHART)
               ? LEAF_LIST
               : LEAF_CHART;
}

bool notebook_page_place(NotebookPage *page, const Position *position, Leaf *leaf, int *cell,
                         Error *error)
{
    if (!solver_prepare(page->session->solver, position, error)) {
        return false;
    }
    Position tidy = position_copy(position);
    position_tidy(&tidy);
    Chart *const list = &page->leaves[LEAF_LIST];
    *leaf = chart_find(&page->leaves[LEAF_CHART], &tidy) != CHART_NOWHERE ? LEAF_CHART : LEAF_LIST;
    const bool placed = chart_find(&page->leaves[*leaf], &tidy) != CHART_NOWHERE ||
                        chart_add_solved(list, page->session->solver, &tidy, error);
    *cell = chart_find(&page->leaves[*leaf], &tidy);
    position_free(&tidy);
    return placed;
}

/* So that the move which refutes the list's first wrong mark leads to a cell. */
static bool place_reply(NotebookPage *page, Error *error)
{
    const Chart *const list = &page->leaves[LEAF_LIST];
    for (size_t i = 0; i < list->cells.count; i++) {
        const ChartCell *const marked = &list->cells.items[i];
        if (marked->guess != GUESS_PENCILLED || !chart_cell_wins(marked)) {
            continue;
        }
        Move move;
        if (position_is_over(&marked->position)) {
            return true;
        }
        if (!opponent_best(page->session->solver, &marked->position, &move, error)) {
            return false;
        }
        Position after = position_after(&marked->position, &move);
        Leaf leaf;
        int cell;
        const bool placed =
            position_is_over(&after) || notebook_page_place(page, &after, &leaf, &cell, error);
        position_free(&after);
        return placed;
    }
    return true;
}

static bool was_spotted(const Progress *progress, const Position *position)
{
    char *const notation = notation_exact_of(position);
    const bool spotted = progress_tallied(progress, TALLY_SPOTTED, notation) > 0;
    free(notation);
    return spotted;
}

static void keep_results(NotebookPage *page, Chart *chart)
{
    Progress *const progress = &page->session->progress;
    for (int i = 0; i < (int)chart->cells.count; i++) {
        ChartCell *const cell = &chart->cells.items[i];
        if (cell->guess == GUESS_RIGHT && !was_spotted(progress, &cell->position)) {
            progress_tally_position(progress, TALLY_SPOTTED, &cell->position);
        } else if (i == page->test.reply && cell->shown == 0 && cell->guess == GUESS_NONE &&
                   chart_cell_is_safe(cell)) {
            cell->shown = 1;
            progress_tally_position(progress, TALLY_LEFT, &cell->position);
        }
    }
}

bool notebook_page_test(NotebookPage *page, Leaf leaf, Text *words, Error *error)
{
    Chart *const chart = &page->leaves[leaf];
    Spotting *const test = &page->test;
    if ((leaf == LEAF_LIST && !place_reply(page, error)) ||
        !spotting_test(chart, page->session->solver, false, test, error)) {
        return false;
    }
    keep_results(page, chart);
    page->run = test->fault == CHART_NOWHERE ? page->run + test->right : 0;
    if (test->right > 0) {
        text_add_sentence(
            words,
            P_("%s mark is right, and is kept.", "%s marks are right, and are kept.", test->right),
            NUMERAL(test->right));
    }
    if (test->fault != CHART_NOWHERE) {
        text_add_sentence(words, "%s", text_string(&test->ruling.words));
    }
    if (leaf == LEAF_LIST) {
        const ChartCell *const cells = chart->cells.items;
        const char *const fault = test->fault != CHART_NOWHERE ? cells[test->fault].notation : NULL;
        const char *const reply = test->reply != CHART_NOWHERE ? cells[test->reply].notation : NULL;
        arrange(page);
        test->fault = find_notation(chart, fault);
        test->reply = find_notation(chart, reply);
    }
    return true;
}

bool notebook_page_is_seen(const NotebookPage *page)
{
    return page->run >= RUN_THAT_SEES;
}

void notebook_page_word_secret(const NotebookPage *page, Text *text)
{
    const Chart *const list = &page->leaves[LEAF_LIST];
    /* A stage may teach a game for few pieces only, and the list ends with the most. */
    const Position *const largest =
        list->cells.count > 0 ? &LIST_LAST(&list->cells).position : &page->sample;
    if (!position_has_rule_file(largest) && secret_is_found(largest, &page->session->progress)) {
        course_word_secret(page->session->solver, largest, text);
    }
}
