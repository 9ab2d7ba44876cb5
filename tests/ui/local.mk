check_PROGRAMS += tests/ui/canvas_test tests/ui/event_parser_test tests/ui/widgets_test
tests_ui_canvas_test_LDADD = $(LDADD) -lm
check_PROGRAMS += tests/ui/board_test tests/ui/reach_test tests/ui/views_test
tests_libsupport_a_SOURCES += tests/ui/rig.c tests/ui/rig.h
