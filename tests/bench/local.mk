# A benchmark is one file, NAME_bench.c, that prints its figures. `make bench` runs them in turn.

EXTRA_PROGRAMS += $(benchmarks)
CLEANFILES += $(benchmarks)

.PHONY: bench
bench: nimber$(EXEEXT) $(benchmarks)
	@$(AM_TESTS_ENVIRONMENT) for benchmark in $(benchmarks); do ./$$benchmark || exit; done
benchmarks += tests/bench/boards_bench
