check_PROGRAMS += \
	tests/rules/defaults_test \
	tests/rules/forms_test \
	tests/rules/labels_test \
	tests/rules/match_test \
	tests/rules/notation_test
