/* The questions of a lesson, and their answers, in words. */
#include "learn/study.h"

#include "learn/study_parts.h"

enum {
    LEAST_VALUES_OFFERED = 5
};

void study_add_sentence(Text *text, const char *format, ...)
{
    text_add(text, text->length > 0 && i18n_language() != LANGUAGE_CHINESE ? " " : "");
    va_list arguments;
    va_start(arguments, format);
    text_vprintf(text, format, arguments);
    va_end(arguments);
}

void study_word_question(const Study *study, Text *text)
{
    const Step *const step = study_step(study);
    switch (step->kind) {
    case STEP_LABEL:
        text_printf(text, _("Your move at %s. Win or loss?"),
                    step->cases.list.items[study->item].name);
        break;
    case STEP_VALUE:
        text_printf(text, _("The value of %s?"), step->cases.list.items[study->item].name);
        break;
    case STEP_GUESS:
        text_add(text, _("Which rule finds all the losses, and only those?"));
        break;
    default:
        text_add(text, _("To win, do you go first or second?"));
        break;
    }
}

size_t study_answer_count(const Study *study)
{
    const Step *const step = study_step(study);
    if (step->kind != STEP_VALUE) {
        return step->kind == STEP_GUESS ? step->conjectures.count : 2;
    }
    Number count = LEAST_VALUES_OFFERED;
    for (size_t i = 0; i < step->cases.list.count; i++) {
        count = MAX(count, step->cases.list.items[i].value + 2);
    }
    return (size_t)MIN(count, STEP_MAX_ANSWERS + 1);
}

size_t study_first_digit(const Study *study)
{
    return study_step(study)->kind == STEP_VALUE ? 0 : 1;
}

static const char *outcome_word(bool wins)
{
    return wins ? C_("in a lesson", "win") : C_("in a lesson", "loss");
}

void study_word_answer(const Study *study, size_t answer, Text *text)
{
    const Step *const step = study_step(study);
    if (step->kind == STEP_GUESS) {
        text_add(text, words_text(&step->conjectures.items[answer].words));
    } else if (step->kind == STEP_LABEL) {
        text_add(text, outcome_word(answer == ANSWER_WINS));
    } else if (step->kind != STEP_VALUE) {
        text_add(text, answer == ANSWER_WINS ? C_("to move", "first") : C_("to move", "second"));
    }
}

bool study_has_chart(const Study *study)
{
    const StepKind kind = study_step(study)->kind;
    return kind == STEP_LABEL || kind == STEP_VALUE || kind == STEP_GUESS;
}

bool study_knows(const Study *study, size_t item)
{
    return item < study->item;
}

void study_word_entry(const Study *study, const Case *one, Text *text)
{
    if (study_step(study)->kind == STEP_VALUE) {
        text_add(text, NUMERAL(one->value));
    } else {
        text_add(text, outcome_word(one->wins));
    }
}
