#include "ui/board/marks.h"

static bool marks_places(MarkKind kind)
{
    return kind != MARK_KEY && kind != MARK_IDLE && kind != MARK_PAIR && kind != MARK_NOTE;
}

void marks_add(Marks *marks, Mark mark, SceneKind scene)
{
    if (marks_places(mark.kind) &&
        (scene == SCENE_STRIP || scene == SCENE_TRACK || scene == SCENE_GRAPH)) {
        mark.item = 0;
    }
    mark.step = MAX(mark.step, 1);
    mark.last = mark.kind == MARK_VALUE ? mark.first : mark.last;
    LIST_PUSH(marks, mark);
}

static int compare_marks(const void *left, const void *right)
{
    const Mark *a = left;
    const Mark *b = right;
    if (a->part != b->part) {
        return a->part < b->part ? -1 : 1;
    }
    if (a->item != b->item) {
        return a->item < b->item ? -1 : 1;
    }
    return (int)a->kind - (int)b->kind;
}

void marks_sort(Marks *marks)
{
    if (marks->count > 1) {
        qsort(marks->items, marks->count, sizeof(Mark), compare_marks);
    }
}

static bool covers(const Mark *mark, Number place)
{
    if (!marks_places(mark->kind)) {
        return true;
    }
    return place >= mark->first && place <= mark->last &&
           (mark->kind == MARK_GROUPS || (place - mark->first) % mark->step == 0);
}

const Mark *marks_find(const Marks *marks, size_t part, Number item, MarkKind kind, Number place)
{
    const Mark wanted = {.kind = kind, .part = part, .item = item};
    size_t low = 0;
    for (size_t high = marks->count; low < high;) {
        const size_t middle = low + (high - low) / 2;
        if (compare_marks(&marks->items[middle], &wanted) < 0) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    for (; low < marks->count && compare_marks(&marks->items[low], &wanted) == 0; low++) {
        if (covers(&marks->items[low], place)) {
            return &marks->items[low];
        }
    }
    return NULL;
}
