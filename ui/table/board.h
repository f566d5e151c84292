/* Draws the table from a View. */
#ifndef UI_TABLE_BOARD_H
#define UI_TABLE_BOARD_H

#include "ui/cards/faces.h"
#include "ui/cards/scoundrel.h"
#include "ui/table/briefing.h"
#include "ui/table/layout.h"
#include "ui/table/offers.h"
#include "ui/table/words.h"

#define HINT_BLUE 0x8FD0FFFFU
#define DONE_TO_YOU 0x7C2814FFU

typedef enum {
    TONE_TELLING, /* of what goes on */
    TONE_ASKING,  /* it waits on somebody at the screen */
    TONE_ALARM,   /* something is being done to one of them */
    TONE_HINT,
} Tone;

/* The line under the claim. */
typedef struct {
    Tone tone;
    Seat seat; /* whose name goes before the text, or NONE */
    const char *text;
    const char *hurry;           /* how to hurry the game, while it can be */
    float seconds_left, seconds; /* of a countdown, if there is one */
} PromptLine;

/* Which aids are switched on. */
typedef struct {
    bool slots, safes, cards;
} AidSwitches;

typedef struct {
    Ui *ui;
    const Deck *deck;
    const View *view;
    const View *settled; /* the same, but with any piece in the air already landed */
    Briefing *briefing;
    AidSwitches aids;
    TableLayout layout;
    const char *names[MAX_PLAYERS];
    const struct Rival *rivals[MAX_PLAYERS]; /* NULL for a seat with no named rival */
    Offers offers;
    HotspotId selected;
    HandOrder order;                  /* of the home player's hand */
    const char *card_keys[HAND_SIZE]; /* that pick its cards unseen, or NULL */
    PromptLine prompt;
    bool note_taken;    /* a guide has drawn in the claim's note, so the log stays away */
    HotspotId arrow_at; /* what a guide points at */
    float hour;         /* from 0, morning, to 1, night */
    SeatSet people;     /* who play at this screen */
    const char *doubt_keys[MAX_PLAYERS]; /* NULL for a seat that does not doubt from this screen */
    SeatSet peekers;                     /* those who must ask to see their secrets */
    const CardSet *open_hands;           /* by seat, in a replay; otherwise NULL */
    const char *peek_key;
    const char *split_key;
    const char *confirm_key; /* NULL while the mouse is in use */
    const char *aid;         /* more for the inspector to say about the hot hotspot, or NULL */
    float split;             /* how far an enlarged card is pulled apart, from 0 to 1 */
    /* The active player's abilities, numbered as they fired; by crew space, then the leader. */
    uint8_t chain[SOURCE_LEADER + 1];
} Board;

/* All but the prompt, which a guide or a hint may yet reword. */
void draw_board(Board *board);

/* Whether a card has been picked up, and the room must not see which. */
bool board_hides_pick(const Board *board);

/* Whose prices the Sheriff's notices give: a lone person's, or else the active player's. */
Seat board_customer(const Board *board);

/* Whether this turn's card is down, so that the claim is on show. */
bool board_shows_claim(const Board *board);

/* Whether anybody at the screen could doubt that card, or has, so that the evidence is on show. */
bool board_shows_evidence(const Board *board);

/* Takes the place of one more button from the right end of the prompt. */
Rect board_button_place(Board *board, const char *label);

/* Enlarges or explains the hot hotspot. Draw it last. */
void draw_inspector(Board *board);

/* The hour that suits how far the day has got. */
float hour_of(const Table *table);

/* Has the town's large pictures made ahead of need. */
void prepare_town(Ui *ui);

#endif
