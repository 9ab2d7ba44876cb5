#include "ui/screens/start.h"

#include "base/i18n.h"
#include "games/registry.h"
#include "rules/notation.h"
#include "solve/fair_deal.h"

bool start_check(App *app, const Position *position, Error *error)
{
    if (position_piece_count(position) > POSITION_MAX_PIECES_ON_SCREEN) {
        return FAIL_LIMIT(error, _("The screen holds up to %s pieces, and this position has %s."),
                          NUMERAL(POSITION_MAX_PIECES_ON_SCREEN),
                          NUMERAL(position_piece_count(position)));
    }
    bool wins = false;
    solver_make_room(app->solver);
    return position_is_blank(position) || solver_wins(app->solver, position, &wins, error);
}

bool start_read(App *app, const char *text, Position *position, Error *error)
{
    if (!notation_read_loosely(&all_games, text, position, error)) {
        return false;
    }
    if (!start_check(app, position, error)) {
        position_free(position);
        return false;
    }
    return true;
}

bool start_deal(App *app, const PlayOptions *options, Position *dealt, Error *error)
{
    if (!position_is_blank(options->position)) {
        *dealt = position_copy(options->position);
        return true;
    }
    const bool second = options->first == FIRST_ASK ? random_index(&app->random, 2) == 0
                                                    : options->first == FIRST_COMPUTER;
    return deal_position(app->solver, options->position, options->size,
                         second ? DEAL_LOST : DEAL_FAIR, &app->random, dealt, error);
}

Position start_blank_of(const Position *position)
{
    if (position_is_blank(position)) {
        return position_copy(position);
    }
    Position blank = {.misere = position->misere};
    for (size_t i = 0; i < position->parts.count; i++) {
        const Part *old = &position->parts.items[i];
        Part part = part_make(old->rules);
        for (size_t k = 0; k < PART_MAX_OPTIONS; k++) {
            const Option *option = &old->rules->options[k];
            part.options[k] =
                option->name != NULL && !option->varies ? old->options[k] : OPTION_UNSET;
            if (option->required && option->read != NULL && part.shared == NULL) {
                part.shared = shared_retain(old->shared);
            }
        }
        position_add(&blank, part);
    }
    return blank;
}
