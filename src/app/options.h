/* The command line. */
#ifndef SRC_APP_OPTIONS_H
#define SRC_APP_OPTIONS_H

#include "engine/deals/terms.h"
#include "src/app/app.h"

typedef struct {
    AppConfig config;
    Setup setup;
    SeatInfo seats[MAX_PLAYERS];
    bool has_seed;
    bool has_setup; /* any of the players, the days, the seed and the variants was given */
    const char *load;
    const char *code;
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

/* False, with the cause in `error`, if there is a fault. */
bool code_is_sound(CodeFault fault, Error *error);

#endif
