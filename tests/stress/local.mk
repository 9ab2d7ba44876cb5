if HAVE_CHECK
check_PROGRAMS += tests/stress/limits_test tests/stress/marathon_test
endif

# These take minutes, so `make check` runs only their quick parts.
.PHONY: limits leaks
limits: nimber$(EXEEXT) tests/stress/limits_test$(EXEEXT)
	@$(AM_TESTS_ENVIRONMENT) tests/stress/limits_test --slow

LEAK_ROUNDS = 4
leaks: nimber$(EXEEXT) tests/stress/marathon_test$(EXEEXT)
	@$(AM_TESTS_ENVIRONMENT) tests/stress/marathon_test --valgrind $(LEAK_ROUNDS)
