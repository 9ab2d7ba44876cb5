check_PROGRAMS += tests/engine/wythoff_values_test
