check_PROGRAMS += tests/games/conformance_test
tests_games_conformance_test_SOURCES = tests/games/conformance_test.c
tests_games_conformance_test_SOURCES += tests/games/brute_force.c tests/games/brute_force.h
tests_games_conformance_test_SOURCES += tests/games/trial.c tests/games/trial.h
tests_games_conformance_test_SOURCES += tests/games/oracle.c tests/games/oracle.h tests/games/oracles.def
tests_games_conformance_test_SOURCES += tests/games/heap_oracles.c
tests_games_conformance_test_SOURCES += tests/games/board_oracles.c
