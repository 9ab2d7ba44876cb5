# A fuzz target is NAME_fuzz.c, seeds/NAME.txt and a line in targets.def. `make check` replays the
# seeds. `make fuzz` runs each target under clang's libFuzzer, ASan and UBSan, as in
#
#     make fuzz FUZZ_SECONDS=300 FUZZ_TARGETS='notation record'

fuzz_sources = \
	tests/fuzz/fuzz.c tests/fuzz/fuzz.h tests/fuzz/targets.def \
	tests/fuzz/probe.c tests/fuzz/probe.h \
	tests/fuzz/contest_fuzz.c \
	tests/fuzz/graph_fuzz.c \
	tests/fuzz/guess_fuzz.c \
	tests/fuzz/keys_fuzz.c \
	tests/fuzz/lesson_fuzz.c \
	tests/fuzz/moves_fuzz.c \
	tests/fuzz/notation_fuzz.c \
	tests/fuzz/path_fuzz.c \
	tests/fuzz/pencil_fuzz.c \
	tests/fuzz/progress_fuzz.c \
	tests/fuzz/record_fuzz.c \
	tests/fuzz/report_fuzz.c \
	tests/fuzz/roster_fuzz.c \
	tests/fuzz/rule_fuzz.c \
	tests/fuzz/settings_fuzz.c \
	tests/fuzz/text_fuzz.c \
	tests/fuzz/twists_fuzz.c

if HAVE_CHECK
check_PROGRAMS += tests/fuzz/replay_test
tests_fuzz_replay_test_SOURCES = tests/fuzz/replay_test.c $(fuzz_sources)
endif

EXTRA_DIST += tests/fuzz/fuzzer.c tests/fuzz/run tests/fuzz/seeds tests/fuzz/words.dict

FUZZ_CC = clang
FUZZ_SECONDS = 60
FUZZ_TARGETS =

fuzz_flags = -O1 -gline-tables-only -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all
fuzz_objects = $(patsubst %.c,fuzzing/objects/%.o,$(filter %.c,tests/fuzz/fuzzer.c $(fuzz_sources) \
	$(libnimber_a_SOURCES) $(nodist_libnimber_a_SOURCES) $(ui_libui_a_SOURCES)))

fuzzing/objects/%.o: %.c
	$(AM_V_CC)$(MKDIR_P) $(@D) && $(FUZZ_CC) $(DEFS) -I. $(AM_CPPFLAGS) -std=c11 $(fuzz_flags) \
		-MMD -MP -c -o $@ $<

-include $(wildcard $(fuzz_objects:.o=.d))

fuzzing/fuzzer: $(fuzz_objects)
	$(AM_V_CCLD)$(FUZZ_CC) $(fuzz_flags) -o $@ $(fuzz_objects) $(CURSES_LIBS) $(LUA_LIBS) $(LIBS)

.PHONY: fuzz clean-fuzzing
fuzz: fuzzing/fuzzer
	@$(SHELL) $(srcdir)/tests/fuzz/run fuzzing $(FUZZ_SECONDS) $(FUZZ_TARGETS)

clean-local: clean-fuzzing
clean-fuzzing:
	rm -rf fuzzing
