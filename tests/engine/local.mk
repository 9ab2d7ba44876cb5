check_PROGRAMS += tests/engine/wythoff_values_test
check_PROGRAMS += tests/engine/formulas_test
check_PROGRAMS += tests/engine/puzzle_values_test
