/* Counts a rival's cards, and learns their habits, by Bayes' rule.
 *
 * For each habit and each possible hand, it asks how likely the rules of thumb were to claim the
 * slots that the rival claimed, with the cards that were shown. One day's answer gives the next
 * day's odds: a new hand is the three cards left out, and one of the four played. */
#include <string.h>

#include "engine/base/maths.h"
#include "engine/bots/search/reading.h"

static const float HABIT_PRIOR[HABIT_COUNT] = {
    [HABIT_USUAL] = 0.84f, [HABIT_NEVER] = 0.12f, [HABIT_ALWAYS] = 0.04f};
static const float DOUBT_RATE[HABIT_COUNT] = {
    [HABIT_USUAL] = 0.5f, [HABIT_NEVER] = 0.02f, [HABIT_ALWAYS] = 0.98f};

/* Nobody plays quite by the book: room for misjudgement, and for a play that makes no sense. */
static const float HAZE = 0.15f;
static const float WHIM = 0.002f;

/* A freethinker bluffs only for a good reason, in tech, and cares less for the book's timing. These
 * best foretold the bluffs of the levels that search. */
static const float FREE_HAZE = 1.1f, FREE_BLUFF_COST = 3.2f, FREE_TIMING = 0.5f;

/* Half the time a rival is imagined to doubt on hunches, so that no bluff is taken to be safe. */
static const float HUNCHES = 1;

/* A rival's cards of one day, with the slots as they looked before each. */
typedef struct {
    int count;
    Claim claims[TURNS_PER_DAY];
    Prospects prospects[TURNS_PER_DAY];
} Day;

typedef struct {
    const View *view;
    const Deck *deck;
    const BotMemory *memory;
    Seat rival;
    Style style;
} Case;

/* Turns the table back to before a claim, as far as memory goes, with no safe known to anybody. */
static void survey_as_it_was(const Case *c, int day_index, Day *day, int order)
{
    const Claim *claim = &day->claims[order];
    Table table = c->view->table;
    Player *player = &table.players[c->rival];

    table.day = day_index + 1;
    table.turns_played = order * table.player_count;
    table.phase = PHASE_PLAN;
    table.turn.slot = 0;
    player->hand_size = HAND_SIZE - order;
    player->money = claim->money;
    player->safes = claim->safes;
    player->slots_used = 0;
    for (int i = 0; i < order; i++) {
        player->slots_used |= bit(day->claims[i].slot);
    }
    for (uint32_t spaces = table_crew(&table, c->rival); spaces;) {
        int space = take_bit(&spaces);

        if (c->memory->hired_after[player->crew[space].job] > day_index * TURNS_PER_DAY + order) {
            player->crew[space] = NO_SCOUNDREL;
            player->switched_on &= ~bit(space);
        }
    }
    for (int seat = 0; seat < table.player_count; seat++) {
        table.players[seat].free_henchmen = at_most(HENCHMEN, claim->free_henchmen[seat]);
    }
    for (int safe = 0; safe < SAFE_COUNT; safe++) {
        table.safes[safe].seen_by = 0;
    }
    survey_slots(&(BotContext){&table, c->deck, &c->style, .seat = c->rival},
                 &day->prospects[order]);
}

static void recall_day(const Case *c, int day_index, bool is_today, Day *day)
{
    const Dossier *dossier = &c->memory->players[c->rival];
    const Player *player = &c->view->table.players[c->rival];

    memcpy(day->claims, &dossier->claims[day_index * TURNS_PER_DAY], sizeof day->claims);
    day->count =
        at_most(TURNS_PER_DAY, at_least(0, dossier->claim_count - day_index * TURNS_PER_DAY));
    if (is_today) {
        day->count = count_bits(player->slots_used);
        for (uint32_t slots = player->slots_used; slots;) {
            Slot slot = take_bit(&slots);
            Claim *claim = &day->claims[player->slots[slot].order - 1];

            claim->slot = slot;
            claim->card = c->view->played[c->rival][slot];
        }
    }
    for (int order = 0; order < day->count; order++) {
        survey_as_it_was(c, day_index, day, order);
    }
}

/* For each card in a hand, the chance of playing it where the claim was made. */
static void weigh_claim(const Case *c, const Day *day, CardSet hand, float chances[CARD_COUNT])
{
    int order = HAND_SIZE - count_bits(hand);
    const Claim *claim = &day->claims[order];
    Choices plans;
    float odds[MAX_MOVES];

    rate_plans(&day->prospects[order], &c->style, c->rival, hand, &plans);
    choices_odds(&plans, odds);
    for (int card = 0; card < CARD_COUNT; card++) {
        chances[card] = has_bit(hand, card) ? WHIM : 0;
    }
    for (int i = 0; i < plans.list.count; i++) {
        Move plan = plans.list.moves[i];
        /* To one who always bluffs, any wrong card is as good as another. */
        uint32_t cards = c->style.bluffs == HABIT_ALWAYS ? hand & ~bit(plan.slot) : bit(plan.card);
        float each = odds[i] / count_bits(cards);

        while (plan.slot == claim->slot && cards) {
            chances[take_bit(&cards)] += each;
        }
    }
    for (int card = 0; claim->card != NONE && card < CARD_COUNT; card++) {
        chances[card] = card == claim->card ? chances[card] : 0;
    }
}

/* Multiplies the odds of each dealt hand by how well it explains the day. A hand's subsets are
 * smaller numbers, so counting up meets what is left of a hand before the hand itself. */
static void weigh_day(const Case *c, const Day *day, float dealt[HANDS],
                      float played[HANDS][CARD_COUNT])
{
    float explains[HANDS];

    for (int hand = 0; hand < HANDS; hand++) {
        int order = HAND_SIZE - count_bits(hand);

        explains[hand] = order >= day->count;
        if (order >= 0 && order < day->count) {
            weigh_claim(c, day, hand, played[hand]);
            for (uint32_t cards = hand; cards;) {
                Card card = take_bit(&cards);

                played[hand][card] *= explains[hand & ~bit(card)];
                explains[hand] += played[hand][card];
            }
        }
        dealt[hand] *= explains[hand];
    }
}

static Habit habit_of(int kind)
{
    return kind == FREETHINKER ? HABIT_USUAL : kind;
}

static void think_freely(Day *day)
{
    for (Prospects *seen = day->prospects; seen < day->prospects + day->count; seen++) {
        for (Slot slot = FIRST_SLOT; slot <= LAST_SLOT; slot++) {
            seen->bluff_cost[slot] += FREE_BLUFF_COST;
            seen->bluff_now[slot] *= FREE_TIMING;
            seen->haste[slot] *= FREE_TIMING;
        }
    }
}

static void start_reading(HandReading *reading, const Dossier *dossier, float freethinkers)
{
    const CardSet any_hand = bit(HAND_SIZE) - 1;

    memset(reading->dealt, 0, sizeof reading->dealt);
    for (int habit = 0; habit < HABIT_COUNT; habit++) {
        reading->dealt[habit][any_hand] = HABIT_PRIOR[habit];
        reading->doubts[habit] = HABIT_PRIOR[habit] *
                                 power(2 * DOUBT_RATE[habit], dossier->doubts) *
                                 power(2 - 2 * DOUBT_RATE[habit], dossier->let_goes);
    }
    reading->dealt[FREETHINKER][any_hand] = HABIT_PRIOR[HABIT_USUAL] * freethinkers;
    reading->dealt[HABIT_USUAL][any_hand] *= 1 - freethinkers;
}

void read_hand(const View *view, const Deck *deck, const BotMemory *memory, Seat rival,
               float freethinkers, HandReading *reading)
{
    Case c = {view, deck, memory, rival, style_of_leader(view->table.players[rival].leader)};
    int today = view->table.day - (view->table.phase != PHASE_CHOOSE_FIRST);
    int kinds = freethinkers > 0 ? BLUFFER_KINDS : HABIT_COUNT;
    Day day;

    start_reading(reading, &memory->players[rival], freethinkers);
    for (int day_index = memory->days_missed; day_index <= today; day_index++) {
        recall_day(&c, day_index, day_index == today, &day);
        for (int kind = 0; kind < kinds; kind++) {
            c.style.bluffs = habit_of(kind);
            c.style.haze = kind == FREETHINKER ? FREE_HAZE : HAZE;
            if (kind == FREETHINKER) {
                think_freely(&day);
            }
            blur_hands(reading->dealt[kind], blur_of_day(memory, rival, day_index));
            weigh_day(&c, &day, reading->dealt[kind], reading->played[kind]);
            if (day_index < today) {
                deal_next_day(reading->dealt[kind]);
            }
        }
    }
}

/* Shares the odds of a hand among what is left of it after each card, and returns the share in
 * which that card is one of `cards`. */
static float play_from(CardSet hand, const float played[CARD_COUNT], float odds[HANDS],
                       CardSet cards)
{
    float total = 0, share = 0;

    for (Card card = 0; card < CARD_COUNT; card++) {
        total += played[card];
    }
    for (uint32_t left = hand; left;) {
        Card card = take_bit(&left);
        float chance = odds[hand] * (played[card] / total);

        odds[hand & ~bit(card)] += chance;
        share += has_bit(cards, card) ? chance : 0;
    }
    return share;
}

float chance_of_another_card(const HandReading *reading, const Player *rival, CardSet cards)
{
    int held_then = HAND_SIZE + 1 - count_bits(rival->slots_used);
    float all = 0, others = 0;

    for (int kind = 0; kind < BLUFFER_KINDS; kind++) {
        float odds[HANDS];

        memcpy(odds, reading->dealt[kind], sizeof odds);
        for (int hand = HANDS - 1; hand > 0; hand--) {
            if (odds[hand] > 0 && count_bits(hand) >= held_then) {
                float share = play_from(hand, reading->played[kind][hand], odds, ~cards);

                all += count_bits(hand) == held_then ? odds[hand] : 0;
                others += count_bits(hand) == held_then ? share : 0;
            }
        }
    }
    return all > 0 ? others / all : 1;
}

static int draw_bluffer(const HandReading *reading, Rng *rng)
{
    float odds[BLUFFER_KINDS] = {0};

    for (int kind = 0; kind < BLUFFER_KINDS; kind++) {
        for (int hand = 0; hand < HANDS; hand++) {
            odds[kind] += reading->dealt[kind][hand];
        }
    }
    return draw_by_odds(rng, odds, BLUFFER_KINDS);
}

void imagine_hand(const HandReading *reading, const Player *rival, Rng *rng, PokerCards *cards,
                  Style *style)
{
    Slot in_order[TURNS_PER_DAY] = {0};
    int deck_size = 0;

    style->doubts = draw_by_odds(rng, reading->doubts, HABIT_COUNT);
    style->hunches = rng_below(rng, 2) ? HUNCHES : 0;
    int kind = draw_bluffer(reading, rng);

    style->bluffs = habit_of(kind);
    cards->hand = draw_by_odds(rng, reading->dealt[kind], HANDS);
    for (uint32_t rest = ALL_CARDS & ~cards->hand; rest;) {
        cards->deck[deck_size++] = take_bit(&rest);
    }
    rng_shuffle(rng, cards->deck, deck_size);
    for (uint32_t slots = rival->slots_used; slots;) {
        Slot slot = take_bit(&slots);

        in_order[rival->slots[slot].order - 1] = slot;
    }
    for (int order = 0; order < count_bits(rival->slots_used); order++) {
        Card card = draw_by_odds(rng, reading->played[kind][cards->hand], CARD_COUNT);

        cards->played[in_order[order]] = card;
        cards->hand &= ~bit(card);
    }
}
