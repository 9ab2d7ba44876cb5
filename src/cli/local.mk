bin_PROGRAMS = nimber
nimber_SOURCES = src/cli/main.c
nimber_LDADD = libnimber.a $(CURSES_LIBS)
