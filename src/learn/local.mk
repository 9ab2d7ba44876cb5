libnimber_a_SOURCES += \
	src/learn/advice.c src/learn/advice.h \
	src/learn/agenda.c src/learn/agenda.h \
	src/learn/career.c src/learn/career.h \
	src/learn/cases.c src/learn/cases.h \
	src/learn/course.c src/learn/course.h \
	src/learn/discovery.c src/learn/discovery.h \
	src/learn/drill.c src/learn/drill.h \
	src/learn/lesson.c src/learn/lesson.h \
	src/learn/progress.c src/learn/progress.h \
	src/learn/progress_file.c src/learn/progress_file.h \
	src/learn/prose.c src/learn/prose.h \
	src/learn/rule_draft.c src/learn/rule_draft.h \
	src/learn/step_read.c src/learn/step_read.h \
	src/learn/study.c src/learn/study.h \
	src/learn/study_marks.c \
	src/learn/study_parts.h \
	src/learn/study_words.c
