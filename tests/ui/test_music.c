/* The order of play, through the real mixer and the real files. The test skips ahead in a piece
 * instead of listening to it. */
#include <SDL_mixer.h>

#include "src/scenarios/scenario.h"
#include "tests/support/driver.h"

enum { EIGHT_MINUTES = 8 * 60, MAX_HEARD = 32, INTERRUPTED_AT = 30 };

static AssetPath heard[MAX_HEARD];
static int heard_count;
static const char *spoilt = "nothing";
static Assets assets = {.root = SOURCE_ROOT};
static Audio *audio;
static SDL_mutex *decoding; /* the test holds it to keep a later effect from being decoded */
static SDL_atomic_t decoder_is_held;
static int effects_played;
static bool unplugged;

/* The linker sends the game's calls here, and chooses the odd names. */
// NOLINTBEGIN(bugprone-reserved-identifier)
Mix_Music *__real_Mix_LoadMUS(const char *path);
Mix_Music *__wrap_Mix_LoadMUS(const char *path);

Mix_Music *__wrap_Mix_LoadMUS(const char *path)
{
    ck_assert_int_lt(heard_count, MAX_HEARD);
    SDL_strlcpy(heard[heard_count++].text, path, sizeof heard->text);
    return strstr(path, spoilt) ? NULL : __real_Mix_LoadMUS(path);
}

Mix_Chunk *__real_Mix_LoadWAV(const char *path);
Mix_Chunk *__wrap_Mix_LoadWAV(const char *path);

Mix_Chunk *__wrap_Mix_LoadWAV(const char *path)
{
    if (decoding && strstr(path, "/click-1")) {
        SDL_AtomicSet(&decoder_is_held, true);
        SDL_LockMutex(decoding);
        SDL_UnlockMutex(decoding);
    }
    return __real_Mix_LoadWAV(path);
}

int __real_Mix_OpenAudio(int rate, Uint16 format, int channels, int buffer);
int __wrap_Mix_OpenAudio(int rate, Uint16 format, int channels, int buffer);

int __wrap_Mix_OpenAudio(int rate, Uint16 format, int channels, int buffer)
{
    return unplugged ? -1 : __real_Mix_OpenAudio(rate, format, channels, buffer);
}

int __real_Mix_PlayChannel(int channel, Mix_Chunk *chunk, int loops);
int __wrap_Mix_PlayChannel(int channel, Mix_Chunk *chunk, int loops);

int __wrap_Mix_PlayChannel(int channel, Mix_Chunk *chunk, int loops)
{
    effects_played++;
    return __real_Mix_PlayChannel(channel, chunk, loops);
}
// NOLINTEND(bugprone-reserved-identifier)

static void open_audio(void)
{
    SDL_setenv("SDL_AUDIODRIVER", "dummy", true);
    heard_count = 0;
    audio = audio_open(&assets);
    ck_assert_ptr_nonnull(audio);
}

/* Returns the path of the next piece to start. */
static const char *wait_for_piece(Music music)
{
    for (int before = heard_count; heard_count == before; SDL_Delay(1)) {
        audio_want_music(audio, music);
        audio_update(audio, 1);
    }
    return heard[heard_count - 1].text;
}

/* As under a menu, which wants no music of its own. */
static const char *hear_out(void)
{
    ck_assert_int_eq(Mix_SetMusicPosition(Mix_MusicDuration(NULL) - 0.05), 0);
    return wait_for_piece(MUSIC_UNCHANGED);
}

static bool is_repeat(void)
{
    for (int i = 0; i < heard_count - 1; i++) {
        if (strcmp(heard[i].text, heard[heard_count - 1].text) == 0) {
            return true;
        }
    }
    return false;
}

static double seconds_until_repeat(Music music)
{
    double seconds = 0;

    for (wait_for_piece(music); !is_repeat(); hear_out()) {
        seconds += Mix_MusicDuration(NULL);
    }
    return seconds;
}

START_TEST(no_day_repeats_itself_or_another_within_eight_minutes)
{
    open_audio();
    ck_assert_double_gt(seconds_until_repeat(day_music(1, MAX_DAYS)), EIGHT_MINUTES);
    ck_assert_double_gt(seconds_until_repeat(day_music(MAX_DAYS, MAX_DAYS)), EIGHT_MINUTES);
    ck_assert_double_gt(seconds_until_repeat(MUSIC_SHOWDOWN), 140);
    audio_close(audio);
}
END_TEST

START_TEST(the_next_day_resumes_where_the_showdown_broke_in)
{
    open_audio();
    wait_for_piece(MUSIC_DAY);
    const char *second = hear_out();
    Mix_SetMusicPosition(INTERRUPTED_AT);
    CONTAINS(wait_for_piece(MUSIC_SHOWDOWN), "showdown.ogg");
    ck_assert_str_eq(wait_for_piece(MUSIC_DAY), second);
    ck_assert_double_gt(Mix_GetMusicPosition(NULL), INTERRUPTED_AT - 0.1);
    hear_out();
    ck_assert(!is_repeat());
    audio_close(audio);
}
END_TEST

START_TEST(a_broken_piece_is_tried_once_and_then_skipped)
{
    spoilt = "/showdown.ogg";
    open_audio();
    CONTAINS(wait_for_piece(MUSIC_SHOWDOWN), spoilt);
    const char *second = wait_for_piece(MUSIC_SHOWDOWN);
    hear_out();
    ck_assert_str_eq(hear_out(), second);
    audio_close(audio);
    spoilt = "nothing";
}
END_TEST

START_TEST(nothing_asks_for_the_mixers_lock_while_effects_are_decoded)
{
    decoding = SDL_CreateMutex();
    SDL_LockMutex(decoding);
    open_audio();
    while (!SDL_AtomicGet(&decoder_is_held)) {
        SDL_Delay(1);
    }
    audio_set_volumes(audio, 0.5F, 0.5F);
    audio_want_music(audio, MUSIC_TITLE);
    audio_update(audio, 1);
    audio_play(audio, SOUND_HOVER);
    ck_assert(heard_count == 0 && effects_played == 0 && Mix_VolumeMusic(-1) == MIX_MAX_VOLUME);

    SDL_UnlockMutex(decoding);
    CONTAINS(wait_for_piece(MUSIC_UNCHANGED), "title.ogg");
    audio_play(audio, SOUND_HOVER);
    ck_assert(effects_played == 1 && Mix_VolumeMusic(-1) == MIX_MAX_VOLUME / 4);
    audio_close(audio);
    SDL_DestroyMutex(decoding);
    decoding = NULL;
}
END_TEST

static void tell(SDL_EventType type, Uint32 device)
{
    audio_hear(audio, &(SDL_Event){.adevice = {type, .which = device}});
}

static bool is_open(void)
{
    return Mix_QuerySpec(NULL, NULL, NULL);
}

START_TEST(a_lost_device_is_reopened_and_the_music_goes_on_from_where_it_was)
{
    open_audio();
    audio_set_volumes(audio, 0.5F, 1);

    const char *piece = wait_for_piece(MUSIC_DAY);

    Mix_SetMusicPosition(INTERRUPTED_AT);
    tell(SDL_AUDIODEVICEREMOVED, 0); /* one that was not in use */
    ck_assert(Mix_PlayingMusic());
    tell(SDL_AUDIODEVICEREMOVED, 2);
    ck_assert(!is_open());
    audio_play(audio, SOUND_WIN);
    ck_assert_str_eq(wait_for_piece(MUSIC_UNCHANGED), piece);
    ck_assert_double_gt(Mix_GetMusicPosition(NULL), INTERRUPTED_AT - 0.1);
    ck_assert_int_eq(Mix_VolumeMusic(-1), MIX_MAX_VOLUME / 4);
    audio_play(audio, SOUND_WIN);
    ck_assert_int_eq(Mix_Playing(-1), 1);
    audio_close(audio);
}
END_TEST

START_TEST(speakers_that_are_plugged_in_late_are_used)
{
    unplugged = true;
    open_audio();
    ck_assert(!is_open());
    unplugged = false;
    tell(SDL_AUDIODEVICEADDED, 0);
    CONTAINS(wait_for_piece(MUSIC_TITLE), "title.ogg");
    audio_close(audio);
}
END_TEST

static const char *first_piece_in(const char *scenario)
{
    const SeatInfo seats[] = {seat_info(HUMAN), seat_info("normal"), seat_info("normal"),
                              seat_info("normal")};
    Setup setup = setup_default(MAX_PLAYERS, MAX_DAYS, 1);
    App *app = driver_launch((AppConfig){640, 360, .offscreen = true, .no_storage = true});
    Error error;

    ck_assert_msg(scenario_play(app, scenario, &setup, seats, &error), "%s", error.text);
    open_audio();
    app->shell->ui->audio = audio;
    app_tick(app);
    if (heard_count == 0) {
        wait_for_piece(MUSIC_UNCHANGED);
    }
    app_close(app);
    ck_assert_int_eq(heard_count, 1);
    return heard[0].text;
}

START_TEST(each_part_of_the_game_has_its_music)
{
    CONTAINS(first_piece_in("showdown"), "/showdown.ogg");
    CONTAINS(first_piece_in("standings"), "/day.ogg");
    CONTAINS(first_piece_in("table"), "/posse.ogg"); /* on the last day */
}
END_TEST

int main(void)
{
    return DRIVER_RUN("music", no_day_repeats_itself_or_another_within_eight_minutes,
                      the_next_day_resumes_where_the_showdown_broke_in,
                      a_broken_piece_is_tried_once_and_then_skipped,
                      nothing_asks_for_the_mixers_lock_while_effects_are_decoded,
                      a_lost_device_is_reopened_and_the_music_goes_on_from_where_it_was,
                      speakers_that_are_plugged_in_late_are_used,
                      each_part_of_the_game_has_its_music);
}
