#include "ui/dialogs/settings_form.h"

#include "base/i18n.h"
#include "ui/widgets/frame.h"
#include "ui/widgets/radio.h"

enum {
    POINTER_COLUMNS = 2,
    LABEL_COLUMNS = 12,
    FORM_WIDTH = 78,
    SAMPLE_ROWS = 2,
    SAMPLE_GAP = 3,
};

typedef struct {
    App *app;
    int row;
} SettingsForm;

/* The values are in the order of store/settings.h. */
static const char *const languages[] = {N_("automatic"), "English", N_("Chinese"), NULL};
static const char *const themes[] = {N_("default"),      N_("light"), N_("high contrast"),
                                     N_("colour-blind"), N_("mono"),  NULL};
static const char *const characters[] = {N_("automatic"), N_("all"), N_("narrow"), "ASCII", NULL};
static const char *const speeds[] = {N_("normal"), N_("fast"), N_("slow"), N_("off"), NULL};
static const char *const switches[] = {N_("on"), N_("off"), NULL};
static const char *const cursors[] = {N_("hidden"), N_("shown"), NULL};

static const struct {
    Setting setting;
    Radio radio;
    const char *about;
} rows[] = {
    {SETTING_LANGUAGE,
     {N_("Language"), languages},
     N_("Automatic follows the language of your system.")},
    {SETTING_THEME,
     {N_("Colours"), themes},
     N_("Light and high contrast paint their own background, and suit a projector. The others "
        "keep your terminal's.")},
    {SETTING_CHARACTERS,
     {N_("Characters"), characters},
     N_("Choose narrow if lines and stones do not line up, or ASCII if they show as boxes.")},
    {SETTING_ANIMATION,
     {N_("Animation"), speeds},
     N_("How quickly moves are shown happening. Any key skips one.")},
    {SETTING_MOUSE,
     {N_("Mouse"), switches},
     N_("With the mouse off, you can select and copy text as usual.")},
    {SETTING_CURSOR,
     {N_("Cursor"), cursors},
     N_("The terminal's cursor always follows the selection. Show it if a braille display or a "
        "magnifier needs to see it.")},
};

static int chosen(const SettingsForm *self, int row)
{
    return self->app->settings.choices[rows[row].setting];
}

static void draw_row(const SettingsForm *self, int row, Canvas *canvas, Rect line)
{
    const bool selected = row == self->row;
    canvas_add_target(canvas, line, self, row);
    const Rect pointer = rect_cut_left(&line, POINTER_COLUMNS);
    if (selected) {
        canvas_glyph(canvas, pointer.x, line.y, ROLE_ACCENT, GLYPH_POINT_RIGHT);
        canvas->cursor = (Point){pointer.x, line.y};
    }
    canvas_label(canvas, rect_cut_left(&line, LABEL_COLUMNS), ALIGN_LEFT,
                 selected ? ROLE_ACCENT | STYLE_BOLD : ROLE_TEXT, _(rows[row].radio.label));
    radio_draw(&rows[row].radio, chosen(self, row), canvas, line);
}

static void draw_sample(Canvas *canvas, Rect area)
{
    static const struct {
        Role role;
        Glyph glyph;
        const char *word;
    } samples[] = {
        {ROLE_PIECE, GLYPH_STONE, N_("stone")},       {ROLE_YOU, GLYPH_GHOST, N_("you")},
        {ROLE_COMPUTER, GLYPH_GHOST, N_("opponent")}, {ROLE_WIN, GLYPH_TICK, N_("win")},
        {ROLE_LOSS, GLYPH_CROSS, N_("loss")},
    };
    rect_cut_top(&area, 1);
    int x = area.x + POINTER_COLUMNS;
    for (size_t i = 0; i < LENGTH(samples); i++) {
        x = canvas_glyph(canvas, x, area.y, samples[i].role, samples[i].glyph) + 1;
        x = canvas_text(canvas, x, area.y, samples[i].role, _(samples[i].word)) + SAMPLE_GAP;
    }
}

static void draw(void *context, Canvas *canvas)
{
    const SettingsForm *self = context;
    Frame frame = {.title = _("Settings"), .status_rows = 2};
    key_bar_add(&frame.keys, ACTION_UP, _("choose"));
    key_bar_add(&frame.keys, ACTION_LEFT, _("change"));
    key_bar_add(&frame.keys, ACTION_QUIT, _("back"));
    const FrameAreas areas = frame_draw(&frame, canvas);

    const int count = (int)LENGTH(rows);
    const int pitch = areas.body.height >= 2 * count + SAMPLE_ROWS ? 2 : 1;
    Rect form = rect_centre(areas.body, FORM_WIDTH, pitch * count + SAMPLE_ROWS);
    for (int row = 0; row < count; row++) {
        draw_row(self, row, canvas, rect_cut_top(&form, pitch));
    }
    draw_sample(canvas, form);
    canvas_paragraph(canvas, areas.status, ALIGN_LEFT, ROLE_TEXT, _(rows[self->row].about));
}

static void choose(SettingsForm *self, int row, int value)
{
    Settings settings = self->app->settings;
    settings.choices[rows[row].setting] = value;
    self->row = row;
    app_change_settings(self->app, &settings);
}

static bool handle(void *context, const Event *event)
{
    SettingsForm *self = context;
    const Action action = event->action;
    const int count = (int)LENGTH(rows);
    for (int row = 0, value = 0; row < count; row++) {
        if (radio_clicked(&rows[row].radio, event, &value)) {
            choose(self, row, value);
        }
    }
    if (event_clicks(event, self)) {
        self->row = event->target.index;
    }
    const int down = (action == ACTION_DOWN || action == ACTION_NEXT) -
                     (action == ACTION_UP || action == ACTION_PREVIOUS) + event->wheel;
    self->row = (self->row + down + count) % count;
    const int steps = (action == ACTION_RIGHT || action == ACTION_ACCEPT || action == ACTION_PICK) -
                      (action == ACTION_LEFT);
    if (steps != 0) {
        choose(self, self->row, radio_step(&rows[self->row].radio, chosen(self, self->row), steps));
    }
    return !event_closes(event) && action != ACTION_OPTIONS;
}

void settings_form_show(App *app)
{
    app_run(app, (Screen){&(SettingsForm){.app = app}, draw, handle, .overlay = false});
}
