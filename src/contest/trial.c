#include "contest/trial.h"

#include "base/i18n.h"
#include "contest/format.h"
#include "contest/judge.h"

#include <string.h>

enum {
    SPARE_OUTPUT_BYTES = 1 << 20, /* room for debugging lines, before output counts as endless */
};

void trial_free(Trial *trial)
{
    free(trial->batch.items);
    text_free(&trial->input);
    text_free(&trial->expected);
    child_run_free(&trial->run);
    text_free(&trial->right);
    text_free(&trial->given);
    *trial = (Trial){0};
}

void trial_swap(Trial *one, Trial *other)
{
    const Trial kept = *one;
    *one = *other;
    *other = kept;
}

bool trial_prepare(Trial *trial, const Problem *problem, Error *error)
{
    if (!format_allows(problem, &trial->batch)) {
        return FAIL(error, _("The input is outside the problem's limits."));
    }
    format_write_input(problem, &trial->batch, &trial->input);
    return judge_text(problem, text_string(&trial->input), &trial->expected, error);
}

static void squeeze_spaces(Text *line)
{
    size_t kept = 0;
    bool after_space = false;
    for (size_t i = 0; i < line->length; i++) {
        const char byte = line->bytes[i];
        const bool is_space = byte == ' ' || byte == '\t';
        if (!is_space && after_space && kept > 0) {
            line->bytes[kept++] = ' ';
        }
        if (!is_space) {
            line->bytes[kept++] = byte;
        }
        after_space = is_space;
    }
    text_truncate(line, kept);
}

/* The next line that is not blank, or nothing at the end. */
static void read_answer(Input *input, Text *line)
{
    ReadResult result = READ_OK;
    do {
        Error error;
        result = input_line(input, SIZE_MAX, line, &error);
        if (result == READ_FAILED) {
            text_set(line, _("(bytes that are not text)"));
        }
        squeeze_spaces(line);
    } while (result == READ_OK && line->length == 0);
}

static Verdict compare_answers(Trial *trial)
{
    Input *const right = input_of_memory(trial->expected.bytes, trial->expected.length);
    Input *const given = input_of_memory(trial->run.output.bytes, trial->run.output.length);
    for (trial->line = 0;; trial->line++) {
        read_answer(right, &trial->right);
        read_answer(given, &trial->given);
        if (trial->right.length == 0 ||
            strcmp(text_string(&trial->right), text_string(&trial->given)) != 0) {
            break;
        }
    }
    input_close(right);
    input_close(given);
    if (trial->right.length == 0) {
        return trial->given.length == 0 ? VERDICT_PASSED : VERDICT_EXTRA_OUTPUT;
    }
    return trial->given.length == 0 ? VERDICT_MISSING_ANSWER : VERDICT_WRONG_ANSWER;
}

bool trial_run(Trial *trial, const Program *program, Error *error)
{
    const size_t output_limit = 2 * trial->expected.length + SPARE_OUTPUT_BYTES;
    if (!child_run(program, &trial->input, output_limit, &trial->run, error)) {
        return false;
    }
    if (trial->run.ending == ENDING_TIME_LIMIT) {
        trial->verdict = VERDICT_HANG;
    } else if (trial->run.ending == ENDING_OUTPUT_LIMIT) {
        trial->verdict = VERDICT_ENDLESS_OUTPUT;
    } else {
        trial->verdict = trial->run.code != 0 ? VERDICT_CRASH : compare_answers(trial);
    }
    return true;
}

bool trial_blames_a_case(const Trial *trial)
{
    return trial->verdict == VERDICT_WRONG_ANSWER || trial->verdict == VERDICT_MISSING_ANSWER;
}
