#include "ui/dialogs/help.h"

#include "base/i18n.h"
#include "rules/notation.h"
#include "ui/board/typing.h"
#include "ui/widgets/frame.h"
#include "ui/widgets/scroll.h"

enum {
    KEY_COLUMNS = 7,
    PROSE_WIDTH = 76,
    ENDLESS = 1 << 20, /* rows */
};

typedef struct {
    const Help *help;
    const Position *position;
    Letters prefixed;
    Scroll scroll;
} HelpScreen;

/* Each of these draws at the top of `*page`, and takes what it used off it. */

static void put_section(Canvas *canvas, Rect *page, const char *heading, const char *words)
{
    canvas_flow(canvas, page, 0, ROLE_TITLE, heading);
    canvas_flow(canvas, page, 1, ROLE_TEXT, words);
}

static bool is_first_of_its_game(const Position *position, size_t part)
{
    size_t first = 0;
    while (position->parts.items[first].rules != position->parts.items[part].rules) {
        first++;
    }
    return first == part;
}

static void put_rules(Canvas *canvas, Rect *page, const Position *position)
{
    Text *const typing = canvas_scratch(canvas);
    if (position->parts.count > 1) {
        put_section(canvas, page, _("Several games at once"),
                    frame_words(canvas, position_word_rule, position));
    } else if (position_has_own_rule(position)) {
        put_section(canvas, page, frame_words(canvas, position_word_title, position),
                    frame_words(canvas, position_word_rule, position));
    }
    for (size_t i = 0; i < position->parts.count; i++) {
        const Part *part = &position->parts.items[i];
        if (!is_first_of_its_game(position, i)) {
            continue;
        }
        Text *const rule = canvas_scratch(canvas);
        part_word_rule(part, rule);
        if (rules_details(part->rules) != NULL) {
            text_printf(rule, "\n\n%s", rules_details(part->rules));
        }
        if (!position_has_own_rule(position)) {
            put_section(canvas, page, rules_title(part->rules), text_string(rule));
        }
        text_printf(typing, "%s\n", rules_move_help(part->rules));
    }
    if (!position_has_own_rule(position)) {
        put_section(canvas, page, _("How to win"),
                    frame_words(canvas, position_word_goal, position));
    }
    put_section(canvas, page, _("Typing a move"), text_string(typing));
    if (!position_is_blank(position)) {
        Text *const notation = canvas_scratch(canvas);
        columns_clip(notation, frame_words(canvas, notation_write, position), 2 * PROSE_WIDTH);
        put_section(canvas, page, _("This position, as it is typed"), text_string(notation));
    }
}

static void put_keys(Canvas *canvas, Rect *page, const Help *help, Letters prefixed)
{
    canvas_flow(canvas, page, 0, ROLE_TITLE, _("Keys"));
    for (size_t i = 0; i < HELP_MAX_KEYS && help->keys[i].action != ACTION_NONE; i++) {
        const KeyHint hint = help->keys[i];
        const int end = keys_draw_hint_name(canvas, page->x, page->y, hint.action, prefixed);
        Rect label = *page;
        rect_cut_left(&label, MAX(KEY_COLUMNS, end - page->x + 1));
        const char *const meaning =
            hint.label != NULL ? _(hint.label) : keys_usual_meaning(hint.action);
        rect_cut_top(page, canvas_paragraph(canvas, label, ALIGN_LEFT, ROLE_TEXT, meaning));
    }
    rect_cut_top(page, 1);
    canvas_flow(canvas, page, 0, ROLE_MUTED, _("< and > turn the pages of a long panel."));
    const Letters arrows =
        keys_letter('h') | keys_letter('j') | keys_letter('k') | keys_letter('l');
    canvas_flow(canvas, page, 0, ROLE_MUTED,
                (prefixed & arrows) == 0 ? _("h j k l work as arrows, and so does the mouse.")
                                         : _("The mouse works too."));
}

/* Returns the rows of the taller column. */
static int put_columns(const HelpScreen *screen, Canvas *canvas, FrameAreas areas, int top)
{
    Rect prose = {areas.body.x, top, MIN(areas.body.width, PROSE_WIDTH), ENDLESS};
    Rect keys = {areas.panel.x, top, areas.panel.width - SCROLL_BAR_COLUMNS, ENDLESS};
    if (screen->position != NULL && screen->position->parts.count > 0) {
        put_rules(canvas, &prose, screen->position);
    }
    if (screen->prefixed != 0) {
        canvas_flow(canvas, &prose, 1, ROLE_TEXT,
                    _("A letter that can begin a move types it. For its command, press / first."));
    }
    if (screen->help->about != NULL) {
        canvas_flow(canvas, &prose, 0, ROLE_TEXT, _(screen->help->about));
    }
    put_keys(canvas, &keys, screen->help, screen->prefixed);
    return MAX(prose.y, keys.y) - top;
}

static void draw(void *self, Canvas *canvas)
{
    HelpScreen *screen = self;
    Frame frame = {.title = _("Help"), .panel = PANEL_WIDE};
    key_bar_add(&frame.keys, ACTION_UP, _("scroll"));
    key_bar_add(&frame.keys, ACTION_QUIT, _("back"));
    const FrameAreas areas = frame_draw(&frame, canvas);
    const Rect view = {0, areas.panel.y, canvas->width, areas.panel.height};
    const size_t targets = canvas->targets.count;

    const Rect clip = canvas_clip(canvas, (Rect){0});
    scroll_fit(&screen->scroll, put_columns(screen, canvas, areas, 0), view.height);
    canvas->clip = view;
    put_columns(screen, canvas, areas, view.y - screen->scroll.top);
    canvas->clip = clip;
    canvas->targets.count = targets; /* these keys are only being described */
    scroll_draw_bar(&screen->scroll, canvas, areas.panel);
    canvas->cursor = (Point){areas.body.x, view.y};
}

static bool handle(void *self, const Event *event)
{
    HelpScreen *screen = self;
    scroll_handle(&screen->scroll, event);
    return !event_closes(event) && event->action != ACTION_HELP && event->action != ACTION_ACCEPT;
}

void help_show(App *app, const Help *help, const Position *position)
{
    HelpScreen screen = {.help = help, .position = position};
    if (help->takes_moves && position != NULL) {
        screen.prefixed = typing_letters(position);
    }
    app_run(app, (Screen){&screen, draw, handle, .overlay = false});
}
