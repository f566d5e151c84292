/* What each Event does to the Table. The engine and the screen both move pieces through here.
 * The rules name each event's kind as a constant, so inlining folds the switches away. */
#ifndef ENGINE_RULES_APPLY_EVENT_H
#define ENGINE_RULES_APPLY_EVENT_H

#include <string.h>

#include "engine/rules/event.h"

#define ALWAYS_INLINE static inline __attribute__((always_inline))

static inline void clear_slots(Player *player)
{
    player->deck_size += count_bits(player->slots_used);
    player->slots_used = 0;
    player->shown_honest = 0;
    player->tells = 0;
    player->fired_today = 0;
    for (int slot = 0; slot <= LAST_SLOT; slot++) {
        player->slots[slot] = (PlayedCard){.face_up = NONE};
    }
}

ALWAYS_INLINE void apply_to_cards(Table *table, Player *player, const Event *event)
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
        player->tells |= event->amount << event->slot;
        played->order = count_bits(player->slots_used);
        played->seen_by = bit(event->seat);
        table->turn.slot = event->slot;
        break;
    case EVENT_CARD_SEEN:
        table->players[event->rival].slots[event->slot].seen_by |= bit(event->seat);
        break;
    case EVENT_CARD_REVEALED:
    case EVENT_VERDICT:
        player->shown_honest |= event_shows_honest(event) << event->slot;
        played->face_up = event->card;
        played->seen_by = EVERYONE;
        break;
    default:
        clear_slots(player);
    }
}

ALWAYS_INLINE void apply_to_henchmen(Table *table, Player *player, const Event *event)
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
    case EVENT_DOUBT_DROPPED:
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

static inline void place_safe(Table *table, SafeId safe, uint8_t space)
{
    table->town[space] = safe;
    table->in_town |= bit(safe);
    table->safes[safe].holder = NONE;
    table->safes[safe].space = space;
}

ALWAYS_INLINE void apply_to_safes(Table *table, Player *player, const Event *event)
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

static inline void enter_saloon(Table *table, Scoundrel scoundrel)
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
static inline void leave_discards(Table *table, Scoundrel scoundrel)
{
    Scoundrel *top = &table->discards[--table->discard_count];

    if (top->job != scoundrel.job) {
        top[-1] = *top;
    }
    *top = NO_SCOUNDREL;
}

static inline void swap_crew(Player *player, uint8_t space, uint8_t other_space)
{
    Scoundrel scoundrel = player->crew[space];
    int16_t icons = player->icons[space];

    player->crew[space] = player->crew[other_space];
    player->crew[other_space] = scoundrel;
    player->icons[space] = player->icons[other_space];
    player->icons[other_space] = icons;
    if (has_bit(player->switched_on, space) != has_bit(player->switched_on, other_space)) {
        player->switched_on ^= bit(space) | bit(other_space);
    }
}

ALWAYS_INLINE void apply_to_scoundrels(Table *table, Player *player, const Event *event)
{
    switch (event->kind) {
    case EVENT_ICONS:
        player->icons[event->space] += event->amount;
        break;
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
        player->icons[event->space] = 0;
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

static inline void add_to_score(Score *score, ScorePart part, int amount)
{
    int16_t *parts[SCORE_PART_COUNT] = {&score->safes, &score->marks, &score->reputation,
                                        &score->icons, &score->earned};

    *parts[part] += amount;
    score->total += amount;
}

ALWAYS_INLINE void apply_to_tallies(Table *table, Player *player, const Event *event)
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

ALWAYS_INLINE void apply_to_clock(Table *table, const Event *event)
{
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

ALWAYS_INLINE void apply_to_variants(Table *table, Player *player, const Event *event)
{
    switch (event->kind) {
    case EVENT_SHEET_ADDED:
        table->sheets[table->sheet_count++] = event->rule;
        break;
    case EVENT_HEADLINE:
        table->headlines[event->amount] = event->rule;
        break;
    case EVENT_TALENT_CHOSEN:
        player->talent = event->rule;
        break;
    case EVENT_RULE_FIRED:
        player->fired_today |= bit(clause_bit(player, event->rule, event->amount));
        break;
    case EVENT_SHEET_SPRUNG:
        table->safes[event->safe].sprung = event->rule;
        break;
    default: /* the rest only announce what follows */
        break;
    }
}

ALWAYS_INLINE void apply_event(Table *table, const Event *event)
{
    Player *player = &table->players[event->seat];

    switch (event->kind) {
    case EVENT_DAY_STARTED:
    case EVENT_TURN_STARTED:
    case EVENT_TURN_ENDED:
    case EVENT_DAY_ENDED:
    case EVENT_TALENTS_OFFERED:
    case EVENT_GAME_OVER:
        apply_to_clock(table, event);
        break;
    case EVENT_CARD_DRAWN:
    case EVENT_CARD_BURIED:
    case EVENT_CARD_PLAYED:
    case EVENT_CARD_SEEN:
    case EVENT_CARD_REVEALED:
    case EVENT_VERDICT:
    case EVENT_CARDS_CLEARED:
        apply_to_cards(table, player, event);
        break;
    case EVENT_DOUBTED:
    case EVENT_LET_GO:
    case EVENT_DOUBT_WON:
    case EVENT_DOUBT_DROPPED:
    case EVENT_DOUBT_LOST:
    case EVENT_JAILED:
    case EVENT_FREED:
        apply_to_henchmen(table, player, event);
        break;
    case EVENT_MONEY:
    case EVENT_REPUTATION:
    case EVENT_TECH:
    case EVENT_SCORED:
        apply_to_tallies(table, player, event);
        break;
    case EVENT_SAFE_SEEN:
    case EVENT_MARK_PLACED:
    case EVENT_MARK_REMOVED:
    case EVENT_SAFE_STOLEN:
    case EVENT_SAFE_PUT_BACK:
    case EVENT_SAFES_SWAPPED:
    case EVENT_SAFE_SHOWN:
    case EVENT_SAFE_OPENED:
        apply_to_safes(table, player, event);
        break;
    case EVENT_ICONS:
    case EVENT_SWITCHED_ON:
    case EVENT_SCOUNDREL_MADE:
    case EVENT_RUN_OUT:
    case EVENT_HIRED:
    case EVENT_DISMISSED:
    case EVENT_CREW_SWAPPED:
    case EVENT_RESHUFFLED:
        apply_to_scoundrels(table, player, event);
        break;
    default:
        apply_to_variants(table, player, event);
    }
}

#endif
