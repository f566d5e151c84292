/* What a phone is told, as JSON. src/phones/page/types.d.ts lists what the page reads of it. */
#ifndef SRC_PHONES_PROTOCOL_REPORT_H
#define SRC_PHONES_PROTOCOL_REPORT_H

#include "src/client/client.h"
#include "src/phones/protocol/request.h"
#include "ui/prompt/wording.h"

/* Made from the phone's own Client, and from nothing else. Returns a new reference. */
json_t *report_state(const Client *phone, Wording wording, Stamp stamp, bool paused);

#endif
