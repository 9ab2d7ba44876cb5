#include "store/journal.h"

#include "base/i18n.h"
#include "store/file.h"
#include "store/folders.h"
#include "store/library.h"
#include "store/record.h"

#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static bool texts_equal(const Text *a, const Text *b)
{
    return a->length == b->length && memcmp(text_string(a), text_string(b), a->length) == 0;
}

void journal_free(Journal *journal)
{
    text_free(&journal->path);
    text_free(&journal->on_disk);
    text_free(&journal->copy_path);
}

bool journal_copy_to(Journal *journal, const char *path, Error *error)
{
    struct stat status;
    if (stat(path, &status) == 0 && S_ISREG(status.st_mode) && status.st_size > 0) {
        Match old;
        if (!record_load(path, &old, error)) {
            return FAIL(error, _("%s It will not be overwritten: save under another name."),
                        error->message);
        }
        match_free(&old);
    }
    text_set(&journal->copy_path, path);
    return true;
}

void journal_new_game(Journal *journal)
{
    text_truncate(&journal->path, 0);
    text_truncate(&journal->on_disk, 0);
    journal->finished = false;
}

void journal_adopt(Journal *journal, const char *path)
{
    Text shelf = {0};
    Error no_home;
    journal_new_game(journal);
    if (library_path(SHELF_UNFINISHED, "", &shelf, &no_home) &&
        strncmp(path, shelf.bytes, shelf.length) == 0 && file_read(path, &journal->on_disk)) {
        text_set(&journal->path, path);
    }
    text_free(&shelf);
}

/* The process's id keeps two copies of the program from choosing one name, even with no lock. */
static bool choose_new_path(Shelf shelf, Text *path, Error *error)
{
    char stamp[sizeof "2000-01-01-000000"] = "";
    const time_t now = time(NULL);
    struct tm local;
    if (localtime_r(&now, &local) != NULL) {
        strftime(stamp, sizeof stamp, "%Y-%m-%d-%H%M%S", &local);
    }
    if (!library_path(shelf, stamp, path, error) || !folder_prepare(path->bytes, error)) {
        return false;
    }
    const size_t stem = path->length;
    for (int serial = 1; path->length == stem || access(path->bytes, F_OK) == 0; serial++) {
        text_truncate(path, stem);
        text_printf(path, "-%ld-%d.txt", (long)getpid(), serial);
    }
    return true;
}

static bool still_owns_file(const Journal *journal)
{
    Text found = {0};
    const bool owns =
        file_read(journal->path.bytes, &found) && texts_equal(&found, &journal->on_disk);
    text_free(&found);
    return owns;
}

/* Without the lock the old file is left alone, and the game goes on in a new one. */
static bool write_record(Journal *journal, const Text *record, Error *error)
{
    const int lock =
        journal->path.length > 0 ? file_lock(FOLDER_DATA, "games/.lock", &(Error){0}) : -1;
    Text path = {0};
    if (lock >= 0 && still_owns_file(journal)) {
        text_set(&path, journal->path.bytes);
    }
    const bool written = (path.length > 0 || choose_new_path(SHELF_UNFINISHED, &path, error)) &&
                         file_replace(path.bytes, record, error);
    if (written) {
        text_set(&journal->path, path.bytes);
        text_set(&journal->on_disk, record->bytes);
    }
    file_unlock(lock);
    text_free(&path);
    return written;
}

static bool shelve_as_finished(Journal *journal, Error *error)
{
    Text path = {0};
    journal->finished = choose_new_path(SHELF_FINISHED, &path, error) &&
                        file_move(journal->path.bytes, path.bytes, error);
    if (journal->finished) {
        text_truncate(&journal->path, 0);
    }
    text_free(&path);
    return journal->finished;
}

static bool save_in_library(Journal *journal, const Text *record, bool finished, Error *error)
{
    if (finished == journal->finished && texts_equal(record, &journal->on_disk)) {
        return true;
    }
    journal->finished = false;
    return write_record(journal, record, error) &&
           (!finished || shelve_as_finished(journal, error));
}

bool journal_save(Journal *journal, const Match *match, Error *notice)
{
    Text record = {0};
    record_write(match, &record);
    Error in_library;
    Error in_copy;
    const bool saved =
        save_in_library(journal, &record, match_winner(match) != SEAT_NONE, &in_library);
    const bool copied =
        journal->copy_path.length == 0 || file_replace(journal->copy_path.bytes, &record, &in_copy);
    text_free(&record);

    /* The file that was asked for by name is worth a word even after the library has failed. */
    const Error *const failure = !copied && !journal->has_complained_of_copy ? &in_copy
                                 : !saved && !journal->has_complained        ? &in_library
                                                                             : NULL;
    journal->has_complained_of_copy = journal->has_complained_of_copy || !copied;
    journal->has_complained = journal->has_complained || !saved;
    return failure == NULL || FAIL(notice, _("%s You can play on."), failure->message);
}
