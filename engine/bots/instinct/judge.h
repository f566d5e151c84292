/* What the rules of thumb share among themselves. Every worth and rating is in tech. */
#ifndef ENGINE_BOTS_INSTINCT_JUDGE_H
#define ENGINE_BOTS_INSTINCT_JUDGE_H

#include "engine/bots/instinct/instinct.h"

/* Outweighs every other reason for a move, or against it. */
enum { CERTAIN = 100 };

/* What a seat makes of each safe. */
typedef struct {
    float worth[SAFE_COUNT]; /* with its true marks */
    float mean[LOCATION_COUNT];
    float upside[LOCATION_COUNT]; /* how far an unseen one beats par, on average */
} Guess;

static inline const Player *own(const Mind *mind)
{
    return &mind->table->players[mind->seat];
}

static inline int days_after_today(const Mind *mind)
{
    return mind->table->days - mind->table->day;
}

/* Counting the cards still in hand, so not a turn whose card is already down. */
static inline int turns_left(const Mind *mind)
{
    return own(mind)->hand_size + TURNS_PER_DAY * days_after_today(mind);
}

/* Today, after this turn's. */
static inline int rival_cards_to_come(const Table *table, Seat seat)
{
    return table->player_count * TURNS_PER_DAY - table->turns_played - 1 -
           table->players[seat].hand_size;
}

static inline bool steal_is_due(const Player *player)
{
    return player->hand_size > 0 && !has_bit(player->slots_used, STEAL_SLOT);
}

static inline bool has_room_for_safe(const Mind *mind)
{
    return count_bits(own(mind)->safes) < table_safe_limit(mind->table, mind->deck, mind->seat);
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
float dollar_worth(const Mind *mind);
float dollar_worth_later(const Mind *mind);
float step_worth(const Mind *mind, const Step *step, float dollar);
float job_worth_now(const Mind *mind, const Job *job, uint8_t space);
float use_worth_now(const Mind *mind, Scoundrel scoundrel, uint8_t space);
float job_worth_later(const Mind *mind, const Job *job);
float uses_to_come(const Mind *mind, const Trait *trait);
float scoundrel_worth(const Mind *mind, Scoundrel scoundrel);

/* poker.c */
extern const float DOUBT_TEMPERATURE;
float rate_doubt(const Mind *mind);
float rate_card_pick(const Mind *mind, uint8_t target);
uint32_t own_hidden_cards(const Mind *mind, bool honest);

/* safes.c */
void guess_safes(const Mind *mind, Guess *guess);
float steal_worth(const Mind *mind, const Guess *guess, uint32_t safes);
float rate_safe_pick(const Mind *mind, const Guess *guess, SafeId safe);
float rate_mark_pick(const Mind *mind, Mark mark);

/* crew.c */
float rate_ability(const Mind *mind, Move move);
float rate_hire(const Mind *mind, uint8_t space, int discount);
float rate_sheriff(const Mind *mind, Move move);
float rate_scoundrel_pick(const Mind *mind, uint8_t space);

/* seating.c */
void rate_swaps(const Mind *mind, Choices *choices);

#endif
