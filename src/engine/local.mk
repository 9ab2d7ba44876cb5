libnimber_a_SOURCES += \
	src/engine/bash_value.h \
	src/engine/bead_values.c src/engine/bead_values.h \
	src/engine/bits.h \
	src/engine/chomp_values.c src/engine/chomp_values.h \
	src/engine/coin_pairs.h \
	src/engine/cram_memo.c src/engine/cram_memo.h \
	src/engine/cram_regions.c src/engine/cram_regions.h \
	src/engine/cram_values.c src/engine/cram_values.h \
	src/engine/dag.c src/engine/dag.h \
	src/engine/end_ranks.c src/engine/end_ranks.h \
	src/engine/end_values.c src/engine/end_values.h \
	src/engine/factors.c src/engine/factors.h \
	src/engine/fibonacci_values.c src/engine/fibonacci_values.h \
	src/engine/golden.c src/engine/golden.h \
	src/engine/kiki_value.h \
	src/engine/merge_tally.h \
	src/engine/moore_columns.c src/engine/moore_columns.h \
	src/engine/nim_tally.h \
	src/engine/paper_values.c src/engine/paper_values.h \
	src/engine/turtle_values.c src/engine/turtle_values.h \
	src/engine/wythoff_values.c src/engine/wythoff_values.h \
	src/engine/zeckendorf.c src/engine/zeckendorf.h \
	src/engine/take_break/census.c src/engine/take_break/census.h \
	src/engine/take_break/colouring.c src/engine/take_break/colouring.h \
	src/engine/take_break/kernel.c src/engine/take_break/kernel.h \
	src/engine/take_break/nimbers.h \
	src/engine/take_break/period.c src/engine/take_break/period.h \
	src/engine/take_break/plan.c src/engine/take_break/plan.h \
	src/engine/take_break/sparse.c src/engine/take_break/sparse.h \
	src/engine/take_break/survey.c src/engine/take_break/survey.h \
	src/engine/take_break/take_rule.c src/engine/take_break/take_rule.h \
	src/engine/take_break/take_values.c src/engine/take_break/take_values.h
