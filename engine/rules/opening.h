/* A position that a game starts from, in place of the usual set-up. It stands at the beginning of a
 * turn. Whatever is NONE, or NO_RULE, is dealt from the seed. */
#ifndef ENGINE_RULES_OPENING_H
#define ENGINE_RULES_OPENING_H

#include "engine/rules/table.h"

/* A card that is already down today. */
typedef struct {
    Slot slot;
    SeatSet doubters;
    SeatSet seen_by; /* the rivals who have peeked at it */
} OpeningPlay;

typedef struct {
    int16_t money;
    int8_t reputation;
    uint8_t jailed;
    RuleId talent;
    Scoundrel crew[CREW_SPACES];
    int16_t icons[CREW_SPACES];
    uint8_t switched_on;    /* bit(crew space) */
    Card cards[CARD_COUNT]; /* those played today in order, the hand, then the deck from its top */
    uint8_t play_count;
    OpeningPlay plays[TURNS_PER_DAY];
} OpeningSeat;

typedef struct {
    Piece piece;
    RuleId sheet;
    Seat holder; /* NONE if it is in town */
    SeatSet seen_by;
    Mark marks[MAX_PLAYERS]; /* NONE where a seat has none on it */
} OpeningSafe;

typedef struct {
    uint8_t day;
    uint8_t turns_played; /* today, by all players together */
    Seat first;
    OpeningSeat seats[MAX_PLAYERS];
    OpeningSafe safes[SAFE_COUNT];
    RuleId headlines[MAX_DAYS + 1]; /* by day */
    uint8_t sheet_count;
    RuleId sheets[SHEETS_IN_PLAY]; /* all that are in play, if any is named */
    Scoundrel saloon[SALOON_SPACES];
    uint8_t discard_count;
    Scoundrel discards[MAX_PILE];
    uint8_t coming_count;
    Scoundrel coming[MAX_PILE]; /* the top of the piles, in the order that they will be made */
    uint8_t pile_size;          /* at most; NONE for as many as the turns so far would have left */
} Opening;

#endif
