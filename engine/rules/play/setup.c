/* Sets a game up: the table, the deal, and the first player. */
#include <string.h>

#include "engine/rules/play/play.h"

Setup setup_default(int player_count, int days, uint64_t seed)
{
    return (Setup){
        .seed = seed, .player_count = player_count, .days = days, .leaders = {0, 1, 2, 3}};
}

bool setup_check(const Setup *setup, Error *error)
{
    uint32_t taken = 0;

    if (setup->player_count < MIN_PLAYERS || setup->player_count > MAX_PLAYERS) {
        return error_set(error, "a game needs %d to %d players", MIN_PLAYERS, MAX_PLAYERS);
    }
    if (setup->days < MIN_DAYS || setup->days > MAX_DAYS) {
        return error_set(error, "a game lasts %d or %d days", MIN_DAYS, MAX_DAYS);
    }
    for (Seat seat = 0; seat < setup->player_count; seat++) {
        if (setup->leaders[seat] >= LEADER_COUNT || has_bit(taken, setup->leaders[seat])) {
            return error_set(error, "each player needs a leader of their own");
        }
        taken |= bit(setup->leaders[seat]);
    }
    return true;
}

static void seat_player(Player *player, uint8_t leader)
{
    player->leader = leader;
    player->money = STARTING_MONEY;
    player->free_henchmen = HENCHMEN - 1;
    player->jailed = 1;
    player->marks = bit(MARK_COUNT) - 1;
    player->deck_size = CARD_COUNT;
    for (int slot = 0; slot <= LAST_SLOT; slot++) {
        player->slots[slot].face_up = NONE;
    }
}

static void lay_table(Table *table, const Deck *deck, const Setup *setup)
{
    memset(table, 0, sizeof *table);
    memset(table->saloon, NONE, sizeof table->saloon);
    memset(table->discards, NONE, sizeof table->discards);
    table->player_count = setup->player_count;
    table->days = setup->days;
    table->variants = setup->variants;
    table->winner = NONE;
    table->pile_size = starting_pile_size(deck, table);
    table->in_town = bit(SAFE_COUNT) - 1;
    for (int safe = 0; safe < SAFE_COUNT; safe++) {
        table->town[safe] = safe;
        table->safes[safe] = (Safe){NONE, safe, .marks = {NONE, NONE, NONE, NONE}};
    }
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        memset(table->players[seat].crew, NONE, sizeof table->players[seat].crew);
        if (seat < setup->player_count) {
            seat_player(&table->players[seat], setup->leaders[seat]);
        }
    }
}

static void view_bare_table(View *view, const Deck *deck, const Setup *setup, Seat viewer)
{
    memset(view, NONE, sizeof *view);
    view->seat = viewer;
    view->hand = 0;
    lay_table(&view->table, deck, setup);
}

/* Returns the first player. */
static Seat deal_opening(Game *game, const Deck *deck, const Setup *setup)
{
    Rng rng = {setup->seed};
    Seat by_lot = rng_below(&rng, setup->player_count);
    View dealer;

    view_bare_table(&dealer, deck, setup, SEAT_ROOM);
    lay_opening(game, deck, setup->opening, &dealer, &rng);
    return setup->opening->first != NONE ? setup->opening->first : by_lot;
}

void view_before_deal(View *view, const Deck *deck, const Setup *setup, Seat viewer)
{
    Game game;

    if (setup->opening) {
        deal_opening(&game, deck, setup);
        game_view(&game, viewer, view);
    } else {
        view_bare_table(view, deck, setup, viewer);
    }
}

static void start_as_usual(Game *game, const Deck *deck, const Setup *setup, EventLog *log)
{
    Rng rng = {setup->seed};
    Seat first = rng_below(&rng, setup->player_count);
    View unseen;

    view_bare_table(&unseen, deck, setup, SEAT_ROOM);
    game_from_view(game, deck, &unseen, &rng);

    Play play = play_begin(game, deck, log);

    if (table_plays(&game->table, VARIANT_TRICK_SAFES)) {
        choose_sheets(&play, &rng);
        unseen.table = game->table;
        deal_sheets(&unseen, &rng, game->secrets.sheets);
    }
    refill_saloon(&play);
    for (int place = 0; place < setup->player_count; place++) {
        Seat seat = seat_in_order(play.table, first, place);

        draw_hand(&play, seat);
        if (setup->fair_start) {
            gain_money(&play, seat, deck->numbers.fair_start[setup->player_count][place]);
        }
    }
    start_day(&play, first);
}

void game_start(Game *game, const Deck *deck, const Setup *setup, EventLog *log)
{
    if (setup->opening) {
        Play play = play_begin(game, deck, log);

        play_opening(&play, setup->opening, deal_opening(game, deck, setup));
    } else {
        start_as_usual(game, deck, setup, log);
    }
}
