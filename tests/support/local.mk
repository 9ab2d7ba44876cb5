tests_libsupport_a_SOURCES += \
	tests/support/files.c tests/support/files.h \
	tests/support/paths.c tests/support/paths.h \
	tests/support/plain_mex.c tests/support/plain_mex.h \
	tests/support/positions.c tests/support/positions.h \
	tests/support/program.c tests/support/program.h \
	tests/support/pty.c tests/support/pty.h \
	tests/support/still.c tests/support/still.h \
	tests/support/test.h

tests_libsupport_a_SOURCES += tests/bench/timing.c tests/bench/timing.h
