/* The simulator's command line, parsed once for all its commands. */
#ifndef SRC_SIM_OPTIONS_H
#define SRC_SIM_OPTIONS_H

#include "engine/trail/stop.h"
#include "src/sim/arena.h"

/* A command lists the options that it takes as a set of these. */
enum {
    OPTION_PLAYERS = 1 << 0,
    OPTION_DAYS = 1 << 1,
    OPTION_SEED = 1 << 2,
    OPTION_SAVE = 1 << 3,
    OPTION_LANG = 1 << 4,
    OPTION_CARDS = 1 << 5,
    OPTION_FAIR_START = 1 << 6,
    OPTION_FILE = 1 << 7, /* one argument that is not an option */
    OPTION_GAMES = 1 << 8,
    OPTION_ITERATIONS = 1 << 9,
    OPTION_THREADS = 1 << 10,
    OPTION_ONE_TRICKS = 1 << 11, /* these two widen what --players takes */
    OPTION_OUTSIDERS = 1 << 12,
    OPTION_VARIANTS = 1 << 13,
    OPTION_STOP = 1 << 14,
    OPTION_STAR = 1 << 15,
    OPTION_LEVEL = 1 << 16,
    OPTION_EXPLOIT = 1 << 17,
};

typedef struct {
    unsigned allowed;
    unsigned given;
    Setup setup;
    const Contestant *players[MAX_PLAYERS];
    int games;   /* 0 unless given */
    int threads; /* likewise */
    int iterations;
    bool exploit;
    int star; /* from 1, which is the goal's and the default */
    BotLevel level;
    Language language;
    const char *stop;
    const char *save;
    const char *cards;
    const char *file;
} Options;

/* The goal's star, and the one that --star names. */
static inline StarSet stars_wanted(const Options *options)
{
    return bit(0) | bit(options->star - 1);
}

/* argv[0] is the command's name. */
bool options_parse(Options *options, int argc, char **argv, unsigned allowed, unsigned required,
                   Error *error);

#endif
