libnimber_a_SOURCES += src/learn/hint.c src/learn/hint.h
