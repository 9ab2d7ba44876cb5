#include "learn/exam.h"

#include "solve/graded_deal.h"

bool exam_deal(Exam *exam, Session *session, const Lesson *lesson, const Step *step,
               Position *dealt, Error *error)
{
    (void)lesson;
    const size_t count = step->cases.cells.count;
    if (count > 0) {
        *dealt =
            position_copy(&step->cases.cells.items[random_index(&session->random, count)].position);
    } else if (!deal_position(session->solver, &step->blank, step->size, DEAL_FAIR,
                              &session->random, dealt, error)) {
        return false;
    }
    LIST_PUSH(&exam->dealt, position_copy(dealt));
    return true;
}

void exam_free(Exam *exam)
{
    for (size_t i = 0; i < exam->dealt.count; i++) {
        position_free(&exam->dealt.items[i]);
    }
    free(exam->dealt.items);
    *exam = (Exam){0};
}
