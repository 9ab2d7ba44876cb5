/* A board in sentences that a screen reader can speak: no pictures, and no meaning in the layout.
 */
#ifndef NIMBER_UI_BOARD_DESCRIBE_H
#define NIMBER_UI_BOARD_DESCRIBE_H

#include "base/text.h"
#include "rules/position.h"

/* Adds lines, each ending in a newline. Of a very large position, only the start is described. */
void describe_position(const Position *position, Text *text);

#endif
