check_PROGRAMS += tests/cli/plain_test tests/cli/solve_test tests/cli/table_test tests/cli/usage_test
check_PROGRAMS += tests/cli/worksheet_test
