#include "ui/term/signals.h"

#include "base/memory.h"

#include <errno.h>
#include <signal.h>
#include <sys/select.h>

static const int caught[] = {SIGWINCH, SIGTSTP, SIGCONT, SIGINT, SIGTERM, SIGHUP, SIGQUIT};
static struct sigaction earlier[LENGTH(caught)];
static volatile sig_atomic_t noted[SIGNAL_KIND_COUNT];
static volatile sig_atomic_t fatal;

static void note(int number)
{
    if (number == SIGWINCH) {
        noted[SIGNAL_RESIZED] = 1;
    } else if (number == SIGTSTP) {
        noted[SIGNAL_SUSPEND] = 1;
    } else if (number == SIGCONT) {
        noted[SIGNAL_CONTINUED] = 1;
    } else {
        fatal = number;
    }
}

void signals_catch(void)
{
    /* Restarting keeps a save from failing halfway; pselect is interrupted regardless. */
    struct sigaction action = {.sa_handler = note, .sa_flags = SA_RESTART};
    sigemptyset(&action.sa_mask);
    for (size_t i = 0; i < LENGTH(caught); i++) {
        sigaction(caught[i], NULL, &earlier[i]);
        if (earlier[i].sa_handler != SIG_IGN || caught[i] == SIGWINCH) {
            sigaction(caught[i], &action, NULL);
        }
    }
}

void signals_release(void)
{
    for (size_t i = 0; i < LENGTH(caught); i++) {
        sigaction(caught[i], &earlier[i], NULL);
    }
}

bool signals_take(SignalKind kind)
{
    if (!noted[kind]) {
        return false;
    }
    noted[kind] = 0;
    return true;
}

int signals_fatal(void)
{
    return fatal;
}

void signals_suspend(void)
{
    struct sigaction ours;
    struct sigaction usual = {.sa_handler = SIG_DFL};
    sigemptyset(&usual.sa_mask);
    sigaction(SIGTSTP, &usual, &ours);
    raise(SIGTSTP);
    sigaction(SIGTSTP, &ours, NULL);
}

static bool any_noted(void)
{
    return fatal || noted[SIGNAL_RESIZED] || noted[SIGNAL_SUSPEND] || noted[SIGNAL_CONTINUED];
}

bool signals_wait_for_input(int descriptor, int milliseconds)
{
    sigset_t blocked;
    sigset_t usual;
    sigemptyset(&blocked);
    for (size_t i = 0; i < LENGTH(caught); i++) {
        sigaddset(&blocked, caught[i]);
    }
    fd_set readable;
    FD_ZERO(&readable);
    FD_SET(descriptor, &readable);
    const struct timespec limit = {milliseconds / 1000, milliseconds % 1000 * 1000000L};

    /* Blocked from the check until the sleep has begun, so that none slips in between. */
    pthread_sigmask(SIG_BLOCK, &blocked, &usual);
    int ready = 0;
    if (!any_noted()) {
        ready = pselect(descriptor + 1, &readable, NULL, NULL, milliseconds < 0 ? NULL : &limit,
                        &usual);
    }
    /* A broken descriptor counts as input, for the read to report as the end. */
    const bool input = ready > 0 || (ready < 0 && errno != EINTR);
    pthread_sigmask(SIG_SETMASK, &usual, NULL);
    return input;
}
