/* The command line. */
#ifndef SRC_APP_OPTIONS_H
#define SRC_APP_OPTIONS_H

#include "src/app/app.h"

typedef struct {
    AppConfig config;
    Setup setup;
    SeatInfo seats[MAX_PLAYERS];
    bool has_players, has_days, has_seed;
    const char *load;
    Address listen; /* its host is 0 if none was given */
    bool demo;
    int games;
    float speed;
    const char *scene;
    const char *screenshot;
    int frames;
    bool bench, help, version;
} Options;

extern const char USAGE[];

bool options_parse(Options *options, int argc, char **argv, Error *error);

#endif
