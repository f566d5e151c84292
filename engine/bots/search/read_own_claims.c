/* Reads the viewer as a rival would, so as to bluff where it looks honest, and the other way. */
#include "engine/bots/search/reading.h"

static void hide_own_cards(View *view, BotMemory *memory)
{
    Dossier *dossier = &memory->players[view->seat];

    for (Claim *claim = dossier->claims; claim < dossier->claims + dossier->claim_count; claim++) {
        claim->card = claim->shown ? claim->card : NONE;
    }
    for (Slot slot = FIRST_SLOT; slot <= LAST_SLOT; slot++) {
        view->played[view->seat][slot] = view->table.players[view->seat].slots[slot].face_up;
    }
}

static float chance_of_a_bluff(View view, const Deck *deck, BotMemory memory, Slot slot)
{
    Player *player = &view.table.players[view.seat];
    HandReading reading;

    if (!has_bit(player->slots_used, slot)) {
        player->slots_used |= bit(slot);
        player->slots[slot].order = count_bits(player->slots_used);
        bot_observe(&memory,
                    &(Event){EVENT_CARD_PLAYED, .seat = view.seat, .slot = slot, .card = NONE});
    }
    hide_own_cards(&view, &memory);
    read_hand(&view, deck, &memory, view.seat, 0, &reading);
    return chance_of_another_card(&reading, player,
                                  table_honest_cards(&view.table, deck, view.seat, slot));
}

OwnClaims read_own_claims(const View *view, const Deck *deck, const BotMemory *memory)
{
    const Table *table = &view->table;
    OwnClaims claims = {0};

    if (table->active == view->seat && table->phase <= PHASE_WRAP_UP) {
        claims.slots = table->turn.slot ? bit(table->turn.slot)
                                        : ALL_SLOTS & ~table->players[view->seat].slots_used;
    }
    for (uint32_t slots = claims.slots; slots;) {
        Slot slot = take_bit(&slots);

        claims.look_false[slot] = chance_of_a_bluff(*view, deck, *memory, slot);
    }
    return claims;
}
