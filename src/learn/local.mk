libnimber_a_SOURCES += src/learn/hint.c src/learn/hint.h
libnimber_a_SOURCES += src/learn/refute.c src/learn/refute.h
libnimber_a_SOURCES += src/learn/rule_draft.c src/learn/rule_draft.h
libnimber_a_SOURCES += src/learn/progress.c src/learn/progress.h src/learn/progress_file.c src/learn/progress_file.h
