/* The music. Each kind has a playlist that keeps its place: it resumes where it was interrupted,
 * and comes round again only after every piece has been heard out. */
#ifndef UI_AUDIO_JUKEBOX_H
#define UI_AUDIO_JUKEBOX_H

#include <SDL_mixer.h>

#include "ui/audio/audio.h"

typedef struct {
    int piece;
    double seconds;
    uint32_t broken; /* bit(piece) for each that would not load */
} Bookmark;

/* All zeros is a jukebox that has played nothing. */
typedef struct {
    Music wanted, playing;
    Mix_Music *loaded;
    bool interrupted; /* it is being faded out, and so has not come to its end */
    Bookmark bookmarks[MUSIC_COUNT];
} Jukebox;

/* Takes one step towards playing what is wanted. It never waits for a fade. */
void jukebox_update(Jukebox *jukebox, Assets *assets);

/* For when the device closes. The next update goes on from the same place. */
void jukebox_stop(Jukebox *jukebox);

#endif
