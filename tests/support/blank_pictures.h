/* With `blank_dep`, every picture is one clear pixel. Rasterising would take most of the time of
 * tests that read only words and hotspots. */
#ifndef TESTS_SUPPORT_BLANK_PICTURES_H
#define TESTS_SUPPORT_BLANK_PICTURES_H

#include <stdbool.h>

/* For the few such tests that do look. */
extern bool wants_real_pictures;

#endif
