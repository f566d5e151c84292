/* `balance`: takes a census of each size of game, and reports it. docs/balance.md has the key. */
#include <math.h>
#include <stdio.h>

#include "src/sim/commands.h"
#include "src/sim/measure/batch.h"
#include "src/sim/measure/census.h"
#include "src/sim/measure/match.h"
#include "src/sim/measure/variants.h"

enum { DEFAULT_GAMES = 4000 };

static json_t *shares(const atomic_int *counts, int count, double whole)
{
    json_t *list = json_array();

    for (int i = 0; i < count; i++) {
        json_array_append_new(list, json_ratio(counts[i], whole));
    }
    return list;
}

static json_t *report_leaders(const Census *census)
{
    json_t *rates = json_object();

    for (int i = 0; i < LEADER_COUNT; i++) {
        json_object_set_new(rates, census->deck->leaders[i].id,
                            json_ratio(census->wins_by_leader[i], census->games_by_leader[i]));
    }
    return rates;
}

/* How often each one-trick bot wins at a table of `normal`. */
static json_t *report_tricks(const Options *size, const Deck *deck)
{
    json_t *rates = json_object();
    Options options = *size;

    for (int i = 1; i < MAX_PLAYERS; i++) {
        options.players[i] = contestant_named("normal");
    }
    for (const Contestant *trick = contestants; trick->name; trick++) {
        Match match = {.options = &options, .deck = deck};

        if (trick->kind == CONTESTANT_ONE_TRICK) {
            options.players[0] = trick;
            match_play(&match, trick->name);
            json_object_set_new(rates, trick->name, json_ratio(match.wins[0], options.games));
        }
    }
    return rates;
}

static json_t *report_locations(const atomic_int counts[LOCATION_COUNT])
{
    json_t *json = json_object();
    int total = 0;

    for (int i = 0; i < LOCATION_COUNT; i++) {
        total += counts[i];
    }
    for (int i = 0; i < LOCATION_COUNT; i++) {
        json_object_set_new(json, location_terms[i].keyword, json_ratio(counts[i], total));
    }
    return json;
}

static json_t *report_size(const Options *options, const Deck *deck, DeckCounts *cards)
{
    const Setup *setup = &options->setup;
    Census census = {options, deck, .cards = cards};
    double games = options->games;
    double turns = games * setup->player_count * setup->days * TURNS_PER_DAY;
    char label[32];

    snprintf(label, sizeof label, "%d players, %d days", setup->player_count, setup->days);
    run_batch(options, label, options->games, census_game, &census);
    return json_pack(
        "{si si so so so so so so so so s{so so so} so so so so so so}", "players",
        setup->player_count, "days", setup->days, "seat_win_rates",
        shares(census.wins_by_place, setup->player_count, games), "leader_win_rates",
        report_leaders(&census), "hires_per_player",
        json_ratio(census.hires, games * setup->player_count), "fires_per_first_day_hire",
        json_ratio(census.first_day_hires_fired, census.first_day_hires), "idle_hire_rate",
        json_ratio(census.idle_hires, census.hires), "games_with_chain",
        json_ratio(census.games_with_chain, games), "slot_shares",
        shares(census.slots + FIRST_SLOT, LAST_SLOT, turns), "bluff_rate",
        json_ratio(census.bluffs, turns), "sheriff_per_game", "sell",
        json_ratio(census.events[EVENT_SOLD], games), "bail",
        json_ratio(census.events[EVENT_BAILED], games), "bribe",
        json_ratio(census.events[EVENT_BRIBED], games), "doubts_won",
        json_ratio(census.events[EVENT_DOUBT_WON], census.events[EVENT_DOUBTED]),
        "one_trick_win_rates", report_tricks(options, deck), "margin",
        report_margin(&census.margin, deck, options->games), "scout_shares",
        report_locations(census.scouts), "steal_shares", report_locations(census.steals),
        "games_with_bribe", json_ratio(census.games_with_bribe, games));
}

/* The change in the chance of winning, in points, and how far a 95% interval reaches. */
static json_t *report_experiment(const Experiment *experiment)
{
    int with = experiment->won_only_with;
    int without = experiment->won_only_without;

    return json_pack("{so so}", "points", json_ratio(100.0 * (with - without), experiment->pairs),
                     "give_or_take", json_ratio(196 * sqrt(with + without), experiment->pairs));
}

static json_t *report_card(const CardCounts *card)
{
    return json_pack("{si so so so so}", "offered", (int)card->offered, "hire_rate",
                     json_ratio(card->hired, card->offered), "fires_per_hire",
                     json_ratio(card->fired, card->hired), "forced",
                     report_experiment(&card->forced), "chosen", report_experiment(&card->chosen));
}

bool command_balance(const Options *options, const Deck *deck, Error *error)
{
    DeckCounts cards = {0};
    Options size = *options;
    json_t *sizes = json_array();

    size.games = options->games > 0 ? options->games : DEFAULT_GAMES;
    for (int i = 0; !(options->given & OPTION_PLAYERS) && i < MAX_PLAYERS; i++) {
        size.players[i] = contestant_named("normal");
    }
    for (int players = MIN_PLAYERS; players <= MAX_PLAYERS; players++) {
        for (int days = MIN_DAYS; days <= MAX_DAYS; days++) {
            size.setup.player_count = players;
            size.setup.days = days;
            if ((!(options->given & OPTION_PLAYERS) || players == options->setup.player_count) &&
                (!(options->given & OPTION_DAYS) || days == options->setup.days)) {
                json_array_append_new(sizes, size.setup.variants
                                                 ? report_variants(&size, deck)
                                                 : report_size(&size, deck, &cards));
            }
        }
    }
    if (size.setup.variants) {
        return print_json(json_pack("{si so}", "games", size.games, "sizes", sizes), error);
    }
    json_t *traits = json_object();
    json_t *jobs = json_object();

    for (int i = 0; i < deck->trait_count; i++) {
        json_object_set_new(traits, deck->traits[i].face.id, report_card(&cards.traits[i]));
    }
    for (int i = 0; i < deck->job_count; i++) {
        json_object_set_new(jobs, deck->jobs[i].face.id, report_card(&cards.jobs[i]));
    }
    return print_json(json_pack("{si so so so}", "games", size.games, "sizes", sizes, "traits",
                                traits, "jobs", jobs),
                      error);
}
