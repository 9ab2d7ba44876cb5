#include "games/graph/edit.h"

#include "base/folding.h"
#include "base/i18n.h"
#include "games/graph/named_graph.h"

#include <string.h>

/* A graph is shared, and so never changed: an edit lists the arrows of a new one. */
typedef struct {
    const NamedGraph *old;
    Text arrows;
    Text selected; /* the name of the vertex to select afterwards */
    Number dropped_vertex;
} Revision;

enum {
    NO_VERTEX = -1
};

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

EditResult graph_edit(Part *part, Edit *edit, Error *error)
{
    if (edit->kind == EDIT_ADD) {
        LIST_PUSH(&part->numbers, edit->place);
        return EDIT_MADE;
    }
    edit->item = 0;
    const bool made = (edit->kind == EDIT_REMOVE ? remove_token : rebuild)(part, edit, error);
    return made ? EDIT_MADE : EDIT_REFUSED;
}
