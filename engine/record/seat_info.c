#include "engine/record/seat_info.h"

#include <stdio.h>
#include <string.h>

#include "engine/rivals/rival.h"

SeatInfo rival_seat(const Rival *rival)
{
    SeatInfo seat = {0};

    snprintf(seat.controller, sizeof seat.controller, "%s", bot_level_name(rival->level));
    snprintf(seat.rival, sizeof seat.rival, "%s", rival->id);
    return seat;
}

const Rival *seat_rival(const SeatInfo *seat)
{
    return seat->rival[0] && strcmp(seat->controller, HUMAN) != 0 ? rival_named(seat->rival) : NULL;
}
