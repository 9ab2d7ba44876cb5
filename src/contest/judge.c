#include "contest/judge.h"

#include "base/i18n.h"
#include "contest/answer.h"

#include <errno.h>
#include <string.h>

static bool answer_announced(Sitting *sitting)
{
    Number count = 1;
    Number first = 0;
    if (sitting->problem->framing == FRAMING_COUNTED) {
        const ReadResult result = input_number(sitting->input, &count, sitting->error);
        if (result != READ_OK) {
            return result == READ_END && FAIL(sitting->error, _("The input is empty."));
        }
    }
    for (Number done = 0; done < count && !ferror(sitting->output); done++) {
        const ReadResult result = input_number(sitting->input, &first, sitting->error);
        if (result == READ_END && sitting->problem->framing == FRAMING_SINGLE) {
            return FAIL(sitting->error, _("The input is empty."));
        }
        if (result == READ_END) {
            return FAIL(sitting->error, _("The input ends before case %s of %s."),
                        NUMERAL(done + 1), NUMERAL(count));
        }
        if (result == READ_FAILED || !answer_case(sitting, first)) {
            return false;
        }
    }
    return true;
}

/* A board with no rows is either the "0 0" that ends the input, or a mistake. */
static bool finish_at_zero(Sitting *sitting)
{
    Number columns = 0;
    if (sitting->shape == SHAPE_SIDES &&
        input_number(sitting->input, &columns, sitting->error) == READ_FAILED) {
        return false;
    }
    return columns == 0 || FAIL(sitting->error, _("Each side must be at least 1."));
}

static bool answer_all(Sitting *sitting)
{
    const bool zero_ends = sitting->problem->framing == FRAMING_UNTIL_ZERO;
    while (!ferror(sitting->output)) {
        Number first = 0;
        const ReadResult result = input_number(sitting->input, &first, sitting->error);
        if (result != READ_OK) {
            return result == READ_END;
        }
        if (zero_ends && first == 0) {
            return finish_at_zero(sitting);
        }
        if (!answer_case(sitting, first)) {
            return false;
        }
    }
    return true;
}

static bool announces_its_cases(const Problem *problem)
{
    return problem->framing == FRAMING_SINGLE || problem->framing == FRAMING_COUNTED;
}

bool judge_stream(const Problem *problem, Input *input, FILE *output, Error *error)
{
    Sitting sitting = sitting_start(problem, input, output, error);
    const bool answered =
        announces_its_cases(problem) ? answer_announced(&sitting) : answer_all(&sitting);
    sitting_finish(&sitting);
    return answered || input_locate(input, error);
}

bool judge_expect_end(const Problem *problem, Input *input, Error *error)
{
    Number number = 0;
    if (!announces_its_cases(problem) || input_number(input, &number, error) == READ_END) {
        return true;
    }
    error_set(error, STATUS_BAD_INPUT,
              _("The input goes on after the last case. Is one of its counts too small?"));
    return input_locate(input, error);
}

bool judge_text(const Problem *problem, const char *input, Text *answers, Error *error)
{
    char *bytes = NULL;
    size_t size = 0;
    FILE *const output = open_memstream(&bytes, &size);
    if (output == NULL) {
        return FAIL_LIMIT(error, "%s", strerror(errno));
    }
    Input *const reader = input_of_memory(input, strlen(input));
    const bool answered =
        judge_stream(problem, reader, output, error) && judge_expect_end(problem, reader, error);
    input_close(reader);
    fclose(output);
    text_add_bytes(answers, bytes, size);
    free(bytes);
    return answered;
}
