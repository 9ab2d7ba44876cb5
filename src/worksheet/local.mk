ui_libui_a_SOURCES += \
	src/worksheet/dealt.c src/worksheet/dealt.h \
	src/worksheet/html.c src/worksheet/html.h \
	src/worksheet/pages.c src/worksheet/pages.h \
	src/worksheet/stating.c src/worksheet/stating.h \
	src/worksheet/taught.c src/worksheet/taught.h \
	src/worksheet/typed.c src/worksheet/typed.h \
	src/worksheet/worksheet.c src/worksheet/worksheet.h
