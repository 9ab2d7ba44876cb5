#include "contest/answer_graph.h"

#include "games/graph/dag.h"
#include "rules/position.h"

enum {
    MAX_VERTICES = 2 * DAG_MAX_ARROWS,
    CYCLE_VERTICES_SHOWN = 12,
};

/* The input counts vertices from 1, and a Dag from 0. */
static bool read_vertex(Sitting *sitting, Number vertices, uint32_t *vertex)
{
    Number number = 0;
    if (!sitting_read(sitting, &number)) {
        return false;
    }
    *vertex = (uint32_t)(number - 1);
    return (number >= 1 && number <= vertices) ||
           FAIL(sitting->error, _("There is no vertex %s: they go from 1 to %s."), NUMERAL(number),
                NUMERAL(vertices));
}

static bool refuse_cycle(Sitting *sitting, const Vertices *cycle)
{
    Text path = {0};
    for (size_t i = 0; i < MIN(cycle->count, CYCLE_VERTICES_SHOWN); i++) {
        text_printf(&path, "%s -> ", NUMERAL(cycle->items[i] + 1));
    }
    text_printf(&path, "%s%s", cycle->count > CYCLE_VERTICES_SHOWN ? "... -> " : "",
                NUMERAL(cycle->items[0] + 1));
    error_set(sitting->error, STATUS_BAD_INPUT, _("The edges up to here make a cycle: %s"),
              text_string(&path));
    text_free(&path);
    return false;
}

static bool read_dag(Sitting *sitting, Number vertices, Number edges, Dag *dag)
{
    Arrows arrows = {0};
    Vertices cycle = {0};
    bool read = true;
    for (Number i = 0; read && i < edges; i++) {
        Arrow arrow = {0};
        read = read_vertex(sitting, vertices, &arrow.from) &&
               read_vertex(sitting, vertices, &arrow.to);
        LIST_PUSH(&arrows, arrow);
    }
    read = read &&
           (dag_build(dag, (size_t)vertices, &arrows, &cycle) || refuse_cycle(sitting, &cycle));
    free(arrows.items);
    free(cycle.items);
    return read;
}

bool answer_graph(Sitting *sitting, Number vertices)
{
    Number edges = 0;
    Number tokens = 0;
    Dag dag = {0};
    bool read = sitting_check_count(sitting, vertices, MAX_VERTICES) &&
                sitting_read_count(sitting, DAG_MAX_ARROWS, &edges) &&
                sitting_read_count(sitting, POSITION_MAX_PIECES, &tokens) &&
                read_dag(sitting, vertices, edges, &dag);
    uint32_t value = 0;
    for (Number i = 0; read && i < tokens; i++) {
        uint32_t vertex = 0;
        read = read_vertex(sitting, vertices, &vertex);
        value ^= read ? dag.values[vertex] : 0;
    }
    dag_free(&dag);
    return read && sitting_put_outcome(sitting, value != 0);
}
