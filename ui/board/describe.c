#include "ui/board/describe.h"

#include "base/i18n.h"
#include "rules/catalogue.h"

enum {
    MOST_PARTS = 20,
    MOST_ITEMS = 40,
};

void describe_list_item(Text *list, size_t index, const char *word)
{
    if (index <= DESCRIBE_MOST_LISTED) {
        text_add(list, index > 0 ? C_("between the items of a list", ", ") : "");
        text_add_printable(list, index < DESCRIBE_MOST_LISTED ? word : "...");
    }
}

Badge describe_counters(const View *view, size_t item)
{
    const Counter counter = view->scene.look.counter;
    const Number count = view_size(view, item);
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
    return badge_of(ROLE_TEXT, format, NUMERAL(count));
}

static void add_rest(const char *indent, size_t count, size_t told, Text *text)
{
    if (count > told) {
        text_add(text, indent);
        text_printf(text, _("And %s more."), NUMERAL(count - told));
        text_add(text, "\n");
    }
}

/* A game's last variant is its plainest, and so the easiest to picture from words. */
static void describe_part(const Part *part, Text *text)
{
    View view = {.part = *part, .scene = scene_of(part, 0)};
    const size_t last = view.scene.variants - 1;
    if (last > 0) {
        scene_free(&view.scene);
        view.scene = scene_of(part, last);
    }
    for (size_t i = 0; i < MIN(view.scene.items.count, MOST_ITEMS); i++) {
        text_add(text, "  ");
        view_ops_of(view.scene.look)->describe(&view, i, PIECE_LABEL(part, i), text);
        text_add(text, "\n");
    }
    add_rest("  ", view.scene.items.count, MOST_ITEMS, text);
    scene_free(&view.scene);
}

void describe_position(const Position *position, Text *text)
{
    const size_t count = position->parts.count;
    for (size_t p = 0; p < MIN(count, MOST_PARTS); p++) {
        const Part *const part = &position->parts.items[p];
        if (count > 1) {
            Text rule = {0};
            part_word_rule(part, &rule);
            text_printf(text, _("Game %s of %s: %s. %s"), NUMERAL(p + 1), NUMERAL(count),
                        rules_title(part->rules), text_string(&rule));
            text_add(text, "\n");
            text_free(&rule);
        }
        describe_part(part, text);
    }
    add_rest("", count, MOST_PARTS, text);
}
