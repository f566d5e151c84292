#include "src/sim/trail/named_stop.h"

#include <string.h>
#include <strings.h>

#include "engine/trail/trail.h"

Stop *open_named_stop(const char *name, Error *error)
{
    const char *ending = strrchr(name, '.');

    return ending && strcasecmp(ending, ".json") == 0 ? stop_load_file(name, error)
                                                      : trail_open_stop(name, error);
}
