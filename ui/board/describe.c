#include "ui/board/describe.h"

#include "base/i18n.h"
#include "play/phrase.h"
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
    Text words = {0};
    phrase_counters(view->scene.look.counter, view_size(view, item), &words);
    const Badge badge = badge_of(ROLE_TEXT, "%s", text_string(&words));
    text_free(&words);
    return badge;
}

static void add_rest(const char *indent, size_t count, size_t told, Text *text)
{
    if (count > told) {
        text_add(text, indent);
        text_printf(text, _("And %s more."), NUMERAL(count - told));
        text_add(text, "\n");
    }
}

static void describe_part(const Part *part, Text *text)
{
    View view = {.part = *part, .scene = scene_of(part, 0)};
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
