/* The progress file. What is read must survive every kind of event, and being saved. */
#include "store/progress_file.h"
#include "tests/fuzz/fuzz.h"

enum {
    NOW = 1800000000
};

static void require_round_trip(const Progress *progress)
{
    Text saved = {0};
    Text saved_again = {0};
    Progress again = {0};
    Error error;
    progress_write(progress, &saved);
    REQUIRE(progress_read(input_of_memory(saved.bytes, saved.length), "saved", &again, &error),
            error.message);
    progress_write(&again, &saved_again);
    require_same(text_string(&saved), text_string(&saved_again));
    progress_free(&again);
    text_free(&saved_again);
    text_free(&saved);
}

void fuzz_progress(const char *bytes, size_t size)
{
    Progress progress = {0};
    Error error;
    if (!progress_read(input_of_memory(bytes, size), "progress", &progress, &error)) {
        require_refusal(&error);
        return;
    }
    require_round_trip(&progress);
    for (ProgressEventKind kind = 0; kind <= PROGRESS_RECALLED; kind++) {
        const ProgressEventKind turned =
            (ProgressEventKind)((kind + size) % (PROGRESS_RECALLED + 1));
        progress_note(&progress, turned, turned < PROGRESS_THREW_WIN ? "nim" : "nim 1 2", NOW);
        require_round_trip(&progress);
    }
    progress_free(&progress);
}
