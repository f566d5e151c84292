#include "ui/audio/jukebox.h"

#include "engine/base/types.h"

enum { MAX_PIECES = 4, FADE_MS = 500, FOREVER = -1 };

/* Each list ends with NULL. A piece that is alone on its list is a loop. */
static const char *const PLAYLISTS[MUSIC_COUNT][MAX_PIECES + 1] = {
    [MUSIC_TITLE] = {"title"},
    [MUSIC_DAY] = {"day", "porch", "sawdust", "siesta"},
    [MUSIC_LAST_DAY] = {"posse", "fuse", "last-train", "gallows"},
    [MUSIC_SHOWDOWN] = {"showdown", "pocket-watch", "high-noon"},
};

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
    } else if (loops(music)) {
        Mix_FadeInMusic(jukebox->loaded, FOREVER, FADE_MS);
    } else {
        Mix_FadeInMusicPos(jukebox->loaded, 1, bookmark->seconds > 0 ? FADE_MS : 0,
                           bookmark->seconds);
    }
}

void jukebox_update(Jukebox *jukebox, Assets *assets)
{
    Bookmark *bookmark = &jukebox->bookmarks[jukebox->playing];

    if (jukebox->wanted == MUSIC_UNCHANGED) {
        return;
    }
    if (!Mix_PlayingMusic()) {
        if (!jukebox->interrupted) {
            go_to_next_piece(bookmark, jukebox->playing);
        }
        start(jukebox, assets);
    } else if (jukebox->wanted != jukebox->playing && !jukebox->interrupted) {
        jukebox->interrupted = true;
        bookmark->seconds = Mix_GetMusicPosition(jukebox->loaded);
        Mix_FadeOutMusic(FADE_MS);
    }
}

void jukebox_close(Jukebox *jukebox)
{
    Mix_HaltMusic();
    Mix_FreeMusic(jukebox->loaded);
}
