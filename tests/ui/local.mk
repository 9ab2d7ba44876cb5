check_PROGRAMS += tests/ui/canvas_test tests/ui/event_parser_test tests/ui/widgets_test
tests_ui_canvas_test_LDADD = $(LDADD) -lm
