/* What a phone is told, as JSON. src/phones/page/types.d.ts lists what the page reads of it. */
#ifndef SRC_PHONES_PROTOCOL_REPORT_H
#define SRC_PHONES_PROTOCOL_REPORT_H

#include "src/client/client.h"
#include "src/phones/protocol/request.h"
#include "src/phones/story/follower.h"
#include "ui/prompt/wording.h"

/* Whom a report is for, and how they want it. */
typedef struct {
    const Client *phone;
    Wording wording;
    Telling telling;
    Followers *followers;
} Recipient;

/* Made from the phone's own Client, and from nothing else. Returns a new reference. */
json_t *report_state(const Recipient *to, Stamp stamp, bool paused);

#endif
