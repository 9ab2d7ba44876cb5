check_PROGRAMS += \
	tests/base/base_test \
	tests/base/columns_test \
	tests/base/input_test
