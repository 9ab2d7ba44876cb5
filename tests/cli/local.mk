check_PROGRAMS += \
	tests/cli/guess_test \
	tests/cli/learn_test \
	tests/cli/marks_test \
	tests/cli/notebook_test \
	tests/cli/plain_test \
	tests/cli/puzzles_test \
	tests/cli/solve_test \
	tests/cli/stored_rules_test \
	tests/cli/table_test \
	tests/cli/usage_test \
	tests/cli/worksheet_test
