/* Staged positions, shorthand for moves, and a readable trace of events. */
#include "tests/engine/support/position.h"

#include <stdio.h>
#include <string.h>

#include "engine/rules/names.h"

const Deck *deck;
Deck *standard;
Game game;
Table *const table = &game.table;
Player *const players = game.table.players;
EventLog last_events;

static Deck *fixed;
static char history[4096];

void load_decks(void)
{
    Error error = {0};

    standard = deck_load_default(&error);
    fixed = deck_load_file(TEST_FIXTURES "/fixed-cards.json", &error);
    ck_assert_msg(standard && fixed, "%s", error.text);
    deck = fixed;
}

void free_decks(void)
{
    deck_free(standard);
    deck_free(fixed);
}

Scoundrel scoundrel(const char *trait, const char *job)
{
    Scoundrel found = {deck_find_trait(deck, trait), deck_find_job(deck, job)};

    ck_assert_msg(found.trait != NONE && found.job != NONE, "no %s %s", trait, job);
    return found;
}

void set_position(int player_count, int days)
{
    Setup setup = setup_default(player_count, days, 1);

    game_start(&game, deck, &setup, NULL);
    table->first = table->active = 0;
    for (int seat = 0; seat < player_count; seat++) {
        game.secrets.cards[seat].hand = bit(1) | bit(2) | bit(3) | bit(5);
        memcpy(game.secrets.cards[seat].deck, (Card[]){0, 4, 6}, 3);
    }
    for (int safe = 0; safe < SAFE_COUNT; safe++) {
        game.secrets.pieces[safe] =
            location_of(safe) * PIECES_PER_LOCATION + safe % SAFES_PER_LOCATION;
    }
    table->saloon[0] = scoundrel("ancient", "tracker");
    table->saloon[1] = scoundrel("steely", "cook");
    table->saloon[2] = scoundrel("ragged", "dealer");
    history[0] = '\0';
}

void put_in_crew(Seat seat, int space, const char *trait, const char *job)
{
    players[seat].crew[space] = scoundrel(trait, job);
}

void give_safe(Seat seat, SafeId safe)
{
    table_apply_event(table,
                      &(Event){EVENT_SAFE_STOLEN, .seat = seat, .safe = safe, .space = safe});
    table_apply_event(table, &(Event){EVENT_SAFE_SEEN, .seat = seat, .safe = safe});
}

void give_mark(Seat seat, SafeId safe, Mark mark)
{
    table_apply_event(table, &(Event){EVENT_MARK_PLACED, .seat = seat, .safe = safe, .mark = mark});
}

/* The fields that matter most for each kind. */
static void describe(const Event *event, char *text, size_t size)
{
    switch (event->kind) {
    case EVENT_MONEY:
        snprintf(text, size, event->rival == NONE ? "%d" : "%d<%d", event->amount, event->rival);
        break;
    case EVENT_TECH:
        snprintf(text, size, "%d", event->amount);
        break;
    case EVENT_REPUTATION:
        snprintf(text, size, "%d%+d", event->seat, event->amount);
        break;
    case EVENT_SAFE_SEEN:
    case EVENT_SAFE_STOLEN:
    case EVENT_SAFE_PUT_BACK:
        snprintf(text, size, "%d", event->safe);
        break;
    case EVENT_MARK_PLACED:
    case EVENT_MARK_REMOVED:
        snprintf(text, size, "%d@%d", event->mark, event->safe);
        break;
    case EVENT_CARD_DRAWN:
    case EVENT_CARD_BURIED:
    case EVENT_CARD_SEEN:
    case EVENT_CARD_REVEALED:
        snprintf(text, size, "%d", event->card);
        break;
    case EVENT_VERDICT:
        snprintf(text, size, "%d@%d", event->seat, event->slot);
        break;
    case EVENT_SAFES_SWAPPED:
    case EVENT_CREW_SWAPPED:
        snprintf(text, size, "%d,%d", event->space, event->other_space);
        break;
    case EVENT_COPIED:
    case EVENT_HIRED:
    case EVENT_DISMISSED:
    case EVENT_RUN_OUT:
        snprintf(text, size, "%s", deck->jobs[event->scoundrel.job].face.id);
        break;
    default:
        snprintf(text, size, "%d", event->kind == EVENT_ABILITY ? event->space : event->seat);
    }
}

const char *trace(void)
{
    static char told[sizeof history];

    memcpy(told, history, sizeof told);
    history[0] = '\0';
    return told;
}

void make(Move move)
{
    Refusal refusal = game_apply(&game, deck, move, &last_events);

    ck_assert_msg(refusal == REFUSAL_NONE, "%s %d was refused: %s", move_kind_name(move.kind),
                  move.target, refusal_name(refusal));
    for (int i = 0; i < last_events.count; i++) {
        size_t used = strlen(history);
        char details[48];

        describe(&last_events.events[i], details, sizeof details);
        snprintf(history + used, sizeof history - used, "%s%s:%s", used ? " " : "",
                 event_kind_name(last_events.events[i].kind), details);
    }
}

void act(MoveKind kind, int argument)
{
    make((Move){kind, table->active, .target = argument});
}

void plan(Card card, Slot slot)
{
    make((Move){MOVE_PLAN, table->active, .card = card, .slot = slot});
}

void pick(int target)
{
    act(MOVE_PICK, target);
}

void doubt(Seat seat)
{
    make((Move){.kind = MOVE_DOUBT, .seat = seat});
}

void finish_turn(void)
{
    if (table->phase == PHASE_ABILITIES) {
        act(MOVE_END_ABILITIES, 0);
    }
    if (table->phase == PHASE_HIRE) {
        act(MOVE_VISIT_SHERIFF, 0);
        act(MOVE_SELL, 0);
    }
    while (table->phase == PHASE_LAST_CALL) {
        make((Move){.kind = MOVE_LET_GO, .seat = game_waiting_for(&game)});
    }
}

void finish_day(void)
{
    finish_turn();
    while (table->phase == PHASE_PLAN) {
        plan(lowest_bit(game.secrets.cards[table->active].hand),
             lowest_bit(ALL_SLOTS & ~players[table->active].slots_used));
        finish_turn();
    }
}

Refusal attempt(Move move)
{
    Game copy = game;
    Refusal refusal = game_apply(&copy, deck, move, NULL);

    if (refusal != REFUSAL_NONE) {
        ck_assert_mem_eq(&copy, &game, sizeof game);
    }
    return refusal;
}

Refusal attempt_act(MoveKind kind, int argument)
{
    return attempt((Move){kind, table->active, .target = argument});
}
