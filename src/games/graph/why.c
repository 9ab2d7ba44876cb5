/* How tokens on a graph are taught. */
#include "games/graph/graph.h"

#include "base/columns.h"
#include "base/i18n.h"
#include "games/common/tame.h"
#include "games/graph/named_graph.h"
#include "solve/explain.h"

enum {
    MAX_VALUES_LISTED = 4,
    NAME_COLUMNS = 8,
    TARGET_COLUMNS = 15,
    VERTEX_BITS = 32,
};

/* Up to `limit` vertices that the tokens can reach, nearest first. */
static Vertices vertices_in_reach(const Part *part, size_t limit)
{
    const Dag *dag = &named_graph_of(part)->dag;
    bool *seen = memory_alloc(dag->vertex_count, sizeof *seen);
    Vertices found = {0};
    for (size_t token = 0; token < part->numbers.count && found.count < limit; token++) {
        const uint32_t vertex = (uint32_t)part_number(part, token);
        if (!seen[vertex]) {
            seen[vertex] = true;
            LIST_PUSH(&found, vertex);
        }
    }
    for (size_t next = 0; next < found.count; next++) {
        const uint32_t end = dag->first_arrow[found.items[next] + 1];
        for (uint32_t i = dag->first_arrow[found.items[next]]; i < end && found.count < limit;
             i++) {
            if (!seen[dag->targets[i]]) {
                seen[dag->targets[i]] = true;
                LIST_PUSH(&found, dag->targets[i]);
            }
        }
    }
    free(seen);
    return found;
}

/* "c=0 b=1": where a vertex's arrows lead, and those values. False if that is too long to show. */
static bool list_targets(const NamedGraph *graph, uint32_t vertex, Text *text)
{
    for (size_t entry = graph->dag.first_arrow[vertex]; entry < graph->dag.first_arrow[vertex + 1];
         entry++) {
        const uint32_t target = named_graph_entry_target(graph, entry);
        text_printf(text, "%s%s=%s", text->length > 0 ? " " : "", graph->names[target],
                    NUMERAL(graph->dag.values[target]));
        if (columns_width(text_string(text)) > TARGET_COLUMNS) {
            return false;
        }
    }
    return true;
}

/* The short form of that: only the distinct values. */
static void list_values_ahead(const NamedGraph *graph, uint32_t vertex, Text *text)
{
    const size_t end = graph->dag.first_arrow[vertex + 1];
    size_t entry = graph->dag.first_arrow[vertex];
    Text values = {0};
    for (int listed = 0; entry < end && listed < MAX_VALUES_LISTED; listed++) {
        const Number value = graph->dag.values[named_graph_entry_target(graph, entry)];
        text_printf(&values, "%s%s", listed > 0 ? " " : "", NUMERAL(value));
        entry = named_graph_seek_value(graph, vertex, value + 1);
    }
    text_add(&values, entry < end ? " ..." : "");
    text_truncate(text, 0);
    text_printf(text, _("worth %s"), text_string(&values));
    text_free(&values);
}

static bool holds_a_token(const Part *part, uint32_t vertex)
{
    for (size_t token = 0; token < part->numbers.count; token++) {
        if (part_number(part, token) == vertex) {
            return true;
        }
    }
    return false;
}

static void add_row(const Part *part, uint32_t vertex, Explanation *why)
{
    const NamedGraph *graph = named_graph_of(part);
    const bool stressed = holds_a_token(part, vertex);
    Text cell = {0};
    columns_clip(&cell, graph->names[vertex], NAME_COLUMNS);
    explanation_cell(why, stressed, "%s", text_string(&cell));
    text_truncate(&cell, 0);
    if (!list_targets(graph, vertex, &cell)) {
        list_values_ahead(graph, vertex, &cell);
    }
    explanation_cell(why, false, "%s", cell.length > 0 ? text_string(&cell) : _("dead end"));
    explanation_number(why, stressed, graph->dag.values[vertex]);
    text_free(&cell);
}

/* From the dead ends backwards, so that each row needs only those above it. */
static void tabulate_vertices(const Part *part, const Vertices *vertices, Explanation *why)
{
    Number order[EXPLANATION_MAX_ROWS];
    const size_t rows = MIN(vertices->count, LENGTH(order));
    for (size_t i = 0; i < rows; i++) {
        const uint32_t vertex = vertices->items[i];
        order[i] = (Number)named_graph_of(part)->dag.heights[vertex] << VERTEX_BITS | vertex;
    }
    number_sort(order, rows);

    EXPLANATION_TABLE(why, _("vertex"), _("leads to"), C_("of a vertex", "value"));
    for (size_t i = 0; i < rows; i++) {
        add_row(part, (uint32_t)order[i], why);
    }
    if (rows < vertices->count) {
        explanation_say(why, _("The other vertices are worked out in the same way."));
    }
}

void graph_explain(Solver *solver, const Part *part, bool misere, Explanation *why)
{
    explanation_idea(why, _("Work back from the dead ends, which are worth 0. Each vertex is worth "
                            "the smallest number that none of its arrows leads to. A token plays "
                            "like a Nim heap of that size."));
    Vertices vertices = vertices_in_reach(part, EXPLANATION_MAX_MARKS);
    tabulate_vertices(part, &vertices, why);
    for (size_t i = 0; i < vertices.count; i++) {
        const uint32_t vertex = vertices.items[i];
        explanation_mark(why, (Mark){.kind = MARK_VALUE,
                                     .first = vertex,
                                     .last = vertex,
                                     .note = numeral_of(named_graph_of(part)->dag.values[vertex])});
    }
    free(vertices.items);

    const uint32_t first = (uint32_t)part_number(part, 0);
    if (part->numbers.count > 1) {
        explain_pieces(solver, part, misere, why);
    } else if (named_graph_of(part)->dag.values[first] > 0) {
        explanation_say(why, _("The token's vertex is not worth 0, so an arrow leads to a 0."));
    } else {
        explanation_say(why, _("The token's vertex is worth 0, so no arrow leads to another 0."));
    }
}

static NimTally tally_tokens(const Part *part, Number highest)
{
    NimTally tally = {0};
    for (size_t token = 0; token < part->numbers.count; token++) {
        const Number value = named_graph_of(part)->dag.values[part_number(part, token)];
        nim_tally_add(&tally, MIN(value, highest));
    }
    return tally;
}

static NimTally values(const Part *part)
{
    return tally_tokens(part, NUMBER_MAX);
}

static NimTally wins_as_ones(const Part *part)
{
    return tally_tokens(part, 1);
}

static bool ignores_misere(const Part *before, const Move *move UNUSED, const Part *after,
                           bool misere)
{
    return misere && tame_seems_to_win(values, before, after, false);
}

static bool counts_wins_as_ones(const Part *before, const Move *move UNUSED, const Part *after,
                                bool misere)
{
    return !misere && tame_seems_to_win(wins_as_ones, before, after, false);
}

const Fallacy graph_fallacies[] = {
    {N_("That move would win if the last move won, but here it loses. The vertices' values do not "
        "decide misere play."),
     ignores_misere},
    {N_("That move pairs off the tokens that would win alone, as if every win were worth 1. Wins "
        "of different values do not cancel: the values must XOR to 0."),
     counts_wins_as_ones},
    {0},
};
