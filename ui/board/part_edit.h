/* What each edit does to a part. It goes by the kind of scene, unless the ruleset knows better. */
#ifndef NIMBER_UI_BOARD_PART_EDIT_H
#define NIMBER_UI_BOARD_PART_EDIT_H

#include "rules/ruleset.h"

/* Whether that kind of edit has a meaning on this part's board. */
bool part_allows_edit(const Part *part, EditKind kind);

/*
 * The edit must be allowed, and of an item and a place that the part's first scene has. If it is
 * refused, the part is fit only to be freed.
 */
bool part_edit(Part *part, Edit *edit, Error *error);

#endif
