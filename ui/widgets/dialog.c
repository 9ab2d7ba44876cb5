#include "ui/widgets/dialog.h"

#include "base/i18n.h"
#include "ui/term/keys.h"
#include "ui/widgets/line_editor.h"
#include "ui/widgets/menu.h"

enum {
    TEXT_WIDTH = 52,
    PADDING_X = 3,
    PADDING_Y = 2,
    ERROR_ROWS = 3,
};

/* A box with its keys below, around content of that height or what fits. */
static Rect draw_box(Canvas *canvas, const char *title, int height, const KeyBar *keys)
{
    const Rect box =
        rect_centre(canvas_bounds(canvas), TEXT_WIDTH + 2 * PADDING_X, height + 2 * PADDING_Y + 1);
    canvas_fill(canvas, rect_inset(box, -1, 0), ROLE_TEXT, ' ');
    canvas_box(canvas, box, ROLE_ACCENT);

    Rect content = rect_inset(box, PADDING_X, 0);
    const Rect top = rect_cut_top(&content, PADDING_Y);
    const Rect label = canvas_label(canvas, top, ALIGN_LEFT, ROLE_TITLE, title);
    canvas_put(canvas, label.x - 1, label.y, ROLE_TEXT, ' ');
    canvas_put(canvas, label.x + label.width, label.y, ROLE_TEXT, ' ');
    rect_cut_bottom(&content, 1);
    key_bar_draw(keys, canvas, rect_cut_bottom(&content, 1));
    rect_cut_bottom(&content, 1);
    return content;
}

typedef struct {
    const char *title;
    const char *message;
    Scroll scroll;
    Menu menu;
    int answer;
} MenuDialog;

static void draw_menu_dialog(void *self, Canvas *canvas)
{
    MenuDialog *dialog = self;
    const int answers = (int)dialog->menu.items.count;
    KeyBar keys = {0};
    key_bar_add_if(&keys, answers > 0, ACTION_UP, _("choose"));
    key_bar_add(&keys, ACTION_ACCEPT, _("OK"));
    key_bar_add_if(&keys, answers > 0, ACTION_CANCEL, _("cancel"));
    const int rows = columns_count_lines(dialog->message, TEXT_WIDTH);
    const int gap = rows > 0 && answers > 0;
    Rect area = draw_box(canvas, dialog->title, rows + gap + answers, &keys);
    canvas->cursor = (Point){area.x, area.y};
    const int menu_rows = MIN(answers, area.height - MIN(rows + gap, area.height / 2));
    menu_draw(&dialog->menu, canvas, rect_cut_bottom(&area, menu_rows));
    rect_cut_bottom(&area, gap);
    scroll_draw_text(&dialog->scroll, canvas, area, ROLE_TEXT, dialog->message);
}

static bool handle_menu_dialog(void *self, const Event *event)
{
    MenuDialog *dialog = self;
    const MenuResult result = menu_handle(&dialog->menu, event);
    if (result == MENU_CHOSEN || (result == MENU_MOVED && event->kind == EVENT_CLICK)) {
        dialog->answer = dialog->menu.selected;
        return false;
    }
    if (result == MENU_IGNORED) {
        scroll_handle(&dialog->scroll, event);
    }
    return !event_closes(event) && event->action != ACTION_ACCEPT;
}

int dialog_choose_from(App *app, const char *title, const char *message, const char *const *answers,
                       size_t count, int current)
{
    MenuDialog dialog = {
        .title = title, .message = message, .menu.selected = current, .answer = DIALOG_CANCELLED};
    for (size_t i = 0; i < count; i++) {
        menu_add(&dialog.menu, (MenuItem){.label = answers[i]});
    }
    app_run(app, (Screen){&dialog, draw_menu_dialog, handle_menu_dialog, .overlay = true});
    menu_free(&dialog.menu);
    return dialog.answer;
}

int dialog_choose(App *app, const char *title, const char *message, const char *const *answers,
                  size_t count)
{
    return dialog_choose_from(app, title, message, answers, count, 0);
}

void dialog_tell(App *app, const char *title, const char *message)
{
    dialog_choose(app, title, message, NULL, 0);
}

bool dialog_confirm(App *app, const char *title, const char *message, const char *yes)
{
    const char *const answers[] = {yes, _("Cancel")};
    return dialog_choose(app, title, message, answers, LENGTH(answers)) == 0;
}

void dialog_tell_error(App *app, const Error *error)
{
    if (error->status != STATUS_CANCELLED) {
        dialog_tell(app, _("That did not work"), error->message);
    }
}

typedef struct {
    const Question *question;
    LineEditor editor;
    bool accepted;
} LineDialog;

static void draw_line_dialog(void *self, Canvas *canvas)
{
    LineDialog *dialog = self;
    const Question *question = dialog->question;
    const char *fault = dialog->editor.faulty ? dialog->editor.error.message : "";
    KeyBar keys = {0};
    key_bar_add(&keys, ACTION_ACCEPT, _("OK"));
    key_bar_add(&keys, ACTION_CANCEL, _("cancel"));

    const int rows = columns_count_lines(question->message, TEXT_WIDTH) + 1;
    const int fault_rows = MAX(columns_count_lines(fault, TEXT_WIDTH), ERROR_ROWS);
    Rect area = draw_box(canvas, question->title, rows + 2 + fault_rows, &keys);
    canvas_paragraph(canvas, rect_cut_bottom(&area, MIN(fault_rows, area.height - 2)), ALIGN_LEFT,
                     ROLE_ERROR, fault);
    canvas_fill_glyph(canvas, rect_cut_bottom(&area, 1), ROLE_LINE, GLYPH_HORIZONTAL);
    Rect line = rect_cut_bottom(&area, 1);
    canvas_glyph(canvas, line.x, line.y, ROLE_ACCENT, GLYPH_POINT_RIGHT);
    rect_cut_left(&line, 2);
    line_editor_draw(&dialog->editor, canvas, line, question->placeholder);
    canvas_paragraph(canvas, area, ALIGN_LEFT, ROLE_TEXT, question->message);
}

static bool handle_line_dialog(void *self, const Event *event)
{
    LineDialog *dialog = self;
    const LineResult result = line_editor_handle(&dialog->editor, event);
    if (result != LINE_ENTERED) {
        return result == LINE_EDITING;
    }
    const Question *question = dialog->question;
    Error error;
    dialog->accepted =
        question->accept(question->context, text_string(&dialog->editor.text), &error);
    if (!dialog->accepted) {
        line_editor_blame(&dialog->editor, &error);
    }
    return !dialog->accepted;
}

bool dialog_ask(App *app, const Question *question)
{
    LineDialog dialog = {.question = question};
    line_editor_set(&dialog.editor, question->initial != NULL ? question->initial : "");
    app_run(app, (Screen){&dialog, draw_line_dialog, handle_line_dialog, .overlay = true});
    line_editor_free(&dialog.editor);
    return dialog.accepted;
}
