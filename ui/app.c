#include "ui/app.h"

#include "base/clock.h"
#include "base/i18n.h"
#include "base/layout.h"
#include "ui/term/keys.h"

enum {
    NOTICE_WIDTH = 72,
    QUIET_WORK_MS = 150,
    BAR_WIDTH = 24,
    PERMILLE = 1000,
    PERCENT = 100,
    AUTOMATIC = 0, /* of the language and of the characters, whose other choices follow it */
    MOUSE_ON = 0,
    CURSOR_SHOWN = 1,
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
    const char *const plea = canvas_format(
        canvas, _("nimber needs more room.\nMake the window at least %sx%s.\nIt is %sx%s now."),
        NUMERAL(APP_MIN_WIDTH), NUMERAL(APP_MIN_HEIGHT), NUMERAL(canvas->width),
        NUMERAL(canvas->height));
    canvas_message(canvas, canvas_bounds(canvas), ROLE_TEXT, plea);
}

/* In a box at the top, over whatever is there. */
static void draw_notice(Canvas *canvas, const char *message)
{
    const int width = MIN(MIN(columns_width(message), NOTICE_WIDTH), canvas->width - 4);
    const int rows = MIN(columns_count_lines(message, width), canvas->height / 2);
    const Rect box = {(canvas->width - width - 4) / 2, 0, width + 4, rows + 2};
    canvas_fill(canvas, box, ROLE_TEXT, ' ');
    canvas_box(canvas, box, ROLE_MARK);
    canvas_paragraph(canvas, rect_inset(box, 2, 1), ALIGN_LEFT, ROLE_TEXT, message);
}

static void draw_screens(App *app)
{
    Canvas *canvas = &app->canvas;
    if (app->top->overlay && app->base != NULL) {
        app->base->draw(app->base->self, canvas);
        canvas_dim(canvas);
        canvas->targets.count = 0;
        canvas->cursor_shown = canvas->takes_text = false;
        canvas->timer = -1;
    }
    app->top->draw(app->top->self, canvas);
}

static void present(App *app)
{
    app->canvas.cursor_shown |= app->settings.choices[SETTING_CURSOR] == CURSOR_SHOWN;
    const Theme theme = theme_in_force((Theme)app->settings.choices[SETTING_THEME]);
    terminal_show(app->terminal, &app->canvas, app->contrast ? THEME_CONTRAST : theme);
}

static void show(App *app)
{
    fit_canvas(app);
    canvas_clear(&app->canvas);
    if (has_room(&app->canvas)) {
        draw_screens(app);
        if (app->session->notices.length > 0) {
            draw_notice(&app->canvas, text_string(&app->session->notices));
        } else if (app->foreign_key && !app->canvas.takes_text) {
            draw_notice(&app->canvas, layout_advice());
        }
    } else {
        draw_plea_for_room(&app->canvas);
    }
    present(app);
}

static Event read_event(App *app)
{
    Event event = terminal_read(app->terminal, app->canvas.timer);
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
        text_truncate(&app->session->notices, 0);
        app->foreign_key = layout_is_foreign(event->key);
    }
    return event->kind == EVENT_RESIZE || app->top->handle(app->top->self, event);
}

void app_run(App *app, Screen screen)
{
    const Screen *const top = app->top;
    const Screen *const base = app->base;
    app->top = &screen;
    app->base = screen.overlay ? base : &screen;
    for (bool open = true; open && !app->ending;) {
        show(app);
        const size_t told = app->session->notices.length;
        session_save_due(app->session);
        if (app->session->notices.length > told) {
            show(app);
        }
        const Event event = read_event(app);
        open = dispatch(app, &event);
    }
    app->top = top;
    app->base = base;
}

/* Drawn over the last frame, since the screen at work may be in no state to draw a new one. */
static void show_progress(App *app, int permille)
{
    fit_canvas(app);
    Canvas *canvas = &app->canvas;
    const int y = canvas->height - 1;
    canvas->clip = canvas_bounds(canvas);
    canvas_fill(canvas, (Rect){0, y, canvas->width, 1}, ROLE_TEXT, ' ');
    Rect bar = {canvas_text(canvas, 1, y, ROLE_TEXT, _("Working it out")) + 2, y, BAR_WIDTH, 1};
    const Rect done = rect_cut_left(&bar, BAR_WIDTH * permille / PERMILLE);
    canvas_fill_glyph(canvas, done, ROLE_ACCENT, GLYPH_BAR);
    canvas_fill_glyph(canvas, bar, ROLE_LINE, GLYPH_DOT);
    const int x = keys_draw_name(canvas, bar.x + bar.width + 2, y, ACTION_CANCEL);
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
    session_save(app->session);
    return !terminal_is_interrupted(app->terminal);
}

static void apply_mouse(App *app)
{
    terminal_set_mouse(app->terminal, app->settings.choices[SETTING_MOUSE] == MOUSE_ON);
}

static void tell(void *context, const char *notice)
{
    session_notify(context, notice);
}

bool app_open(App *app, Session *session, bool ascii, Error *error)
{
    *app = (App){.session = session, .ascii = ascii};
    Error complaint;
    app->settings_unsaved = !settings_load(&app->settings, &complaint);
    if (app->settings_unsaved) {
        session_notify(session, complaint.message);
    }
    app->terminal = terminal_open(ascii);
    if (app->terminal == NULL) {
        return FAIL(error, _("This needs a terminal that can hold a full screen."));
    }
    app->listener = notice_listen((NoticeListener){tell, session});
    notice_repeat();
    apply_mouse(app);
    app->busy_since = clock_ms();
    session->most_pieces = POSITION_MAX_PIECES_ON_SCREEN;
    solver_set_watcher(session->solver, (Watcher){watch, app});
    return true;
}

void app_close(App *app)
{
    session_save(app->session);
    notice_listen(app->listener);
    canvas_free(&app->canvas);
    terminal_close(app->terminal);
}

void app_change_settings(App *app, const Settings *settings)
{
    const Settings before = app->settings;
    app->settings = *settings;
    const int language = settings->choices[SETTING_LANGUAGE];
    if (before.choices[SETTING_LANGUAGE] != language) {
        i18n_set_language(language == AUTOMATIC ? i18n_language_of_environment()
                                                : (Language)(language - 1));
    }
    app->contrast &= before.choices[SETTING_THEME] == settings->choices[SETTING_THEME];
    app->ascii &= before.choices[SETTING_CHARACTERS] == settings->choices[SETTING_CHARACTERS];
    apply_mouse(app);
    Error error;
    if (!settings_save(&before, settings, &error) && !app->settings_unsaved) {
        app->settings_unsaved = true;
        session_notify(app->session, error.message);
    }
}

void app_switch_language(App *app)
{
    const Language other = (Language)((i18n_language() + 1) % LANGUAGE_COUNT);
    if (!i18n_can_encode(other)) {
        session_notify(
            app->session,
            _("This terminal's encoding has no Simplified Chinese. Use a UTF-8 locale for that."));
        return;
    }
    Settings settings = app->settings;
    settings.choices[SETTING_LANGUAGE] = (int)other + 1;
    i18n_set_language(other);
    app_change_settings(app, &settings);
}

bool app_handle_appearance(App *app, Action action)
{
    if (action == ACTION_LANGUAGE) {
        app_switch_language(app);
    }
    app->contrast ^= action == ACTION_CONTRAST;
    return action == ACTION_LANGUAGE || action == ACTION_CONTRAST;
}

PlayOptions app_play_options(const App *app, PlayOptions options)
{
    if (options.size == SIZE_COUNT) {
        options.size = (Size)app->settings.choices[SETTING_SIZE];
    }
    return options;
}

GlyphSet app_glyphs(const App *app)
{
    const int choice = app->settings.choices[SETTING_CHARACTERS];
    if (app->ascii) {
        return GLYPHS_ASCII;
    }
    return choice == AUTOMATIC ? terminal_glyphs(app->terminal) : (GlyphSet)(choice - 1);
}

int app_pace(const App *app, int milliseconds)
{
    static const int percentages[] = {100, 40, 200, 0}; /* normal, fast, slow, off */
    return milliseconds * percentages[app->settings.choices[SETTING_ANIMATION]] / PERCENT;
}
