# The catalogue, the path, lessons, puzzles and rules are compiled in: the program needs no files.

lesson_files =
include assets/lessons/local.mk
include assets/rules/local.mk
class_files = $(addprefix assets/class/,counting-back.txt twins.txt safe-squares.txt two-wins.txt)
data_files = assets/path.txt assets/twists.txt $(lesson_files) $(class_files) $(rule_files)

assets/zh_CN.mo: assets/po/zh_CN.po
	$(AM_V_GEN)$(MKDIR_P) assets && \
		$(MSGFMT) --check-format --no-hash --endianness=little -o $@ $(srcdir)/assets/po/zh_CN.po

assets/embedded.c: assets/embed assets/zh_CN.mo $(data_files) Makefile
	$(AM_V_GEN)$(SHELL) $(srcdir)/assets/embed assets/zh_CN.mo \
		$(addprefix $(srcdir)/,$(data_files)) >$@.tmp && mv $@.tmp $@

nodist_libnimber_a_SOURCES = assets/embedded.c
CLEANFILES += assets/embedded.c assets/zh_CN.mo
EXTRA_DIST += assets/embed assets/po/zh_CN.po $(data_files)

desktopdir = $(datadir)/applications
metainfodir = $(datadir)/metainfo
icondir = $(datadir)/icons/hicolor/scalable/apps
lessondir = $(docdir)/lessons
ruledir = $(docdir)/rules

dist_bashcompletion_DATA = assets/completions/nimber
dist_zshcompletion_DATA = assets/completions/_nimber
dist_fishcompletion_DATA = assets/completions/nimber.fish
dist_desktop_DATA = assets/desktop/nimber.desktop
dist_metainfo_DATA = assets/desktop/local.nimber.Nimber.metainfo.xml
dist_icon_DATA = assets/desktop/nimber.svg
lesson_DATA = $(lesson_files) $(class_files)
rule_DATA = $(rule_files)
