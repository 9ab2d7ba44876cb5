check_PROGRAMS += \
	tests/games/boards_test \
	tests/games/conformance_test \
	tests/games/graph_test \
	tests/games/heap_games_test \
	tests/games/lasker_test \
	tests/games/puzzles_test \
	tests/games/take_break_test
tests_libsupport_a_SOURCES += \
	tests/games/board_oracles.c \
	tests/games/brute_force.c tests/games/brute_force.h \
	tests/games/heap_oracles.c \
	tests/games/oracle.c tests/games/oracle.h \
	tests/games/oracles.def \
	tests/games/puzzle_oracles.c \
	tests/games/take_break_oracles.c \
	tests/games/trial.c tests/games/trial.h
