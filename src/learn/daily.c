#include "learn/daily.h"

#include "learn/calendar.h"

#include <time.h>

enum {
    TM_FIRST_YEAR = 1900
};

Number daily_today(void)
{
    const time_t now = time(NULL);
    struct tm local;
    tzset();
    if (localtime_r(&now, &local) == NULL) {
        return 0;
    }
    return MAX(
        calendar_day_of((Date){TM_FIRST_YEAR + local.tm_year, local.tm_mon + 1, local.tm_mday}), 0);
}

/*
 * A day's tally in binary is a 1, a digit for each answer with 1 for a miss, and a last digit for
 * `on_its_day`. The progress keeps the larger of two, so a second copy cannot mend a miss.
 */
DailyRecord daily_record(const Progress *progress, Number day)
{
    const Number tally = progress_tallied(progress, TALLY_DAILY, DATE_TEXT(day));
    DailyRecord record = {0};
    for (Number digit = number_top_bit(tally) / 2; digit > 1 && record.answered < DAILY_PUZZLES;
         digit /= 2) {
        record.right[record.answered++] = (tally & digit) == 0;
    }
    record.on_its_day = record.answered == DAILY_PUZZLES && tally % 2 == 1;
    return record;
}

void daily_keep(Progress *progress, Number day, DailyRecord record)
{
    Number tally = 1;
    for (size_t i = 0; i < record.answered; i++) {
        tally = 2 * tally + !record.right[i];
    }
    progress_tally(progress, TALLY_DAILY, DATE_TEXT(day), 2 * tally + record.on_its_day);
}

bool daily_is_done(const Progress *progress, Number day)
{
    return day >= 0 && daily_record(progress, day).on_its_day;
}

Number daily_streak(const Progress *progress, Number today)
{
    const Number last = today - !daily_is_done(progress, today);
    Number streak = 0;
    while (daily_is_done(progress, last - streak)) {
        streak++;
    }
    return streak;
}
