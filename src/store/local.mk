libnimber_a_SOURCES += \
	src/store/carrier.c src/store/carrier.h \
	src/store/document.c src/store/document.h \
	src/store/draft.c src/store/draft.h \
	src/store/file.c src/store/file.h \
	src/store/journal.c src/store/journal.h \
	src/store/library.c src/store/library.h \
	src/store/mirror.c src/store/mirror.h \
	src/store/named_copy.c src/store/named_copy.h \
	src/store/own_rule.c src/store/own_rule.h \
	src/store/progress.c src/store/progress.h \
	src/store/progress_file.c src/store/progress_file.h \
	src/store/record.c src/store/record.h \
	src/store/roster.c src/store/roster.h \
	src/store/settings.c src/store/settings.h \
	src/store/target.c src/store/target.h \
	src/store/transcript.c src/store/transcript.h
