#include "engine/base/date.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "engine/base/bits.h"

/* Years are counted from March, so that the leap day comes last. Five months then have 153 days. */
static int days_since_year_zero(CalendarDay day)
{
    int year = day.year - (day.month <= 2), month = (day.month + 9) % 12;

    return year * 365 + year / 4 - year / 100 + year / 400 + (153 * month + 2) / 5 + day.day;
}

static int days_since_1970(CalendarDay day)
{
    return days_since_year_zero(day) - days_since_year_zero((CalendarDay){1970, 1, 1});
}

Date date_of(CalendarDay day)
{
    return at_least(FIRST_DATE, at_most(LAST_DATE, days_since_1970(day)));
}

static CalendarDay calendar_day(Date date)
{
    CalendarDay day = {1970 + date / 365, 12, 1};

    while (days_since_1970(day) > date) {
        day = day.month > 1 ? (CalendarDay){day.year, day.month - 1, 1}
                            : (CalendarDay){day.year - 1, 12, 1};
    }
    day.day += date - days_since_1970(day);
    return day;
}

int date_weekday(Date date)
{
    enum { THURSDAY = 3 };

    return (date + THURSDAY) % 7;
}

DateText date_text(Date date)
{
    CalendarDay day = calendar_day(date);
    DateText text;

    snprintf(text.text, sizeof text.text, "%04u-%02u-%02u", day.year % 10000U, day.month % 100U,
             day.day % 100U);
    return text;
}

static int number_at(const char *text)
{
    return at_least(0, (int)strtol(text, NULL, 10));
}

bool date_from_text(const char *text, Date *date)
{
    enum { MONTH_AT = 5, DAY_AT = 8 };

    if (strlen(text) != sizeof(DateText) - 1 || text[MONTH_AT - 1] != '-') {
        return false;
    }
    *date = date_of(
        (CalendarDay){number_at(text), number_at(text + MONTH_AT), number_at(text + DAY_AT)});
    return strcmp(date_text(*date).text, text) == 0;
}
