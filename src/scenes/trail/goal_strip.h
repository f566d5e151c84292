/* A stop's stars on the table: a row for each thing that they ask, and how it stands. */
#ifndef SRC_SCENES_TRAIL_GOAL_STRIP_H
#define SRC_SCENES_TRAIL_GOAL_STRIP_H

#include "src/shell/shell.h"

/* 0 unless a stop is being played. */
float goal_strip_height(const Shell *shell);

/* As things stood after the Events that have been shown. Its hotspots are of the table's `kind`. */
void goal_strip_draw(Shell *shell, Rect strip, int events_shown, int kind);

/* For when one of those hotspots is chosen. */
void goal_strip_choose(Shell *shell, HotspotId hotspot);

#endif
