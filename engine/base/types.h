/* The small nouns of the game, and how many there are of each. */
#ifndef ENGINE_BASE_TYPES_H
#define ENGINE_BASE_TYPES_H

#include "engine/base/bits.h"
#include "engine/base/error.h"

enum {
    MIN_PLAYERS = 2,
    MAX_PLAYERS = 4,
    MIN_DAYS = 2,
    MAX_DAYS = 3,
    TURNS_PER_DAY = 4,
    HAND_SIZE = 4,
    CARD_COUNT = 7,
    HENCHMEN = 3,
    MARK_COUNT = 7,
    CREW_SPACES = 5,
    SALOON_SPACES = 3,
    LEADER_COUNT = 4,
    SAFES_PER_LOCATION = 5,
    SAFE_COUNT = 15,
    PIECES_PER_LOCATION = 6,
    PIECE_COUNT = 18,
    MAX_CARDS = 128, /* traits in a deck, and likewise jobs */
    MAX_PILE = 64,   /* traits in one game, and likewise jobs */
    MAX_TALLY = 999, /* money and earned tech stop here, whatever a home-made deck does */
};

/* In any one-byte field: nobody, nothing, or something the viewer may not know. */
enum { NONE = 0xFF };

/* 0 to 3, clockwise. SEAT_ROOM is an onlooker, who knows only what is public. */
typedef uint8_t Seat;
typedef uint8_t SeatSet; /* bit(seat) for each member */
enum { SEAT_ROOM = MAX_PLAYERS, EVERYONE = (1 << (SEAT_ROOM + 1)) - 1 };

/* A poker card is its number, 0 to 6, with the ace as 1. A slot is the card that belongs in it. */
typedef uint8_t Card;
typedef uint8_t CardSet; /* bit(card) for each member */
typedef uint8_t Slot;
enum { FIRST_SLOT = 1, LAST_SLOT = 6, ALL_SLOTS = 0x7E, ALL_CARDS = 0x7F };

/* Which of a player's seven marks. Its number is Numbers.marks[mark], where 0 is the blank. */
typedef uint8_t Mark;

/* A safe is named after the town space it was dealt to, which tells no more than its back does. */
typedef uint8_t SafeId;
typedef uint16_t SafeSet; /* bit(safe) for each member */

/* What a safe holds: an index into Deck.pieces. */
typedef uint8_t Piece;

typedef enum { LOCATION_DEPOT, LOCATION_ESTATE, LOCATION_LABORATORY, LOCATION_COUNT } Location;

/* Indices into Deck.traits and Deck.jobs. Both are NONE in an empty space. */
typedef struct {
    uint8_t trait;
    uint8_t job;
} Scoundrel;

#define NO_SCOUNDREL ((Scoundrel){NONE, NONE})

static inline bool scoundrel_exists(Scoundrel scoundrel)
{
    return scoundrel.job != NONE;
}

/* The location of a town space or, given a safe, the location on its back. */
static inline Location location_of(unsigned space_or_safe)
{
    return (Location)(space_or_safe / SAFES_PER_LOCATION);
}

/* The Pieces that belong to a location, as a set. */
static inline uint32_t pieces_of(Location location)
{
    return (bit(PIECES_PER_LOCATION) - 1) << location * PIECES_PER_LOCATION;
}

#endif
