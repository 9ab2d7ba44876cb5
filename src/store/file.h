/* Writing that loses nothing: a reader, or a crash, sees all of the old file or all of the new. */
#ifndef NIMBER_STORE_FILE_H
#define NIMBER_STORE_FILE_H

#include "store/folders.h"

/* Follows a symbolic link, and keeps an old file's permissions. A device or pipe is written to. */
bool file_replace(const char *path, const Text *contents, Error *error);

/* Renames a file, and makes that last. */
bool file_move(const char *from, const char *to, Error *error);

/* False only when there is surely no such file; any other trouble shows when it is opened. */
bool file_exists(const char *path);

/* The bytes as they are. */
bool file_read(const char *path, Text *contents);

/*
 * Keeps other copies of the program out while a file is read, changed and written back. The lock
 * is an empty file of that name below the folder. So that a stopped copy cannot hold up play, it
 * fails after a short wait. Returns a descriptor for file_unlock, or -1.
 */
int file_lock(Folder folder, const char *name, Error *error);
void file_unlock(int lock);

#endif
