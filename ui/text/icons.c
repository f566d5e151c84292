#include "ui/text/icons.h"

#include <string.h>

typedef struct {
    const char *name;
    const char *picture;
    float width;
    char text[2];
} IconInfo;

#define ICON(icon, name, picture, width)                                                           \
    [icon] = {name, picture, width, {FIRST_ICON_CHARACTER + (icon)}}

static const IconInfo ICONS[ICON_COUNT] = {
    ICON(ICON_MONEY, "money", "pieces/sign-money", 1.2F),
    ICON(ICON_TECH, "tech", "pieces/tech", 1.16F),
    ICON(ICON_REPUTATION, "reputation", "pieces/star", 1.2F),
    ICON(ICON_SCOUT, "scout", "pieces/sign-scout", 1.16F),
    ICON(ICON_PEEK, "peek", "pieces/sign-peek", 1.2F),
    ICON(ICON_STEAL, "steal", "pieces/sign-steal", 1.16F),
    ICON(ICON_SAFE, "safe", "pieces/sign-safe", 1.2F),
    ICON(ICON_MARK, "mark", "pieces/sign-mark", 1.16F),
    ICON(ICON_HENCHMAN, "henchman", "pieces/sign-henchman", 1.16F),
    ICON(ICON_CARD, "card", "pieces/sign-card", 1.16F),
    ICON(ICON_SCOUNDREL, "scoundrel", "pieces/sign-scoundrel", 1.2F),
    ICON(ICON_LASTING, "lasting", "pieces/sign-lasting", 1.2F),
};

const char *icon_text(Icon icon)
{
    return ICONS[icon].text;
}

const char *icon_name(Icon icon)
{
    return ICONS[icon].name;
}

const char *icon_picture(Icon icon)
{
    return ICONS[icon].picture;
}

float icon_width(Icon icon)
{
    return ICONS[icon].width;
}

/* The icon whose bracketed name `text` begins with, or ICON_COUNT. */
static Icon icon_named_at(const char *text)
{
    for (Icon icon = 0; *text == '<' && icon < ICON_COUNT; icon++) {
        size_t length = strlen(ICONS[icon].name);
        if (strncmp(text + 1, ICONS[icon].name, length) == 0 && text[length + 1] == '>') {
            return icon;
        }
    }
    return ICON_COUNT;
}

void icons_from_names(char *text)
{
    char *out = text;

    while (*text) {
        Icon icon = icon_named_at(text);
        if (icon == ICON_COUNT) {
            *out++ = *text++;
        } else {
            text += strlen(ICONS[icon].name) + 2;
            *out++ = ICONS[icon].text[0];
        }
    }
    *out = '\0';
}
