/* The part of `balance` that measures talents, sheets and headlines. */
#ifndef SRC_SIM_MEASURE_VARIANTS_H
#define SRC_SIM_MEASURE_VARIANTS_H

#include "src/sim/options.h"

/* Plays games of the options' size, with their variants on. docs/balance.md has the key. */
json_t *report_variants(const Options *options, const Deck *deck);

#endif
