/* Upright heaps, side by side: of stones to take, split or merge, or of beads that burst. */
#include "base/i18n.h"
#include "play/phrase.h"
#include "ui/board/describe.h"
#include "ui/board/grounds/pile.h"
#include "ui/board/results.h"
#include "ui/board/sketch.h"

enum {
    FLOOR_AND_REMARK = 2,
    MOST_COLUMNS = 25,
    MOST_SPARE = 6,
    WORDED_WIDTH = 26,
    LEAST_STRUNG = 3, /* beads to a row */
    FORESEEN_PARTINGS = 2,
    BLOCK_MARGIN = 3, /* the ends of a tray, and a column before the next heap's */
    LEAST_LOOSE = 4,  /* counters to a row of what is not yet cut */
    WHOLE_GROUP = 6,  /* a group of no more is never folded into two rows */
};

/* What one merge can make. */
static Number two_largest(const View *view)
{
    Number largest = 0;
    Number both = 0;
    for (size_t i = 0; i < view->scene.items.count; i++) {
        both = MAX(both, MIN(largest + view_size(view, i), NUMBER_MAX));
        largest = MAX(largest, view_size(view, i));
    }
    return both;
}

static void begin(View *view)
{
    view->multiplies =
        view->scene.look.gesture != GESTURE_PLAIN || view->scene.growth == GROWTH_SPLITS;
    if (view->scene.growth == GROWTH_MERGES) {
        view->most.size = two_largest(view);
    }
}

/* The many new heaps need the room that the burst one had. */
static void follow_beads(View *view)
{
    view->most.size = 0;
}

static bool bursts(const View *view)
{
    return view->scene.look.gesture == GESTURE_CHOOSE;
}

/* A last item that takes from every heap at once, as in Wythoff's game. */
static bool has_all_heaps_item(const View *view)
{
    return part_item_count(&view->part) > view->scene.items.count;
}

static bool is_lone(const View *view)
{
    return view->most.items == 1 && !view->multiplies;
}

static int slot_count(const View *view)
{
    return (int)MAX(view->most.items + has_all_heaps_item(view), 1);
}

/* The rows below the piles. */
static int footer_height(const View *view, const Layout *layout)
{
    return layout->caption.y + FLOOR_AND_REMARK + view->scene.remembers +
           (bursts(view) ? 1 + CHOICES_HEIGHT : 0);
}

/*
 * Sets the width of each heap's slot, and of them all; a pile stands in the very middle. Returns
 * the least that a slot needs.
 */
static int plan_slots(const View *view, Viewport viewport, Layout *layout)
{
    const bool wide = layout->columns > 1 || layout->blocks != BLOCKS_NONE || bursts(view);
    const int margin = wide ? BLOCK_MARGIN : MIN(layout->piece.y, 2);
    const int needed =
        MAX(pile_width(layout) + margin, MAX(layout->caption.x, describe_memory_width(view)) + 1);
    const int spare = viewport.width / slot_count(view) - needed;
    layout->slot = needed + MAX(MIN(spare, MOST_SPARE), 0);
    layout->slot -= spare > 0 ? (layout->slot - pile_width(layout)) % 2 : 0;
    layout->width = layout->slot * slot_count(view);
    return needed;
}

/* A wide pile is counted most easily in fives, if there is room for them. */
static void round_to_handfuls(const View *view, Viewport viewport, Layout *layout)
{
    Layout rounded = *layout;
    rounded.columns = (layout->columns + PILE_HANDFUL - 1) / PILE_HANDFUL * PILE_HANDFUL;
    plan_slots(view, viewport, &rounded);
    if (layout->columns > PILE_HANDFUL && rounded.width <= viewport.width) {
        *layout = rounded;
    }
}

static bool plan(const View *view, Viewport viewport, size_t scale, Layout *layout)
{
    const Number size = view->most.size;
    const bool lone = is_lone(view);
    const bool spread = lone || bursts(view);
    /* Several heaps compare best as single towers, so those come first, at all but the least size.
     */
    const size_t towers =
        spread || viewport.print ? 0 : counter_size_count(view->scene.look.counter) - 1;
    if (!pile_scale(view, viewport, scale < towers ? scale : scale - towers, layout)) {
        return false;
    }
    const int footer = footer_height(view, layout);
    layout->columns = spread ? (int)MAX(MIN(size, lone ? PILE_HANDFUL : LEAST_STRUNG), 1) : 1;
    if (bursts(view) && layout->piece.y == 1) { /* many heaps make do with shorter strings */
        const int room = pile_columns_in(layout, viewport.width / slot_count(view) - BLOCK_MARGIN);
        layout->columns = MAX(MIN(layout->columns, room), 1);
    }
    while (scale >= towers && layout->columns < MOST_COLUMNS &&
           pile_height(layout, size) + footer > viewport.height) {
        layout->columns++;
    }
    round_to_handfuls(view, viewport, layout);
    /* A large scale is refused at the start if the first few partings would outgrow it. */
    const int foreseen =
        plan_slots(view, viewport, layout) * ((int)view->start.count + FORESEEN_PARTINGS);
    if (view->multiplies && layout->piece.y > 1 && foreseen > viewport.width) {
        layout->width = MAX(layout->width, foreseen);
    }
    layout->height = pile_height(layout, size) + footer;
    layout->scrolling = bursts(view) ? SCROLL_NEVER : SCROLL_ACROSS;
    return true;
}

/* Blocks lie as flat as the width allows, so that their lengths compare. */
static bool fit_blocks(const Painter *painter, Cutting *cutting, Layout *layout)
{
    const View *view = painter->view;
    const Viewport viewport = painter->viewport;
    const int room = pile_columns_in(layout, viewport.width / slot_count(view) - BLOCK_MARGIN);
    if (room < (cutting->named ? 1 : MIN(cutting->largest, WHOLE_GROUP))) {
        return false;
    }
    layout->columns =
        MIN(room, cutting->named ? MAX(cutting->largest, LEAST_LOOSE) : cutting->largest);
    const int height = blocks_arrange(cutting, layout);
    plan_slots(view, viewport, layout);
    layout->height = height + pile_lift(layout) + footer_height(view, layout);
    return height > 0 && layout->width <= viewport.width && layout->height <= viewport.height;
}

static void plan_for_marks(const Painter *painter, Layout *layout)
{
    Cutting cutting;
    if (!blocks_read(painter, &cutting)) {
        return;
    }
    Layout trial = *layout;
    trial.blocks = cutting.named ? BLOCKS_ON_SHELVES : BLOCKS_IN_BRACKETS;
    for (; trial.blocks <= BLOCKS_IN_BRACKETS; trial.blocks++) {
        for (size_t i = 0; pile_scale(painter->view, painter->viewport, i, &trial); i++) {
            if (fit_blocks(painter, &cutting, &trial)) {
                /* The floor stays where it was, or it would jump at every cut. */
                trial.height = MAX(trial.height, MIN(layout->height, painter->viewport.height));
                *layout = trial;
                return;
            }
        }
    }
}

/* Whether these two heaps are another view of a token's board, whose squares the marks are on. */
static bool shows_board(const View *view)
{
    return view->variant % view->scene.variants != 0;
}

/* The mark on the square that taking from an item leads to, if that is safe. */
static const Mark *safe_square(const Painter *painter, size_t item, Number taken)
{
    const View *view = painter->view;
    return paint_given_mark(painter, view_size(view, 1) - (item != 0 ? taken : 0), MARK_SAFE,
                            view_size(view, 0) - (item != 1 ? taken : 0));
}

/* A stone has the mark of the square that leaves it on top. */
static const Mark *find_mark(const Painter *painter, size_t item, MarkKind kind, Number place)
{
    if (!shows_board(painter->view)) {
        return paint_given_mark(painter, (Number)item, kind, place);
    }
    const size_t both = painter->view->scene.items.count;
    const Number taken = view_size(painter->view, item) - place;
    return kind == MARK_SAFE && taken > 0
               ? safe_square(painter, paint_is_selected(painter, both) ? both : item, taken)
               : NULL;
}

static bool leads_to_safety(const Painter *painter, size_t item)
{
    for (Number taken = 1; shows_board(painter->view) && taken <= painter->view->most.size;
         taken++) {
        if (safe_square(painter, item, taken) != NULL) {
            return true;
        }
    }
    return false;
}

/* How many counters the move in hand has off this heap. */
static Number lifted_from(const Painter *painter, size_t item)
{
    const View *view = painter->view;
    const Pick *own = paint_pick_on(&painter->move, item);
    const Pick *pick = own != NULL ? own : paint_pick_on(&painter->move, view->scene.items.count);
    if (pick == NULL) {
        return 0;
    }
    return pick->at == PICK_WHOLE || bursts(view) ? view_size(view, item) : llabs(pick->at);
}

/* Where an item's floor lies: now, or `later`, when the heap that is seen to part has parted. */
static Rect floor_of(const Painter *painter, size_t item, bool later)
{
    const Layout *layout = later ? &painter->next_layout : &painter->layout;
    const Rect area = painter->area;
    const int left = later ? area.x + (area.width - layout->width) / 2 : painter->frame.x;
    const int level =
        painter->frame.y + painter->layout.height - footer_height(painter->view, &painter->layout);
    return (Rect){left + (int)item * layout->slot, level, layout->slot, 1};
}

/* While one heap is seen to part, the others slide aside to make room. */
static Rect gliding_floor(const Painter *painter, size_t item)
{
    Rect floor = floor_of(painter, item, false);
    if (painter->added > 0) {
        const size_t shift = item > painter->move.picks[0].item ? painter->added : 0;
        const Rect next = floor_of(painter, item + shift, true);
        floor.x += paint_progress(painter, next.x + next.width / 2 - floor.x - floor.width / 2);
    }
    return floor;
}

/* Taken counters fly off the top; those that join a heap or make a new one go to their places. */
static Rect landing_of(const Painter *painter, Rect lifted, size_t item, Number nth)
{
    const Pick first = painter->move.picks[0];
    if (painter->added == 1 && !bursts(painter->view)) {
        return pile_place(&painter->layout, floor_of(painter, item + 1, true), nth);
    }
    if (first.at == PICK_WHOLE) {
        const Number below = item == first.item ? 0 : view_size(painter->view, first.item);
        return pile_place(&painter->layout, floor_of(painter, first.item, false), below + nth);
    }
    lifted.y += painter->area.y - floor_of(painter, item, false).y;
    return lifted;
}

static Rect flight_of(const Painter *painter, Rect lifted, size_t item, Number nth)
{
    return paint_glide(painter, lifted, landing_of(painter, lifted, item, nth));
}

/* Whether the rules leave a heap alone for now, as they do those between the ends of a row. */
static bool is_out_of_reach(const Painter *painter, size_t item)
{
    Offers offers = {0};
    part_offers(&painter->view->part, NULL, item, &offers);
    free(offers.items);
    return offers.count == 0 && !painter->selecting;
}

static void draw_floor(Painter *painter, const Pile *pile)
{
    const int inset = MAX((pile->floor.width - pile_width(&painter->layout)) / 2 - 1, 1);
    const Rect line = rect_inset(pile->floor, inset, 0);
    const bool trays = pile->stack != NULL && painter->layout.blocks != BLOCKS_IN_BRACKETS;
    if (trays && pile->stack->count > 0 && pile->stack->tiers[0].level == 0 &&
        !pile->stack->tiers[0].loose) {
        return;
    }
    canvas_fill_glyph(painter->canvas, line, pile->lifted > 0 ? painter->role : ROLE_LINE,
                      pile->idle ? GLYPH_DOT : GLYPH_HORIZONTAL);
    paint_badge(painter, line, paint_sign(painter, pile->item, 0, line.width));
}

/* A heap with nothing beside it has room for words, which may be the first that a player reads. */
static bool is_worded(const Painter *painter)
{
    return is_lone(painter->view) && !painter->in_sum && !painter->viewport.print &&
           painter->layout.caption.y == 1 && painter->area.width >= WORDED_WIDTH;
}

static void draw_caption(Painter *painter, Rect caption, size_t item)
{
    paint_caption(painter, caption, item);
    if (is_worded(painter)) {
        const Rect line = {painter->area.x, caption.y, painter->area.width, 1};
        canvas_fill(painter->canvas, line, ROLE_TEXT, ' ');
        canvas_label(painter->canvas, line, ALIGN_CENTRE, ROLE_TITLE,
                     canvas_format(painter->canvas, _("%s in heap %s"),
                                   describe_counters(painter->view, item).text,
                                   paint_label(painter, item).text));
    }
}

static void draw_memory(Painter *painter, Rect line, size_t item)
{
    if (is_lone(painter->view)) {
        line = (Rect){painter->area.x, line.y, painter->area.width, 1};
    }
    paint_badge(painter, line,
                describe_memory(&painter->view->scene, view_item(painter->view, item), line.width));
}

static void draw_heap(Painter *painter, Rect floor, size_t item, const Stack *stack)
{
    const Number lifted = lifted_from(painter, item);
    const Number staying = view_size(painter->view, item) - lifted;
    const Pile pile = {item, floor, lifted, stack, staying > 0 && is_out_of_reach(painter, item)};
    draw_floor(painter, &pile);
    pile_draw(painter, &pile);
    pile_draw_lifted(painter, &pile, flight_of);
    if (stack != NULL && painter->layout.blocks != BLOCKS_IN_BRACKETS) {
        return; /* an amount would be mistaken for a tray's size */
    }
    const Gesture gesture = painter->view->scene.look.gesture;
    const Number at = painter->move.picks[0].at;
    if (lifted > 0 && (gesture == GESTURE_SPLIT || at < 0)) {
        const Style style = painter->role | STYLE_BOLD;
        paint_badge(painter, floor, badge_of(style, "%s+%s", NUMERAL(staying), NUMERAL(lifted)));
    } else if (lifted > 0 && is_worded(painter)) {
        paint_badge(
            painter, floor,
            badge_of(painter->role | STYLE_BOLD, " %s ",
                     canvas_format(painter->canvas, C_("on a floor", "take %s"), NUMERAL(lifted))));
    } else if (lifted > 0 && gesture == GESTURE_PLAIN && at != PICK_WHOLE) {
        pile_draw_amount(painter, &pile);
    }
}

static const char *name_of_pick(Number at)
{
    if (at == PICK_WHOLE) {
        return C_("board", "merge");
    }
    return at < 0 ? C_("board", "split") : C_("board", "take");
}

/* Where stones may be taken but also split off or merged: a button for what is not chosen. */
static void draw_alternative(Painter *painter, Rect remark)
{
    const PickCursor *cursor = painter->cursor;
    const Number at = cursor->pick.at;
    Number other = 0;
    if (!cursor_find(cursor, at > 0 ? 0 : 1, at > 0 ? -1 : 1, &other) || painter->selecting) {
        return;
    }
    paint_pick_target(painter, remark, cursor->pick.item, other);
    if (pile_remark(painter, cursor->pick.item, 0).text[0] == '\0') {
        const Rect line = rect_centre(remark, columns_width(name_of_pick(other)) + 1, 1);
        const bool down = other < 0 || at == PICK_WHOLE;
        const int x = canvas_glyph(painter->canvas, line.x, line.y, ROLE_ACCENT,
                                   down ? GLYPH_ARROW_DOWN : GLYPH_ARROW_UP);
        canvas_text(painter->canvas, x, line.y, ROLE_MUTED, name_of_pick(other));
    }
}

static const char *name_of_all_heaps(size_t count)
{
    return count == 2 ? _("both") : _("all");
}

static void draw_all_heaps_button(Painter *painter, Rect caption, size_t item)
{
    const Style style = paint_label_style(painter, item);
    const char *words = name_of_all_heaps(item);
    const Rect line = rect_centre(caption, columns_width(words) + 2, 1);
    canvas_fill(painter->canvas, line, style, ' ');
    shape_words(painter->canvas, line, style, words);
    paint_label_target(painter, line, item);
    paint_item_focus(painter, line, item);
}

static void draw_choices(Painter *painter, Rect area)
{
    if (area.height > CHOICES_HEIGHT) {
        canvas_label(painter->canvas, rect_cut_top(&area, 1), ALIGN_CENTRE, ROLE_MUTED,
                     canvas_format(painter->canvas, _("%s bursts. Throw one away:"),
                                   paint_label(painter, painter->move.picks[0].item).text));
    }
    paint_choices(painter, area, (ChoiceLine){NULL, painter->move.picks[0].item, GLYPH_CROSS});
}

static void draw(Painter *painter)
{
    const View *view = painter->view;
    const Layout *layout = &painter->layout;
    Cutting cutting;
    const bool cut = layout->blocks != BLOCKS_NONE && blocks_read(painter, &cutting) &&
                     blocks_arrange(&cutting, layout) > 0;
    for (size_t item = 0; item < view->scene.items.count + has_all_heaps_item(view); item++) {
        const Rect floor = gliding_floor(painter, item);
        const Rect caption = {floor.x, floor.y + 1, floor.width, layout->caption.y};
        const Rect memory = {floor.x, caption.y + caption.height, floor.width,
                             view->scene.remembers};
        const Rect remark = {floor.x, memory.y + memory.height, floor.width, 1};
        paint_item_target(painter, (Rect){floor.x, painter->frame.y, floor.width, layout->height},
                          item);
        if (item < view->scene.items.count) {
            draw_heap(painter, floor, item, cut ? &cutting.stacks[item] : NULL);
            draw_caption(painter, caption, item);
            draw_memory(painter, memory, item);
        } else {
            draw_all_heaps_button(painter, caption, item);
        }
        if (leads_to_safety(painter, item)) {
            shape_glyph(painter->canvas, remark, ROLE_WIN | STYLE_BOLD, GLYPH_TICK);
        }
        paint_badge(painter, remark, pile_remark(painter, item, remark.width));
        if (paint_is_selected(painter, item)) {
            draw_alternative(painter, remark);
        }
    }
    if (bursts(view) && painter->move.count > 0) {
        Rect footer = {painter->area.x, painter->frame.y + layout->height - 1 - CHOICES_HEIGHT,
                       painter->area.width, 1 + CHOICES_HEIGHT};
        draw_choices(painter, footer);
    }
}

static void sketch(const View *view, Svg *svg)
{
    Point left = {0, 0};
    for (size_t item = 0; item < view->scene.items.count; item++) {
        const Badge caption = sketch_caption(view, item);
        left.x += sketch_pile(svg, view, left, view_size(view, item), caption.text) + SKETCH_GAP;
    }
}

static void amend_card(const View *view, size_t item, Card *card)
{
    card->face.style = view_size(view, item) == 0 ? ROLE_MUTED : ROLE_TITLE;
    if (view->scene.remembers) {
        results_amend_card(view, item, card);
    } else if (item >= view->scene.items.count) {
        card->face = badge_of(ROLE_MUTED, "%s", name_of_all_heaps(item));
    }
}

static const char *guide(const PickCursor *cursor)
{
    const View *view = cursor->view;
    if (cursor->held.count > 0) {
        const bool lifted = cursor->held.picks[0].at == PICK_WHOLE;
        return lifted ? _("Choose the heap to merge it with, and press Enter.") : NULL;
    }
    if (view->scene.look.gesture != GESTURE_PLAIN) {
        return bursts(view) ? _("Up and down choose which new heap to throw away.")
                            : _("Up and down choose how many stones to split off.");
    }
    if (offers_contain(&cursor->offers, PICK_WHOLE)) {
        return _("Enter takes one stone. To merge, lift the heap with Up.");
    }
    if (rules_have(view->part.rules, TRAIT_MULTI_PICK)) {
        return _("Choose how many, and Enter picks them. Then add a heap.");
    }
    return view->multiplies ? _("Up takes more stones. Down from 1 splits the heap.") : NULL;
}

static void list_offers(const Offers *offers, Text *list)
{
    size_t listed = 0;
    for (size_t i = 0; i < offers->count; i++) {
        const Offer offer = offers->items[i];
        if (offer.step == 1 && offer.last > offer.first + 1) {
            const Badge range =
                badge_of(ROLE_TEXT, _("%s to %s"), NUMERAL(offer.first), NUMERAL(offer.last));
            describe_list_item(list, listed++, range.text);
            continue;
        }
        for (Number at = offer.first; at <= offer.last && listed <= DESCRIBE_MOST_LISTED;
             at += offer.step) {
            describe_list_item(list, listed++, NUMERAL(at));
        }
    }
}

/* Also says what a heap allows, where a screen would show it and the size alone does not tell. */
static void describe(const View *view, size_t item, const char *label, Text *text)
{
    const Ruleset *const rules = view->part.rules;
    Text heap = {0};
    if (view->scene.remembers) {
        phrase_piece(&view->part, item, &heap);
    } else {
        text_add(&heap, describe_counters(view, item).text);
    }
    text_printf(text, _("Heap %s: %s."), label, text_string(&heap));
    text_free(&heap);
    if (view->scene.look.gesture == GESTURE_SPLIT || rules->item_count > 0 ||
        rules_have(rules, TRAIT_MULTI_PICK)) {
        return;
    }
    Offers offers = {0};
    part_offers(&view->part, NULL, item, &offers);
    if (offers.count > 0 && offers.items[0].first > 0 &&
        offers_count(&offers) != view_size(view, item)) {
        Text list = {0};
        list_offers(&offers, &list);
        text_add(text, " ");
        text_printf(text,
                    bursts(view) ? _("You may throw away one of: %s.") : _("You may take %s."),
                    text_string(&list));
        text_free(&list);
    }
    free(offers.items);
}

/* clang-format off */
#define HEAP_OPS                                                \
    .piles = true,                                              \
    .begin = begin,                                             \
    .plan = plan,                                               \
    .draw = draw,                                               \
    .sketch = sketch,                                           \
    .amend_card = amend_card,                                   \
    .across = N_("heap"),                                       \
    .guide = guide,                                             \
    .describe = describe,                                       \
    .edit_keys = {{ACTION_LEFT, EDIT_NOTHING, N_("choose")},    \
                  {ACTION_UP, EDIT_GROW, N_("more or fewer")},  \
                  {ACTION_PLUS, EDIT_ADD, N_("heap")}}
/* clang-format on */

const ViewOps heaps_ops = {HEAP_OPS, .plan_for_marks = plan_for_marks, .find_mark = find_mark,
                           .upright = N_("amount")};
const ViewOps beads_ops = {HEAP_OPS, .follow = follow_beads, .draw_choices = draw_choices,
                           .upright = N_("discard")};
