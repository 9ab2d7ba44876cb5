/*
 * Tokens on a graph: slide one token along an arrow. Tokens may share a vertex.
 *
 * Sprague (1935) and Grundy (1939): give each vertex the least value, from 0, that none of its
 * arrows leads to. A token can then move to every smaller value, and never to its own, just like a
 * Nim heap of that size; a move to a larger value can be undone. So the tokens' values XOR.
 */
#include "base/columns.h"
#include "base/folding.h"
#include "base/notice.h"
#include "base/spelling.h"
#include "games/common/fallacies.h"
#include "games/common/heap.h"
#include "games/common/tame.h"
#include "games/graph/edge_file.h"
#include "solve/explain.h"

#include <string.h>

enum {
    HEADER = 1, /* among the options */
    NO_VERTEX = -1,
    MAX_WARNINGS = 3,
    MAX_VALUES_LISTED = 4,
    NAME_COLUMNS = 8,
    TARGET_COLUMNS = 15,
    VERTEX_BITS = 32, /* of a sort key, below the vertex's height */
};

static uint32_t vertex_of(const Part *part, size_t token)
{
    return (uint32_t)part_number(part, token);
}

static Number value_of(const Part *part, size_t token)
{
    return named_graph_of(part)->dag.values[vertex_of(part, token)];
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
    const Number header = part->options[HEADER];
    part->options[HEADER] = OPTION_UNSET; /* the printed form lists the edges, and has no file */
    return edge_file_read(input_open(path, error), header, graph, error) &&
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
    if (part->options[HEADER] != OPTION_UNSET) {
        return FAIL(error, _("header= goes with file=, since it says how to read the file."));
    }
    if (!named_graph_finish(graph, error)) {
        return false;
    }
    return part_number(part, heap_largest(part)) < (Number)graph->dag.vertex_count ||
           FAIL(error, _("The graph has no such vertex."));
}

/* A vertex that only a token names is often a misspelling. Such vertices are numbered last. */
static void warn(const Part *part)
{
    const NamedGraph *const graph = named_graph_of(part);
    uint32_t joined = 0;
    for (size_t i = 0; i < graph->arrows.count; i++) {
        joined = MAX(joined, MAX(graph->arrows.items[i].from, graph->arrows.items[i].to) + 1);
    }
    for (size_t lone = joined; lone < MIN(graph->dag.vertex_count, joined + MAX_WARNINGS); lone++) {
        Spelling spelling = {.typed = graph->names[lone]};
        /* A number is no misspelling of another. */
        for (uint32_t vertex = 0; vertex < joined && !is_digit(*spelling.typed); vertex++) {
            spelling_consider(&spelling, graph->names[vertex]);
        }
        if (spelling.nearest != NULL) {
            notice_tell(_("No edge names \"%s\", so a token there is stuck. Did you mean \"%s\"?"),
                        spelling.typed, spelling.nearest);
        } else {
            notice_tell(_("No edge names \"%s\", so a token there is stuck."), spelling.typed);
        }
    }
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
        REFUSE(error, _("%s is stuck: no arrow leaves %s."), PIECE_LABEL(part, pick.item), from);
    } else if (pick.at < 0 || pick.at >= (Number)graph->dag.vertex_count) {
        REFUSE(error, _("The graph has no such vertex."));
    } else {
        REFUSE(error, _("%s is on %s, and no arrow leads from there to %s."),
               PIECE_LABEL(part, pick.item), from, graph->names[pick.at]);
    }
}

static Number find_vertex(const Part *part, const char *name)
{
    uint32_t vertex = 0;
    return named_graph_find(named_graph_of(part), name, &vertex) ? (Number)vertex : NO_VERTEX;
}

static bool read_target(const Part *part, const Blanks *typed, Move *move)
{
    *move = move_make(typed->pieces[0], find_vertex(part, typed->names[0]));
    return true;
}

/* An arrow stands for the first token at its start. */
static bool read_arrow(const Part *part, const Blanks *typed, Move *move)
{
    const size_t token = part_find_number(part, find_vertex(part, typed->names[0]));
    *move = move_make(token, find_vertex(part, typed->names[1]));
    return token < part->numbers.count;
}

/* In "from a to c" a vertex's name is never a label, even if no token is on it. */
static bool read_journey(const Part *part, const Blanks *typed, Move *move)
{
    read_arrow(part, typed, move);
    return find_vertex(part, typed->names[0]) != NO_VERTEX;
}

static bool read_journey_of_token(const Part *part, const Blanks *typed, Move *move)
{
    *move = move_make(typed->pieces[0], find_vertex(part, typed->names[1]));
    return find_vertex(part, typed->names[0]) == vertex_of(part, typed->pieces[0]);
}

static const MoveForm forms[] = {
    {N_("from {name} to {name}"), .read = read_journey},
    {"{name} -|-> {name}", .read = read_arrow},
    {"{piece} to {name}", read_target, .instruction = N_("Slide {piece} from {start} to {name}."),
     .report = N_("{who} slid {piece} from {start} to {name}.")},
    {N_("{piece} [to] {name}"), .read = read_target},
    {N_("{piece} to vertex {name}"), .read = read_target},
    {N_("{piece} from {name} to {name}"), .read = read_journey_of_token},
    {0},
};

static void fill_form(const Part *part, const Move *move, Blanks *blanks)
{
    const char *const *const names = named_graph_of(part)->names;
    blanks->names[0] = names[move->picks[0].at];
    blanks_fill(blanks, "{start}", names[vertex_of(part, move->picks[0].item)]);
}

static bool value(Solver *solver UNUSED, const Part *part, size_t token, Number *result)
{
    *result = value_of(part, token);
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

/* A graph is shared, and so never changed: an edit lists the arrows of a new one. */
typedef struct {
    const NamedGraph *old;
    Text arrows;
    Text selected; /* the name of the vertex to select afterwards */
    Number dropped_vertex;
} Revision;

static void list_arrow(Revision *revision, const char *from, const char *to)
{
    text_printf(&revision->arrows, "%s%s-%s", revision->arrows.length > 0 ? "," : "", from, to);
}

/* Returns whether the arrow to be left out was there. */
static bool list_old_arrows(Revision *revision, Number from, Number to)
{
    const NamedGraph *const old = revision->old;
    bool found = false;
    for (size_t i = 0; i < old->arrows.count; i++) {
        const Arrow arrow = old->arrows.items[i];
        if (arrow.from == from && arrow.to == to) {
            found = true;
        } else if (arrow.from != revision->dropped_vertex && arrow.to != revision->dropped_vertex) {
            list_arrow(revision, old->names[arrow.from], old->names[arrow.to]);
        }
    }
    return found;
}

static void choose_new_name(const NamedGraph *graph, Text *name)
{
    uint32_t taken = 0;
    size_t index = 0;
    do {
        text_truncate(name, 0);
        fold_text(label_of(index++).text, name);
    } while (named_graph_find(graph, text_string(name), &taken));
}

static void revise(Revision *revision, const Edit *edit)
{
    const char *const *const names = revision->old->names;
    text_set(&revision->selected, names[edit->place]);
    if (edit->kind == EDIT_LINK) {
        if (!list_old_arrows(revision, edit->amount, edit->place)) {
            list_arrow(revision, names[edit->amount], names[edit->place]);
        }
        return;
    }
    revision->dropped_vertex = edit->amount < 0 ? edit->place : NO_VERTEX;
    list_old_arrows(revision, NO_VERTEX, NO_VERTEX);
    if (edit->amount > 0) {
        choose_new_name(revision->old, &revision->selected);
        list_arrow(revision, names[edit->place], text_string(&revision->selected));
    }
}

static bool carry_tokens(const Revision *revision, NamedGraph *graph, Numbers *tokens, Error *error)
{
    size_t kept = 0;
    for (size_t i = 0; i < tokens->count; i++) {
        const char *const name = revision->old->names[tokens->items[i]];
        uint32_t vertex = 0;
        if (tokens->items[i] == revision->dropped_vertex) {
            continue;
        }
        if (!named_graph_vertex(graph, name, strlen(name), &vertex, error)) {
            return false;
        }
        tokens->items[kept++] = vertex;
    }
    tokens->count = kept;
    return kept > 0 || FAIL(error, _("The graph needs at least one token."));
}

static bool rebuild(Part *part, Edit *edit, Error *error)
{
    Revision revision = {.old = named_graph_of(part), .dropped_vertex = NO_VERTEX};
    revise(&revision, edit);
    NamedGraph *const graph = named_graph_new();
    const bool built =
        (revision.arrows.length > 0 || FAIL(error, _("The graph needs at least one arrow."))) &&
        named_graph_read_list(graph, text_string(&revision.arrows), error) &&
        carry_tokens(&revision, graph, &part->numbers, error);
    uint32_t vertex = 0;
    edit->place = named_graph_find(graph, text_string(&revision.selected), &vertex) ? vertex : 0;
    shared_release(part->shared);
    part->shared = &graph->shared;
    text_free(&revision.arrows);
    text_free(&revision.selected);
    return built;
}

static bool remove_token(Part *part, Edit *edit, Error *error)
{
    for (size_t token = part->numbers.count; token-- > 0;) {
        if (part_number(part, token) == edit->place) {
            part_replace_piece(part, token, NULL, 0);
            /* Its vertex may have had nothing else to keep it. */
            edit->amount = 0;
            return rebuild(part, edit, error);
        }
    }
    return FAIL(error, _("There is no token on %s."), named_graph_of(part)->names[edit->place]);
}

/* A vertex that is left with neither an arrow nor a token goes too. */
static EditResult edit_graph(Part *part, Edit *edit, Error *error)
{
    if (edit->kind == EDIT_ADD) {
        LIST_PUSH(&part->numbers, edit->place);
        return EDIT_MADE;
    }
    edit->item = 0;
    const bool made = (edit->kind == EDIT_REMOVE ? remove_token : rebuild)(part, edit, error);
    return made ? EDIT_MADE : EDIT_REFUSED;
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

static void visit(uint32_t vertex, bool *seen, Vertices *found)
{
    if (!seen[vertex] && found->count < EXPLANATION_MAX_MARKS) {
        seen[vertex] = true;
        LIST_PUSH(found, vertex);
    }
}

/* The two ends of the first arrow that wins by lowering a token's value, if there is one. */
static void visit_a_win(const Part *part, bool *seen, Vertices *found)
{
    const NamedGraph *graph = named_graph_of(part);
    const Number total = tame_tally(part, value_of, 0, 1).value;
    for (size_t token = 0; token < part->numbers.count; token++) {
        const Number target = value_of(part, token) ^ total;
        if (target < value_of(part, token)) {
            const uint32_t vertex = vertex_of(part, token);
            visit(vertex, seen, found);
            visit(named_graph_entry_target(graph, named_graph_seek_value(graph, vertex, target)),
                  seen, found);
            return;
        }
    }
}

/* As many as can be marked of the vertices that the tokens can reach: a win, then the nearest. */
static Vertices vertices_in_reach(const Part *part)
{
    const Dag *dag = &named_graph_of(part)->dag;
    bool *seen = memory_alloc(dag->vertex_count, sizeof *seen);
    Vertices found = {0};
    visit_a_win(part, seen, &found);
    for (size_t token = 0; token < part->numbers.count; token++) {
        visit(vertex_of(part, token), seen, &found);
    }
    for (size_t next = 0; next < found.count; next++) {
        const uint32_t end = dag->first_arrow[found.items[next] + 1];
        for (uint32_t i = dag->first_arrow[found.items[next]]; i < end; i++) {
            visit(dag->targets[i], seen, &found);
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

static void add_row(const Part *part, uint32_t vertex, Explanation *why)
{
    const NamedGraph *graph = named_graph_of(part);
    const bool stressed = part_find_number(part, vertex) < part->numbers.count;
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
    Number order[SHORTLIST_MAX_ROWS];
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
        explanation_caption(why, _("The other vertices are worked out in the same way."));
    }
}

static void idea(const Part *part UNUSED, bool misere UNUSED, Explanation *why)
{
    explanation_say(why, _("Work back from the dead ends, which are worth 0. Each vertex is worth "
                           "the smallest number that none of its arrows leads to. A token plays "
                           "like a Nim heap of that size, so a lone token is safe on a 0."));
}

static void explain(Solver *solver, const Part *part, bool misere, Explanation *why)
{
    Vertices vertices = vertices_in_reach(part);
    tabulate_vertices(part, &vertices, why);
    for (size_t i = 0; i < vertices.count; i++) {
        const uint32_t vertex = vertices.items[i];
        explanation_mark_note(why, MARK_VALUE, 0, vertex, named_graph_of(part)->dag.values[vertex]);
    }
    free(vertices.items);

    if (part->numbers.count > 1) {
        explain_pieces(solver, part, misere, why);
    } else if (value_of(part, 0) > 0) {
        explanation_say(why,
                        _("The token's vertex is not worth 0, so an arrow leads to a safe 0."));
    } else {
        explanation_say(why, _("The token's vertex is a safe 0, so no arrow leads to another 0."));
    }
}

static Number one_if_won(const Part *part, size_t token)
{
    return value_of(part, token) > 0;
}

static NimTally wins_as_ones(const Part *part)
{
    return tame_tally(part, one_if_won, 0, 1);
}

static bool counts_wins_as_ones(const Blunder *blunder)
{
    return !blunder->misere && tame_seems_to_win(wins_as_ones, blunder);
}

static const Fallacy fallacies[] = {
    {N_("That move would win if the last move won, but here it loses. The vertices' values do not "
        "decide misere play."),
     fallacy_ignores_misere},
    {N_("That move pairs off the tokens that would win alone, as if every win were worth 1. Wins "
        "of different values do not cancel: the values must XOR to 0."),
     counts_wins_as_ones},
    {0},
};

const Ruleset graph_rules = {
    .name = "graph",
    .example = "graph edges=a-b,b-c,a-c a b",
    .traits = TRAIT_INDEPENDENT | TRAIT_NAMED_PIECES,
    .options = {{.name = "edges", .read = read_edges, .write = write_edges},
                [HEADER] = {.name = "header", .words = "no|yes"},
                {.name = "file", .read = read_file, .is_path = true}},
    .read_piece = read_token,
    .write_pieces = write_tokens,
    .normalise = normalise,
    .warn = warn,
    .offer = offer,
    .apply = apply,
    .refuse = refuse,
    .forms = forms,
    .fill_form = fill_form,
    .words = {.names = N_("graph|dag|tokens"),
              .title = N_("Tokens on a graph"),
              .rule = N_("Slide one token along an arrow."),
              .details =
                  N_("Choose a token, and slide it along one arrow that leaves its vertex. Tokens "
                     "may share a vertex. The game ends when every token is on a dead end."),
              .move_help = N_("\"A to c\" slides token A to vertex c.")},
    .theory = {.value = value,
               .moves_to_value = moves_to_value,
               .simplify = simplify,
               .idea = idea,
               .explain = explain,
               .fallacies = fallacies},
    .presentation = {.look = {SCENE_GRAPH, COUNTER_COIN, GESTURE_PLAIN},
                     .amend_scene = amend_scene,
                     .deal = deal,
                     .edit = edit_graph},
};
