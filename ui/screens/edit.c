#include "ui/screens/edit.h"

#include "base/i18n.h"
#include "rules/notation.h"
#include "ui/arena/words.h"
#include "ui/board/board.h"
#include "ui/board/part_edit.h"
#include "ui/screens/edit_menus.h"
#include "ui/screens/help.h"
#include "ui/screens/start.h"
#include "ui/widgets/dialog.h"
#include "ui/widgets/frame.h"

enum {
    RADIX = 10,
    PAGE_STEP = 10,
    NO_PLACE = -1,
    NOTATION_ROWS = 2,
};

typedef struct {
    App *app;
    Editor editor;
    Board *board;
    Number typed;      /* the digits since any other key */
    Number arrow_from; /* a vertex of the selected graph, or NO_PLACE */
    Error complaint;
    bool done;
} EditScreen;

/* What the keys do to a kind of scene. Each is marked with N_(), or NULL if they do nothing. */
typedef struct {
    const char *across, *upright, *space, *pieces, *width;
} Captions;

static const Captions captions[] = {
    [SCENE_HEAPS] = {N_("choose"), N_("more or fewer"), NULL, N_("heap"), NULL},
    [SCENE_ROWS] = {N_("shorter or longer"), N_("choose"), NULL, N_("row"), NULL},
    [SCENE_STAIRS] = {N_("choose"), N_("more or fewer"), NULL, N_("step"), NULL},
    [SCENE_STRIP] = {N_("choose"), NULL, NULL, N_("coin"), N_("slide it")},
    [SCENE_TRACK] = {N_("choose"), N_("length"), N_("put the marker here"), NULL, NULL},
    [SCENE_BOARD] = {N_("move the piece"), N_("move the piece"), NULL, NULL, NULL},
    [SCENE_SHEETS] = {N_("choose"), N_("height"), NULL, N_("sheet"), N_("width")},
    [SCENE_COINS] = {N_("choose"), NULL, N_("turn it over"), N_("coin"), NULL},
    [SCENE_GRID] = {N_("choose"), N_("choose"), N_("cover or free"), N_("row"), N_("width")},
    [SCENE_GRAPH] = {N_("choose"), NULL, N_("add or remove an arrow"), N_("token"), N_("vertex")},
};

static const KeyHint keys_explained[] = {
    {ACTION_PLUS, N_("add a piece")},
    {ACTION_MINUS, N_("remove a piece")},
    {ACTION_PAGE_UP, N_("ten more")},
    {ACTION_PAGE_DOWN, N_("ten fewer")},
    {ACTION_NEXT, N_("next board of a sum")},
    {ACTION_GAMES, N_("add, change or remove a game")},
    {ACTION_OPTIONS, N_("options, and misere")},
    {ACTION_TYPE, N_("type a position")},
    {ACTION_UNDO, N_("take the last step back")},
    {ACTION_ACCEPT, N_("use this position")},
    {ACTION_CANCEL, N_("cancel")},
};

static const Part *selected_part(const EditScreen *screen)
{
    return &screen->editor.position.parts.items[board_selection(screen->board).part];
}

static SceneKind selected_kind(const EditScreen *screen)
{
    return selected_part(screen)->rules->presentation.look.kind;
}

/* Pieces that lie flat grow to the right. */
static bool lies_flat(const Part *part)
{
    const SceneKind kind = part->rules->presentation.look.kind;
    return (kind == SCENE_ROWS || kind == SCENE_GRID) && part_allows_edit(part, EDIT_GROW);
}

static void apply(EditScreen *screen, EditKind kind, Number amount)
{
    const Spot spot = board_selection(screen->board);
    Edit edit = {kind, spot.item, spot.place, amount};
    if (part_allows_edit(selected_part(screen), kind) &&
        editor_apply(&screen->editor, spot.part, &edit, &screen->complaint)) {
        board_change(screen->board, &screen->editor.position);
        board_select(screen->board, (Spot){spot.part, edit.item, edit.place});
    }
}

static void touch(EditScreen *screen)
{
    const Spot spot = board_selection(screen->board);
    const Number from = screen->arrow_from;
    screen->arrow_from = NO_PLACE;
    if (!part_allows_edit(selected_part(screen), EDIT_LINK)) {
        apply(screen, EDIT_TOUCH, 0);
    } else if (from == NO_PLACE) {
        screen->arrow_from = spot.place;
    } else if (from != spot.place) {
        apply(screen, EDIT_LINK, from);
    }
}

static void type_digit(EditScreen *screen, Number before, int digit)
{
    if (selected_kind(screen) == SCENE_BOARD) {
        return;
    }
    screen->typed = before <= (NUMBER_MAX - digit) / RADIX ? before * RADIX + digit : before;
    Scene scene = scene_of(selected_part(screen), 0);
    const Number size = scene.look.kind == SCENE_TRACK
                            ? scene.goal
                            : scene.items.items[board_selection(screen->board).item].size;
    scene_free(&scene);
    apply(screen, EDIT_GROW, screen->typed - size);
}

static void pass_to_board(EditScreen *screen, const Event *event)
{
    const size_t part = board_selection(screen->board).part;
    const BoardResult result = board_handle(screen->board, event);
    const bool stayed = board_selection(screen->board).part == part;
    screen->arrow_from = stayed ? screen->arrow_from : NO_PLACE;
    const bool places = selected_kind(screen) == SCENE_BOARD || screen->arrow_from != NO_PLACE;
    if (result == BOARD_CHOSEN ||
        (result == BOARD_CHANGED && event->kind == EVENT_CLICK && stayed && places)) {
        touch(screen);
    }
}

static void steer(EditScreen *screen, const Event *event)
{
    const Part *const part = selected_part(screen);
    const SceneKind kind = selected_kind(screen);
    const bool across = event->action == ACTION_LEFT || event->action == ACTION_RIGHT;
    const int step = event->action == ACTION_RIGHT || event->action == ACTION_UP ? 1 : -1;
    if (across && kind == SCENE_BOARD) {
        apply(screen, EDIT_WIDEN, step);
    } else if (across == lies_flat(part) && part_allows_edit(part, EDIT_GROW)) {
        apply(screen, EDIT_GROW, step);
    } else if (!across && kind != SCENE_GRID) {
        /* The board steps through pieces with left and right, however they are laid out. */
        pass_to_board(screen, &(Event){.action = step > 0 ? ACTION_LEFT : ACTION_RIGHT});
    } else {
        pass_to_board(screen, event);
    }
}

static void handle_edit(EditScreen *screen, const Event *event)
{
    const Action action = event->action;
    if (action >= ACTION_LEFT && action <= ACTION_DOWN) {
        steer(screen, event);
    } else if (event->kind == EVENT_WHEEL) {
        apply(screen, EDIT_GROW, -event->wheel);
    } else if (action == ACTION_PAGE_UP || action == ACTION_PAGE_DOWN) {
        apply(screen, EDIT_GROW, action == ACTION_PAGE_UP ? PAGE_STEP : -PAGE_STEP);
    } else if (action == ACTION_WIDER || action == ACTION_NARROWER) {
        screen->arrow_from = NO_PLACE;
        apply(screen, part_allows_edit(selected_part(screen), EDIT_WIDEN) ? EDIT_WIDEN : EDIT_GROW,
              action == ACTION_WIDER ? 1 : -1);
    } else if (action == ACTION_PLUS || action == ACTION_MINUS || action == ACTION_ERASE) {
        screen->arrow_from = NO_PLACE;
        apply(screen, action == ACTION_PLUS ? EDIT_ADD : EDIT_REMOVE, 0);
    } else if (action != ACTION_VIEW) {
        pass_to_board(screen, event);
    }
}

static bool handle_command(EditScreen *screen, const Event *event)
{
    App *const app = screen->app;
    Editor *const editor = &screen->editor;
    size_t part = board_selection(screen->board).part;
    if (event->action == ACTION_GAMES) {
        part = edit_menu_games(app, editor, part, &screen->complaint);
    } else if (event->action == ACTION_OPTIONS) {
        edit_menu_options(app, editor, part, &screen->complaint);
    } else if (event->action == ACTION_TYPE || event->kind == EVENT_PASTE) {
        edit_menu_type(app, editor, event->kind == EVENT_PASTE ? event->text : NULL);
    } else if (event->action == ACTION_UNDO) {
        editor_undo(editor);
    } else if (event->action == ACTION_HELP) {
        help_show(app, &(Help){_("In the editor, the first line of keys is for the piece that is "
                                 "chosen. Digits and the mouse wheel change its size too."),
                               &editor->position, keys_explained, LENGTH(keys_explained)});
    } else {
        return app_handle_look(app, event->action);
    }
    screen->arrow_from = NO_PLACE;
    board_change(screen->board, &editor->position);
    if (part != board_selection(screen->board).part) {
        board_select(screen->board, (Spot){.part = part});
    }
    return true;
}

static bool may_leave(EditScreen *screen)
{
    if (screen->arrow_from != NO_PLACE) {
        screen->arrow_from = NO_PLACE;
        return false;
    }
    return screen->editor.history.count == 0 ||
           dialog_confirm(screen->app, _("Leave the editor?"), _("Your changes will be lost."),
                          _("Leave"));
}

/* A board's cursor stays on its token, since the arrows move that. */
static void follow_token(EditScreen *screen)
{
    if (selected_kind(screen) == SCENE_BOARD) {
        Scene scene = scene_of(selected_part(screen), 0);
        const SceneItem token = scene.items.items[0];
        board_select(screen->board,
                     (Spot){board_selection(screen->board).part, token.size, token.width});
        scene_free(&scene);
    }
}

static bool handle(void *self, const Event *event)
{
    EditScreen *screen = self;
    const Codepoint character = utf8_fold_to_ascii(event->key);
    const Number typed = screen->typed;
    screen->typed = 0;
    screen->complaint.status = STATUS_OK;
    if (event->action == ACTION_CANCEL || event->action == ACTION_QUIT) {
        return !may_leave(screen);
    }
    if (event->action == ACTION_ACCEPT && screen->arrow_from == NO_PLACE) {
        screen->done = start_check(screen->app, &screen->editor.position, &screen->complaint);
    } else if (character >= '0' && character <= '9') {
        type_digit(screen, typed, (int)(character - '0'));
    } else if (!handle_command(screen, event)) {
        handle_edit(screen, event);
    }
    follow_token(screen);
    return !screen->done;
}

static void add_caption(KeyBar *keys, Action action, const char *caption)
{
    if (caption != NULL) {
        key_bar_add(keys, action, _(caption));
    }
}

static void draw_piece_keys(const Part *part, Canvas *canvas, Rect row)
{
    const Captions *const words =
        &captions[lies_flat(part) ? SCENE_ROWS : part->rules->presentation.look.kind];
    KeyBar keys = {0};
    add_caption(&keys, ACTION_LEFT, words->across);
    add_caption(&keys, ACTION_UP, words->upright);
    add_caption(&keys, ACTION_PICK, words->space);
    for (Action action = ACTION_PLUS; action <= ACTION_MINUS; action++) {
        add_caption(&keys, action, part_allows_edit(part, EDIT_ADD) ? words->pieces : NULL);
    }
    add_caption(&keys, ACTION_NARROWER, words->width);
    add_caption(&keys, ACTION_WIDER, words->width);
    key_bar_draw(&keys, canvas, row);
}

/* Returns the style that suits the words. */
static Style word_status(const EditScreen *screen, Text *text)
{
    if (screen->complaint.status != STATUS_OK && screen->complaint.status != STATUS_CANCELLED) {
        text_add(text, screen->complaint.message);
        return ROLE_ERROR;
    }
    if (screen->arrow_from != NO_PLACE) {
        Scene scene = scene_of(selected_part(screen), 0);
        text_printf(text, _("An arrow from %s: choose its other end, and press Space."),
                    scene.graph.names[screen->arrow_from]);
        scene_free(&scene);
        return ROLE_MARK | STYLE_BOLD;
    }
    notation_write(&screen->editor.position, text);
    return ROLE_TITLE;
}

static void draw(void *self, Canvas *canvas)
{
    EditScreen *screen = self;
    const Position *const position = &screen->editor.position;
    Text title = {0};
    Text rule = {0};
    Text status = {0};
    position_word_title(position, &title);
    word_rule_and_goal(position, &rule);
    const Style style = word_status(screen, &status);
    const int rows = columns_count_lines(text_string(&status), frame_inner_width(canvas));
    Frame frame = {.title = _("Set up a position"),
                   .subtitle = text_string(&title),
                   .rule = text_string(&rule),
                   .status_rows = MIN(rows, NOTATION_ROWS + (style == ROLE_ERROR)) + 1};
    key_bar_add(&frame.keys, ACTION_ACCEPT, _("done"));
    add_caption(&frame.keys, ACTION_NEXT, position->parts.count > 1 ? N_("next game") : NULL);
    key_bar_add(&frame.keys, ACTION_GAMES, _("games"));
    key_bar_add(&frame.keys, ACTION_OPTIONS, _("options"));
    key_bar_add(&frame.keys, ACTION_UNDO, C_("a change", "undo"));
    key_bar_add(&frame.keys, ACTION_TYPE, _("type"));
    key_bar_add(&frame.keys, ACTION_HELP, _("help"));
    key_bar_add(&frame.keys, ACTION_QUIT, _("cancel"));
    FrameAreas areas = frame_draw(&frame, canvas);
    board_draw(screen->board, canvas, areas.body);
    draw_piece_keys(selected_part(screen), canvas, rect_cut_bottom(&areas.status, 1));
    canvas_paragraph(canvas, areas.status, ALIGN_CENTRE, style, text_string(&status));
    text_free(&title);
    text_free(&rule);
    text_free(&status);
}

bool edit_position(App *app, const Position *start, bool big, Position *edited)
{
    static const Screen screen = {.draw = draw, .handle = handle};
    EditScreen self = {
        .app = app, .editor = editor_make(start), .board = board_new(), .arrow_from = NO_PLACE};
    board_set_mode(self.board, BOARD_SELECT);
    board_set_big(self.board, big);
    board_start(self.board, start);
    follow_token(&self);
    app_run(app, &screen, &self);
    if (self.done) {
        *edited = position_copy(&self.editor.position);
    }
    board_free(self.board);
    editor_free(&self.editor);
    return self.done;
}
