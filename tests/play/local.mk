check_PROGRAMS += \
	tests/play/hint_test \
	tests/play/review_test
