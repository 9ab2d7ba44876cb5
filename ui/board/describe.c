#include "ui/board/describe.h"

#include "base/i18n.h"
#include "rules/game.h"
#include "rules/legal_moves.h"

enum {
    MOST_PARTS = 20,
    MOST_ITEMS = 40,
    MOST_LISTED = 24,
    GRID_MOST_COLUMNS = 64,
};

typedef struct {
    const Part *part;
    const Scene *scene;
    size_t index;
    SceneItem item;
    const char *label;
} Subject;

static void add_listed(Text *list, size_t index, const char *word)
{
    if (index <= MOST_LISTED) {
        text_add(list, index > 0 ? C_("between the items of a list", ", ") : "");
        text_add_printable(list, index < MOST_LISTED ? word : "...");
    }
}

static void add_counters(Text *text, Counter counter, Number count)
{
    const char *format = P_("%s stone", "%s stones", count);
    if (counter == COUNTER_APPLE) {
        format = P_("%s apple", "%s apples", count);
    } else if (counter == COUNTER_BEAD) {
        format = P_("%s bead", "%s beads", count);
    } else if (counter == COUNTER_PIN) {
        format = P_("%s pin", "%s pins", count);
    } else if (counter == COUNTER_COIN) {
        format = P_("%s coin", "%s coins", count);
    }
    text_printf(text, format, NUMERAL(count));
}

static void list_offers(const Offers *offers, Text *list)
{
    Text range = {0};
    size_t listed = 0;
    for (size_t i = 0; i < offers->count; i++) {
        const Offer offer = offers->items[i];
        if (offer.step == 1 && offer.last > offer.first + 1) {
            text_truncate(&range, 0);
            text_printf(&range, _("%s to %s"), NUMERAL(offer.first), NUMERAL(offer.last));
            add_listed(list, listed++, text_string(&range));
            continue;
        }
        for (Number at = offer.first; at <= offer.last && listed <= MOST_LISTED; at += offer.step) {
            add_listed(list, listed++, NUMERAL(at));
        }
    }
    text_free(&range);
}

/* Says what a heap allows, where a screen would show it and the size alone does not tell. */
static void describe_choices(const Subject *subject, Text *text)
{
    const Gesture gesture = subject->scene->look.gesture;
    const Ruleset *const rules = subject->part->rules;
    if (gesture == GESTURE_SPLIT || rules->item_count > 0 || rules_have(rules, TRAIT_MULTI_PICK)) {
        return;
    }
    Offers offers = {0};
    part_offers(subject->part, NULL, subject->index, &offers);
    if (offers.count > 0 && offers.items[0].first > 0 &&
        offers_count(&offers) != subject->item.size) {
        Text list = {0};
        list_offers(&offers, &list);
        text_add(text, " ");
        text_printf(text,
                    gesture == GESTURE_CHOOSE ? _("You may throw away one of: %s.")
                                              : _("You may take %s."),
                    text_string(&list));
        text_free(&list);
    }
    free(offers.items);
}

static void describe_pile(const Subject *subject, Text *text)
{
    const Look look = subject->scene->look;
    Text amount = {0};
    add_counters(&amount, look.counter, subject->item.size);
    if (look.kind == SCENE_STAIRS) {
        text_printf(text, _("Step %s, called %s: %s."), NUMERAL(subject->index + 1), subject->label,
                    text_string(&amount));
    } else {
        text_printf(text, look.kind == SCENE_ROWS ? _("Row %s: %s.") : _("Heap %s: %s."),
                    subject->label, text_string(&amount));
    }
    text_free(&amount);
    if (look.kind == SCENE_HEAPS) {
        describe_choices(subject, text);
    }
}

static void describe_strip(const Subject *subject, Text *text)
{
    const Number wall =
        subject->index > 0 ? subject->scene->items.items[subject->index - 1].size : 0;
    const Number gap = subject->item.size - wall - 1;
    text_printf(text,
                P_("Coin %s: on cell %s, with %s free cell to its left.",
                   "Coin %s: on cell %s, with %s free cells to its left.", gap),
                subject->label, NUMERAL(subject->item.size), NUMERAL(gap));
}

static void describe_track(const Subject *subject, Text *text)
{
    text_printf(text, _("Track %s: the bid is %s, and the price is %s."), subject->label,
                NUMERAL(subject->item.size), NUMERAL(subject->scene->goal));
}

static void describe_board(const Subject *subject, Text *text)
{
    text_printf(text, _("Board %s: the goal is %s down and %s to the left."), subject->label,
                NUMERAL(subject->item.size), NUMERAL(subject->item.width));
}

static void describe_sheet(const Subject *subject, Text *text)
{
    text_printf(text, _("Sheet %s: %s high and %s wide."), subject->label,
                NUMERAL(subject->item.size), NUMERAL(subject->item.width));
}

static void describe_coin(const Subject *subject, Text *text)
{
    text_printf(text, subject->item.size == 1 ? _("Coin %s: heads.") : _("Coin %s: tails."),
                subject->label);
}

static void describe_grid_row(const Subject *subject, Text *text)
{
    const SceneItem *const item = &subject->item;
    if (subject->scene->look.gesture == GESTURE_BITE) {
        text_printf(text, P_("Row %s: %s square.", "Row %s: %s squares.", item->size),
                    subject->label, NUMERAL(item->size));
        return;
    }
    Text columns = {0};
    size_t count = 0;
    for (Number column = 0; column < MIN(item->size, GRID_MOST_COLUMNS); column++) {
        if ((item->covered >> column & 1) == 0) {
            add_listed(&columns, count++, NUMERAL(column + 1));
        }
    }
    if (count == 0) {
        text_printf(text, _("Row %s: all covered."), subject->label);
    } else {
        text_printf(text, P_("Row %s: column %s is free.", "Row %s: columns %s are free.", count),
                    subject->label, text_string(&columns));
    }
    text_free(&columns);
}

/* Returns how many there are. */
static size_t list_targets(const SceneGraph *graph, size_t vertex, Text *list)
{
    const size_t first = graph->first_arrow[vertex];
    const size_t count = graph->first_arrow[vertex + 1] - first;
    for (size_t i = 0; i < MIN(count, MOST_LISTED + 1); i++) {
        add_listed(list, i, graph->names[graph->targets[first + i]]);
    }
    return count;
}

static void describe_token(const Subject *subject, Text *text)
{
    const SceneGraph *const graph = &subject->scene->graph;
    const size_t vertex = (size_t)subject->item.size;
    Text targets = {0};
    if (list_targets(graph, vertex, &targets) == 0) {
        text_printf(text, _("Token %s: on %s, and it cannot move."), subject->label,
                    graph->names[vertex]);
    } else {
        text_printf(text, _("Token %s: on %s, and it can go to %s."), subject->label,
                    graph->names[vertex], text_string(&targets));
    }
    text_free(&targets);
}

static void (*const describers[])(const Subject *subject, Text *text) = {
    [SCENE_HEAPS] = describe_pile,    [SCENE_ROWS] = describe_pile,
    [SCENE_STAIRS] = describe_pile,   [SCENE_STRIP] = describe_strip,
    [SCENE_TRACK] = describe_track,   [SCENE_BOARD] = describe_board,
    [SCENE_SHEETS] = describe_sheet,  [SCENE_COINS] = describe_coin,
    [SCENE_GRID] = describe_grid_row, [SCENE_GRAPH] = describe_token,
};

/* Heaps are the easiest thing to picture from words, so they are used wherever they are offered. */
static Scene scene_for_speech(const Part *part)
{
    Scene scene = scene_of(part, 0);
    for (size_t variant = 1; variant < scene.variants && scene.look.kind != SCENE_HEAPS;
         variant++) {
        Scene other = scene_of(part, variant);
        if (other.look.kind == SCENE_HEAPS) {
            scene_free(&scene);
            return other;
        }
        scene_free(&other);
    }
    return scene;
}

static void describe_part(const Part *part, Text *text)
{
    Scene scene = scene_for_speech(part);
    for (size_t i = 0; i < MIN(scene.items.count, MOST_ITEMS); i++) {
        const Label label = label_of(part->first_label + i);
        text_add(text, "  ");
        describers[scene.look.kind](&(Subject){part, &scene, i, scene.items.items[i], label.text},
                                    text);
        text_add(text, "\n");
    }
    if (scene.items.count > MOST_ITEMS) {
        text_add(text, "  ");
        text_printf(text, _("And %s more."), NUMERAL(scene.items.count - MOST_ITEMS));
        text_add(text, "\n");
    }
    scene_free(&scene);
}

static void introduce_part(const Part *part, size_t index, size_t count, Text *text)
{
    Text rule = {0};
    part_word_rule(part, &rule);
    text_printf(text, _("Game %s of %s: %s. %s"), NUMERAL(index + 1), NUMERAL(count),
                _(part->rules->words.title), text_string(&rule));
    text_add(text, "\n");
    text_free(&rule);
}

void describe_position(const Position *position, Text *text)
{
    const size_t count = position->parts.count;
    for (size_t p = 0; p < MIN(count, MOST_PARTS); p++) {
        const Part *const part = &position->parts.items[p];
        if (count > 1) {
            introduce_part(part, p, count, text);
        }
        describe_part(part, text);
    }
    if (count > MOST_PARTS) {
        text_printf(text, _("And %s more."), NUMERAL(count - MOST_PARTS));
        text_add(text, "\n");
    }
}
