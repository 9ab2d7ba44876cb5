check_PROGRAMS += \
	tests/learn/course_test \
	tests/learn/daily_test \
	tests/learn/discovery_test \
	tests/learn/drill_test \
	tests/learn/exam_test \
	tests/learn/homework_test \
	tests/learn/lesson_test \
	tests/learn/notebook_test \
	tests/learn/path_test \
	tests/learn/progress_test \
	tests/learn/rule_draft_test \
	tests/learn/rule_files_test \
	tests/learn/strategies_test \
	tests/learn/twist_test
tests_libsupport_a_SOURCES += \
	tests/learn/learner.c tests/learn/learner.h \
	tests/learn/rounds.c tests/learn/rounds.h \
	tests/learn/statement.c tests/learn/statement.h
