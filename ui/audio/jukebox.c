#include "ui/audio/jukebox.h"

#include <stdatomic.h>

#include "engine/base/types.h"

enum { MAX_PIECES = 4, FADE_MS = 500, FOREVER = -1 };

/* Each list ends with NULL. A piece that is alone on its list is a loop. */
static const char *const PLAYLISTS[MUSIC_COUNT][MAX_PIECES + 1] = {
    [MUSIC_TITLE] = {"title"},
    [MUSIC_DAY] = {"day", "porch", "sawdust", "siesta"},
    [MUSIC_LAST_DAY] = {"posse", "fuse", "last-train", "gallows"},
    [MUSIC_SHOWDOWN] = {"showdown", "pocket-watch", "high-noon"},
};

/* Mix_PlayingMusic() would wait for the mixer's lock at every tick. There is only one mixer, and
 * its hook takes no argument. */
static atomic_bool sounding;

static void note_end(void)
{
    sounding = false;
}

static bool loops(Music music)
{
    return !PLAYLISTS[music][1];
}

static void go_to_next_piece(Bookmark *bookmark, Music music)
{
    bookmark->piece = PLAYLISTS[music][bookmark->piece + 1] ? bookmark->piece + 1 : 0;
    bookmark->seconds = 0;
}

static void start(Jukebox *jukebox, Assets *assets)
{
    Music music = jukebox->wanted;
    Bookmark *bookmark = &jukebox->bookmarks[music];

    Mix_FreeMusic(jukebox->loaded);
    jukebox->loaded = NULL;
    jukebox->playing = music;
    jukebox->interrupted = false;
    if (has_bit(bookmark->broken, bookmark->piece)) {
        return;
    }
    AssetPath path = asset_path(assets, "sounds/music", PLAYLISTS[music][bookmark->piece], ".ogg");
    jukebox->loaded = Mix_LoadMUS(path.text);
    if (!jukebox->loaded) {
        bookmark->broken |= bit(bookmark->piece);
        asset_failed(assets, path.text, Mix_GetError());
        return;
    }
    int fade = loops(music) || bookmark->seconds > 0 ? FADE_MS : 0;

    Mix_HookMusicFinished(note_end);
    sounding = true;
    if (Mix_FadeInMusicPos(jukebox->loaded, loops(music) ? FOREVER : 1, fade,
                           loops(music) ? 0 : bookmark->seconds) != 0) {
        sounding = false;
    }
}

static void interrupt(Jukebox *jukebox)
{
    jukebox->interrupted = true;
    jukebox->bookmarks[jukebox->playing].seconds = Mix_GetMusicPosition(jukebox->loaded);
}

void jukebox_update(Jukebox *jukebox, Assets *assets)
{
    Bookmark *bookmark = &jukebox->bookmarks[jukebox->playing];

    if (jukebox->wanted == MUSIC_UNCHANGED) {
        return;
    }
    if (!sounding) {
        if (!jukebox->interrupted) {
            go_to_next_piece(bookmark, jukebox->playing);
        }
        start(jukebox, assets);
    } else if (jukebox->wanted != jukebox->playing && !jukebox->interrupted) {
        interrupt(jukebox);
        Mix_FadeOutMusic(FADE_MS);
    }
}

void jukebox_stop(Jukebox *jukebox)
{
    if (sounding && !jukebox->interrupted) {
        interrupt(jukebox);
    }
    Mix_HaltMusic();
    Mix_FreeMusic(jukebox->loaded);
    jukebox->loaded = NULL;
}
