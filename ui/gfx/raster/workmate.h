/* A second thread that takes a share of a batch of like chores. */
#ifndef UI_GFX_RASTER_WORKMATE_H
#define UI_GFX_RASTER_WORKMATE_H

typedef struct Workmate Workmate;
typedef void (*Chore)(void *context, int number);

Workmate *workmate_start(void);
void workmate_stop(Workmate *workmate); /* accepts NULL */

/* Does the chores numbered below `count`, and returns when all are done. The caller starts at once,
 * so a workmate that is slow to wake, or NULL, delays nothing. */
void workmate_share(Workmate *workmate, Chore chore, void *context, int count);

#endif
