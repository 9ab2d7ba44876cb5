/* The classroom's file. A sound one survives being saved. */
#include "store/roster.h"
#include "tests/fuzz/fuzz.h"

void fuzz_roster(const char *bytes, size_t size)
{
    Roster roster = {0};
    Error error;
    if (!roster_read(input_of_memory(bytes, size), "classroom", &roster, &error)) {
        require_refusal(&error);
        return;
    }
    require_printable(roster_team_name(&roster, 0));
    Text saved = {0};
    Text again = {0};
    roster_write(&roster, &saved);
    REQUIRE(roster_read(input_of_memory(saved.bytes, saved.length), "saved", &roster, &error),
            error.message);
    roster_write(&roster, &again);
    require_same(saved.bytes, again.bytes);
    text_free(&saved);
    text_free(&again);
}
