libnimber_a_SOURCES += src/learn/hint.c src/learn/hint.h
libnimber_a_SOURCES += src/learn/refute.c src/learn/refute.h
libnimber_a_SOURCES += src/learn/rule_draft.c src/learn/rule_draft.h
libnimber_a_SOURCES += src/learn/progress.c src/learn/progress.h src/learn/progress_file.c src/learn/progress_file.h
libnimber_a_SOURCES += src/learn/agenda.c src/learn/agenda.h src/learn/discovery.c src/learn/discovery.h
libnimber_a_SOURCES += src/learn/editor.c src/learn/editor.h src/learn/part_edit.c src/learn/part_edit.h
libnimber_a_SOURCES += src/learn/career.c src/learn/career.h src/learn/critique.c src/learn/critique.h
libnimber_a_SOURCES += src/learn/drill.c src/learn/drill.h src/learn/review.c src/learn/review.h
