/* Walks through a finished game, forwards and backwards, with nothing hidden. */
#ifndef ENGINE_STORY_PLAYBACK_H
#define ENGINE_STORY_PLAYBACK_H

#include "engine/record/record.h"

typedef struct Playback Playback;

/* Stands at the deal. The record must outlive it. For free(); NULL if memory ran out. */
Playback *playback_open(const Record *record);

/* How many moves have been made. */
int playback_position(const Playback *playback);

/* Goes to the moment after that many moves, or as near as there is. */
void playback_seek(Playback *playback, int position);

/* Makes the next move, whose Events are then to be taken one by one. False at the end. */
bool playback_advance(Playback *playback);
bool playback_take_event(Playback *playback, Event *event);

/* The Events of the latest move, taken or not. */
const EventLog *playback_log(const Playback *playback);

/* The table after the latest move, as the room would see it if every safe and every played card
 * lay open. */
void playback_view(const Playback *playback, View *view);

/* The record of the game so far, for record_free() and free(). NULL if memory ran out. */
Record *playback_branch(const Playback *playback);

/* A hand, after the Events taken so far. */
CardSet playback_hand(const Playback *playback, Seat seat);

#endif
