/* Changes JSON value by value. Changing its bytes would seldom get past the JSON parser. */
#ifndef TESTS_FUZZ_MUTATE_H
#define TESTS_FUZZ_MUTATE_H

#include <stddef.h>

#include "engine/base/rng.h"

/* Makes one change in place, and returns the new length, which is at most `room`. Returns 0, with
 * the text as it was, if it is not JSON or would not fit. */
size_t mutate_json(char *text, size_t length, size_t room, Rng *rng);

#endif
