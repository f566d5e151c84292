/* Everybody must be dealt the same, whatever their version, so none of this may change. */
#include "engine/base/hash.h"
#include "engine/deals/deal.h"
#include "engine/rivals/rival.h"

/* The seed ends in the date, so that a game's record says which day's it is. */
enum { DATE_BITS = 20 };

/* Each day of the week draws on five rivals, one further along the trail than the day before. */
enum { RIVALS_ON_CALL = 5, SATURDAY = 5 };

static uint64_t seed_for(Date date)
{
    Rng rng = {hash_number(hash_text(HASH_START, "daily"), date)};

    return rng_next(&rng) << DATE_BITS | date;
}

Deal daily_deal(Date date)
{
    static const uint8_t SIZES[] = {2, 3, 3, 3, 4, 4};
    uint8_t on_call[RIVALS_ON_CALL] = {0, 1, 2, 3, 4};
    int weekday = date_weekday(date);
    Rng rng = {hash_number(hash_text(HASH_START, "terms"), date)};
    Terms terms = {.days = weekday < SATURDAY ? MIN_DAYS : MAX_DAYS,
                   .fair_start = true,
                   .leaders = {0, 1, 2, 3},
                   .seats = {{.controller = HUMAN}}};

    terms.player_count = SIZES[rng_below(&rng, sizeof SIZES)];
    terms.variants = rng_below(&rng, ALL_VARIANTS + 1);
    rng_shuffle(&rng, terms.leaders, MAX_PLAYERS);
    rng_shuffle(&rng, on_call, RIVALS_ON_CALL);
    for (Seat seat = 1; seat < terms.player_count; seat++) {
        terms.seats[seat] = rival_seat(rival_at(weekday + on_call[seat]));
    }
    return (Deal){seed_for(date), .terms = terms};
}

bool daily_date(uint64_t seed, Date *date)
{
    *date = (Date)(seed % (1 << DATE_BITS));
    return *date <= LAST_DATE && seed == seed_for(*date);
}
