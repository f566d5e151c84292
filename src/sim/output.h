/* The simulator's standard output. */
#ifndef SRC_SIM_OUTPUT_H
#define SRC_SIM_OUTPUT_H

#include <jansson.h>

#include "engine/base/error.h"

/* Prints one line of JSON, and takes over the reference. */
bool print_json(json_t *json, Error *error);

/* Always false, with errno's cause in `error`. */
bool output_failed(Error *error);

#endif
