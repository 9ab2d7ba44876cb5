bin_PROGRAMS = nimber
nimber_SOURCES = src/cli/main.c
nimber_LDADD = ui/libui.a libnimber.a $(CURSES_LIBS)
nimber_SOURCES += \
	src/cli/arguments.c src/cli/arguments.h \
	src/cli/command.c src/cli/command.h src/cli/commands.def \
	src/cli/console.c src/cli/console.h \
	src/cli/help.c src/cli/help.h \
	src/cli/json.c src/cli/json.h \
	src/cli/output.c src/cli/output.h \
	src/cli/gauge.c src/cli/gauge.h \
	src/cli/report.c src/cli/report.h
nimber_SOURCES += src/cli/check.c src/cli/judge.c src/cli/judge.h
nimber_SOURCES += \
	src/cli/chart.c src/cli/chart.h src/cli/chart_grid.c src/cli/chart_plot.c \
	src/cli/describe.c src/cli/describe.h \
	src/cli/list.c \
	src/cli/moves.c \
	src/cli/plain.c src/cli/plain.h \
	src/cli/play.c \
	src/cli/query.c src/cli/query.h \
	src/cli/reasons.c src/cli/reasons.h \
	src/cli/solve.c \
	src/cli/table.c \
	src/cli/talk.c src/cli/talk.h
nimber_SOURCES += src/cli/sheet.c src/cli/sheet.h src/cli/worksheet.c
nimber_SOURCES += src/cli/complete.c src/cli/complete.h
nimber_SOURCES += src/cli/class.c
nimber_SOURCES += src/cli/drill.c src/cli/review.c
nimber_SOURCES += src/cli/learn.c src/cli/learn.h src/cli/plain_lesson.c src/cli/plain_lesson.h
