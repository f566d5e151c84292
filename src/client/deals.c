#include "src/client/deals.h"

#include "src/client/open.h"
#include "src/client/room.h"
#include "src/host/deals.h"
#include "src/host/profiles.h"

Date room_today(const Client *room)
{
    return host_today(room->host);
}

Terms room_daily_terms(Date date)
{
    return daily_deal(date).terms;
}

CodeOffer room_read_code(const Client *room, const char *text)
{
    return host_read_code(room->host, text);
}

CodeFault room_deal_code(Client *room, const char *text)
{
    return host_deal_code(room->host, text);
}

void room_deal_daily(Client *room, Date date)
{
    host_deal_daily(room->host, date);
}

bool room_game_has_begun(const Client *room)
{
    return session_record(room->host->session)->move_count > 0;
}

Code room_code(const Client *room)
{
    const Record *record = room_finished_record(room);

    return record ? host_code_of(record) : (Code){""};
}

const Profile *room_daily_try(const Client *room, Date *date)
{
    *date = room->host->profiles->try.date;
    return room->host->profiles->try.profile;
}
