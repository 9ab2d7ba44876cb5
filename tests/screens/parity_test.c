/* Scripted games, each played in plain lines and on screen, to one record, result and progress. */
#include "base/folders.h"
#include "base/memory.h"
#include "base/text.h"
#include "store/file.h"
#include "tests/support/files.h"
#include "tests/support/paths.h"
#include "tests/support/program.h"
#include "tests/support/still.h"
#include "tests/support/test.h"

#include <unistd.h>

/* The lines are as typed in plain play. After "quit" the game is taken up again with --resume. */
typedef struct {
    const char *position;
    const char *opponent;
    const char *first;
    const char *lines;
    const char *winner;
    const char *result;   /* words that both must say, */
    const char *untrue;   /* and that neither may */
    const char *recorded; /* in the game's record, */
    const char *noted;    /* and in the progress; or NULL if there is none */
} Script;

#define WON "wins: 1\n"

static const Script scripts[] = {
    {"nim 1 2", "perfect", "you", "B 1\nB 1\n", "You win!", "Every move was right.", "help. Now",
     "3. B 1\n$", WON},
    {"nim 1 2", "perfect", "you", "A 1\n", "The computer wins.", "Move 1 threw the win away.",
     "lost from the start", "2. B 2\n$", "missed move: nim 1 2\n"},
    {"nim 1 1", "perfect", "you", "A 1\n", "The computer wins.", "lost from the start", "threw",
     "2. B 1\n$", "losses: 1\nloss run: 1\n"},
    {"nim 1 4 5", "perfect", "you", "A 1\nswap\nB 1\nresign\n", "The computer wins.",
     "Move 4 threw the win away.", "lost from the start", "swap\n3. ", "missed move: "},
    {"nim 1 2", "perfect", "you", "hint\nhint\nwhy\nwhy\nB 1\nB 1\n", "You win!",
     "3 hints were used.", "never errs.\nEvery", "hints: 3\n", WON},
    {"nim 1 2", "perfect", "you", "hint\nquit\nB 1\nB 1\n", "You win!", "1 hint was used.",
     "Every move", "hints: 1\n", WON},
    {"nim 1 2", "perfect", "you", "B 1\nundo\nredo\nB 1\n", "You win!", "You had help.",
     "Every move", "undone\n$", WON},
    {"nim 1 2", "perfect", "you", "B 1\nrestart\nB 1\nB 1\n", "You win!", "You had help.",
     "Every move", "undone\n$", WON},
    {"nim 1 2", "perfect", "you", "B 1\nundo\nquit\nB 1\nB 1\n", "You win!", "You had help.",
     "Every move", "undone\n$", WON},
    {"nim 2 3", "perfect", "you", "A 1\nundo\nB 1\nquit\nresign\n", "The computer wins.",
     "You resigned.", "threw", "undone\nresigned: player 1\n$", "losses: 1\n"},
    {"nim 1 2", "perfect", "you", "B 1\nundo\nB 1\nquit\nB 1\n", "You win!", "You had help.",
     "Every move", "undone\n$", WON},
    {"nim 1 2", "perfect", "you", "B 1\nquit\nB 1\n", "You win!", "Every move was right.",
     "help. Now", "3. B 1\n$", WON},
    {"nim 3", "perfect", "you", "resign\n", "The computer wins.", "could have won", "threw",
     "first: player 1\nresigned: player 1\n$", NULL},
    {"misere nim 2", "perfect", "computer", "A 1\n", "The computer wins.", "lost from the start",
     "could have won", "first: player 2\n", "game: anti-nim\nlosses: 1\n"},
    {"wythoff 2 3 + kayles 2", "random", "you", "why\nresign\n", "The computer wins.",
     "1 hint was used.", "threw", "player 2: random\n", NULL},
    {"half 4", "perfect", "you", "A to 3\nquit\nA 1\n", "You win!", "Every move was right.",
     "help. Now", "function moves(n)", "game: half@"},
    {"rook 1x2", "perfect", "you", "A to 0x2\n", "The computer wins.", "Move 1 threw the win away.",
     "lost from the start", "2. A to 0x0\n$", "missed move: rook@"},
    {"nim 1", "human", "you", "A 1\n", "Player 1 wins!", "won from the start", "lost", "1. A 1\n$",
     NULL},
    {"nim 3", "human", "you", "A 1\nA 2\n", "Player 2 wins!", "Player 2 wins!",
     "lost from the start", "player 2: human\n", NULL},
};

static const char *const keys[][2] = {
    {"hint", "t"},  {"why", "ww"},     {"undo", "u"},     {"redo", "y"},
    {"swap", "/c"}, {"restart", "/a"}, {"resign", "x\r"}, {"quit", "q"},
};

/* Each ends in '$'. When a mistake falls due depends on the clock, so that is left out. */
typedef struct {
    Text record;
    Text progress;
} Traces;

static Traces collect_traces(const char *record_path)
{
    Traces traces = {0};
    Text path = {0};
    Text stored = {0};
    Error error;
    assert_true(file_read(record_path, &traces.record));
    assert_int_equal(unlink(record_path), 0);
    assert_true(folder_path(FOLDER_DATA, "progress", &path, &error));
    file_read(text_string(&path), &stored);
    for (const char *line = text_string(&stored); *line != '\0';) {
        const size_t length = strcspn(line, "\n") + 1;
        text_add_bytes(&traces.progress, line, strncmp(line, "due:", 4) == 0 ? 0 : length);
        line += length;
    }
    text_add(&traces.record, "$");
    text_add(&traces.progress, "$");
    text_free(&stored);
    text_free(&path);
    return traces;
}

static void assert_result(const Script *script, const char *said)
{
    assert_contains(said, script->winner);
    assert_contains(said, script->result);
    if (strstr(said, script->untrue) != NULL) {
        fail_msg("\"%s\" is in:\n%s", script->untrue, said);
    }
}

#define BEGINNING(script, path)                                                    \
    WORDS("play", (script)->position, "--opponent", (script)->opponent, "--first", \
          (script)->first, "--seed", "1", "--save", path)
#define RESUMING(path) WORDS("play", "--resume", "--seed", "1", "--save", path)

static Traces play_in_lines(const Script *script, const char *path)
{
    path_use_fresh_home();
    const char *said = succeeded(program_run(script->lines, BEGINNING(script, path)));
    const char *const quit = strstr(script->lines, "quit\n");
    if (quit != NULL) {
        said = succeeded(program_run(quit + strlen("quit\n"), RESUMING(path)));
    }
    assert_result(script, said);
    return collect_traces(path);
}

static void type_line(Pty *pty, const char *line)
{
    for (size_t i = 0; i < LENGTH(keys); i++) {
        if (strcmp(line, keys[i][0]) == 0) {
            pty_type(pty, keys[i][1]);
            return;
        }
    }
    pty_type(pty, ":");
    pty_type(pty, line);
    pty_type(pty, "\r");
}

static void await_exit(Pty *pty)
{
    assert_int_equal(pty_wait_exit(pty), 0);
    pty_close(pty);
}

static Traces play_on_screen(const Script *script, const char *path)
{
    char *const lines = memory_copy_string(script->lines);
    Pty *pty = still_start(BEGINNING(script, path), "q quit");
    bool told = false;
    for (const char *line = strtok(lines, "\n"); line != NULL; line = strtok(NULL, "\n")) {
        if (strcmp(line, "why") == 0 && !told) {
            pty_type(pty, "wjj\rw"); /* only the screen asks first */
            told = true;
            continue;
        }
        type_line(pty, line);
        if (strcmp(line, "quit") == 0) {
            await_exit(pty);
            pty = pty_start((PtyOptions){0}, RESUMING(path));
            pty_wait(pty, "q quit");
        }
    }
    pty_wait(pty, script->winner);
    assert_result(script, pty_screen(pty));
    pty_type(pty, "q");
    await_exit(pty);
    free(lines);
    return collect_traces(path);
}

TEST(lines_and_screen_agree_on_record_result_and_progress)
{
    const Path path = path_in_scratch("game.txt");
    for (const Script *script = scripts; script < scripts + LENGTH(scripts); script++) {
        Traces lines = play_in_lines(script, path.text);
        Traces screen = play_on_screen(script, path.text);
        assert_string_equal(text_string(&lines.record), text_string(&screen.record));
        assert_string_equal(text_string(&lines.progress), text_string(&screen.progress));
        assert_contains(text_string(&lines.record), script->recorded);
        assert_contains(text_string(&lines.progress), script->noted != NULL ? script->noted : "$");
        assert_int_equal(lines.progress.length == 1, script->noted == NULL);
        text_free(&lines.record);
        text_free(&lines.progress);
        text_free(&screen.record);
        text_free(&screen.progress);
    }
}

static Path lesson_of(const char *step)
{
    const Path path = path_in_scratch("lesson.txt");
    Text text = {0};
    text_printf(&text, "nimber lesson 1\ntitle: T\ngame: nim\n%s\ntext: Go.\n", step);
    write_file(path.text, text_string(&text));
    text_free(&text);
    return path;
}

TEST(neither_helps_in_a_lessons_opening_game)
{
    const Path path = lesson_of("play: 2 5");
    path_use_fresh_home();
    const char *const said = succeeded(NIMBER("hint\nwhy\nB 1\nundo\n", "learn", path.text));
    assert_int_equal(occurrences(said, "There are no hints in this game"), 2);
    assert_int_equal(occurrences(said, "position: nim 2 5\n"), 3);
    assert_contains(said, "cannot be taken back");
    assert_null(strstr(said, "Take 3"));

    Pty *const pty = still_start(WORDS("learn", path.text), "Go.");
    pty_expect(pty, "t", "There are no hints in this game");
    pty_expect(pty, ":b 1\r", "The computer took");
    pty_expect(pty, "uw", "There are no hints in this game");
    assert_null(strstr(pty_screen(pty), "B 5"));
    pty_close(pty);
}

TEST(both_name_the_cause_of_a_wrong_move_in_a_lesson)
{
    static const char *const cases[][3] = {
        {"find: misere nim 1 5", "B 4\n", ":b 4\r"},
        {"win: misere nim 1 5", "B 4\nA 1\nB 1\n", ":b 4\r\r"},
    };
    for (size_t i = 0; i < LENGTH(cases); i++) {
        const Path path = lesson_of(cases[i][0]);
        path_use_fresh_home();
        assert_contains(succeeded(NIMBER(cases[i][1], "learn", path.text)), "That move would win");

        Pty *const pty = still_start(WORDS("learn", path.text), "Is this homework?");
        pty_expect(pty, "\r", "Go.");
        pty_expect(pty, cases[i][2], "That move would win");
        pty_close(pty);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lines_and_screen_agree_on_record_result_and_progress),
        cmocka_unit_test(neither_helps_in_a_lessons_opening_game),
        cmocka_unit_test(both_name_the_cause_of_a_wrong_move_in_a_lesson),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
