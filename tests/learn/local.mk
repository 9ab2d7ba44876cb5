check_PROGRAMS += tests/learn/hint_test
check_PROGRAMS += tests/learn/discovery_test tests/learn/editor_test
