/* `scoundrels-sim trail`: how often bots in the player's seat earn each star of each stop. */
#include "engine/trail/trail.h"

#include <stdio.h>

#include "src/sim/commands.h"
#include "src/sim/measure/batch.h"
#include "src/sim/trail/named_stop.h"
#include "src/sim/trail/star_record.h"

enum { DEFAULT_GAMES = 40 };

/* Many tries at one stop by one level. */
typedef struct {
    const Options *options;
    const Stop *stop;
    BotLevel level;
    atomic_int earned[STAR_COUNT];
    atomic_int first[STAR_COUNT]; /* the earliest try that earned each; `games` if none did */
} Series;

static int games_of(const Options *options)
{
    return options->games ? options->games : DEFAULT_GAMES;
}

static Attempt attempt_of(const Series *series, int index)
{
    const Options *options = series->options;

    return (Attempt){series->stop, series->level, stars_wanted(options), options->iterations,
                     .seed = batch_setup(&options->setup, index).seed};
}

static void play_one(void *context, int index)
{
    Series *series = context;
    Attempt attempt = attempt_of(series, index);

    for (uint32_t stars = play_attempt(&attempt, NULL); stars;) {
        int star = take_bit(&stars);
        int first = series->first[star];

        series->earned[star]++;
        while (index < first &&
               !atomic_compare_exchange_weak(&series->first[star], &first, index)) {
        }
    }
}

/* Saves the first try that earned each of the `unsaved` stars, and takes it out of that set. */
static bool play_series(const Options *options, const Stop *stop, BotLevel level, StarSet *unsaved,
                        json_t *report, Error *error)
{
    int games = games_of(options);
    Series series = {options, stop, level, .first = {games, games, games}};
    json_t *rates = json_array();
    char label[MAX_NAME_BYTES];

    snprintf(label, sizeof label, "%s, %s", stop->id, bot_level_name(level));
    run_batch(options, label, games, play_one, &series);
    json_object_set_new(report, bot_level_name(level), rates);
    for (int star = 0; star < STAR_COUNT; star++) {
        json_array_append_new(rates, json_ratio(series.earned[star], games));
        if (series.earned[star] > 0 && has_bit(*unsaved, star)) {
            Attempt attempt = attempt_of(&series, series.first[star]);

            *unsaved &= ~bit(star);
            if (!save_star(&attempt, star, options->save, report, error)) {
                return false;
            }
        }
    }
    return true;
}

static bool measure_stop(const Options *options, const char *name, json_t *reports, Error *error)
{
    uint32_t levels =
        options->given & OPTION_LEVEL ? bit(options->level) : bit(BOT_NORMAL) | bit(BOT_HARD);
    Stop *stop = open_named_stop(name, error);
    StarSet unsaved = options->save ? bit(STAR_COUNT) - 1 : 0;
    bool done = true;

    if (!stop) {
        return false;
    }
    json_t *report = json_pack("{ss sb}", "id", stop->id, "heist", stop->heist);

    json_array_append_new(reports, report);
    if (options->save) {
        json_object_set_new(report, "saved", json_array());
    }
    while (done && levels) {
        done = play_series(options, stop, take_bit(&levels), &unsaved, report, error);
    }
    stop_free(stop);
    return done;
}

static bool measure_trail(const Options *options, json_t *reports, Error *error)
{
    Trail *trail = trail_load(error);
    bool done = trail != NULL;

    for (int i = 0; done && i < trail->count; i++) {
        done = measure_stop(options, trail->stops[i].id, reports, error);
    }
    trail_free(trail);
    return done;
}

bool command_trail(const Options *options, const Deck *deck, Error *error)
{
    json_t *reports = json_array();
    bool done = check_save_folder(options->save, error) &&
                (options->stop ? measure_stop(options, options->stop, reports, error)
                               : measure_trail(options, reports, error));

    (void)deck; /* each stop makes its own */
    if (!done) {
        json_decref(reports);
        return false;
    }
    return print_json(json_pack("{si si si so}", "games", games_of(options), "iterations",
                                options->iterations, "star", options->star, "stops", reports),
                      error);
}
