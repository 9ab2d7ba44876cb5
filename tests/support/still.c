#include "tests/support/still.h"

#include "games/registry.h"
#include "play/path.h"
#include "store/progress_file.h"
#include "store/settings.h"
#include "tests/support/paths.h"
#include "tests/support/test.h"

void still_use_fresh_home(void)
{
    path_use_fresh_home();
    const Settings defaults = {0};
    Settings still = {0};
    still.choices[SETTING_ANIMATION] = setting_choice_count(SETTING_ANIMATION) - 1;
    Error error;
    assert_true(settings_save(&defaults, &still, &error));
}

void still_find_every_secret(void)
{
    Progress progress = {0};
    for (size_t i = 0; i < the_path()->count; i++) {
        progress_note(&progress, PROGRESS_PASSED_LESSON, the_path()->stages[i].name, 0);
    }
    for (size_t i = 0; i < all_games.count * MASTERY_WINS; i++) {
        progress_note(&progress, PROGRESS_WON_CLEANLY,
                      game_name(&all_games.games[i / MASTERY_WINS]), 0);
    }
    Error error;
    assert_true(progress_save(&progress, &error));
    progress_free(&progress);
}

Pty *still_start(const char *const *arguments, const char *text)
{
    still_use_fresh_home();
    Pty *pty = pty_start((PtyOptions){0}, arguments);
    pty_wait(pty, text);
    return pty;
}
