noinst_LIBRARIES += ui/libui.a
ui_libui_a_SOURCES = \
	ui/canvas.c ui/canvas.h \
	ui/event.h \
	ui/glyphs.c ui/glyphs.h \
	ui/rect.c ui/rect.h \
	ui/theme.c ui/theme.h

ui_libui_a_SOURCES += \
	ui/app.c ui/app.h \
	ui/decoder.c ui/decoder.h \
	ui/display.c ui/display.h \
	ui/keys.c ui/keys.h \
	ui/signals.c ui/signals.h \
	ui/terminal.c ui/terminal.h \
	ui/widgets/dialog.c ui/widgets/dialog.h \
	ui/widgets/frame.c ui/widgets/frame.h \
	ui/widgets/line_editor.c ui/widgets/line_editor.h \
	ui/widgets/menu.c ui/widgets/menu.h \
	ui/widgets/scroll.c ui/widgets/scroll.h
