#include "store/file.h"

#include "base/i18n.h"
#include "base/memory.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

enum {
    ANYONE_MAY_READ_AND_WRITE = 0666, /* less the umask */
    PERMISSION_BITS = 0777,
    LOCK_ATTEMPTS = 2000,
    LOCK_PAUSE_NANOSECONDS = 1000000,
};

static bool fail_to_save(const char *path, Error *error)
{
    return FAIL(error, _("Could not save %s: %s."), path, strerror(errno));
}

static bool write_all(int descriptor, const Text *contents)
{
    /* A limit on file size would otherwise end the program. */
    const struct sigaction ignore = {.sa_handler = SIG_IGN};
    struct sigaction before;
    sigaction(SIGXFSZ, &ignore, &before);
    size_t done = 0;
    while (done < contents->length) {
        const ssize_t written = write(descriptor, contents->bytes + done, contents->length - done);
        if (written < 0 && errno != EINTR) {
            break;
        }
        done += (size_t)MAX(written, 0);
    }
    sigaction(SIGXFSZ, &before, NULL);
    return done == contents->length;
}

/* Closes the descriptor, keeping the errno of an earlier failure. */
static bool close_after(int descriptor, bool succeeded)
{
    const int cause = errno;
    const bool closed = close(descriptor) == 0;
    errno = succeeded ? errno : cause;
    return succeeded && closed;
}

static size_t length_of_folder(const char *path)
{
    const char *const slash = strrchr(path, '/');
    return slash != NULL ? (size_t)(slash - path) + 1 : 0;
}

/* Not every file system can sync a folder, and the file is in place either way. */
static void sync_folder_of(const char *path)
{
    Text folder = {0};
    text_add_bytes(&folder, path, length_of_folder(path));
    text_add(&folder, ".");
    const int descriptor = open(text_string(&folder), O_RDONLY | O_CLOEXEC);
    if (descriptor >= 0) {
        close_after(descriptor, fsync(descriptor) == 0);
    }
    text_free(&folder);
}

bool file_move(const char *from, const char *to, Error *error)
{
    if (rename(from, to) != 0) {
        return fail_to_save(to, error);
    }
    sync_folder_of(to);
    return true;
}

static mode_t permissions_for_a_new_file(void)
{
    const mode_t mask = umask(0);
    umask(mask);
    return ANYONE_MAY_READ_AND_WRITE & ~mask;
}

static bool replace_by_renaming(const char *path, mode_t permissions, const Text *contents,
                                Error *error)
{
    Text draft = {0};
    text_add_bytes(&draft, path, length_of_folder(path));
    text_add(&draft, ".nimber-XXXXXX");
    const int descriptor = mkstemp(draft.bytes);
    bool saved = descriptor >= 0;
    if (saved) {
        fchmod(descriptor, permissions); /* a memory stick may have no permissions to set */
        saved = close_after(descriptor, write_all(descriptor, contents) && fsync(descriptor) == 0);
    }
    saved = saved ? file_move(draft.bytes, path, error) : fail_to_save(path, error);
    if (!saved && descriptor >= 0) {
        unlink(draft.bytes);
    }
    text_free(&draft);
    return saved;
}

bool file_replace(const char *path, const Text *contents, Error *error)
{
    struct stat status;
    if (stat(path, &status) != 0) {
        return replace_by_renaming(path, permissions_for_a_new_file(), contents, error);
    }
    if (!S_ISREG(status.st_mode)) {
        const int descriptor = open(path, O_WRONLY | O_NONBLOCK | O_NOCTTY | O_CLOEXEC);
        return (descriptor >= 0 && close_after(descriptor, write_all(descriptor, contents))) ||
               fail_to_save(path, error);
    }
    char *const real = realpath(path, NULL);
    const bool saved =
        real != NULL && access(real, W_OK) == 0
            ? replace_by_renaming(real, status.st_mode & PERMISSION_BITS, contents, error)
            : fail_to_save(path, error);
    free(real);
    return saved;
}

bool file_exists(const char *path)
{
    return access(path, F_OK) == 0 || (errno != ENOENT && errno != ENOTDIR);
}

bool file_read(const char *path, Text *contents)
{
    text_truncate(contents, 0);
    FILE *const file = fopen(path, "rb");
    if (file == NULL) {
        return false;
    }
    char block[BUFSIZ];
    for (size_t length = sizeof block; length == sizeof block;) {
        length = fread(block, 1, sizeof block, file);
        text_add_bytes(contents, block, length);
    }
    const bool whole = !ferror(file);
    fclose(file);
    return whole;
}

static int lock_at(const char *lock_path, Error *error)
{
    const int lock = open(lock_path, O_WRONLY | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR);
    if (lock < 0) {
        fail_to_save(lock_path, error);
        return -1;
    }
    for (int attempt = 0; attempt < LOCK_ATTEMPTS; attempt++) {
        struct flock whole_file = {.l_type = F_WRLCK, .l_whence = SEEK_SET};
        /* Where the file system has no locks, saving without one is better than not saving. */
        if (fcntl(lock, F_SETLK, &whole_file) == 0 || (errno != EACCES && errno != EAGAIN)) {
            return lock;
        }
        nanosleep(&(struct timespec){.tv_nsec = LOCK_PAUSE_NANOSECONDS}, NULL);
    }
    close(lock);
    error_set(error, STATUS_BAD_INPUT, _("Could not save: another copy of nimber holds %s."),
              lock_path);
    return -1;
}

int file_lock(Folder folder, const char *name, Error *error)
{
    Text path = {0};
    const bool ready = folder_path(folder, name, &path, error) && folder_prepare(path.bytes, error);
    const int lock = ready ? lock_at(path.bytes, error) : -1;
    text_free(&path);
    return lock;
}

void file_unlock(int lock)
{
    if (lock >= 0) {
        close(lock);
    }
}
