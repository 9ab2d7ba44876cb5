/* A rule file's sheets, in lines. The pieces that a move leaves are laid on their old sheet. */
#include "base/i18n.h"
#include "play/phrase.h"
#include "ui/board/grounds/paper.h"
#include "ui/board/results.h"
#include "ui/board/sketch.h"

enum {
    MOST_SHEETS = 256,
    SPACING = 2, /* columns between sheets */
};

static bool has_paper(SceneItem sheet)
{
    return sheet.size > 0 && sheet.width > 0;
}

/* Of one that has no squares, there is only its name. */
static Badge bare_name(const View *view, size_t item)
{
    const SceneItem sheet = view_item(view, item);
    Text numbers = {0};
    phrase_numbers(sheet, true, &numbers);
    const Badge name =
        badge_of(ROLE_MUTED, "%s %s", PIECE_LABEL(&view->part, item), text_string(&numbers));
    text_free(&numbers);
    return name;
}

/* Lays them out in lines of layout->columns cells, and returns the size of them all. */
static Point arrange(const View *view, const Layout *layout, Rect places[MOST_SHEETS])
{
    Point next = {0, 0};
    Point whole = {0, 0};
    for (size_t i = 0; i < view->scene.items.count; i++) {
        const Point size = has_paper(view_item(view, i))
                               ? paper_size(layout, view_item(view, i))
                               : (Point){columns_width(bare_name(view, i).text), 1};
        const int width = MAX(size.x, view_label_width(view));
        if (next.x > 0 && next.x + width > layout->columns) {
            next = (Point){0, whole.y + 1};
        }
        places[i] = (Rect){next.x, next.y, size.x, size.y};
        whole = (Point){MAX(whole.x, next.x + width), MAX(whole.y, next.y + size.y)};
        next.x += width + SPACING;
    }
    return whole;
}

/* As the sheets dwindle, their squares stay no larger than the first sheet had room for. */
static bool plan(const View *view, Viewport viewport, size_t scale, Layout *layout)
{
    if (!paper_scale(scale, layout) || view->scene.items.count > MOST_SHEETS) {
        return false;
    }
    Rect places[MOST_SHEETS];
    layout->columns = viewport.width - 2;
    const Point size = arrange(view, layout, places);
    const Point first = layout->tight ? (Point){0} : paper_size(layout, view->start.items[0]);
    layout->width = MAX(size.x, first.x) + 2;
    layout->height = MAX(size.y, first.y) + 2 * viewport.print;
    return true;
}

/*
 * Finds the next piece a place on the sheet, in squares: beside the one before or else below them
 * all, and turned if it must be. `taken` is the one before, as tall as the tallest in its line.
 */
static bool fit_piece(SceneItem sheet, SceneItem piece, Rect *taken, Rect *place)
{
    for (int way = 0; way < 4; way++) {
        const bool below = way % 2 == 1;
        const Number rows = way < 2 ? piece.size : piece.width;
        const Number columns = way < 2 ? piece.width : piece.size;
        const Point corner = below ? (Point){0, taken->y + taken->height}
                                   : (Point){taken->x + taken->width, taken->y};
        if (corner.x + columns <= sheet.width && corner.y + rows <= sheet.size) {
            *place = (Rect){corner.x, corner.y, (int)columns, (int)rows};
            const int height = below ? place->height : MAX(place->height, taken->height);
            *taken = (Rect){corner.x, corner.y, place->width, height};
            return true;
        }
    }
    return false;
}

/* The far corner of the first piece; 0 by 0 if that has no place on the sheet. */
static Landing locate(SceneItem sheet, const Scene *result)
{
    Rect place = {0};
    fit_piece(sheet, result->items.items[0], &(Rect){0}, &place);
    return (Landing){.row = place.height, .column = place.width};
}

static Rect cells_of(const Layout *layout, Rect sheet, Rect squares)
{
    const Point size =
        paper_size(layout, (SceneItem){.size = squares.height, .width = squares.width});
    return (Rect){sheet.x + squares.x * layout->pitch.x, sheet.y + squares.y * layout->pitch.y,
                  size.x, size.y};
}

/* A move is clicked on the line that it cuts along, or else on its first piece's last square. */
static void add_target(Painter *painter, Rect sheet, Landing to)
{
    const Layout *layout = &painter->layout;
    const SceneItem whole = view_item(painter->view, to.pick.item);
    if (to.row == 0 || to.column == 0) {
        return;
    }
    Rect target = cells_of(layout, sheet, (Rect){(int)to.column - 1, (int)to.row - 1, 1, 1});
    if (to.row == whole.size && to.column < whole.width) {
        target = paper_cut(layout, sheet, to.column);
    } else if (to.column == whole.width && to.row < whole.size) {
        target = paper_cut(layout, sheet, -to.row);
    }
    paint_pick_target(painter, target, to.pick.item, to.pick.at);
}

static void add_targets(Painter *painter, Rect sheet, size_t item)
{
    Landings landings = results_land(painter->view, item, locate);
    for (int chosen = 0; chosen < 2; chosen++) {
        for (size_t i = 0; i < landings.count; i++) {
            if (move_has_pick(&painter->move, item, landings.items[i].pick.at) == chosen) {
                add_target(painter, sheet, landings.items[i]);
            }
        }
    }
    free(landings.items);
}

/* Without gutters, only their colours part pieces that lie one above the other. */
static void draw_piece(Painter *painter, Rect sheet, Rect squares, bool odd)
{
    Canvas *canvas = painter->canvas;
    const Style style = painter->role | STYLE_BOLD | STYLE_ON_PAPER;
    const Rect piece = cells_of(&painter->layout, sheet, squares);
    const Rect clip = canvas_clip(canvas, sheet);
    paper_draw(painter, piece);
    canvas_fill_glyph(canvas, (Rect){piece.x + piece.width, piece.y, 1, piece.height}, style,
                      GLYPH_CUT_DOWN);
    if (paper_has_gutters(&painter->layout)) {
        canvas_fill_glyph(canvas, (Rect){piece.x, piece.y + piece.height, piece.width + 1, 1},
                          style, GLYPH_CUT_ACROSS);
    } else if (odd) {
        canvas_restyle(canvas, piece, painter->role | STYLE_REVERSE);
    }
    canvas->clip = clip;
}

/* What is thrown away is shaded. So is all of it, if the pieces are more than it holds. */
static void draw_result(Painter *painter, Rect sheet, size_t item)
{
    Result result = result_in_hand(painter);
    const SceneItem whole = view_item(painter->view, item);
    Rect taken = {0};
    Rect place = {0};
    canvas_fill_glyph(painter->canvas, sheet, painter->role, GLYPH_SHADE);
    for (size_t i = 0; i < result.scene.items.count; i++) {
        const SceneItem piece = result.scene.items.items[i];
        if (has_paper(piece) && fit_piece(whole, piece, &taken, &place)) {
            draw_piece(painter, sheet, place, i % 2 == 1);
        }
    }
    result_free(&result);
}

static void draw_sheet(Painter *painter, Rect sheet, size_t item)
{
    const View *view = painter->view;
    const bool selected = paint_is_selected(painter, item);
    paint_label_target(painter, sheet, item);
    paint_item_focus(painter, (Rect){sheet.x, sheet.y, 1, 1}, item);
    if (selected || paint_is_touched(painter, item)) {
        const Rect edge = {sheet.x - 1, sheet.y, 1, sheet.height};
        canvas_fill_glyph(painter->canvas, edge, selected ? painter->role : view->last_role,
                          selected ? GLYPH_THUMB : GLYPH_DASHES_DOWN);
    }
    if (!has_paper(view_item(view, item))) {
        canvas_text(painter->canvas, sheet.x, sheet.y,
                    selected ? STYLE_SELECTED : paint_resting_role(painter, item, ROLE_MUTED),
                    bare_name(view, item).text);
        return;
    }
    if (paint_pick_on(&painter->move, item) != NULL) {
        draw_result(painter, sheet, item);
    } else {
        paper_draw(painter, sheet);
    }
    if (selected && !painter->selecting) {
        add_targets(painter, sheet, item);
    }
    paper_draw_caption(painter, sheet, item);
}

static void draw(Painter *painter)
{
    Rect places[MOST_SHEETS];
    const Point size = arrange(painter->view, &painter->layout, places);
    const Rect all = rect_centre(painter->frame, size.x, size.y);
    for (size_t item = 0; item < painter->view->scene.items.count; item++) {
        const Rect place = places[item];
        draw_sheet(painter, (Rect){all.x + place.x, all.y + place.y, place.width, place.height},
                   item);
    }
}

const ViewOps bars_ops = {
    RESULT_OPS,
    .plan = plan,
    .draw = draw,
    .sketch = sketch_sheets,
    .steer = results_steer,
    .across = N_("choose"),
    .upright = N_("choose"),
    .edit_keys = {{ACTION_LEFT, EDIT_NOTHING, N_("choose")},
                  {ACTION_UP, EDIT_GROW, N_("height")},
                  {ACTION_PLUS, EDIT_ADD, N_("sheet")},
                  {ACTION_NARROWER, EDIT_WIDEN, N_("width")}},
};
