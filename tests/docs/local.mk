test_scripts += tests/docs/examples_test.sh tests/docs/reference_test.sh tests/docs/wording_test.sh

if HAVE_CHECK
check_PROGRAMS += tests/docs/capture_test
endif
