/* Effects and music from sounds/. Every function accepts NULL, which is the game in silence. */
#ifndef UI_AUDIO_AUDIO_H
#define UI_AUDIO_AUDIO_H

#include <SDL_events.h>
#include <stdbool.h>

#include "ui/base/assets.h"

typedef enum {
    SOUND_NONE,
    SOUND_HOVER,
    SOUND_CLICK,
    SOUND_BACK,
    SOUND_REFUSE,
    SOUND_CARD_PLAY,
    SOUND_CARD_FLIP,
    SOUND_CARD_DEAL,
    SOUND_SHUFFLE,
    SOUND_COIN,
    SOUND_PAY,
    SOUND_DOUBT,
    SOUND_LET_GO,
    SOUND_FOOTSTEPS,
    SOUND_JAIL,
    SOUND_FREE,
    SOUND_SCOUT,
    SOUND_MARK,
    SOUND_STEAL,
    SOUND_SAFE_DROP,
    SOUND_SAFE_OPEN,
    SOUND_SHEET_SLIDE,
    SOUND_SHEET_LOCK,
    SOUND_HIRE,
    SOUND_DISCARD,
    SOUND_SWAP,
    SOUND_ABILITY,
    SOUND_TECH,
    SOUND_REP_UP,
    SOUND_REP_DOWN,
    SOUND_SHERIFF,
    SOUND_TURN,
    SOUND_LAST_CALL,
    SOUND_TICK,
    SOUND_DAY_START,
    SOUND_DRUMROLL,
    SOUND_BLUFF,
    SOUND_HONEST,
    SOUND_AGENTS,
    SOUND_SCORE_TICK,
    SOUND_WIN,
    SOUND_UNDO,
    SOUND_PAGE,
    SOUND_TALK,
    SOUND_COUNT
} Sound;

typedef enum {
    MUSIC_UNCHANGED,
    MUSIC_TITLE,
    MUSIC_DAY,
    MUSIC_LAST_DAY,
    MUSIC_SHOWDOWN,
    MUSIC_COUNT
} Music;

static inline Music day_music(int day, int days)
{
    return day == days ? MUSIC_LAST_DAY : MUSIC_DAY;
}

typedef struct Audio Audio;

/* NULL if the system has no sound at all. With no device, it is silent until one is plugged in. */
Audio *audio_open(Assets *assets);
void audio_close(Audio *audio);

/* Effects are decoded in the first moments after a device opens, and until then all is silent. */
void audio_play(Audio *audio, Sound sound);

/* Fades over to a kind of music. */
void audio_want_music(Audio *audio, Music music);

/* Call it on every tick. The music fades to `loudness`, from 0 to 1 of its volume, and at 0 waits
 * where it is. */
void audio_update(Audio *audio, float loudness);

/* Notices a device that comes or goes. */
void audio_hear(Audio *audio, const SDL_Event *event);

/* Each from 0 to 1. */
void audio_set_volumes(Audio *audio, float music, float effects);

#endif
