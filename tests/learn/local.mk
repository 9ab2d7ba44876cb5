check_PROGRAMS += tests/learn/hint_test
check_PROGRAMS += tests/learn/discovery_test tests/learn/editor_test
check_PROGRAMS += tests/learn/course_test tests/learn/lesson_test
tests_libsupport_a_SOURCES += tests/learn/learner.c tests/learn/learner.h
