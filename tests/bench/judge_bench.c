/* The judge against the usual iostream solutions, against itself on more input, and on big numbers.
 */
#include "base/memory.h"
#include "base/random.h"
#include "tests/bench/timing.h"
#include "tests/support/paths.h"

#include <stdio.h>
#include <unistd.h>

enum {
    MILLION = 1000000,
    BILLION = 1000000000,
    REPEATS = 5,
};

typedef struct {
    const char *label;
    const char *problem;
    int cases;
    int numbers; /* in each case */
    bool lists;  /* T comes first, and each case starts with n */
    Number least;
    Number most;
} Load;

static const Load wythoff = {"a million Wythoff cases", "poj1067", MILLION, 2, false, 0, BILLION};
static const Load nim = {"a million Nim heaps", "p2197", 1, MILLION, true, 0, BILLION};

static void give_up(const char *what)
{
    fprintf(stderr, "judge_bench: %s failed\n", what);
    exit(EXIT_FAILURE);
}

static void write_input(Load load)
{
    FILE *const file = fopen(path_in_scratch("input").text, "w");
    if (file == NULL) {
        give_up("writing the input");
    }
    Random random = {1};
    if (load.lists) {
        fprintf(file, "%d\n", load.cases);
    }
    for (int i = 0; i < load.cases; i++) {
        if (load.lists) {
            fprintf(file, "%d\n", load.numbers);
        }
        for (int left = load.numbers; left > 0; left--) {
            fputs(NUMERAL(random_between(&random, load.least, load.most)), file);
            fputc(left > 1 ? ' ' : '\n', file);
        }
    }
    if (fclose(file) != 0) {
        give_up("writing the input");
    }
}

/* The best of several runs on the input last written, with the answers going to a file. */
static ChildCost cost_of(const char *const *command, int repeats)
{
    ChildCost best = {0};
    for (int i = 0; i < repeats; i++) {
        const ChildCost cost = timing_run_child(command, path_in_scratch("input").text,
                                                path_in_scratch("output").text);
        if (cost.status != 0) {
            give_up(command[0]);
        }
        best = i == 0 || cost.cpu < best.cpu ? cost : best;
    }
    return best;
}

static ChildCost judge(Load load)
{
    write_input(load);
    return cost_of((const char *const[]){path_of_program().text, "judge", load.problem, NULL},
                   REPEATS);
}

static void compare_with_usual(Load load)
{
    const Path usual = path_in_build("tests/bench/usual_solutions");
    const double ours = judge(load).cpu;
    if (access(usual.text, X_OK) != 0) {
        timing_row(load.label, ours, "no C++ compiler, so no baseline");
        return;
    }
    const double plain = cost_of((const char *const[]){usual.text, load.problem, NULL}, 2).cpu;
    const double untied =
        cost_of((const char *const[]){usual.text, load.problem, "untied", NULL}, REPEATS).cpu;
    timing_row(load.label, ours, "nimber judge %s", load.problem);
    timing_row("  the usual iostream solution", plain, "%.1f times as long (goal: 5)%s",
               plain / ours, timing_flag(plain >= 5 * ours));
    timing_row("  unsynced and untied", untied, "%.1f times as long", untied / ours);
}

static void compare_with_tenfold(Load load)
{
    const ChildCost once = judge(load);
    load.cases *= 10;
    const ChildCost tenfold = judge(load);
    timing_row(load.label, once.cpu, "tenfold: %.1f times as long, %ld -> %ld KiB",
               tenfold.cpu / once.cpu, once.peak_kib, tenfold.peak_kib);
}

static void compare_with_huge(Load load)
{
    const double billions = judge(load).cpu;
    load.most = 1000;
    const double thousands = judge(load).cpu;
    load.least = NUMBER_MAX - NUMBER_MAX / 10;
    load.most = NUMBER_MAX;
    const double huge = judge(load).cpu;
    timing_row(load.label, huge, "%.1f times numbers to 10^9, %.1f times those to 1000%s",
               huge / billions, huge / thousands,
               timing_flag(huge <= 2 * MIN(billions, thousands)));
}

int main(void)
{
    const Load paper = {"a million sheets of paper", "poj2311", MILLION, 2, false, 2, BILLION};
    const Load endnim = {"a million End-Nim heaps", "p2599", 1, MILLION, true, 1, BILLION};
    const Load heaps = {"a million Fibonacci heaps", "hdu2516", MILLION, 1, false, 1, BILLION};

    timing_heading("The judge against iostream (CPU time, numbers to 10^9)");
    compare_with_usual(wythoff);
    compare_with_usual(nim);

    timing_heading("The judge on ten times the input (goal: ten times the time, the same memory)");
    const Load grown[] = {wythoff, nim, paper, endnim};
    for (size_t i = 0; i < LENGTH(grown); i++) {
        compare_with_tenfold(grown[i]);
    }

    timing_heading("The judge on numbers near 10^18, reading included (goal: at most 2 times)");
    const Load widened[] = {wythoff, heaps, paper, nim};
    for (size_t i = 0; i < LENGTH(widened); i++) {
        compare_with_huge(widened[i]);
    }
    return EXIT_SUCCESS;
}
