/*
 * Take-and-break values to 2^20, on each kernel and on two threads, and the longest period proofs.
 *
 * NIMBER_OCTAL_PEER may name the `analyze` program from old/ in tczajka/octal-games, which is then
 * the baseline. Without it the baseline is plain mex, timed to 2^16 and scaled up as the square.
 */
#include "games/take_break/engine/take_values.h"
#include "tests/bench/timing.h"
#include "tests/support/plain_mex.h"

#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    HEAPS = 1 << 20,
    PLAIN_HEAPS = 1 << 16,
    RUNS = 3,
    LINE_BYTES = 256,
};

typedef struct {
    const char *game;
    Effort effort;
    Number last;
    TakeValues *table; /* from the latest run */
} Job;

static void compute(void *context)
{
    Job *const job = context;
    TakeRule rule = plain_mex_rule(job->game);
    Budget budget = budget_make(BUDGET_UNLIMITED_STEPS, (Watcher){0});
    take_values_free(job->table);
    job->table = take_values_new(&rule);
    job->table->effort = job->effort;
    if (!take_values_reach(job->table, job->last, &budget)) {
        timing_give_up(job->game, "the engine gave up");
    }
    take_rule_free(&rule);
}

static double children_cpu(void)
{
    struct rusage usage;
    getrusage(RUSAGE_CHILDREN, &usage);
    return (double)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
           (double)(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6;
}

/* The peer reports at each power of two and goes on, so it is stopped at the line for 2^20. */
static double run_peer(const char *path, const char *game, char *report)
{
    int ends[2];
    const double before = children_cpu();
    const pid_t child = pipe(ends) == 0 ? fork() : -1;
    if (child < 0) {
        timing_give_up(game, "the peer could not be started");
    } else if (child == 0) {
        dup2(ends[1], STDOUT_FILENO);
        execl(path, path, game, (char *)NULL);
        _exit(EXIT_FAILURE);
    }
    close(ends[1]);
    FILE *const output = fdopen(ends[0], "r");
    bool reached = false;
    while (!reached && fgets(report, LINE_BYTES, output) != NULL) {
        reached = strncmp(report, "n=2^20 ", strlen("n=2^20 ")) == 0;
    }
    kill(child, SIGKILL);
    waitpid(child, NULL, 0);
    fclose(output);
    if (!reached) {
        timing_give_up(game, "NIMBER_OCTAL_PEER did not report on 2^20 heaps");
    }
    return children_cpu() - before;
}

static double time_peer(const char *path, const Job *job)
{
    char report[LINE_BYTES];
    const double seconds = run_peer(path, job->game, report);
    const Nimber *const values = job->table->values.items;
    size_t best = 0;
    for (size_t heap = 0; heap < HEAPS; heap++) {
        best = values[heap] > values[best] ? heap : best;
    }
    char largest[64];
    snprintf(largest, sizeof largest, "G[%zu]=%d ", best, values[best]);
    if (strstr(report, largest) == NULL) {
        timing_give_up(job->game, "the peer finds another largest value");
    }
    return seconds;
}

static double time_plain_mex(const Job *job)
{
    const double scale = (double)HEAPS / PLAIN_HEAPS;
    const double before = timing_cpu();
    Nimber *const values = plain_mex_values(&job->table->rule, PLAIN_HEAPS);
    const double seconds = (timing_cpu() - before) * scale * scale;
    if (memcmp(values, job->table->values.items, PLAIN_HEAPS * sizeof *values) != 0) {
        timing_give_up(job->game, "plain mex finds other values");
    }
    free(values);
    return seconds;
}

static void compare_speeds(const char *game, const char *peer)
{
    double times[3];
    Job job = {game, {kernel_fastest(), 1}, HEAPS - 1, NULL};
    times[0] = timing_best_of(RUNS, timing_cpu, compute, &job);
    const double baseline = peer != NULL ? time_peer(peer, &job) : time_plain_mex(&job);
    job.effort.threads = 2;
    times[1] = timing_best_of(RUNS, timing_wall, compute, &job);
    job.effort = (Effort){&kernel_portable, 1};
    times[2] = timing_best_of(1, timing_cpu, compute, &job);
    take_values_free(job.table);

    printf("  %-8s %19.2f", game, baseline);
    for (size_t i = 0; i < LENGTH(times); i++) {
        printf(" %9.2f %5.1fx", times[i], baseline / times[i]);
    }
    putchar('\n');
    fflush(stdout);
}

/* The expected figures are the published ones, as listed in tczajka/octal-games. */
static void prove_periods(void)
{
    static const struct {
        const char *game;
        Number start;
        Number length;
    } known[] = {{"0.16", 105351, 149459}, {"0.376", 2268248, 4}, {"0.354", 10061916, 1180}};
    WorstRow slowest = {0};
    for (size_t i = 0; i < LENGTH(known); i++) {
        Job job = {known[i].game, {kernel_fastest(), 1}, NUMBER_MAX, NULL};
        const double seconds = timing_best_of(1, timing_cpu, compute, &job);
        const Period period = job.table->period;
        if (period.start != known[i].start || period.length != known[i].length) {
            timing_give_up(job.game, "the period differs from the published one");
        }
        char label[LINE_BYTES];
        snprintf(label, sizeof label, "proving the period of %s", job.game);
        timing_offer(&slowest, seconds, label, seconds, "%s from heap %s", NUMERAL(period.length),
                     NUMERAL(period.start));
        take_values_free(job.table);
    }
    timing_print_worst(&slowest);
}

int main(void)
{
    static const char *const games[] = {"grundy", "0.6", "0.161", "0.376"};
    const char *const peer = getenv("NIMBER_OCTAL_PEER");
    timing_heading("Take-and-break values to 2^20 (seconds, and times as fast as the baseline)");
    printf("  %-8s %19s %9s kernel %16s %16s\n", "",
           peer != NULL ? "tczajka/octal-games" : "plain mex (scaled)", kernel_fastest()->name,
           "on two threads", "portable kernel");
    for (size_t i = 0; i < LENGTH(games); i++) {
        compare_speeds(games[i], peer);
    }
    prove_periods();
    return EXIT_SUCCESS;
}
