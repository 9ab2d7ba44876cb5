tests_libsupport_a_SOURCES += \
	tests/support/paths.c tests/support/paths.h \
	tests/support/test.h
tests_libsupport_a_SOURCES += tests/bench/timing.c tests/bench/timing.h
tests_libsupport_a_SOURCES += tests/support/pty.c tests/support/pty.h
tests_libsupport_a_SOURCES += tests/support/program.c tests/support/program.h
tests_libsupport_a_SOURCES += tests/engine/plain_boards.c tests/engine/plain_boards.h
tests_libsupport_a_SOURCES += tests/support/still.c tests/support/still.h
tests_libsupport_a_SOURCES += tests/support/plain_mex.c tests/support/plain_mex.h
tests_libsupport_a_SOURCES += tests/support/positions.c tests/support/positions.h
tests_libsupport_a_SOURCES += tests/support/files.c tests/support/files.h
