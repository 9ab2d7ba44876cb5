libnimber_a_SOURCES += \
	src/play/copying.c src/play/copying.h \
	src/play/driver.c src/play/driver.h \
	src/play/gain.c src/play/gain.h \
	src/play/hint.c src/play/hint.h \
	src/play/marking.c src/play/marking.h \
	src/play/mending.c src/play/mending.h \
	src/play/nudge.c src/play/nudge.h \
	src/play/path.c src/play/path.h \
	src/play/pencil.c src/play/pencil.h \
	src/play/pencil_text.c src/play/pencil_text.h \
	src/play/phrase.c src/play/phrase.h \
	src/play/result.c src/play/result.h \
	src/play/review.c src/play/review.h \
	src/play/seats.c src/play/seats.h \
	src/play/session.c src/play/session.h
