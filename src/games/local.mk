libnimber_a_SOURCES += \
	src/games/apples.c \
	src/games/auction.c \
	src/games/bash.c \
	src/games/beads.c src/games/beads.h \
	src/games/beads_why.c \
	src/games/chomp.c \
	src/games/coins.c src/games/coins.h \
	src/games/countdown.c src/games/countdown.h \
	src/games/cram.c \
	src/games/cram_board.c src/games/cram_board.h \
	src/games/endnim.c src/games/endnim.h \
	src/games/endnim_why.c \
	src/games/euclid.c \
	src/games/fibonacci.c src/games/fibonacci.h \
	src/games/fibonacci_why.c \
	src/games/georgia.c \
	src/games/graph.c src/games/graph.h \
	src/games/graph_edit.c src/games/graph_edit.h \
	src/games/graph_why.c \
	src/games/grid.c src/games/grid.h \
	src/games/grundy.c \
	src/games/heap.c src/games/heap.h \
	src/games/kiki.c src/games/kiki.h \
	src/games/kiki_why.c \
	src/games/lasker.c \
	src/games/merge.c src/games/merge.h \
	src/games/merge_why.c \
	src/games/moore.c src/games/moore.h \
	src/games/moore_why.c \
	src/games/named_graph.c src/games/named_graph.h \
	src/games/nim.c \
	src/games/octal.c \
	src/games/paper.c src/games/paper.h \
	src/games/paper_why.c \
	src/games/registry.c src/games/registry.def src/games/registry.h \
	src/games/row.c src/games/row.h \
	src/games/ruler.c \
	src/games/staircase.c \
	src/games/subtract.c \
	src/games/take_break.c src/games/take_break.h \
	src/games/take_explain.c src/games/take_explain.h \
	src/games/take_words.c src/games/take_words.h \
	src/games/tame.c src/games/tame.h \
	src/games/turtles.c \
	src/games/wythoff.c src/games/wythoff.h \
	src/games/wythoff_why.c
