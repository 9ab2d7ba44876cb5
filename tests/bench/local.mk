# A benchmark is one file, NAME_bench.c, that prints its figures. `make bench` runs them in turn.

EXTRA_PROGRAMS += $(benchmarks)
CLEANFILES += $(benchmarks)

.PHONY: bench bench-programs
bench-programs: nimber$(EXEEXT) $(benchmarks)
bench: bench-programs
	@$(AM_TESTS_ENVIRONMENT) for benchmark in $(benchmarks); do ./$$benchmark || exit; done
benchmarks += tests/bench/boards_bench

benchmarks += tests/bench/judge_bench
EXTRA_DIST += tests/bench/usual_solutions.cc
CLEANFILES += tests/bench/usual_solutions
bench: tests/bench/usual_solutions

# Without a C++ compiler, judge_bench says that it has no baseline.
tests/bench/usual_solutions: tests/bench/usual_solutions.cc
	$(AM_V_GEN)$(MKDIR_P) tests/bench && if command -v c++ >/dev/null; then \
		c++ -O2 -o $@ $(srcdir)/tests/bench/usual_solutions.cc; fi
benchmarks += tests/bench/octal_bench
benchmarks += tests/bench/screen_bench
