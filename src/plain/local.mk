nimber_SOURCES += \
	src/plain/console.c src/plain/console.h \
	src/plain/lesson.c src/plain/lesson.h \
	src/plain/output.c src/plain/output.h \
	src/plain/play.c src/plain/play.h \
	src/plain/progress_bar.c src/plain/progress_bar.h \
	src/plain/report.c src/plain/report.h \
	src/plain/table_text.c src/plain/table_text.h \
	src/plain/talk.c src/plain/talk.h
