#include "contest/child.h"

#include "base/clock.h"
#include "base/i18n.h"
#include "base/memory.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

extern char **environ;

enum {
    TICK_MS = 20,          /* how often to look whether a silent program has ended */
    LONGEST_TICK_MS = 250, /* after longer, nimber itself was stopped: not the program's fault */
    COMPLAINT_BYTES = 4096,
    READ_BYTES = 1 << 16,
};

enum {
    STREAM_OUTPUT,
    STREAM_COMPLAINTS,
    STREAM_COUNT,
};

typedef struct {
    FILE
        *input; /* a file and not a pipe, so that nothing blocks and its offset shows any reading */
    struct pollfd streams[STREAM_COUNT];
    int far_ends[STREAM_COUNT];
} Plumbing;

void child_run_free(ChildRun *run)
{
    text_free(&run->output);
    text_free(&run->complaints);
}

static void close_once(int *descriptor)
{
    if (*descriptor >= 0) {
        close(*descriptor);
    }
    *descriptor = -1;
}

static bool keep_private(int descriptor)
{
    return fcntl(descriptor, F_SETFD, FD_CLOEXEC) == 0;
}

static bool plumbing_open(Plumbing *plumbing, const Text *input)
{
    FILE *const file = plumbing->input = tmpfile();
    if (file == NULL || fputs(text_string(input), file) == EOF || fflush(file) != 0 ||
        lseek(fileno(file), 0, SEEK_SET) != 0 || !keep_private(fileno(file))) {
        return false;
    }
    for (int i = 0; i < STREAM_COUNT; i++) {
        int ends[2];
        if (pipe(ends) != 0) {
            return false;
        }
        plumbing->streams[i] = (struct pollfd){.fd = ends[0], .events = POLLIN};
        plumbing->far_ends[i] = ends[1];
        if (!keep_private(ends[0]) || !keep_private(ends[1])) {
            return false;
        }
    }
    return true;
}

static void plumbing_close(Plumbing *plumbing)
{
    if (plumbing->input != NULL) {
        fclose(plumbing->input);
    }
    for (int i = 0; i < STREAM_COUNT; i++) {
        close_once(&plumbing->streams[i].fd);
        close_once(&plumbing->far_ends[i]);
    }
}

/* Starts the program as the leader of a new process group. Returns 0 or an errno. */
static int spawn(const Program *program, Plumbing *plumbing, pid_t *pid)
{
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, fileno(plumbing->input), STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&actions, plumbing->far_ends[STREAM_OUTPUT], STDOUT_FILENO);
    posix_spawn_file_actions_adddup2(&actions, plumbing->far_ends[STREAM_COMPLAINTS],
                                     STDERR_FILENO);
    sigset_t defaults;
    sigemptyset(&defaults);
    sigaddset(&defaults, SIGPIPE);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setsigdefault(&attributes, &defaults);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGDEF);

    const int failure =
        posix_spawnp(pid, program->words[0], &actions, &attributes, program->words, environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    for (int i = 0; i < STREAM_COUNT; i++) {
        close_once(&plumbing->far_ends[i]);
    }
    return failure;
}

static bool refuse_program(const char *name, int failure, Error *error)
{
    struct stat status;
    const bool exists = stat(name, &status) == 0 && S_ISREG(status.st_mode);
    if (failure == ENOENT && exists && strchr(name, '/') == NULL) {
        return FAIL(error, _("The program \"%s\" was not found. Did you mean \"./%s\"?"), name,
                    name);
    }
    if (failure == ENOENT && exists) {
        return FAIL(error,
                    _("\"%s\" cannot be run: the interpreter that it names was not found. If it "
                      "is a script, look at its first line and at its line endings."),
                    name);
    }
    if (failure == ENOENT && strchr(name, ' ') != NULL) {
        return FAIL(error,
                    _("The program \"%s\" was not found. No shell is used, so give the command as "
                      "separate words, without quotes."),
                    name);
    }
    if (failure == ENOENT) {
        return FAIL(error, _("The program \"%s\" was not found."), name);
    }
    if ((failure == EACCES || failure == ENOEXEC) && exists) {
        return FAIL(error,
                    _("\"%s\" is not a program that can be run. Compile it first, or put its "
                      "interpreter before it, as in: -- python3 main.py"),
                    name);
    }
    return FAIL(error, _("\"%s\" cannot be run: %s."), name, strerror(failure));
}

/* Takes in what the program has written, waiting up to `wait_ms`. False if there was nothing. */
static bool collect(Plumbing *plumbing, int wait_ms, ChildRun *run)
{
    if (poll(plumbing->streams, STREAM_COUNT, wait_ms) <= 0) {
        return false;
    }
    for (int i = 0; i < STREAM_COUNT; i++) {
        if (plumbing->streams[i].revents == 0) {
            continue;
        }
        char bytes[READ_BYTES];
        const ssize_t size = read(plumbing->streams[i].fd, bytes, sizeof bytes);
        if (size > 0 && i == STREAM_OUTPUT) {
            text_add_bytes(&run->output, bytes, (size_t)size);
        } else if (size > 0) {
            text_add_bytes(&run->complaints, bytes,
                           MIN((size_t)size, COMPLAINT_BYTES - run->complaints.length));
        } else if (size == 0 || errno != EINTR) {
            close_once(&plumbing->streams[i].fd);
        }
    }
    return true;
}

/* Leaves the program unreaped, so that no other process can be given its group's number. */
static bool has_ended(pid_t pid, ChildRun *run)
{
    siginfo_t end = {0};
    if (waitid(P_PID, (id_t)pid, &end, WEXITED | WNOHANG | WNOWAIT) != 0 || end.si_pid == 0) {
        return false;
    }
    run->ending = end.si_code == CLD_EXITED ? ENDING_EXIT : ENDING_SIGNAL;
    run->code = end.si_status;
    return true;
}

/* False if the watcher cancels. */
static bool watch(const Program *program, pid_t pid, Plumbing *plumbing, size_t output_limit,
                  ChildRun *run)
{
    run->ending = ENDING_TIME_LIMIT;
    bool ended = false;
    for (int64_t before = clock_ms(); run->elapsed_ms < program->time_limit_ms;) {
        if (!program->watcher.notify(program->watcher.context, program->permille)) {
            return false;
        }
        ended = ended || has_ended(pid, run);
        const bool closing = plumbing->streams[STREAM_OUTPUT].fd < 0;
        const bool collected = collect(plumbing, ended ? 0 : closing ? 1 : TICK_MS, run);
        const int64_t now = clock_ms();
        run->elapsed_ms += MIN(now - before, LONGEST_TICK_MS);
        before = now;
        if (run->output.length > output_limit) {
            run->ending = ENDING_OUTPUT_LIMIT;
            break;
        }
        if (ended && !collected) {
            break;
        }
    }
    return true;
}

static void end_group(pid_t pid)
{
    kill(-pid, SIGKILL);
    kill(pid, SIGKILL); /* in case it has left its group */
    while (waitpid(pid, NULL, 0) < 0 && errno == EINTR) {
    }
}

static bool run_plumbed(const Program *program, Plumbing *plumbing, size_t output_limit,
                        ChildRun *run, Error *error)
{
    pid_t pid = 0;
    const int failure = spawn(program, plumbing, &pid);
    if (failure != 0) {
        return refuse_program(program->words[0], failure, error);
    }
    const bool finished = watch(program, pid, plumbing, output_limit, run);
    end_group(pid);
    run->read_input = lseek(fileno(plumbing->input), 0, SEEK_CUR) != 0;
    if (!finished) {
        error_set(error, STATUS_CANCELLED, _("The check was interrupted."));
    }
    return finished;
}

bool child_run(const Program *program, const Text *input, size_t output_limit, ChildRun *run,
               Error *error)
{
    Plumbing plumbing = {.streams = {{.fd = -1}, {.fd = -1}}, .far_ends = {-1, -1}};
    const bool ran =
        plumbing_open(&plumbing, input)
            ? run_plumbed(program, &plumbing, output_limit, run, error)
            : FAIL(error, _("Cannot set up the program's input and output: %s."), strerror(errno));
    plumbing_close(&plumbing);
    return ran;
}
