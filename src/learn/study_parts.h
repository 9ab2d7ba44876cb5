/* What the files behind study.h share. */
#ifndef NIMBER_LEARN_STUDY_PARTS_H
#define NIMBER_LEARN_STUDY_PARTS_H

#include "learn/study.h"

/* The first of two answers: "win", or "first". */
enum {
    ANSWER_WINS = 0
};

void study_post(Study *study, const Position *position);

/* Asks about the next case from `item` on that is not given, or else finishes the step. */
void study_pose_case(Study *study);
void study_finish_step(Study *study);

/* Appends a sentence, after a space if the language has one there. */
void study_add_sentence(Text *text, const char *format, ...) PRINTF_LIKE(2, 3);

#endif
