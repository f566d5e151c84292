/* What a phone is told, as JSON. src/phones/page/types.d.ts lists what the page reads of it. */
#ifndef SRC_PHONES_PROTOCOL_REPORT_H
#define SRC_PHONES_PROTOCOL_REPORT_H

#include "src/phones/protocol/request.h"

/* Each returns a new reference. `seated` is the seats that phones hold. */
json_t *report_seats(const Company *company, SeatSet seated, Language language);

/* Made from the seat's View and from the Events as it witnessed them, and from nothing else. */
json_t *report_state(const Company *company, SeatSet seated, Seat seat, Language language,
                     Stamp stamp);

#endif
