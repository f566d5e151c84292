/* Counts the gestures of a person's turn, and the game time that a bot's turn takes to show, over
 * whole games through the real table. docs/performance.md gives the method. */
#include <stdio.h>
#include <stdlib.h>

#include "tests/support/driver.h"

enum { GAMES = 100, MOST_TURNS = GAMES * MAX_PLAYERS * MAX_DAYS * TURNS_PER_DAY, PERSON = 0 };
enum { TICKS_A_SECOND = 60 };
enum { MEDIAN_GESTURES = 5, NINE_IN_TEN_GESTURES = 9, MEDIAN_BOT_SECONDS = 5 };

typedef struct {
    int count;
    int values[MOST_TURNS];
} Sample;

typedef struct {
    Sample gestures;  /* in each of the person's turns */
    Sample bot_ticks; /* in each of the bots' */
    int cursor;       /* as the table's */
    int gestures_now;
    int ticks_now;
} Tally;

static int compare(const void *a, const void *b)
{
    return *(const int *)a - *(const int *)b;
}

static int percentile(Sample *sample, int percent)
{
    qsort(sample->values, sample->count, sizeof *sample->values, compare);
    return sample->values[(sample->count * percent + 99) / 100 - 1];
}

static int count_over(const Sample *sample, int limit)
{
    int count = 0;

    for (int i = 0; i < sample->count; i++) {
        count += sample->values[i] > limit;
    }
    return count;
}

/* A turn lasts from when the table shows its start to when the table shows its end. */
static void follow_table(Tally *tally, const App *app)
{
    const TableScene *scene = scene_state(app->shell, &TABLE_SCENE);

    while (scene && tally->cursor < scene->cursor) {
        Event event = client_event(app->shell->room, tally->cursor++);
        Sample *sample = event.seat == PERSON ? &tally->gestures : &tally->bot_ticks;

        if (event.kind == EVENT_TURN_STARTED) {
            tally->gestures_now = tally->ticks_now = 0;
        } else if (event.kind == EVENT_TURN_ENDED) {
            sample->values[sample->count++] =
                event.seat == PERSON ? tally->gestures_now : tally->ticks_now;
        }
    }
}

static void play_game(App *app, int number, Tally *tally)
{
    int sizes = MAX_PLAYERS - MIN_PLAYERS + 1;
    Setup setup =
        setup_default(MIN_PLAYERS + number % sizes, MIN_DAYS + number / sizes % 2, number);
    SeatInfo seats[MAX_PLAYERS] = {seat_info(HUMAN), bot_seat(BOT_NORMAL), bot_seat(BOT_NORMAL),
                                   bot_seat(BOT_NORMAL)};

    app_deal(app, &setup, seats, GAME_STAGED);
    tally->cursor = 0;
    for (int tick = 0; !scene_is_top(app->shell, &SCORING_SCENE); tick++) {
        tally->gestures_now += driver_play_on(app, BY_DRAGGING, tick);
        app_tick(app);
        tally->ticks_now++;
        follow_table(tally, app);
    }
}

START_TEST(turns_are_short)
{
    static Tally tally;
    App *app = driver_open();

    app->shell->settings.values[SETTING_TIPS] = false;
    for (int number = 0; number < GAMES; number++) {
        play_game(app, number, &tally);
    }
    app_close(app);
    printf("%d games\nown turns: %d; gestures: median %d, nine in ten %d, most %d\n", GAMES,
           tally.gestures.count, percentile(&tally.gestures, 50), percentile(&tally.gestures, 90),
           percentile(&tally.gestures, 100));
    printf("over %d gestures: %d turns\n", NINE_IN_TEN_GESTURES,
           count_over(&tally.gestures, NINE_IN_TEN_GESTURES));
    printf("bots' turns: %d; seconds: median %.2f, nine in ten %.2f\n", tally.bot_ticks.count,
           percentile(&tally.bot_ticks, 50) / (double)TICKS_A_SECOND,
           percentile(&tally.bot_ticks, 90) / (double)TICKS_A_SECOND);
    fflush(stdout);
    ck_assert_int_le(percentile(&tally.gestures, 50), MEDIAN_GESTURES);
    ck_assert_int_le(percentile(&tally.gestures, 90), NINE_IN_TEN_GESTURES);
    ck_assert_int_le(percentile(&tally.bot_ticks, 50), MEDIAN_BOT_SECONDS * TICKS_A_SECOND);
}
END_TEST

int main(void)
{
    return DRIVER_RUN("pace", turns_are_short);
}
