/* An explanation's marks, kept so that those on one item are found at once. */
#ifndef NIMBER_UI_BOARD_MARKS_H
#define NIMBER_UI_BOARD_MARKS_H

#include "rules/explanation.h"
#include "rules/scene.h"

/* Starts as {0}. */
typedef LIST(Mark) Marks;

/* Places on a strip, a track or a graph belong to no item: they are filed under item 0. */
void marks_add(Marks *marks, Mark mark, SceneKind scene);

/* Call between adding and finding. */
void marks_sort(Marks *marks);

/* NULL if there is none. `place` matters only to the kinds that mark places. */
const Mark *marks_find(const Marks *marks, size_t part, Number item, MarkKind kind, Number place);

#endif
