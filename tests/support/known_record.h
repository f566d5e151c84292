/* The known game: a finished one between Kit, a nameless human as Calloway, and a bot. */
#ifndef TESTS_SUPPORT_KNOWN_RECORD_H
#define TESTS_SUPPORT_KNOWN_RECORD_H

#include "engine/record/record.h"

enum { KNOWN_MOVES = 198 };

/* For record_free(). */
Record known_record(void);

#endif
