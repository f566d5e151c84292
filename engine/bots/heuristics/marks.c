/* Which mark to vouch for, expose or wipe away. */
#include "engine/bots/heuristics/judge.h"

/* About what a job pays for a mark that passes its test. */
static const float REWARD = 1.5f;

/* For each tech above par, in a safe that rivals could still steal once they are shown it. */
static const float LEAK = 0.3f;

/* That a rival's mark is true, on a safe that the seat has not seen. */
static const float CANDOUR = 0.5f;

/* That the mark of a seat who has one there is the safe's number. */
static float chance_of_truth(const BotContext *bot, SafeId safe, Seat marker)
{
    uint32_t claim = table_claims(bot->table, bot->deck, safe, bit(marker));

    if (!has_seen(bot, safe)) {
        return claim ? CANDOUR : 0;
    }
    return claim == bit(value_of(bot, safe));
}

static float chance_of_a_lie(const BotContext *bot, SafeId safe)
{
    float all_true = 1;

    for (uint32_t rivals = table_rivals(bot->table, bot->seat); rivals;) {
        Seat rival = take_bit(&rivals);

        if (table_claims(bot->table, bot->deck, safe, bit(rival))) {
            all_true *= chance_of_truth(bot, safe, rival);
        }
    }
    return 1 - all_true;
}

static float cost_of_showing(const BotContext *bot, SafeId safe)
{
    bool is_a_secret_find = has_seen(bot, safe) && has_bit(bot->table->in_town, safe);

    return is_a_secret_find ? LEAK * larger(0, value_of(bot, safe) - par_of(bot)) : 0;
}

/* A true mark scores for the holder. In town, it points rivals to a find of the seat's own. */
static float rate_wiping(const BotContext *bot, SafeId safe)
{
    Seat holder = bot->table->safes[safe].holder;
    float true_marks = 0;

    for (uint32_t rivals = table_rivals(bot->table, bot->seat); rivals;) {
        true_marks += chance_of_truth(bot, safe, take_bit(&rivals));
    }
    return holder == NONE ? 0.1f * true_marks : holder == bot->seat ? -true_marks : true_marks;
}

bool can_vouch(const BotContext *bot)
{
    for (int safe = 0; safe < SAFE_COUNT; safe++) {
        if (bot->table->safes[safe].marks[bot->seat] != NONE &&
            bot->table->safes[safe].seen_by != EVERYONE &&
            chance_of_truth(bot, safe, bot->seat) > 0) {
            return true;
        }
    }
    return false;
}

float rate_marked_safe(const BotContext *bot, SafeId safe)
{
    switch (bot->table->decision.purpose) {
    case PURPOSE_VOUCH:
        return REWARD * chance_of_truth(bot, safe, bot->seat) - cost_of_showing(bot, safe);
    case PURPOSE_EXPOSE:
        return REWARD * chance_of_a_lie(bot, safe) - cost_of_showing(bot, safe);
    default:
        return rate_wiping(bot, safe);
    }
}
