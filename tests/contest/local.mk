check_PROGRAMS += tests/contest/judge_test
