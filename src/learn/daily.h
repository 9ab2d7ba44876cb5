/* The day's puzzles, which are the same for everyone; each day's first answers; and the streak. */
#ifndef NIMBER_LEARN_DAILY_H
#define NIMBER_LEARN_DAILY_H

#include "learn/calendar.h"
#include "learn/puzzle.h"

enum {
    DAILY_PUZZLES = 5
};

typedef struct {
    size_t answered;
    bool right[DAILY_PUZZLES];
    bool on_its_day; /* it was finished then, and so counts for the streak */
} DailyRecord;

/* Adds them, easiest first. They depend on the day alone. */
bool daily_deal(Number day, Puzzles *puzzles, Error *error);

DailyRecord daily_record(const Progress *progress, Number day);

/* Of two records of a day, the one with more answers is kept; of equals, the first to miss. */
void daily_keep(Progress *progress, Number day, DailyRecord record);

/* Whether it was finished on its day. */
bool daily_is_done(const Progress *progress, Number day);

/* The days in a row that are done: up to today, or yesterday while today's are still open. */
Number daily_streak(const Progress *progress, Number today);

#endif
