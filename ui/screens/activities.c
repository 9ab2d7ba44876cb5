#include "ui/screens/activities.h"

#include "base/i18n.h"
#include "ui/screens/class/desk.h"
#include "ui/screens/course.h"
#include "ui/screens/drill_menu.h"
#include "ui/screens/invent.h"
#include "ui/screens/preferences.h"
#include "ui/screens/saved.h"
#include "ui/screens/setup.h"

/* In the order of the menu. */
const Activity activities[] = {
    {PLACE_ABOVE_GAMES, course_show, N_("Lessons"),
     N_("New here? Lose first, find the secret, then beat the computer.")},
    {PLACE_BELOW_GAMES, setup_from_scratch, N_("Set up a position"),
     N_("Build any position on its own board, or a sum of several games, and then play it.")},
    {PLACE_BELOW_GAMES, invent_show, N_("Invent a rule"),
     N_("Tick what a move may take, and whether it may split a row. Then play your game, and see "
        "its values and why.")},
    {PLACE_ABOVE_GAMES, drill_menu_show, N_("Drills"),
     N_("Puzzles that get harder as you improve, and your own mistakes, until you have them by "
        "heart.")},
    {PLACE_ABOVE_GAMES, saved_show, N_("Saved games"),
     N_("Every game that you have played: continue it, replay it, or see where it was lost.")},
    {PLACE_ABOVE_GAMES, desk_show, N_("Classroom"),
     N_("For a projector: a lesson of 45 minutes, large pieces, teams and a score, and a board "
        "on which pupils discover the pattern.")},
    {PLACE_BELOW_GAMES, preferences_show, N_("Settings"),
     N_("Language, colours, characters, animation and the mouse.")},
};

const size_t activity_count = LENGTH(activities);
