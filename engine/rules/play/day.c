/* The round of turns, the showdown at the end of each day, and the scoring after the last. */
#include "engine/rules/play/play.h"

void start_turn(Play *play)
{
    Seat seat = seat_in_order(play->table, play->table->first, play->table->turns_played);

    emit(play, (Event){EVENT_TURN_STARTED, .seat = seat});
    play->table->phase = PHASE_PLAN;
}

/* The first day waits for the talents to be chosen. */
void open_day(Play *play)
{
    if (!table_plays(play->table, VARIANT_TALENTS) || !offer_talents(play)) {
        trigger_for_all(play, WHEN_DAWN);
        start_turn(play);
    }
}

void begin_day(Play *play, Seat first)
{
    emit(play, (Event){EVENT_DAY_STARTED, .seat = first, .amount = play->table->day + 1});
    if (table_plays(play->table, VARIANT_HEADLINES)) {
        print_headlines(play);
    }
}

void start_day(Play *play, Seat first)
{
    begin_day(play, first);
    open_day(play);
}

/* Turns up one doubted card: a bluff pays its doubters, the truth jails them. */
static void settle_doubts(Play *play, Seat owner, Slot slot)
{
    Card card = play->secrets->cards[owner].played[slot];
    SeatSet doubters = play->table->players[owner].slots[slot].doubters;
    Event verdict = {EVENT_VERDICT, .seat = owner, .slot = slot, .card = card,
                     .rule = table_excuse(play->table, play->deck, owner, card, slot)};
    bool honest = event_shows_honest(&verdict);

    emit(play, verdict);
    for (uint32_t left = doubters; left;) {
        Seat doubter = take_bit(&left);

        if (honest) {
            emit(play, (Event){EVENT_DOUBT_LOST, .seat = doubter, .rival = owner, .slot = slot});
        } else {
            emit(play, (Event){EVENT_DOUBT_WON, .seat = doubter, .rival = owner, .slot = slot});
            change_reputation(
                play, doubter,
                table_figure(play->table, play->deck, doubter, FIGURE_CATCH_REWARD, 1));
            gain_money(play, doubter, table_lasting(play->table, play->deck, doubter, OP_BOUNTY));
        }
    }
    if (!honest) {
        change_reputation(play, owner,
                          -table_figure(play->table, play->deck, owner, FIGURE_BLUFF_PENALTY, 1));
    }
    trigger_duels(play, honest ? WHEN_MISS : WHEN_CATCH, doubters, owner);
}

/* 0 if no henchman stands on any of the player's cards. */
static Slot earliest_doubted(const Player *player)
{
    Slot earliest = 0;

    for (int slot = FIRST_SLOT; slot <= LAST_SLOT; slot++) {
        if (player->slots[slot].doubters &&
            (earliest == 0 || player->slots[slot].order < player->slots[earliest].order)) {
            earliest = slot;
        }
    }
    return earliest;
}

static void hold_showdown(Play *play)
{
    SeatSet waiting = bit(play->table->player_count) - 1;

    emit(play, (Event){.kind = EVENT_SHOWDOWN});
    for (int place = 0; waiting; place++) {
        Seat seat = seat_in_order(play->table, play->table->first, place);
        Slot slot = has_bit(waiting, seat) ? earliest_doubted(&play->table->players[seat]) : 0;

        if (slot != 0) {
            settle_doubts(play, seat, slot);
        } else {
            waiting &= ~bit(seat);
        }
    }
}

/* The seat with the highest standing; among equals, the one whose turn came last. */
static Seat highest(const Table *table, const int standing[MAX_PLAYERS])
{
    Seat best = table->first;

    for (int place = 1; place < table->player_count; place++) {
        Seat seat = seat_in_order(table, table->first, place);

        best = standing[seat] >= standing[best] ? seat : best;
    }
    return best;
}

static void score_player(Play *play, Seat seat)
{
    Score score =
        table_score(play->table, play->deck, play->secrets->pieces, play->secrets->sheets, seat);
    const int parts[SCORE_PART_COUNT] = {score.safes, score.marks, score.reputation, score.icons,
                                         score.earned};

    for (uint32_t safes = play->table->players[seat].safes; safes;) {
        SafeId safe = take_bit(&safes);

        emit(play,
             (Event){EVENT_SAFE_OPENED, .seat = seat, .safe = safe,
                     .piece = play->secrets->pieces[safe], .rule = play->secrets->sheets[safe]});
    }
    for (int part = 0; part < score_part_count(play->deck); part++) {
        emit(play, (Event){EVENT_SCORED, .seat = seat, .part = part, .amount = parts[part]});
    }
}

/* Most tech wins, and then most money. */
static void end_game(Play *play)
{
    Table *table = play->table;
    int standing[MAX_PLAYERS] = {0};

    for (int place = 0; place < table->player_count; place++) {
        Seat seat = seat_in_order(table, table->first, place);

        score_player(play, seat);
        standing[seat] = table->scores[seat].total * (MAX_TALLY + 1) + table->players[seat].money;
    }
    emit(play, (Event){EVENT_GAME_OVER, .seat = highest(table, standing)});
    table->phase = PHASE_GAME_OVER;
}

static void end_day(Play *play)
{
    Table *table = play->table;
    int standing[MAX_PLAYERS] = {0};

    for (Seat seat = 0; seat < table->player_count; seat++) {
        bury_played_cards(play, seat);
        draw_hand(play, seat);
        standing[seat] = (int)table->players[seat].reputation;
    }
    emit(play, (Event){EVENT_DAY_ENDED, .seat = highest(table, standing)});
    table->phase = PHASE_CHOOSE_FIRST;
}

void end_turn(Play *play)
{
    const Table *table = play->table;
    SeatSet doubters = active_player(play)->slots[table->turn.slot].doubters;

    emit(play, (Event){EVENT_TURN_ENDED, .seat = table->active});
    /* Only now, so that a doubt never changes what the active player is in the middle of. */
    trigger_duels(play, WHEN_DOUBT, doubters, table->active);
    if (table->turns_played < table->player_count * TURNS_PER_DAY) {
        start_turn(play);
        return;
    }
    hold_showdown(play);
    trigger_for_all(play, WHEN_DUSK);
    if (table->day == table->days) {
        end_game(play);
    } else {
        end_day(play);
    }
}
