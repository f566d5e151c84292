/* Money, tech, reputation and henchmen, each kept within its bounds. Unless a seat is named, the
 * active player is meant. */
#include "engine/rules/play/play.h"

static void move_money(Play *play, Seat seat, Seat source, int amount)
{
    amount = at_most(MAX_TALLY - play->table->players[seat].money, amount);
    if (amount != 0) {
        emit(play, (Event){EVENT_MONEY, .seat = seat, .rival = source, .amount = amount});
    }
}

void gain_money(Play *play, Seat seat, int amount)
{
    move_money(play, seat, NONE, amount);
}

void pay_money(Play *play, int amount)
{
    move_money(play, active_seat(play), NONE, -amount);
}

void hand_over_money(Play *play, Seat from, Seat to, int amount)
{
    move_money(play, to, from, at_most(play->table->players[from].money, amount));
}

void take_money(Play *play, Seat rival, int amount)
{
    hand_over_money(play, rival, active_seat(play), amount);
}

void gain_tech(Play *play, int amount)
{
    amount = at_most(MAX_TALLY - active_player(play)->tech, amount);
    if (amount != 0) {
        emit(play, (Event){EVENT_TECH, .seat = active_seat(play), .amount = amount});
    }
}

/* Only a scoundrel in the crew can carry them. */
void add_icons(Play *play, uint8_t space, int amount)
{
    amount = at_most(MAX_TALLY - table_icons(play->table, play->deck, active_seat(play)), amount);
    if (space != NONE && amount > 0) {
        emit(play, (Event){EVENT_ICONS, .seat = active_seat(play), .space = space,
                           .scoundrel = active_player(play)->crew[space], .amount = amount});
    }
}

/* A step past an end of the track is lost. */
void change_reputation(Play *play, Seat seat, int steps)
{
    const Numbers *numbers = &play->deck->numbers;
    int from = (int)play->table->players[seat].reputation;
    int to = at_least(numbers->reputation_min, at_most(numbers->reputation_max, from + steps));

    if (to != from) {
        emit(play, (Event){EVENT_REPUTATION, .seat = seat, .amount = to - from});
    }
}

void free_henchmen_of(Play *play, Seat seat, int count)
{
    for (; count > 0 && play->table->players[seat].jailed > 0; count--) {
        emit(play, (Event){EVENT_FREED, .seat = seat});
    }
}

void free_henchmen(Play *play, int count)
{
    free_henchmen_of(play, active_seat(play), count);
}

/* False if the player has no free henchman. */
bool jail_henchman(Play *play, Seat seat)
{
    if (play->table->players[seat].free_henchmen == 0) {
        return false;
    }
    emit(play, (Event){EVENT_JAILED, .seat = seat});
    return true;
}
