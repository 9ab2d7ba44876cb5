#include "ui/term/keys.h"

#include "base/i18n.h"

#include <assert.h>
#include <string.h>

enum {
    KEYS_PER_ACTION = 3,
    WIDE_GAP = 3,
    NARROW_GAP = 2,
};

typedef struct {
    Key keys[KEYS_PER_ACTION];
    const char *name; /* of the first key, unless it is a plain character or an arrow */
} Binding;

static const Binding bindings[ACTION_COUNT] = {
    [ACTION_LEFT] = {{PRESS_LEFT, 'h'}, NULL},
    [ACTION_RIGHT] = {{PRESS_RIGHT, 'l'}, NULL},
    [ACTION_UP] = {{PRESS_UP, 'k'}, NULL},
    [ACTION_DOWN] = {{PRESS_DOWN, 'j'}, NULL},
    [ACTION_FIRST] = {{PRESS_HOME}, "Home"},
    [ACTION_LAST] = {{PRESS_END}, "End"},
    [ACTION_PAGE_UP] = {{PRESS_PAGE_UP, PRESS_CONTROL('B')}, "PgUp"},
    [ACTION_PAGE_DOWN] = {{PRESS_PAGE_DOWN, PRESS_CONTROL('F')}, "PgDn"},
    [ACTION_NEXT] = {{PRESS_TAB}, "Tab"},
    [ACTION_PREVIOUS] = {{PRESS_BACK_TAB}, "Shift-Tab"},
    [ACTION_ACCEPT] = {{PRESS_ENTER}, "Enter"},
    [ACTION_PICK] = {{' '}, N_("Space")},
    [ACTION_ERASE] = {{PRESS_BACKSPACE, PRESS_DELETE}, "Backspace"},
    [ACTION_CANCEL] = {{PRESS_ESCAPE}, "Esc"},
    [ACTION_QUIT] = {{'q', PRESS_CONTROL('D')}, NULL},
    [ACTION_HELP] = {{'?', PRESS_F1}, NULL},
    [ACTION_TYPE] = {{':'}, NULL},
    [ACTION_HINT] = {{'t'}, NULL},
    [ACTION_WHY] = {{'w'}, NULL},
    [ACTION_EXPLORE] = {{'d'}, NULL},
    [ACTION_VIEW] = {{'v'}, NULL},
    [ACTION_UNDO] = {{'u'}, NULL},
    [ACTION_REDO] = {{'y', PRESS_CONTROL('R'), PRESS_CONTROL('Y')}, NULL},
    [ACTION_RESTART] = {{'a'}, NULL},
    [ACTION_NEW] = {{'n'}, NULL},
    [ACTION_RESIGN] = {{'x'}, NULL},
    [ACTION_SWAP] = {{'c'}, NULL},
    [ACTION_REVIEW] = {{'r'}, NULL},
    [ACTION_SHOW] = {{'s'}, NULL},
    [ACTION_PLAY_ON] = {{'p'}, NULL},
    [ACTION_EDIT] = {{'e'}, NULL},
    [ACTION_PLUS] = {{'+', '='}, NULL},
    [ACTION_MINUS] = {{'-', '_'}, NULL},
    [ACTION_WIDER] = {{'>', '.'}, NULL},
    [ACTION_NARROWER] = {{'<', ','}, NULL},
    [ACTION_GAMES] = {{'g'}, NULL},
    [ACTION_PLAYERS] = {{'i'}, NULL},
    [ACTION_DISCOVER] = {{'f'}, NULL},
    [ACTION_CONTRAST] = {{'b'}, NULL},
    [ACTION_LESSON] = {{'m'}, NULL},
    [ACTION_STEP_ON] = {{']'}, NULL},
    [ACTION_STEP_BACK] = {{'['}, NULL},
    [ACTION_OPTIONS] = {{'o'}, NULL},
    [ACTION_LANGUAGE] = {{'z'}, NULL},
};

Action keys_action(Key key)
{
    key = utf8_fold_to_ascii(key);
    if (key >= 'A' && key <= 'Z') {
        key += 'a' - 'A';
    }
    for (Action action = 0; action < ACTION_COUNT && key != 0; action++) {
        for (size_t i = 0; i < KEYS_PER_ACTION; i++) {
            if (bindings[action].keys[i] == key) {
                return action;
            }
        }
    }
    return ACTION_NONE;
}

Event keys_from_click(Event event)
{
    if (event.kind != EVENT_CLICK || event.target.owner != bindings) {
        return event;
    }
    const Action action = (Action)event.target.index;
    return (Event){.kind = EVENT_KEY, .key = bindings[action].keys[0], .action = action};
}

static bool is_arrow(Action action)
{
    return action >= ACTION_LEFT && action <= ACTION_DOWN;
}

static bool is_pair(Action action)
{
    return action == ACTION_LEFT || action == ACTION_UP;
}

int keys_draw_name(Canvas *canvas, int x, int y, Action action)
{
    const Style style = ROLE_ACCENT | STYLE_BOLD;
    const Binding *binding = &bindings[action];
    int end = 0;
    if (is_arrow(action)) {
        end = canvas_glyph(canvas, x, y, style, (Glyph)(GLYPH_ARROW_LEFT + action - ACTION_LEFT));
    } else if (binding->name != NULL) {
        end = canvas_text(canvas, x, y, style, _(binding->name));
    } else {
        end = canvas_put(canvas, x, y, style, binding->keys[0]);
    }
    canvas_add_target(canvas, (Rect){x, y, end - x, 1}, bindings, (int)action);
    return end;
}

int keys_draw_hint_name(Canvas *canvas, int x, int y, Action action)
{
    x = keys_draw_name(canvas, x, y, action);
    return is_pair(action) ? keys_draw_name(canvas, x, y, action + 1) : x;
}

void key_bar_add(KeyBar *bar, Action action, const char *label)
{
    assert(bar->count < KEY_BAR_MAX);
    if (!bar->sealed) {
        bar->hints[bar->count++] = (KeyHint){action, label};
    }
}

/* Neighbours that do the same thing, such as all four arrows, are shown with one label. */
static bool joins_next(const KeyBar *bar, size_t i)
{
    const KeyHint *hint = &bar->hints[i];
    return i + 1 < bar->count && is_pair(hint[0].action) == is_pair(hint[1].action) &&
           strcmp(hint[0].label, hint[1].label) == 0;
}

static int name_width(Action action)
{
    const char *name = bindings[action].name;
    return name != NULL ? columns_width(_(name)) : 1 + is_pair(action);
}

static int bar_width(const KeyBar *bar, int gap)
{
    int width = -gap;
    for (size_t i = 0; i < bar->count; i++) {
        width += name_width(bar->hints[i].action);
        width += joins_next(bar, i) ? 0 : 1 + columns_width(bar->hints[i].label) + gap;
    }
    return width;
}

static bool drop_least_important(KeyBar *bar)
{
    for (size_t i = bar->count; i-- > 0;) {
        const Action action = bar->hints[i].action;
        if (action != ACTION_HELP && action != ACTION_CANCEL && action != ACTION_QUIT) {
            for (bar->count--; i < bar->count; i++) {
                bar->hints[i] = bar->hints[i + 1];
            }
            return true;
        }
    }
    return false;
}

static int draw_hint(Canvas *canvas, int x, int y, KeyHint hint)
{
    const int end = keys_draw_hint_name(canvas, x, y, hint.action);
    const int clicked = (int)hint.action + is_pair(hint.action);
    const int label_end = canvas_text(canvas, end + 1, y, ROLE_MUTED, hint.label);
    canvas_add_target(canvas, (Rect){end, y, label_end - end, 1}, bindings, clicked);
    return label_end;
}

void key_bar_draw(const KeyBar *bar, Canvas *canvas, Rect area)
{
    KeyBar shown = *bar;
    while (bar_width(&shown, NARROW_GAP) > area.width && drop_least_important(&shown)) {
    }
    const int gap = bar_width(&shown, WIDE_GAP) <= area.width ? WIDE_GAP : NARROW_GAP;
    const Rect clip = canvas_clip(canvas, area);
    int x = area.x;
    for (size_t i = 0; i < shown.count; i++) {
        x = joins_next(&shown, i) ? keys_draw_hint_name(canvas, x, area.y, shown.hints[i].action)
                                  : draw_hint(canvas, x, area.y, shown.hints[i]) + gap;
    }
    canvas->clip = clip;
}
