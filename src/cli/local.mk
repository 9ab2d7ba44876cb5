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
	src/cli/progress.c src/cli/progress.h \
	src/cli/report.c src/cli/report.h
nimber_SOURCES += src/cli/check.c src/cli/judge.c src/cli/judge.h
