/* The shared screen and its speaker give nothing away. */
#include "engine/base/hash.h"
#include "src/client/audience.h"
#include "src/scenarios/script.h"
#include "tests/support/driver.h"
#include "tests/support/screen.h"
#include "tests/support/virtual_pad.h"

static struct {
    const App *app;
    uint64_t hash; /* of each sound, and the tick that it came on */
    int cards_played;
} heard;

/* The linker sends the game's calls here, and chooses the odd name. */
// NOLINTBEGIN(bugprone-reserved-identifier)
void __wrap_audio_play(Audio *audio, Sound sound);

void __wrap_audio_play(Audio *audio, Sound sound)
{
    (void)audio;
    if (sound != SOUND_NONE) {
        heard.hash = hash_number(hash_number(heard.hash, heard.app->ticks), sound);
        heard.cards_played += sound == SOUND_CARD_PLAY;
    }
}
// NOLINTEND(bugprone-reserved-identifier)

/* The same deal then puts other things in the safes. */
static void list_technology_backwards(App *app)
{
    json_t *json = json_deep_copy(app->host->deck->json), *list;
    const char *location;
    Error error;

    json_object_foreach(json_object_get(json, "technology"), location, list)
    {
        for (size_t i = 0; i < PIECES_PER_LOCATION; i++) {
            json_array_insert(list, i, json_array_get(list, PIECES_PER_LOCATION - 1));
            json_array_remove(list, PIECES_PER_LOCATION);
        }
    }
    deck_free(app->host->deck);
    app->host->deck = deck_load_json(json, "test", &error);
    ck_assert_msg(app->host->deck, "%s", error.text);
    json_decref(json);
}

static App *open_couch_game(bool other_safes)
{
    const SeatInfo seats[] = {seat_info(HUMAN), seat_info(HUMAN)};
    Setup setup = setup_default(2, MIN_DAYS, 5);
    App *app = driver_open();

    heard.app = app;
    heard.hash = HASH_START;
    heard.cards_played = 0;
    if (other_safes) {
        list_technology_backwards(app);
    }
    app->shell->settings.values[SETTING_TIPS] = false;
    app_deal(app, &setup, seats, GAME_STAGED);
    script_act(app, ACTION_CONFIRM);
    script_wait(app, 1);
    return app;
}

static View active_view(const App *app)
{
    View view;

    session_view(app->host->session, session_table(app->host->session)->active, &view);
    return view;
}

/* Makes a move, and films the screen until it is still again. */
static uint64_t film_move(App *app, uint64_t film, Move move)
{
    move.seat = session_table(app->host->session)->active;
    ck_assert_int_eq(client_choose(couch_client(app->shell, move.seat), move, SHORTCUT_NONE),
                     REFUSAL_NONE);
    for (int frame = 0; frame < 8; frame++) {
        script_wait(app, 0.25F);
        film = hash_number(film, screen_hash(app));
    }
    return film;
}

typedef struct {
    uint64_t film, peek, sounds;
    Card card;
    int value;
} Take;

/* The active player claims the ace, and scouts and marks a safe of the Laboratory. */
static Take film_turn(int card_in_hand, bool other_safes)
{
    const SafeId safe = 2 * SAFES_PER_LOCATION + 1;
    App *app = open_couch_game(other_safes);
    Take take = {.card = hand_card_at(active_view(app).hand, SORTED_HAND, card_in_hand)};

    take.film = film_move(app, screen_hash(app), (Move){MOVE_PLAN, .card = take.card, .slot = 1});
    take.film = film_move(app, take.film, (Move){MOVE_PICK, .target = safe});
    take.film = film_move(app, take.film, (Move){MOVE_PICK, .target = 3});

    View view = active_view(app);
    take.value = view_safe_value(&view, session_deck(app->host->session), safe);
    driver_key_down(app, SDLK_SPACE);
    script_wait(app, 1);
    take.peek = screen_hash(app);
    take.sounds = heard.hash;
    ck_assert_int_eq(heard.cards_played, 1);
    app_close(app);
    return take;
}

START_TEST(games_that_differ_only_in_secrets_look_and_sound_the_same)
{
    Take first = film_turn(0, false), second = film_turn(1, true);

    ck_assert_msg((first.card == 1) != (second.card == 1), "one must be honest and one a bluff");
    ck_assert_int_ne(first.value, second.value);
    ck_assert(first.film == second.film);
    ck_assert(first.sounds == second.sounds);
    ck_assert(first.peek != second.peek);
}
END_TEST

static void expect_hidden_by(SDL_Event event)
{
    App *app = open_couch_game(false);

    shell_step_setting(app->shell, SETTING_REDUCED_MOTION, 1);
    driver_key_down(app, SDLK_SPACE); /* the prompt asks for a first peek until there is one */
    script_wait(app, 1);
    driver_key_up(app, SDLK_SPACE);
    uint64_t hidden = screen_hash(app);
    driver_key_down(app, SDLK_SPACE);
    uint64_t warning = screen_hash(app);
    script_wait(app, LOOK_AWAY_SECONDS / 2);
    ck_assert(warning != hidden && screen_hash(app) == warning);
    script_wait(app, LOOK_AWAY_SECONDS);
    ck_assert(screen_hash(app) != warning && screen_hash(app) != hidden);
    driver_send(app, event);
    ck_assert(screen_hash(app) == hidden);
    app_close(app);
}

START_TEST(a_peek_warns_the_room_first_and_ends_on_release)
{
    expect_hidden_by((SDL_Event){.key = {.type = SDL_KEYUP, .keysym.sym = SDLK_SPACE}});
}
END_TEST

START_TEST(a_peek_ends_when_the_window_loses_the_focus)
{
    expect_hidden_by(
        (SDL_Event){.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_LOST}});
}
END_TEST

START_TEST(the_peek_key_shows_your_own_hand_wherever_the_pointer_rests)
{
    App *app = open_couch_game(false);
    const TableScene *table = scene_state(app->shell, &TABLE_SCENE);
    Seat active = active_view(app).seat;

    ck_assert(script_point(app, HOTSPOT(AT_PEEK, !active, 0)));
    driver_key_down(app, SDLK_SPACE);
    ck_assert_int_eq(table->peeker, active);
    driver_press(app, SDLK_RETURN); /* choosing does not end it */
    ck_assert_int_eq(table->peeker, active);
    app_close(app);
}
END_TEST

static const HandOrder *order_of(App *app, Seat seat)
{
    const TableScene *table = scene_state(app->shell, &TABLE_SCENE);

    return &table->hands.orders[seat];
}

static uint64_t film_seconds(App *app, uint64_t film, int seconds)
{
    for (int frame = 0; frame < 4 * seconds; frame++) {
        script_wait(app, 0.25F);
        film = hash_number(film, screen_hash(app));
    }
    return film;
}

/* The active player picks a card by its key or direction, and puts it on the first slot. */
static Take film_pick(int place, bool by_pad)
{
    App *app = open_couch_game(false);
    Seat seat = active_view(app).seat;
    VirtualPad pad = {0};
    Take take = {.card = hand_card_at(active_view(app).hand, *order_of(app, seat), place)};

    if (by_pad) {
        virtual_pad_plug_in(app, &pad);
        room_give_pad(app->shell->room, 0, seat);
        virtual_pad_pick_card(app, &pad, place);
    } else {
        driver_press(app, app->shell->settings.keymap.keys[ACTION_CARD + place]);
    }
    take.film = film_seconds(app, screen_hash(app), 1);
    driver_press(app, SDLK_RETURN);
    take.film = film_seconds(app, take.film, 2);
    take.sounds = heard.hash;
    ck_assert_int_eq(active_view(app).played[seat][1], take.card);
    app_close(app);
    return take;
}

START_TEST(every_card_picked_by_key_or_direction_looks_and_sounds_the_same)
{
    for (int by_pad = 0; by_pad < 2; by_pad++) {
        Take first = film_pick(0, by_pad);

        for (int place = 1; place < HAND_SIZE; place++) {
            Take other = film_pick(place, by_pad);

            ck_assert_int_ne(other.card, first.card);
            ck_assert(other.film == first.film);
            ck_assert(other.sounds == first.sounds);
        }
    }
}
END_TEST

static void play_until_second_turn(App *app, Seat seat)
{
    const TableScene *table = scene_state(app->shell, &TABLE_SCENE);

    for (int tick = 0; active_view(app).seat != seat || count_bits(active_view(app).hand) != 3 ||
                       !choices_await_secret_card(app->shell, table);
         tick++) {
        driver_play_on(app, BY_MOUSE, tick);
        app_tick(app);
    }
}

START_TEST(a_hand_keeps_its_order_all_day_and_a_played_place_takes_no_pick)
{
    App *app = open_couch_game(false);
    TableScene *table = scene_state(app->shell, &TABLE_SCENE);
    Seat seat = active_view(app).seat;
    HandOrder morning = *order_of(app, seat);

    ck_assert(hands_need_peek(&table->hands, seat));
    driver_key_down(app, SDLK_SPACE);
    script_wait(app, 1);
    driver_key_up(app, SDLK_SPACE);
    play_until_second_turn(app, seat);
    flow_catch_up(app->shell, table); /* as after an undo */
    ck_assert_mem_eq(order_of(app, seat)->places, morning.places, sizeof morning.places);
    ck_assert(!hands_need_peek(&table->hands, seat));
    for (int place = 0; place < HAND_SIZE; place++) {
        bool held = has_bit(active_view(app).hand, morning.places[place]);

        driver_press(app, app->shell->settings.keymap.keys[ACTION_CARD + place]);
        ck_assert_int_eq(table->selected, held ? HOTSPOT(AT_HAND_CARD, place, 0) : NO_HOTSPOT);
    }
    ck_assert_str_eq(app->shell->toast.key, "table.card_played");
    app_close(app);
}
END_TEST

static bool showdown_is_next(const Table *table)
{
    int doubted = 0;

    for (Seat seat = 0; seat < table->player_count; seat++) {
        for (int slot = FIRST_SLOT; slot <= LAST_SLOT; slot++) {
            doubted += table->players[seat].slots[slot].doubters != 0;
        }
    }
    return doubted > 0 && table->phase == PHASE_LAST_CALL &&
           table->turns_played == table->player_count * TURNS_PER_DAY - 1;
}

static bool a_card_has_been_shown(const App *app)
{
    Scorecard card;
    bool shown = false;

    audience_scorecard(app->shell->room, &card);
    for (int i = 0; i < card.claim_count; i++) {
        shown |= card.claims[i].card != NONE;
    }
    return shown;
}

typedef struct {
    uint64_t film, sounds, verdict;
} Suspense;

/* An onlooker guesses the same of every claim. Films from the last call to the first verdict. */
static Suspense film_guess(Guess guess)
{
    const SeatInfo seats[] = {seat_info(HUMAN), seat_info(HUMAN)};
    App *app = open_couch_game(false);

    ck_assert(
        script_play_until(app, (Cast){setup_default(2, MIN_DAYS, 5), seats}, showdown_is_next));
    for (int claim = 0; guess != GUESS_NONE && claim < MAX_CLAIMS; claim++) {
        guesses_note(&app->host->guesses, &app->host->party, "Eve", claim, guess);
    }
    Suspense take = {.film = film_seconds(app, HASH_START, 1)};

    script_play_one(app);
    ck_assert(!a_card_has_been_shown(app));
    while (!a_card_has_been_shown(app)) {
        take.film = hash_number(take.film, screen_hash(app));
        script_wait(app, 0.125F);
    }
    take.sounds = heard.hash;
    take.verdict = screen_hash(app);
    app_close(app);
    return take;
}

START_TEST(an_onlookers_guess_right_or_wrong_shows_only_with_the_verdict)
{
    Suspense none = film_guess(GUESS_NONE);
    Suspense honest = film_guess(GUESS_HONEST), bluff = film_guess(GUESS_BLUFF);

    ck_assert(honest.film == none.film && bluff.film == none.film);
    ck_assert(honest.sounds == none.sounds && bluff.sounds == none.sounds);
    ck_assert(honest.verdict != none.verdict && bluff.verdict != none.verdict);
    ck_assert(honest.verdict != bluff.verdict);
}
END_TEST

static HandOrder dealt_hand(uint64_t salt)
{
    HandOrder order = SORTED_HAND;

    for (int i = 0; i < HAND_SIZE; i++) {
        hand_order_follow(&order, &(Event){EVENT_CARD_DRAWN, .card = i}, i, salt);
    }
    return order;
}

START_TEST(a_swapped_card_takes_the_place_of_the_one_given_up)
{
    HandOrder order = dealt_hand(1), expected = order;

    expected.places[hand_place_of(order.hand, order, 2)] = 6;
    hand_order_follow(&order, &(Event){EVENT_CARD_PLAYED, .card = 0}, 10, 1);
    hand_order_follow(&order, &(Event){EVENT_CARD_BURIED, .card = 2}, 11, 1);
    hand_order_follow(&order, &(Event){EVENT_CARD_DRAWN, .card = 6}, 12, 1);
    ck_assert_mem_eq(order.places, expected.places, sizeof order.places);
    ck_assert_int_gt(order.changed_at, expected.changed_at);
}
END_TEST

START_TEST(a_cards_place_in_a_shared_hand_says_nothing_of_the_card)
{
    enum { DEALS = 4000 };
    int lowest_at[HAND_SIZE] = {0};

    for (int deal = 0; deal < DEALS; deal++) {
        HandOrder order = dealt_hand(deal);

        lowest_at[hand_place_of(order.hand, order, 0)]++;
    }
    for (int place = 0; place < HAND_SIZE; place++) {
        ck_assert_int_lt(abs(lowest_at[place] - DEALS / HAND_SIZE), 120);
    }
}
END_TEST

int main(void)
{
    return DRIVER_RUN("secrets", games_that_differ_only_in_secrets_look_and_sound_the_same,
                      a_peek_warns_the_room_first_and_ends_on_release,
                      a_peek_ends_when_the_window_loses_the_focus,
                      the_peek_key_shows_your_own_hand_wherever_the_pointer_rests,
                      every_card_picked_by_key_or_direction_looks_and_sounds_the_same,
                      a_hand_keeps_its_order_all_day_and_a_played_place_takes_no_pick,
                      an_onlookers_guess_right_or_wrong_shows_only_with_the_verdict,
                      a_swapped_card_takes_the_place_of_the_one_given_up,
                      a_cards_place_in_a_shared_hand_says_nothing_of_the_card);
}
