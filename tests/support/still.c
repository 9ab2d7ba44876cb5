#include "tests/support/still.h"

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

Pty *still_start(const char *const *arguments, const char *text)
{
    still_use_fresh_home();
    Pty *pty = pty_start((PtyOptions){0}, arguments);
    pty_wait(pty, text);
    return pty;
}
