libnimber_a_SOURCES += \
	src/play/critique.c src/play/critique.h \
	src/play/hint.c src/play/hint.h \
	src/play/refute.c src/play/refute.h \
	src/play/review.c src/play/review.h
