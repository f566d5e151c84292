#include "engine/story/turn_so_far.h"

#include <string.h>

static void begin_turn(TurnSoFar *turn, Seat active)
{
    turn->active = active;
    turn->deeds = (Deeds){.opened = NONE,
                          .hired = NO_SCOUNDREL,
                          .used_before = NO_SCOUNDREL,
                          .switched_on = NO_SCOUNDREL,
                          .dismissed = NO_SCOUNDREL,
                          .acting = NO_SCOUNDREL,
                          .sheriff = EVENT_KIND_COUNT};
    for (int i = 0; i < turn->blow_count; i++) {
        turn->blows[i].this_turn = false;
    }
}

void turn_so_far_start(TurnSoFar *turn, const Table *table)
{
    *turn = (TurnSoFar){.struck = NONE};
    for (int safe = 0; safe < SAFE_COUNT; safe++) {
        turn->holders[safe] = table->safes[safe].holder;
    }
    begin_turn(turn, NONE);
}

static void forget_blows(TurnSoFar *turn, SeatSet victims)
{
    int kept = 0;

    for (int i = 0; i < turn->blow_count; i++) {
        if (!has_bit(victims, turn->blows[i].victim)) {
            turn->blows[kept++] = turn->blows[i];
        }
    }
    turn->blow_count = kept;
}

/* The same again in one turn adds to the last, so that $2 and $2 read as $4. */
static void strike(TurnSoFar *turn, BlowKind kind, Seat by, Seat victim, int amount)
{
    Blow *last = &turn->blows[at_least(0, turn->blow_count - 1)];

    turn->struck = victim;
    if (turn->blow_count > 0 && last->this_turn && last->kind == kind && last->by == by &&
        last->victim == victim && kind != BLOW_CARD_SPIED && kind != BLOW_MARK_WIPED &&
        kind != BLOW_CALLED_OFF && kind != BLOW_DOUBTED) {
        last->amount += amount;
        return;
    }
    if (turn->blow_count == MAX_BLOWS) {
        memmove(turn->blows, turn->blows + 1, --turn->blow_count * sizeof(Blow));
    }
    turn->blows[turn->blow_count++] = (Blow){kind, by, victim, amount, true, turn->deeds.clock};
}

static void note_blow(TurnSoFar *turn, const Event *event)
{
    Seat active = turn->active, seat = event->seat;

    if (event->kind == EVENT_DOUBTED) {
        strike(turn, BLOW_DOUBTED, seat, event->rival, event->slot);
    } else if (event->kind == EVENT_DOUBT_DROPPED) {
        strike(turn, BLOW_CALLED_OFF, active, seat, event->slot);
    } else if (event->kind == EVENT_CARD_SEEN && event->rival != seat) {
        strike(turn, BLOW_CARD_SPIED, seat, event->rival, event->slot);
    } else if (event->kind == EVENT_MONEY && event->rival != NONE && event->amount > 0) {
        strike(turn, BLOW_ROBBED, seat, event->rival, event->amount);
    } else if (event->kind == EVENT_REPUTATION && seat != active && event->amount < 0) {
        strike(turn, BLOW_SMEARED, active, seat, -event->amount);
    } else if (event->kind == EVENT_JAILED && seat != active) {
        strike(turn, BLOW_JAILED, active, seat, 1);
    } else if (event->kind == EVENT_MARK_REMOVED && seat != active) {
        strike(turn, BLOW_MARK_WIPED, active, seat, event->mark);
    } else if (event->kind == EVENT_SAFE_SEEN && turn->holders[event->safe] != NONE &&
               turn->holders[event->safe] != seat) {
        strike(turn, BLOW_SAFE_SPIED, seat, turn->holders[event->safe], 1);
    }
}

static void note_hire(Deeds *deeds, const Event *event)
{
    if (deeds->hires++ == 0) {
        deeds->first_hired = event->scoundrel;
        deeds->used_before = deeds->acting;
    }
    deeds->hired = event->scoundrel;
    deeds->last_hire_at = deeds->clock;
}

/* Who or what has acted, come or gone. */
static void note_doer(Deeds *deeds, const Event *event)
{
    switch (event->kind) {
    case EVENT_ABILITY:
    case EVENT_COPIED:
        deeds->acting = event->scoundrel;
        break;
    case EVENT_SWITCHED_ON:
        deeds->switched_on = deeds->acting;
        break;
    case EVENT_HIRED:
        note_hire(deeds, event);
        break;
    case EVENT_RULE_FIRED:
    case EVENT_SHEET_SPRUNG:
        deeds->rule = event->rule;
        deeds->rule_at = deeds->clock;
        break;
    case EVENT_DISMISSED:
        deeds->dismissed = event->scoundrel;
        break;
    default:
        break;
    }
}

static void note_deed(TurnSoFar *turn, const Event *event)
{
    Deeds *deeds = &turn->deeds;
    bool by_ability = deeds->sheriff == EVENT_KIND_COUNT;

    switch (event->kind) {
    case EVENT_MONEY:
        deeds->money += by_ability && event->rival == NONE ? at_least(0, event->amount) : 0;
        break;
    case EVENT_TECH:
    case EVENT_ICONS:
        deeds->tech += event->amount;
        break;
    case EVENT_REPUTATION:
        deeds->reputation += event->amount;
        break;
    case EVENT_FREED:
        deeds->freed += by_ability;
        break;
    case EVENT_SAFE_SEEN:
        deeds->looks += turn->holders[event->safe] == NONE;
        deeds->opened = event->safe;
        break;
    case EVENT_MARK_PLACED:
        deeds->marks++;
        if (deeds->looks > 0 && event->safe == deeds->opened &&
            turn->holders[event->safe] == NONE) {
            deeds->looks--;
            deeds->scouts++;
        }
        break;
    case EVENT_MARK_REMOVED:
        deeds->marks_lifted++;
        break;
    case EVENT_SAFE_STOLEN:
        deeds->steals++;
        deeds->raided = location_of(event->space);
        turn->holders[event->safe] = event->seat;
        break;
    case EVENT_SAFE_PUT_BACK:
        deeds->put_backs++;
        turn->holders[event->safe] = NONE;
        break;
    case EVENT_SAFE_SHOWN:
        deeds->safes_shown++;
        break;
    case EVENT_CARD_REVEALED:
        deeds->cards_shown++;
        deeds->turned_up = *event;
        break;
    case EVENT_SAFES_SWAPPED:
        deeds->swaps++;
        break;
    case EVENT_SHERIFF:
    case EVENT_SOLD:
    case EVENT_BAILED:
    case EVENT_BRIBED:
        deeds->sheriff = event->kind;
        break;
    default:
        note_doer(deeds, event);
    }
}

/* Of money, only earnings are told. */
static void note_time(Deeds *deeds, const Event *event)
{
    bool is_told = event->kind != EVENT_MONEY || (event->amount > 0 && event->rival == NONE);

    if (is_told && !deeds->first_at[event->kind]) {
        deeds->first_at[event->kind] = deeds->clock;
    }
}

void turn_so_far_observe(TurnSoFar *turn, const Event *event)
{
    turn->struck = NONE;
    if (event->kind == EVENT_TURN_STARTED) {
        begin_turn(turn, event->seat);
    } else if (event->kind == EVENT_SHOWDOWN) {
        begin_turn(turn, NONE);
        forget_blows(turn, EVERYONE);
    } else if (event->kind == EVENT_CARD_PLAYED) {
        forget_blows(turn, bit(event->seat));
    } else if (turn->active != NONE) {
        turn->deeds.clock++;
        note_blow(turn, event);
        if (event->seat == turn->active) {
            note_deed(turn, event);
            note_time(&turn->deeds, event);
        }
    }
}
