libnimber_a_SOURCES += src/games/registry.c src/games/registry.def src/games/registry.h
libnimber_a_SOURCES += src/games/heap.c src/games/heap.h
libnimber_a_SOURCES += src/games/nim.c
libnimber_a_SOURCES += src/games/row.c src/games/row.h
