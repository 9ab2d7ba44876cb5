ui_libui_a_SOURCES += \
	ui/views/cards.c \
	ui/views/choices.c ui/views/choices.h \
	ui/views/coins.c \
	ui/views/counters.c ui/views/counters.h \
	ui/views/cursor.c ui/views/cursor.h \
	ui/views/curve.c ui/views/curve.h \
	ui/views/graph.c \
	ui/views/grid.c \
	ui/views/headline.c ui/views/headline.h \
	ui/views/heaps.c \
	ui/views/lane.c ui/views/lane.h \
	ui/views/layers.c ui/views/layers.h \
	ui/views/marks.c ui/views/marks.h \
	ui/views/numerals.c ui/views/numerals.h \
	ui/views/painter.c ui/views/painter.h \
	ui/views/pile.c ui/views/pile.h \
	ui/views/rows.c \
	ui/views/shapes.c ui/views/shapes.h \
	ui/views/sheets.c \
	ui/views/squares.c ui/views/squares.h \
	ui/views/stage.c ui/views/stage.h \
	ui/views/stairs.c \
	ui/views/strip.c \
	ui/views/tiling.c ui/views/tiling.h \
	ui/views/token.c \
	ui/views/track.c \
	ui/views/view.c ui/views/view.h \
	ui/views/why_panel.c ui/views/why_panel.h
