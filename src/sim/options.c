/* The simulator's flags. */
#include "src/sim/options.h"

#include <stdio.h>
#include <string.h>

#include "engine/base/parallel.h"
#include "engine/record/record.h"
#include "src/cli/values.h"

enum { DEFAULT_SEED = 1, MAX_COUNT = 100000000 };

static bool read_players(const Flag *flag, const char *value, Error *error)
{
    static const unsigned needs[] = {
        [CONTESTANT_ONE_TRICK] = OPTION_ONE_TRICKS, [CONTESTANT_OUTSIDER] = OPTION_OUTSIDERS};
    Options *options = flag->into;
    int count = 0;

    do {
        int length = (int)strcspn(value, ",");
        char name[MAX_CONTROLLER_BYTES];

        snprintf(name, sizeof name, "%.*s", length, value);
        const Contestant *player = contestant_named(name);

        if (!player || needs[player->kind] & ~options->allowed) {
            return error_set(error,
                             "--players: \"%.*s\" is not random, easy, normal, tough, hard, master "
                             "or a rival's id%s",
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

static bool read_level(const Flag *flag, const char *value, Error *error)
{
    return bot_level_from_name(value, flag->into) ||
           flag_refuse(flag, "random, easy, normal, tough, hard or master", value, error);
}

bool options_parse(Options *options, int argc, char **argv, unsigned allowed, unsigned required,
                   Error *error)
{
    const Flag flags[MAX_FLAGS] = {
        {"--players", read_players, options, OPTION_PLAYERS},
        {"--days", flag_days, &options->setup, OPTION_DAYS},
        {"--seed", flag_seed, &options->setup, OPTION_SEED},
        {"--save", flag_file, &options->save, OPTION_SAVE},
        {"--lang", flag_language, &options->language, OPTION_LANG},
        {"--cards", flag_file, &options->cards, OPTION_CARDS},
        {"--fair-start", NULL, &options->setup.fair_start, OPTION_FAIR_START},
        {"--exploit", NULL, &options->exploit, OPTION_EXPLOIT},
        {"--variants", flag_variants, &options->setup, OPTION_VARIANTS},
        {"FILE", flag_text, &options->file, OPTION_FILE},
        {"--games", flag_count, &options->games, OPTION_GAMES, .most = MAX_COUNT},
        {"--iterations", flag_count, &options->iterations, OPTION_ITERATIONS, .most = MAX_COUNT},
        {"--threads", flag_count, &options->threads, OPTION_THREADS, .most = MAX_THREADS},
        {"--stop", flag_text, &options->stop, OPTION_STOP},
        {"--star", flag_count, &options->star, OPTION_STAR, .most = STAR_COUNT},
        {"--level", read_level, &options->level, OPTION_LEVEL},
    };
    FlagTags tags = {.barred = ~allowed, .required = required};

    *options = (Options){.allowed = allowed,
                         .setup = setup_default(MIN_PLAYERS, MIN_DAYS, DEFAULT_SEED),
                         .iterations = BOT_DEFAULT_ITERATIONS,
                         .star = 1};
    bool parsed = flags_parse(flags, &tags, argc, argv, error);

    options->given = tags.given;
    return parsed;
}
