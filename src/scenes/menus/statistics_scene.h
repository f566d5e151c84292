/* The statistics: a poster for each player, the most wins first. */
#ifndef SRC_SCENES_MENUS_STATISTICS_SCENE_H
#define SRC_SCENES_MENUS_STATISTICS_SCENE_H

#include "src/shell/shell.h"
#include "src/store/statistics.h"

/* Those that STATISTICS_SCENE, which must be open, is showing. */
Statistics *statistics_on_show(const Shell *shell);

#endif
