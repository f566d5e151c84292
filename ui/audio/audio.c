#include "ui/audio/audio.h"

#include <SDL.h>
#include <SDL_mixer.h>
#include <stdatomic.h>

#include "ui/audio/jukebox.h"
#include "ui/base/memory.h"

enum { MAX_VARIANTS = 3, CHANNELS = 16, SAMPLE_RATE = 44100, BUFFER = 1024 };

enum { FADE_TICKS = 30 };

/* After losing a device, the desktop needs a moment to choose another or to restart its server. */
enum { RETRIES = 5, RETRY_TICKS = 60 };

static const struct {
    const char *name;
    int variants;
} EFFECTS[SOUND_COUNT] = {
    [SOUND_HOVER] = {"hover", 3},
    [SOUND_CLICK] = {"click", 3},
    [SOUND_BACK] = {"back", 1},
    [SOUND_REFUSE] = {"refuse", 1},
    [SOUND_CARD_PLAY] = {"card-play", 3},
    [SOUND_CARD_FLIP] = {"card-flip", 3},
    [SOUND_CARD_DEAL] = {"card-deal", 3},
    [SOUND_SHUFFLE] = {"shuffle", 1},
    [SOUND_COIN] = {"coin", 3},
    [SOUND_PAY] = {"pay", 3},
    [SOUND_DOUBT] = {"doubt", 3},
    [SOUND_LET_GO] = {"let-go", 1},
    [SOUND_FOOTSTEPS] = {"footsteps", 3},
    [SOUND_JAIL] = {"jail", 1},
    [SOUND_FREE] = {"free", 1},
    [SOUND_SCOUT] = {"scout", 1},
    [SOUND_MARK] = {"mark", 3},
    [SOUND_STEAL] = {"steal", 1},
    [SOUND_SAFE_DROP] = {"safe-drop", 1},
    [SOUND_SAFE_OPEN] = {"safe-open", 1},
    [SOUND_SHEET_SLIDE] = {"sheet-slide", 1},
    [SOUND_SHEET_LOCK] = {"sheet-lock", 1},
    [SOUND_HIRE] = {"hire", 1},
    [SOUND_DISCARD] = {"discard", 1},
    [SOUND_SWAP] = {"swap", 1},
    [SOUND_ABILITY] = {"ability", 3},
    [SOUND_TECH] = {"tech", 1},
    [SOUND_REP_UP] = {"rep-up", 1},
    [SOUND_REP_DOWN] = {"rep-down", 1},
    [SOUND_SHERIFF] = {"sheriff", 1},
    [SOUND_TURN] = {"turn", 1},
    [SOUND_LAST_CALL] = {"last-call", 1},
    [SOUND_TICK] = {"tick", 1},
    [SOUND_DAY_START] = {"day-start", 1},
    [SOUND_DRUMROLL] = {"drumroll", 1},
    [SOUND_BLUFF] = {"bluff", 1},
    [SOUND_HONEST] = {"honest", 1},
    [SOUND_AGENTS] = {"agents", 1},
    [SOUND_SCORE_TICK] = {"score-tick", 3},
    [SOUND_WIN] = {"win", 1},
    [SOUND_UNDO] = {"undo", 1},
    [SOUND_PAGE] = {"page", 1},
    [SOUND_TALK] = {"talk", 3},
};

struct Audio {
    Assets *assets;
    /* A thread decodes the effects. SDL_mixer holds its lock for the whole of each, so until they
     * are done no other call is made to it: a frame would stall, and music would stutter. */
    SDL_Thread *decoder; /* NULL while no device is open */
    atomic_bool decoded, closing;
    int retries, ticks_to_retry;
    float music_volume, effects_volume, loudness;
    Mix_Chunk *chunks[SOUND_COUNT][MAX_VARIANTS];
    bool reported[SOUND_COUNT][MAX_VARIANTS];
    /* Variants take turns, so that which one is heard depends on nothing in the game. */
    int next_variant[SOUND_COUNT];
    Jukebox jukebox;
};

static AssetPath effect_path(const Audio *audio, Sound sound, int variant)
{
    char name[64];

    snprintf(name, sizeof name, "%s-%d", EFFECTS[sound].name, variant + 1);
    return asset_path(audio->assets, "sounds/effects", name, ".ogg");
}

static int decode_effects(void *data)
{
    Audio *audio = data;

    for (Sound sound = 0; sound < SOUND_COUNT && !audio->closing; sound++) {
        for (int variant = 0; variant < EFFECTS[sound].variants; variant++) {
            audio->chunks[sound][variant] = Mix_LoadWAV(effect_path(audio, sound, variant).text);
        }
    }
    audio->decoded = true;
    return 0;
}

static void open_device(Audio *audio)
{
    if (Mix_OpenAudio(SAMPLE_RATE, AUDIO_S16SYS, 2, BUFFER) == 0) {
        audio->retries = 0;
        Mix_AllocateChannels(CHANNELS);
        Mix_Init(MIX_INIT_OGG);
        audio->decoder = or_abort(SDL_CreateThread(decode_effects, "decoder", audio));
    }
}

/* The effects go with it, since the next may want another format. */
static void close_device(Audio *audio)
{
    if (!audio->decoder) {
        return;
    }
    audio->closing = true;
    SDL_WaitThread(audio->decoder, NULL);
    audio->decoder = NULL;
    audio->closing = audio->decoded = false;
    Mix_HaltChannel(-1);
    jukebox_stop(&audio->jukebox);
    for (Sound sound = 0; sound < SOUND_COUNT; sound++) {
        for (int variant = 0; variant < MAX_VARIANTS; variant++) {
            Mix_FreeChunk(audio->chunks[sound][variant]);
        }
    }
    SDL_zeroa(audio->chunks);
    Mix_CloseAudio();
    Mix_Quit();
}

Audio *audio_open(Assets *assets)
{
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0) {
        return NULL;
    }
    Audio *audio = allocate(sizeof *audio);

    audio->assets = assets;
    audio->music_volume = audio->effects_volume = audio->loudness = 1;
    open_device(audio);
    return audio;
}

void audio_close(Audio *audio)
{
    if (audio) {
        close_device(audio);
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
        free(audio);
    }
}

/* Only the loss of an open device has an id. */
void audio_hear(Audio *audio, const SDL_Event *event)
{
    bool added = event->type == SDL_AUDIODEVICEADDED,
         removed = event->type == SDL_AUDIODEVICEREMOVED;

    if (!audio || !(added || removed) || event->adevice.iscapture) {
        return;
    }
    if (added && !audio->decoder) {
        open_device(audio);
    } else if (removed && event->adevice.which != 0) {
        close_device(audio);
        audio->retries = RETRIES;
        audio->ticks_to_retry = RETRY_TICKS;
    }
}

/* SDL's link to a sound server does not outlive the server. */
static void retry(Audio *audio)
{
    audio->retries--;
    audio->ticks_to_retry = RETRY_TICKS;
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) == 0) {
        open_device(audio);
    }
}

/* Squared, since the ear hears ratios. */
static int mixer_volume(float volume)
{
    return (int)(volume * volume * MIX_MAX_VOLUME);
}

/* Asking is free, but a change takes the lock, which the mixer holds while it decodes music. */
static void steer_music(Audio *audio)
{
    int volume = mixer_volume(audio->music_volume * audio->loudness);
    bool waits = audio->loudness == 0;

    if (Mix_VolumeMusic(-1) != volume) {
        Mix_VolumeMusic(volume);
    }
    if (Mix_PausedMusic() != waits) {
        (waits ? Mix_PauseMusic : Mix_ResumeMusic)();
    }
    if (!waits) {
        jukebox_update(&audio->jukebox, audio->assets);
    }
}

void audio_update(Audio *audio, float loudness)
{
    if (!audio) {
        return;
    }
    audio->loudness = SDL_clamp(loudness, audio->loudness - 1.0F / FADE_TICKS,
                                audio->loudness + 1.0F / FADE_TICKS);
    if (audio->retries > 0 && --audio->ticks_to_retry == 0) {
        retry(audio);
    }
    if (!audio->decoded) {
        return;
    }
    steer_music(audio);
}

void audio_play(Audio *audio, Sound sound)
{
    if (!audio || sound == SOUND_NONE || !audio->decoded) {
        return;
    }
    int variant = audio->next_variant[sound];
    audio->next_variant[sound] = (variant + 1) % EFFECTS[sound].variants;
    if (audio->chunks[sound][variant]) {
        Mix_Volume(-1, mixer_volume(audio->effects_volume));
        Mix_PlayChannel(-1, audio->chunks[sound][variant], 0);
    } else if (!audio->reported[sound][variant]) {
        audio->reported[sound][variant] = true;
        asset_failed(audio->assets, effect_path(audio, sound, variant).text,
                     "the sound is missing or broken");
    }
}

void audio_want_music(Audio *audio, Music music)
{
    if (audio && music != MUSIC_UNCHANGED) {
        audio->jukebox.wanted = music;
    }
}

void audio_set_volumes(Audio *audio, float music, float effects)
{
    if (!audio) {
        return;
    }
    audio->music_volume = music;
    audio->effects_volume = effects;
    if (audio->decoded) { /* for those that are sounding */
        Mix_Volume(-1, mixer_volume(effects));
    }
}
