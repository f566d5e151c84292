/* Which safe to scout, steal or put back, and how to mark it. */
#include "engine/bots/heuristics/judge.h"

const float MARK_TEMPERATURE = 0.3f;

/* That the seat will end up with a safe that it marks. */
static const float OWN_CHANCE = 0.4f;

bool location_holds(const Deck *deck, Location location, int value)
{
    for (uint32_t pieces = pieces_of(location); pieces;) {
        if (deck->pieces[take_bit(&pieces)].value == value) {
            return true;
        }
    }
    return false;
}

static float known_worth(const BotContext *bot, SafeId safe)
{
    const Mark *marks = bot->table->safes[safe].marks;
    int value = value_of(bot, safe);
    int true_marks = 0;

    for (int seat = 0; seat < bot->table->player_count; seat++) {
        true_marks += marks[seat] != NONE && bot->deck->numbers.marks[marks[seat]] == value;
    }
    return (float)(value + true_marks *
                               table_figure(bot->table, bot->deck, bot->seat, FIGURE_TRUE_MARK, 1));
}

/* A mark counts for something only if a safe with its number is still unaccounted for. */
static float rumoured_worth(const BotContext *bot, SafeId safe, float mean, uint32_t possible)
{
    const Mark *marks = bot->table->safes[safe].marks;
    float trust = bot->style->weights->trust + bot->style->manner.credulity;
    float worth = mean;

    for (int seat = 0; seat < bot->table->player_count; seat++) {
        int number = marks[seat] != NONE ? bot->deck->numbers.marks[marks[seat]] : 0;

        worth += number != 0 && has_bit(possible, number) ? trust * (number + 1 - worth) : 0;
    }
    return worth;
}

static void guess_location(const BotContext *bot, int location, Guess *guess)
{
    SafeId first = location * SAFES_PER_LOCATION;
    uint32_t unseen = pieces_of(location);
    uint32_t rumoured = 0;
    uint32_t possible = 0;
    float total = 0;
    float upside = 0;

    for (int safe = first; safe < first + SAFES_PER_LOCATION; safe++) {
        if (has_seen(bot, safe)) {
            unseen &= ~bit(bot->pieces[safe]);
            guess->worth[safe] = known_worth(bot, safe);
        } else {
            rumoured |= bit(safe);
        }
    }
    float share = 1.0f / count_bits(unseen);

    while (unseen) {
        int value = bot->deck->pieces[take_bit(&unseen)].value;

        possible |= bit(value);
        total += value;
        upside += larger(0, value - par_of(bot));
    }
    float mean = total * share;

    guess->mean[location] = mean;
    guess->upside[location] = upside * share;
    while (rumoured) {
        SafeId safe = take_bit(&rumoured);

        guess->worth[safe] =
            bot->table->safes[safe].seen_by ? rumoured_worth(bot, safe, mean, possible) : mean;
    }
}

void guess_safes(const BotContext *bot, Guess *guess)
{
    for (int location = 0; location < LOCATION_COUNT; location++) {
        guess_location(bot, location, guess);
    }
    if (bot->table->sheet_count > 0) {
        guess_sheets(bot, guess);
    }
}

/* With no room, a gamble is free: a poor safe goes straight back. */
static float stolen_worth(const BotContext *bot, const Guess *guess, SafeId safe, bool room)
{
    const Weights *weights = bot->style->weights;

    if (has_seen(bot, safe)) {
        return guess->worth[safe];
    }
    return guess->worth[safe] + weights->steal_blind +
           (room ? 0 : weights->steal_upside * guess->upside[location_of(safe)]);
}

/* Of stealing the best of some safes, less the one that would have to go back. */
float steal_worth(const BotContext *bot, const Guess *guess, uint32_t safes)
{
    bool room = has_room_for_safe(bot);
    float best = 0;
    float worst_held = room ? 0 : CERTAIN;

    for (safes &= table_open_safes(bot->table, bot->deck, bot->seat); safes;) {
        best = larger(best, stolen_worth(bot, guess, take_bit(&safes), room));
    }
    for (uint32_t held = room ? 0 : own(bot)->safes; held;) {
        worst_held = smaller(worst_held, guess->worth[take_bit(&held)]);
    }
    return larger(0, best - worst_held);
}

static float rate_scouting(const BotContext *bot, const Guess *guess, SafeId safe)
{
    const Weights *weights = bot->style->weights;
    Location location = location_of(safe);

    if (has_seen(bot, safe)) {
        return weights->scout_seen * (guess->worth[safe] - par_of(bot));
    }
    return weights->scout_upside * guess->upside[location] +
           weights->scout_rumour * (guess->worth[safe] - guess->mean[location]);
}

/* 1 if a mark with this number would score for the seat, -1 if for a rival. */
static int mark_scores(const BotContext *bot, SafeId safe, int number)
{
    Seat holder = bot->table->safes[safe].holder;

    if (holder == NONE || !has_seen(bot, safe) || value_of(bot, safe) != number) {
        return 0;
    }
    return holder == bot->seat ? 1 : -1;
}

static int own_mark_number(const BotContext *bot, SafeId safe)
{
    return bot->deck->numbers.marks[bot->table->safes[safe].marks[bot->seat]];
}

static float gain_from_unused_marks(const BotContext *bot, SafeId safe)
{
    int best = -1;

    for (uint32_t marks = own(bot)->marks; marks;) {
        best = at_least(best, mark_scores(bot, safe, bot->deck->numbers.marks[take_bit(&marks)]));
    }
    return (float)best;
}

static float gain_from_swapping_marks(const BotContext *bot, SafeId safe, uint32_t others)
{
    int number = own_mark_number(bot, safe);
    int best = -CERTAIN;

    for (others &= ~bit(safe); others;) {
        SafeId other = take_bit(&others);
        int other_number = own_mark_number(bot, other);

        best = at_least(best, mark_scores(bot, safe, other_number) -
                                  mark_scores(bot, safe, number) + mark_scores(bot, other, number) -
                                  mark_scores(bot, other, other_number));
    }
    return (float)best;
}

float rate_safe_pick(const BotContext *bot, const Guess *guess, SafeId safe)
{
    const Decision *decision = &bot->table->decision;
    const float bother = 0.1f;

    switch (decision->purpose) {
    case PURPOSE_SCOUT:
    case PURPOSE_LOOK:
    case PURPOSE_SPY_SAFE:
        return rate_scouting(bot, guess, safe);
    case PURPOSE_STEAL:
        return stolen_worth(bot, guess, safe, has_room_for_safe(bot));
    case PURPOSE_PUT_BACK:
        return -guess->worth[safe];
    case PURPOSE_MARK_OWN:
        return gain_from_unused_marks(bot, safe) - bother;
    case PURPOSE_CHANGE_MARK:
        return gain_from_unused_marks(bot, safe) - bother -
               mark_scores(bot, safe, own_mark_number(bot, safe));
    case PURPOSE_SWAP_MARKS:
        return gain_from_swapping_marks(bot, safe, decision->options) - bother;
    case PURPOSE_SWAP_MARKS_WITH:
        return gain_from_swapping_marks(bot, safe, bit(decision->safe));
    case PURPOSE_WIPE_MARKS:
    case PURPOSE_VOUCH:
    case PURPOSE_EXPOSE:
        return rate_marked_safe(bot, safe) - bother;
    default: /* swapping safes in town changes nothing that these rules can see */
        return -bother;
    }
}

/* The truth scores for whoever ends up with the safe, but shows rivals which to take. A lie is
 * chosen with no regard to what the safe holds, or it could be read backwards. */
float rate_town_mark(const BotContext *bot, Location location, int value, int number)
{
    const Weights *weights = bot->style->weights;
    float rating = 0;

    if (number == 0) {
        return weights->mark_blank;
    }
    if (location_holds(bot->deck, location, number)) {
        rating += weights->mark_plausible + weights->mark_high * (number - bot->deck->mean_safe);
    }
    if (number == value) {
        bool is_wanted = steal_is_due(bot) && value > par_of(bot);

        rating += weights->mark_true + bot->style->manner.candour +
                  (is_wanted ? weights->mark_true_due : 0);
    }
    return rating;
}

float rate_mark_pick(const BotContext *bot, Mark mark)
{
    SafeId safe = bot->table->decision.safe;
    int number = bot->deck->numbers.marks[mark];
    Seat holder = bot->table->safes[safe].holder;
    int bonus = has_seen(bot, safe) ? bonus_with_mark(bot, safe, mark) : 0;

    if (holder != NONE) {
        return CERTAIN * (mark_scores(bot, safe, number) + (holder == bot->seat ? bonus : -bonus));
    }
    /* A good sheet is one more reason to put rivals off with a low number, and a bad one to lure.
     */
    float lure = number ? bot->style->weights->mark_lure * (bot->deck->mean_safe - number) : 0;

    return rate_town_mark(bot, location_of(safe), value_of(bot, safe), number) +
           bonus * (lure + OWN_CHANCE);
}
