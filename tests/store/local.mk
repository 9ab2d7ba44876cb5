check_PROGRAMS += tests/store/journal_test
check_PROGRAMS += tests/store/record_test
check_PROGRAMS += tests/store/settings_test

# A file of each format's every released version. These never change.
EXTRA_DIST += tests/formats
