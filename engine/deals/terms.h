/* What can be told of a deal before it is dealt: all but its seed. */
#ifndef ENGINE_DEALS_TERMS_H
#define ENGINE_DEALS_TERMS_H

#include "engine/cards/rule_vocabulary.h"
#include "engine/record/seat_info.h"

typedef struct {
    uint8_t player_count;
    uint8_t days;
    bool fair_start;
    VariantSet variants;
    Seat player; /* the one person's; bots have the rest */
    uint8_t leaders[MAX_PLAYERS];
    SeatInfo seats[MAX_PLAYERS]; /* with no names */
} Terms;

/* In groups of four, with hyphens. */
typedef struct {
    char text[36];
} Code;

enum { USUAL_CODE_LETTERS = 20 };

typedef enum {
    CODE_SOUND,
    CODE_TOO_SHORT,
    CODE_WRONG_LENGTH,
    CODE_STRANGE_LETTER,
    CODE_MISTYPED,
    CODE_NO_DECK,       /* its home-made deck is not here */
    CODE_OTHER_VERSION, /* nor is its stop, or one of its rivals */
} CodeFault;

#endif
