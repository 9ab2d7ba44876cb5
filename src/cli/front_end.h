/* Hands an activity to the full screen where there is a terminal for it, or else to plain lines. */
#ifndef NIMBER_CLI_FRONT_END_H
#define NIMBER_CLI_FRONT_END_H

#include "cli/arguments.h"
#include "ui/route.h"

bool front_end_is_screen(const Arguments *arguments);

/* Takes the route over, and runs until the person leaves. Obeys --seed, --save and --ascii. */
bool front_end_run(const Arguments *arguments, Route route, Error *error);

#endif
