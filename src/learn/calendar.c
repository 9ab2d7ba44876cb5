#include "learn/calendar.h"

#include "base/folding.h"
#include "base/i18n.h"

#include <string.h>
#include <time.h>

#define DATE_FORMAT "%Y-%m-%d"

enum {
    SECONDS_A_DAY = 24 * 60 * 60
};

static Number day_of(struct tm date)
{
    struct tm midnight = {.tm_year = date.tm_year, .tm_mon = date.tm_mon, .tm_mday = date.tm_mday};
    return timegm(&midnight) / SECONDS_A_DAY;
}

Number calendar_today(void)
{
    const time_t now = time(NULL);
    struct tm local = {0};
    tzset();
    localtime_r(&now, &local);
    const Number day = day_of(local);
    return MAX(day, 0);
}

Numeral calendar_write(Number day)
{
    const time_t midnight = (time_t)day * SECONDS_A_DAY;
    struct tm date = {0};
    Numeral written = {""};
    gmtime_r(&midnight, &date);
    strftime(written.text, sizeof written.text, DATE_FORMAT, &date);
    return written;
}

/* A date that does not exist, or is not written in full, comes back as another text. */
bool calendar_read(const char *typed, Number *day, Error *error)
{
    Text folded = {0};
    struct tm date = {0};
    fold_text(typed, &folded);
    const Number found = strptime(text_string(&folded), DATE_FORMAT, &date) ? day_of(date) : 0;
    const bool is_date = strcmp(DATE_TEXT(found), text_string(&folded)) == 0;
    text_free(&folded);
    if (!is_date) {
        return FAIL(error,
                    _("\"%s\" is not a day of the calendar. Write one as YYYY-MM-DD, such as "
                      "2027-03-14."),
                    EXCERPT(typed));
    }
    if (found < 0) {
        return FAIL(error, _("\"%s\" is too early: the first date is %s."), EXCERPT(typed),
                    DATE_TEXT(0));
    }
    *day = found;
    return true;
}
