/* Starts a game from an Opening. Standing pieces are simply laid on the table. Today's cards are
 * drawn and played by Events, so that whoever counts cards or doubts can follow them as usual. */
#include "engine/rules/play/play.h"

static int note_scoundrels(Table *table, const Scoundrel *row, int length)
{
    int count = 0;

    for (int i = 0; i < length; i++) {
        if (scoundrel_exists(row[i])) {
            roster_add(&table->traits_seen, row[i].trait);
            roster_add(&table->jobs_seen, row[i].job);
            count++;
        }
    }
    return count;
}

/* The piles lose their top cards, one for each turn gone by, so a late start meets late colours. */
static void lay_scoundrels(Table *table, const Opening *opening)
{
    int turns = (opening->day - 1) * TURNS_PER_DAY * table->player_count + opening->turns_played;
    int gone = note_scoundrels(table, opening->discards, opening->discard_count);
    int left = table->pile_size - note_scoundrels(table, opening->saloon, SALOON_SPACES);

    for (Seat seat = 0; seat < table->player_count; seat++) {
        gone += note_scoundrels(table, opening->seats[seat].crew, CREW_SPACES);
    }
    int wanted = opening->pile_size != NONE ? opening->pile_size
                                            : at_least(SALOON_SPACES, left - at_least(gone, turns));

    table->pile_size = at_least(0, at_most(left - gone, at_least(opening->coming_count, wanted)));
    table->discard_count = opening->discard_count;
    memcpy(table->discards, opening->discards, opening->discard_count * sizeof(Scoundrel));
    memcpy(table->saloon, opening->saloon, sizeof table->saloon);
}

static void lay_player(Player *player, const OpeningSeat *seat)
{
    player->money = seat->money;
    player->reputation = seat->reputation;
    player->jailed = seat->jailed;
    player->free_henchmen = HENCHMEN - seat->jailed;
    player->talent = seat->talent;
    player->switched_on = seat->switched_on;
    memcpy(player->crew, seat->crew, sizeof player->crew);
    memcpy(player->icons, seat->icons, sizeof player->icons);
}

static void lay_safe(View *dealer, SafeId id, const OpeningSafe *safe)
{
    Table *table = &dealer->table;

    dealer->pieces[id] = safe->piece;
    dealer->sheets[id] = safe->sheet != NO_RULE ? safe->sheet : NONE;
    table->safes[id].seen_by = safe->seen_by;
    for (Seat seat = 0; seat < table->player_count; seat++) {
        if (safe->marks[seat] != NONE) {
            apply_event(table, &(Event){EVENT_MARK_PLACED, .seat = seat, .safe = id,
                                        .mark = safe->marks[seat]});
        }
    }
    if (safe->holder != NONE) {
        apply_event(table,
                    &(Event){EVENT_SAFE_STOLEN, .seat = safe->holder, .safe = id, .space = id});
    }
}

/* Puts a card at a place in a shuffled row. If it lay elsewhere there, the two trade places. */
static void stack_card(uint8_t *row, int length, int place, uint8_t card)
{
    uint8_t *old = memchr(row, card, length);

    if (old) {
        *old = row[place];
    }
    row[place] = card;
}

static void stack_cards(Game *game, const Opening *opening)
{
    int size = game->table.pile_size;

    for (int i = 0; i < at_most(size, opening->coming_count); i++) {
        stack_card(game->secrets.traits, size, size - 1 - i, opening->coming[i].trait);
        stack_card(game->secrets.jobs, size, size - 1 - i, opening->coming[i].job);
    }
    for (Seat seat = 0; seat < game->table.player_count; seat++) {
        for (int place = 0; place < CARD_COUNT; place++) {
            Card card = opening->seats[seat].cards[place];

            if (card != NONE) {
                stack_card(game->secrets.cards[seat].deck, CARD_COUNT, place, card);
            }
        }
    }
}

/* The dealer's view is the bare table, and comes to know all that the opening states. */
void lay_opening(Game *game, const Deck *deck, const Opening *opening, View *dealer, Rng *rng)
{
    Table *table = &dealer->table;

    table->day = opening->day - 1;
    table->sheet_count = opening->sheet_count;
    memcpy(table->sheets, opening->sheets, sizeof table->sheets);
    memcpy(table->headlines, opening->headlines, sizeof table->headlines);
    lay_scoundrels(table, opening);
    for (Seat seat = 0; seat < table->player_count; seat++) {
        lay_player(&table->players[seat], &opening->seats[seat]);
    }
    for (int safe = 0; safe < SAFE_COUNT; safe++) {
        lay_safe(dealer, safe, &opening->safes[safe]);
    }
    if (table_plays(table, VARIANT_TRICK_SAFES) && table->sheet_count == 0) {
        choose_sheets(&(Play){.table = table, .deck = deck}, rng);
    }
    game_from_view(game, deck, dealer, rng);
    stack_cards(game, opening);
}

/* Only its card and the doubts on it: whatever else the turn did is on the table already. */
static void recall_turn(Play *play, const Opening *opening, const Secrets *dealt)
{
    start_turn(play);
    Seat seat = active_seat(play);
    int order = count_bits(active_player(play)->slots_used);
    const OpeningPlay *turn = &opening->seats[seat].plays[order];

    play_card(play,
              (Move){MOVE_PLAN, seat, .card = dealt->cards[seat].deck[order], .slot = turn->slot});
    for (uint32_t spies = turn->seen_by; spies;) {
        show_card_to(play, take_bit(&spies), seat, turn->slot);
    }
    for (uint32_t doubters = turn->doubters; doubters;) {
        emit(play, (Event){EVENT_DOUBTED, .seat = take_bit(&doubters), .rival = seat,
                           .slot = turn->slot});
    }
    emit(play, (Event){EVENT_TURN_ENDED, .seat = seat});
}

void play_opening(Play *play, const Opening *opening, Seat first)
{
    const Table *table = play->table;
    const Secrets dealt = *play->secrets;

    refill_saloon(play);
    for (int place = 0; place < table->player_count; place++) {
        draw_hand(play, seat_in_order(table, first, place));
    }
    begin_day(play, first);
    for (int turn = 0; turn < opening->turns_played; turn++) {
        recall_turn(play, opening, &dealt);
    }
    if (opening->turns_played == 0) {
        open_day(play);
    } else {
        start_turn(play);
    }
}
