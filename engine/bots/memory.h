/* What a seat remembers of the Events it saw, beyond what its View still shows. */
#ifndef ENGINE_BOTS_MEMORY_H
#define ENGINE_BOTS_MEMORY_H

#include "engine/rules/event.h"

/* A card played, and how things stood for its player just then. */
typedef struct {
    Slot slot;
    Card card;  /* NONE unless it has been seen */
    bool shown; /* to the whole room */
    int16_t money;
    SafeSet safes;
    uint8_t free_henchmen[MAX_PLAYERS];
} Claim;

typedef struct {
    Claim claims[MAX_DAYS * TURNS_PER_DAY];
    uint8_t claim_count;
    uint8_t swap_days; /* bit(day from 0) if they swapped a hand card, which upsets the count */
    uint8_t doubts;
    uint8_t let_goes;
    uint8_t free_henchmen;
    int16_t money;
    SafeSet safes;
    SafeSet seen;
    int8_t appeal[SAFE_COUNT]; /* up if they knew it and took it, down if they left it */
} Dossier;

/* Flat, so `=` copies it. */
typedef struct {
    Seat seat;
    uint8_t days_missed; /* before a late opening; their claims are blank */
    Dossier players[MAX_PLAYERS];
    uint8_t hired_after[MAX_CARDS]; /* by job: how many cards its owner had played */
} BotMemory;

void bot_memory_init(BotMemory *memory, Seat seat);

/* Notes what an opening has laid out before the first Event. */
void bot_memory_join(BotMemory *memory, const Table *before_deal);

/* Call with every event of the game, in order, as event_seen_by() gives it to the seat. */
void bot_observe(BotMemory *memory, const Event *event);

/* For an imagined game, whose secrets go into the memory with the rest. */
void bot_observe_all(BotMemory *memory, const EventLog *log);

/* How well the viewer's rivals seem to think of a safe, from -3 to 3. */
int safe_appeal(const BotMemory *memory, SafeId safe, Seat viewer);

#endif
