#include "tests/support/program.h"

#include "base/memory.h"
#include "tests/support/paths.h"
#include "tests/support/test.h"

#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    SANITIZED_SLOWDOWN = 10,
    PATIENCE_SECONDS = 120,
    STATUS_OF_SIGNALS = 128,
};

/* Kept between runs, so that a test has nothing to free. */
static Text last_out;
static Text last_err;

/* 0 for none. */
static rlim_t most_seconds;
static rlim_t most_bytes;

void program_cap(int seconds, size_t bytes)
{
    most_seconds = (rlim_t)seconds * (IS_SANITIZED ? SANITIZED_SLOWDOWN : 1);
    most_bytes = IS_SANITIZED ? 0 : bytes;
}

static void apply_caps(void)
{
    if (most_seconds > 0) {
        setrlimit(RLIMIT_CPU, &(struct rlimit){most_seconds, most_seconds});
    }
    if (most_bytes > 0) {
        setrlimit(RLIMIT_AS, &(struct rlimit){most_bytes, most_bytes});
    }
}

static int open_scratch(const char *name, int flags)
{
    const int descriptor = open(path_in_scratch(name).text, flags | O_CLOEXEC, 0600);
    assert_true(descriptor >= 0);
    return descriptor;
}

static int create_scratch(const char *name)
{
    return open_scratch(name, O_RDWR | O_CREAT | O_TRUNC);
}

static void read_and_close(int descriptor, Text *text)
{
    char block[BUFSIZ];
    text_truncate(text, 0);
    for (ssize_t size; (size = read(descriptor, block, sizeof block)) > 0;) {
        text_add_bytes(text, block, (size_t)size);
    }
    close(descriptor);
}

static pid_t start(const char *const *words, int input, int output)
{
    const int messages = create_scratch("program.err");
    const pid_t child = fork();
    assert_true(child >= 0);
    if (child == 0) {
        LIST(char *) line = {0};
        LIST_PUSH(&line, memory_copy_string(path_of_program().text));
        for (; *words != NULL; words++) {
            LIST_PUSH(&line, memory_copy_string(*words));
        }
        LIST_PUSH(&line, NULL);
        dup2(input, STDIN_FILENO);
        dup2(output, STDOUT_FILENO);
        dup2(messages, STDERR_FILENO);
        signal(SIGINT, SIG_DFL);
        apply_caps();
        alarm(PATIENCE_SECONDS);
        execv(line.items[0], line.items);
        _exit(STATUS_OF_SIGNALS - 1);
    }
    close(messages);
    return child;
}

static Outcome wait_for(pid_t child)
{
    int status = 0;
    assert_int_equal(waitpid(child, &status, 0), child);
    assert_false(WIFSIGNALED(status) && WTERMSIG(status) == SIGALRM);
    read_and_close(open_scratch("program.err", O_RDONLY), &last_err);
    return (Outcome){
        .status = WIFEXITED(status) ? WEXITSTATUS(status) : STATUS_OF_SIGNALS + WTERMSIG(status),
        .signalled = WIFSIGNALED(status),
        .out = "",
        .err = text_string(&last_err),
    };
}

static Outcome run(const char *input, size_t size, int output, const char *const *words)
{
    const int source = create_scratch("program.in");
    assert_int_equal(pwrite(source, input, size, 0), size);
    const pid_t child = start(words, source, output);
    close(source);
    return wait_for(child);
}

Outcome program_run_bytes(const char *input, size_t size, const char *const *words)
{
    const int output = create_scratch("program.out");
    Outcome outcome = run(input, size, output, words);
    lseek(output, 0, SEEK_SET);
    read_and_close(output, &last_out);
    outcome.out = text_string(&last_out);
    return outcome;
}

Outcome program_run(const char *input, const char *const *words)
{
    return program_run_bytes(input, strlen(input), words);
}

Outcome program_run_into(int output, const char *input, const char *const *words)
{
    return run(input, strlen(input), output, words);
}

const char *succeeded(Outcome outcome)
{
    assert_string_equal(outcome.err, "");
    assert_int_equal(outcome.status, 0);
    return outcome.out;
}

size_t occurrences(const char *text, const char *word)
{
    const size_t length = strlen(word);
    size_t count = 0;
    for (; *text != '\0'; text++) {
        count += *text == *word && strncmp(text, word, length) == 0;
    }
    return count;
}

static void open_pipe(int ends[2])
{
    assert_int_equal(pipe(ends), 0);
    fcntl(ends[0], F_SETFD, FD_CLOEXEC);
    fcntl(ends[1], F_SETFD, FD_CLOEXEC);
}

Dialogue dialogue_start(const char *const *words)
{
    int to[2];
    int from[2];
    open_pipe(to);
    open_pipe(from);
    const Dialogue dialogue = {start(words, to[0], from[1]), to[1], from[0]};
    close(to[0]);
    close(from[1]);
    return dialogue;
}

void dialogue_say(const Dialogue *dialogue, const char *line)
{
    assert_true(dprintf(dialogue->to, "%s\n", line) > 0);
}

bool dialogue_hear(const Dialogue *dialogue, const char *ending, Text *heard)
{
    const size_t length = strlen(ending);
    text_truncate(heard, 0);
    for (char byte; read(dialogue->from, &byte, 1) == 1;) {
        text_add_bytes(heard, &byte, 1);
        if (heard->length >= length && strcmp(heard->bytes + heard->length - length, ending) == 0) {
            return true;
        }
    }
    return false;
}

Outcome dialogue_finish(const Dialogue *dialogue)
{
    close(dialogue->to);
    read_and_close(dialogue->from, &last_out);
    Outcome outcome = wait_for(dialogue->child);
    outcome.out = text_string(&last_out);
    return outcome;
}
