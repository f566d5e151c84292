/* What the rules of thumb share among themselves. Every worth and rating is in tech. */
#ifndef ENGINE_BOTS_HEURISTICS_JUDGE_H
#define ENGINE_BOTS_HEURISTICS_JUDGE_H

#include "engine/bots/heuristics/heuristics.h"

/* Outweighs every other reason for a move, or against it. */
enum { CERTAIN = 100 };

/* The rating of a doubt that cannot go wrong. */
enum { SURE_BLUFF = 3 };

/* The ratings of abilities: earn and scout first, then steal, and spend last. */
enum { ORDER_SPEND = 1, ORDER_STEAL, ORDER_EARN };

/* What a seat makes of each safe. */
typedef struct {
    float worth[SAFE_COUNT]; /* with its true marks */
    float mean[LOCATION_COUNT];
    float upside[LOCATION_COUNT]; /* how far an unseen one beats par, on average */
} Guess;

static inline const Player *own(const BotContext *bot)
{
    return &bot->table->players[bot->seat];
}

static inline int days_after_today(const BotContext *bot)
{
    return bot->table->days - bot->table->day;
}

/* Counting the cards still in hand, so not a turn whose card is already down. */
static inline int turns_left(const BotContext *bot)
{
    return own(bot)->hand_size + TURNS_PER_DAY * days_after_today(bot);
}

/* Today, after this turn's. */
static inline int rival_cards_to_come(const Table *table, Seat seat)
{
    return table->player_count * TURNS_PER_DAY - table->turns_played - 1 -
           table->players[seat].hand_size;
}

static inline bool steal_is_due(const BotContext *bot)
{
    return own(bot)->hand_size > 0 && !has_bit(own(bot)->slots_used, bot->deck->steal_slot);
}

static inline bool has_room_for_safe(const BotContext *bot)
{
    return count_bits(own(bot)->safes) < table_safe_limit(bot->table, bot->deck, bot->seat);
}

static inline bool has_seen(const BotContext *bot, SafeId safe)
{
    return has_bit(bot->table->safes[safe].seen_by, bot->seat);
}

/* The safe must have been seen. */
static inline int value_of(const BotContext *bot, SafeId safe)
{
    return bot->deck->pieces[bot->pieces[safe]].value;
}

/* What an unseen safe must beat to be a find. */
static inline float par_of(const BotContext *bot)
{
    return bot->deck->mean_safe + bot->style->weights->par;
}

static inline float larger(float a, float b)
{
    return a > b ? a : b;
}

static inline float smaller(float a, float b)
{
    return a < b ? a : b;
}

/* worth.c */
bool borrows_job(Op op);
float dollar_worth(const BotContext *bot);
float dollar_worth_later(const BotContext *bot);
float step_worth(const BotContext *bot, const Step *step, float dollar);
float effect_worth_now(const BotContext *bot, const Effect *effect, uint8_t space);
float job_worth_now(const BotContext *bot, const Job *job, uint8_t space);
float use_worth_now(const BotContext *bot, Scoundrel scoundrel, uint8_t space);
float job_worth_later(const BotContext *bot, const Job *job);
float uses_to_come(const BotContext *bot, const Trait *trait);
float scoundrel_worth(const BotContext *bot, Scoundrel scoundrel);

/* poker.c */
extern const float DOUBT_TEMPERATURE;
float rate_doubt(const BotContext *bot, Seat owner, Slot slot);
float rate_card_pick(const BotContext *bot, uint8_t target);
uint32_t own_hidden_cards(const BotContext *bot, bool honest);

/* safes.c */
bool location_holds(const Deck *deck, Location location, int value);
void guess_safes(const BotContext *bot, Guess *guess);
float steal_worth(const BotContext *bot, const Guess *guess, uint32_t safes);
float rate_safe_pick(const BotContext *bot, const Guess *guess, SafeId safe);
float rate_mark_pick(const BotContext *bot, Mark mark);

/* marks.c */
bool can_vouch(const BotContext *bot);
float rate_marked_safe(const BotContext *bot, SafeId safe);

/* crew.c */
float rate_ability(const BotContext *bot, Move move);
float rate_hire(const BotContext *bot, uint8_t space, int discount);
float rate_sheriff(const BotContext *bot, Move move);
float rate_scoundrel_pick(const BotContext *bot, uint8_t space);

/* changes.c */
float triggered_worth(const BotContext *bot, When moment, Slot slot);
void change_suspicion(const BotContext *bot, Seat doubter, Seat owner,
                      float suspicion[LAST_SLOT + 1]);
float extra_bluff_cost(const BotContext *bot, Seat doubter); /* of one that is doubted */
void guess_sheets(const BotContext *bot, Guess *guess);
int bonus_with_mark(const BotContext *bot, SafeId safe, Mark mark); /* of a safe that it has seen */
float rate_talent(const BotContext *bot, uint8_t choice);

/* What the rules in force add to a deed in the seat's own turn. Only WHEN_PLAY needs a slot. */
static inline float moment_worth(const BotContext *bot, When moment, Slot slot)
{
    return bot->table->variants ? triggered_worth(bot, moment, slot) : 0;
}

/* seating.c */
void rate_swaps(const BotContext *bot, Choices *choices);

#endif
