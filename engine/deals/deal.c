#include "engine/deals/deal.h"

#include <stdio.h>
#include <string.h>

#include "engine/base/hash.h"

static int hash_chunk(const char *bytes, size_t count, void *hash)
{
    for (size_t i = 0; i < count; i++) {
        *(uint64_t *)hash = hash_number(*(uint64_t *)hash, (unsigned char)bytes[i]);
    }
    return 0;
}

uint32_t deck_print(const Deck *deck, VariantSet variants)
{
    json_t *cards = cards_in_play(deck, variants);
    uint64_t hash = HASH_START;

    json_dump_callback(cards, hash_chunk, &hash, JSON_COMPACT | JSON_SORT_KEYS);
    json_decref(cards);
    return 1 + hash % (DECK_PRINTS - 1);
}

uint32_t stop_print(const char *id)
{
    return 1 + hash_text(HASH_START, id) % (STOP_PRINTS - 1);
}

static bool was_a_persons(const SeatInfo *seat)
{
    return strcmp(seat->formerly[0] ? seat->formerly : seat->controller, HUMAN) == 0;
}

static SeatInfo first_bot(const SeatInfo *seat)
{
    BotLevel level = BOT_NORMAL;
    SeatInfo bot = {0};

    bot_level_from_name(seat->formerly[0] ? seat->formerly : seat->controller, &level);
    snprintf(bot.controller, sizeof bot.controller, "%s", bot_level_name(level));
    memcpy(bot.rival, seat->rival, sizeof bot.rival);
    return bot;
}

Terms terms_of(const Record *record)
{
    const Setup *setup = &record->setup;
    Terms terms = {setup->player_count, setup->days, setup->fair_start, setup->variants};

    for (Seat seat = setup->player_count; seat-- > 0;) {
        terms.leaders[seat] = setup->leaders[seat];
        terms.seats[seat] = first_bot(&record->seats[seat]);
        terms.player = was_a_persons(&record->seats[seat]) ? seat : terms.player;
    }
    terms.seats[terms.player] = (SeatInfo){.controller = HUMAN};
    return terms;
}

Deal deal_of(const Record *record, const Deck *standard)
{
    const Setup *setup = &record->setup;

    if (setup->stop) {
        return (Deal){setup->seed, stop_print(setup->stop->id)};
    }
    uint32_t deck = deck_print(record->deck, setup->variants);

    return (Deal){setup->seed, .terms = terms_of(record),
                  .deck = deck == deck_print(standard, setup->variants) ? NO_PRINT : deck};
}

bool record_init_deal(Record *record, const Deal *deal, const Deck *deck, Error *error)
{
    const Terms *terms = &deal->terms;
    Setup setup = {deal->seed, terms->player_count, terms->days, .fair_start = terms->fair_start,
                   .variants = terms->variants};

    memcpy(setup.leaders, terms->leaders, sizeof setup.leaders);
    if (!record_init(record, &setup, deck, error)) {
        return false;
    }
    memcpy(record->seats, terms->seats, sizeof record->seats);
    return true;
}
