/* Moves, Views and Events as JSON, for records, pipes and phones. See docs/formats.md. */
#ifndef ENGINE_RECORD_WIRE_H
#define ENGINE_RECORD_WIRE_H

#include <jansson.h>

#include "engine/rules/view.h"

/* Each returns a new reference. */
json_t *move_to_json(Move move);
json_t *move_list_to_json(const MoveList *list);
json_t *view_to_json(const View *view, const Deck *deck);

/* The event as `viewer` witnesses it. */
json_t *event_to_json(const Event *event, const Deck *deck, Seat viewer);

/* Checks the form of a move; whether it is legal is for the game to say. */
bool move_from_json(const json_t *json, Move *move, Error *error);

#endif
