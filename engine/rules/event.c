/* What each Event does to the Table. The engine and the screen both move pieces through here. */
#include "engine/rules/event.h"

#include <string.h>

Event event_seen_by(Event event, Seat viewer)
{
    if (event.private_to != 0 && !has_bit(event.private_to, viewer)) {
        if (event.kind == EVENT_SAFE_SEEN) {
            event.piece = NONE;
        } else {
            event.card = NONE;
        }
    }
    return event;
}

bool event_reveals(const Event *event)
{
    switch (event->kind) {
    case EVENT_SAFE_SEEN:
        return event->amount != 0;
    case EVENT_CARD_DRAWN:
    case EVENT_CARD_SEEN:
    case EVENT_CARD_REVEALED:
    case EVENT_SCOUNDREL_MADE:
    case EVENT_SHOWDOWN:
        return true;
    default:
        return false;
    }
}

static void clear_slots(Player *player)
{
    player->deck_size += count_bits(player->slots_used);
    player->slots_used = 0;
    for (Slot slot = 0; slot <= LAST_SLOT; slot++) {
        player->slots[slot] = (PlayedCard){.face_up = NONE};
    }
}

static void apply_to_cards(Table *table, Player *player, const Event *event)
{
    PlayedCard *played = &player->slots[event->slot];

    switch (event->kind) {
    case EVENT_CARD_DRAWN:
        player->hand_size++;
        player->deck_size--;
        break;
    case EVENT_CARD_BURIED:
        player->hand_size--;
        player->deck_size++;
        break;
    case EVENT_CARD_PLAYED:
        player->hand_size--;
        player->slots_used |= bit(event->slot);
        played->order = count_bits(player->slots_used);
        played->seen_by = bit(event->seat);
        table->turn.slot = event->slot;
        break;
    case EVENT_CARD_SEEN:
        table->players[event->rival].slots[event->slot].seen_by |= bit(event->seat);
        break;
    case EVENT_CARD_REVEALED:
    case EVENT_VERDICT:
        played->face_up = event->card;
        played->seen_by = EVERYONE;
        break;
    default:
        clear_slots(player);
    }
}

static void apply_to_henchmen(Table *table, Player *player, const Event *event)
{
    SeatSet *doubters = &table->players[event->rival].slots[event->slot].doubters;

    switch (event->kind) {
    case EVENT_DOUBTED:
        player->free_henchmen--;
        *doubters |= bit(event->seat);
        break;
    case EVENT_LET_GO:
        table->turn.let_go |= bit(event->seat);
        break;
    case EVENT_DOUBT_WON:
        *doubters &= ~bit(event->seat);
        player->free_henchmen++;
        break;
    case EVENT_DOUBT_LOST:
        *doubters &= ~bit(event->seat);
        player->jailed++;
        break;
    case EVENT_JAILED:
        player->free_henchmen--;
        player->jailed++;
        break;
    default:
        player->jailed--;
        player->free_henchmen++;
    }
}

static void place_safe(Table *table, SafeId safe, uint8_t space)
{
    table->town[space] = safe;
    table->in_town |= bit(safe);
    table->safes[safe].holder = NONE;
    table->safes[safe].space = space;
}

static void apply_to_safes(Table *table, Player *player, const Event *event)
{
    Safe *safe = &table->safes[event->safe];
    SafeId displaced = table->town[event->space];

    switch (event->kind) {
    case EVENT_SAFE_SEEN:
        safe->seen_by |= bit(event->seat);
        break;
    case EVENT_MARK_PLACED:
        player->marks &= ~bit(event->mark);
        safe->marks[event->seat] = event->mark;
        break;
    case EVENT_MARK_REMOVED:
        player->marks |= bit(event->mark);
        safe->marks[event->seat] = NONE;
        break;
    case EVENT_SAFE_STOLEN:
        table->town[event->space] = NONE;
        table->in_town &= ~bit(event->safe);
        player->safes |= bit(event->safe);
        safe->holder = event->seat;
        safe->space = NONE;
        break;
    case EVENT_SAFE_PUT_BACK:
        player->safes &= ~bit(event->safe);
        place_safe(table, event->safe, event->space);
        break;
    case EVENT_SAFES_SWAPPED:
        place_safe(table, table->town[event->other_space], event->space);
        place_safe(table, displaced, event->other_space);
        break;
    default:
        safe->seen_by = EVERYONE;
    }
}

static void enter_saloon(Table *table, Scoundrel scoundrel)
{
    int gap = SALOON_SPACES - 1;

    while (gap > 0 && scoundrel_exists(table->saloon[gap])) {
        gap--;
    }
    for (; gap > 0; gap--) {
        table->saloon[gap] = table->saloon[gap - 1];
    }
    table->saloon[0] = scoundrel;
    table->pile_size--;
    roster_add(&table->traits_seen, scoundrel.trait);
    roster_add(&table->jobs_seen, scoundrel.job);
}

/* It is second from the top if a crew member was just discarded to make room for it. */
static void leave_discards(Table *table, Scoundrel scoundrel)
{
    Scoundrel *top = &table->discards[--table->discard_count];

    if (top->job != scoundrel.job) {
        top[-1] = *top;
    }
    *top = NO_SCOUNDREL;
}

static void swap_crew(Player *player, uint8_t space, uint8_t other_space)
{
    Scoundrel scoundrel = player->crew[space];

    player->crew[space] = player->crew[other_space];
    player->crew[other_space] = scoundrel;
    if (has_bit(player->switched_on, space) != has_bit(player->switched_on, other_space)) {
        player->switched_on ^= bit(space) | bit(other_space);
    }
}

static void apply_to_scoundrels(Table *table, Player *player, const Event *event)
{
    switch (event->kind) {
    case EVENT_SWITCHED_ON:
        player->switched_on |= bit(event->space);
        break;
    case EVENT_SCOUNDREL_MADE:
        enter_saloon(table, event->scoundrel);
        break;
    case EVENT_RUN_OUT:
        table->saloon[event->space] = NO_SCOUNDREL;
        table->discards[table->discard_count++] = event->scoundrel;
        break;
    case EVENT_HIRED:
        if (event->other_space == TOP_DISCARD) {
            leave_discards(table, event->scoundrel);
        } else {
            table->saloon[event->other_space] = NO_SCOUNDREL;
        }
        player->crew[event->space] = event->scoundrel;
        break;
    case EVENT_DISMISSED:
        player->crew[event->space] = NO_SCOUNDREL;
        player->switched_on &= ~bit(event->space);
        table->discards[table->discard_count++] = event->scoundrel;
        break;
    case EVENT_CREW_SWAPPED:
        swap_crew(player, event->space, event->other_space);
        break;
    default:
        table->pile_size = table->discard_count;
        table->discard_count = 0;
        table->reshuffled = true;
        memset(table->discards, NONE, sizeof table->discards);
    }
}

static void add_to_score(Score *score, ScorePart part, int amount)
{
    int16_t *parts[SCORE_PART_COUNT] = {&score->safes, &score->marks, &score->reputation,
                                        &score->icons, &score->earned};

    *parts[part] += amount;
    score->total += amount;
}

static void apply_to_tallies(Table *table, Player *player, const Event *event)
{
    switch (event->kind) {
    case EVENT_MONEY:
        player->money += event->amount;
        if (event->rival != NONE) {
            table->players[event->rival].money -= event->amount;
        }
        break;
    case EVENT_REPUTATION:
        player->reputation += event->amount;
        break;
    case EVENT_TECH:
        player->tech += event->amount;
        break;
    default:
        add_to_score(&table->scores[event->seat], event->part, event->amount);
    }
}

static void apply_to_clock(Table *table, Player *player, const Event *event)
{
    (void)player;
    switch (event->kind) {
    case EVENT_DAY_STARTED:
        table->day = event->amount;
        table->first = event->seat;
        table->turns_played = 0;
        break;
    case EVENT_TURN_ENDED:
        table->turns_played++;
        table->turn = (Turn){0};
        break;
    case EVENT_GAME_OVER:
        table->winner = event->seat;
        break;
    default:
        table->active = event->seat;
    }
}

void table_apply_event(Table *table, const Event *event)
{
    /* The kinds left out only announce what follows. */
    static void (*const appliers[EVENT_KIND_COUNT])(Table *, Player *, const Event *) = {
        [EVENT_DAY_STARTED] = apply_to_clock,
        [EVENT_TURN_STARTED] = apply_to_clock,
        [EVENT_TURN_ENDED] = apply_to_clock,
        [EVENT_DAY_ENDED] = apply_to_clock,
        [EVENT_GAME_OVER] = apply_to_clock,
        [EVENT_CARD_DRAWN] = apply_to_cards,
        [EVENT_CARD_BURIED] = apply_to_cards,
        [EVENT_CARD_PLAYED] = apply_to_cards,
        [EVENT_CARD_SEEN] = apply_to_cards,
        [EVENT_CARD_REVEALED] = apply_to_cards,
        [EVENT_VERDICT] = apply_to_cards,
        [EVENT_CARDS_CLEARED] = apply_to_cards,
        [EVENT_DOUBTED] = apply_to_henchmen,
        [EVENT_LET_GO] = apply_to_henchmen,
        [EVENT_DOUBT_WON] = apply_to_henchmen,
        [EVENT_DOUBT_LOST] = apply_to_henchmen,
        [EVENT_JAILED] = apply_to_henchmen,
        [EVENT_FREED] = apply_to_henchmen,
        [EVENT_MONEY] = apply_to_tallies,
        [EVENT_REPUTATION] = apply_to_tallies,
        [EVENT_TECH] = apply_to_tallies,
        [EVENT_SCORED] = apply_to_tallies,
        [EVENT_SAFE_SEEN] = apply_to_safes,
        [EVENT_MARK_PLACED] = apply_to_safes,
        [EVENT_MARK_REMOVED] = apply_to_safes,
        [EVENT_SAFE_STOLEN] = apply_to_safes,
        [EVENT_SAFE_PUT_BACK] = apply_to_safes,
        [EVENT_SAFES_SWAPPED] = apply_to_safes,
        [EVENT_SAFE_OPENED] = apply_to_safes,
        [EVENT_SWITCHED_ON] = apply_to_scoundrels,
        [EVENT_SCOUNDREL_MADE] = apply_to_scoundrels,
        [EVENT_RUN_OUT] = apply_to_scoundrels,
        [EVENT_HIRED] = apply_to_scoundrels,
        [EVENT_DISMISSED] = apply_to_scoundrels,
        [EVENT_CREW_SWAPPED] = apply_to_scoundrels,
        [EVENT_RESHUFFLED] = apply_to_scoundrels,
    };

    if (appliers[event->kind]) {
        appliers[event->kind](table, &table->players[event->seat], event);
    }
}
