#include "contest/diagnosis.h"

#include "base/columns.h"
#include "base/i18n.h"
#include "base/input.h"
#include "contest/format.h"
#include "games/registry.h"
#include "rules/notation.h"
#include "rules/typeset.h"
#include "solve/explain.h"

#include <signal.h>
#include <string.h>
#include <strings.h>

enum {
    INDENT = 2,
    QUOTED_LINES = 8,
    QUOTED_COLUMNS = 200,
    SHOWN_INPUT_BYTES = 4000,
};

typedef struct {
    const Check *check;
    const Trial *trial;
    int width;
    Text *text;
} Page;

static void say(const Page *page, const char *format, ...) PRINTF_LIKE(2, 3);

static void say(const Page *page, const char *format, ...)
{
    Text words = {0};
    va_list arguments;
    va_start(arguments, format);
    text_vprintf(&words, format, arguments);
    va_end(arguments);
    columns_wrap(page->text, text_string(&words), page->width, 0);
    text_free(&words);
}

/* A heading, and below it the start of some text that nobody has vouched for. */
static void quote(const Page *page, const char *heading, const Text *quoted)
{
    Input *const input = input_of_memory(quoted->bytes, quoted->length);
    Text line = {0};
    Text safe = {0};
    Error error;
    int lines = 0;
    text_printf(page->text, "%s\n", heading);
    for (ReadResult result; (result = input_line(input, SIZE_MAX, &line, &error)) != READ_END;) {
        text_printf(page->text, "%*s", INDENT, "");
        if (lines++ == QUOTED_LINES) {
            text_add(page->text, "...\n");
            break;
        }
        text_truncate(&safe, 0);
        text_add_printable(&safe,
                           result == READ_OK ? text_string(&line) : _("(bytes that are not text)"));
        columns_clip(page->text, text_string(&safe), QUOTED_COLUMNS);
        text_add(page->text, "\n");
    }
    if (quoted->length == 0) {
        text_printf(page->text, "%*s%s\n", INDENT, "", _("(nothing)"));
    }
    text_free(&line);
    text_free(&safe);
    input_close(input);
}

static const char *signal_words(int number)
{
    switch (number) {
    case SIGSEGV:
    case SIGBUS:
        return _("a bad memory access, such as an index past an array or too deep a recursion");
    case SIGFPE:
        return _("an arithmetic error, such as a division by zero");
    case SIGABRT:
        return _("an abort, such as a failed assertion or an uncaught exception");
    case SIGKILL:
        return _("it was killed, perhaps for using too much memory");
    default:
        return strsignal(number);
    }
}

static void write_headline(const Page *page)
{
    const ChildRun *const run = &page->trial->run;
    switch (page->trial->verdict) {
    case VERDICT_PASSED:
        say(page,
            _("Passed: your program answered all %s cases of %s rightly, in %s runs. The "
              "slowest run took %s ms."),
            NUMERAL(page->check->cases), page->check->problem->name, NUMERAL(page->check->runs),
            NUMERAL(page->check->slowest_ms));
        if (page->check->runs_left_out > 0) {
            say(page, _("Each run is slow, so some small and random cases were left out. "
                        "--thorough tries them all."));
        }
        break;
    case VERDICT_WRONG_ANSWER:
        say(page, _("Wrong answer."));
        break;
    case VERDICT_MISSING_ANSWER:
        say(page, _("Wrong answer: your program ended without answering every case."));
        break;
    case VERDICT_EXTRA_OUTPUT:
        say(page, _("Wrong answer: your program printed more after the last answer."));
        break;
    case VERDICT_CRASH:
        if (run->ending == ENDING_SIGNAL) {
            say(page, _("Crash: your program died of signal %s: %s."), NUMERAL(run->code),
                signal_words(run->code));
        } else {
            say(page, _("Crash: your program ended with exit status %s, and a judge wants 0."),
                NUMERAL(run->code));
        }
        break;
    case VERDICT_HANG:
        say(page,
            _("Time limit: your program was still running after %s ms, and was stopped. It "
              "hangs or is too slow; --time-limit gives it longer."),
            NUMERAL(page->check->program.time_limit_ms));
        break;
    case VERDICT_ENDLESS_OUTPUT:
        say(page, _("Endless output: your program kept printing, and was stopped."));
        break;
    }
}

static void write_stage(const Page *page)
{
    static const char *const stages[] = {
        [STAGE_SMALL] = N_("It was found among the small cases."),
        [STAGE_EDGES] = N_("It was found at the edges of the problem's limits."),
        [STAGE_RANDOM] = N_("It was found among the random cases."),
    };
    const Check *const check = page->check;
    say(page, "%s", _(check->stage == STAGE_TRAPS ? check->aim : stages[check->stage]));
}

static void write_input(const Page *page)
{
    const Text *const input = &page->trial->input;
    if (input->length <= SHOWN_INPUT_BYTES) {
        text_printf(page->text, "%s\n", _("Input:"));
        text_add_indented(page->text, text_string(input), INDENT);
    } else {
        quote(page, _("Input (only its start; --save FILE writes all of it):"), input);
    }
}

/* For a case that is answered rightly when it comes alone. */
static const char *hint_about_other_cases(const Trial *trial)
{
    if (trial->verdict == VERDICT_MISSING_ANSWER) {
        return _("One input holds several cases: keep reading until they end.");
    }
    if (strncmp(text_string(&trial->given), text_string(&trial->right), trial->right.length) == 0 &&
        trial->line == 0) {
        return _("Each answer needs a line of its own.");
    }
    return _("That case is answered rightly when it comes alone. Look for something left over from "
             "another case: a variable or table that is not reset, or an index past an array.");
}

/* What the way of failing suggests, if anything. */
static const char *hint_of(const Check *check)
{
    const Trial *const trial = &check->failure;
    const Problem *const problem = check->problem;
    const char *const given = text_string(&trial->given);
    const bool runs_on = trial->verdict == VERDICT_HANG ||
                         trial->verdict == VERDICT_ENDLESS_OUTPUT ||
                         trial->verdict == VERDICT_EXTRA_OUTPUT;
    if (!trial->run.read_input && trial->verdict != VERDICT_CRASH) {
        return _("Your program never read its input. It comes on standard input, so take out any "
                 "freopen or file name.");
    }
    if (check->right_alone) {
        return hint_about_other_cases(trial);
    }
    if (runs_on && check->runs == 0 && problem->framing == FRAMING_UNTIL_END) {
        return _("Does it stop at the end of the input? There scanf returns EOF, which is not 0.");
    }
    if (runs_on && check->runs == 0 && problem->framing == FRAMING_UNTIL_ZERO) {
        return _("Does it stop at the closing 0? That is not a case, and gets no answer.");
    }
    if (trial->verdict == VERDICT_WRONG_ANSWER &&
        strcasecmp(given, text_string(&trial->right)) == 0) {
        return _("Only the letter case differs, but a judge minds that.");
    }
    return NULL;
}

static void write_advice(const Page *page)
{
    const Problem *const problem = page->check->problem;
    const char *const hint = hint_of(page->check);
    const char *const given = text_string(&page->trial->given);
    if (hint != NULL) {
        say(page, "\n%s", hint);
    } else if (page->trial->verdict == VERDICT_WRONG_ANSWER && problem->win != NULL &&
               problem_shape(problem) != SHAPE_SETS && strcmp(given, problem->win) != 0 &&
               strcmp(given, problem->loss) != 0) {
        text_add(page->text, "\n");
        say(page,
            _("The judge wants exactly \"%s\" or \"%s\" on a line for each case, and nothing "
              "else. Debugging lines can go to standard error."),
            problem->win, problem->loss);
    }
}

static void write_answers(const Page *page, size_t cases)
{
    const Trial *const trial = page->trial;
    if (trial_blames_a_case(trial)) {
        if (cases > 1) {
            say(page, _("Case %s of %s goes wrong."), NUMERAL(trial->line + 1), NUMERAL(cases));
        }
        quote(page, _("Right answer:"), &trial->right);
        quote(page, _("Your answer:"), &trial->given);
    } else {
        quote(page, _("Right answer:"), &trial->expected);
        quote(page, _("Your output:"), &trial->run.output);
    }
    if (trial->run.complaints.length > 0) {
        quote(page, _("Your standard error:"), &trial->run.complaints);
    }
}

static void write_why(const Page *page, const Position *position)
{
    Solver *const solver = solver_new();
    Explanation why = {0};
    Error beyond_reach;
    if (explain_position(solver, position, &why, &beyond_reach)) {
        Typeset typeset =
            typeset_explanation(&why, LAYER_VERDICT, LAYER_MOVES, page->width - INDENT);
        Text lines = {0};
        typeset_write(&typeset, &lines);
        text_printf(page->text, "\n%s\n", _("Why:"));
        text_add_indented(page->text, text_string(&lines), INDENT);
        text_free(&lines);
        typeset_free(&typeset);
    }
    explanation_free(&why);
    solver_free(solver);
}

/* A set's answer has a letter for each position: this is the first that differs. */
static size_t blamed_position(const Trial *trial)
{
    size_t letter = 0;
    while (letter + 1 < trial->right.length && letter < trial->given.length &&
           trial->right.bytes[letter] == trial->given.bytes[letter]) {
        letter++;
    }
    return letter;
}

static void write_position(const Page *page)
{
    const Trial *const trial = page->trial;
    const size_t index = trial_blames_a_case(trial) ? trial->line : 0;
    Text notation = {0};
    format_write_position(page->check->problem, &trial->batch,
                          batch_nth(&trial->batch, 0, UNIT_CASE, index), blamed_position(trial),
                          &notation);
    Position position = {0};
    Error unreadable;
    if (notation_read(&all_games, text_string(&notation), &position, &unreadable)) {
        if (trial_blames_a_case(trial)) {
            write_why(page, &position);
        }
        if (notation.length <= SHOWN_INPUT_BYTES) {
            text_printf(page->text, "\n%s\n%*snimber play ", _("Try the position yourself:"),
                        INDENT, "");
            notation_write(&position, page->text);
            text_add(page->text, "\n");
        }
        position_free(&position);
    }
    text_free(&notation);
}

void diagnosis_write(const Check *check, int width, Text *text)
{
    const Trial *const trial = &check->failure;
    const Page page = {check, trial, width, text};
    write_headline(&page);
    if (trial->verdict == VERDICT_PASSED) {
        return;
    }
    const size_t cases = batch_count(&trial->batch, batch_whole(&trial->batch), UNIT_CASE);
    write_stage(&page);
    text_add(text, "\n");
    write_input(&page);
    write_answers(&page, cases);
    write_advice(&page);
    if (trial_blames_a_case(trial) || cases == 1) {
        write_position(&page);
    }
}
