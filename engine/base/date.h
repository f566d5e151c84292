/* Days of the calendar, with no clock and no time zone. */
#ifndef ENGINE_BASE_DATE_H
#define ENGINE_BASE_DATE_H

#include <stdbool.h>

/* Days since 1970-01-01, up to the end of the year 2999. */
typedef int Date;
enum { FIRST_DATE = 0, LAST_DATE = 376199 };

typedef struct {
    int year, month, day; /* the last two from 1 */
} CalendarDay;

typedef struct {
    char text[sizeof "1970-01-01"];
} DateText;

/* A day outside the range gives the nearest one inside. */
Date date_of(CalendarDay day);

/* From 0 for Monday. */
int date_weekday(Date date);

DateText date_text(Date date);

/* Reads just what date_text() writes. */
bool date_from_text(const char *text, Date *date);

#endif
