#include "learn/calendar.h"

#include "base/folding.h"
#include "base/i18n.h"

#include <stdio.h>

enum {
    FIRST_YEAR = 1970,
    MONTHS = 12,
    FEBRUARY = 2,
    LONGEST_YEAR = 366,
};

static Number leap_years_before(int year)
{
    return (year - 1) / 4 - (year - 1) / 100 + (year - 1) / 400;
}

static int days_in_month(int year, int month)
{
    static const int usual[MONTHS] = {31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};
    return usual[month - 1] +
           (month == FEBRUARY && leap_years_before(year + 1) > leap_years_before(year));
}

Number calendar_day_of(Date date)
{
    Number day = (Number)(LONGEST_YEAR - 1) * (date.year - FIRST_YEAR) +
                 leap_years_before(date.year) - leap_years_before(FIRST_YEAR);
    for (int month = 1; month < date.month; month++) {
        day += days_in_month(date.year, month);
    }
    return day + date.day - 1;
}

Numeral calendar_write(Number day)
{
    Date date = {FIRST_YEAR + (int)(day / LONGEST_YEAR), 1, 1};
    while (calendar_day_of((Date){date.year + 1, 1, 1}) <= day) {
        date.year++;
    }
    int left = (int)(day - calendar_day_of(date));
    for (; left >= days_in_month(date.year, date.month); date.month++) {
        left -= days_in_month(date.year, date.month);
    }
    Numeral written;
    snprintf(written.text, sizeof written.text, "%04hu-%02hhu-%02hhu", (unsigned short)date.year,
             (unsigned char)date.month, (unsigned char)(left + 1));
    return written;
}

/* Steps past exactly that many digits and the byte that must follow them. */
static bool read_field(const char **cursor, int digits, char end, int *field)
{
    for (*field = 0; digits > 0 && is_digit(**cursor); digits--) {
        *field = 10 * *field + (*(*cursor)++ - '0');
    }
    return digits == 0 && *(*cursor)++ == end;
}

bool calendar_read(const char *typed, Number *day, Error *error)
{
    Text folded = {0};
    fold_text(typed, &folded);
    const char *cursor = text_string(&folded);
    Date date;
    const bool well_formed = read_field(&cursor, 4, '-', &date.year) &&
                             read_field(&cursor, 2, '-', &date.month) &&
                             read_field(&cursor, 2, '\0', &date.day);
    text_free(&folded);
    if (!well_formed) {
        return FAIL(error, _("\"%s\" is not a date. Write it as YYYY-MM-DD, such as 2027-03-14."),
                    EXCERPT(typed));
    }
    if (date.year < FIRST_YEAR) {
        return FAIL(error, _("\"%s\" is too early: the first date is %s."), EXCERPT(typed),
                    DATE_TEXT(0));
    }
    if (date.month < 1 || date.month > MONTHS) {
        return FAIL(error, _("\"%s\" is not a date: there is no month %s."), EXCERPT(typed),
                    NUMERAL(date.month));
    }
    const int days = days_in_month(date.year, date.month);
    if (date.day < 1 || date.day > days) {
        return FAIL(error, _("\"%s\" is not a date: that month has the days 1 to %s."),
                    EXCERPT(typed), NUMERAL(days));
    }
    *day = calendar_day_of(date);
    return true;
}
