#include "ui/screens/activities.h"

#include "base/i18n.h"
#include "ui/screens/preferences.h"

/* In the order of the menu. */
const Activity activities[] = {
    {PLACE_BELOW_GAMES, preferences_show, N_("Settings"),
     N_("Language, colours, characters, animation and the mouse.")},
};

const size_t activity_count = LENGTH(activities);
