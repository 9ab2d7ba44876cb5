test_scripts += tests/install/bootstrap_test.sh tests/install/install_test.sh

if HAVE_CHECK
check_PROGRAMS += tests/install/completion_test
endif

EXTRA_DIST += tests/install/try-installed

installcheck-local:
	$(SHELL) $(srcdir)/tests/install/try-installed \
		"$(DESTDIR)$(bindir)/$$(echo nimber | sed '$(transform)')" '$(DESTDIR)$(lessondir)'
