libnimber_a_SOURCES += \
	src/learn/agenda.c src/learn/agenda.h \
	src/learn/calendar.c src/learn/calendar.h \
	src/learn/cases.c src/learn/cases.h \
	src/learn/course.c src/learn/course.h \
	src/learn/daily.c src/learn/daily.h \
	src/learn/discovery.c src/learn/discovery.h \
	src/learn/drill.c src/learn/drill.h \
	src/learn/exam.c src/learn/exam.h \
	src/learn/lesson.c src/learn/lesson.h \
	src/learn/prose.c src/learn/prose.h \
	src/learn/pupil.c src/learn/pupil.h \
	src/learn/rule_draft.c src/learn/rule_draft.h \
	src/learn/spotting.c src/learn/spotting.h \
	src/learn/step.c src/learn/step.h
