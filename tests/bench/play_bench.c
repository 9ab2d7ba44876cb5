/*
 * Plays every game in the real program, at each scale, and prints a row of timings for it.
 * Arguments, if any, choose the rows whose labels contain one of them.
 */
#include "games/registry.h"
#include "rules/legal_moves.h"
#include "rules/move_text.h"
#include "rules/notation.h"
#include "solve/fair_deal.h"
#include "solve/opponent.h"
#include "tests/bench/play_cases.h"
#include "tests/bench/probe.h"
#include "tests/bench/timing.h"
#include "tests/support/still.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

enum {
    RUNS = 3,
    SECONDS_FOR_REPEATS = 1,
    ATTEMPTS = 200,
    MOST_TURNS = 20,
    MOST_MEGABYTES = 8,
    LABEL_WIDTH = 31,
};

typedef enum {
    TIME_START,
    TIME_ARROW,
    TIME_FROM_WIN,
    TIME_FROM_LOSS,
    TIME_WHY,
    TIME_PREVIEW,
    TIME_COUNT,
} Timed;

/* A won position, a move that throws the win away, and one that keeps it. */
typedef struct {
    char *notation;
    Text blunder;
    Text best;
} Script;

typedef struct {
    double times[TIME_COUNT];
    size_t arrow_bytes;
    size_t repaint_bytes;
    double megabytes;
} Figures;

typedef enum {
    AIM_NONE,
    AIM_QUICK,
    AIM_QUICK_AND_SMALL,
} Aim;

static const char *const arrows[] = {PTY_RIGHT, PTY_UP, PTY_LEFT, PTY_DOWN};

static void require(bool done, const Error *error)
{
    if (!done) {
        fprintf(stderr, "play_bench: %s\n", error->message);
        exit(EXIT_FAILURE);
    }
}

/* A random move that loses, and still leaves the computer something to think about. */
static bool find_blunder(Solver *solver, const Position *position, Random *random, Move *move)
{
    bool found = false;
    for (int i = 0; i < ATTEMPTS && !found; i++) {
        Error error;
        *move = position_random_move(position, random);
        Position after = position_after(position, move);
        require(solver_wins(solver, &after, &found, &error), &error);
        found = found && !position_is_over(&after) && position_goal(&after) == GOAL_FAR;
        position_free(&after);
    }
    return found;
}

/* Plays on at random until the position is won and can be lost. */
static Script script_from(Solver *solver, Position *position)
{
    Random random = {1};
    Error error;
    Move move;
    for (int turn = 0;; turn++) {
        bool wins = false;
        require(turn < MOST_TURNS || FAIL(&error, "no move can lose this game"), &error);
        require(solver_wins(solver, position, &wins, &error), &error);
        if (find_blunder(solver, position, &random, &move) && wins) {
            break;
        }
        position_apply(position, &move);
    }
    Script script = {.notation = notation_of(position)};
    move_write(position, &move, &script.blunder);
    require(opponent_best(solver, position, &move, &error), &error);
    move_write(position, &move, &script.best);
    return script;
}

/* A game without pieces is dealt large. */
static Script script_make(const char *notation)
{
    Solver *solver = solver_new();
    Position position;
    Error error;
    require(notation_read_loosely(&all_games, notation, &position, &error), &error);
    if (position_is_blank(&position)) {
        Position blank = position;
        Random random = {1};
        require(deal_position(solver, &blank, SIZE_LARGE, DEAL_FAIR, &random, &position, &error),
                &error);
        position_free(&blank);
    }
    const Script script = script_from(solver, &position);
    position_free(&position);
    solver_free(solver);
    return script;
}

static double time_slowest_arrow(Pty *pty)
{
    double slowest = 0;
    for (size_t i = 0; i < LENGTH(arrows); i++) {
        const double time = probe_key(pty, arrows[i]);
        slowest = MAX(slowest, time);
    }
    return slowest;
}

static double time_reply(Pty *pty, const Text *move)
{
    pty_paste(pty, text_string(move));
    pty_wait_frame(pty);
    const double time = probe_key(pty, "\r");
    pty_wait(pty, "The computer");
    pty_press(pty, "u");
    probe_settle(pty);
    return time;
}

static void run(const Script *script, Figures *figures)
{
    double times[TIME_COUNT];
    Pty *pty = probe_start((PtyOptions){0}, WORDS("play", script->notation, "--seed", "1"),
                           "Your move", &times[TIME_START]);
    probe_settle(pty);
    const size_t at_first = strlen(pty_output(pty));
    pty_press(pty, "\f");
    const size_t repainted = strlen(pty_output(pty));
    times[TIME_ARROW] = time_slowest_arrow(pty);
    figures->repaint_bytes = repainted - at_first;
    figures->arrow_bytes = (strlen(pty_output(pty)) - repainted) / LENGTH(arrows);

    times[TIME_FROM_WIN] = time_reply(pty, &script->blunder);
    times[TIME_FROM_LOSS] = time_reply(pty, &script->best);
    times[TIME_WHY] = probe_key(pty, "w");
    times[TIME_PREVIEW] = time_slowest_arrow(pty);
    figures->megabytes = probe_peak_megabytes(pty);
    pty_close(pty);
    for (Timed i = 0; i < TIME_COUNT; i++) {
        timing_keep_least(&figures->times[i], times[i]);
    }
}

static void print_row(const char *label, const Figures *figures, Aim aim)
{
    const double *times = figures->times;
    const bool quick = MAX(times[TIME_FROM_WIN], times[TIME_FROM_LOSS]) <= PROBE_FRAME;
    const bool met = figures->arrow_bytes < figures->repaint_bytes && (quick || aim == AIM_NONE) &&
                     (figures->megabytes < MOST_MEGABYTES || aim != AIM_QUICK_AND_SMALL);
    printf("  %-*s", LABEL_WIDTH, label);
    for (Timed i = 0; i < TIME_COUNT; i++) {
        printf(" %7.1f", times[i] * 1e3);
    }
    printf(" %5zu/%-4zu %5.1f%s\n", figures->arrow_bytes, figures->repaint_bytes,
           figures->megabytes, timing_flag(met));
    fflush(stdout);
}

static bool is_chosen(const char *label, char *const *choices)
{
    bool chosen = *choices == NULL;
    for (; *choices != NULL; choices++) {
        chosen |= strstr(label, *choices) != NULL;
    }
    return chosen;
}

static void measure(const PlayCase *play_case, Aim aim, char *const *choices)
{
    Text label = {0};
    play_case_label(play_case, &label);
    if (is_chosen(text_string(&label), choices)) {
        Text notation = {0};
        play_case_write(play_case, &notation);
        Script script = script_make(text_string(&notation));
        Figures figures = {{INFINITY, INFINITY, INFINITY, INFINITY, INFINITY, INFINITY}, 0, 0, 0};
        const double deadline = timing_wall() + SECONDS_FOR_REPEATS;
        for (int i = 0; i < RUNS && timing_wall() < deadline; i++) {
            run(&script, &figures);
        }
        print_row(text_string(&label), &figures, aim);
        free(script.notation);
        text_free(&script.blunder);
        text_free(&script.best);
        text_free(&notation);
    }
    text_free(&label);
}

static void print_heading(const char *title)
{
    timing_heading(title);
    printf("  %-*s   start   arrow     win    loss     why preview      bytes    MB\n", LABEL_WIDTH,
           "(times in ms)");
}

int main(int argc UNUSED, char **argv)
{
    static const struct {
        const char *title;
        const PlayCase *cases;
        Aim aim;
    } scales[] = {
        {"Play: ten times a large deal (goal: a reply in 16.7 ms)", tenfold_cases, AIM_QUICK},
        {"Play: the largest numbers (the same goal)", giant_cases, AIM_QUICK},
        {"Play: 10,000 pieces, the most on screen (the same goal)", crowded_cases, AIM_QUICK},
        {"Play: large games without a formula (no goal for the reply)", tabled_cases, AIM_NONE},
    };
    still_use_fresh_home();
    print_heading("Play: a large deal (goals: a reply in 16.7 ms, under 8 MB, no full repaint)");
    for (size_t i = 0; i < all_games.count; i++) {
        const PlayCase dealt = {.start = game_name(&all_games.games[i])};
        measure(&dealt, AIM_QUICK_AND_SMALL, argv + 1);
    }
    for (size_t i = 0; i < LENGTH(scales); i++) {
        print_heading(scales[i].title);
        for (const PlayCase *each = scales[i].cases; each->start != NULL; each++) {
            measure(each, scales[i].aim, argv + 1);
        }
    }
    return EXIT_SUCCESS;
}
