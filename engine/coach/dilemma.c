#include "engine/coach/dilemma.h"

#include <stdlib.h>

#include "engine/prompt/routine.h"
#include "engine/record/record.h"

typedef struct {
    Seat seat;
    BotMemory memory;
    CardWatch watches[MAX_PLAYERS]; /* the seat's own cards are watched as the room sees them */
    Payout claim_pays;
} Witness;

static void observe(Witness *witness, const EventLog *log, int player_count)
{
    for (int i = 0; i < log->count; i++) {
        Event seen = event_seen_by(log->events[i], witness->seat);
        Event public = event_seen_by(log->events[i], SEAT_ROOM);

        bot_observe(&witness->memory, &seen);
        for (Seat owner = 0; owner < player_count; owner++) {
            card_watch_observe(&witness->watches[owner], owner == witness->seat ? &public : &seen);
        }
    }
}

static bool has_price(Payout payout)
{
    return payout.money < 0 || payout.reputation < 0 || payout.henchmen < 0;
}

/* Arranging the crew and collecting free abilities are chores, whatever their order. */
static bool is_worth_judging(const View *view, const Deck *deck, Move move)
{
    MoveList legal;
    Move routine;

    view_legal_moves(view, deck, &legal);
    if (legal.count < 2) {
        return false;
    }
    switch (move.kind) {
    case MOVE_DOUBT:
    case MOVE_LET_GO:
        return true;
    case MOVE_SWAP_CREW:
    case MOVE_DONE_ARRANGING:
        return false;
    case MOVE_USE_LEADER:
    case MOVE_USE_CREW:
        return has_price(move_payout(&view->table, deck, move));
    default:
        return routine_move(&view->table, deck, &routine) != ROUTINE_NO_CHOICE ||
               !move_equals(move, routine);
    }
}

static uint8_t certain_bluffs(CardWatch *watch, const Table *table, const Deck *deck, Seat owner)
{
    const CardOdds *odds = card_watch_odds(watch);
    uint8_t bluffs = 0;

    for (uint32_t slots = table->players[owner].slots_used; slots;) {
        Slot slot = take_bit(&slots);

        bluffs |=
            odds->may_lie_in[slot] & table_honest_cards(table, deck, owner, slot) ? 0 : bit(slot);
    }
    return bluffs;
}

static Dilemma dilemma_of(Witness *witness, const View *view, const Deck *deck, Move move)
{
    const Table *table = &view->table;
    int a_day = table->player_count * TURNS_PER_DAY;
    Dilemma dilemma = {.turn = (table->day - 1) * a_day + at_most(a_day - 1, table->turns_played),
                       .played = move,
                       .view = *view,
                       .memory = witness->memory};

    dilemma.turn = at_least(0, dilemma.turn);
    if (move.kind == MOVE_DOUBT || move.kind == MOVE_LET_GO) {
        dilemma.evidence = evidence_weigh(&witness->watches[table->active], view, deck, move.seat);
        dilemma.claim_pays = witness->claim_pays;
    }
    for (Card card = 0; move.kind == MOVE_PLAN && card < CARD_COUNT; card++) {
        dilemma.room_odds[card] =
            card_odds_percent(card_watch_odds(&witness->watches[move.seat]), card);
    }
    for (Seat owner = 0; table->decision.purpose == PURPOSE_DOUBT && owner < table->player_count;
         owner++) {
        dilemma.counted_out[owner] = certain_bluffs(&witness->watches[owner], table, deck, owner);
    }
    return dilemma;
}

static int follow_game(Witness *witness, const Record *record, Dilemma *dilemmas)
{
    int players = record->setup.player_count, count = 0;
    EventLog log;
    Game game;
    View view;

    view_before_deal(&view, record->deck, &record->setup, witness->seat);
    bot_memory_init(&witness->memory, witness->seat);
    bot_memory_join(&witness->memory, &view.table);
    for (Seat owner = 0; owner < players; owner++) {
        card_watch_start(&witness->watches[owner], owner);
    }
    game_start(&game, record->deck, &record->setup, &log);
    for (int i = 0; i < record->move_count; i++) {
        Move move = record->moves[i];

        observe(witness, &log, players);
        game_view(&game, witness->seat, &view);
        if (move.seat == witness->seat && is_worth_judging(&view, record->deck, move)) {
            dilemmas[count] = dilemma_of(witness, &view, record->deck, move);
            dilemmas[count++].position = i;
        } else if (move.kind == MOVE_PLAN) {
            witness->claim_pays = slot_payout(&view, record->deck, move.seat, move.slot);
        }
        game_apply(&game, record->deck, move, &log);
    }
    return count;
}

Dilemma *dilemmas_list(const Record *record, Seat seat, int *count)
{
    Witness *witness = calloc(1, sizeof *witness);
    size_t moves = 0;

    for (int i = 0; i < record->move_count; i++) {
        moves += record->moves[i].seat == seat;
    }
    Dilemma *dilemmas = witness ? calloc(moves + 1, sizeof *dilemmas) : NULL;

    if (dilemmas) {
        witness->seat = seat;
        *count = follow_game(witness, record, dilemmas);
    }
    free(witness);
    return dilemmas;
}
