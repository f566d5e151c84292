/* Readers for the kinds of value that both programs take. */
#ifndef SRC_CLI_VALUES_H
#define SRC_CLI_VALUES_H

#include "src/cli/flags.h"

/* Each names the type that `into` points to. */
FlagReader flag_text;     /* const char * */
FlagReader flag_file;     /* const char *, never empty */
FlagReader flag_count;    /* int, from 1 to `most` */
FlagReader flag_language; /* Language */
FlagReader flag_days;     /* Setup */
FlagReader flag_seed;     /* Setup */
FlagReader flag_variants; /* Setup */

/* Always false, for a reader to return: "--FLAG must be WANTED, not "VALUE"". */
bool flag_refuse(const Flag *flag, const char *wanted, const char *value, Error *error);

#endif
