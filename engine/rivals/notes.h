/* What one viewer has been shown of another player, as counts. They come from that viewer's Events
 * alone, so the notebook knows no more than its owner could. */
#ifndef ENGINE_RIVALS_NOTES_H
#define ENGINE_RIVALS_NOTES_H

#include "engine/rules/view.h"

typedef enum {
    NOTE_GAMES,
    NOTE_BEATEN, /* games in which the viewer scored more */
    NOTE_TURNS,
    NOTE_TELLS, /* turns that came with the tell */
    NOTE_HIRES, /* turns in which they hired */
    NOTE_DOUBTS,
    NOTE_LET_GOES,
    NOTE_DOUBTS_RIGHT,
    NOTE_DOUBTS_WRONG,
    NOTE_TRUE_MARKS, /* of those that stood, at the end, on safes that the viewer had seen into */
    NOTE_FALSE_MARKS,
    NOTE_OPENINGS,                          /* see opening_note() */
    NOTE_CARDS = NOTE_OPENINGS + LAST_SLOT, /* see card_note() */
    NOTE_COUNT = NOTE_CARDS + 8
} Note;

typedef struct {
    int counts[NOTE_COUNT];
} Notes;

/* Days that they opened by claiming a slot. */
static inline Note opening_note(Slot slot)
{
    return NOTE_OPENINGS + slot - FIRST_SLOT;
}

/* Cards of theirs that the viewer has seen the face of. */
static inline Note card_note(bool last_day, bool tell, bool bluff)
{
    return NOTE_CARDS + (last_day << 2 | tell << 1 | bluff);
}

/* As in the progress file. */
const char *note_name(Note note);

typedef struct {
    View view;
    bool hired;                  /* this turn */
    SafeSet marked[MAX_PLAYERS]; /* in play, and not by a stop's opening */
    Notes of[MAX_PLAYERS];
} NoteTaker;

/* Start it as (NoteTaker){the View before the deal}, and give it every Event as that viewer saw it.
 */
void notes_take(NoteTaker *taker, const Deck *deck, const Event *event);

#endif
