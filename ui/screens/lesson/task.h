/* What a lesson asks at the moment, on screen: takes its keys and clicks, and keeps up with it. */
#ifndef NIMBER_UI_SCREENS_LESSON_TASK_H
#define NIMBER_UI_SCREENS_LESSON_TASK_H

#include "ui/arena/arena.h"
#include "ui/screens/lesson/page.h"
#include "ui/screens/lesson/slate.h"

/* The first keys in the help of any screen that holds a task. */
/* clang-format off */
#define TASK_HELP_KEYS                                \
    {ACTION_ACCEPT, N_("go on, answer or move")},     \
    {ACTION_LEFT, N_("choose an answer or a piece")}, \
    {ACTION_UP, NULL},                                \
    {ACTION_PICK, N_("mark as safe, cut or pair")}
/* clang-format on */

typedef struct {
    App *app;
    Pupil pupil;
    Arena arena;
    Slate slate;
    Page page;
    const Prose *prose; /* on the page */
} Task;

/* Do not move it afterwards. Call pupil_begin next, and then task_follow_step. */
void task_open(Task *task, App *app, const Lesson *lesson);

/* Accepts {0}. */
void task_free(Task *task);

/* Call once the pupil has begun a step. */
void task_follow_step(Task *task);

/* Call after anything else that may have changed the pupil or the language. */
void task_follow(Task *task);

/* False if the event is the screen's to handle. */
bool task_handle(Task *task, const Event *event);

StepKind task_kind(const Task *task);
bool task_has_board(const Task *task);
bool task_is_playing(const Task *task);

/* The hints or the reasons are open, in place of the page. */
bool task_is_coaching(const Task *task);

/* The pencil outside a game, which has it anyway: for working out which side to take. */
bool task_offers_pencil(const Task *task);
bool task_is_pencilling(const Task *task);

#endif
