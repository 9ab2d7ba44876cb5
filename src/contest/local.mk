libnimber_a_SOURCES += \
	src/contest/answer.c src/contest/answer.h \
	src/contest/answer_graph.c src/contest/answer_graph.h \
	src/contest/answer_sets.c src/contest/answer_sets.h \
	src/contest/batch.c src/contest/batch.h \
	src/contest/check.c src/contest/check.h \
	src/contest/child.c src/contest/child.h \
	src/contest/diagnosis.c src/contest/diagnosis.h \
	src/contest/format.c src/contest/format.h \
	src/contest/judge.c src/contest/judge.h \
	src/contest/problem.c src/contest/problem.h \
	src/contest/sampler.c src/contest/sampler.h \
	src/contest/shrink.c src/contest/shrink.h \
	src/contest/sitting.c src/contest/sitting.h \
	src/contest/stages.c src/contest/stages.h \
	src/contest/suite.c src/contest/suite.h \
	src/contest/traps.c src/contest/traps.h \
	src/contest/trial.c src/contest/trial.h
