#include "rules/scene.h"

#include "rules/ruleset.h"

Scene scene_of(const Part *part, size_t variant)
{
    const Ruleset *const rules = part->rules;
    Scene scene = {.look = rules->presentation.look,
                   .growth = part->rules->presentation.growth,
                   .variants = 1};
    LIST_RESERVE(&scene.items, part_piece_count(part));
    for (size_t i = 0; i < part_piece_count(part); i++) {
        const Part piece = part_view_of_piece(part, i);
        const Number width = piece.numbers.count > 1 ? part_number(&piece, 1) : 0;
        LIST_PUSH(&scene.items, (SceneItem){.size = part_number(&piece, 0), .width = width});
    }
    if (rules->presentation.amend_scene != NULL) {
        rules->presentation.amend_scene(part, variant, &scene);
    }
    return scene;
}

void scene_free(Scene *scene)
{
    free(scene->items.items);
    *scene = (Scene){0};
}
