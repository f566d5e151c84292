#include "src/host/profiles.h"

#include "src/host/names.h"
#include "ui/base/memory.h"

Profiles *profiles_open(Store *store)
{
    Profiles *profiles = allocate(sizeof *profiles);

    profiles->file.count = 1;
    store_read(store, PROGRESS_FILE, progress_parse, &profiles->file);
    return profiles;
}

void profiles_close(Profiles *profiles, Store *store)
{
    profiles_retry(profiles, store);
    store_wait(store); /* the write under way reports here */
    progress_free(&profiles->file);
    free(profiles);
}

static bool take_change(Profiles *profiles)
{
    bool changed = profiles->changed;

    profiles->changed = false;
    for (int i = 0; i < profiles->file.count; i++) {
        changed |= profiles->file.profiles[i].changed;
        profiles->file.profiles[i].changed = false;
    }
    return changed;
}

void profiles_save(Profiles *profiles, Store *store)
{
    if (take_change(profiles) && store->writable) {
        store_write_watched(store, PROGRESS_FILE,
                            progress_to_text(&profiles->file, &store->failure), &profiles->failed);
    }
}

void profiles_retry(Profiles *profiles, Store *store)
{
    store_wait(store);
    profiles->changed |= profiles->failed;
    profiles_save(profiles, store);
}

Profile *profiles_playing(Profiles *profiles)
{
    return &profiles->file.profiles[profiles->file.playing];
}

Profile *profiles_find(Profiles *profiles, const char *name)
{
    Profile *former = NULL;

    for (int i = 0; i < profiles->file.count; i++) {
        Profile *profile = &profiles->file.profiles[i];

        if (same_name(profile->name, name)) {
            return profile;
        }
        former = same_name(profile->formerly, name) ? profile : former;
    }
    return former;
}

Profile *profiles_find_or_add(Profiles *profiles, const char *name)
{
    ProgressFile *file = &profiles->file;
    Profile *profile = profiles_find(profiles, name);

    if (!profile && name[0] && file->count < MAX_PROFILES) {
        profile = &file->profiles[file->count++];
        SDL_strlcpy(profile->name, name, sizeof profile->name);
        profile->changed = true;
    }
    return profile;
}

Profile *profiles_of_seat(Profiles *profiles, const Session *session, Seat seat)
{
    const char *name = session_seat(session, seat)->name;

    if (name[0]) {
        return profiles_find_or_add(profiles, name);
    }
    return session_seats_ever_human(session) == bit(seat) ? &profiles->file.profiles[0] : NULL;
}
