/* What an imagined game hides from its players. */
#include <string.h>

#include "engine/bots/instinct/senses.h"

static float true_worth(const Game *game, const Deck *deck, SafeId safe, Seat holder)
{
    const Secrets *secrets = &game->secrets;
    int value = deck->pieces[secrets->pieces[safe]].value;
    int worth = value;

    for (Seat seat = 0; seat < game->table.player_count; seat++) {
        Mark mark = game->table.safes[safe].marks[seat];

        worth += mark != NONE && deck->numbers.marks[mark] == value;
    }
    if (game->table.sheet_count > 0) {
        worth += table_sheet_bonus(&game->table, deck, secrets->pieces, secrets->sheets[safe], safe,
                                   holder);
    }
    return (float)worth;
}

/* What the showdown will do, as far as the doubts placed so far go. */
typedef struct {
    int reputation[MAX_PLAYERS];
    int catches[MAX_PLAYERS];
    int misses[MAX_PLAYERS];
} Verdicts;

static void judge_card(const Game *game, const Deck *deck, Seat owner, Slot slot,
                       Verdicts *verdicts)
{
    const Table *table = &game->table;
    uint32_t doubters = table->players[owner].slots[slot].doubters;
    bool honest =
        table_is_honest(table, deck, owner, game->secrets.cards[owner].played[slot], slot);

    if (doubters && !honest) {
        verdicts->reputation[owner] -= table_figure(table, deck, owner, FIGURE_BLUFF_PENALTY, 1);
    }
    while (doubters) {
        Seat doubter = take_bit(&doubters);

        verdicts->misses[doubter] += honest;
        verdicts->catches[doubter] += !honest;
        verdicts->reputation[doubter] +=
            honest ? 0 : table_figure(table, deck, doubter, FIGURE_CATCH_REWARD, 1);
    }
}

static float score_after(const Game *game, const Deck *deck, Seat seat, const Verdicts *verdicts)
{
    const Numbers *numbers = &deck->numbers;
    Score score = table_score(&game->table, deck, game->secrets.pieces, game->secrets.sheets, seat);
    int reputation = game->table.players[seat].reputation + verdicts->reputation[seat];

    reputation = at_least(numbers->reputation_min, at_most(numbers->reputation_max, reputation));
    return (float)(score.total - score.reputation + reputation * numbers->reputation_worth);
}

static void sense_cards(const BotContext *player, SecretInputs *inputs)
{
    const Table *table = player->table;
    uint32_t playable = player->hand & ~own(player)->slots_used & ALL_SLOTS;

    flag_each(inputs->hand, player->hand);
    inputs->bound_to_bluff += (float)bound_to_bluff(player->hand, own(player)->slots_used);
    inputs->holds_steal += has_bit(playable, player->deck->steal_slot);
    for (uint32_t slots = own(player)->slots_used; slots;) {
        Slot slot = take_bit(&slots);
        Card card = player->played[player->seat][slot];

        inputs->played[card] += 1;
        inputs->bluffing_now += table->active == player->seat && table->turn.slot == slot &&
                                !table_is_honest(table, player->deck, player->seat, card, slot);
    }
    for (uint32_t spaces = table_crew(table, player->seat); spaces;) {
        const Trait *trait = &player->deck->traits[own(player)->crew[take_bit(&spaces)].trait];

        inputs->honest_crew += trait->slots & playable ? 0.5f : 0;
    }
}

static void sense_safes(const BotContext *player, const Game *game, SecretInputs *inputs)
{
    float mean = player->deck->mean_safe;
    float best_known = mean, best_guess = -CERTAIN, would_steal = mean;
    float worst_held = own(player)->safes ? CERTAIN : 0;
    Guess guess;

    guess_safes(player, &guess);
    for (uint32_t safes = game->table.in_town; safes;) {
        SafeId safe = take_bit(&safes);

        best_known = has_seen(player, safe) ? larger(best_known, guess.worth[safe]) : best_known;
        if (guess.worth[safe] > best_guess) {
            best_guess = guess.worth[safe];
            would_steal = game->table.safes[safe].seen_by
                              ? true_worth(game, player->deck, safe, player->seat)
                              : best_guess;
        }
    }
    for (uint32_t safes = own(player)->safes; safes;) {
        worst_held = smaller(worst_held, guess.worth[take_bit(&safes)]);
    }
    inputs->best_known += scaled(best_known - mean, 2);
    inputs->would_steal += scaled(would_steal - mean, 2);
    inputs->worst_held += scaled(worst_held, 5);
    if (steal_is_due(player)) {
        inputs->would_gain +=
            scaled(larger(0, would_steal - (has_room_for_safe(player) ? 0 : worst_held)), 4);
    }
}

static void sense_town(const Game *game, const Deck *deck, Seat seat, SecretsInputs *inputs)
{
    float best = 0, second = 0;

    for (uint32_t safes = game->table.in_town; safes;) {
        SafeId safe = take_bit(&safes);
        float worth = true_worth(game, deck, safe, seat);

        second = larger(second, smaller(best, worth));
        best = larger(best, worth);
        inputs->mean_in_town[location_of(safe)] += scaled(worth - deck->mean_safe, 5);
    }
    inputs->best_in_town = scaled(best - deck->mean_safe, 3);
    inputs->second_in_town = scaled(second - deck->mean_safe, 3);
}

void sense_secrets(const Glance *glance, const Game *game, SecretsInputs *inputs)
{
    const Table *table = &game->table;
    const Deck *deck = glance->bot.deck;
    Seat viewer = glance->bot.seat;
    Verdicts verdicts = {{0}};
    float best_rival = -CERTAIN;

    memset(inputs, 0, sizeof *inputs);
    for (Seat seat = 0; seat < table->player_count; seat++) {
        for (uint32_t slots = table->players[seat].slots_used; slots;) {
            judge_card(game, deck, seat, take_bit(&slots), &verdicts);
        }
    }
    float own_score = score_after(game, deck, viewer, &verdicts);

    for (Seat seat = 0; seat < table->player_count; seat++) {
        SecretInputs *side = &inputs->sides[side_of(glance, seat)];
        BotContext player = bot_context_in_game(game, deck, glance->bot.style, seat);
        float score = seat == viewer ? own_score : score_after(game, deck, seat, &verdicts);

        best_rival = seat == viewer ? best_rival : larger(best_rival, score);
        side->score += scaled(score, 12);
        side->lead += scaled(score - own_score, 4);
        side->catches += (float)verdicts.catches[seat];
        side->misses += (float)verdicts.misses[seat];
        sense_cards(&player, side);
        sense_safes(&player, game, side);
    }
    sense_town(game, deck, viewer, inputs);
    flag_lead(inputs->lead_steps, own_score - best_rival);
}
