/* Talents are handed out by lot, as sheets and headlines are dealt, so each rule is in a random
 * part of the games, and the rest are its control. */
#include "src/sim/measure/variants.h"

#include <math.h>
#include <stdio.h>

#include "src/sim/measure/batch.h"

/* A game counts once for a sheet or a headline, and once for a talent's owner. */
typedef struct {
    atomic_int games;
    atomic_int wins_by_place[MAX_PLAYERS]; /* in the first day's order */
    atomic_int fired;
    atomic_int owned; /* a talent always is, and a sheet if somebody ends with its safe */
    atomic_int owner_wins;
    atomic_int bonus; /* a sheet's, to those owners */
} Trial;

typedef struct {
    const Options *options;
    const Deck *deck;
    Trial all;
    Trial rules[MAX_RULES];
} Trials;

static void count_game(Trial *trial, int winning_place)
{
    trial->games++;
    trial->wins_by_place[winning_place]++;
}

static void count_owner(Trial *trial, const Table *table, Seat owner)
{
    trial->owned++;
    trial->owner_wins += owner == table->winner;
}

static void count_ending(Trials *trials, const Game *game, int winning_place)
{
    const Table *table = &game->table;

    count_game(&trials->all, winning_place);
    for (int day = 1; day <= table->days; day++) {
        count_game(&trials->rules[table->headlines[day]], winning_place);
    }
    for (Seat seat = 0; seat < table->player_count; seat++) {
        count_game(&trials->rules[table->players[seat].talent], winning_place);
        count_owner(&trials->rules[table->players[seat].talent], table, seat);
    }
    for (int safe = 0; safe < SAFE_COUNT; safe++) {
        RuleId sheet = game->secrets.sheets[safe];
        Seat holder = table->safes[safe].holder;

        count_game(&trials->rules[sheet], winning_place);
        if (holder != NONE) {
            count_owner(&trials->rules[sheet], table, holder);
            trials->rules[sheet].bonus +=
                table_sheet_bonus(table, trials->deck, game->secrets.pieces, sheet, safe, holder);
        }
    }
}

static void count_firings(Trials *trials, const EventLog *log)
{
    for (const Event *event = log->events; event < log->events + log->count; event++) {
        if (event->kind == EVENT_RULE_FIRED || event->kind == EVENT_SHEET_SPRUNG) {
            trials->rules[event->rule].fired++;
        }
    }
}

static void play_trial(void *context, int index)
{
    Trials *trials = context;
    Setup setup = batch_setup(&trials->options->setup, index);
    Rng lots = {~setup.seed};
    Arena arena;
    const Table *table = &arena.game.table;

    arena_start(&arena, trials->deck, &setup, trials->options->players,
                trials->options->iterations);
    Seat first = table->first;

    count_firings(trials, &arena.log);
    while (!game_is_over(&arena.game)) {
        if (table->decision.purpose == PURPOSE_TALENT) {
            int lot = rng_below(&lots, count_bits(table->decision.options));

            arena_play(&arena, (Move){MOVE_PICK, table->active, .target = lot});
        } else {
            arena_play(&arena, arena_bot_move(&arena));
        }
        count_firings(trials, &arena.log);
    }
    count_ending(trials, &arena.game, place_in_order(table, first, table->winner));
}

static json_t *seat_rates(const Trial *trial, int players)
{
    json_t *rates = json_array();

    for (int place = 0; place < players; place++) {
        json_array_append_new(rates, json_ratio(trial->wins_by_place[place], trial->games));
    }
    return rates;
}

/* In points, the reach of a 95% interval round a win rate near a seat's share. */
static double reach(int players, int games)
{
    return games > 0 ? 196 * sqrt((players - 1.0) / games) / players : 0;
}

static json_t *report_talent(const Trial *trial, int players)
{
    return json_pack(
        "{si so so so so}", "games", (int)trial->games, "win_rate",
        json_ratio(trial->owner_wins, trial->owned), "points",
        json_ratio(100.0 * (trial->owner_wins - (double)trial->owned / players), trial->owned),
        "give_or_take", json_ratio(reach(players, trial->games), 1), "fires_per_game",
        json_ratio(trial->fired, trial->games));
}

/* Each place's chance of winning with the rule in the game, less its chance without. */
static json_t *report_gifts(const Trial *trial, const Trial *all, int players)
{
    int others = all->games - trial->games;
    json_t *points = json_array();

    for (int place = 0; place < players && trial->games > 0 && others > 0; place++) {
        double with = (double)trial->wins_by_place[place] / trial->games;
        double without = (double)(all->wins_by_place[place] - trial->wins_by_place[place]) / others;

        json_array_append_new(points, json_ratio(100 * (with - without), 1));
    }
    return json_pack("{si so so so}", "games", (int)trial->games, "seat_points", points,
                     "give_or_take",
                     json_ratio(hypot(reach(players, trial->games), reach(players, others)), 1),
                     "fires_per_game", json_ratio(trial->fired, trial->games));
}

static json_t *report_rule(const Trials *trials, RuleId id)
{
    const Trial *trial = &trials->rules[id];
    int players = trials->options->setup.player_count;
    Variant variant = trials->deck->rules[id].variant;

    if (variant == VARIANT_TALENTS) {
        return report_talent(trial, players);
    }
    json_t *json = report_gifts(trial, &trials->all, players);

    if (variant == VARIANT_TRICK_SAFES) {
        json_object_set_new(json, "kept_rate", json_ratio(trial->owned, trial->games));
        json_object_set_new(json, "mean_bonus", json_ratio(trial->bonus, trial->owned));
        json_object_set_new(json, "keeper_win_rate", json_ratio(trial->owner_wins, trial->owned));
    }
    return json;
}

json_t *report_variants(const Options *options, const Deck *deck)
{
    const Setup *setup = &options->setup;
    Trials trials = {.options = options, .deck = deck};
    char label[32];

    snprintf(label, sizeof label, "%d players, %d days", setup->player_count, setup->days);
    run_batch(options, label, options->games, play_trial, &trials);
    json_t *json = json_pack("{si si so}", "players", setup->player_count, "days", setup->days,
                             "seat_win_rates", seat_rates(&trials.all, setup->player_count));

    for (uint32_t variants = setup->variants; variants;) {
        Variant variant = take_bit(&variants);
        json_t *section = json_object();

        for (int id = deck->sections[variant].first; id < deck->sections[variant].end; id++) {
            json_object_set_new(section, deck->rules[id].id, report_rule(&trials, id));
        }
        json_object_set_new(json, variant_section(variant), section);
    }
    return json;
}
