/* Keeps a dossier on each player. It only writes things down: search/ draws the conclusions. */
#include "engine/bots/memory.h"

enum { MAX_APPEAL = 3 };

void bot_memory_init(BotMemory *memory, Seat seat)
{
    *memory = (BotMemory){.seat = seat};
    for (int player = 0; player < MAX_PLAYERS; player++) {
        memory->players[player].free_henchmen = HENCHMEN - 1;
        memory->players[player].money = STARTING_MONEY;
    }
}

void bot_memory_join(BotMemory *memory, const Table *before_deal)
{
    memory->days_missed = before_deal->day;
    for (Seat seat = 0; seat < before_deal->player_count; seat++) {
        const Player *player = &before_deal->players[seat];
        Dossier *dossier = &memory->players[seat];

        dossier->claim_count = before_deal->day * TURNS_PER_DAY;
        dossier->free_henchmen = player->free_henchmen;
        dossier->money = player->money;
        dossier->safes = player->safes;
        for (int safe = 0; safe < SAFE_COUNT; safe++) {
            dossier->seen |= has_bit(before_deal->safes[safe].seen_by, seat) ? bit(safe) : 0;
        }
    }
}

static void note_claim(BotMemory *memory, const Event *event)
{
    Dossier *dossier = &memory->players[event->seat];
    Claim claim = {event->slot, event->card, .money = dossier->money, .safes = dossier->safes};

    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        claim.free_henchmen[seat] = memory->players[seat].free_henchmen;
    }
    if (dossier->claim_count < MAX_DAYS * TURNS_PER_DAY) {
        dossier->claims[dossier->claim_count++] = claim;
    }
}

static void note_card(Dossier *owner, Slot slot, Card card, bool shown)
{
    for (int i = owner->claim_count - 1; card != NONE && i >= 0; i--) {
        if (owner->claims[i].slot == slot) {
            owner->claims[i].card = card;
            owner->claims[i].shown |= shown;
            return;
        }
    }
}

static int8_t within_appeal(int appeal)
{
    return at_least(-MAX_APPEAL, at_most(MAX_APPEAL, appeal));
}

static void change_appeal(Dossier *dossier, uint32_t safes, int change)
{
    while (safes) {
        int8_t *appeal = &dossier->appeal[take_bit(&safes)];

        *appeal = within_appeal(*appeal + change);
    }
}

int safe_appeal(const BotMemory *memory, SafeId safe, Seat viewer)
{
    int appeal = 0;

    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        appeal += seat != viewer ? memory->players[seat].appeal[safe] : 0;
    }
    return within_appeal(appeal);
}

/* To leave a known safe for an unknown one says more than to leave it for another known one. */
static void note_theft(BotMemory *memory, Seat thief, SafeId safe)
{
    uint32_t left = memory->players[thief].seen;
    bool knew = has_bit(left, safe);

    memory->players[thief].safes |= bit(safe);
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        left &= ~memory->players[seat].safes;
    }
    change_appeal(&memory->players[thief], left, knew ? -1 : -MAX_APPEAL);
    change_appeal(&memory->players[thief], bit(safe), knew ? MAX_APPEAL : 0);
}

static void note_henchmen(Dossier *dossier, EventKind kind)
{
    dossier->doubts += kind == EVENT_DOUBTED;
    dossier->let_goes += kind == EVENT_LET_GO;
    dossier->free_henchmen +=
        kind == EVENT_DOUBT_WON || kind == EVENT_DOUBT_DROPPED || kind == EVENT_FREED;
    dossier->free_henchmen -= kind == EVENT_DOUBTED || kind == EVENT_JAILED;
}

void bot_observe(BotMemory *memory, const Event *event)
{
    Dossier *dossier = &memory->players[event->seat];

    switch (event->kind) {
    case EVENT_CARD_PLAYED:
        note_claim(memory, event);
        break;
    case EVENT_CARD_SEEN:
        note_card(&memory->players[event->rival], event->slot, event->card, false);
        break;
    case EVENT_CARD_REVEALED:
    case EVENT_VERDICT:
        note_card(dossier, event->slot, event->card, true);
        break;
    case EVENT_CARD_BURIED:
        dossier->swap_days |= bit((dossier->claim_count - 1) / TURNS_PER_DAY);
        break;
    case EVENT_MONEY:
        dossier->money += event->amount;
        if (event->rival != NONE) {
            memory->players[event->rival].money -= event->amount;
        }
        break;
    case EVENT_HIRED:
        memory->hired_after[event->scoundrel.job] = dossier->claim_count;
        break;
    case EVENT_SAFE_SEEN:
        dossier->seen |= bit(event->safe);
        break;
    case EVENT_SAFE_SHOWN:
        for (int seat = 0; seat < MAX_PLAYERS; seat++) {
            memory->players[seat].seen |= bit(event->safe);
        }
        break;
    case EVENT_SAFE_STOLEN:
        note_theft(memory, event->seat, event->safe);
        break;
    case EVENT_SAFE_PUT_BACK:
        dossier->safes &= ~bit(event->safe);
        change_appeal(dossier, bit(event->safe), -MAX_APPEAL);
        break;
    default:
        note_henchmen(dossier, event->kind);
    }
}

void bot_observe_all(BotMemory *memory, const EventLog *log)
{
    for (int i = 0; i < log->count; i++) {
        bot_observe(memory, &log->events[i]);
    }
}
