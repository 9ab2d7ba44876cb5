#include "play/critique.h"

#include "base/i18n.h"
#include "rules/legal_moves.h"
#include "rules/move_text.h"
#include "solve/opponent.h"

/* What the other parts of a sum amount to, for the part that was moved in. */
typedef enum {
    REST_IDLE,    /* nothing: the part is won or lost just as it would be alone */
    REST_MATTERS, /* a value other than 0 */
    REST_UNKNOWN,
} Rest;

static Rest weigh_rest(Solver *solver, const Position *position, size_t moved)
{
    Number total = 0;
    for (size_t i = 0; i < position->parts.count; i++) {
        const Part *const part = &position->parts.items[i];
        Number value = 0;
        if (i != moved && part_has_moves(part) &&
            (position->misere || !solver_part_value(solver, part, &value))) {
            return REST_UNKNOWN;
        }
        total ^= value;
    }
    return total == 0 ? REST_IDLE : REST_MATTERS;
}

static const char *fallacy_of_game(const Position *before, const Move *move, const Position *after)
{
    const Part *const part = &before->parts.items[move->part];
    for (const Fallacy *fallacy = part->rules->theory.fallacies;
         fallacy != NULL && fallacy->cause != NULL; fallacy++) {
        if (fallacy->chooses(part, move, &after->parts.items[move->part], before->misere)) {
            return _(fallacy->cause);
        }
    }
    return NULL;
}

static bool is_lost(Solver *solver, const Position *position)
{
    bool wins = true;
    Error unknown;
    return solver_wins(solver, position, &wins, &unknown) && !wins;
}

static bool hands_over_the_goal(const Part *part)
{
    return part->rules->goal_state != NULL && part->rules->goal_state(part) == GOAL_IN_REACH;
}

/* A game's own wrong rules speak of that game alone, so in a sum the rest must not matter. */
static const char *find_cause(Solver *solver, const Position *before, const Move *move,
                              const Position *after)
{
    Part *const part = &after->parts.items[move->part];
    const Rest rest = weigh_rest(solver, before, move->part);
    const char *const cause = rest == REST_IDLE || hands_over_the_goal(part)
                                  ? fallacy_of_game(before, move, after)
                                  : NULL;
    if (cause != NULL) {
        return cause;
    }
    const Position alone = position_view_of_part(part, false);
    if (rest == REST_MATTERS && is_lost(solver, &alone)) {
        return _("That move would win this one game played alone, but the other games count too. "
                 "The values of all of them must XOR to 0.");
    }
    Position normal = *after;
    normal.misere = false;
    if (after->misere && is_lost(solver, &normal)) {
        return _("That move would win if moving last won, but here whoever moves last loses.");
    }
    return NULL;
}

bool critique_move(Solver *solver, const Position *before, const Move *move, Critique *critique,
                   Error *error)
{
    *critique = (Critique){0};
    Position after = position_after(before, move);
    bool loses = false;
    bool solved = solver_wins(solver, &after, &loses, error);
    critique->wins = !loses;
    if (solved && loses) {
        critique->cause = find_cause(solver, before, move, &after);
        critique->has_reply = !position_is_over(&after);
        solved = !critique->has_reply || opponent_best(solver, &after, &critique->reply, error);
    }
    position_free(&after);
    return solved;
}

void critique_word_reply(const Critique *critique, const Position *before, const Move *move,
                         Text *text)
{
    if (!critique->has_reply) {
        text_add(text, _("It is the last move, and so it loses at once."));
        return;
    }
    Position after = position_after(before, move);
    Text reply = {0};
    move_word(&after, &critique->reply, NULL, &reply);
    text_printf(text, _("The other side then wins with this reply: %s"), text_string(&reply));
    text_free(&reply);
    position_free(&after);
}
