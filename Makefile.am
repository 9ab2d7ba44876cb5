# One non-recursive build: each folder lists its own files in its local.mk.

AM_CPPFLAGS = -I$(srcdir)/src -I$(srcdir) $(FEATURES) -D_FILE_OFFSET_BITS=64 \
	$(filter-out -D_XOPEN_SOURCE%,$(CURSES_CFLAGS)) $(LUA_CFLAGS) $(CHECK_CFLAGS)
AM_CFLAGS = -std=c11 $(WARNINGS)
ARFLAGS = cr

bin_PROGRAMS = nimber
nimber_SOURCES =
nimber_LDADD = ui/libui.a libnimber.a $(CURSES_LIBS) $(LUA_LIBS)

noinst_LIBRARIES = libnimber.a ui/libui.a
libnimber_a_SOURCES =
ui_libui_a_SOURCES =

EXTRA_DIST = bootstrap .clang-format .clang-tidy .luacheckrc src/README
CLEANFILES =
EXTRA_PROGRAMS =

include src/base/local.mk
include src/script/local.mk
include src/rules/local.mk
include src/solve/local.mk
include src/games/local.mk
include src/contest/local.mk
include src/store/local.mk
include src/play/local.mk
include src/learn/local.mk
include ui/local.mk
include src/worksheet/local.mk
include src/plain/local.mk
include src/cli/local.mk
include assets/local.mk
include man/local.mk
include tests/local.mk
