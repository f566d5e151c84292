#include "engine/trail/tally.h"

#include "engine/odds/standing.h"

void tally_begin(Tally *tally, const Stop *stop, const View *before_deal)
{
    *tally = (Tally){stop, *before_deal, .turns_to_skip = stop->opening.turns_played};
}

static void count_in_slot(DeedCount *count, Slot slot)
{
    count->all++;
    count->in_slot[slot]++;
}

static void count_play(Tally *tally, const Event *event)
{
    count_in_slot(&tally->deeds[MEASURE_PLAYS], event->slot);
    if (!view_is_honest(&tally->view, tally->stop->deck, PLAYER_SEAT, event->slot)) {
        count_in_slot(&tally->deeds[MEASURE_BLUFFS], event->slot);
    }
    tally->chain = 0;
}

static void count_getaways(Tally *tally)
{
    const Player *player = &tally->view.table.players[PLAYER_SEAT];

    for (uint32_t slots = player->slots_used; slots;) {
        Slot slot = take_bit(&slots);

        tally->deeds[MEASURE_GETAWAYS].all +=
            !player->slots[slot].doubters && player->slots[slot].face_up == NONE &&
            !view_is_honest(&tally->view, tally->stop->deck, PLAYER_SEAT, slot);
    }
}

/* The measure that goes up by one with an event of the player's, or NONE. */
static int measure_of(const Tally *tally, const Event *event)
{
    switch (event->kind) {
    case EVENT_VERDICT:
        return event_shows_honest(event) ? NONE : MEASURE_CAUGHT;
    case EVENT_DOUBTED:
        return MEASURE_DOUBTS;
    case EVENT_DOUBT_WON:
        return MEASURE_CATCHES;
    case EVENT_DOUBT_LOST:
        return MEASURE_MISSES;
    case EVENT_HIRED:
        return MEASURE_HIRES;
    case EVENT_SOLD:
        return MEASURE_SALES;
    case EVENT_BAILED:
        return MEASURE_BAILS;
    case EVENT_BRIBED:
        return MEASURE_BRIBES;
    case EVENT_SAFE_SEEN:
        return event->amount && has_bit(tally->view.table.in_town, event->safe) ? MEASURE_LOOKS
                                                                                : NONE;
    case EVENT_SAFE_STOLEN:
        return MEASURE_STEALS;
    case EVENT_SAFE_PUT_BACK:
        return MEASURE_PUT_BACKS;
    default:
        return NONE;
    }
}

static void count_own_deed(Tally *tally, const Event *event)
{
    DeedCount *deeds = tally->deeds;
    int measure = measure_of(tally, event);

    if (measure != NONE) {
        deeds[measure].all++;
    }
    if (event->kind == EVENT_SAFE_STOLEN) {
        deeds[MEASURE_STEALS].at[location_of(event->space)]++;
    } else if (event->kind == EVENT_CARD_PLAYED) {
        count_play(tally, event);
    } else if (event->kind == EVENT_ABILITY && event->space != SOURCE_LEADER) {
        deeds[MEASURE_CHAIN].all = at_least(deeds[MEASURE_CHAIN].all, ++tally->chain);
    }
}

void tally_follow(Tally *tally, const Event *event)
{
    view_apply_event(&tally->view, event);
    if (tally->turns_to_skip > 0) {
        tally->turns_to_skip -= event->kind == EVENT_TURN_ENDED;
    } else if (event->kind == EVENT_SHOWDOWN) {
        count_getaways(tally);
    } else if (event->seat == PLAYER_SEAT) {
        count_own_deed(tally, event);
    } else if (event->kind == EVENT_DOUBT_LOST && event->rival == PLAYER_SEAT) {
        tally->deeds[MEASURE_TRAPS].all++;
    }
}

void tally_follow_log(Tally *tally, const EventLog *log)
{
    for (int i = 0; i < log->count; i++) {
        tally_follow(tally, &log->events[i]);
    }
}

static int tech_of(const Tally *tally, Seat seat)
{
    return standing_of(&tally->view, tally->stop->deck, seat).total;
}

/* As the rules rank players: by tech, then by money, then the later in today's order. */
static int rank_of(const Tally *tally, Seat seat)
{
    const Table *table = &tally->view.table;
    int order = place_in_order(table, table->first, seat);

    return (tech_of(tally, seat) * (MAX_TALLY + 1) + table->players[seat].money) * MAX_PLAYERS +
           order;
}

static int place_of(const Tally *tally, Seat seat)
{
    int rank = rank_of(tally, seat);
    int place = 1;

    for (uint32_t rivals = table_rivals(&tally->view.table, seat); rivals;) {
        place += rank_of(tally, take_bit(&rivals)) > rank;
    }
    return place;
}

static int lead_of(const Tally *tally)
{
    int best = -MAX_TALLY;

    for (uint32_t rivals = table_rivals(&tally->view.table, PLAYER_SEAT); rivals;) {
        best = at_least(best, tech_of(tally, take_bit(&rivals)));
    }
    return tech_of(tally, PLAYER_SEAT) - best;
}

static uint32_t backs_of(Location location)
{
    return (bit(SAFES_PER_LOCATION) - 1) << location * SAFES_PER_LOCATION;
}

static int count_locations(uint32_t safes)
{
    int count = 0;

    for (int location = 0; location < LOCATION_COUNT; location++) {
        count += (safes & backs_of(location)) != 0;
    }
    return count;
}

/* 0 for a blank, as for no mark at all. */
static int number_on(const Tally *tally, SafeId safe, Seat marker)
{
    Mark mark = tally->view.table.safes[safe].marks[marker];

    return mark == NONE ? 0 : tally->stop->deck->numbers.marks[mark];
}

static int count_true_marks(const Tally *tally)
{
    int count = 0;

    for (uint32_t safes = tally->view.table.players[PLAYER_SEAT].safes; safes;) {
        SafeId safe = take_bit(&safes);
        int value = view_safe_value(&tally->view, tally->stop->deck, safe);

        count += safe_true_marks(&tally->view.table.safes[safe], tally->stop->deck, value);
    }
    return count;
}

/* Rivals' safes on which the player's mark promises more than there is. */
static int count_dupes(const Tally *tally)
{
    const Table *table = &tally->view.table;
    uint32_t safes = (bit(SAFE_COUNT) - 1) & ~table->in_town & ~table->players[PLAYER_SEAT].safes;
    int count = 0;

    while (safes) {
        SafeId safe = take_bit(&safes);
        int value = view_safe_value(&tally->view, tally->stop->deck, safe);

        count += value >= 0 && number_on(tally, safe, PLAYER_SEAT) > value;
    }
    return count;
}

static int standing_value(const Tally *tally, const Aim *aim)
{
    const Table *table = &tally->view.table;
    const Player *player = &table->players[PLAYER_SEAT];

    switch (aim->measure) {
    case MEASURE_PLACE:
        return place_of(tally, aim->seat);
    case MEASURE_LEAD:
        return lead_of(tally);
    case MEASURE_TECH:
        return tech_of(tally, PLAYER_SEAT);
    case MEASURE_MONEY:
        return player->money;
    case MEASURE_REPUTATION:
        return player->reputation;
    case MEASURE_JAILED:
        return player->jailed;
    case MEASURE_CREW:
        return count_bits(table_crew(table, PLAYER_SEAT));
    case MEASURE_ICONS:
        return table_icons(table, tally->stop->deck, PLAYER_SEAT);
    case MEASURE_SAFES:
        return count_bits(player->safes & (aim->where == NONE ? ~0U : backs_of(aim->where)));
    case MEASURE_LOCATIONS:
        return count_locations(player->safes);
    case MEASURE_SAFE_TECH:
        return view_score(&tally->view, tally->stop->deck, PLAYER_SEAT).safes;
    case MEASURE_TRUE_MARKS:
        return count_true_marks(tally);
    default:
        return count_dupes(tally);
    }
}

static int deed_value(const Tally *tally, const Aim *aim)
{
    const DeedCount *count = &tally->deeds[aim->measure];

    if (aim->slot) {
        return count->in_slot[aim->slot];
    }
    return aim->where != NONE ? count->at[aim->where] : count->all;
}

AimProgress tally_progress(const Tally *tally, const Aim *aim)
{
    bool is_deed = aim->measure < DEED_MEASURES;
    int value = is_deed ? deed_value(tally, aim) : standing_value(tally, aim);
    bool holds = aim_admits(aim, value);
    bool cannot_be_undone = is_deed && holds != aim->at_most;

    if (cannot_be_undone || tally->view.table.winner != NONE) {
        return (AimProgress){value, holds ? OUTLOOK_MET : OUTLOOK_FAILED};
    }
    return (AimProgress){value, holds ? OUTLOOK_HOLDING : OUTLOOK_OPEN};
}

Outlook tally_outlook(const Tally *tally, const Goal *goal)
{
    Outlook worst = OUTLOOK_MET;

    for (int i = 0; i < goal->count; i++) {
        worst = at_most(worst, tally_progress(tally, &goal->aims[i]).outlook);
    }
    return worst;
}

StarSet tally_stars(const Tally *tally)
{
    StarSet stars = 0;

    for (int star = 0; tally->view.table.winner != NONE && star < STAR_COUNT; star++) {
        stars |= tally_outlook(tally, &tally->stop->goals[star]) == OUTLOOK_MET ? bit(star) : 0;
    }
    return has_bit(stars, 0) ? stars : 0;
}
