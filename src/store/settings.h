/* The player's settings: whole numbers within limits, and the keys. */
#ifndef SRC_STORE_SETTINGS_H
#define SRC_STORE_SETTINGS_H

#include "src/input/keyboard_mouse.h"
#include "src/store/store.h"

#define SETTINGS_FILE "settings.json"

typedef enum {
    SETTING_LANGUAGE, /* a Language */
    SETTING_FULLSCREEN,
    SETTING_MARGIN, /* per cent of the screen, on each side */
    SETTING_MUSIC,  /* per cent */
    SETTING_EFFECTS,
    SETTING_MUTE,
    SETTING_SPEED, /* per cent */
    SETTING_REDUCED_MOTION,
    SETTING_TIMER, /* seconds for the last call; 0 for no limit */
    SETTING_TIPS,
    SETTING_AID_SLOTS,
    SETTING_AID_ODDS,
    SETTING_AID_CARDS,
    SETTING_AID_HINT,
    SETTING_COUNT
} Setting;

typedef struct {
    const char *name; /* in the file, and among the phrases */
    int least, most, step, usual;
    const char *unit; /* the phrase that shows a value; NULL for on and off */
} SettingInfo;

typedef struct {
    int values[SETTING_COUNT];
    Keymap keymap;
} Settings;

const SettingInfo *setting_info(Setting setting);

/* With the language that the system prefers. */
Settings settings_default(void);

/* One step up or down. Switches and languages go round. */
void settings_step(Settings *settings, Setting setting, int direction);

/* The StoreParser for Settings. What the file leaves out stays as it was. */
void settings_parse(Reader *reader, const json_t *json, void *into);

void settings_save(const Settings *settings, Store *store);

#endif
