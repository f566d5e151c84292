/* A turn: applies one move, then carries on until somebody has a choice to make. */
#include "engine/rules/play/play.h"

Play play_begin(Game *game, const Deck *deck, EventLog *log)
{
    if (log) {
        log->count = 0;
    }
    return (Play){&game->table, &game->secrets, deck, log};
}

static void visit_sheriff(Play *play)
{
    emit(play, (Event){EVENT_SHERIFF, .seat = active_seat(play)});
    for (int space = SALOON_SPACES - 1; space >= 0; space--) {
        if (scoundrel_exists(play->table->saloon[space])) {
            run_out(play, space);
            break;
        }
    }
}

static void deal_with_sheriff(Play *play, Move move)
{
    if (move.kind == MOVE_SELL) {
        emit(play, (Event){EVENT_SOLD, .seat = move.seat});
        gain_money(play, move.seat, table_sale_price(play->table, play->deck, move.seat));
        trigger(play, WHEN_SELL);
    } else if (move.kind == MOVE_BAIL) {
        emit(play, (Event){EVENT_BAILED, .seat = move.seat, .amount = move.count});
        pay_money(play, table_bail_cost(play->table, play->deck, move.seat, move.count));
        free_henchmen(play, move.count);
    } else {
        emit(play, (Event){EVENT_BRIBED, .seat = move.seat});
        pay_money(play, table_bribe_cost(play->table, play->deck, move.seat));
        ask(play, (Decision){.options = play->table->in_town, .purpose = PURPOSE_STEAL});
    }
}

static void make_swap(Play *play, Move move)
{
    int swaps_left = close_decision(play).amount - 1;

    emit(play, (Event){EVENT_CREW_SWAPPED, .seat = move.seat, .space = move.space,
                       .other_space = move.other_space});
    offer_arrangement(play, swaps_left);
}

static void make_move(Play *play, Move move)
{
    Table *table = play->table;

    switch (move.kind) {
    case MOVE_PLAN:
        play_card(play, move);
        trigger(play, WHEN_PLAY);
        table->phase = PHASE_ABILITIES;
        break;
    case MOVE_DOUBT:
        emit(play, (Event){EVENT_DOUBTED, .seat = move.seat, .rival = table->active,
                           .slot = table->turn.slot});
        break;
    case MOVE_LET_GO:
        emit(play, (Event){EVENT_LET_GO, .seat = move.seat});
        break;
    case MOVE_USE_LEADER:
        table->turn.leader_used = true;
        use_leader(play);
        break;
    case MOVE_USE_CREW:
        use_scoundrel(play, move.space);
        break;
    case MOVE_END_ABILITIES:
        table->phase = PHASE_HIRE;
        break;
    case MOVE_HIRE:
        hire(play, move.space, 0);
        table->phase = PHASE_WRAP_UP;
        break;
    case MOVE_VISIT_SHERIFF:
        visit_sheriff(play);
        table->phase = PHASE_SHERIFF;
        break;
    case MOVE_PICK:
        answer(play, move.target);
        break;
    case MOVE_DECLINE:
    case MOVE_DONE_ARRANGING:
        decline(play);
        break;
    case MOVE_SWAP_CREW:
        make_swap(play, move);
        break;
    case MOVE_CHOOSE_FIRST:
        start_day(play, move.target);
        break;
    default: /* MOVE_SELL, MOVE_BAIL, MOVE_BRIBE */
        deal_with_sheriff(play, move);
        table->phase = PHASE_WRAP_UP;
    }
}

/* Works off the tasks, answering any question that has only one answer. False if a real choice
 * is left pending. */
static bool finish_tasks(Play *play)
{
    const Decision *decision = &play->table->decision;

    for (;;) {
        SafeSet held = active_player(play)->safes;
        bool holds_several = held & (held - 1); /* one is never too many, and this is a hot loop */

        if (table_is_deciding(play->table) || (holds_several && enforce_safe_limit(play, NONE))) {
            if (decision->can_decline || count_bits(decision->options) > 1) {
                return false;
            }
            answer(play, lowest_bit(decision->options));
        } else if (play->table->turn.task_count > 0) {
            run_task(play);
        } else {
            return true;
        }
    }
}

/* Skips the steps that leave no choice. It reads only the Table, so it gives nothing away. */
static void carry_on(Play *play)
{
    Table *table = play->table;

    if (!finish_tasks(play)) {
        return;
    }
    if (table->phase == PHASE_ABILITIES && table_usable_abilities(table, play->deck) == 0) {
        table->phase = PHASE_HIRE;
    } else if (table->phase == PHASE_WRAP_UP || table->phase == PHASE_LAST_CALL) {
        if (table_undecided(table) == 0) {
            end_turn(play);
        } else if (table->phase == PHASE_WRAP_UP) {
            emit(play, (Event){EVENT_LAST_CALL, .seat = table->active});
            table->phase = PHASE_LAST_CALL;
        }
    }
}

void game_apply_legal(Game *game, const Deck *deck, Move move, EventLog *log)
{
    Play play = play_begin(game, deck, log);

    make_move(&play, move);
    carry_on(&play);
}

static CardSet hand_of(const Game *game, Seat seat)
{
    return seat < MAX_PLAYERS ? game->secrets.cards[seat].hand : 0;
}

Refusal game_apply(Game *game, const Deck *deck, Move move, EventLog *log)
{
    Refusal refusal = table_check_move(&game->table, deck, hand_of(game, move.seat), move);

    if (refusal == REFUSAL_NONE) {
        game_apply_legal(game, deck, move, log);
    } else if (log) {
        log->count = 0;
    }
    return refusal;
}

void game_legal_moves(const Game *game, const Deck *deck, Seat seat, MoveList *list)
{
    table_list_moves(&game->table, deck, hand_of(game, seat), seat, list);
}

Seat game_waiting_for(const Game *game)
{
    SeatSet awaited = table_awaited(&game->table);

    return awaited ? lowest_bit(awaited) : NONE;
}
