/* Follows one game's events for `balance`. An ability counts as fired only if it did something. */
#include "src/sim/measure/census.h"

#include "engine/bots/search/playout.h"
#include "src/sim/measure/batch.h"

enum { CHAIN = 3 };

typedef struct {
    Scoundrel scoundrel;
    uint8_t day; /* 0 unless it is in a crew */
    int fired;
} Hire;

typedef struct {
    Census *census;
    Arena arena;
    Hire hires[MAX_CARDS];   /* by job */
    bool offered[MAX_CARDS]; /* by job, during its present stay in the saloon */
    bool announced;          /* an ability has begun, and has yet to do anything */
    uint8_t announced_job;   /* NONE for the leader's */
    int fired_this_turn;
    bool had_chain;
    bool had_bribe;
    Rng rng;
} Tally;

static void count_offer(Tally *tally, Scoundrel scoundrel)
{
    if (scoundrel_exists(scoundrel) && !tally->offered[scoundrel.job]) {
        tally->offered[scoundrel.job] = true;
        tally->census->cards->traits[scoundrel.trait].offered++;
        tally->census->cards->jobs[scoundrel.job].offered++;
    }
}

static void close_hire(Tally *tally, Hire *hire, bool scores)
{
    Census *census = tally->census;

    census->hires++;
    census->idle_hires += hire->fired == 0 && !scores;
    census->first_day_hires += hire->day == 1;
    census->first_day_hires_fired += hire->day == 1 ? hire->fired : 0;
    census->cards->traits[hire->scoundrel.trait].fired += hire->fired;
    census->cards->jobs[hire->scoundrel.job].fired += hire->fired;
    *hire = (Hire){0};
}

static void follow_abilities(Tally *tally, const Event *event)
{
    bool again = event->kind == EVENT_ABILITY && event->scoundrel.job == tally->announced_job;
    bool over = event->kind == EVENT_LAST_CALL || event->kind == EVENT_TURN_ENDED;

    if (tally->announced && !again && !over) {
        tally->had_chain |= ++tally->fired_this_turn >= CHAIN;
        if (tally->announced_job != NONE) {
            tally->hires[tally->announced_job].fired++;
        }
    }
    tally->announced = event->kind == EVENT_ABILITY;
    tally->announced_job = event->scoundrel.job;
}

static void follow_event(Tally *tally, const Event *event, int day)
{
    Census *census = tally->census;
    Scoundrel scoundrel = event->scoundrel;

    follow_abilities(tally, event);
    switch (event->kind) {
    case EVENT_CARD_PLAYED:
        census->slots[event->slot]++;
        census->bluffs += event->card != event->slot;
        tally->fired_this_turn = 0;
        break;
    case EVENT_SCOUNDREL_MADE:
        tally->offered[scoundrel.job] = false;
        break;
    case EVENT_HIRED:
        tally->hires[scoundrel.job] = (Hire){scoundrel, day, 0};
        if (event->other_space != TOP_DISCARD) {
            count_offer(tally, scoundrel);
            census->cards->traits[scoundrel.trait].hired++;
            census->cards->jobs[scoundrel.job].hired++;
        }
        break;
    case EVENT_DISMISSED:
        close_hire(tally, &tally->hires[scoundrel.job], false);
        break;
    default:
        census->events[event->kind]++;
        tally->had_bribe |= event->kind == EVENT_BRIBED;
    }
}

static bool wins_after(const Arena *arena, const Style styles[], Move move, uint64_t seed)
{
    Game game = arena->game;

    game_apply_legal(&game, arena->deck, move, NULL);
    play_out(&game, arena->deck, styles, seed);
    return game.table.winner == move.seat;
}

static void count_pair(Experiment *experiment, bool with, bool without)
{
    experiment->pairs++;
    experiment->won_only_with += with && !without;
    experiment->won_only_without += without && !with;
}

/* Picks a hire by lot, and has `normal` finish the game twice: after that hire, and after the best
 * other move. */
static void try_a_hire(Tally *tally)
{
    const Game *game = &tally->arena.game;
    Seat seat = game->table.active;
    Style styles[MAX_PLAYERS];
    Choices choices;

    for (int each = 0; each < MAX_PLAYERS; each++) {
        styles[each] = style_of_leader(game->table.players[each].leader);
    }
    BotContext bot = bot_context_in_game(game, tally->arena.deck, &styles[seat], seat);

    heuristic_rate(&bot, &choices);
    int hire = rng_below(&tally->rng, SALOON_SPACES);
    int other = choices.list.count - 1; /* the Sheriff's Office is listed last */

    if (hire >= other) {
        return;
    }
    for (int i = 0; i < choices.list.count; i++) {
        other = i != hire && choices.ratings[i] > choices.ratings[other] ? i : other;
    }
    uint64_t seed = rng_next(&tally->rng);
    bool with = wins_after(&tally->arena, styles, choices.list.moves[hire], seed);
    bool without = wins_after(&tally->arena, styles, choices.list.moves[other], seed);
    Scoundrel scoundrel = game->table.saloon[choices.list.moves[hire].space];
    CardCounts *halves[] = {&tally->census->cards->traits[scoundrel.trait],
                            &tally->census->cards->jobs[scoundrel.job]};

    for (int i = 0; i < 2; i++) {
        count_pair(&halves[i]->forced, with, without);
        if (choices.ratings[hire] > choices.ratings[other]) {
            count_pair(&halves[i]->chosen, with, without);
        }
    }
}

static void count_visit(Census *census, const Table *table, Move move)
{
    Purpose purpose = table->decision.purpose;

    if (move.kind == MOVE_PICK && (purpose == PURPOSE_SCOUT || purpose == PURPOSE_STEAL)) {
        atomic_int *visits = purpose == PURPOSE_SCOUT ? census->scouts : census->steals;

        visits[location_of(table->safes[move.target].space)]++;
    }
}

static void play_move(Tally *tally)
{
    const Table *table = &tally->arena.game.table;
    int day = table->day;

    if (!table_is_deciding(table)) {
        tally->announced = false;
    }
    if (table->phase == PHASE_HIRE) {
        for (int space = 0; space < SALOON_SPACES; space++) {
            count_offer(tally, table->saloon[space]);
        }
        try_a_hire(tally);
    }
    Move move = arena_bot_move(&tally->arena);

    count_visit(tally->census, table, move);
    arena_play(&tally->arena, move);
    for (int i = 0; i < tally->arena.log.count; i++) {
        follow_event(tally, &tally->arena.log.events[i], day);
    }
}

void census_game(void *context, int index)
{
    Census *census = context;
    const Options *options = census->options;
    Setup setup = batch_setup(&options->setup, index);
    Tally tally = {.census = census, .rng = {setup.seed + 1}};
    const Table *table = &tally.arena.game.table;

    arena_start(&tally.arena, census->deck, &setup, options->players, options->iterations);
    Seat first = table->first;

    while (!game_is_over(&tally.arena.game)) {
        play_move(&tally);
    }
    for (Hire *hire = tally.hires; hire < tally.hires + MAX_CARDS; hire++) {
        if (hire->day != 0) {
            close_hire(&tally, hire, scoundrel_tech(census->deck, hire->scoundrel) > 0);
        }
    }
    for (int seat = 0; seat < setup.player_count; seat++) {
        census->games_by_leader[setup.leaders[seat]]++;
    }
    census->wins_by_leader[setup.leaders[table->winner]]++;
    census->wins_by_place[place_in_order(table, first, table->winner)]++;
    census->games_with_chain += tally.had_chain;
    census->games_with_bribe += tally.had_bribe;
    count_margin(&census->margin, table);
}
