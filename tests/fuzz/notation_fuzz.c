/* A position as it is typed. */
#include "games/registry.h"
#include "rules/notation.h"
#include "tests/fuzz/fuzz.h"
#include "tests/fuzz/probe.h"

#include <string.h>

static void require_pointed_refusal(const Error *error, const char *typed)
{
    require_refusal(error);
    REQUIRE(error->offset <= strlen(typed) && error->length <= strlen(typed) - error->offset,
            error->message);
}

void fuzz_notation(const char *bytes, size_t size UNUSED)
{
    Position position = {0};
    Error error;
    if (fuzz_text_names_a_file(bytes)) {
        return;
    }
    if (notation_read(&all_games, bytes, &position, &error)) {
        probe_notation(&position);
        probe_position(&position);
        position_free(&position);
        return;
    }
    require_pointed_refusal(&error, bytes);
    if (notation_read_loosely(&all_games, bytes, &position, &error)) {
        char *const printed = notation_of(&position);
        REQUIRE(position_is_blank(&position), printed);
        require_printable(printed);
        free(printed);
        position_free(&position);
    } else {
        require_pointed_refusal(&error, bytes);
    }
}
