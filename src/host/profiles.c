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

void profiles_choose(Profiles *profiles, const Profile *profile)
{
    profiles->changed |= profile != profiles_playing(profiles);
    profiles->file.playing = (int)(profile - profiles->file.profiles);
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

Profile *profiles_add(Profiles *profiles, const char *name)
{
    ProgressFile *file = &profiles->file;

    if (file->count == MAX_PROFILES) {
        return NULL;
    }
    file->profiles[file->count] = (Profile){0};
    profile_rename(&file->profiles[file->count], name);
    return &file->profiles[file->count++];
}

void profiles_remove(Profiles *profiles, Profile *profile)
{
    ProgressFile *file = &profiles->file;

    profile_free(profile);
    memmove(profile, profile + 1, (file->profiles + --file->count - profile) * sizeof *profile);
    profiles->changed = true;
}

Profile *profiles_of_seat(Profiles *profiles, const Session *session, Seat seat)
{
    const char *name = session_seat(session, seat)->name;

    if (name[0]) {
        Profile *known = profiles_find(profiles, name);

        return known ? known : profiles_add(profiles, name);
    }
    return session_seats_ever_human(session) == bit(seat) ? &profiles->file.profiles[0] : NULL;
}

Profile *profiles_first_seat(Profiles *profiles, const Session *session)
{
    const char *name = session_seat(session, 0)->name;

    return name[0] ? profiles_of_seat(profiles, session, 0) : &profiles->file.profiles[0];
}
