#include "ui/board/stage.h"

#include "rules/legal_moves.h"

enum {
    MOST_SPARE_GAPS = 6
};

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

/* Sets room aside for what play may add, so that the picture need not be laid out afresh. */
static void foresee_growth(Stage *stage)
{
    const Look look = stage->scene.look;
    const bool plain_heaps = look.kind == SCENE_HEAPS && look.gesture == GESTURE_PLAIN;
    const bool splits = stage->scene.growth == GROWTH_SPLITS;
    if (look.kind == SCENE_STAIRS || stage->scene.growth == GROWTH_MERGES) {
        Number total = 0;
        for (size_t i = 0; i < stage->scene.items.count; i++) {
            total = MIN(total + stage_item(stage, i).size, NUMBER_MAX);
        }
        stage->extent.size = total;
    } else if (look.kind == SCENE_ROWS) {
        stage->extent.gaps = splits ? (int)MIN(stage->extent.size / 2, MOST_SPARE_GAPS) : 0;
    } else if (look.kind == SCENE_HEAPS) {
        stage->multiplies = !plain_heaps || splits;
    }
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
    stretch_extent(stage);
    foresee_growth(stage);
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
                   .multiplies = before->multiplies,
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
    if (stage.scene.look.gesture == GESTURE_CHOOSE) {
        stage.extent.size = 0; /* the many new piles need the room that the broken one had */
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
