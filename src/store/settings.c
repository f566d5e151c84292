#include "src/store/settings.h"

#include "engine/cards/language.h"

enum { SETTINGS_VERSION = 1, MAX_KEY_NAME = 32 };

static const SettingInfo INFO[SETTING_COUNT] = {
    [SETTING_LANGUAGE] = {"language", 0, MAX_LANGUAGES - 1, 1, LANGUAGE_EN, "unit.language"},
    [SETTING_FULLSCREEN] = {"fullscreen", 0, 1, 1, 0, NULL},
    [SETTING_MARGIN] = {"margin", 0, 8, 1, 0, "unit.percent"},
    [SETTING_MUSIC] = {"music", 0, 100, 10, 80, "unit.percent"},
    [SETTING_EFFECTS] = {"effects", 0, 100, 10, 90, "unit.percent"},
    [SETTING_MUTE] = {"mute", 0, 1, 1, 0, NULL},
    [SETTING_SPEED] = {"speed", 50, 400, 25, 100, "unit.percent"},
    [SETTING_REDUCED_MOTION] = {"reduced_motion", 0, 1, 1, 0, NULL},
    [SETTING_TIMER] = {"timer", 0, 30, 5, 0, "unit.seconds"},
    [SETTING_TIPS] = {"tips", 0, 1, 1, 1, NULL},
    [SETTING_AID_SLOTS] = {"aid_slots", 0, 1, 1, 1, NULL},
    [SETTING_AID_ODDS] = {"aid_odds", 0, 1, 1, 1, NULL},
    [SETTING_AID_CARDS] = {"aid_cards", 0, 1, 1, 1, NULL},
    [SETTING_AID_HINT] = {"aid_hint", 0, 1, 1, 1, NULL},
};

const SettingInfo *setting_info(Setting setting)
{
    return &INFO[setting];
}

static Language preferred_language(void)
{
    SDL_Locale *locales = SDL_GetPreferredLocales();
    Language language = LANGUAGE_EN;

    for (const SDL_Locale *each = locales; each && each->language; each++) {
        if (language_from_code(each->language, &language)) {
            break;
        }
    }
    SDL_free(locales);
    return language;
}

Settings settings_default(void)
{
    Settings settings = {.keymap = keymap_default()};

    for (Setting setting = 0; setting < SETTING_COUNT; setting++) {
        settings.values[setting] = INFO[setting].usual;
    }
    settings.values[SETTING_LANGUAGE] = preferred_language();
    return settings;
}

void settings_step(Settings *settings, Setting setting, int direction)
{
    const SettingInfo *info = &INFO[setting];
    int *value = &settings->values[setting];

    if (!info->unit || setting == SETTING_LANGUAGE) {
        int count = setting == SETTING_LANGUAGE ? language_count() : info->most + 1;

        *value = (*value + direction + count) % count;
    } else {
        *value = SDL_clamp(*value + direction * info->step, info->least, info->most);
    }
}

static int read_value(Reader *reader, const json_t *json, Setting setting)
{
    const SettingInfo *info = &INFO[setting];

    if (setting == SETTING_LANGUAGE) {
        return read_keyword(reader, json, info->name, language_code, language_count(), REQUIRED);
    }
    return info->unit ? read_int(reader, json, info->name, info->least, info->most, REQUIRED)
                      : read_bool(reader, json, info->name);
}

void settings_parse(Reader *reader, const json_t *json, void *into)
{
    Settings *settings = into, read = *settings;

    read_version(reader, json, SETTINGS_VERSION, REQUIRED);
    for (Setting setting = 0; setting < SETTING_COUNT; setting++) {
        const json_t *value = json_object_get(json, INFO[setting].name);
        if (value) {
            read.values[setting] = read_value(reader, value, setting);
        }
    }
    for (Action action = 0; action < KEYED_ACTIONS; action++) {
        const json_t *key = json_object_get(json_object_get(json, "keys"), action_name(action));
        const char *name = key ? read_string(reader, key, action_name(action), MAX_KEY_NAME) : NULL;
        if (name && !keymap_bind(&read.keymap, action, name)) {
            reader_fail(reader, "\"%s\" is not the name of a key", name);
        }
    }
    if (!reader->failed) {
        *settings = read;
    }
}

static json_t *value_to_json(Setting setting, int value)
{
    if (setting == SETTING_LANGUAGE) {
        return json_string(language_code(value));
    }
    return INFO[setting].unit ? json_integer(value) : json_boolean(value);
}

void settings_save(const Settings *settings, Store *store)
{
    json_t *json = json_pack("{si}", "version", SETTINGS_VERSION), *keys = json_object();

    for (Setting setting = 0; setting < SETTING_COUNT; setting++) {
        json_object_set_new(json, INFO[setting].name,
                            value_to_json(setting, settings->values[setting]));
    }
    for (Action action = 0; action < KEYED_ACTIONS; action++) {
        json_object_set_new(keys, action_name(action),
                            json_string(SDL_GetKeyName(settings->keymap.keys[action])));
    }
    json_object_set_new(json, "keys", keys);
    store_write_json(store, SETTINGS_FILE, json);
}
