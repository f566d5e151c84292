/* The Host plays a game through with no window: it is only given time. */
#include "tests/host/evening.h"
#include "tests/support/files.h"

#define STEP 0.05F

enum { MOST_STEPS = 100000, TIMER = 5 };

static Evening evening;

static void wait_for(float seconds)
{
    for (int steps = (int)lroundf(seconds / STEP); steps > 0; steps--) {
        room_caught_up(evening.room);
        host_update(evening.host, STEP);
    }
}

/* Chooses from what the Client gives, as a person would. */
static void take_turn(Client *client)
{
    Rng rng = {client_revision(client)};
    BotMemory memory;
    View view;
    Move move;

    client_view(client, &view);
    bot_memory_init(&memory, view.seat);
    ck_assert(bot_choose(BOT_NORMAL, client_deck(client), &view, &memory, &rng, &move));
    ck_assert_int_eq(client_play(client, move), REFUSAL_NONE);
}

static int count_events(EventKind kind, Seat seat)
{
    int count = 0;

    for (int i = 0; i < client_event_count(evening.room); i++) {
        Event event = client_event(evening.room, i);

        count += event.kind == kind && event.seat == seat;
    }
    return count;
}

/* Leaving out those that an ability of the seat's places in its own turn. */
static int count_doubts_in_answer(Seat seat)
{
    Seat active = NONE;
    int count = 0;

    for (int i = 0; i < client_event_count(evening.room); i++) {
        Event event = client_event(evening.room, i);

        active = event.kind == EVENT_TURN_STARTED ? event.seat : active;
        count += event.kind == EVENT_DOUBTED && event.seat == seat && active != seat;
    }
    return count;
}

/* The second phone never answers a last call, so the timer must. */
START_TEST(a_person_two_phones_and_a_bot_play_to_the_end_on_a_timer)
{
    const char *home = driver_new_home();
    Record saved;
    Error error;

    evening_open(&evening, true);
    evening.host->clock.pace = (Pace){.speed = 1, .timer = TIMER, .synchronous = true};
    EVENING_DEAL(&evening, 3, "Ann=human", "Bo=human", "Cy=human", "normal");
    Client *clients[] = {client_open_person(evening.host, host_person_at(evening.host, 0)),
                         evening_join(&evening, 1), evening_join(&evening, 2)};
    const Table *table = client_table(evening.room);

    for (int step = 0; step < MOST_STEPS && table->phase != PHASE_GAME_OVER; step++) {
        SeatSet awaited = table_awaited(table) & (table->phase == PHASE_LAST_CALL ? 0x3 : 0x7);

        if (awaited && !client_awaits_host(evening.room)) {
            take_turn(clients[lowest_bit(awaited)]);
        }
        wait_for(STEP);
    }
    ck_assert_int_eq(table->phase, PHASE_GAME_OVER);
    for (Seat seat = 0; seat < MAX_PLAYERS; seat++) {
        ck_assert_int_eq(count_events(EVENT_CARD_PLAYED, seat), MIN_DAYS * TURNS_PER_DAY);
    }
    ck_assert_int_eq(count_doubts_in_answer(2), 0);
    ck_assert_int_gt(count_events(EVENT_LET_GO, 2), TURNS_PER_DAY);
    ck_assert_int_eq(SDL_WasInit(SDL_INIT_VIDEO), 0);
    store_wait(&evening.store);
    ck_assert_msg(record_load_file(&saved, path_in(home, AUTOSAVE).text, &error), "%s", error.text);
    ck_assert_int_eq(saved.move_count, room_finished_record(evening.room)->move_count);
    record_free(&saved);
    for (size_t i = 0; i < SDL_arraysize(clients); i++) {
        client_close(clients[i]);
    }
    evening_close(&evening);
}
END_TEST

START_TEST(nothing_happens_while_the_game_is_paused_or_the_screen_is_behind)
{
    evening_open(&evening, false);
    EVENING_DEAL(&evening, 1, "normal", "normal");
    unsigned dealt = client_revision(evening.room);

    host_update(evening.host, 60);
    ck_assert_uint_eq(client_revision(evening.room), dealt);
    evening.host->clock.pace.paused = true;
    wait_for(60);
    ck_assert_uint_eq(client_revision(evening.room), dealt);
    evening.host->clock.pace.paused = false;
    room_caught_up(evening.room);
    host_update(evening.host, 60);
    host_update(evening.host, 60);
    ck_assert_uint_eq(client_revision(evening.room), dealt + 1);
    evening_close(&evening);
}
END_TEST

START_TEST(a_client_moves_only_for_its_own_seat)
{
    MoveList moves;
    View view;

    evening_open(&evening, false);
    EVENING_DEAL(&evening, 1, "human", "human");
    Seat active = client_table(evening.room)->active;
    Client *player = evening_join(&evening, active), *rival = evening_join(&evening, !active);

    client_view(player, &view);
    view_legal_moves(&view, client_deck(player), &moves);
    ck_assert_int_eq(client_play(evening.room, moves.moves[0]), REFUSAL_NOT_YOUR_TURN);
    ck_assert_int_eq(room_play_scripted(evening.room, moves.moves[0]), REFUSAL_NOT_YOUR_TURN);
    ck_assert_int_eq(client_play(rival, moves.moves[0]), REFUSAL_NOT_YOUR_TURN);
    ck_assert_int_eq(client_play(player, moves.moves[0]), REFUSAL_NONE);
    ck_assert(!client_undo(rival) && !client_undo(evening.room) && client_undo(player));
    ck_assert_ptr_null(room_finished_record(evening.room));
    client_close(player);
    client_close(rival);
    evening_close(&evening);
}
END_TEST

int main(void)
{
    return DRIVER_RUN("whole game", a_person_two_phones_and_a_bot_play_to_the_end_on_a_timer,
                      nothing_happens_while_the_game_is_paused_or_the_screen_is_behind,
                      a_client_moves_only_for_its_own_seat);
}
