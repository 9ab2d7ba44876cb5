#include "ui/screens/lesson/chart.h"

#include "ui/widgets/chart_view.h"

enum {
    LEGEND_ROWS = 2
};

/* The cells borrow from the step's cases, so free only the list of them. */
static ChartView view_of(const Study *study, Chart *chart)
{
    const Step *const step = study_step(study);
    *chart = (Chart){.columns = (int)step->cases.columns};
    for (size_t i = 0; i < step->cases.list.count; i++) {
        const Case *const one = &step->cases.list.items[i];
        LIST_PUSH(&chart->cells,
                  (ChartCell){one->position, one->notation, one->name, .across = one->numbers[1],
                              .up = one->numbers[0],
                              .entry = {one->wins ? ENTRY_WIN : ENTRY_LOSS, one->value},
                              .shown = study_knows(study, i)});
    }
    return (ChartView){chart, step->kind == STEP_VALUE ? FACE_VALUE : FACE_OUTCOME, LINE_EVEN,
                       .shows_reached = true};
}

int lesson_chart_rows(const Study *study, int width)
{
    Chart chart;
    const ChartView view = view_of(study, &chart);
    const int rows = chart_view_rows(&view, width) + LEGEND_ROWS;
    free(chart.cells.items);
    return rows;
}

void lesson_chart_draw(const Study *study, Canvas *canvas, Rect area)
{
    Chart chart;
    ChartView view = view_of(study, &chart);
    const bool asking = study->item < chart.cells.count;
    view.selected = asking ? (int)study->item : chart_find(&chart, &study->position);
    view.hides_selection = !asking;
    view.pointed = study->mood == MOOD_WRONG ? view.selected : CHART_NOWHERE;
    const bool reaches = asking && chart_mark_reached(&chart, view.selected);
    if (area.height >= chart_view_rows(&view, area.width) + LEGEND_ROWS) {
        Rect legend = rect_cut_bottom(&area, LEGEND_ROWS);
        canvas_label(canvas, rect_cut_bottom(&legend, 1), ALIGN_CENTRE, ROLE_MUTED,
                     reaches ? _("( ) = one move away") : "");
    }
    chart_view_draw(&view, canvas, area);
    free(chart.cells.items);
}
