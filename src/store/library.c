#include "store/library.h"

#include "base/i18n.h"
#include "store/folders.h"
#include "store/record.h"

#include <dirent.h>
#include <string.h>
#include <sys/stat.h>

#ifdef __APPLE__
#define st_mtim st_mtimespec
#endif

bool library_path(Shelf shelf, const char *name, Text *path, Error *error)
{
    static const char *const shelves[SHELF_COUNT] = {"games/unfinished/", "games/finished/"};
    if (!folder_path(FOLDER_DATA, shelves[shelf], path, error)) {
        return false;
    }
    text_add(path, name);
    return true;
}

static int newest_first(const void *left, const void *right)
{
    const SavedGame *const a = left;
    const SavedGame *const b = right;
    if (a->saved.tv_sec != b->saved.tv_sec) {
        return a->saved.tv_sec < b->saved.tv_sec ? 1 : -1;
    }
    if (a->saved.tv_nsec != b->saved.tv_nsec) {
        return a->saved.tv_nsec < b->saved.tv_nsec ? 1 : -1;
    }
    return strcmp(b->path, a->path);
}

void library_list(Shelf shelf, SavedGames *games)
{
    Text path = {0};
    Error no_home;
    DIR *const folder = library_path(shelf, "", &path, &no_home) ? opendir(path.bytes) : NULL;
    const size_t stem = path.length;
    for (const struct dirent *entry; folder != NULL && (entry = readdir(folder)) != NULL;) {
        struct stat status;
        text_truncate(&path, stem);
        text_add(&path, entry->d_name);
        if (entry->d_name[0] != '.' && stat(path.bytes, &status) == 0 && S_ISREG(status.st_mode)) {
            LIST_PUSH(games, (SavedGame){memory_copy_string(path.bytes), shelf, status.st_mtim});
        }
    }
    if (folder != NULL) {
        closedir(folder);
    }
    if (games->count > 1) {
        qsort(games->items, games->count, sizeof *games->items, newest_first);
    }
    text_free(&path);
}

void library_free(SavedGames *games)
{
    for (size_t i = 0; i < games->count; i++) {
        free(games->items[i].path);
    }
    free(games->items);
    *games = (SavedGames){0};
}

/* Keeps the first complaint in `error`. */
static bool load_if_unfinished(const char *path, Match *match, Error *error)
{
    Error damage;
    if (!record_load(path, match, &damage)) {
        if (error->status == STATUS_OK) {
            error_set(error, STATUS_BAD_INPUT, _("%s The file is kept as it is."), damage.message);
        }
        return false;
    }
    /* A kill can come between saving a game's last move and changing its shelf. */
    if (match_winner(match) != SEAT_NONE) {
        match_free(match);
        return false;
    }
    return true;
}

bool library_last_unfinished(Match *match, Text *path, Error *error)
{
    SavedGames games = {0};
    library_list(SHELF_UNFINISHED, &games);
    *error = (Error){.status = STATUS_OK};
    bool found = false;
    for (size_t i = 0; i < games.count && !found; i++) {
        found = load_if_unfinished(games.items[i].path, match, error);
        if (found && path != NULL) {
            text_set(path, games.items[i].path);
        }
    }
    library_free(&games);
    if (!found && error->status == STATUS_OK) {
        error_set(error, STATUS_BAD_INPUT, _("There is no unfinished game to go on with."));
    }
    return found;
}
