libnimber_a_SOURCES += src/games/registry.c src/games/registry.def src/games/registry.h
libnimber_a_SOURCES += src/games/heap.c src/games/heap.h
libnimber_a_SOURCES += src/games/nim.c
libnimber_a_SOURCES += src/games/row.c src/games/row.h
libnimber_a_SOURCES += \
	src/games/apples.c src/games/auction.c src/games/bash.c src/games/fibonacci.c \
	src/games/georgia.c src/games/staircase.c \
	src/games/countdown.c src/games/countdown.h \
	src/games/tame.c src/games/tame.h \
	src/games/graph.c src/games/graph_why.c src/games/graph_why.h \
	src/games/named_graph.c src/games/named_graph.h
libnimber_a_SOURCES += src/games/beads.c src/games/endnim.c src/games/kiki.c src/games/merge.c
libnimber_a_SOURCES += src/games/paper.c src/games/wythoff.c
libnimber_a_SOURCES += src/games/euclid.c src/games/moore.c
libnimber_a_SOURCES += src/games/coins.c src/games/coins.h src/games/ruler.c src/games/turtles.c
libnimber_a_SOURCES += src/games/grid.c src/games/grid.h src/games/chomp.c
libnimber_a_SOURCES += src/games/cram.c src/games/cram_board.c src/games/cram_board.h
libnimber_a_SOURCES += \
	src/games/grundy.c src/games/octal.c src/games/subtract.c \
	src/games/take_break.c src/games/take_break.h \
	src/games/take_explain.c src/games/take_explain.h \
	src/games/take_words.c src/games/take_words.h
libnimber_a_SOURCES += src/games/fibonacci.h src/games/fibonacci_why.c
libnimber_a_SOURCES += src/games/lasker.c
libnimber_a_SOURCES += src/games/graph_edit.c src/games/graph_edit.h
