/* Dealing a game that somebody else has had: by its code, or by the date. */
#ifndef SRC_HOST_DEALS_H
#define SRC_HOST_DEALS_H

#include "engine/deals/deal.h"
#include "src/host/host.h"
#include "src/host/offer.h"

/* By the local clock, unless it is pinned for a scenario or a test. */
Date host_today(const Host *host);
void host_pin_date(Host *host, Date date);

Code host_code_of(const Record *record);
CodeOffer host_read_code(const Host *host, const char *text);

/* Each replaces the running game with a kept one, for whoever is playing. If that is a daily deal
 * which they have begun, it goes on from where they left it. A fault changes nothing. */
CodeFault host_deal_code(Host *host, const char *text);
void host_deal_daily(Host *host, Date date);

#endif
