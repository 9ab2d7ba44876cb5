libnimber_a_SOURCES += src/engine/bits.h src/engine/wythoff_values.c src/engine/wythoff_values.h
libnimber_a_SOURCES += \
	src/engine/end_ranks.c src/engine/end_ranks.h \
	src/engine/golden.c src/engine/golden.h \
	src/engine/merge_tally.h \
	src/engine/nim_tally.h \
	src/engine/zeckendorf.c src/engine/zeckendorf.h
libnimber_a_SOURCES += src/engine/coin_pairs.h src/engine/dag.c src/engine/dag.h
