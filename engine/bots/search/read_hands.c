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

void read_hand(const View *view, const Deck *deck, const BotMemory *memory, Seat rival,
               HandReading *reading)
{
    const Dossier *dossier = &memory->players[rival];
    Case c = {view, deck, memory, rival, style_of_leader(view->table.players[rival].leader)};
    int today = view->table.day - (view->table.phase != PHASE_CHOOSE_FIRST);
    Day day;

    c.style.haze = HAZE;
    memset(reading->dealt, 0, sizeof reading->dealt);
    for (int habit = 0; habit < HABIT_COUNT; habit++) {
        reading->dealt[habit][bit(HAND_SIZE) - 1] = HABIT_PRIOR[habit];
        reading->doubts[habit] = HABIT_PRIOR[habit] *
                                 power(2 * DOUBT_RATE[habit], dossier->doubts) *
                                 power(2 - 2 * DOUBT_RATE[habit], dossier->let_goes);
    }
    for (int day_index = memory->days_missed; day_index <= today; day_index++) {
        recall_day(&c, day_index, day_index == today, &day);
        for (int habit = 0; habit < HABIT_COUNT; habit++) {
            c.style.bluffs = habit;
            blur_hands(reading->dealt[habit], blur_of_day(memory, rival, day_index));
            weigh_day(&c, &day, reading->dealt[habit], reading->played[habit]);
            if (day_index < today) {
                deal_next_day(reading->dealt[habit]);
            }
        }
    }
}

static Habit draw_bluffing_habit(const HandReading *reading, Rng *rng)
{
    float odds[HABIT_COUNT] = {0};

    for (int habit = 0; habit < HABIT_COUNT; habit++) {
        for (int hand = 0; hand < HANDS; hand++) {
            odds[habit] += reading->dealt[habit][hand];
        }
    }
    return draw_by_odds(rng, odds, HABIT_COUNT);
}

void imagine_hand(const HandReading *reading, const Player *rival, Rng *rng, PokerCards *cards,
                  Style *style)
{
    Slot in_order[TURNS_PER_DAY] = {0};
    int deck_size = 0;

    style->doubts = draw_by_odds(rng, reading->doubts, HABIT_COUNT);
    style->hunches = rng_below(rng, 2) ? HUNCHES : 0;
    style->bluffs = draw_bluffing_habit(reading, rng);
    cards->hand = draw_by_odds(rng, reading->dealt[style->bluffs], HANDS);
    for (uint32_t rest = ALL_CARDS & ~cards->hand; rest;) {
        cards->deck[deck_size++] = take_bit(&rest);
    }
    rng_shuffle(rng, cards->deck, deck_size);
    for (uint32_t slots = rival->slots_used; slots;) {
        Slot slot = take_bit(&slots);

        in_order[rival->slots[slot].order - 1] = slot;
    }
    for (int order = 0; order < count_bits(rival->slots_used); order++) {
        Card card = draw_by_odds(rng, reading->played[style->bluffs][cards->hand], CARD_COUNT);

        cards->played[in_order[order]] = card;
        cards->hand &= ~bit(card);
    }
}
