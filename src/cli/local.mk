nimber_SOURCES += \
	src/cli/arguments.c src/cli/arguments.h \
	src/cli/check.c \
	src/cli/class.c \
	src/cli/command.c src/cli/command.h \
	src/cli/commands.def \
	src/cli/complete.c src/cli/complete.h \
	src/cli/daily.c \
	src/cli/drill.c \
	src/cli/front_end.c src/cli/front_end.h \
	src/cli/help.c src/cli/help.h \
	src/cli/json.c src/cli/json.h \
	src/cli/judge.c src/cli/judge.h \
	src/cli/learn.c \
	src/cli/lesson_name.c src/cli/lesson_name.h \
	src/cli/list.c \
	src/cli/main.c \
	src/cli/marks.c \
	src/cli/moves.c \
	src/cli/notebook.c \
	src/cli/play.c \
	src/cli/puzzle.c \
	src/cli/query.c src/cli/query.h \
	src/cli/review.c \
	src/cli/solve.c \
	src/cli/table.c \
	src/cli/worksheet.c
