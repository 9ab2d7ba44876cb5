/* Adds and removes a graph's tokens, arrows and vertices. */
#ifndef NIMBER_GAMES_GRAPH_EDIT_H
#define NIMBER_GAMES_GRAPH_EDIT_H

#include "rules/ruleset.h"

/* Fits Ruleset.edit. A vertex that is left with neither an arrow nor a token goes too. */
EditResult graph_edit(Part *part, Edit *edit, Error *error);

#endif
