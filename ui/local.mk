noinst_LIBRARIES += ui/libui.a
ui_libui_a_SOURCES = \
	ui/canvas.c ui/canvas.h \
	ui/event.h \
	ui/glyphs.c ui/glyphs.h \
	ui/rect.c ui/rect.h \
	ui/theme.c ui/theme.h

ui_libui_a_SOURCES += \
	ui/app.c ui/app.h \
	ui/event_parser.c ui/event_parser.h \
	ui/display.c ui/display.h \
	ui/keys.c ui/keys.h \
	ui/signals.c ui/signals.h \
	ui/terminal.c ui/terminal.h \
	ui/widgets/dialog.c ui/widgets/dialog.h \
	ui/widgets/frame.c ui/widgets/frame.h \
	ui/widgets/line_editor.c ui/widgets/line_editor.h \
	ui/widgets/menu.c ui/widgets/menu.h \
	ui/widgets/scroll.c ui/widgets/scroll.h

ui_libui_a_SOURCES += \
	ui/arena/arena.c ui/arena/arena.h \
	ui/arena/coach.c ui/arena/coach.h \
	ui/arena/explorer.c ui/arena/explorer.h \
	ui/arena/move_log.c ui/arena/move_log.h \
	ui/arena/status.c \
	ui/arena/words.c ui/arena/words.h \
	ui/screens/activities.c ui/screens/activities.h \
	ui/screens/help.c ui/screens/help.h \
	ui/screens/home.c ui/screens/home.h \
	ui/screens/play.c ui/screens/play.h \
	ui/screens/preferences.c ui/screens/preferences.h \
	ui/screens/result.c ui/screens/result.h \
	ui/screens/setup.c ui/screens/setup.h \
	ui/screens/start.c ui/screens/start.h \
	ui/session.c \
	ui/ui.c ui/ui.h \
	ui/widgets/radio.c ui/widgets/radio.h
ui_libui_a_SOURCES += ui/board.c ui/board.h ui/board_draw.c ui/board_input.c
ui_libui_a_SOURCES += ui/board_state.h ui/board_words.c
include ui/views/local.mk

ui_libui_a_SOURCES += \
	ui/class/big_xor.c ui/class/big_xor.h \
	ui/class/desk.c ui/class/desk.h \
	ui/class/discover.c ui/class/discover.h \
	ui/class/label_panel.c ui/class/label_panel.h \
	ui/class/labels.c ui/class/labels.h \
	ui/class/reveal.c ui/class/reveal.h \
	ui/class/room.c ui/class/room.h \
	ui/class/roster.c ui/class/roster.h \
	ui/screens/edit.c ui/screens/edit.h \
	ui/screens/edit_menus.c ui/screens/edit_menus.h \
	ui/screens/invent.c ui/screens/invent.h \
	ui/screens/picker.c ui/screens/picker.h \
	ui/screens/values.c ui/screens/values.h
ui_libui_a_SOURCES += ui/arena/quiz.c ui/arena/quiz.h ui/widgets/timeline.c ui/widgets/timeline.h
ui_libui_a_SOURCES += ui/screens/drill.c ui/screens/drill.h ui/screens/drill_menu.c ui/screens/drill_menu.h
ui_libui_a_SOURCES += ui/screens/review.c ui/screens/review.h ui/screens/saved.c ui/screens/saved.h
ui_libui_a_SOURCES += ui/lesson/chart.c ui/lesson/chart.h ui/lesson/lesson_screen.c ui/lesson/lesson_screen.h
ui_libui_a_SOURCES += ui/lesson/page.c ui/lesson/page.h ui/screens/course.c ui/screens/course.h
