check_PROGRAMS += tests/engine/wythoff_values_test
check_PROGRAMS += tests/engine/formulas_test
check_PROGRAMS += tests/engine/puzzle_values_test
check_PROGRAMS += tests/engine/chomp_values_test tests/engine/cram_values_test
check_PROGRAMS += tests/engine/take_values_test
check_PROGRAMS += tests/engine/fibonacci_values_test
check_PROGRAMS += tests/engine/turtle_values_test
