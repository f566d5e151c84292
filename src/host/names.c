#include "src/host/names.h"

#include <stdlib.h>
#include <string.h>
#include <unicase.h>
#include <unistr.h>
#include <uniwidth.h>

#include "engine/base/unicode.h"
#include "ui/base/memory.h"

/* For free(). */
static char *folded(const char *name)
{
    char *line = or_abort(clean_line(name));
    size_t length;
    char *plain = or_abort(
        u8_casefold((const uint8_t *)line, strlen(line) + 1, NULL, UNINORM_NFKC, NULL, &length));

    for (char *space = plain; (space = strchr(space, ' '));) {
        memmove(space, space + 1, strlen(space));
    }
    free(line);
    return plain;
}

bool same_name(const char *a, const char *b)
{
    char *first = folded(a), *second = folded(b);
    bool same = first[0] && strcmp(first, second) == 0;

    free(first);
    free(second);
    return same;
}

/* In halves of a letter. */
static int width_of(ucs4_t character)
{
    static const uint8_t BROAD[] = "mwæœжмфшщыю@%";

    return u8_strchr(BROAD, uc_tolower(character)) ? 3 : 2 * uc_width(character, "UTF-8");
}

bool name_fits(const char *text)
{
    int width = 0;
    ucs4_t character;

    for (const uint8_t *next = (const uint8_t *)text; (next = u8_next(&character, next));) {
        width += width_of(character);
    }
    return strlen(text) < MAX_NAME_BYTES && width <= 2 * MAX_NAME_WIDTH;
}

/* Any leader may come into use, and a player without a name goes by theirs. */
static bool is_a_leaders(const char *name, const Deck *deck)
{
    for (int leader = 0; leader < LEADER_COUNT; leader++) {
        for (Language language = 0; language < language_count(); language++) {
            if (same_name(name, deck->leaders[leader].name.in[language])) {
                return true;
            }
        }
    }
    return false;
}

Objection name_from_text(const char *text, const Deck *deck, char name[MAX_NAME_BYTES])
{
    char *line = or_abort(clean_line(text));
    Objection objection = !name_fits(line)           ? OBJECTION_NAME_TOO_LONG
                          : is_a_leaders(line, deck) ? OBJECTION_NAME_OF_LEADER
                                                     : OBJECTION_NONE;

    if (!objection) {
        memcpy(name, line, strlen(line) + 1);
    }
    free(line);
    return objection;
}
