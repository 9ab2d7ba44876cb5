#include "learn/career.h"

#include "base/i18n.h"
#include "games/registry.h"
#include "rules/notation.h"

enum {
    MISTAKES_KEPT_FROM_A_GAME = 3,
    LEAST_TURNS_OF_A_REAL_WIN = 3,
};

const Game *career_game_of(const Position *position)
{
    const Game *const game = catalogue_game_of(&all_games, position);
    return game != NULL && game->misere == position->misere ? game : NULL;
}

static bool is_unaided(const Match *match, int person)
{
    for (size_t i = 1; i < match->cursor; i++) {
        if (match->turns.items[i].seat == match->turns.items[i - 1].seat) {
            return false;
        }
    }
    return match->seats[1 - person].kind == PLAYER_PERFECT && match->hints == 0 &&
           match->cursor >= LEAST_TURNS_OF_A_REAL_WIN;
}

static void note_mistakes(Progress *progress, const Match *match, const Review *review, Number now)
{
    size_t index = review_find_mistake(review, match, 0);
    for (int kept = 0; kept < MISTAKES_KEPT_FROM_A_GAME && index < review->moves.count; kept++) {
        Position position = match_position_at(match, index);
        char *const notation = notation_of(&position);
        progress_note(progress, DEED_THREW_WIN, notation, now);
        free(notation);
        position_free(&position);
        index = review_find_mistake(review, match, index + 1);
    }
}

void career_note_match(Progress *progress, const Match *match, const Review *review, bool undid,
                       Number now)
{
    const int person = match->seats[0].kind == PLAYER_HUMAN ? 0 : 1;
    if (match->seats[person].kind != PLAYER_HUMAN ||
        match->seats[1 - person].kind == PLAYER_HUMAN || match->cursor == 0) {
        return;
    }
    const Game *const game = career_game_of(&match->start);
    if (game != NULL) {
        const DeedKind win = !undid && is_unaided(match, person) ? DEED_WON_UNAIDED : DEED_WON;
        progress_note(progress, match_winner(match) == person ? win : DEED_LOST, game_name(game),
                      now);
    }
    note_mistakes(progress, match, review, now);
}

bool career_is_stuck(const Progress *progress, const Game *game)
{
    return game != NULL && progress_standing(progress, game_name(game)).counts[STANDING_LOSS_RUN] >=
                               LOSSES_BEFORE_LESSON;
}

const Game *career_next_game(const Progress *progress)
{
    const Game *easiest = NULL;
    for (size_t i = 0; i < all_games.count; i++) {
        const Game *const game = &all_games.games[i];
        const Standing standing = progress_standing(progress, game_name(game));
        if (standing_is_mastered(standing)) {
            continue;
        }
        if (standing.game != NULL) {
            return game;
        }
        easiest = easiest != NULL ? easiest : game;
    }
    return easiest;
}

void career_word_standing(Standing standing, Text *text)
{
    const Numeral wins = numeral_of(standing.counts[STANDING_WINS]);
    const Numeral losses = numeral_of(standing.counts[STANDING_LOSSES]);
    if (standing_is_mastered(standing)) {
        text_printf(text, _("Mastered! Won %s, lost %s."), wins.text, losses.text);
        return;
    }
    text_printf(text, _("Won %s, lost %s. To master it, win %s in a row without help."), wins.text,
                losses.text, NUMERAL(MASTERY_WINS));
}
