/* Builds a take-and-break rule by ticking boxes, to play it, study it or save it. */
#include "base/charset.h"
#include "games/registry.h"
#include "learn/rule_draft_lua.h"
#include "rules/notation.h"
#include "solve/table.h"
#include "store/file.h"
#include "store/own_rule.h"
#include "ui/screens/activity.h"
#include "ui/widgets/dialog.h"
#include "ui/widgets/frame.h"

enum {
    LAST_ROW = RULE_DRAFT_QUESTIONS,
    BOX_PITCH = 5,
    HEADING_COLUMNS = 13,
    FORM_WIDTH = HEADING_COLUMNS + RULE_DRAFT_AMOUNTS * BOX_PITCH,
    TIGHT_ROWS = 12,
    AIRY_ROWS = 17,
};

/* Row 0 holds the amounts, and each later row a question. */
typedef struct {
    App *app;
    RuleDraft draft;
    bool by_amount; /* the first questions are put as a box for each amount */
    int row, amount;
    Position blank; /* without parts if the rule is not a game, as `error` says */
    TablePeriod period;
    Error error;
    OwnRule file; /* where it was last to be saved */
} InventScreen;

static const struct {
    const char *question, *heading;
} questions[RULE_DRAFT_QUESTIONS] = {
    [DRAFT_FROM_AN_END] = {N_("May you take from the end of a longer row?"), N_("from an end")},
    [DRAFT_WHOLE_ROW] = {N_("May you take a whole row?"), N_("a whole row")},
    [DRAFT_FROM_INSIDE] = {N_("May you take from inside, splitting the row?"), N_("from inside")},
    [DRAFT_BARE_SPLIT] = {N_("May you split a row and take nothing?"), NULL},
};

static bool has_boxes(const InventScreen *screen, int row)
{
    return row == 0 || (screen->by_amount && row <= RULE_DRAFT_WAYS);
}

static void follow_draft(InventScreen *screen)
{
    Text text = {0};
    position_free(&screen->blank);
    if (rule_draft_write(&screen->draft, &text, &screen->error) &&
        notation_read_loosely(&all_games, text_string(&text), &screen->blank, &screen->error) &&
        !table_seek_period(screen->app->session->solver, &screen->blank, TABLE_QUICK_PERIOD_HEAPS,
                           &screen->period, &screen->error)) {
        position_free(&screen->blank);
    }
    text_free(&text);
}

static void toggle(InventScreen *screen, int row, int amount)
{
    screen->row = row;
    screen->amount = amount;
    if (row == 0) {
        rule_draft_toggle_amount(&screen->draft, (size_t)amount);
    } else if (has_boxes(screen, row)) {
        rule_draft_toggle_box(&screen->draft, (size_t)amount, (size_t)row - 1);
    } else {
        rule_draft_toggle_answer(&screen->draft, (size_t)row - 1);
    }
    follow_draft(screen);
}

static void switch_form(InventScreen *screen)
{
    screen->by_amount = !screen->by_amount;
    if (!screen->by_amount) {
        rule_draft_simplify(&screen->draft);
    }
    follow_draft(screen);
}

static Route use_rule(const InventScreen *screen, Destination to)
{
    if (screen->blank.parts.count == 0) {
        return STAY;
    }
    return (Route){.to = to,
                   .options = {.size = SIZE_MEDIUM, .opponent = PLAYER_PERFECT},
                   .position = position_copy(&screen->blank)};
}

static bool may_replace(App *app, const char *path)
{
    Text message = {0};
    text_printf(&message, _("%s is there already. What it holds would be lost."), SHOWN_PATH(path));
    const char *const answers[] = {_("Choose another name"), _("Replace it")};
    const int answer =
        dialog_choose(app, _("Replace the file?"), text_string(&message), answers, LENGTH(answers));
    text_free(&message);
    return answer == 1;
}

static bool accept_name(void *self, const char *answer, Error *error)
{
    InventScreen *const screen = self;
    OwnRule *const file = &screen->file;
    if (!own_rule_place(file, answer, error)) {
        return false;
    }
    if (file_exists(file->path.bytes) && !may_replace(screen->app, file->path.bytes)) {
        return FAIL(error, _("Nothing was saved."));
    }
    Text rule = {0};
    Text lua = {0};
    rule_draft_word(&screen->draft, &rule);
    rule_draft_write_lua(&screen->draft, text_string(&file->title), text_string(&rule), &lua);
    const bool saved = own_rule_save(file, &lua, error);
    text_free(&lua);
    text_free(&rule);
    return saved;
}

static void save(InventScreen *screen)
{
    const Question question = {
        .title = _("Save as a rule file"),
        .message = _("It is a few lines of Lua, which you can change into any game. Type a name "
                     "for it, or a path that ends in .lua."),
        .accept = accept_name,
        .context = screen,
    };
    if (!dialog_ask(screen->app, &question)) {
        return;
    }
    const OwnRule *const file = &screen->file;
    Text message = {0};
    text_printf(&message, _("Change it in any text editor:\n%s\n\nTo play it:\nnimber play %s"),
                SHOWN_PATH(file->path.bytes), text_string(&file->name));
    if (file->is_listed) {
        text_printf(&message, "\n\n%s",
                    _("It is also in the list of games, under \"Rule files\"."));
    }
    dialog_tell(screen->app, _("Saved"), text_string(&message));
    text_free(&message);
}

static Route handle(void *self, const Event *event)
{
    InventScreen *screen = self;
    const Action action = event->action;
    const Codepoint character = utf8_fold_to_ascii(event->key);
    screen->row = MAX(MIN(screen->row + event_step(event, ACTION_DOWN, ACTION_UP), LAST_ROW), 0);
    const int right = event_step(event, ACTION_RIGHT, ACTION_LEFT);
    screen->amount = MAX(MIN(screen->amount + right, RULE_DRAFT_AMOUNTS), 1);
    if (event_clicks(event, screen)) {
        const int box = event->target.index;
        toggle(screen, box / RULE_DRAFT_AMOUNTS, box % RULE_DRAFT_AMOUNTS + 1);
    } else if (character >= '1' && character <= '0' + RULE_DRAFT_AMOUNTS) {
        toggle(screen, has_boxes(screen, screen->row) ? screen->row : 0, (int)(character - '0'));
    } else if (action == ACTION_PICK) {
        toggle(screen, screen->row, screen->amount);
    } else if (action == ACTION_NEXT) {
        switch_form(screen);
    } else if (action == ACTION_EDIT && screen->blank.parts.count > 0) {
        save(screen);
    } else if (action == ACTION_SHOW || action == ACTION_WHY) {
        return use_rule(screen, GO_VALUES);
    } else if (action == ACTION_ACCEPT || action == ACTION_PLAYERS) {
        return use_rule(screen, action == ACTION_ACCEPT ? GO_PLAY : GO_CLASSROOM);
    }
    return activity_leave_on(screen->app, action);
}

static void draw_box(const InventScreen *screen, int row, int amount, bool ticked, Canvas *canvas,
                     Point at)
{
    const bool selected =
        row == screen->row && (amount == screen->amount || !has_boxes(screen, row));
    const Style style = selected ? STYLE_SELECTED : ticked ? ROLE_WIN | STYLE_BOLD : ROLE_MUTED;
    const int end = canvas_text(canvas, at.x, at.y, style, "[ ]");
    if (ticked) {
        canvas_glyph(canvas, at.x + 1, at.y, style, GLYPH_TICK);
    }
    if (selected) {
        canvas->cursor = (Point){at.x + 1, at.y};
    }
    const int width = has_boxes(screen, row) ? end - at.x : FORM_WIDTH;
    canvas_add_target(canvas, (Rect){at.x, at.y, width, 1}, screen,
                      row * RULE_DRAFT_AMOUNTS + amount - 1);
}

static void draw_row(const InventScreen *screen, int row, Canvas *canvas, Rect line)
{
    const RuleDraft *const draft = &screen->draft;
    if (!has_boxes(screen, row)) {
        draw_box(screen, row, screen->amount, draft->answers[row - 1], canvas,
                 (Point){line.x, line.y});
        rect_cut_left(&line, BOX_PITCH - 1);
        canvas_label(canvas, line, ALIGN_LEFT, ROLE_TEXT, _(questions[row - 1].question));
        return;
    }
    const Rect heading = rect_cut_left(&line, screen->by_amount ? HEADING_COLUMNS : 0);
    if (row > 0) {
        canvas_label(canvas, heading, ALIGN_LEFT, ROLE_TEXT, _(questions[row - 1].heading));
    }
    for (int amount = 1; amount <= RULE_DRAFT_AMOUNTS; amount++) {
        const Point at = {line.x + (amount - 1) * BOX_PITCH, line.y};
        draw_box(screen, row, amount,
                 row == 0 ? draft->chosen[amount] : draft->boxes[amount][row - 1], canvas, at);
        if (row == 0) {
            canvas_text(canvas, at.x + 1, at.y - 1, ROLE_TITLE, NUMERAL(amount));
        }
    }
}

static void draw_rule(const InventScreen *screen, Canvas *canvas, Rect area)
{
    if (screen->blank.parts.count == 0) {
        canvas_message(canvas, area, ROLE_ERROR, screen->error.message);
        return;
    }
    Text *const rule = canvas_scratch(canvas);
    rule_draft_word(&screen->draft, rule);
    canvas_message(canvas, area, ROLE_MARK | STYLE_BOLD, text_string(rule));
}

static void draw(void *self, Canvas *canvas)
{
    const InventScreen *screen = self;
    const bool playable = screen->blank.parts.count > 0;
    Frame frame = {.title = _("Invent a rule"),
                   .corner = frame_words(canvas, notation_write, &screen->blank),
                   .rule = _("Counters lie side by side in rows. Whoever moves last wins."),
                   .status_rows = 1};
    key_bar_add(&frame.keys, ACTION_PICK, _("tick"));
    key_bar_add_if(&frame.keys, playable, ACTION_ACCEPT, _("play"));
    key_bar_add_if(&frame.keys, playable, ACTION_SHOW, _("values"));
    key_bar_add_if(&frame.keys, playable, ACTION_EDIT, _("save"));
    key_bar_add(&frame.keys, ACTION_NEXT, screen->by_amount ? _("simple") : _("by amount"));
    key_bar_add_if(&frame.keys, playable, ACTION_PLAYERS, _("in class"));
    key_bar_add(&frame.keys, ACTION_QUIT, _("back"));
    const FrameAreas areas = frame_draw(&frame, canvas);

    const int air = areas.body.height >= AIRY_ROWS;
    Rect body = rect_centre(areas.body, areas.body.width, air ? AIRY_ROWS : TIGHT_ROWS);
    Rect form = rect_centre(body, FORM_WIDTH, body.height);
    rect_cut_top(&form, air);
    canvas_label(canvas, rect_cut_top(&form, 2 + air), ALIGN_LEFT, ROLE_TITLE,
                 _("How many may you take in one move?"));
    for (int row = 0; row <= LAST_ROW; row++) {
        draw_row(screen, row, canvas, rect_cut_top(&form, row == 0 ? 2 : 1));
    }
    rect_cut_top(&body, form.y - body.y);
    draw_rule(screen, canvas, body);
    if (playable) {
        canvas_label(canvas, areas.status, ALIGN_LEFT, ROLE_MUTED,
                     screen->period.length > 0
                         ? _("Its values repeat for ever. Can you find the pattern?")
                         : _("No period is proven yet. This may be a hard one!"));
    }
}

static bool open_invent(void *self, App *app, const Route *route UNUSED, Error *error UNUSED)
{
    InventScreen *const screen = self;
    *screen = (InventScreen){.app = app, .draft = rule_draft_make(), .amount = 1};
    follow_draft(screen);
    return true;
}

static void close_invent(void *self)
{
    InventScreen *const screen = self;
    position_free(&screen->blank);
    own_rule_free(&screen->file);
}

const Activity invent_activity = {
    .size = sizeof(InventScreen),
    .open = open_invent,
    .close = close_invent,
    .draw = draw,
    .handle = handle,
};
