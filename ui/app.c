#include "ui/app.h"

#include "base/clock.h"
#include "base/i18n.h"
#include "ui/term/keys.h"

enum {
    NOTICE_WIDTH = 72,
    QUIET_WORK_MS = 150,
    GAUGE_WIDTH = 24,
    PERMILLE = 1000,
};

struct Shown {
    const Screen *screen;
    void *self;
    const Shown *below;
};

static bool has_room(const Canvas *canvas)
{
    return canvas->width >= APP_MIN_WIDTH && canvas->height >= APP_MIN_HEIGHT;
}

static void fit_canvas(App *app)
{
    const Rect bounds = terminal_bounds(app->terminal);
    if (bounds.width != app->canvas.width || bounds.height != app->canvas.height) {
        canvas_free(&app->canvas);
        app->canvas = canvas_make(bounds.width, bounds.height, GLYPHS_ASCII);
    }
    app->canvas.glyphs = app_glyphs(app);
}

static void draw_plea_for_room(Canvas *canvas)
{
    Text text = {0};
    text_printf(&text,
                _("nimber needs more room.\nMake the window at least %sx%s.\nIt is %sx%s now."),
                NUMERAL(APP_MIN_WIDTH), NUMERAL(APP_MIN_HEIGHT), NUMERAL(canvas->width),
                NUMERAL(canvas->height));
    const int rows = columns_count_lines(text_string(&text), canvas->width);
    const Rect area = rect_centre(canvas_bounds(canvas), canvas->width, rows);
    canvas_paragraph(canvas, area, ALIGN_CENTRE, ROLE_TEXT, text_string(&text));
    text_free(&text);
}

static void draw_notice(Canvas *canvas, const char *message)
{
    const int width = MIN(MIN(columns_width(message), NOTICE_WIDTH), canvas->width - 4);
    const int rows = MIN(columns_count_lines(message, width), canvas->height / 2);
    const Rect box = {(canvas->width - width - 4) / 2, 0, width + 4, rows + 2};
    canvas_fill(canvas, box, ROLE_TEXT, ' ');
    canvas_box(canvas, box, ROLE_MARK);
    canvas_paragraph(canvas, rect_inset(box, 2, 1), ALIGN_LEFT, ROLE_TEXT, message);
}

static const Shown *nearest_full_screen(const App *app)
{
    const Shown *shown = app->top;
    while (shown->screen->overlay && shown->below != NULL) {
        shown = shown->below;
    }
    return shown;
}

bool app_is_at_first_screen(const App *app)
{
    return nearest_full_screen(app)->below == NULL;
}

static void draw_screens(App *app)
{
    Canvas *canvas = &app->canvas;
    const Shown *base = nearest_full_screen(app);
    if (base != app->top) {
        base->screen->draw(base->self, canvas);
        canvas_restyle(canvas, canvas_bounds(canvas), ROLE_LINE);
        canvas->targets.count = 0;
        canvas->cursor_shown = false;
    }
    app->top->screen->draw(app->top->self, canvas);
}

static void present(App *app)
{
    app->canvas.cursor_shown |= app->settings.choices[SETTING_CURSOR] != 0;
    terminal_show(app->terminal, &app->canvas,
                  app->contrast ? THEME_CONTRAST : (Theme)app->settings.choices[SETTING_THEME]);
}

static void show(App *app)
{
    fit_canvas(app);
    canvas_clear(&app->canvas);
    if (has_room(&app->canvas)) {
        draw_screens(app);
        if (app->notice.length > 0) {
            draw_notice(&app->canvas, text_string(&app->notice));
        }
    } else {
        draw_plea_for_room(&app->canvas);
    }
    present(app);
}

static Event read_event(App *app)
{
    const Shown *top = app->top;
    const bool timed = top->screen->delay != NULL && has_room(&app->canvas);
    Event event = terminal_read(app->terminal, timed ? top->screen->delay(top->self) : -1);
    app->busy_since = clock_ms();
    event.action = keys_action(event.key);
    if (event.kind == EVENT_CLICK || event.kind == EVENT_WHEEL) {
        event.target = canvas_target_at(&app->canvas, event.point);
    }
    return keys_from_click(event);
}

/* False closes the top screen. */
static bool dispatch(App *app, const Event *event)
{
    if (event->kind == EVENT_END || !has_room(&app->canvas)) {
        app->ending = event->kind == EVENT_END || event->action == ACTION_QUIT;
        return true;
    }
    if (event->kind == EVENT_KEY || event->kind == EVENT_CLICK) {
        text_truncate(&app->notice, 0);
    }
    return event->kind == EVENT_RESIZE || app->top->screen->handle(app->top->self, event);
}

void app_run(App *app, const Screen *screen, void *self)
{
    const Shown shown = {screen, self, app->top};
    app->top = &shown;
    for (bool open = true; open && !app->ending;) {
        show(app);
        if (!app_finish_saving(app)) {
            show(app);
        }
        const Event event = read_event(app);
        open = dispatch(app, &event);
    }
    app_finish_saving(app);
    app->top = shown.below;
}

void app_notify(App *app, const char *message)
{
    text_add(&app->notice, app->notice.length > 0 ? "\n" : "");
    text_add(&app->notice, message);
}

/* Drawn over the last frame, since the screen at work may be in no state to draw a new one. */
static void show_progress(App *app, int permille)
{
    fit_canvas(app);
    Canvas *canvas = &app->canvas;
    const int y = canvas->height - 1;
    canvas->clip = canvas_bounds(canvas);
    canvas_fill(canvas, (Rect){0, y, canvas->width, 1}, ROLE_TEXT, ' ');
    Rect gauge = {canvas_text(canvas, 1, y, ROLE_TEXT, _("Working it out")) + 2, y, GAUGE_WIDTH, 1};
    const Rect done = rect_cut_left(&gauge, GAUGE_WIDTH * permille / PERMILLE);
    canvas_fill_glyph(canvas, done, ROLE_ACCENT, GLYPH_BAR);
    canvas_fill_glyph(canvas, gauge, ROLE_LINE, GLYPH_DOT);
    const int x = keys_draw_name(canvas, gauge.x + gauge.width + 2, y, ACTION_CANCEL);
    canvas_text(canvas, x + 1, y, ROLE_MUTED, _("stop"));
    present(app);
}

static bool watch(void *context, int permille)
{
    App *app = context;
    if (clock_ms() - app->busy_since < QUIET_WORK_MS) {
        return true;
    }
    show_progress(app, permille);
    app_finish_saving(app);
    return !terminal_is_interrupted(app->terminal);
}

Budget app_budget(App *app)
{
    return budget_make(BUDGET_STANDARD_STEPS, (Watcher){watch, app});
}
