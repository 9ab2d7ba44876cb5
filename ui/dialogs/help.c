#include "ui/dialogs/help.h"

#include "base/i18n.h"
#include "rules/catalogue.h"
#include "ui/widgets/frame.h"
#include "ui/widgets/scroll.h"

enum {
    KEY_COLUMNS = 7,
    BAR_COLUMNS = 2,
    PROSE_WIDTH = 76,
    ENDLESS = 1 << 20, /* rows */
};

typedef struct {
    const Help *help;
    Scroll scroll;
} HelpScreen;

/* Each of these draws at the top of `*page`, and takes what it used off it. */

static void put_paragraph(Canvas *canvas, Rect *page, Style style, const char *text)
{
    rect_cut_top(page, canvas_paragraph(canvas, *page, ALIGN_LEFT, style, text));
}

static void put_section(Canvas *canvas, Rect *page, const char *heading, Text *text)
{
    put_paragraph(canvas, page, ROLE_TITLE, heading);
    put_paragraph(canvas, page, ROLE_TEXT, text_string(text));
    rect_cut_top(page, 1);
    text_truncate(text, 0);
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
    Text text = {0};
    Text typing = {0};
    if (position->parts.count > 1) {
        position_word_rule(position, &text);
        put_section(canvas, page, _("Several games at once"), &text);
    }
    for (size_t i = 0; i < position->parts.count; i++) {
        const Part *part = &position->parts.items[i];
        if (!is_first_of_its_game(position, i)) {
            continue;
        }
        part_word_rule(part, &text);
        if (part->rules->words.details != NULL) {
            text_printf(&text, "\n\n%s", _(part->rules->words.details));
        }
        put_section(canvas, page, rules_title(part->rules), &text);
        text_printf(&typing, "%s\n", rules_move_help(part->rules));
    }
    position_word_goal(position, &text);
    put_section(canvas, page, _("How to win"), &text);
    put_section(canvas, page, _("Typing a move"), &typing);
    text_free(&text);
    text_free(&typing);
}

static void put_keys(Canvas *canvas, Rect *page, const Help *help)
{
    put_paragraph(canvas, page, ROLE_TITLE, _("Keys"));
    for (size_t i = 0; i < help->key_count; i++) {
        const KeyHint hint = help->keys[i];
        const int end = keys_draw_hint_name(canvas, page->x, page->y, hint.action);
        Rect label = *page;
        rect_cut_left(&label, MAX(KEY_COLUMNS, end - page->x + 1));
        rect_cut_top(page, canvas_paragraph(canvas, label, ALIGN_LEFT, ROLE_TEXT, _(hint.label)));
    }
    rect_cut_top(page, 1);
    put_paragraph(canvas, page, ROLE_MUTED, _("h j k l work as arrows, and so does the mouse."));
}

/* Returns the rows of the taller column. */
static int put_columns(const Help *help, Canvas *canvas, FrameAreas areas, int top)
{
    Rect prose = {areas.body.x, top, MIN(areas.body.width, PROSE_WIDTH), ENDLESS};
    Rect keys = {areas.panel.x, top, areas.panel.width - BAR_COLUMNS, ENDLESS};
    if (help->position != NULL) {
        put_rules(canvas, &prose, help->position);
    }
    if (help->about != NULL) {
        put_paragraph(canvas, &prose, ROLE_TEXT, help->about);
    }
    put_keys(canvas, &keys, help);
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
    scroll_fit(&screen->scroll, put_columns(screen->help, canvas, areas, 0), view.height);
    canvas->clip = view;
    put_columns(screen->help, canvas, areas, view.y - screen->scroll.top);
    canvas->clip = clip;
    canvas->targets.count = targets; /* these keys are only being described */
    scroll_draw_bar(&screen->scroll, canvas, areas.panel);
    canvas->cursor = (Point){areas.body.x, view.y};
}

static bool handle(void *self, const Event *event)
{
    HelpScreen *screen = self;
    scroll_handle(&screen->scroll, event);
    return event->action != ACTION_QUIT && event->action != ACTION_CANCEL &&
           event->action != ACTION_HELP && event->action != ACTION_ACCEPT;
}

void help_show(App *app, const Help *help)
{
    static const Screen screen = {.draw = draw, .handle = handle};
    HelpScreen self = {.help = help};
    app_run(app, &screen, &self);
}
