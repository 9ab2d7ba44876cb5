check_PROGRAMS += tests/worksheet/sheets_test
