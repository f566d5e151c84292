/* What holds through thousands of seeded random games, of every size with every mix of variants,
 * and with any deck. */
#include "engine/record/record.h"
#include "tests/engine/support/invariants.h"
#include "tests/engine/support/position.h"
#include "tests/engine/support/random_cases.h"

enum { GAMES = 10000, HOME_MADE_DECKS = 150, LONGEST_GAME = 20000 };

static bool is_listed(Move move)
{
    Move mirrored = {move.kind, move.seat, .space = move.other_space, .other_space = move.space};
    MoveList legal;

    game_legal_moves(&game, deck, move.seat, &legal);
    for (int i = 0; i < legal.count; i++) {
        if (move_equals(legal.moves[i], move) ||
            (move.kind == MOVE_SWAP_CREW && move_equals(legal.moves[i], mirrored))) {
            return true;
        }
    }
    return false;
}

static int wild_argument(Rng *rng)
{
    static const int bounds[] = {1, 1, 7, 7, 32, 256};

    return rng_below(rng, bounds[rng_below(rng, COUNT_OF(bounds))]);
}

static void expect_unlisted_move_refused(Rng *rng)
{
    Move move = {.kind = rng_below(rng, MOVE_KIND_COUNT + 1)};
    Game copy = game;

    move.seat = rng_below(rng, 2) ? table->active : wild_argument(rng);
    move.target = wild_argument(rng);
    move.slot = wild_argument(rng);
    bool accepted = game_apply(&copy, deck, move, NULL) == REFUSAL_NONE;

    EXPECT(accepted == is_listed(move));
    EXPECT(accepted || same_bytes(&copy, &game, sizeof game));
}

static void expect_same_to(Seat viewer, const Game *a, const Game *b)
{
    View views[2];
    MoveList lists[2];

    game_view(a, viewer, &views[0]);
    game_view(b, viewer, &views[1]);
    game_legal_moves(a, deck, viewer, &lists[0]);
    view_legal_moves(&views[1], deck, &lists[1]);
    EXPECT(same_bytes(&views[0], &views[1], sizeof(View)));
    EXPECT(lists[0].count == lists[1].count);
    EXPECT(same_bytes(lists[0].moves, lists[1].moves, lists[0].count * sizeof(Move)));
}

static bool springs_at(const EventLog *log, int index)
{
    return index < log->count && log->events[index].kind == EVENT_SHEET_SPRUNG;
}

/* The two games must look alike until the move shows the viewer something new. */
static void expect_secrets_kept(Move move, Rng *rng)
{
    static EventLog logs[2];
    Seat viewer = rng_below(rng, table->player_count + 1);
    Game real = game;
    Game twin = game;

    viewer = viewer == table->player_count ? SEAT_ROOM : viewer;
    shuffle_unknown(&twin, viewer, rng);
    expect_same_to(viewer, &real, &twin);
    game_apply(&real, deck, move, &logs[0]);
    if (move.seat != viewer &&
        (move.kind == MOVE_PLAN ||
         (move.kind == MOVE_PICK && table->decision.target == TARGET_HAND_CARD))) {
        move.card = lowest_bit(twin.secrets.cards[move.seat].hand);
    }
    EXPECT(game_apply(&twin, deck, move, &logs[1]) == REFUSAL_NONE);
    for (int i = 0; i < at_least(logs[0].count, logs[1].count); i++) {
        /* A theft shows everybody whether the safe had a trap. */
        if (springs_at(&logs[0], i) || springs_at(&logs[1], i)) {
            return;
        }
        Event seen[2] = {event_seen_by(logs[0].events[i], viewer),
                         event_seen_by(logs[1].events[i], viewer)};

        if (event_reveals(&seen[0]) && event_is_known_to(&seen[0], viewer)) {
            return;
        }
        EXPECT(same_bytes(&seen[0], &seen[1], sizeof(Event)));
    }
    EXPECT(logs[0].count == logs[1].count);
    expect_same_to(viewer, &real, &twin);
}

static void expect_resampling_agrees(int scoundrel_count, Rng *rng)
{
    Seat viewer = rng_below(rng, table->player_count);
    View view;
    Game twin;

    game_view(&game, viewer, &view);
    game_from_view(&twin, deck, &view, rng);
    expect_conserved(&twin, deck, scoundrel_count);
    expect_same_to(viewer, &game, &twin);
    for (int i = 0; i < table->pile_size && !table->reshuffled; i++) {
        EXPECT(deck->jobs[twin.secrets.jobs[i]].face.colour ==
               deck->jobs[game.secrets.jobs[i]].face.colour);
    }
}

/* `shown` is stepped by events alone, as the screen's view is. */
static void expect_events_tell_all(View *shown)
{
    View truth;

    EXPECT(last_events.count < MAX_EVENTS);
    for (int i = 0; i < last_events.count; i++) {
        Event seen = event_seen_by(last_events.events[i], shown->seat);

        /* Nothing that the rules emit is lost for want of a declaration. */
        EXPECT(!event_is_known_to(&seen, shown->seat) ||
               same_bytes(&seen, &last_events.events[i], sizeof seen));
        EXPECT(seen.kind == last_events.events[i].kind);
        view_apply_event(shown, &seen);
    }
    game_view(&game, shown->seat, &truth);
    EXPECT(shown->table.turn.slot == table->turn.slot &&
           shown->table.turn.let_go == table->turn.let_go);
    shown->table.phase = table->phase;
    shown->table.decision = table->decision;
    shown->table.turn = table->turn;
    EXPECT(same_bytes(shown, &truth, sizeof truth));
}

/* The dearer checks look at one position in a few, which is still hundreds of thousands. */
static void play_checked_game(Record *record, Rng *rng)
{
    View shown;
    Game replayed;

    record->move_count = 0;
    view_before_deal(&shown, deck, &record->setup, rng_below(rng, SEAT_ROOM + 1));
    game_start(&game, deck, &record->setup, &last_events);
    expect_events_tell_all(&shown);
    int scoundrel_count = count_scoundrels(&game);

    while (!game_is_over(&game)) {
        Move move = random_move(&game, deck, rng);
        int lot = rng_below(rng, 32);

        if (lot < 4) {
            expect_conserved(&game, deck, scoundrel_count);
        } else if (lot < 12) {
            expect_unlisted_move_refused(rng);
        } else if (lot < 15) {
            expect_secrets_kept(move, rng);
        } else if (lot == 15) {
            expect_resampling_agrees(scoundrel_count, rng);
        }
        EXPECT(game_apply(&game, deck, move, &last_events) == REFUSAL_NONE);
        EXPECT(players[move.seat].money >= 0);
        EXPECT(record_append(record, move) && record->move_count < LONGEST_GAME);
        expect_events_tell_all(&shown);
    }
    expect_conserved(&game, deck, scoundrel_count);
    record_replay(record, record->move_count, &replayed);
    EXPECT(same_bytes(&replayed, &game, sizeof game));
}

static void play_checked_games(const Deck *cards, int first, int count)
{
    const Deck *fixed = deck;
    Setup setup = setup_for(first);
    Rng rng = {first};
    Record record;
    Error error;

    ck_assert(record_init(&record, &setup, cards, &error));
    deck = cards;
    for (int number = first; number < first + count; number++) {
        record.setup = varied_setup_for(number);
        play_checked_game(&record, &rng);
    }
    deck = fixed;
    record_free(&record);
}

START_TEST(random_games_end_conserve_their_pieces_keep_their_secrets_and_replay)
{
    play_checked_games(standard, 0, GAMES);
}
END_TEST

START_TEST(no_home_made_deck_can_hang_or_break_a_game)
{
    Rng rng = {7};

    for (int number = 0; number < HOME_MADE_DECKS; number++) {
        Deck *wild = wild_deck(&rng);

        play_checked_games(wild, number * 4, 4);
        deck_free(wild);
    }
}
END_TEST

void add_properties_tests(TCase *tests)
{
    tcase_add_test(tests, random_games_end_conserve_their_pieces_keep_their_secrets_and_replay);
    tcase_add_test(tests, no_home_made_deck_can_hang_or_break_a_game);
}
