/* The path of secrets, drawn as a trail with a stop for each stage. */
#ifndef NIMBER_UI_SCREENS_HOME_TRAIL_H
#define NIMBER_UI_SCREENS_HOME_TRAIL_H

#include "learn/lesson.h"
#include "ui/term/event.h"

/* Starts as {0}. */
typedef struct {
    const Stage *chosen;
    LIST(Lesson) heads; /* of all the stages, once there has been room for their titles */
} Trail;

void trail_free(Trail *trail);

/* Takes left, right, Home, End and clicks on a stop. */
bool trail_handle(Trail *trail, const Event *event);

/* Cuts its rows from the top of the area. It winds, and names its stops, where there is room. */
void trail_draw(Trail *trail, const Progress *progress, Canvas *canvas, Rect *area);

#endif
