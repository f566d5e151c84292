/* The command line of either program, parsed from a table of its flags. A value follows its flag,
 * or an "=", and a flag may be cut short to any beginning that no other has. */
#ifndef SRC_CLI_FLAGS_H
#define SRC_CLI_FLAGS_H

#include "engine/base/error.h"

enum { MAX_FLAGS = 32 };

typedef struct Flag Flag;

/* Stores the value in `flag->into`, or returns false with the cause in `error`. */
typedef bool FlagReader(const Flag *flag, const char *value, Error *error);

struct Flag {
    const char *name; /* "--seed"; or, with no dashes, the one argument that is not an option */
    FlagReader *read; /* NULL for a switch, which takes no value and sets a bool */
    void *into;
    unsigned tag; /* a bit that stands for it in FlagTags, if the program needs one */
    int most;     /* for flag_count() */
};

typedef struct {
    unsigned barred; /* as if they were not in the table */
    unsigned required;
    unsigned given; /* filled in by flags_parse() */
} FlagTags;

/* The table ends at its first flag with no name. argv[0] is the program or the command. */
bool flags_parse(const Flag flags[MAX_FLAGS], FlagTags *tags, int argc, char **argv, Error *error);

#endif
