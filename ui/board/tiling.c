#include "ui/board/tiling.h"

#include "ui/board/view.h"

enum {
    LEAST_WIDTH = 8,
    TOO_WIDE = 1 << 16,
};

static Room room_of(Room like, int width, int height)
{
    like.width = width;
    like.height = height - TILE_TITLE;
    return like;
}

/* A part that would be numbers even on its own is content with one card. */
static int least_width(const Stage *stage, Rect area, int height, Room like)
{
    Plan plan;
    if (!view_fit(stage, room_of(like, area.width, area.height), &plan)) {
        const bool cards =
            view_choose(stage, room_of(like, area.width, area.height), &plan) == &cards_view;
        cards_view.plan(stage, room_of(like, LEAST_WIDTH, height), 0, &plan);
        return cards && plan.height + TILE_TITLE <= height ? plan.width : TOO_WIDE;
    }
    int low = LEAST_WIDTH;
    int high = area.width + 1;
    while (low < high) {
        const int middle = (low + high) / 2;
        if (view_fit(stage, room_of(like, middle, height), &plan)) {
            high = middle;
        } else {
            low = middle + 1;
        }
    }
    return low > area.width ? TOO_WIDE : low;
}

/* Each gets what it needs. Of the rest, half is shared in proportion and half evenly. */
static bool share_line(const Stage *const *stages, size_t count, Rect area, Rect line, Room like,
                       Rect *tiles)
{
    int needs[TILING_MAX];
    int needed = 0;
    for (size_t i = 0; i < count; i++) {
        needs[i] = least_width(stages[i], area, line.height, like);
        needed += needs[i];
    }
    int width = line.width - TILE_GAP * ((int)count - 1);
    if (needed > width) {
        return false;
    }
    for (size_t i = 0; i < count; i++) {
        tiles[i] = rect_cut_left(
            &line,
            (needs[i] * width / needed + needs[i] + (width - needed) / (int)(count - i)) / 2);
        rect_cut_left(&line, TILE_GAP);
        width -= tiles[i].width;
        needed -= needs[i];
    }
    return true;
}

static bool share_lines(const Stage *const *stages, size_t count, Rect area, size_t lines,
                        Room like, Rect *tiles)
{
    Rect rest = area;
    for (size_t first = 0; lines > 0; lines--) {
        const size_t across = (count - first + lines - 1) / lines;
        const Rect line = rect_cut_top(&rest, rest.height / (int)lines);
        if (!share_line(stages + first, across, area, line, like, tiles + first)) {
            return false;
        }
        first += across;
    }
    return true;
}

/* How large the pieces come out, with the smallest counting most. */
static int merit_of(const Stage *const *stages, size_t count, Room like, const Rect *tiles)
{
    int sum = 0;
    int least = TOO_WIDE;
    for (size_t i = 0; i < count; i++) {
        Plan plan;
        view_choose(stages[i], room_of(like, tiles[i].width, tiles[i].height), &plan);
        sum += plan.pitch.x;
        least = MIN(least, plan.pitch.x);
    }
    return sum + least * (int)count;
}

bool tiling_share(const Stage *const *stages, size_t count, Rect area, Room like, Rect *tiles)
{
    tiles[0] = area;
    int best = -1;
    for (size_t lines = 1; lines <= count && count > 1; lines++) {
        Rect trial[TILING_MAX];
        if (share_lines(stages, count, area, lines, like, trial) &&
            merit_of(stages, count, like, trial) > best) {
            best = merit_of(stages, count, like, trial);
            for (size_t i = 0; i < count; i++) {
                tiles[i] = trial[i];
            }
        }
    }
    return count == 1 || best >= 0;
}
