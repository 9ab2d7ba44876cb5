#include "ui/board/pencil_tool.h"

#include "base/i18n.h"
#include "ui/board/view.h"

enum {
    RADIX = 10
};

static Surface surface_at(const PencilTool *tool)
{
    return pencil_surface(&tool->pencil->position.parts.items[board_selection(tool->board).part]);
}

static bool is_on_heap(const PencilTool *tool)
{
    return surface_takes_cuts(surface_at(tool));
}

static bool is_cutting(const PencilTool *tool)
{
    return tool->grip >= PENCIL_CUTS && is_on_heap(tool);
}

/* Whether the point runs up and down a heap, where the board's own cursor has no places. */
static bool climbs(const PencilTool *tool)
{
    return is_cutting(tool) || surface_at(tool) == SURFACE_HEAP;
}

static PencilPoint point_of(const PencilTool *tool)
{
    const Spot spot = board_selection(tool->board);
    const bool on_graph = board_view(tool->board, spot.part)->scene.look.kind == SCENE_GRAPH;
    PencilPoint point = {spot.part, on_graph ? 0 : spot.item, spot.place};
    if (climbs(tool)) {
        point.place = MIN(MAX(tool->height, 1), pencil_heap_size(tool->pencil, point));
    }
    return point;
}

static const Mark *block_at_point(const PencilTool *tool)
{
    return is_cutting(tool) ? pencil_block_at(tool->pencil, point_of(tool)) : NULL;
}

/* Of the block that Space would cut. */
static Number size_to_cut(const PencilTool *tool)
{
    return point_of(tool).place - pencil_cut_height(tool->pencil, point_of(tool));
}

static void mark_point(Explanation *page, PencilPoint heap, Number first, Number last)
{
    page->part = heap.part;
    explanation_mark_places(page, MARK_POINT, (size_t)heap.item, first, last);
}

static void mark_points(const PencilTool *tool, Explanation *page)
{
    const PencilPoint point = point_of(tool);
    const Mark *const block = block_at_point(tool);
    const Mark *const held = tool->holds ? pencil_block_at(tool->pencil, tool->held) : NULL;
    if (held != NULL) {
        mark_point(page, tool->held, held->first, held->last);
    }
    if (block != NULL) {
        mark_point(page, point, block->first, block->last);
    } else if (climbs(tool)) {
        const Number size = is_cutting(tool) ? size_to_cut(tool) : 1;
        mark_point(page, point, point.place - size + 1, point.place);
    }
}

void pencil_tool_show(const PencilTool *tool)
{
    Explanation page = {0};
    for (size_t i = 0; i < tool->pencil->page.marks.count; i++) {
        LIST_PUSH(&page.marks, tool->pencil->page.marks.items[i]);
    }
    if (pencil_tool_is_out(tool)) {
        mark_points(tool, &page);
    }
    board_set_marks(tool->board, &page);
    explanation_free(&page);
}

/* The foot of the heap's lowest unpaired block of that size, or of any size for 0; else 0. */
static Number find_unpaired(const Pencil *pencil, PencilPoint heap, Number size)
{
    heap.place = 1;
    for (const Mark *block = pencil_block_at(pencil, heap); block != NULL;
         block = pencil_block_at(pencil, heap)) {
        if ((size == 0 || block->step == size) && !pencil_is_paired(pencil, heap)) {
            return heap.place;
        }
        heap.place = block->last + 1;
    }
    return 0;
}

/* On the next stone to cut off, or else on a block: if it can, one like the block that it left. */
static void rest_on_heap(PencilTool *tool, Number block_left)
{
    const PencilPoint heap = point_of(tool);
    const Number size = pencil_heap_size(tool->pencil, heap);
    const Number cut = pencil_cut_height(tool->pencil, heap);
    if (!is_cutting(tool)) {
        tool->height = size;
    } else if (cut < size && !tool->holds && tool->grip != PENCIL_ONLY_PAIRS) {
        tool->height = cut + 1;
    } else {
        tool->height = find_unpaired(tool->pencil, heap, block_left);
        tool->height = tool->height > 0 ? tool->height : find_unpaired(tool->pencil, heap, 0);
    }
}

/* Goes to the first heap that has something left to do, if any has. */
static void seek_work(PencilTool *tool, bool pairs)
{
    PencilPoint heap = {.part = board_selection(tool->board).part};
    for (; (size_t)heap.item < board_view(tool->board, heap.part)->scene.items.count; heap.item++) {
        if (pairs ? find_unpaired(tool->pencil, heap, 0) > 0
                  : pencil_cut_height(tool->pencil, heap) < pencil_heap_size(tool->pencil, heap)) {
            pencil_tool_go_to(tool, heap, 0);
            return;
        }
    }
}

/* Marks are numbered as in a part's first view. */
static void turn_to_first_view(Board *board)
{
    for (size_t part = 0; part < board_position(board)->parts.count; part++) {
        const View *const view = board_view(board, part);
        for (size_t i = 0; i < view->scene.variants && view->variant % view->scene.variants != 0;
             i++) {
            board_handle(board, &(Event){.kind = EVENT_KEY, .action = ACTION_VIEW});
        }
    }
}

void pencil_tool_grip(PencilTool *tool, PencilGrip grip)
{
    *tool = (PencilTool){tool->board, tool->pencil, .grip = grip};
    board_skip_animation(tool->board);
    if (pencil_tool_is_out(tool)) {
        turn_to_first_view(tool->board);
        board_set_mode(tool->board, BOARD_SELECT);
        rest_on_heap(tool, 0);
    } else {
        board_set_mode(tool->board, BOARD_PLAY);
    }
    if (grip > PENCIL_CUTS) {
        seek_work(tool, grip == PENCIL_ONLY_PAIRS);
    }
    pencil_tool_show(tool);
}

void pencil_tool_take_out(PencilTool *tool)
{
    pencil_tool_grip(tool, surface_at(tool) == SURFACE_HEAP ? PENCIL_WRITES : PENCIL_CUTS);
}

void pencil_tool_go_to(PencilTool *tool, PencilPoint heap, Number block)
{
    board_select(tool->board, (Spot){heap.part, heap.item, 0});
    rest_on_heap(tool, 0);
    if (block > 0) {
        tool->height = find_unpaired(tool->pencil, heap, block);
    }
}

/* A block is one step. */
static void climb(PencilTool *tool, int direction)
{
    const Mark *const block = block_at_point(tool);
    const Number from = point_of(tool).place;
    if (block != NULL) {
        tool->height = direction > 0 ? block->last + 1 : block->first - 1;
    } else {
        tool->height = from + direction;
    }
}

static bool steer(PencilTool *tool, const Event *event)
{
    const int up = event_step(event, ACTION_UP, ACTION_DOWN);
    if (up != 0 && climbs(tool)) {
        climb(tool, up);
        return true;
    }
    const Mark *const left =
        tool->holds ? pencil_block_at(tool->pencil, tool->held) : block_at_point(tool);
    const Spot old = board_selection(tool->board);
    const bool used = board_handle(tool->board, event) != BOARD_IGNORED;
    const Spot now = board_selection(tool->board);
    const int right = event_step(event, ACTION_RIGHT, ACTION_LEFT);
    if (now.part != old.part || now.item != old.item) {
        rest_on_heap(tool, left != NULL ? left->step : 0);
    } else if (right != 0 && surface_at(tool) == SURFACE_HEAP) {
        climb(tool, right);
    }
    return used;
}

static void cut(PencilTool *tool)
{
    const PencilPoint point = point_of(tool);
    pencil_cut(tool->pencil, point, size_to_cut(tool));
    if (point.place < pencil_heap_size(tool->pencil, point)) {
        rest_on_heap(tool, 0);
    } else {
        seek_work(tool, false);
    }
}

static void pair(PencilTool *tool)
{
    const PencilPoint point = point_of(tool);
    if (pencil_is_paired(tool->pencil, point)) {
        tool->refusal = _("This block has its twin already.");
    } else if (!tool->holds) {
        tool->holds = true;
        tool->held = point;
    } else if (pencil_block_at(tool->pencil, tool->held) == block_at_point(tool)) {
        tool->holds = false;
    } else if (pencil_pair(tool->pencil, tool->held, point)) {
        tool->holds = false;
        seek_work(tool, true);
    } else {
        tool->refusal = _("Twins are blocks of the same size.");
    }
}

static void press(PencilTool *tool)
{
    if (!is_cutting(tool)) {
        pencil_toggle(tool->pencil, point_of(tool));
    } else if (block_at_point(tool) == NULL && tool->grip != PENCIL_ONLY_PAIRS) {
        cut(tool);
    } else if (block_at_point(tool) != NULL && tool->grip != PENCIL_ONLY_CUTS) {
        pair(tool);
    }
}

/* Above the blocks, it mends the last cut. */
static void erase(PencilTool *tool)
{
    PencilPoint point = point_of(tool);
    if (!is_cutting(tool)) {
        pencil_erase(tool->pencil, point);
    } else if (!tool->holds && tool->grip != PENCIL_ONLY_PAIRS) {
        point.place = MIN(point.place, pencil_cut_height(tool->pencil, point));
        pencil_mend(tool->pencil, point);
        rest_on_heap(tool, 0);
    }
    tool->holds = false;
}

static void type_digit(PencilTool *tool, Number before, Number digit)
{
    const PencilPoint point = point_of(tool);
    if (!is_cutting(tool)) {
        pencil_write(tool->pencil, point, digit);
        return;
    }
    const Number below = pencil_cut_height(tool->pencil, point);
    const Number room = pencil_heap_size(tool->pencil, point) - below;
    const bool goes_on = digit <= room && before <= (room - digit) / RADIX;
    tool->typed = (goes_on ? before * RADIX : 0) + digit;
    if (tool->typed > 0 && tool->typed <= room) {
        tool->height = below + tool->typed;
    } else {
        tool->refusal = _("This heap has no room for a block of that size.");
    }
}

static bool click(PencilTool *tool, const Event *event)
{
    Spot spot;
    if (!board_clicked(tool->board, event, &spot)) {
        return steer(tool, event);
    }
    board_select(tool->board, spot);
    tool->height = spot.place;
    press(tool);
    return true;
}

static bool switches(const PencilTool *tool)
{
    return tool->grip <= PENCIL_CUTS && is_on_heap(tool);
}

static bool handle(PencilTool *tool, const Event *event, Number typed)
{
    const Action action = event->action;
    if (event->kind == EVENT_CLICK) {
        return click(tool, event);
    }
    if (keys_is_digit(event->key) && tool->grip != PENCIL_ONLY_PAIRS) {
        type_digit(tool, typed, keys_fold(event->key) - '0');
    } else if (action == ACTION_PICK) {
        press(tool);
    } else if (action == ACTION_ERASE || (action == ACTION_CANCEL && tool->holds)) {
        erase(tool);
    } else if (action == ACTION_NEXT && switches(tool)) {
        pencil_tool_grip(tool, tool->grip == PENCIL_CUTS ? PENCIL_WRITES : PENCIL_CUTS);
    } else if (action == ACTION_ACCEPT || action == ACTION_CANCEL || action == ACTION_PENCIL) {
        if (tool->grip > PENCIL_CUTS) {
            return false;
        }
        pencil_tool_grip(tool, PENCIL_AWAY);
    } else {
        return steer(tool, event);
    }
    return true;
}

bool pencil_tool_handle(PencilTool *tool, const Event *event)
{
    const Number typed = tool->typed;
    tool->typed = 0;
    tool->refusal = NULL;
    const bool used = handle(tool, event, typed);
    pencil_tool_show(tool);
    return used;
}

const char *pencil_tool_guide(const PencilTool *tool, Canvas *canvas)
{
    if (tool->refusal != NULL) {
        return tool->refusal;
    }
    if (!is_cutting(tool)) {
        return surface_at(tool) >= SURFACE_HEAPS
                   ? _("Space marks this piece. A digit writes a value on it.")
                   : _("Space marks this place as safe. A digit writes a value on it.");
    }
    if (tool->holds) {
        return canvas_format(canvas, _("Now pick another block of %s."),
                             pencil_block_at(tool->pencil, tool->held)->note.text);
    }
    if (block_at_point(tool) != NULL || tool->grip == PENCIL_ONLY_PAIRS) {
        return tool->grip == PENCIL_ONLY_CUTS
                   ? _("Backspace mends this cut. Enter checks them all.")
                   : _("Pick a block with Space, and then its twin.");
    }
    const char *const offer =
        tool->grip == PENCIL_CUTS
            ? _("Blocks make heaps easier to compare. Space cuts off a block of %s.")
            : _("Space cuts off a block of %s.");
    return size_to_cut(tool) > 0 ? canvas_format(canvas, offer, NUMERAL(size_to_cut(tool)))
                                 : _("This heap is empty.");
}

void pencil_tool_add_keys(const PencilTool *tool, KeyBar *keys)
{
    const bool cutting = is_cutting(tool);
    const bool on_block = block_at_point(tool) != NULL;
    const bool pairs = tool->grip == PENCIL_ONLY_PAIRS || (on_block && tool->grip == PENCIL_CUTS);
    key_bar_add_if(keys, surface_at(tool) != SURFACE_HEAP, ACTION_LEFT,
                   cutting ? _("heap") : _("choose"));
    key_bar_add_if(keys, climbs(tool) || surface_at(tool) <= SURFACE_SQUARES, ACTION_UP,
                   !cutting   ? _("choose")
                   : on_block ? C_("pencil", "block")
                              : C_("pencil", "size"));
    if (pairs) {
        key_bar_add(keys, ACTION_PICK, C_("pencil", "pair"));
    } else {
        key_bar_add(keys, ACTION_PICK, cutting ? C_("pencil", "cut") : C_("pencil", "mark"));
    }
    key_bar_add_if(keys, tool->holds, ACTION_CANCEL, _("let go"));
    key_bar_add_if(keys, tool->grip <= PENCIL_CUTS, ACTION_PENCIL, C_("pencil", "done"));
    key_bar_add_if(keys, tool->grip != PENCIL_ONLY_PAIRS, ACTION_ERASE,
                   cutting ? C_("pencil", "mend") : C_("pencil", "rub out"));
    key_bar_add_if(keys, switches(tool), ACTION_NEXT,
                   cutting ? C_("pencil", "write instead") : C_("pencil", "cut instead"));
}
