/* Parses the simulator's options, given as "--name value" or "--name=value". */
#include "src/sim/options.h"

#include <stdio.h>
#include <string.h>

#include "engine/base/parallel.h"
#include "engine/base/text.h"
#include "engine/record/record.h"

enum { DEFAULT_SEED = 1, MAX_COUNT = 100000000 };

static bool parse_players(Options *options, const char *value, Error *error)
{
    static const unsigned needs[] = {
        [CONTESTANT_ONE_TRICK] = OPTION_ONE_TRICKS, [CONTESTANT_OUTSIDER] = OPTION_OUTSIDERS};
    int count = 0;

    do {
        int length = (int)strcspn(value, ",");
        char name[MAX_CONTROLLER_BYTES];

        snprintf(name, sizeof name, "%.*s", length, value);
        const Contestant *player = contestant_named(name);

        if (!player || needs[player->kind] & ~options->allowed) {
            return error_set(error, "--players: \"%.*s\" is not random, easy, normal or hard%s",
                             length, value,
                             options->allowed & (OPTION_ONE_TRICKS | OPTION_OUTSIDERS)
                                 ? ", nor another player that this command takes (try --help)"
                                 : "");
        }
        options->players[count++ % MAX_PLAYERS] = player;
        value += length;
    } while (*value++);
    if (count < MIN_PLAYERS || count > MAX_PLAYERS) {
        return error_set(error, "--players needs %d to %d names, such as normal,random",
                         MIN_PLAYERS, MAX_PLAYERS);
    }
    options->setup.player_count = count;
    return true;
}

static bool parse_days(Options *options, const char *value, Error *error)
{
    int days;

    if (!count_from_text(value, MIN_DAYS, MAX_DAYS, &days)) {
        return error_set(error, "--days must be %d or %d, not \"%s\"", MIN_DAYS, MAX_DAYS, value);
    }
    options->setup.days = days;
    return true;
}

static bool parse_seed(Options *options, const char *value, Error *error)
{
    return seed_from_text(value, &options->setup.seed) ||
           error_set(error, "--seed must be a whole number from 0 to 2^64 - 1, not \"%s\"", value);
}

static bool parse_count(const char *name, const char *value, int most, int *count, Error *error)
{
    return count_from_text(value, 1, most, count) ||
           error_set(error, "%s must be a whole number from 1 to %d, not \"%s\"", name, most,
                     value);
}

static bool parse_games(Options *options, const char *value, Error *error)
{
    return parse_count("--games", value, MAX_COUNT, &options->games, error);
}

static bool parse_iterations(Options *options, const char *value, Error *error)
{
    return parse_count("--iterations", value, MAX_COUNT, &options->iterations, error);
}

static bool parse_threads(Options *options, const char *value, Error *error)
{
    return parse_count("--threads", value, MAX_THREADS, &options->threads, error);
}

static bool parse_lang(Options *options, const char *value, Error *error)
{
    return language_from_code(value, &options->language) ||
           error_set(error, "--lang must be %s, not \"%s\"", language_choices(), value);
}

static bool parse_save(Options *options, const char *value, Error *error)
{
    options->save = value;
    return *value || error_set(error, "--save needs a file name");
}

static bool parse_cards(Options *options, const char *value, Error *error)
{
    options->cards = value;
    return *value || error_set(error, "--cards needs a file name");
}

typedef struct {
    const char *name;
    unsigned option;
    bool (*parse)(Options *options, const char *value, Error *error); /* NULL if it takes none */
} Spec;

static const Spec specs[] = {
    {"--players", OPTION_PLAYERS, parse_players},
    {"--days", OPTION_DAYS, parse_days},
    {"--seed", OPTION_SEED, parse_seed},
    {"--save", OPTION_SAVE, parse_save},
    {"--lang", OPTION_LANG, parse_lang},
    {"--cards", OPTION_CARDS, parse_cards},
    {"--fair-start", OPTION_FAIR_START, NULL},
    {"FILE", OPTION_FILE, NULL},
    {"--games", OPTION_GAMES, parse_games},
    {"--iterations", OPTION_ITERATIONS, parse_iterations},
    {"--threads", OPTION_THREADS, parse_threads},
};

enum { SPEC_COUNT = sizeof specs / sizeof *specs };

static const Spec *find_spec(const char *argument, unsigned allowed)
{
    size_t length = strcspn(argument, "=");

    for (const Spec *spec = specs; spec < specs + SPEC_COUNT; spec++) {
        if (spec->option & allowed && strlen(spec->name) == length &&
            strncmp(spec->name, argument, length) == 0) {
            return spec;
        }
    }
    return NULL;
}

/* Moves `next` past the option's value, if that is an argument of its own. */
static bool parse_option(Options *options, const char *argument, char ***next, unsigned allowed,
                         Error *error)
{
    const Spec *spec = find_spec(argument, allowed);
    const char *equals = strchr(argument, '=');

    if (!spec) {
        return error_set(error, "this command has no option \"%s\" (try --help)", argument);
    }
    options->given |= spec->option;
    if (!spec->parse) {
        return !equals || error_set(error, "%s takes no value", spec->name);
    }
    if (!equals && !**next) {
        return error_set(error, "%s needs a value", spec->name);
    }
    return spec->parse(options, equals ? equals + 1 : *(*next)++, error);
}

bool options_parse(Options *options, char **arguments, unsigned allowed, unsigned required,
                   Error *error)
{
    *options = (Options){.allowed = allowed,
                         .setup = setup_default(MIN_PLAYERS, MIN_DAYS, DEFAULT_SEED),
                         .iterations = BOT_DEFAULT_ITERATIONS};
    while (*arguments) {
        const char *argument = *arguments++;

        if (argument[0] == '-') {
            if (!parse_option(options, argument, &arguments, allowed, error)) {
                return false;
            }
        } else if (allowed & ~options->given & OPTION_FILE) {
            options->given |= OPTION_FILE;
            options->file = argument;
        } else {
            return error_set(error, "unexpected argument \"%s\" (try --help)", argument);
        }
    }
    for (const Spec *spec = specs; spec < specs + SPEC_COUNT; spec++) {
        if (spec->option & required & ~options->given) {
            return error_set(error, "this command needs %s (try --help)", spec->name);
        }
    }
    options->setup.fair_start = options->given & OPTION_FAIR_START;
    return true;
}
