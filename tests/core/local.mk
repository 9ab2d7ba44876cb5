check_PROGRAMS += tests/core/match_test
check_PROGRAMS += tests/core/notation_test
check_PROGRAMS += tests/core/opponent_test
check_PROGRAMS += tests/core/solver_test
check_PROGRAMS += tests/core/labels_test
