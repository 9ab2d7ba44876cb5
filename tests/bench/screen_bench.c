/*
 * How the real program feels in an 80x24 pseudo-terminal, with animation off. Times run from the
 * key being written to its frame having been parsed. Saving depends on the disk, so it is made to
 * fail except in the row that says otherwise.
 */
#include "base/text.h"
#include "core/deal.h"
#include "core/move_text.h"
#include "core/notation.h"
#include "core/play.h"
#include "games/registry.h"
#include "tests/bench/timing.h"
#include "tests/support/still.h"

#include <curses.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

enum {
    STARTS = 15,
    KEYS = 20,
    MOVES = 5,
    IDLE_SECONDS = 2,
    LINE_SIZE = 256,
};

static const char empty_flag[] = "--empty";
static const char *const arrows[] = {PTY_RIGHT, PTY_UP, PTY_LEFT, PTY_DOWN};

static int run_empty_program(void)
{
    initscr();
    signal(SIGTERM, SIG_DFL); /* as pty_close expects */
    addstr("quit");
    refresh();
    pause();
    return 0;
}

static double time_start(const char *program, const char *const *arguments)
{
    double best = 1;
    for (int i = 0; i < STARTS; i++) {
        const double start = timing_wall();
        Pty *pty = pty_start((PtyOptions){.program = program}, arguments);
        pty_wait(pty, "quit");
        const double taken = timing_wall() - start;
        best = MIN(best, taken);
        pty_close(pty);
    }
    return best;
}

static void measure_start(const char *self)
{
    timing_heading("Start to first frame, at best");
    const double empty = time_start(self, WORDS(empty_flag));
    timing_row("an empty ncurses program", empty, "the baseline");
    const double home = time_start(NULL, NULL);
    timing_row("nimber", home, "%.1f times the baseline", home / empty);
    const double play = time_start(NULL, WORDS("play", "nim 3 4 5"));
    timing_row("nimber play nim 3 4 5", play, "%.1f times the baseline", play / empty);
}

/* A figure from Linux's /proc/PID/status, or -1 where there is none. */
static long status_figure(const Pty *pty, const char *name)
{
    char line[LINE_SIZE];
    snprintf(line, sizeof line, "/proc/%ld/status", (long)pty_process(pty));
    FILE *file = fopen(line, "r");
    if (file == NULL) {
        return -1;
    }
    long figure = -1;
    while (fgets(line, sizeof line, file) != NULL) {
        if (strncmp(line, name, strlen(name)) == 0) {
            figure = strtol(line + strlen(name), NULL, 10);
        }
    }
    fclose(file);
    return figure;
}

static Pty *start_playing(const char *position, bool saving)
{
    const PtyOptions options = {.environment = saving ? NULL : WORDS("XDG_DATA_HOME=/dev/null")};
    Pty *pty = pty_start(options, WORDS("play", position, "--seed", "1"));
    pty_wait(pty, "Your move");
    pty_expect(pty, "?", "Keys"); /* by now the frame that the probe's answer causes has passed */
    pty_expect(pty, "q", "Your move");
    return pty;
}

static double time_key(Pty *pty, const char *key)
{
    const double start = timing_wall();
    pty_press(pty, key);
    return timing_wall() - start;
}

static int by_time(const void *a, const void *b)
{
    const double *first = a;
    const double *second = b;
    return (*first > *second) - (*first < *second);
}

static double median(double *times, size_t count)
{
    qsort(times, count, sizeof times[0], by_time);
    return times[count / 2];
}

/* Plays random first moves, undoing each. */
static double time_reply(Pty *pty, const Position *position)
{
    double times[MOVES];
    Random random = {1};
    for (size_t i = 0; i < MOVES; i++) {
        const Move move = position_random_move(position, &random);
        Text text = {0};
        move_write(position, &move, &text);
        pty_paste(pty, text_string(&text));
        pty_wait_frame(pty);
        times[i] = time_key(pty, "\r");
        pty_press(pty, "u");
        text_free(&text);
    }
    return median(times, MOVES);
}

/* A game without pieces is dealt large. */
static Position position_from(const char *text)
{
    Solver *solver = solver_new();
    Position blank;
    Position dealt;
    Error error;
    if (!notation_read_loosely(&all_games, text, &blank, &error) ||
        (position_is_blank(&blank) &&
         !deal_position(solver, &blank, SIZE_LARGE, DEAL_FAIR, &(Random){1}, &dealt, &error))) {
        fprintf(stderr, "%s\n", error.message);
        exit(EXIT_FAILURE);
    }
    solver_free(solver);
    if (!position_is_blank(&blank)) {
        return blank;
    }
    position_free(&blank);
    return dealt;
}

static void measure_play(const char *label, const char *text, bool saving)
{
    Position position = position_from(text);
    char *notation = notation_of(&position);
    Pty *pty = start_playing(notation, saving);
    const size_t before = strlen(pty_output(pty));
    double keys[KEYS];
    for (size_t i = 0; i < KEYS; i++) {
        keys[i] = time_key(pty, arrows[i % LENGTH(arrows)]);
    }
    const size_t bytes = (strlen(pty_output(pty)) - before) / KEYS;
    const double reply = time_reply(pty, &position);
    timing_row(label, reply, "arrow %.2f ms and %zu bytes, peak %ld KiB", median(keys, KEYS) * 1e3,
               bytes, status_figure(pty, "VmHWM:"));
    pty_close(pty);
    free(notation);
    position_free(&position);
}

static void measure_limits(void)
{
    static const char *const giants[] = {"nim 1e18 999999999999 7", "wythoff 1e18 1e17",
                                         "fibonacci 1e18", "paper 1000000x999999",
                                         "beads 963761198400 12"};
    static const char *const crowded[] = {"nim", "staircase", "endnim", "merge"};
    timing_heading("The same at the limits");
    for (size_t i = 0; i < LENGTH(giants); i++) {
        measure_play(giants[i], giants[i], false);
    }
    for (size_t i = 0; i < LENGTH(crowded); i++) {
        Text position = {0};
        text_add(&position, crowded[i]);
        for (int piece = 0; piece < POSITION_MAX_PIECES_ON_SCREEN; piece++) {
            text_printf(&position, " %d", piece * 7 % 1000 + 1);
        }
        char label[LINE_SIZE];
        snprintf(label, sizeof label, "%s, %d pieces", crowded[i], POSITION_MAX_PIECES_ON_SCREEN);
        measure_play(label, text_string(&position), false);
        text_free(&position);
    }
}

static void measure_idling(void)
{
    Pty *pty = start_playing("nim", false);
    sleep(1);
    const long before = status_figure(pty, "voluntary_ctxt_switches:");
    sleep(IDLE_SECONDS);
    if (before >= 0) {
        timing_heading("Idle");
        timing_row("waiting for a move", IDLE_SECONDS, "%ld wake-ups",
                   status_figure(pty, "voluntary_ctxt_switches:") - before);
    }
    pty_close(pty);
}

int main(int argc, char **argv)
{
    if (argc > 1 && strcmp(argv[1], empty_flag) == 0) {
        return run_empty_program();
    }
    still_use_fresh_home();
    measure_start(argv[0]);
    timing_heading("Enter to the computer's reply on screen, in a large deal (medians)");
    for (size_t i = 0; i < all_games.count; i++) {
        const char *name = game_name(&all_games.games[i]);
        measure_play(name, name, false);
    }
    measure_play("nim, syncing both moves to disk", "nim", true);
    measure_limits();
    measure_idling();
    return 0;
}
