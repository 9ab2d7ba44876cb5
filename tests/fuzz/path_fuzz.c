/* The file of the path. Each stage that is read has its name, its number and a chapter. */
#include "play/path.h"
#include "tests/fuzz/fuzz.h"

void fuzz_path(const char *bytes, size_t size)
{
    static SecretPath path;
    Error error;
    if (!path_read(input_of_memory(bytes, size), &path, &error)) {
        require_refusal(&error);
        return;
    }
    for (size_t i = 0; i < path.count; i++) {
        const Stage *const stage = &path.stages[i];
        REQUIRE(stage->name[0] != '\0' && stage->number == i + 1, stage->name);
        REQUIRE(stage->chapter < path.chapter_count, stage->name);
    }
}
