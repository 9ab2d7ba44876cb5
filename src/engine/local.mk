libnimber_a_SOURCES += src/engine/bits.h src/engine/wythoff_values.c src/engine/wythoff_values.h
libnimber_a_SOURCES += \
	src/engine/end_ranks.c src/engine/end_ranks.h \
	src/engine/golden.c src/engine/golden.h \
	src/engine/merge_tally.h \
	src/engine/nim_tally.h \
	src/engine/zeckendorf.c src/engine/zeckendorf.h
libnimber_a_SOURCES += src/engine/coin_pairs.h src/engine/dag.c src/engine/dag.h

libnimber_a_SOURCES += \
	src/engine/census.c src/engine/census.h \
	src/engine/colouring.c src/engine/colouring.h \
	src/engine/kernel.c src/engine/kernel.h \
	src/engine/nimbers.h \
	src/engine/period.c src/engine/period.h \
	src/engine/plan.c src/engine/plan.h \
	src/engine/take_values.c src/engine/take_values.h \
	src/engine/sparse.c src/engine/sparse.h \
	src/engine/survey.c src/engine/survey.h \
	src/engine/take_rule.c src/engine/take_rule.h
libnimber_a_SOURCES += \
	src/engine/bead_values.c src/engine/bead_values.h \
	src/engine/factors.c src/engine/factors.h \
	src/engine/kiki_value.h \
	src/engine/paper_values.c src/engine/paper_values.h
libnimber_a_SOURCES += \
	src/engine/chomp_values.c src/engine/chomp_values.h \
	src/engine/cram_memo.c src/engine/cram_memo.h \
	src/engine/cram_regions.c src/engine/cram_regions.h \
	src/engine/cram_values.c src/engine/cram_values.h
libnimber_a_SOURCES += src/engine/bash_value.h
libnimber_a_SOURCES += src/engine/fibonacci_values.c src/engine/fibonacci_values.h
libnimber_a_SOURCES += src/engine/end_values.c src/engine/end_values.h
libnimber_a_SOURCES += \
	src/engine/moore_columns.c src/engine/moore_columns.h \
	src/engine/turtle_values.c src/engine/turtle_values.h
