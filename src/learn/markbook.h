/* A class's homework side by side: how each pupil did, and where they went wrong together. */
#ifndef NIMBER_LEARN_MARKBOOK_H
#define NIMBER_LEARN_MARKBOOK_H

#include "learn/homework.h"

typedef struct {
    Score score;
    bool helped;   /* and wrong for that alone */
    Number losses; /* of a game, until it was won */
} MarkbookCell;

typedef struct {
    char name[SEAT_NAME_SIZE];
    const char *file;    /* borrowed */
    MarkbookCell *cells; /* one for each question */
    size_t right, wrong;
} MarkbookPupil;

typedef struct {
    Numeral label;
    StepKind kind;
    char *words; /* translated, as are all the words here */
    char *key;   /* a right answer; empty for a game */
    size_t right, wrong;
} MarkbookQuestion;

/* A wrong answer, and how many pupils began with it. */
typedef struct {
    size_t question;
    char *words;
    const char *cause; /* or NULL */
    size_t pupils;
    bool is_implied; /* the only wrong answer that there is, so it tells least */
} MarkbookSlip;

typedef struct {
    LIST(MarkbookQuestion) questions;
    LIST(MarkbookPupil) pupils;
    LIST(MarkbookSlip) slips;
    LIST(size_t) missed; /* the questions that anyone got wrong */
} Markbook;

/* Free it whatever the result. */
bool markbook_open(Markbook *book, const Lesson *lesson, Solver *solver, Error *error);
void markbook_free(Markbook *book);

/* The homework must be of the same lesson. */
void markbook_add(Markbook *book, const Homework *homework, const char *file);

/* After the last pupil: puts the slips and the questions missed in order, the commonest first. */
void markbook_rank(Markbook *book);

#endif
