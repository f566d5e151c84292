/* Makes up set-ups, secrets and decks. */
#include "tests/engine/support/random_cases.h"

#include "tests/engine/support/position.h"

Setup setup_for(int number)
{
    return setup_default(MIN_PLAYERS + number % 3, MIN_DAYS + number / 3 % 2, number);
}

Setup varied_setup_for(int number)
{
    Setup setup = setup_for(number);

    setup.variants = number / 6 % (ALL_VARIANTS + 1);
    return setup;
}

/* Deals the values at some places out again. */
static void shuffle_places(Rng *rng, uint8_t **places, int count)
{
    for (int i = 1; i < count; i++) {
        uint8_t *other = places[rng_below(rng, i + 1)];
        uint8_t value = *places[i];

        *places[i] = *other;
        *other = value;
    }
}

static void shuffle_unknown_cards(Game *twin, Seat owner, Seat viewer, Rng *rng)
{
    const Player *player = &twin->table.players[owner];
    PokerCards *cards = &twin->secrets.cards[owner];
    uint8_t *places[CARD_COUNT];
    Card hand[HAND_SIZE];
    int held = 0;
    int count = 0;

    for (uint32_t set = owner != viewer ? cards->hand : 0; set; held++) {
        hand[held] = take_bit(&set);
        cards->hand &= ~bit(hand[held]);
        places[count++] = &hand[held];
    }
    for (int i = 0; i < player->deck_size; i++) {
        places[count++] = &cards->deck[i];
    }
    for (int slot = FIRST_SLOT; slot <= LAST_SLOT; slot++) {
        if (player->slots[slot].order && !has_bit(player->slots[slot].seen_by, viewer)) {
            places[count++] = &cards->played[slot];
        }
    }
    shuffle_places(rng, places, count);
    for (int i = 0; i < held; i++) {
        cards->hand |= bit(hand[i]);
    }
}

void shuffle_unknown(Game *twin, Seat viewer, Rng *rng)
{
    uint8_t *places[SAFE_COUNT];
    int count = 0;

    for (int safe = 0; safe < SAFE_COUNT; safe++) {
        if (!has_bit(twin->table.safes[safe].seen_by, viewer)) {
            places[count++] = &twin->secrets.pieces[safe];
        }
    }
    shuffle_places(rng, places, count);
    count = 0;
    for (int safe = 0; safe < SAFE_COUNT; safe++) {
        if (!has_bit(twin->table.safes[safe].seen_by, viewer) &&
            twin->table.safes[safe].sprung == NO_RULE) {
            places[count++] = &twin->secrets.sheets[safe];
        }
    }
    shuffle_places(rng, places, count);
    for (Seat owner = 0; owner < twin->table.player_count; owner++) {
        shuffle_unknown_cards(twin, owner, viewer, rng);
    }
    rng_shuffle(rng, twin->secrets.traits, twin->table.pile_size);
    rng_shuffle(rng, twin->secrets.jobs, twin->table.pile_size);
    twin->secrets.rng.state = rng_next(rng);
}

static int wild_amount(Rng *rng)
{
    return rng_below(rng, 4) ? rng_below(rng, 3) : 20;
}

static const char *wild_condition(Rng *rng)
{
    return condition_terms[rng_below(rng, 4) ? IF_ALWAYS : rng_below(rng, IF_COUNT)].keyword;
}

/* Half the steps are the kind that set off, copy or hire other scoundrels. */
static json_t *wild_step(Rng *rng, bool may_last)
{
    Op op = rng_below(rng, 2) ? OP_FIRST_CREW + rng_below(rng, OP_FIRST_LASTING - OP_FIRST_CREW)
                              : rng_below(rng, may_last ? OP_COUNT : OP_FIRST_LASTING);
    json_t *step = json_pack("{ss ss}", "do", op_terms[op].keyword, "if", wild_condition(rng));

    if (op_takes_amount(op)) {
        json_object_set_new(step, "amount", json_integer(wild_amount(rng)));
    }
    if (op_takes_per(op)) {
        json_object_set_new(step, "per", json_string(per_terms[rng_below(rng, PER_COUNT)].keyword));
    }
    return step;
}

static json_t *wild_trait(Rng *rng, int number)
{
    json_t *trait =
        json_pack("{so s[iiiiii]}", "id", json_sprintf("t%d", number), "slots", 1, 2, 3, 4, 5, 6);

    json_object_set_new(trait, "colour", json_string(rng_below(rng, 2) ? "blue" : "red"));
    json_object_set_new(trait, "if", json_string(wild_condition(rng)));
    json_object_set_new(trait, "when_hired", json_boolean(rng_below(rng, 2)));
    json_object_set_new(trait, "twice", json_boolean(rng_below(rng, 2)));
    json_object_set_new(trait, rng_below(rng, 4) ? "bonus" : "price",
                        json_integer(wild_amount(rng)));
    return trait;
}

Deck *wild_deck(Rng *rng)
{
    int version = 1 + rng_below(rng, 2);
    json_t *json = json_pack("{si s[] s[]}", "version", version, "traits", "jobs");
    int most = rng_below(rng, 2) ? 8 : MAX_CARDS;
    Error error = {0};

    for (int i = rng_below(rng, most); i >= 0; i--) {
        json_array_append_new(json_object_get(json, "traits"), wild_trait(rng, i));
    }
    for (int i = rng_below(rng, most); i >= 0; i--) {
        json_t *effect = json_array();

        for (int step = rng_below(rng, MAX_STEPS); step >= 0; step--) {
            json_array_append_new(effect, wild_step(rng, step == 0));
        }
        json_array_append_new(json_object_get(json, "jobs"),
                              json_pack("{so ss so}", "id", json_sprintf("j%d", i), "colour",
                                        i % 3 ? "green" : "black", "effect", effect));
    }
    add_wild_rules(json, rng);
    Deck *wild = deck_load_json(json, "wild", &error);

    ck_assert_msg(wild, "%s", error.text);
    json_decref(json);
    return wild;
}
