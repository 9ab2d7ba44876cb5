#include "ui/board/grounds/blocks.h"

enum {
    PADDED_SIZE = 4 /* on each side of a tray's size: a space, and some of the tray */
};

static bool read_stack(const Painter *painter, size_t item, Cutting *cutting)
{
    Stack *stack = &cutting->stacks[item];
    const Number size = view_size(painter->view, item);
    stack->count = 0;
    for (Number place = 1; place <= size;) {
        const Mark *groups = paint_mark(painter, item, MARK_GROUPS, place);
        Number end = place + 1;
        if (groups != NULL) {
            end = MIN(place + groups->step, MIN(groups->last, size) + 1);
            cutting->largest = MAX(cutting->largest, (int)(end - place));
            cutting->named |= groups->note.text[0] != '\0';
        }
        while (groups == NULL && end <= size && !paint_mark(painter, item, MARK_GROUPS, end)) {
            end++;
        }
        if (stack->count == BLOCKS_MOST_TIERS) {
            return false;
        }
        stack->tiers[stack->count++] = (Tier){(int)place, (int)(end - place), groups == NULL, 0};
        place = end;
    }
    return true;
}

bool blocks_read(const Painter *painter, Cutting *cutting)
{
    cutting->count = painter->view->scene.items.count;
    cutting->largest = 0;
    cutting->named = false;
    bool few = cutting->count <= BLOCKS_MOST_PILES && painter->marks->count > 0;
    for (size_t item = 0; few && item < cutting->count; item++) {
        few = read_stack(painter, item, cutting);
    }
    return few && cutting->largest > 0;
}

/* In counters. Its rows are as even as can be, so that 4 in three columns is a square. */
static Point shape_of(const Layout *layout, int size)
{
    const int rows = (size + layout->columns - 1) / layout->columns;
    return (Point){(size + rows - 1) / rows, rows};
}

/* With the row for the tray above it. */
static int rows_of(const Layout *layout, int size)
{
    return shape_of(layout, size).y * layout->pitch.y + (layout->blocks != BLOCKS_IN_BRACKETS);
}

/* Of the blocks in any pile, the size of the smallest that is larger than this; or 0. */
static int next_size(const Cutting *cutting, int size)
{
    int next = 0;
    for (const Stack *stack = cutting->stacks; stack < cutting->stacks + cutting->count; stack++) {
        for (const Tier *tier = stack->tiers; tier < stack->tiers + stack->count; tier++) {
            if (!tier->loose && tier->size > size && (next == 0 || tier->size < next)) {
                next = tier->size;
            }
        }
    }
    return next;
}

/* There is a shelf for each size, with the largest lowest. */
static int shelf_level(const Cutting *cutting, const Layout *layout, int size)
{
    int level = 0;
    while ((size = next_size(cutting, size)) != 0) {
        level += rows_of(layout, size);
    }
    return level;
}

int blocks_arrange(Cutting *cutting, const Layout *layout)
{
    int height = 0;
    for (Stack *stack = cutting->stacks; stack < cutting->stacks + cutting->count; stack++) {
        int top = 0;
        for (Tier *tier = stack->tiers; tier < stack->tiers + stack->count; tier++) {
            const bool shelved = layout->blocks == BLOCKS_ON_SHELVES && !tier->loose;
            tier->level = shelved ? shelf_level(cutting, layout, tier->size) : top;
            if (tier->level < top) {
                return 0;
            }
            top = tier->level + rows_of(layout, tier->size);
        }
        height = MAX(height, top - (layout->blocks != BLOCKS_IN_BRACKETS));
    }
    return height;
}

static Rect area_of(const Tier *tier, const Layout *layout, Rect floor)
{
    const Point shape = shape_of(layout, tier->size);
    const int width = (shape.x - 1) * layout->pitch.x + layout->piece.x;
    /* Equal groups keep to one edge, which shows by how much the remainder falls short. */
    const int room = layout->blocks == BLOCKS_IN_BRACKETS && shape.y == 1
                         ? (layout->columns - 1) * layout->pitch.x + layout->piece.x
                         : width;
    const int height = shape.y * layout->pitch.y;
    return (Rect){floor.x + (floor.width - room) / 2, floor.y - tier->level - height, width,
                  height};
}

Rect blocks_place(const Stack *stack, const Layout *layout, Rect floor, Number place)
{
    const Tier *tier = stack->tiers;
    while (place >= tier->first + tier->size) {
        tier++;
    }
    const Rect area = area_of(tier, layout, floor);
    const int index = (int)place - tier->first;
    const int columns = shape_of(layout, tier->size).x;
    return (Rect){area.x + index % columns * layout->pitch.x,
                  area.y + area.height - (index / columns + 1) * layout->pitch.y, layout->piece.x,
                  layout->piece.y};
}

static void draw_tray(Canvas *canvas, Rect area, Style style, int size, bool lone)
{
    const Rect tray = {area.x - 1, area.y + area.height, area.width + 2, 1};
    canvas_fill_glyph(canvas, tray, style, lone ? GLYPH_BAR : GLYPH_HORIZONTAL);
    canvas_glyph(canvas, tray.x, tray.y, style, GLYPH_BOTTOM_LEFT);
    canvas_glyph(canvas, tray.x + tray.width - 1, tray.y, style, GLYPH_BOTTOM_RIGHT);
    const bool roomy = area.width >= number_digits(size) + PADDED_SIZE;
    shape_words(canvas, tray, style | STYLE_BOLD | (lone ? STYLE_REVERSE : 0),
                badge_of(style, roomy ? " %s " : "%s", NUMERAL(size)).text);
}

void blocks_draw(Painter *painter, const Stack *stack, Rect floor, size_t item, Number staying,
                 int lift)
{
    for (const Tier *tier = stack->tiers; tier < stack->tiers + stack->count; tier++) {
        if (tier->loose) {
            continue;
        }
        Rect area = area_of(tier, &painter->layout, floor);
        area.y -= tier->first > staying ? lift : 0;
        const bool lone = paint_mark(painter, item, MARK_EXTRA, tier->first) != NULL;
        const Role role = lone ? ROLE_MARK : paint_block_role(painter, item, tier->first);
        if (painter->layout.blocks == BLOCKS_IN_BRACKETS) {
            shape_brackets(painter->canvas, area, role);
        } else {
            draw_tray(painter->canvas, area, role, tier->size, lone);
        }
    }
}
