#include "learn/advice.h"

#include "base/i18n.h"
#include "games/registry.h"
#include "learn/drill.h"
#include "learn/mastery.h"

static void word_step(const Progress *progress, Number now, Text *text)
{
    const size_t due = drill_count_due(progress, now);
    const Game *const next = mastery_next_game(progress);
    if (due > 0) {
        text_printf(
            text,
            P_("Next: retry %s mistake in Drills.", "Next: retry %s mistakes in Drills.", due),
            NUMERAL(due));
    } else if (next != NULL) {
        const Number run = progress_standing(progress, game_name(next)).counts[STANDING_WIN_RUN];
        text_printf(text,
                    run == 0 ? _("Next: win %s in a row at %s.") : _("Next: win %s more at %s."),
                    NUMERAL(MASTERY_WINS - run), game_title(next));
    } else {
        text_add(text, _("Next: type a sum of games, such as nim + wythoff."));
    }
}

void advice_word(const Progress *progress, Number now, Text *text)
{
    if (progress->lessons.count + progress->standings.count + progress->mistakes.count == 0) {
        return;
    }
    Text step = {0};
    word_step(progress, now, &step);
    text_printf(text, _("Mastered: %s of %s games. %s"), NUMERAL(mastery_count(progress)),
                NUMERAL(all_games.count), text_string(&step));
    text_free(&step);
}
