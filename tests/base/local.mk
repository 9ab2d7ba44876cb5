check_PROGRAMS += tests/base/base_test
check_PROGRAMS += tests/base/input_test
check_PROGRAMS += tests/base/columns_test
