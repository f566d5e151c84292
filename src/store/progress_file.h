/* Every player's progress, and which of them is playing. */
#ifndef SRC_STORE_PROGRESS_FILE_H
#define SRC_STORE_PROGRESS_FILE_H

#include "src/store/game_id.h"
#include "src/store/profile.h"

#define PROGRESS_FILE "progress.json"

enum { MAX_PROFILES = 100 };

typedef struct {
    int count;   /* at least 1 */
    int playing; /* whose the title, the trail and the daily deal are */
    Profile profiles[MAX_PROFILES];
    CountedGames credited;
} ProgressFile;

/* A StoreParser, into a ProgressFile that is zeroed or in use. */
void progress_parse(Reader *reader, const json_t *json, void *into);

/* Text for free(). NULL, with the cause in `error`, if it would be too long to read again. */
char *progress_to_text(const ProgressFile *file, Error *error);

void progress_free(ProgressFile *file);

#endif
