#include "ui/board/headline.h"

#include "rules/ruleset.h"
#include "ui/board/view.h"
#include "ui/widgets/numerals.h"

enum {
    MOST_PIECES = 12,
    SIDE_MARGIN = 2,
};

static void write_numbers(const Stage *stage, Text *text)
{
    const Part *part = &stage->part;
    if (stage->scene.look.kind == SCENE_TRACK) {
        text_printf(text, "%s/%s", NUMERAL(stage_item(stage, 0).size), NUMERAL(stage->scene.goal));
        return;
    }
    for (size_t i = 0; i < part->numbers.count; i++) {
        const bool paired = rules_have(part->rules, TRAIT_PAIRS) && i % 2 == 1;
        text_printf(text, "%s%s", i == 0 ? "" : paired ? "x" : " ", NUMERAL(part_number(part, i)));
    }
}

static bool fits(const Stage *stage, const Canvas *canvas, Rect area)
{
    Plan plan;
    return view_fit(stage, (Room){area.width, area.height, canvas->glyphs, .big = true}, &plan);
}

/* The width of a board's numbers at their largest, so that the picture beside them stays put. */
static int side_width(const Stage *stage)
{
    const Number largest = MAX(stage->extent.size, stage->extent.width) + stage->scene.goal;
    return numerals_width(2 * paint_digits(largest) + 1) + SIDE_MARGIN;
}

Rect headline_draw(const Stage *stage, Canvas *canvas, Rect area)
{
    const SceneKind kind = stage->scene.look.kind;
    if ((kind != SCENE_STRIP && kind != SCENE_TRACK && kind != SCENE_BOARD) ||
        part_piece_count(&stage->part) > MOST_PIECES) {
        return area;
    }
    const int height = numerals_height(canvas->glyphs);
    Rect rest = area;
    const Rect place = kind == SCENE_BOARD ? rect_cut_left(&rest, side_width(stage))
                                           : rect_cut_top(&rest, height + 1);
    if (!fits(stage, canvas, rest)) {
        return area;
    }
    Text text = {0};
    write_numbers(stage, &text);
    const int width = numerals_width((int)text.length);
    if (width <= place.width) {
        const Rect rect = rect_centre(place, width, height);
        numerals_draw(canvas, (Point){rect.x, rect.y}, ROLE_TITLE, text_string(&text));
    }
    text_free(&text);
    return rest;
}
