check_PROGRAMS += \
	tests/rules/labels_test \
	tests/rules/match_test \
	tests/rules/notation_test
