/* The few icons that can stand in a line of text. Each is one control character, which no deck
 * file and no player's name can hold, so words from outside never turn into pictures. */
#ifndef UI_TEXT_ICONS_H
#define UI_TEXT_ICONS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef enum {
    ICON_MONEY,
    ICON_TECH,
    ICON_REPUTATION,
    ICON_SCOUT,
    ICON_PEEK,
    ICON_STEAL,
    ICON_SAFE,
    ICON_MARK,
    ICON_HENCHMAN,
    ICON_CARD,
    ICON_SCOUNDREL,
    ICON_LASTING,
    ICON_COUNT
} Icon;

enum { FIRST_ICON_CHARACTER = 0x10 };

static inline bool is_icon_character(uint32_t character)
{
    return character >= FIRST_ICON_CHARACTER && character < FIRST_ICON_CHARACTER + ICON_COUNT;
}

/* The icon as a string, to put among words: format(ui, "+%d%s", 2, icon_text(ICON_TECH)). */
const char *icon_text(Icon icon);

/* "money", as a phrase spells it between angle brackets. */
const char *icon_name(Icon icon);

/* For draw_picture(). */
const char *icon_picture(Icon icon);

/* In ems. */
float icon_width(Icon icon);
#define ICON_HEIGHT 1.16F

/* Turns each "<money>" and the like into its icon, in place. */
void icons_from_names(char *text);

#endif
