/* Positions and moves from their text, for tests. Text that does not read fails the test. */
#ifndef NIMBER_TESTS_SUPPORT_POSITIONS_H
#define NIMBER_TESTS_SUPPORT_POSITIONS_H

#include "core/match.h"

Position position_from(const char *notation);
Move move_from(const Position *position, const char *text);

/* You against the perfect computer, after these moves, which are parted by semicolons. */
Match match_from(const char *notation, const char *moves);

void assert_position(const Position *position, const char *notation);

#endif
