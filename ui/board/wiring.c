/*
 * Each wire in turn takes the cheapest way past the others, and all are laid again until none
 * clash. A cell that was fought over grows dearer, so that whichever wire has another way gives it
 * up. No wire goes left, so one sweep over the columns finds the cheapest way.
 */
#include "ui/board/wiring.h"

#include <limits.h>

enum {
    LEAST_ROUNDS = 2, /* the first wires of the first round have not seen the others */
    MOST_ROUNDS = 24,
    MOST_WORK = 1 << 17, /* cells swept, after which no round is begun */
    NO_WAY = INT_MAX / 2,
};

/* What a wire pays for a cell. */
enum {
    TOLL_ACROSS = 2,
    TOLL_UPRIGHT = 3, /* a row is taller than a column is wide */
    TOLL_BESIDE_BOX = 3,
    TOLL_BESIDE_WIRE = 2, /* for an upright next to another */
    TOLL_TURN = 8,
    TOLL_OFF_CENTRE = 24, /* for leaving or entering a side by its corner */
    TOLL_CROSSING = 24,
    TOLL_CRAMPED = 30, /* for a turn that touches a box, or lies beside another turn */
    TOLL_CLASH = 120,
    TOLL_FOUGHT = 20,
};

typedef enum {
    WAY_RIGHT,
    WAY_DOWN,
    WAY_UP,
    WAY_COUNT,
} Way;

static const Point steps[WAY_COUNT] = {{1, 0}, {0, 1}, {0, -1}};

/* What a wire does in a cell. */
typedef enum {
    USE_ACROSS,
    USE_UPRIGHT,
    USE_TURN,
    USE_END,
    USE_COUNT,
} Use;

typedef struct {
    bool boxed, beside_box;
    int wires[USE_COUNT];
    int fights;

    /* For the wire being laid, by its way into the cell: the least toll, and its way before. */
    int toll[WAY_COUNT];
    Way before[WAY_COUNT];
} Site;

typedef struct {
    Rect field; /* the frame, with a rim of cells that no wire may enter */
    Site *sites;
    int work;
} Plan;

static Site *site_at(const Plan *plan, Point at)
{
    return &plan->sites[(at.x - plan->field.x) * plan->field.height + at.y - plan->field.y];
}

static Point stepped(Point at, Way way, int count)
{
    return (Point){at.x + count * steps[way].x, at.y + count * steps[way].y};
}

static Way way_between(Point from, Point to)
{
    return to.x > from.x ? WAY_RIGHT : to.y > from.y ? WAY_DOWN : WAY_UP;
}

static Use use_between(Way in, Way out)
{
    return in != out ? USE_TURN : in == WAY_RIGHT ? USE_ACROSS : USE_UPRIGHT;
}

static Use use_of(const Wire *wire, size_t index)
{
    const Point *const at = &wire->cells.items[index];
    const Use use = use_between(way_between(at[-1], *at), way_between(*at, at[1]));
    return use != USE_TURN && (index == 1 || index + 2 == wire->cells.count) ? USE_END : use;
}

static int count_beside(const Plan *plan, Point at, Way way, Use use)
{
    return site_at(plan, stepped(at, way, 1))->wires[use] +
           site_at(plan, stepped(at, way, -1))->wires[use];
}

/* Those that could be taken for this one. In ASCII, a turn seems to join one above or below it. */
static int count_clashes(const Plan *plan, Point at, Use use)
{
    const int *const wires = site_at(plan, at)->wires;
    return wires[USE_TURN] + wires[USE_END] + (use != USE_UPRIGHT ? wires[USE_ACROSS] : 0) +
           (use != USE_ACROSS ? wires[USE_UPRIGHT] : 0) +
           (use == USE_TURN ? count_beside(plan, at, WAY_DOWN, USE_TURN) : 0);
}

static int toll_of(const Plan *plan, Point at, Use use)
{
    const Site *const site = site_at(plan, at);
    const int toll = TOLL_CLASH * count_clashes(plan, at, use) + TOLL_FOUGHT * site->fights +
                     TOLL_BESIDE_BOX * site->beside_box;
    switch (use) {
    case USE_ACROSS:
        return toll + TOLL_ACROSS + TOLL_CROSSING * site->wires[USE_UPRIGHT];
    case USE_UPRIGHT:
        return toll + TOLL_UPRIGHT + TOLL_CROSSING * site->wires[USE_ACROSS] +
               TOLL_BESIDE_WIRE * count_beside(plan, at, WAY_RIGHT, USE_UPRIGHT);
    case USE_TURN:
        return toll + TOLL_TURN +
               TOLL_CRAMPED * (site->beside_box + count_beside(plan, at, WAY_RIGHT, USE_TURN));
    default:
        return toll;
    }
}

/* For a wire's end that lies outside the box, and goes that way through its cell `border`. */
static int end_toll(const Plan *plan, Point end, Way way, Rect box, Point border)
{
    const bool at_corner = way == WAY_RIGHT
                               ? border.y == box.y || border.y == box.y + box.height - 1
                               : border.x == box.x || border.x == box.x + box.width - 1;
    const Point middle = {box.x + box.width / 2, box.y + box.height / 2};
    return toll_of(plan, end, USE_END) + TOLL_OFF_CENTRE * at_corner +
           (way == WAY_RIGHT ? abs(border.y - middle.y) : 0);
}

/* Finds the least toll for entering a cell by one way, from those of the cell before. */
static void reach(const Plan *plan, const Wire *wire, Point at, Way way)
{
    Site *const site = site_at(plan, at);
    const Point last = stepped(at, way, -1);
    site->toll[way] = NO_WAY;
    if (site->boxed) {
        return;
    }
    if (rect_contains(wire->from, last)) {
        site->toll[way] = end_toll(plan, at, way, wire->from, last);
        return;
    }
    const Site *const behind = site_at(plan, last);
    for (Way before = 0; before < WAY_COUNT && !behind->boxed && last.x >= wire->from.x; before++) {
        const bool turns_back = before != way && before != WAY_RIGHT && way != WAY_RIGHT;
        if (turns_back || behind->toll[before] >= site->toll[way]) {
            continue;
        }
        const int toll = behind->toll[before] + toll_of(plan, last, use_between(before, way));
        if (toll < site->toll[way]) {
            site->toll[way] = toll;
            site->before[way] = before;
        }
    }
}

static void sweep(Plan *plan, const Wire *wire)
{
    const Rect frame = rect_inset(plan->field, 1, 1);
    for (int x = wire->from.x; x < wire->to.x + wire->to.width; x++) {
        for (Way way = 0; way < WAY_COUNT; way++) {
            for (int row = 0; row < frame.height; row++) {
                const int y = frame.y + (way == WAY_UP ? frame.height - 1 - row : row);
                reach(plan, wire, (Point){x, y}, way);
            }
        }
        plan->work += frame.height;
    }
}

/* After the sweep: the cell for the head, which is entered the way that it points. */
static Point find_head(const Plan *plan, Rect box, Way *best_way)
{
    Point best = {0, 0};
    int least = NO_WAY;
    for (int i = 0; i < box.width * box.height * WAY_COUNT; i++) {
        const Way way = (Way)(i % WAY_COUNT);
        const Point border = {box.x + i / WAY_COUNT % box.width, box.y + i / WAY_COUNT / box.width};
        const Point head = stepped(border, way, -1);
        const Site *const site = site_at(plan, head);
        const int toll =
            site->boxed ? NO_WAY : site->toll[way] + end_toll(plan, head, way, box, border);
        if (toll < least) {
            least = toll;
            best = head;
            *best_way = way;
        }
    }
    return best;
}

static void route(Plan *plan, Wire *wire)
{
    Way way = WAY_RIGHT;
    sweep(plan, wire);
    Point at = find_head(plan, wire->to, &way);
    wire->cells.count = 0;
    LIST_PUSH(&wire->cells, stepped(at, way, 1));
    while (!rect_contains(wire->from, at)) {
        const Way before = site_at(plan, at)->before[way];
        LIST_PUSH(&wire->cells, at);
        at = stepped(at, way, -1);
        way = before;
    }
    LIST_PUSH(&wire->cells, at);
    Point *const cells = wire->cells.items;
    for (size_t low = 0, high = wire->cells.count - 1; low < high; low++, high--) {
        const Point cell = cells[low];
        cells[low] = cells[high];
        cells[high] = cell;
    }
}

/* Puts a wire down (1), or takes it up (-1). */
static void occupy(const Plan *plan, const Wire *wire, int change)
{
    for (size_t i = 1; i + 1 < wire->cells.count; i++) {
        site_at(plan, wire->cells.items[i])->wires[use_of(wire, i)] += change;
    }
}

/* Whether it clashes with any other. */
static bool lay_wire(Plan *plan, Wire *wire)
{
    bool clashes = false;
    occupy(plan, wire, -1);
    route(plan, wire);
    for (size_t i = 1; i + 1 < wire->cells.count; i++) {
        if (count_clashes(plan, wire->cells.items[i], use_of(wire, i)) > 0) {
            site_at(plan, wire->cells.items[i])->fights++;
            clashes = true;
        }
    }
    occupy(plan, wire, 1);
    return clashes;
}

static Plan plan_make(Rect frame, const Rect *boxes, size_t box_count)
{
    Plan plan = {.field = rect_inset(frame, -1, -1)};
    plan.sites = memory_alloc((size_t)plan.field.width * (size_t)plan.field.height, sizeof(Site));
    for (int x = plan.field.x; x < plan.field.x + plan.field.width; x++) {
        for (Point at = {x, plan.field.y}; at.y < plan.field.y + plan.field.height; at.y++) {
            site_at(&plan, at)->boxed = !rect_contains(frame, at);
        }
    }
    for (size_t i = 0; i < box_count; i++) {
        const Rect round = rect_inset(boxes[i], -1, -1);
        for (int x = round.x; x < round.x + round.width; x++) {
            for (Point at = {x, round.y}; at.y < round.y + round.height; at.y++) {
                site_at(&plan, at)->beside_box = true;
                site_at(&plan, at)->boxed |= rect_contains(boxes[i], at);
            }
        }
    }
    return plan;
}

void wiring_lay(Rect frame, const Rect *boxes, size_t box_count, Wire *wires, size_t wire_count)
{
    Plan plan = plan_make(frame, boxes, box_count);
    bool clashes = true;
    for (int round = 0;
         round < MOST_ROUNDS && plan.work < MOST_WORK && (clashes || round < LEAST_ROUNDS);
         round++) {
        clashes = false;
        for (size_t i = 0; i < wire_count; i++) {
            clashes |= lay_wire(&plan, &wires[i]);
        }
    }
    free(plan.sites);
}

void wire_draw(const Wire *wire, Canvas *canvas, Style style)
{
    /* Light and heavy, by the way in and the way out. */
    static const Glyph lines[WAY_COUNT][WAY_COUNT][2] = {
        [WAY_RIGHT] = {{GLYPH_HORIZONTAL, GLYPH_BAR},
                       {GLYPH_TOP_RIGHT, GLYPH_HEAVY_TOP_RIGHT},
                       {GLYPH_BOTTOM_RIGHT, GLYPH_HEAVY_BOTTOM_RIGHT}},
        [WAY_DOWN] = {[WAY_RIGHT] = {GLYPH_BOTTOM_LEFT, GLYPH_HEAVY_BOTTOM_LEFT},
                      [WAY_DOWN] = {GLYPH_VERTICAL, GLYPH_THUMB}},
        [WAY_UP] = {[WAY_RIGHT] = {GLYPH_TOP_LEFT, GLYPH_HEAVY_TOP_LEFT},
                    [WAY_UP] = {GLYPH_VERTICAL, GLYPH_THUMB}},
    };
    static const Glyph heads[WAY_COUNT] = {GLYPH_HEAD_RIGHT, GLYPH_HEAD_DOWN, GLYPH_HEAD_UP};
    const bool heavy = (style & STYLE_BOLD) != 0;
    for (size_t i = 1; i + 1 < wire->cells.count; i++) {
        const Point *const at = &wire->cells.items[i];
        const Way out = way_between(*at, at[1]);
        const Glyph glyph =
            i + 2 == wire->cells.count ? heads[out] : lines[way_between(at[-1], *at)][out][heavy];
        /* Of two wires that look alike, the upright one always lies on top. */
        const Cell old = canvas_cell(canvas, at->x, at->y);
        if (glyph != GLYPH_HORIZONTAL || old.style != style ||
            old.character != glyph_in(canvas->glyphs, GLYPH_VERTICAL)) {
            canvas_glyph(canvas, at->x, at->y, style, glyph);
        }
    }
}
