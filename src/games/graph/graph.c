/*
 * Tokens on a graph: slide one token along an arrow. Tokens may share a vertex.
 *
 * Sprague (1935) and Grundy (1939): give each vertex the least value, from 0, that none of its
 * arrows leads to. A token can then move to every smaller value, and never to its own, just like a
 * Nim heap of that size; a move to a larger value can be undone. So the tokens' values XOR.
 */
#include "games/graph/graph.h"

#include "base/folding.h"
#include "base/i18n.h"
#include "games/graph/edit.h"
#include "games/graph/named_graph.h"
#include "rules/deal.h"
#include "rules/move_text.h"

#include <string.h>

enum {
    NO_VERTEX = -1
};

static uint32_t vertex_of(const Part *part, size_t token)
{
    return (uint32_t)part_number(part, token);
}

static bool is_dead_end(const Part *part, size_t token)
{
    return named_graph_of(part)->dag.heights[vertex_of(part, token)] == 0;
}

static NamedGraph *start_graph(Part *part)
{
    part->shared = &named_graph_new()->shared;
    return named_graph_of(part);
}

static bool read_edges(Part *part, const char *list, Error *error)
{
    NamedGraph *graph = start_graph(part);
    return named_graph_read_list(graph, list, error) && named_graph_finish(graph, error);
}

static bool read_file(Part *part, const char *path, Error *error)
{
    NamedGraph *graph = start_graph(part);
    return named_graph_read_lines(graph, input_open(path, error), error) &&
           named_graph_finish(graph, error);
}

static void write_edges(const Part *part, Text *text)
{
    named_graph_write(named_graph_of(part), text);
}

/* A vertex that no edge names is a dead end. Nothing else holds the graph yet, so it may grow. */
static bool read_token(Part *part, const char *word, Error *error)
{
    uint32_t vertex = 0;
    if (part->shared == NULL) {
        return FAIL(error, _("graph needs edges= or file=, as in: %s"), part->rules->example);
    }
    if (!named_graph_vertex(named_graph_of(part), word, strlen(word), &vertex, error)) {
        return false;
    }
    LIST_PUSH(&part->numbers, vertex);
    return true;
}

static void write_tokens(const Part *part, Text *text)
{
    const char *last = NULL;
    for (size_t token = 0; token < part->numbers.count; token++) {
        const char *name = named_graph_of(part)->names[vertex_of(part, token)];
        if (last != NULL) {
            /* The notation would read "5 x 6" as one word. */
            const bool joins = is_digit(*last) && (*name == 'x' || last[strlen(last) - 1] == 'x');
            text_add(text, joins ? ", " : " ");
        }
        text_add(text, name);
        last = name;
    }
}

static bool normalise(Part *part, Error *error)
{
    NamedGraph *graph = named_graph_of(part);
    if (!named_graph_finish(graph, error)) {
        return false;
    }
    for (size_t token = 0; token < part->numbers.count; token++) {
        if (part_number(part, token) >= (Number)graph->dag.vertex_count) {
            return FAIL(error, _("The graph has no such vertex."));
        }
    }
    return true;
}

static void offer(const Part *part, const Move *held UNUSED, size_t token, Offers *offers)
{
    const Dag *dag = &named_graph_of(part)->dag;
    const uint32_t end = dag->first_arrow[vertex_of(part, token) + 1];
    for (uint32_t i = dag->first_arrow[vertex_of(part, token)]; i < end; i++) {
        const uint32_t first = dag->targets[i];
        while (i + 1 < end && dag->targets[i + 1] == dag->targets[i] + 1) {
            i++;
        }
        offers_add(offers, first, dag->targets[i]);
    }
}

static void apply(Part *part, const Move *move)
{
    part->numbers.items[move->picks[0].item] = move->picks[0].at;
}

static void refuse(const Part *part, const Move *move, Error *error)
{
    const NamedGraph *graph = named_graph_of(part);
    const Pick pick = move->picks[0];
    const char *from = graph->names[vertex_of(part, pick.item)];
    if (is_dead_end(part, pick.item)) {
        error_set(error, STATUS_BAD_INPUT, _("%s is stuck: no arrow leaves %s."),
                  PIECE_LABEL(part, pick.item), from);
    } else if (pick.at < 0 || pick.at >= (Number)graph->dag.vertex_count) {
        error_set(error, STATUS_BAD_INPUT, _("The graph has no such vertex."));
    } else {
        error_set(error, STATUS_BAD_INPUT, _("%s is on %s, and no arrow leads from there to %s."),
                  PIECE_LABEL(part, pick.item), from, graph->names[pick.at]);
    }
}

static void write_move(const Part *part, const Move *move, Text *text)
{
    text_printf(text, "%s to %s", PIECE_LABEL(part, move->picks[0].item),
                named_graph_of(part)->names[move->picks[0].at]);
}

/* Reads any name; one that the graph lacks is NO_VERTEX. */
static bool read_vertex(const Part *part, MoveReader *reader, Number *vertex)
{
    Text name = {0};
    uint32_t found = 0;
    const bool read = reader_name(reader, &name);
    *vertex = read && named_graph_find(named_graph_of(part), text_string(&name), &found)
                  ? (Number)found
                  : NO_VERTEX;
    text_free(&name);
    return read;
}

/* "a-" as in an edge: the first token on that vertex. */
static bool read_arrow_start(const Part *part, MoveReader *reader, size_t *token)
{
    const size_t start = reader_place(reader);
    Number vertex = NO_VERTEX;
    if (read_vertex(part, reader, &vertex) && reader_word(reader, "-|->")) {
        for (*token = 0; *token < part->numbers.count; ++*token) {
            if (part_number(part, *token) == vertex) {
                return true;
            }
        }
    }
    reader_return(reader, start);
    return false;
}

static bool read_move(const Part *part, MoveReader *reader, Move *move)
{
    size_t token = 0;
    if (!read_arrow_start(part, reader, &token)) {
        if (!reader_piece(reader, &token)) {
            return false;
        }
        reader_word(reader, "to|到|至");
    }
    *move = move_make(token, NO_VERTEX);
    return read_vertex(part, reader, &move->picks[0].at);
}

static void word_move(const Part *part, const Move *move, const char *who, Text *text)
{
    const Pick pick = move->picks[0];
    const char *from = named_graph_of(part)->names[vertex_of(part, pick.item)];
    const char *to = named_graph_of(part)->names[pick.at];
    if (who == NULL) {
        text_printf(text, _("Slide %s from %s to %s."), PIECE_LABEL(part, pick.item), from, to);
    } else {
        text_printf(text, _("%s slid %s from %s to %s."), who, PIECE_LABEL(part, pick.item), from,
                    to);
    }
}

static bool value(Solver *solver UNUSED, const Part *part, size_t token, Number *result)
{
    *result = named_graph_of(part)->dag.values[vertex_of(part, token)];
    return true;
}

static bool moves_to_value(Solver *solver UNUSED, const Part *part, size_t token, Number target,
                           MoveList *list)
{
    const NamedGraph *graph = named_graph_of(part);
    size_t entry = named_graph_seek_value(graph, vertex_of(part, token), target);
    const size_t end = named_graph_seek_value(graph, vertex_of(part, token), target + 1);
    while (entry < end && move_list_add_pick(list, token, named_graph_entry_target(graph, entry))) {
        entry++;
    }
    return true;
}

static void simplify(Part *part)
{
    size_t kept = 0;
    for (size_t token = 0; token < part->numbers.count; token++) {
        if (!is_dead_end(part, token)) {
            part->numbers.items[kept++] = part_number(part, token);
        }
    }
    part->numbers.count = kept;
    number_sort(part->numbers.items, kept);
}

static void amend_scene(const Part *part, size_t variant UNUSED, Scene *scene)
{
    const NamedGraph *graph = named_graph_of(part);
    scene->graph = (SceneGraph){
        .vertex_count = graph->dag.vertex_count,
        .names = graph->names,
        .first_arrow = graph->dag.first_arrow,
        .targets = graph->dag.targets,
        .heights = graph->dag.heights,
    };
}

/*
 * Layers of equal width, lettered from the top. Arrows go straight on or to a neighbouring column,
 * which keeps the drawing clear; some skip a layer, without which no vertex would be worth 2.
 */
static void deal_edges(Part *part, Number layers, Number width, Random *random)
{
    Text list = {0};
    for (Number vertex = 0; vertex < (layers - 1) * width; vertex++) {
        const Number column = vertex % width;
        const Number beside =
            random_between(random, MAX(column - 1, 0), MIN(column + 1, width - 1));
        const bool skips = vertex < (layers - 2) * width && random_index(random, 2) == 0;
        const Number other = vertex - column + beside + (skips ? 2 : 1) * width;
        text_printf(&list, "%s%c-%c,%c-%c", vertex > 0 ? "," : "", (char)('a' + vertex),
                    (char)('a' + vertex + width), (char)('a' + vertex), (char)('a' + other));
    }
    Error unused;
    read_edges(part, text_string(&list), &unused);
    text_free(&list);
}

/* Tokens start in the upper half, so that there is a game to play. */
static void deal(Part *part, Size size, Random *random)
{
    static const Number layers[SIZE_COUNT] = {4, 5, 6};
    static const Number widths[SIZE_COUNT] = {2, 2, 3};
    static const Number tokens[SIZE_COUNT] = {2, 3, 4};
    if (part->shared == NULL) {
        deal_edges(part, layers[size], widths[size], random);
    }
    const Dag *dag = &named_graph_of(part)->dag;
    uint32_t top = 0;
    for (size_t vertex = 0; vertex < dag->vertex_count; vertex++) {
        top = MAX(top, dag->heights[vertex]);
    }
    while (part->numbers.count < (size_t)tokens[size]) {
        const size_t vertex = random_index(random, dag->vertex_count);
        if (2 * dag->heights[vertex] >= top) {
            LIST_PUSH(&part->numbers, (Number)vertex);
        }
    }
    number_sort(part->numbers.items, part->numbers.count);
}

const Ruleset graph_rules = {
    .name = "graph",
    .example = "graph edges=a-b,b-c,a-c a b",
    .traits = TRAIT_INDEPENDENT,
    .options = {{.name = "edges", .read = read_edges, .write = write_edges},
                {.name = "file", .read = read_file, .is_path = true}},
    .read_piece = read_token,
    .write_pieces = write_tokens,
    .normalise = normalise,
    .offer = offer,
    .apply = apply,
    .refuse = refuse,
    .write_move = write_move,
    .read_move = read_move,
    .word_move = word_move,
    .words.aliases =
        (const char *const[]){"dag", "tokens", "图", "有向图", "有向图游戏", "图游戏", NULL},
    .words.title = N_("Tokens on a graph"),
    .words.rule = N_("Slide one token along an arrow."),
    .words.details =
        N_("Choose a token, and slide it along one arrow that leaves its vertex. Tokens "
           "may share a vertex. The game ends when every token is on a dead end."),
    .words.move_help = N_("\"A to c\" slides token A to vertex c."),
    .theory.value = value,
    .theory.moves_to_value = moves_to_value,
    .theory.simplify = simplify,
    .theory.explain = graph_explain,
    .theory.fallacies = graph_fallacies,
    .presentation.edit = graph_edit,
    .presentation.look = {SCENE_GRAPH, COUNTER_COIN, GESTURE_PLAIN},
    .presentation.amend_scene = amend_scene,
    .presentation.deal = deal,
};
