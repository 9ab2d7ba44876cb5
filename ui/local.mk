noinst_LIBRARIES += ui/libui.a
ui_libui_a_SOURCES = \
	ui/canvas.c ui/canvas.h \
	ui/event.h \
	ui/glyphs.c ui/glyphs.h \
	ui/rect.c ui/rect.h \
	ui/theme.c ui/theme.h
