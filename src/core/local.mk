libnimber_a_SOURCES += \
	src/core/deal.c src/core/deal.h \
	src/core/descent.c src/core/descent.h \
	src/core/explain.c src/core/explain.h \
	src/core/explanation.c src/core/explanation.h \
	src/core/folding.c src/core/folding.h \
	src/core/forest.c src/core/forest.h \
	src/core/game.c src/core/game.h \
	src/core/layout.c src/core/layout.h \
	src/core/match.c src/core/match.h \
	src/core/method.c src/core/method.h \
	src/core/move.c src/core/move.h \
	src/core/move_text.c src/core/move_text.h \
	src/core/naming.c src/core/naming.h \
	src/core/notation.h \
	src/core/notation_read.c \
	src/core/notation_write.c \
	src/core/opponent.c src/core/opponent.h \
	src/core/play.c src/core/play.h \
	src/core/position.c src/core/position.h \
	src/core/ruleset.h \
	src/core/scanner.c src/core/scanner.h \
	src/core/scene.c src/core/scene.h \
	src/core/search.c src/core/search.h \
	src/core/smaller.c \
	src/core/solver.c src/core/solver.h \
	src/core/walk.c src/core/walk.h
libnimber_a_SOURCES += src/core/table.c src/core/table.h
EXTRA_DIST += src/README
libnimber_a_SOURCES += src/core/edit.h
