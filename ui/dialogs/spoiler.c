#include "ui/dialogs/spoiler.h"

#include "base/i18n.h"
#include "play/driver.h"
#include "ui/widgets/dialog.h"

Wish spoiler_ask(App *app, const Position *start, unsigned others)
{
    static const char *const labels[WISH_NOTHING] = {
        [WISH_HINT] = N_("Just give me a hint"),
        [WISH_STAGE] = N_("Let me find it step by step"),
        [WISH_NOTEBOOK] = N_("Open the notebook"),
        [WISH_SECRET] = N_("Tell me the secret"),
    };
    const char *answers[WISH_NOTHING];
    Wish wishes[WISH_NOTHING];
    size_t count = 0;
    for (Wish wish = 0; wish < WISH_NOTHING; wish++) {
        if (wish == WISH_SECRET || (others & 1U << wish) != 0) {
            wishes[count] = wish;
            answers[count++] = _(labels[wish]);
        }
    }
    const int chosen = dialog_choose(app, _("Tell the secret?"),
                                     _("This gives away the secret of the game. Finding it "
                                       "yourself is more fun."),
                                     answers, count);
    const Wish wish = chosen == DIALOG_CANCELLED ? WISH_NOTHING : wishes[chosen];
    if (wish == WISH_SECRET) {
        secret_lift_guard(app->session, start);
    }
    return wish;
}
