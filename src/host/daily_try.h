/* The one try at a daily deal. It has a file of its own until it is finished, and whichever way
 * its player comes to that deal again, by a new deal, a code or an older save, they are put back
 * where the try stands. */
#ifndef SRC_HOST_DAILY_TRY_H
#define SRC_HOST_DAILY_TRY_H

#include "src/host/host.h"

/* Takes over a game that is about to be kept, and returns the one to play. */
Session *daily_try_take_up(Host *host, Session *session);

/* If the running game is a try: notes its result once it is over, and writes it down whenever
 * that need not wait for another write. */
void daily_try_judge(Host *host);
void daily_try_follow(Host *host);

/* For when it is left, after the progress has been written. */
void daily_try_put_down(Host *host);

#endif
