nimber_SOURCES += \
	src/plain/console.c src/plain/console.h \
	src/plain/lesson.c src/plain/lesson.h \
	src/plain/marks.c src/plain/marks.h \
	src/plain/notebook.c src/plain/notebook.h \
	src/plain/output.c src/plain/output.h \
	src/plain/pencil.c src/plain/pencil.h \
	src/plain/play.c src/plain/play.h \
	src/plain/print.c src/plain/print.h \
	src/plain/progress_bar.c src/plain/progress_bar.h \
	src/plain/prompt.c src/plain/prompt.h \
	src/plain/report.c src/plain/report.h \
	src/plain/review.c src/plain/review.h \
	src/plain/round.c src/plain/round.h \
	src/plain/table_text.c src/plain/table_text.h \
	src/plain/turn.c src/plain/turn.h
