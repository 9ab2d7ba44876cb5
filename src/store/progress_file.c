#include "store/progress_file.h"

#include "base/i18n.h"
#include "store/document.h"
#include "store/file.h"
#include "store/folders.h"

#include <string.h>

static const Format format = {"progress", 1};

static const char *const count_keys[STANDING_COUNT] = {
    [STANDING_WINS] = "wins",           [STANDING_LOSSES] = "losses",
    [STANDING_WIN_RUN] = "win run",     [STANDING_BEST_RUN] = "best run",
    [STANDING_LOSS_RUN] = "loss run",   [STANDING_LEVELS_RISEN] = "levels risen",
    [STANDING_RIGHT_RUN] = "right run", [STANDING_WRONG_RUN] = "wrong run",
};

static const char *const mistake_keys[PUZZLE_KIND_COUNT] = {"missed move", "missed side"};

typedef struct {
    Document document;
    Progress progress;
    Standing *standing; /* the entry that counts belong to: one of these two, or neither */
    Mistake *mistake;
} ProgressReader;

static void write_count(const char *key, Number count, Text *text)
{
    if (count != 0) {
        text_printf(text, "%s: %s\n", key, NUMERAL(count));
    }
}

void progress_write(const Progress *progress, Text *text)
{
    document_write_heading(format, text);
    for (size_t i = 0; i < progress->lessons.count; i++) {
        text_printf(text, "lesson: %s\n", progress->lessons.items[i]);
    }
    for (size_t i = 0; i < progress->standings.count; i++) {
        const Standing *const standing = &progress->standings.items[i];
        text_printf(text, "\ngame: %s\n", standing->game);
        for (StandingCount count = 0; count < STANDING_COUNT; count++) {
            write_count(count_keys[count], standing->counts[count], text);
        }
    }
    for (size_t i = 0; i < progress->mistakes.count; i++) {
        const Mistake *const mistake = &progress->mistakes.items[i];
        text_printf(text, "\n%s: %s\n", mistake_keys[mistake->kind], mistake->position);
        write_count("recalls", mistake->recalls, text);
        write_count("due", mistake->due, text);
    }
}

/* Checks that a list of `count` entries has room for the one that this line opens. */
static bool open_entry(ProgressReader *reader, size_t count, size_t most, Error *error)
{
    const size_t length = strlen(reader->document.value);
    reader->standing = NULL;
    reader->mistake = NULL;
    if (length == 0 || length > PROGRESS_MAX_NAME_BYTES) {
        return FAIL(error, _("After the colon there should be 1 to %s bytes."),
                    NUMERAL(PROGRESS_MAX_NAME_BYTES));
    }
    return count < most ||
           FAIL(error, _("There may be at most %s entries of this kind."), NUMERAL(most));
}

static bool read_count(const ProgressReader *reader, Error *error)
{
    const Document *const document = &reader->document;
    for (StandingCount count = 0; count < STANDING_COUNT && reader->standing != NULL; count++) {
        if (document_key_is(document, count_keys[count])) {
            return document_number(document, PROGRESS_MAX_COUNT, &reader->standing->counts[count],
                                   error);
        }
    }
    if (reader->mistake != NULL && document_key_is(document, "recalls")) {
        return document_number(document, MISTAKE_RECALLS - 1, &reader->mistake->recalls, error);
    }
    if (reader->mistake != NULL && document_key_is(document, "due")) {
        return document_number(document, NUMBER_MAX, &reader->mistake->due, error);
    }
    return FAIL(error, _("\"%s\" does not belong here."), EXCERPT(text_string(&document->key)));
}

static bool read_line(ProgressReader *reader, Error *error)
{
    const Document *const document = &reader->document;
    Progress *const progress = &reader->progress;
    if (document_key_is(document, "lesson")) {
        if (!open_entry(reader, progress->lessons.count, PROGRESS_MAX_NAMES, error)) {
            return false;
        }
        LIST_PUSH(&progress->lessons, memory_copy_string(document->value));
        return true;
    }
    if (document_key_is(document, "game")) {
        if (!open_entry(reader, progress->standings.count, PROGRESS_MAX_NAMES, error)) {
            return false;
        }
        LIST_PUSH(&progress->standings, (Standing){.game = memory_copy_string(document->value)});
        reader->standing = &progress->standings.items[progress->standings.count - 1];
        return true;
    }
    for (PuzzleKind kind = 0; kind < PUZZLE_KIND_COUNT; kind++) {
        if (document_key_is(document, mistake_keys[kind])) {
            if (!open_entry(reader, progress->mistakes.count, PROGRESS_MAX_MISTAKES, error)) {
                return false;
            }
            LIST_PUSH(&progress->mistakes,
                      (Mistake){.position = memory_copy_string(document->value), .kind = kind});
            reader->mistake = &progress->mistakes.items[progress->mistakes.count - 1];
            return true;
        }
    }
    return read_count(reader, error);
}

bool progress_read(Input *input, const char *name, Progress *progress, Error *error)
{
    ProgressReader reader = {0};
    ReadResult result =
        document_open(&reader.document, input, name, format, error) ? READ_OK : READ_FAILED;
    while (result == READ_OK && (result = document_next(&reader.document, error)) == READ_OK) {
        if (!read_line(&reader, error)) {
            document_blame(&reader.document, error);
            result = READ_FAILED;
        }
    }
    document_close(&reader.document);
    if (result != READ_END) {
        progress_free(&reader.progress);
        return false;
    }
    *progress = reader.progress;
    return true;
}

static bool load_from(const char *path, Progress *progress, Error *error)
{
    return !file_exists(path) || progress_read(input_open(path, error), path, progress, error) ||
           FAIL(error, _("%s The file is kept as it is."), error->message);
}

bool progress_load(Progress *progress, Error *error)
{
    Text path = {0};
    *progress = (Progress){0};
    const bool loaded = !folder_path(FOLDER_DATA, "progress", &path, error) ||
                        load_from(path.bytes, progress, error);
    progress->has_complained = !loaded;
    text_free(&path);
    return loaded;
}

/* Replaces `stored`, which is empty, with the file as it is after the events. */
static bool add_to_file(const Progress *progress, Progress *stored, Error *error)
{
    Text path = {0};
    Text text = {0};
    const int lock = folder_path(FOLDER_DATA, ".progress.lock", &path, error)
                         ? file_lock(path.bytes, error)
                         : -1;
    bool saved = lock >= 0 && folder_path(FOLDER_DATA, "progress", &path, error) &&
                 load_from(path.bytes, stored, error);
    if (saved) {
        for (size_t i = 0; i < progress->unsaved.count; i++) {
            const ProgressEvent *const event = &progress->unsaved.items[i];
            progress_note(stored, event->kind, event->subject, event->when);
        }
        progress_write(stored, &text);
        saved = file_replace(path.bytes, &text, error);
    }
    file_unlock(lock);
    text_free(&text);
    text_free(&path);
    return saved;
}

bool progress_save(Progress *progress, Error *notice)
{
    if (progress->unsaved.count == 0) {
        return true;
    }
    const bool had_complained = progress->has_complained;
    Progress stored = {0};
    if (!add_to_file(progress, &stored, notice)) {
        progress_free(&stored);
        progress->has_complained = true;
        return had_complained || FAIL(notice, _("Your progress is not saved. %s"), notice->message);
    }
    while (stored.unsaved.count > 0) {
        free(stored.unsaved.items[--stored.unsaved.count].subject);
    }
    progress_free(progress);
    *progress = stored;
    progress->has_complained = had_complained;
    return true;
}
