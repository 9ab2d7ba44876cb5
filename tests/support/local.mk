tests_libsupport_a_SOURCES += \
	tests/support/paths.c tests/support/paths.h \
	tests/support/test.h
