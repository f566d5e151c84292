/* The small nouns of the game, and how many there are of each. */
#ifndef ENGINE_RULES_TYPES_H
#define ENGINE_RULES_TYPES_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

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

typedef enum { LANGUAGE_EN, LANGUAGE_ZH, LANGUAGE_COUNT } Language;

/* Indices into Deck.traits and Deck.jobs. Both are NONE in an empty space. */
typedef struct {
    uint8_t trait;
    uint8_t job;
} Scoundrel;

#define NO_SCOUNDREL ((Scoundrel){NONE, NONE})

/* Why a file or a line was refused: one line, for the user. */
typedef struct {
    char text[1024];
} Error;

static inline bool scoundrel_exists(Scoundrel scoundrel)
{
    return scoundrel.job != NONE;
}

/* The location of a town space or, given a safe, the location on its back. */
static inline Location location_of(unsigned space_or_safe)
{
    return (Location)(space_or_safe / SAFES_PER_LOCATION);
}

static inline int at_least(int floor_value, int value)
{
    return value > floor_value ? value : floor_value;
}

static inline int at_most(int ceiling, int value)
{
    return value < ceiling ? value : ceiling;
}

static inline uint32_t bit(unsigned index)
{
    return UINT32_C(1) << (index & 31);
}

/* False for any index out of range, NONE included. */
static inline bool has_bit(uint32_t set, unsigned index)
{
    return (index < 32) & set >> (index & 31);
}

/* Written out, because on plain x86-64 the builtin is a library call. */
static inline int count_bits(uint32_t set)
{
    set -= set >> 1 & 0x55555555;
    set = (set & 0x33333333) + (set >> 2 & 0x33333333);
    return (int)(((set + (set >> 4)) & 0x0F0F0F0F) * 0x01010101 >> 24);
}

/* The set must not be empty. */
static inline int lowest_bit(uint32_t set)
{
    return __builtin_ctz(set);
}

/* Removes the lowest member and returns it, for `while (set) { int i = take_bit(&set); }`. */
static inline int take_bit(uint32_t *set)
{
    int index = lowest_bit(*set);

    *set &= *set - 1;
    return index;
}

#endif
