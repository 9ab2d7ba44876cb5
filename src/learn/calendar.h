/* Days of the Gregorian calendar, counted from 1970-01-01, with no time of day and no zone. */
#ifndef NIMBER_LEARN_CALENDAR_H
#define NIMBER_LEARN_CALENDAR_H

#include "base/number.h"

enum {
    DAYS_A_WEEK = 7
};

/* The local date. */
Number calendar_today(void);

/* DATE_TEXT(day) is "YYYY-MM-DD", alive to the end of the statement. */
Numeral calendar_write(Number day);
#define DATE_TEXT(day) (calendar_write(day).text)

/* Reads that form as it was typed, in full-width digits perhaps. */
bool calendar_read(const char *typed, Number *day, Error *error);

#endif
