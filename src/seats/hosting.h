/* Hosting phones: keeps the phone server told of what is on the screen, and the screen told of
 * which seats have gone to phones. */
#ifndef SRC_SEATS_HOSTING_H
#define SRC_SEATS_HOSTING_H

#include "src/app/scene.h"
#include "src/phones/phones.h"

typedef struct {
    Phones *phones; /* NULL until the host asks */
    bool may_roam;  /* the machine's interfaces may be used; scenarios and tests keep to loopback */
    Address chosen; /* on the command line, or all zeros */
    unsigned game_number;
} Hosting;

/* Listens at an address. False, with the cause in `error`, if it cannot. */
bool hosting_start(App *app, Address address, Error *error);

/* Listens at the chosen address, or else at the machine's likeliest or, if already listening, at
 * its next one. */
bool hosting_start_next(App *app, Error *error);

/* For a saved game that is continued: listens again if it had phones at the table. */
void hosting_resume(App *app);

/* For when the App has a new session. Phones sit only at a game that is kept. */
void hosting_change_game(App *app);

/* Stops listening and forgets the phones, whose seats come back to this screen. */
void hosting_end(App *app);

/* Plays the phones' taps and sends them the news. Call it once for each turn of the loop. */
void hosting_update(App *app);

/* The seats of the game on the screen, or of the one being set up. */
Company hosting_company(const App *app);

#endif
