bin_PROGRAMS = nimber
nimber_SOURCES = src/cli/main.c
nimber_LDADD = ui/libui.a libnimber.a $(CURSES_LIBS)
