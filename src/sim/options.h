/* The simulator's command line, parsed once for all its commands. */
#ifndef SRC_SIM_OPTIONS_H
#define SRC_SIM_OPTIONS_H

#include "engine/bots/bot.h"
#include "engine/rules/game.h"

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
};

typedef struct {
    unsigned given;
    Setup setup;
    BotLevel players[MAX_PLAYERS];
    Language language;
    const char *save;
    const char *cards;
    const char *file;
} Options;

/* Parses the arguments that follow the command's name. */
bool options_parse(Options *options, char **arguments, unsigned allowed, unsigned required,
                   Error *error);

#endif
