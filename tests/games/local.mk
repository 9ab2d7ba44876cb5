# Every test of a game may use the oracles, and the trials that hold a position against them.
tests_libsupport_a_SOURCES += \
	tests/games/brute_force.c tests/games/brute_force.h \
	tests/games/oracle.c tests/games/oracle.h tests/games/oracles.def \
	tests/games/trial.c tests/games/trial.h
tests_libsupport_a_SOURCES += tests/games/board_oracles.c
tests_libsupport_a_SOURCES += tests/games/heap_oracles.c
tests_libsupport_a_SOURCES += tests/games/puzzle_oracles.c
tests_libsupport_a_SOURCES += tests/games/take_break_oracles.c

check_PROGRAMS += tests/games/conformance_test
check_PROGRAMS += tests/games/graph_test
check_PROGRAMS += tests/games/heap_games_test
check_PROGRAMS += tests/games/puzzles_test
check_PROGRAMS += tests/games/take_break_test
check_PROGRAMS += tests/games/boards_test
check_PROGRAMS += tests/games/lasker_test
