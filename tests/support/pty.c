#include "config.h"

#include "tests/support/pty.h"

#include "base/clock.h"
#include "base/columns.h"
#include "base/memory.h"
#include "tests/support/paths.h"
#include "tests/support/test.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <termios.h>
#include <unistd.h>
#include <vterm.h>

#if defined HAVE_PTY_H
#include <pty.h>
#elif defined HAVE_UTIL_H
#include <util.h>
#else
#include <libutil.h>
#endif

enum {
    PATIENCE_MS = 30000, /* only a failing test waits this long */
    DIED_OF_SIGNAL = 128,
    CANNOT_RUN = 127,
    READ_SIZE = 16384,
};

static const char frame_begins[] = "\033[?2026h";
static const char frame_ends[] = "\033[?2026l";

struct Pty {
    PtyOptions options;
    pid_t child;
    int master;
    bool silent; /* nothing more will be read */
    int status;  /* -1 while it runs */
    int64_t deadline;
    VTerm *vterm;
    VTermScreen *cells;
    Text output;
    size_t fed; /* bytes of the output that libvterm has had */
    size_t frames;
    size_t frames_due;     /* before the screen is at rest */
    size_t frames_to_type; /* before a key would not be taken for the rest of an Alt chord */
    Text screen;
};

static int status_of(int outcome)
{
    return WIFSIGNALED(outcome) ? DIED_OF_SIGNAL + WTERMSIG(outcome) : WEXITSTATUS(outcome);
}

/* A session's leader cannot be suspended, so the job runs in a group of its own below it. */
static void become_a_job(void)
{
    pid_t job = fork();
    if (job == 0) {
        setpgid(0, 0);
        signal(SIGTTOU, SIG_IGN);
        tcsetpgrp(STDIN_FILENO, getpid());
        signal(SIGTTOU, SIG_DFL);
        return;
    }
    int outcome = 0;
    for (int stops = 1; waitpid(job, &outcome, WUNTRACED) == job && WIFSTOPPED(outcome); stops++) {
        dprintf(STDOUT_FILENO, "Stopped %d\n", stops);
    }
    _exit(status_of(outcome));
}

static void run_program(const PtyOptions *options, const char *const *arguments)
{
    static const int inherited[] = {SIGINT, SIGQUIT, SIGTSTP, SIGTERM};
    for (size_t i = 0; i < LENGTH(inherited); i++) {
        signal(inherited[i], SIG_DFL);
    }
    signal(SIGHUP, options->ignores_hangup ? SIG_IGN : SIG_DFL);
    setenv("TERM", "xterm-256color", 1);
    for (const char *const *each = options->environment; each != NULL && *each != NULL; each++) {
        putenv(memory_copy_string(*each));
    }
    LIST(char *) words = {0};
    const Path nimber = path_of_program();
    LIST_PUSH(&words,
              memory_copy_string(options->program != NULL ? options->program : nimber.text));
    for (; arguments != NULL && *arguments != NULL; arguments++) {
        LIST_PUSH(&words, memory_copy_string(*arguments));
    }
    LIST_PUSH(&words, NULL);
    if (options->job_control) {
        become_a_job();
    }
    execvp(words.items[0], words.items);
    _exit(CANNOT_RUN);
}

static void answer(const char *bytes, size_t length, void *context)
{
    Pty *pty = context;
    const char *report = pty->options.report;
    if (report != NULL) {
        dprintf(pty->master, "%s", report);
    } else {
        dprintf(pty->master, "%.*s", (int)length, bytes);
        /* The first frame is drawn again for this answer, which must not pass for a key's frame. */
        pty->frames_due = pty->options.first_frame_counts ? 0 : pty->frames + 2;
    }
}

static void read_screen(Pty *pty)
{
    text_truncate(&pty->screen, 0);
    for (int y = 0; y < pty->options.height; y++) {
        VTermScreenCell cell;
        for (int x = 0; x < pty->options.width; x += MAX(cell.width, 1)) {
            vterm_screen_get_cell(pty->cells, (VTermPos){y, x}, &cell);
            const bool blank = cell.chars[0] == 0 || cell.chars[0] == UINT32_MAX;
            text_add_character(&pty->screen, blank ? ' ' : cell.chars[0]);
        }
        text_add(&pty->screen, "\n");
    }
}

Pty *pty_start(PtyOptions options, const char *const *arguments)
{
    options.width = options.width > 0 ? options.width : 80;
    options.height = options.height > 0 ? options.height : 24;
    Pty *pty = memory_alloc(1, sizeof *pty);
    *pty = (Pty){.options = options, .status = -1};
    struct winsize size = {.ws_row = (unsigned short)options.height,
                           .ws_col = (unsigned short)options.width};
    fflush(NULL);
    pty->child = forkpty(&pty->master, NULL, NULL, &size);
    assert_true(pty->child >= 0);
    if (pty->child == 0) {
        run_program(&options, arguments);
    }
    fcntl(pty->master, F_SETFD, FD_CLOEXEC);
    fcntl(pty->master, F_SETFL, O_NONBLOCK);
    pty->vterm = vterm_new(options.height, options.width);
    vterm_set_utf8(pty->vterm, 1);
    vterm_output_set_callback(pty->vterm, answer, pty);
    pty->cells = vterm_obtain_screen(pty->vterm);
    vterm_screen_enable_altscreen(pty->cells, 1);
    vterm_screen_reset(pty->cells, 1);
    return pty;
}

/* Feeds libvterm whole frames and whole characters: it garbles one that comes in two writes. */
static bool feed(Pty *pty)
{
    const char *start = text_string(&pty->output) + pty->fed;
    const char *begins = strstr(start, frame_begins);
    const char *end = begins != NULL ? begins : start + strlen(start);
    if (begins == start) {
        const char *ends = strstr(start, frame_ends);
        end = ends != NULL ? ends + strlen(frame_ends) : start;
        pty->frames += ends != NULL;
    } else if (begins == NULL && !pty->silent) {
        const char *escape = strrchr(start, '\033');
        if (escape != NULL && strncmp(escape, frame_begins, strlen(escape)) == 0) {
            end = escape;
        }
        while (end > start && (unsigned char)end[-1] >= 0x80) {
            end--;
        }
    }
    vterm_input_write(pty->vterm, start, (size_t)(end - start));
    pty->fed += (size_t)(end - start);
    return end > start;
}

/* Takes in what the program writes next, or returns when `also` is possible. */
static void advance(Pty *pty, short also, const char *awaited)
{
    struct pollfd watch = {pty->master, (short)(POLLIN | also), 0};
    const int64_t left = pty->deadline - clock_ms();
    if (pty->silent || left <= 0 || poll(&watch, 1, (int)left) == 0) {
        fputs(pty_screen(pty), stderr); /* cmocka would cut it short */
        fail_msg("The program %s \"%s\".", pty->silent ? "ended before" : "never got to", awaited);
    }
    char bytes[READ_SIZE];
    const ssize_t length = read(pty->master, bytes, sizeof bytes);
    pty->silent = length == 0 || (length < 0 && errno != EAGAIN && errno != EINTR);
    for (ssize_t i = 0; i < length; i++) {
        text_add_bytes(&pty->output, bytes + i, bytes[i] != '\0'); /* NULs are only padding */
    }
    while (feed(pty)) {
    }
    read_screen(pty);
}

static void start_waiting(Pty *pty)
{
    pty->deadline = clock_ms() + PATIENCE_MS;
}

static void wait_for_frames(Pty *pty, size_t frames)
{
    for (start_waiting(pty); pty->frames < frames;) {
        advance(pty, 0, "another frame");
    }
}

void pty_type(Pty *pty, const char *keys)
{
    wait_for_frames(pty, pty->frames_to_type);
    if (*keys != '\0' && strcmp(keys + strlen(keys) - 1, PTY_ESCAPE) == 0) {
        pty->frames_to_type = pty->frames + 1;
    }
    for (size_t left = strlen(keys); left > 0;) {
        const ssize_t written = write(pty->master, keys, left);
        if (written < 0) {
            advance(pty, POLLOUT, "reading its input");
        } else {
            keys += written;
            left -= (size_t)written;
        }
    }
}

void pty_type_slowly(Pty *pty, const char *keys, int milliseconds)
{
    for (; *keys != '\0'; keys++) {
        assert_int_equal(write(pty->master, keys, 1), 1);
        poll(NULL, 0, milliseconds);
    }
}

void pty_paste(Pty *pty, const char *text)
{
    pty_type(pty, "\033[200~");
    pty_type(pty, text);
    pty_type(pty, "\033[201~");
}

static void report_mouse(Pty *pty, int button, Point point, char final)
{
    Text report = {0};
    text_printf(&report, "\033[<%d;%d;%d%c", button, point.x + 1, point.y + 1, final);
    pty_type(pty, text_string(&report));
    text_free(&report);
}

void pty_click(Pty *pty, Point point)
{
    report_mouse(pty, 0, point, 'M');
    report_mouse(pty, 0, point, 'm');
}

void pty_wheel(Pty *pty, Point point, int direction)
{
    report_mouse(pty, direction < 0 ? 64 : 65, point, 'M');
}

void pty_click_on(Pty *pty, const char *text)
{
    pty_click(pty, pty_wait(pty, text));
}

void pty_resize(Pty *pty, int width, int height)
{
    const struct winsize size = {.ws_row = (unsigned short)height, .ws_col = (unsigned short)width};
    pty->options.width = width;
    pty->options.height = height;
    vterm_set_size(pty->vterm, height, width);
    assert_int_equal(ioctl(pty->master, TIOCSWINSZ, &size), 0);
}

pid_t pty_process(const Pty *pty)
{
    return pty->options.job_control ? tcgetpgrp(pty->master) : pty->child;
}

void pty_signal(Pty *pty, int number)
{
    const pid_t program = pty_process(pty);
    assert_true(program > 1);
    kill(program, number);
}

void pty_hang_up(Pty *pty)
{
    close(pty->master);
    pty->master = -1;
    pty->silent = true;
}

void pty_wait_frame(Pty *pty)
{
    wait_for_frames(pty, pty->frames + 1);
}

void pty_press(Pty *pty, const char *key)
{
    pty_type(pty, key);
    pty_wait_frame(pty);
}

size_t pty_wait_any(Pty *pty, const char *const *texts)
{
    for (start_waiting(pty);; advance(pty, 0, texts[0])) {
        const bool at_rest = pty->frames >= pty->frames_due || pty->silent;
        for (size_t i = 0; at_rest && texts[i] != NULL; i++) {
            if (strstr(pty_screen(pty), texts[i]) != NULL) {
                return i;
            }
        }
    }
}

Point pty_wait(Pty *pty, const char *text)
{
    Point point = {0, 0};
    pty_wait_any(pty, WORDS(text));
    pty_find(pty, text, &point);
    return point;
}

void pty_expect(Pty *pty, const char *keys, const char *text)
{
    pty_type(pty, keys);
    pty_wait(pty, text);
}

void pty_wait_gone(Pty *pty, const char *text)
{
    for (start_waiting(pty); strstr(pty_screen(pty), text) != NULL;) {
        advance(pty, 0, text);
    }
}

int pty_wait_exit(Pty *pty)
{
    for (start_waiting(pty); !pty->silent;) {
        advance(pty, 0, "its exit");
    }
    if (pty->status < 0) {
        int outcome = 0;
        alarm(PATIENCE_MS / 1000);
        assert_int_equal(waitpid(pty->child, &outcome, 0), pty->child);
        alarm(0);
        pty->status = status_of(outcome);
    }
    return pty->status;
}

void pty_close(Pty *pty)
{
    if (pty->status < 0) {
        pty_signal(pty, SIGTERM);
        assert_int_equal(pty_wait_exit(pty), DIED_OF_SIGNAL + SIGTERM);
    }
    if (pty->master >= 0) {
        close(pty->master);
    }
    vterm_free(pty->vterm);
    text_free(&pty->output);
    text_free(&pty->screen);
    free(pty);
}

const char *pty_screen(const Pty *pty)
{
    return text_string(&pty->screen);
}

bool pty_find(const Pty *pty, const char *text, Point *point)
{
    const char *row = pty_screen(pty);
    const char *found = strstr(row, text);
    if (found == NULL) {
        return false;
    }
    point->y = 0;
    for (const char *end = strchr(row, '\n'); end != NULL && end < found; end = strchr(row, '\n')) {
        row = end + 1;
        point->y++;
    }
    point->x = columns_width_of_bytes(row, (size_t)(found - row));
    return true;
}

Point pty_cursor(const Pty *pty)
{
    VTermPos position;
    vterm_state_get_cursorpos(vterm_obtain_state(pty->vterm), &position);
    return (Point){position.col, position.row};
}

const char *pty_output(const Pty *pty)
{
    return text_string(&pty->output);
}

bool pty_has_colour(const Pty *pty)
{
    for (int i = 0; i < pty->options.width * pty->options.height; i++) {
        VTermScreenCell cell;
        const VTermPos position = {i / pty->options.width, i % pty->options.width};
        vterm_screen_get_cell(pty->cells, position, &cell);
        if (!VTERM_COLOR_IS_DEFAULT_FG(&cell.fg) || !VTERM_COLOR_IS_DEFAULT_BG(&cell.bg)) {
            return true;
        }
    }
    return false;
}

static bool is_undone(const char *output, const char *change, const char *undoing)
{
    for (const char *later = strstr(output, change); later != NULL;
         later = strstr(later + 1, change)) {
        if (strstr(later, undoing) == NULL) {
            return false;
        }
    }
    return true;
}

bool pty_is_restored(const Pty *pty)
{
    const char *output = pty_output(pty);
    struct termios modes;
    return tcgetattr(pty->master, &modes) == 0 && (modes.c_lflag & ECHO) &&
           (modes.c_lflag & ICANON) && is_undone(output, "\033[?1049h", "\033[?1049l") &&
           is_undone(output, "\033[?1h", "\033[?1l") &&
           is_undone(output, "\033[?25l", "\033[?25h") &&
           is_undone(output, "\033[?1000h", "\033[?1000l") &&
           is_undone(output, "\033[?2004h", "\033[?2004l");
}
