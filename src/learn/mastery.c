#include "learn/mastery.h"

#include "base/i18n.h"
#include "games/registry.h"

size_t mastery_count(const Progress *progress)
{
    size_t count = 0;
    for (size_t i = 0; i < all_games.count; i++) {
        count += standing_is_mastered(progress_standing(progress, game_name(&all_games.games[i])));
    }
    return count;
}

const Game *mastery_next_game(const Progress *progress)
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

void mastery_word_standing(Standing standing, Text *text)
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
