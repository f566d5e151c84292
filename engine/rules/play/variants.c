/* Brings the variants' rules into a game: the sheets, each day's headline, and the talents. */
#include "engine/rules/play/play.h"

/* The sheets in play are announced in the deck's order, which says nothing of where they lie. */
void choose_sheets(Play *play, Rng *rng)
{
    RuleRange sheets = play->deck->sections[VARIANT_TRICK_SAFES];
    int wanted = SHEETS_IN_PLAY;

    for (int sheet = sheets.first; sheet < sheets.end; sheet++) {
        if (rng_below(rng, sheets.end - sheet) < wanted) {
            emit(play, (Event){EVENT_SHEET_ADDED, .rule = sheet});
            wanted--;
        }
    }
}

void deal_sheets(const View *view, Rng *rng, RuleId sheets[SAFE_COUNT])
{
    RuleId unseen[SAFE_COUNT] = {NO_RULE};
    int places = 0;

    view_unseen_sheets(view, unseen);
    for (int safe = 0; safe < SAFE_COUNT; safe++) {
        places += view->sheets[safe] == NONE;
    }
    rng_shuffle(rng, unseen, places);
    for (int safe = 0; safe < SAFE_COUNT; safe++) {
        sheets[safe] = view->sheets[safe] != NONE ? view->sheets[safe] : unseen[--places];
    }
}

/* It is drawn only now, so there is no order of headlines to keep secret. None comes twice, unless
 * a home-made deck runs out. */
static void print_headline(Play *play, int day)
{
    RuleRange range = play->deck->sections[VARIANT_HEADLINES];
    RuleId fresh[MAX_HEADLINES] = {range.first};
    int count = 0;

    for (int headline = range.first; headline < range.end; headline++) {
        if (!memchr(play->table->headlines, headline, sizeof play->table->headlines)) {
            fresh[count++] = headline;
        }
    }
    emit(play, (Event){EVENT_HEADLINE, .amount = day,
                       .rule = fresh[rng_below(&play->secrets->rng, count)]});
}

void print_headlines(Play *play)
{
    const Table *table = play->table;

    for (int day = table->day; day <= at_most(table->days, table->day + 1); day++) {
        if (table->headlines[day] == NO_RULE) {
            print_headline(play, day);
        }
    }
}

/* Asks the next player in the day's order who has none. False if all have one. */
bool offer_talents(Play *play)
{
    Table *table = play->table;

    for (int place = 0; place < table->player_count; place++) {
        Seat seat = seat_in_order(table, table->first, place);
        const Player *player = &table->players[seat];

        if (player->talent == NO_RULE) {
            emit(play, (Event){EVENT_TALENTS_OFFERED, .seat = seat});
            table->phase = PHASE_TALENTS;
            return ask(play,
                       (Decision){.options = bit(deck_talent_count(play->deck, player->leader)) - 1,
                                  .purpose = PURPOSE_TALENT});
        }
    }
    return false;
}

void take_talent(Play *play, uint8_t choice)
{
    emit(play, (Event){EVENT_TALENT_CHOSEN, .seat = active_seat(play),
                       .rule = play->deck->talents[active_player(play)->leader][choice]});
    open_day(play);
}
