libnimber_a_SOURCES += src/engine/bits.h src/engine/wythoff_values.c src/engine/wythoff_values.h
