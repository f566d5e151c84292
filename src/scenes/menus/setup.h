/* Setting up a game: who sits where, under which leader and name, and for how many days. */
#ifndef SRC_SCENES_MENUS_SETUP_H
#define SRC_SCENES_MENUS_SETUP_H

#include "src/seats/lineup.h"

/* NULL unless the set-up is open. */
Lineup *setup_lineup(const App *app);

#endif
