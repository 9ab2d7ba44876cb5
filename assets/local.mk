# The catalogue and the lessons are compiled into the program, so it needs no files to run.

po_files = $(wildcard $(srcdir)/assets/po/zh_CN/*.po)
lesson_files =
include assets/lessons/local.mk

assets/zh_CN.mo: $(po_files)
	$(AM_V_GEN)$(MKDIR_P) assets && msgcat --use-first $(po_files) | \
		$(MSGFMT) --check-format --no-hash --endianness=little -o $@ -

assets/embedded.c: assets/embed assets/zh_CN.mo $(lesson_files) Makefile
	$(AM_V_GEN)$(SHELL) $(srcdir)/assets/embed assets/zh_CN.mo \
		$(addprefix $(srcdir)/,$(lesson_files)) >$@.tmp && mv $@.tmp $@

nodist_libnimber_a_SOURCES = assets/embedded.c
CLEANFILES += assets/embedded.c assets/zh_CN.mo
EXTRA_DIST += assets/embed assets/po $(lesson_files)
