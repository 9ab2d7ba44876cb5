#include "learn/drill.h"

#include "base/i18n.h"
#include "games/registry.h"
#include "play/path.h"
#include "rules/legal_moves.h"
#include "rules/notation.h"
#include "solve/fair_deal.h"

#include <string.h>

enum {
    LEVELS_A_SIZE = DRILL_LEVELS / SIZE_COUNT,
    DEALS_COMPARED = 3,
    SIDE_ONE_TIME_IN = 3,
};

/* Sums and unlisted misere games share one level. */
static const char *standing_name(const Position *position)
{
    const Game *const game = progress_game_of(position);
    return game != NULL ? game_name(game) : "other";
}

static Number level_at(const Drill *drill, const Position *position)
{
    return standing_level(progress_standing(&drill->session->progress, standing_name(position)));
}

void drill_free(Drill *drill)
{
    position_free(&drill->puzzle.position);
    text_free(&drill->notation);
}

static bool read_due_mistake(const Mistake *mistake, Number now, Position *position)
{
    Error unknown_game;
    return mistake_is_due(mistake, now) &&
           notation_read(&all_games, mistake->position, position, &unknown_game);
}

size_t drill_count_due(const Progress *progress, Number now)
{
    size_t count = 0;
    for (size_t i = 0; i < progress->mistakes.count; i++) {
        Position position = {0};
        if (read_due_mistake(&progress->mistakes.items[i], now, &position)) {
            position_free(&position);
            count++;
        }
    }
    return count;
}

static bool has_same_games(const Position *a, const Position *b)
{
    bool same = a->misere == b->misere && a->parts.count == b->parts.count;
    for (size_t i = 0; i < a->parts.count && same; i++) {
        same = a->parts.items[i].rules == b->parts.items[i].rules;
    }
    return same;
}

/* The file may have been edited, so nothing about the position is taken on trust. */
static bool can_ask(Drill *drill, Puzzle *puzzle)
{
    const Position *const position = &puzzle->position;
    Error unsolved;
    return (drill->blank->parts.count == 0 || has_same_games(drill->blank, position)) &&
           !position_is_over(position) &&
           solver_wins(drill->session->solver, position, &puzzle->wins, &unsolved) &&
           (puzzle->wins || puzzle->kind == PUZZLE_SIDE);
}

static bool bring_back_mistake(Drill *drill, Number now, Puzzle *puzzle)
{
    for (size_t i = 0; i < drill->session->progress.mistakes.count; i++) {
        const Mistake *const mistake = &drill->session->progress.mistakes.items[i];
        *puzzle = (Puzzle){.kind = mistake->kind, .is_old_mistake = true};
        if (!read_due_mistake(mistake, now, &puzzle->position)) {
            continue;
        }
        if (can_ask(drill, puzzle)) {
            text_set(&drill->notation, mistake->position);
            return true;
        }
        position_free(&puzzle->position);
    }
    return false;
}

/* Any game that has been met, or the one to master next. */
static Position choose_game(Drill *drill)
{
    const Stage *const stage = path_next(&drill->session->progress);
    const Game *const next = stage != NULL ? stage->taught[0] : NULL;
    const Game *chosen = &all_games.games[0];
    size_t candidates = 0;
    for (size_t i = 0; i < all_games.count; i++) {
        const Game *const game = &all_games.games[i];
        const bool met = progress_standing(&drill->session->progress, game_name(game)).game != NULL;
        if ((met || game == next) && random_index(&drill->session->random, ++candidates) == 0) {
            chosen = game;
        }
    }
    return game_blank(chosen);
}

static bool repeats_last(const Drill *drill, const Position *position)
{
    char *const notation = notation_of(position);
    const bool repeats = strcmp(notation, text_string(&drill->notation)) == 0;
    free(notation);
    return repeats;
}

/* Each size has two levels: of a few deals, the one with fewest moves, and then that with most. */
static bool deal_near_level(Drill *drill, const Position *blank, Puzzle *puzzle, Error *error)
{
    const Number risen = level_at(drill, blank) - 1;
    const Size size = (Size)(risen / LEVELS_A_SIZE);
    const bool wants_most = risen % LEVELS_A_SIZE > 0;
    const DealKind kind = puzzle->wins ? DEAL_FAIR : DEAL_LOST;
    Position *const best = &puzzle->position;
    for (int i = 0; i < DEALS_COMPARED; i++) {
        Position dealt = {0};
        if (!deal_position(drill->session->solver, blank, size, kind, &drill->session->random,
                           &dealt, error)) {
            position_free(best);
            return false;
        }
        if (i == 0 || repeats_last(drill, best) ||
            (!repeats_last(drill, &dealt) &&
             (position_breadth(&dealt) > position_breadth(best)) == wants_most)) {
            position_free(best);
            *best = position_copy(&dealt);
        }
        position_free(&dealt);
    }
    return true;
}

static bool deal_puzzle(Drill *drill, Puzzle *puzzle, Error *error)
{
    Position blank =
        drill->blank->parts.count > 0 ? position_copy(drill->blank) : choose_game(drill);
    const bool side =
        drill->answered > 0 && random_index(&drill->session->random, SIDE_ONE_TIME_IN) == 0;
    *puzzle = (Puzzle){.kind = side ? PUZZLE_SIDE : PUZZLE_MOVE,
                       .wins = !side || random_index(&drill->session->random, 2) == 0};
    bool dealt = deal_near_level(drill, &blank, puzzle, error);
    if (!dealt && !puzzle->wins && error->status == STATUS_BAD_INPUT) {
        /* Some options leave no loss to deal. */
        *puzzle = (Puzzle){.kind = PUZZLE_MOVE, .wins = true};
        dealt = deal_near_level(drill, &blank, puzzle, error);
    }
    position_free(&blank);
    if (dealt) {
        text_truncate(&drill->notation, 0);
        notation_write(&puzzle->position, &drill->notation);
    }
    return dealt;
}

/* Old mistakes take every other turn at most, so that a long list of them is no wall. */
bool drill_next(Drill *drill, Number now, Error *error)
{
    Puzzle puzzle;
    const bool old = !drill->puzzle.is_old_mistake && bring_back_mistake(drill, now, &puzzle);
    if (!old && !deal_puzzle(drill, &puzzle, error)) {
        return false;
    }
    puzzle.level = level_at(drill, &puzzle.position);
    position_free(&drill->puzzle.position);
    drill->puzzle = puzzle;
    return true;
}

/* An old mistake may be of any size, so it says nothing about the level. */
void drill_answer(Drill *drill, bool right, Number now)
{
    Progress *const progress = &drill->session->progress;
    Puzzle *const puzzle = &drill->puzzle;
    const char *const notation = text_string(&drill->notation);
    if (puzzle->answered) {
        return;
    }
    puzzle->answered = true;
    puzzle->missed = !right;
    drill->answered++;
    drill->right += right;
    if (!right) {
        progress_note(progress,
                      puzzle->kind == PUZZLE_MOVE ? PROGRESS_MISSED_MOVE : PROGRESS_MISSED_SIDE,
                      notation, now);
    } else if (puzzle->is_old_mistake) {
        progress_note(progress, PROGRESS_RECALLED, notation, now);
    }
    if (!puzzle->is_old_mistake) {
        progress_note(progress, right ? PROGRESS_SOLVED_PUZZLE : PROGRESS_FAILED_PUZZLE,
                      standing_name(&puzzle->position), now);
        puzzle->level_change = level_at(drill, &puzzle->position) - puzzle->level;
        puzzle->level += puzzle->level_change;
    }
}

const char *puzzle_question(const Puzzle *puzzle)
{
    return puzzle->kind == PUZZLE_MOVE ? _("Find a winning move.")
                                       : _("To win, would you go first or second?");
}

const char *puzzle_word_level_change(const Puzzle *puzzle)
{
    return puzzle->level_change > 0 ? _("Level up! The puzzles get harder.")
                                    : _("The next puzzles will be easier.");
}
