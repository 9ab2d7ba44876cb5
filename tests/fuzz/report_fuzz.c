/* A pupil's report on a fixed lesson. One that is read can be marked, and written back. */
#include "learn/homework_text.h"
#include "learn/markbook.h"
#include "tests/fuzz/fuzz.h"
#include "tests/fuzz/probe.h"

enum {
    EFFORT = 1000000
};

static const char lesson_text[] =
    "nimber lesson 4\ntitle: T\ngame: nim\nplay: 1 1\nlabel: 1..2\nspot: 1 0..2\nfind: 1 2\n"
    "question:\ntext: Q\nright: a\nwrong: b\nvalue: 12\nwin: 2\npass: 1 2..3\npass: graph + nim\n";

static void require_printable_marks(const Homework *homework, Solver *solver)
{
    Markbook book;
    Error error;
    REQUIRE(markbook_open(&book, homework->lesson, solver, &error), error.message);
    markbook_add(&book, homework, "report");
    markbook_rank(&book);
    require_printable(book.pupils.items[0].name);
    for (size_t i = 0; i < book.slips.count; i++) {
        require_printable(book.slips.items[i].words);
    }
    markbook_free(&book);
}

void fuzz_report(const char *bytes, size_t size)
{
    Solver *const solver = solver_new();
    Lesson lesson;
    Error error;
    solver_set_effort(solver, EFFORT);
    REQUIRE(lesson_read(input_of_memory(lesson_text, sizeof lesson_text - 1), "lesson", solver,
                        &lesson, &error),
            error.message);
    Homework homework = homework_make(&lesson);
    if (homework_read(input_of_memory(bytes, size), "report", solver, &homework, &error)) {
        require_printable_marks(&homework, solver);
        probe_homework(&homework, solver);
    } else {
        require_refusal(&error);
    }
    homework_free(&homework);
    lesson_free(&lesson);
    solver_free(solver);
}
