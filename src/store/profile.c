#include "src/store/profile.h"

#include <string.h>

#include "src/store/profile_keys.h"
#include "ui/base/memory.h"

enum { DAYS_FORGIVEN = 1 };

bool is_profile_id(const char *text)
{
    size_t length = strspn(text, "abcdefghijklmnopqrstuvwxyz0123456789_-.");

    return length > 0 && length < MAX_PROFILE_ID && !text[length];
}

static json_t *entry(const Profile *profile, const char *section, const char *id)
{
    return json_object_get(json_object_get(profile->json, section), id);
}

/* Takes over `value`. False if the object has no room for it. */
static bool put(json_t *object, const char *id, json_t *value, size_t limit)
{
    if (!is_profile_id(id) || (json_object_size(object) >= limit && !json_object_get(object, id))) {
        json_decref(value);
        return false;
    }
    return json_object_set_new(object, id, or_abort(value)) == 0;
}

static json_t *to_change(Profile *profile)
{
    profile->changed = true;
    profile->json = profile->json ? profile->json : or_abort(json_object());
    return profile->json;
}

static json_t *section_to_change(Profile *profile, const char *section, json_t *(*make)(void))
{
    if (!json_object_get(to_change(profile), section)) {
        json_object_set_new(profile->json, section, or_abort(make()));
    }
    return json_object_get(profile->json, section);
}

static bool is_listed(const Profile *profile, const char *section, const char *id)
{
    const json_t *list = json_object_get(profile->json, section);

    for (size_t i = 0; i < json_array_size(list); i++) {
        if (strcmp(json_string_value(json_array_get(list, i)), id) == 0) {
            return true;
        }
    }
    return false;
}

static bool add_to_list(Profile *profile, const char *section, const char *id)
{
    if (!is_profile_id(id) || is_listed(profile, section, id)) {
        return false;
    }
    json_t *list = section_to_change(profile, section, json_array);

    return json_array_size(list) < MAX_PROFILE_IDS &&
           json_array_append_new(list, or_abort(json_string(id))) == 0;
}

static int number(const json_t *json)
{
    return (int)json_number_value(json);
}

unsigned profile_stars(const Profile *profile, const char *stop)
{
    return number(entry(profile, STARS, stop));
}

unsigned profile_add_stars(Profile *profile, const char *stop, unsigned stars)
{
    unsigned had = profile_stars(profile, stop), fresh = stars & ALL_STARS & ~had;

    return fresh && put(section_to_change(profile, STARS, json_object), stop,
                        json_integer(had | fresh), MAX_PROFILE_IDS)
               ? fresh
               : 0;
}

int profile_star_count(const Profile *profile)
{
    json_t *stops = json_object_get(profile->json, STARS), *stars = NULL;
    const char *stop = NULL;
    int count = 0;

    json_object_foreach(stops, stop, stars)
    {
        count += count_bits(number(stars));
    }
    return count;
}

bool profile_has_seen(const Profile *profile, const char *story)
{
    return is_listed(profile, SEEN, story);
}

void profile_note_seen(Profile *profile, const char *story)
{
    add_to_list(profile, SEEN, story);
}

int profile_tally(const Profile *profile, const char *rival, const char *tally)
{
    return number(json_object_get(entry(profile, NOTEBOOK, rival), tally));
}

void profile_add_tally(Profile *profile, const char *rival, const char *tally, int amount)
{
    json_t *notebook = section_to_change(profile, NOTEBOOK, json_object);
    int sum = at_least(0, at_most(MAX_COUNT, profile_tally(profile, rival, tally) + amount));

    if (json_object_get(notebook, rival) || put(notebook, rival, json_object(), MAX_PROFILE_IDS)) {
        put(json_object_get(notebook, rival), tally, json_integer(sum), MAX_TALLIES);
    }
}

bool profile_has_achievement(const Profile *profile, const char *achievement)
{
    return is_listed(profile, ACHIEVEMENTS, achievement);
}

bool profile_add_achievement(Profile *profile, const char *achievement)
{
    return add_to_list(profile, ACHIEVEMENTS, achievement);
}

DailyTry profile_daily(const Profile *profile, Date date)
{
    const json_t *try = date < FIRST_DATE ? NULL : entry(profile, DAILIES, date_text(date).text);
    const json_t *place = json_object_get(try, "place");
    const char *game = json_string_value(json_object_get(try, "game"));
    DailyTry read = {try ? TRY_BEGUN : TRY_UNUSED};

    if (place) {
        return (DailyTry){TRY_FINISHED, number(place), number(json_object_get(try, "score"))};
    }
    if (game && is_profile_id(game)) { /* it goes into the name of a file */
        SDL_strlcpy(read.game.text, game, sizeof read.game);
    }
    return read;
}

void profile_set_daily(Profile *profile, Date date, DailyTry try)
{
    put(section_to_change(profile, DAILIES, json_object), date_text(date).text,
        try.state == TRY_FINISHED ? json_pack("{si si}", "place", try.place, "score", try.score)
                                  : json_pack("{ss}", "game", try.game.text),
        MAX_DAILIES);
}

int profile_streak(const Profile *profile, Date date)
{
    int streak = 0;

    date += profile_daily(profile, date + 1).state == TRY_FINISHED;
    /* The date itself is not missed until it is over. */
    for (int missed = -1; missed <= DAYS_FORGIVEN; date--) {
        bool finished = profile_daily(profile, date).state == TRY_FINISHED;

        streak += finished;
        missed = finished ? 0 : missed + 1;
    }
    return streak;
}

const char *profile_cosmetic(const Profile *profile, CosmeticKind kind)
{
    const char *id = json_string_value(json_object_get(profile->json, cosmetic_key(kind)));

    return id ? id : "";
}

void profile_choose_cosmetic(Profile *profile, CosmeticKind kind, const char *id)
{
    if (is_profile_id(id)) {
        json_object_set_new(to_change(profile), cosmetic_key(kind), or_abort(json_string(id)));
    }
}

QuickGame profile_quick_game(const Profile *profile)
{
    Error error;

    return quick_game_read(&(Reader){.error = &error}, json_object_get(profile->json, QUICK_GAME));
}

void profile_set_quick_game(Profile *profile, const QuickGame *game)
{
    json_object_set_new(to_change(profile), QUICK_GAME, or_abort(quick_game_to_json(game)));
}

void profile_rename(Profile *profile, const char *name)
{
    if (strcmp(profile->name, name) != 0) {
        memcpy(profile->formerly, profile->name, sizeof profile->formerly);
        SDL_strlcpy(profile->name, name, sizeof profile->name);
        profile->changed = true;
    }
}

static void absorb_list(Profile *profile, const Profile *other, const char *section)
{
    const json_t *list = json_object_get(other->json, section);

    for (size_t i = 0; i < json_array_size(list); i++) {
        add_to_list(profile, section, json_string_value(json_array_get(list, i)));
    }
}

void profile_absorb(Profile *profile, const Profile *other)
{
    const char *id = NULL, *tally = NULL;
    json_t *value = NULL, *count = NULL;

    absorb_list(profile, other, SEEN);
    absorb_list(profile, other, ACHIEVEMENTS);
    json_object_foreach(json_object_get(other->json, STARS), id, value)
    {
        profile_add_stars(profile, id, number(value));
    }
    json_object_foreach(json_object_get(other->json, NOTEBOOK), id, value)
    {
        json_object_foreach(value, tally, count)
        {
            profile_add_tally(profile, id, tally, number(count));
        }
    }
    json_object_foreach(json_object_get(other->json, DAILIES), id, value)
    {
        if (!entry(profile, DAILIES, id)) {
            put(section_to_change(profile, DAILIES, json_object), id, json_incref(value),
                MAX_DAILIES);
        }
    }
    json_object_update_missing(to_change(profile), other->json);
}
