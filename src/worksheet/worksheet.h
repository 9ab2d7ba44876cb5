/*
 * A worksheet as data: its heading, and questions that each carry their key. A source fills it
 * (dealt.h, typed.h, taught.h), and a writer prints it (pages.h, html.h) and cannot fail.
 */
#ifndef NIMBER_WORKSHEET_WORKSHEET_H
#define NIMBER_WORKSHEET_WORKSHEET_H

#include "solve/chart.h"

enum {
    WORKSHEET_MAX_POSITIONS = 60, /* dealt or typed */
    WORKSHEET_RULED_LINES = 4,    /* on which to say why */
};

/* By what the pupil writes. */
typedef enum {
    QUESTION_WORDS,    /* nothing: they are only to be read */
    QUESTION_POSITION, /* win or loss, and a winning move */
    QUESTION_MOVE,
    QUESTION_CHART,
    QUESTION_WHY,
    QUESTION_NUMBER,
    QUESTION_CHOICE,
} QuestionKind;

typedef enum {
    SIDE_QUESTIONS = 1 << 0,
    SIDE_KEY = 1 << 1,
} Side;

/* One place of a chart. */
typedef struct {
    char *name;
    Numeral answer;
    bool given; /* to the pupil too */
} Box;

/* Its texts are paragraphs, parted by newlines. */
typedef struct {
    QuestionKind kind;
    unsigned sides;    /* that it is printed on */
    Numeral number;    /* "6." or "6.2" */
    const char *title; /* borrowed; or NULL */
    Text words;
    Position position; /* whose rule it is played by; it may have no parts */
    bool drawn;
    Text rule; /* where the heading cannot give it */
    LIST(Box) boxes;
    size_t columns; /* of boxes that make a grid; or 0 */
    LIST(char *) choices;

    Text answer;
    Explanation why;   /* may be empty */
    bool repeats_idea; /* of an earlier question, so the key leaves that out */
    Text remarks;      /* which follow all that */
} SheetQuestion;

/* Starts as {0}. */
typedef struct {
    Text title;   /* the teacher's; may be empty */
    Text edition; /* what it takes to deal it again; may be empty */
    Text game;    /* the title of that of all the questions, if they share one */
    Text rules;
    const char *instructions; /* translated */
    LIST(SheetQuestion) questions;
    Text idea; /* the last that the key gave */
    bool defines_safe;
    bool is_in_order; /* each question goes on from the last, so a rule holds until the next */
} Worksheet;

void worksheet_free(Worksheet *sheet);

/* For sources. */

/* Adds a question, valid until the next, on both sides. A number of 0 is not shown. */
SheetQuestion *worksheet_add(Worksheet *sheet, QuestionKind kind, size_t number, size_t item);

/* Gives the last question a copy of a position to draw, and the explanation of it as its key. */
bool worksheet_pose(Worksheet *sheet, Solver *solver, const Position *position, Error *error);

/* The instructions for a sheet of QUESTION_POSITION. */
const char *worksheet_usual_instructions(void);

/* Its answer is the cell's value, or else whether it is safe. */
void question_add_box(SheetQuestion *question, const ChartCell *cell, bool asks_value, bool given);

/* Says what the last question's boxes are, by that example if need be, and what to write. */
void worksheet_explain_boxes(Worksheet *sheet, const Chart *chart, const ChartCell *example,
                             bool asks_value);

void paragraph_add(Text *text, const char *paragraph);

/* For writers. */

/* Appends what that side is called: "Nim: worksheet 7". */
void worksheet_word_name(const Worksheet *sheet, Side side, Text *text);

/* The line on which pupils say who they are, with underscores for its blanks. */
const char *worksheet_pupil_form(void);

/* Appends its position in notation, if it is about just the one. */
void question_write_position(const SheetQuestion *question, Text *text);

/* In columns of text. */
int question_widest_name(const SheetQuestion *question);

/* How many boxes go in a row that has room for so many. */
size_t question_boxes_in_row(const SheetQuestion *question, int room);

#endif
