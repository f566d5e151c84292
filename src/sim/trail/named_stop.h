/* The stop that --stop names. */
#ifndef SRC_SIM_TRAIL_NAMED_STOP_H
#define SRC_SIM_TRAIL_NAMED_STOP_H

#include "engine/trail/stop.h"

/* A name that ends in .json is a file, and any other is the id of a stop on the trail. */
Stop *open_named_stop(const char *name, Error *error);

#endif
