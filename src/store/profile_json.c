/* A profile is checked once, as it is read, and is then used as it stands. */
#include <SDL.h>

#include "src/store/profile_keys.h"
#include "ui/base/memory.h"

typedef void (*EntryCheck)(Reader *reader, const char *id, const json_t *value);

static void check_id(Reader *reader, const char *id, const char *section)
{
    if (!is_profile_id(id)) {
        reader_fail(reader, "\"%s\" must hold ids: up to %d lower-case letters, digits and \"_-.\"",
                    section, MAX_PROFILE_ID - 1);
    }
}

static void check_list(Reader *reader, const json_t *profile, const char *section)
{
    const json_t *list = json_object_get(profile, section);
    size_t count = list ? read_array(reader, list, section, 0, MAX_PROFILE_IDS) : 0;

    for (size_t i = 0; i < count; i++) {
        check_id(reader, read_string(reader, json_array_get(list, i), section, MAX_PROFILE_ID),
                 section);
    }
}

static void check_entries(Reader *reader, const json_t *object, const char *name, size_t limit,
                          EntryCheck check)
{
    const char *id = NULL;
    json_t *value = NULL;

    if (object && (!json_is_object(object) || json_object_size(object) > limit)) {
        reader_fail(reader, "\"%s\" must be an object with at most %zu keys", name, limit);
        return;
    }
    json_object_foreach((json_t *)object, id, value)
    {
        check_id(reader, id, name);
        check(reader, id, value);
    }
}

static void check_stars(Reader *reader, const char *stop, const json_t *stars)
{
    read_int(reader, stars, stop, 0, ALL_STARS, REQUIRED);
}

static void check_tally(Reader *reader, const char *tally, const json_t *count)
{
    read_int(reader, count, tally, 0, MAX_COUNT, REQUIRED);
}

static void check_rival(Reader *reader, const char *rival, const json_t *tallies)
{
    check_entries(reader, tallies, rival, MAX_TALLIES, check_tally);
}

static void check_daily(Reader *reader, const char *date, const json_t *try)
{
    if (!date_from_text(date, &(Date){0})) {
        reader_fail(reader, "\"%s\" must be a date such as 2026-01-31", date);
    }
    read_object(reader, try, "game, place, score");
    read_string(reader, json_object_get(try, "game"), "game", GAME_ID_DIGITS);
    read_int(reader, json_object_get(try, "place"), "place", 0, MAX_PLAYERS, 0);
    read_int(reader, json_object_get(try, "score"), "score", -MAX_COUNT, MAX_COUNT, 0);
}

static void take_name(Reader *reader, json_t *profile, const char *key, char name[MAX_NAME_BYTES])
{
    read_string_into(reader, json_object_get(profile, key), key, name, MAX_NAME_BYTES);
    json_object_del(profile, key);
}

void profile_read(Reader *reader, const json_t *json, Profile *profile)
{
    if (!json_is_object(json)) {
        reader_fail(reader, "expected an object");
        return;
    }
    profile->json = or_abort(json_deep_copy(json));
    take_name(reader, profile->json, "name", profile->name);
    take_name(reader, profile->json, "formerly", profile->formerly);
    check_entries(reader, json_object_get(json, STARS), STARS, MAX_PROFILE_IDS, check_stars);
    check_entries(reader, json_object_get(json, NOTEBOOK), NOTEBOOK, MAX_PROFILE_IDS, check_rival);
    check_entries(reader, json_object_get(json, DAILIES), DAILIES, MAX_DAILIES, check_daily);
    quick_game_read(reader, json_object_get(json, QUICK_GAME));
    check_list(reader, json, SEEN);
    check_list(reader, json, ACHIEVEMENTS);
    for (CosmeticKind kind = 0; kind < COSMETIC_KIND_COUNT; kind++) {
        read_string(reader, json_object_get(json, cosmetic_key(kind)), cosmetic_key(kind),
                    MAX_PROFILE_ID - 1);
    }
}

json_t *profile_to_json(const Profile *profile)
{
    json_t *json = or_abort(json_pack("{ss ss*}", "name", profile->name, "formerly",
                                      profile->formerly[0] ? profile->formerly : NULL));

    if (profile->json) {
        json_object_update(json, profile->json);
    }
    return json;
}

void profile_free(Profile *profile)
{
    json_decref(profile->json);
    *profile = (Profile){0};
}
