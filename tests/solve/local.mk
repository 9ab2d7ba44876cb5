check_PROGRAMS += \
	tests/solve/opponent_test \
	tests/solve/solver_test
