check_PROGRAMS += \
	tests/store/carrier_test \
	tests/store/file_test \
	tests/store/journal_test \
	tests/store/record_test \
	tests/store/roster_test \
	tests/store/settings_test

# A file of each format's every released version. These never change.
EXTRA_DIST += tests/formats
