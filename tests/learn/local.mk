check_PROGRAMS += tests/learn/hint_test
