/* The file of composed puzzles. Each one that is read can be asked. */
#include "learn/twist.h"
#include "rules/legal_moves.h"
#include "tests/fuzz/fuzz.h"

enum {
    EFFORT = 1000000
};

void fuzz_twists(const char *bytes, size_t size)
{
    if (fuzz_file_names_a_file(bytes, size)) {
        return;
    }
    Solver *const solver = solver_new();
    Twists twists;
    Error error;
    solver_set_effort(solver, EFFORT);
    if (!twists_read(input_of_memory(bytes, size), solver, &twists, &error)) {
        require_refusal(&error);
    }
    for (size_t i = 0; i < twists.count; i++) {
        const Twist *const twist = &twists.items[i];
        REQUIRE(twists_find(&twists, twist->name, &error) == twist, twist->name);
        REQUIRE(!position_is_over(&twist->position), twist->name);
        REQUIRE(twist->wins || twist->kind == PUZZLE_SIDE, twist->name);
        require_printable(words_text(&twist->title));
        require_printable(words_text(&twist->teaser));
        require_printable(words_text(&twist->point));
    }
    twists_free(&twists);
    solver_free(solver);
}
