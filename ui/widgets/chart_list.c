#include "ui/widgets/chart_list.h"

enum {
    LEAST_ROWS = 8,
    GAP = 3,
};

static int group_end(const Chart *chart, int start)
{
    int end = start;
    while (end < (int)chart->cells.count &&
           chart->cells.items[end].across == chart->cells.items[start].across) {
        end++;
    }
    return end;
}

static void measure(const Chart *chart, ChartList *list, int name_rows)
{
    for (int start = 0, end; start < list->count; start = end) {
        end = group_end(chart, start);
        Lettering lettering = {.rows = name_rows};
        for (int i = start; i < end; i++) {
            lettering.digits = MAX(lettering.digits, thumbnail_digits(&chart->cells.items[i]));
        }
        for (int i = start; i < end; i++) {
            const Point size = thumbnail_size(&chart->cells.items[i], lettering);
            list->places[i] =
                (ListPlace){.size = {CHART_LIST_INDENT + size.x, size.y}, .lettering = lettering};
        }
    }
}

/* A picture of several rows has a blank one below it. */
static int rows_taken(ListPlace place)
{
    return place.size.y + (place.size.y > 1);
}

/* A group starts a new column, unless all of it fits below the last. */
static void flow(const Chart *chart, ChartList *list, int height, int heading_width)
{
    const int gap = GAP * list->places[0].lettering.rows;
    Point at = {0}, size = {0};
    for (int start = 0, end; start < list->count; start = end) {
        end = group_end(chart, start);
        int rows = 0;
        for (int i = start; i < end; i++) {
            rows += rows_taken(list->places[i]);
        }
        if (start > 0 && chart->cells.items[start - 1].across == 0) {
            at = (Point){MAX(size.x, heading_width) + gap + GAP, 0};
        } else if (start > 0) {
            at = at.y + rows < height ? (Point){at.x, at.y + 1} : (Point){size.x + gap, 0};
        }
        for (ListPlace *place = &list->places[start]; place < &list->places[end]; place++) {
            if (at.y > 0 && at.y + place->size.y > height) {
                at = (Point){size.x + gap, 0};
            }
            place->corner = at;
            size = (Point){MAX(size.x, at.x + place->size.x), MAX(size.y, at.y + place->size.y)};
            at.y += rows_taken(*place);
        }
    }
    list->size = size;
}

ChartList chart_list_lay_out(const Chart *chart, Point room, int heading_width, int name_rows)
{
    ChartList list = {.places = memory_alloc(chart->cells.count, sizeof *list.places),
                      .count = (int)chart->cells.count};
    measure(chart, &list, name_rows);
    int height = MIN(LEAST_ROWS * name_rows, room.y);
    do {
        flow(chart, &list, height++, heading_width);
    } while (list.size.x > room.x && height <= room.y);
    return list;
}

int chart_list_beside(const ChartList *list, int cell, int way)
{
    const Point from = list->places[cell].corner;
    int best = cell;
    for (int i = cell; i >= 0 && i < list->count; i += way) {
        const Point at = list->places[i].corner, held = list->places[best].corner;
        if (held.x == from.x ? at.x != from.x
                             : at.x == held.x && abs(at.y - from.y) < abs(held.y - from.y)) {
            best = i;
        }
    }
    return best;
}
