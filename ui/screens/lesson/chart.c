#include "ui/screens/lesson/chart.h"

#include "ui/widgets/chart_view.h"

enum {
    LEGEND_ROWS = 2
};

/* The cells borrow from the step's cases, so free only the list of them. */
static ChartView view_of(const Pupil *pupil, Chart *chart)
{
    const Step *const step = pupil_step(pupil);
    *chart = (Chart){.columns = step->cases.columns};
    for (size_t i = 0; i < step->cases.cells.count; i++) {
        LIST_PUSH(&chart->cells, step->cases.cells.items[i]);
        chart->cells.items[i].shown = i < pupil->item;
    }
    return (ChartView){chart, step->kind == STEP_VALUE ? FACE_VALUE : FACE_OUTCOME, LINE_EVEN,
                       .shows_reached = true};
}

int lesson_chart_rows(const Pupil *pupil, int width)
{
    Chart chart;
    const ChartView view = view_of(pupil, &chart);
    const int rows = chart_view_rows(&view, width) + LEGEND_ROWS;
    free(chart.cells.items);
    return rows;
}

void lesson_chart_draw(const Pupil *pupil, Canvas *canvas, Rect area)
{
    Chart chart;
    ChartView view = view_of(pupil, &chart);
    const bool asking = pupil->item < chart.cells.count;
    view.selected = asking ? (int)pupil->item : chart_find(&chart, pupil_position(pupil));
    view.hides_selection = !asking;
    view.pointed = pupil->mood == MOOD_WRONG ? view.selected : CHART_NOWHERE;
    const bool reaches = asking && chart_mark_reached(&chart, view.selected);
    if (area.height >= chart_view_rows(&view, area.width) + LEGEND_ROWS) {
        Rect legend = rect_cut_bottom(&area, LEGEND_ROWS);
        canvas_label(canvas, rect_cut_bottom(&legend, 1), ALIGN_CENTRE, ROLE_MUTED,
                     reaches ? _("( ) = one move away") : "");
    }
    chart_view_draw(&view, canvas, area);
    free(chart.cells.items);
}
