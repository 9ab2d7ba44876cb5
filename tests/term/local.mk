check_PROGRAMS += \
	tests/term/canvas_test \
	tests/term/keyboard_test

tests_term_canvas_test_LDADD = $(LDADD) -lm
