/* nimber marks: a class's reports on one lesson, marked again by the solver. */
#include "plain/marks.h"
#include "base/charset.h"
#include "cli/json.h"
#include "cli/lesson_name.h"
#include "learn/homework_text.h"
#include "plain/output.h"
#include "plain/report.h"
#include "store/file.h"

typedef struct {
    const char *file;
    char *reason;
} Unmarked;

typedef struct {
    Solver *solver;
    Lesson lesson;
    Markbook book;
    LIST(Unmarked) unmarked;
    Status status;
} Marking;

static bool mark_file(Marking *marking, const char *path, Error *error)
{
    Homework homework = homework_make(&marking->lesson);
    solver_make_room(marking->solver);
    const bool read =
        homework_read(input_open(path, error), path, marking->solver, &homework, error);
    if (read) {
        markbook_add(&marking->book, &homework, path);
    } else if (error->status != STATUS_CANCELLED) {
        LIST_PUSH(&marking->unmarked, (Unmarked){path, memory_copy_string(error->message)});
        marking->status = marking->status == STATUS_BAD_INPUT ? STATUS_BAD_INPUT : error->status;
    }
    homework_free(&homework);
    return read || error->status != STATUS_CANCELLED;
}

/* "*.txt" takes in the lesson's own file too. */
static bool mark_files(Marking *marking, const Arguments *arguments, Error *error)
{
    const FileStamp lesson = file_stamp(arguments->paths.items[0]);
    for (size_t i = 1; i < arguments->paths.count; i++) {
        const FileStamp report = file_stamp(arguments->paths.items[i]);
        const bool is_lesson = lesson.is_file && file_stamps_equal(&lesson, &report);
        if (!is_lesson && !mark_file(marking, arguments->paths.items[i], error)) {
            return false;
        }
    }
    markbook_rank(&marking->book);
    return marking->book.pupils.count + marking->unmarked.count > 0 ||
           FAIL(error, _("That is the lesson itself. Name the pupils' reports after it."));
}

static void add_question(const Markbook *book, size_t index, Json *json)
{
    const MarkbookQuestion *const question = &book->questions.items[index];
    json_open(json, NULL, '{');
    json_string(json, "label", question->label.text);
    json_string(json, "kind", step_key(question->kind));
    json_string(json, "text", question->words);
    json_string(json, "answer", question->key[0] != '\0' ? question->key : NULL);
    json_number(json, "right", (Number)question->right);
    json_number(json, "wrong", (Number)question->wrong);
    json_close(json, '}');
}

static void add_pupil(const Markbook *book, size_t index, Json *json)
{
    static const char *const scores[] = {
        [SCORE_NONE] = NULL, [SCORE_WRONG] = "wrong", [SCORE_RIGHT] = "right"};
    const MarkbookPupil *const pupil = &book->pupils.items[index];
    json_open(json, NULL, '{');
    json_string(json, "name", pupil->name);
    json_string(json, "file", SHOWN_PATH(pupil->file));
    json_number(json, "right", (Number)pupil->right);
    json_number(json, "wrong", (Number)pupil->wrong);
    json_open(json, "marks", '[');
    for (size_t i = 0; i < book->questions.count; i++) {
        json_string(json, NULL, scores[pupil->cells[i].score]);
    }
    json_close(json, ']');
    json_close(json, '}');
}

static void add_missed(const Markbook *book, size_t index, Json *json)
{
    json_string(json, NULL, book->questions.items[book->missed.items[index]].label.text);
}

static void add_slip(const Markbook *book, size_t index, Json *json)
{
    const MarkbookSlip *const slip = &book->slips.items[index];
    json_open(json, NULL, '{');
    json_string(json, "question", book->questions.items[slip->question].label.text);
    json_string(json, "answer", slip->words);
    json_string(json, "cause", slip->cause);
    json_number(json, "pupils", (Number)slip->pupils);
    json_close(json, '}');
}

static void add_list(const Markbook *book, const char *key, size_t count,
                     void (*add)(const Markbook *, size_t, Json *), Json *json)
{
    json_open(json, key, '[');
    for (size_t i = 0; i < count; i++) {
        add(book, i, json);
    }
    json_close(json, ']');
}

static void print_json(const Marking *marking)
{
    const Markbook *const book = &marking->book;
    Json json = json_start();
    json_string(&json, "lesson", words_text(&marking->lesson.title));
    add_list(book, "questions", book->questions.count, add_question, &json);
    add_list(book, "pupils", book->pupils.count, add_pupil, &json);
    add_list(book, "most_missed", book->missed.count, add_missed, &json);
    add_list(book, "wrong_answers", book->slips.count, add_slip, &json);
    json_open(&json, "unmarked", '[');
    for (size_t i = 0; i < marking->unmarked.count; i++) {
        json_open(&json, NULL, '{');
        json_string(&json, "file", SHOWN_PATH(marking->unmarked.items[i].file));
        json_string(&json, "error", marking->unmarked.items[i].reason);
        json_close(&json, '}');
    }
    json_close(&json, ']');
    json_finish(&json);
}

/* What was not marked comes last, where a long table cannot push it out of sight. */
static bool print(const Marking *marking, const Arguments *arguments, Error *error)
{
    if (arguments_has(arguments, "json")) {
        print_json(marking);
    } else if (arguments_has(arguments, "csv")) {
        plain_marks_csv(&marking->book);
    } else if (marking->book.pupils.count > 0) {
        plain_marks(&marking->book, words_text(&marking->lesson.title),
                    arguments_glyphs(arguments));
    }
    output_flush();
    for (size_t i = 0; i < marking->unmarked.count; i++) {
        report_note(_("Not marked: %s"), marking->unmarked.items[i].reason);
    }
    *error = (Error){.status = marking->status};
    return marking->unmarked.count == 0;
}

static bool run(const Arguments *arguments, Error *error)
{
    Marking marking = {.solver = solver_new()};
    const bool done =
        arguments_expect(arguments, 2, SIZE_MAX, error) &&
        arguments_exclude(arguments, "csv", "json", error) &&
        lesson_open_named(arguments, 1, marking.solver, &marking.lesson, error) &&
        markbook_open(&marking.book, &marking.lesson, marking.solver, error) &&
        (marking.book.questions.count > 0 ||
         FAIL(error, _("This lesson asks no question, so there is nothing to mark."))) &&
        mark_files(&marking, arguments, error) && print(&marking, arguments, error);
    for (size_t i = 0; i < marking.unmarked.count; i++) {
        free(marking.unmarked.items[i].reason);
    }
    free(marking.unmarked.items);
    markbook_free(&marking.book);
    lesson_free(&marking.lesson);
    solver_free(marking.solver);
    return done;
}

const Command marks_command = {
    .name = "marks",
    .operands = "LESSON FILE ...",
    .summary = N_("Mark the reports that pupils have handed in."),
    .details =
        N_("Each file is a report from \"nimber learn LESSON --name NAME\". The solver marks "
           "it again. You get a table of pupils against questions, the questions most "
           "missed, and the commonest wrong answers. A report is not proof against "
           "cheating."),
    .flags =
        (const Flag[]){
            {"csv", NULL, N_("Print a row for each pupil, for a spreadsheet.")},
            {"json", NULL, N_("Print one JSON object.")},
            {0},
        },
    .examples = (const char *const[]){"nimber marks threes.txt reports/*.txt",
                                      "nimber marks counting-back *.txt --csv", NULL},
    .run = run,
};
