#include "ui/views/stage.h"

#include "core/play.h"

static bool has_places(const Stage *stage)
{
    return stage->scene.look.kind == SCENE_ROWS || stage->scene.look.kind == SCENE_SHEETS;
}

static void stretch_extent(Stage *stage)
{
    Extent *extent = &stage->extent;
    extent->items = MAX(extent->items, stage->scene.items.count);
    for (size_t i = 0; i < stage->scene.items.count; i++) {
        extent->size = MAX(extent->size, stage_item(stage, i).size);
        extent->width = MAX(extent->width, stage_item(stage, i).width);
    }
    for (size_t i = 0; i < stage->places.count; i++) {
        extent->gaps = MAX(extent->gaps, stage->places.items[i].gaps);
    }
}

static bool piles_can_grow(const Stage *stage)
{
    const Look look = stage->scene.look;
    if (look.kind != SCENE_HEAPS || !rules_have(stage->part.rules, TRAIT_MULTI_PICK)) {
        return look.kind == SCENE_STAIRS;
    }
    Offers offers = {0};
    bool liftable = false;
    for (size_t i = 0; i < stage->scene.items.count && !liftable; i++) {
        part_offers(&stage->part, NULL, i, &offers);
        liftable = offers_contain(&offers, PICK_WHOLE);
    }
    free(offers.items);
    return liftable;
}

/* Takes the present position as the start of the game. */
static void begin(Stage *stage, size_t variant)
{
    stage->scene = scene_of(&stage->part, variant);
    stage->start = scene_of(&stage->part, variant);
    stage->altered = variant % stage->scene.variants != 0;
    for (size_t i = 0; i < stage->scene.items.count && has_places(stage); i++) {
        LIST_PUSH(&stage->places, (Place){.family = i});
    }
    if (piles_can_grow(stage)) {
        for (size_t i = 0; i < stage->scene.items.count; i++) {
            stage->extent.size = MIN(stage->extent.size + stage_item(stage, i).size, NUMBER_MAX);
        }
    }
    stretch_extent(stage);
}

Stage stage_make(const Part *part, size_t variant)
{
    Stage stage = {.part = part_copy(part)};
    begin(&stage, variant);
    return stage;
}

/* Makes room for a parting before `place`, along a row or down a sheet, unless there is one. */
static void open_gap(Stage *stage, Place *place, bool down)
{
    const Number line = down ? place->y : place->x;
    for (size_t i = 0; i < stage->places.count; i++) {
        const Place *other = &stage->places.items[i];
        if (other->family == place->family && (down ? other->y : other->x) == line) {
            place->gaps = other->gaps;
            return;
        }
    }
    for (size_t i = 0; i < stage->places.count; i++) {
        Place *other = &stage->places.items[i];
        if (other->family == place->family && (down ? other->y : other->x) > line) {
            other->gaps++;
        } else if (other->family == place->family) {
            place->gaps = MAX(place->gaps, other->gaps + 1);
        }
    }
}

static Place place_second_piece(Stage *stage, const Stage *before, Pick pick)
{
    Place place = stage->places.items[pick.item];
    const bool sheets = stage->scene.look.kind == SCENE_SHEETS;
    if (!sheets) {
        place.x += stage_item(before, pick.item).size - stage_item(stage, pick.item + 1).size;
    } else if (pick.at > 0) {
        place.x += pick.at;
    } else {
        place.y -= pick.at;
    }
    if (pick.at < 0) {
        open_gap(stage, &place, sheets);
    }
    return place;
}

static void move_places(Stage *stage, const Stage *before, Pick pick)
{
    stage->places.count = stage->places.capacity = before->places.count;
    stage->places.items = memory_copy(before->places.items, before->places.count, sizeof(Place));
    if (stage->scene.items.count > before->scene.items.count) {
        const Place second = place_second_piece(stage, before, pick);
        LIST_PUSH(&stage->places, second);
        for (size_t i = stage->places.count - 1; i > pick.item + 1; i--) {
            stage->places.items[i] = stage->places.items[i - 1];
        }
        stage->places.items[pick.item + 1] = second;
    } else if (pick.at == 1 && stage_item(stage, pick.item).size > 0) {
        stage->places.items[pick.item].x +=
            stage_item(before, pick.item).size - stage_item(stage, pick.item).size;
    }
}

Stage stage_after(const Stage *before, const Move *move, Role role, const Part *part,
                  size_t variant)
{
    Stage stage = {.part = part_copy(part),
                   .start = before->start,
                   .altered = before->altered,
                   .extent = before->extent};
    stage.scene = scene_of(&stage.part, variant);
    stage.start.items.capacity = stage.start.items.count;
    stage.start.items.items =
        memory_copy(stage.start.items.items, stage.start.items.count, sizeof(SceneItem));
    if (has_places(&stage)) {
        move_places(&stage, before, move->picks[0]);
    }
    if (stage.scene.look.counter == COUNTER_DOMINO) {
        for (size_t i = 0; i < before->dominoes.count; i++) {
            LIST_PUSH(&stage.dominoes, before->dominoes.items[i]);
        }
        LIST_PUSH(&stage.dominoes, (Domino){move->picks[0], move->picks[move->count - 1], role});
    }
    stretch_extent(&stage);
    return stage;
}

void stage_set_variant(Stage *stage, size_t variant)
{
    if (stage->scene.variants > 1) {
        Stage fresh = stage_make(&stage->part, variant);
        stage_free(stage);
        *stage = fresh;
    }
}

void stage_free(Stage *stage)
{
    scene_free(&stage->scene);
    scene_free(&stage->start);
    part_free(&stage->part);
    free(stage->places.items);
    free(stage->dominoes.items);
    *stage = (Stage){0};
}
