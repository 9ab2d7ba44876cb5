#include "ui/screens/edit_menus.h"

#include "base/i18n.h"
#include "games/registry.h"
#include "rules/notation.h"
#include "ui/screens/picker.h"
#include "ui/screens/start.h"
#include "ui/widgets/dialog.h"

enum {
    ADD_GAME,
    CHANGE_GAME,
    REMOVE_GAME,
};

typedef struct {
    App *app;
    Editor *editor;
    size_t part, option;
} Subject;

size_t edit_menu_games(App *app, Editor *editor, size_t part, Error *complaint)
{
    const size_t count = editor->position.parts.count;
    const char *const answers[] = {[ADD_GAME] = _("Add a game"),
                                   [CHANGE_GAME] = _("Change this game for another"),
                                   [REMOVE_GAME] = _("Remove this game")};
    const int answer =
        dialog_choose(app, _(editor->position.parts.items[part].rules->words.title),
                      _("Several games make a sum: a turn is one move in one of them."), answers,
                      LENGTH(answers) - (count == 1));
    if (answer == REMOVE_GAME) {
        return editor_remove_game(editor, part, complaint) ? MIN(part, count - 2) : part;
    }
    const Game *const game =
        answer != DIALOG_CANCELLED ? picker_choose(app, answers[answer], NULL) : NULL;
    const size_t place = answer == ADD_GAME ? count : part;
    return game != NULL && editor_put_game(editor, place, game, complaint) ? place : part;
}

static bool accept_option(void *context, const char *answer, Error *error)
{
    const Subject *subject = context;
    return editor_set_option(subject->editor, subject->part, subject->option, answer, error);
}

static void ask_option(Subject subject)
{
    const Part *const part = &subject.editor->position.parts.items[subject.part];
    Text rule = {0};
    Text value = {0};
    part_word_rule(part, &rule);
    editor_write_option(part, subject.option, &value);
    dialog_ask(subject.app, &(Question){.title = part->rules->options[subject.option].name,
                                        .message = text_string(&rule),
                                        .initial = text_string(&value),
                                        .accept = accept_option,
                                        .context = &subject});
    text_free(&rule);
    text_free(&value);
}

void edit_menu_options(App *app, Editor *editor, size_t part, Error *complaint)
{
    const Part *const edited = &editor->position.parts.items[part];
    Text lines[PART_MAX_OPTIONS] = {{0}};
    size_t options[PART_MAX_OPTIONS] = {0};
    const char *answers[PART_MAX_OPTIONS + 1];
    size_t count = 0;
    for (size_t option = 0; option < PART_MAX_OPTIONS; option++) {
        if (editor_has_option(edited, option)) {
            text_printf(&lines[count], "%s=", edited->rules->options[option].name);
            editor_write_option(edited, option, &lines[count]);
            options[count] = option;
            answers[count] = text_string(&lines[count]);
            count++;
        }
    }
    answers[count] = editor->position.misere ? _("Make the last move win")
                                             : _("Make the last move lose (misere)");
    const int answer = dialog_choose(app, _("Options"), "", answers, count + 1);
    for (size_t i = 0; i < count; i++) {
        text_free(&lines[i]);
    }
    if (answer == (int)count) {
        editor_toggle_misere(editor, complaint);
    } else if (answer != DIALOG_CANCELLED) {
        ask_option((Subject){app, editor, part, options[answer]});
    }
}

static bool accept_position(void *context, const char *answer, Error *error)
{
    const Subject *subject = context;
    Position typed;
    Position dealt = {0};
    if (!notation_read_loosely(&all_games, answer, &typed, error)) {
        return false;
    }
    const bool taken =
        start_deal(subject->app, &(PlayOptions){.position = &typed}, &dealt, error) &&
        editor_replace(subject->editor, &dealt, error);
    position_free(&typed);
    position_free(&dealt);
    return taken;
}

void edit_menu_type(App *app, Editor *editor, const char *initial)
{
    char *const notation = notation_of(&editor->position);
    dialog_ask(app, &(Question){.title = _("Type a position"),
                                .message = "",
                                .initial = initial != NULL ? initial : notation,
                                .accept = accept_position,
                                .context = &(Subject){.app = app, .editor = editor}});
    free(notation);
}
