/* What every phone is told of the people in the room. None of it is secret. */
#ifndef SRC_PHONES_PROTOCOL_PARTY_REPORT_H
#define SRC_PHONES_PROTOCOL_PARTY_REPORT_H

#include "src/client/client.h"
#include "ui/lang/phrases.h"

/* Each returns a new reference. */
json_t *report_seats(const Client *client, Phrases *phrases, Language language);

/* For somebody who has only the code. */
json_t *report_door(const Client *room, Phrases *phrases, Language language);

/* Adds "you", "lobby", "onlookers", "standings" and "demo" to a phone's state. */
void report_party(json_t *state, const Client *phone, Language language);

#endif
