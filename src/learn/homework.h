/*
 * What one pupil has answered and played in a lesson, and what that comes to. An answer is judged
 * here, by the solver, whether the pupil has just given it or it is read from their report.
 */
#ifndef NIMBER_LEARN_HOMEWORK_H
#define NIMBER_LEARN_HOMEWORK_H

#include "learn/lesson.h"
#include "rules/match.h"

enum {
    HOMEWORK_MAX_ATTEMPTS = 5000
};

typedef enum {
    SCORE_NONE, /* unanswered; of a game, unfinished */
    SCORE_WRONG,
    SCORE_RIGHT,
} Score;

typedef struct {
    size_t step, item; /* the item is 0 unless the step asks about each case in turn */
    Numbers given;     /* what pupil_answer took; or the cases that were marked, in their order */
    Match game;        /* with the move that was found, or all that were played; or {0} */
    bool helped;

    /* From attempt_judge. */
    Score score;
    const char *cause; /* translated: the wrong rule that a move points to; or NULL */
} Attempt;

/*
 * A question that is marked. Its first answer counts, unless it is a game that may be tried until
 * it is won. Cutting heaps and "play:" games are practice, and so are not marked.
 */
typedef struct {
    size_t step, item;
    Score score;
    size_t attempt; /* the first that was wrong, if that is its score */
    Number run;     /* of unaided wins */
    Number losses;  /* of a game, until it was won */
} Exercise;

typedef struct {
    const Lesson *lesson;
    char name[SEAT_NAME_SIZE];
    LIST(Attempt) attempts;
    LIST(Exercise) exercises; /* the same for every pupil, in the lesson's order */
    size_t changes;
} Homework;

void attempt_free(Attempt *attempt);
bool attempt_judge(Solver *solver, const Lesson *lesson, Attempt *attempt, Error *error);

/* Whether the step has an exercise for each case that it asks about, and not one in all. */
bool step_asks_each_case(const Step *step);

/* Whether anything that the pupil does in it is noted. */
bool step_is_answered(const Step *step);

/* "3"; or "3.2", for the second case that step 3 asks about. */
Numeral exercise_label(const Lesson *lesson, size_t step, size_t item);

Homework homework_make(const Lesson *lesson);
void homework_free(Homework *homework);

/* Fails, naming the limit, if it is empty or too long. */
bool homework_set_name(Homework *homework, const char *typed, Error *error);

/* Takes a judged answer over. A game that has gone on replaces itself, if that was unfinished. */
void homework_add(Homework *homework, Attempt attempt, bool goes_on);

/* The furthest that has an answer; or the next, if that one is finished. */
size_t homework_step_reached(const Homework *homework);

size_t homework_count(const Homework *homework, Score wanted);

/* Appends a translated sentence on how many are right. */
void homework_word_score(const Homework *homework, Text *text);

#endif
