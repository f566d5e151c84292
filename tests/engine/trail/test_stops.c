/* The stops that are built in: each loads, plays to the end, survives being saved, and has had
 * every star earned. */
#include <stdlib.h>
#include <string.h>

#include "engine/base/text.h"
#include "engine/record/record.h"
#include "engine/story/story.h"
#include "engine/trail/trail.h"
#include "tests/engine/support/invariants.h"
#include "tests/engine/support/suites.h"

static void step_view(View *view, const EventLog *log)
{
    for (int i = 0; i < log->count; i++) {
        Event seen = event_seen_by(log->events[i], view->seat);

        view_apply_event(view, &seen);
    }
}

static void expect_events_lead_to_the_deal(const Record *record)
{
    EventLog log;
    Game game;

    game_start(&game, record->deck, &record->setup, &log);
    for (Seat seat = 0; seat < record->setup.player_count; seat++) {
        View stepped, dealt;

        view_before_deal(&stepped, record->deck, &record->setup, seat);
        step_view(&stepped, &log);
        game_view(&game, seat, &dealt);
        stepped.table.phase = dealt.table.phase;
        stepped.table.decision = dealt.table.decision;
        ck_assert(same_bytes(&stepped, &dealt, sizeof dealt));
    }
}

static void play_at_random(Record *record, Game *game)
{
    Rng rng = {record->setup.seed};

    record_replay(record, 0, game);
    int scoundrel_count = count_scoundrels(game);

    while (!game_is_over(game)) {
        Move move = random_move(game, record->deck, &rng);

        expect_conserved(game, record->deck, scoundrel_count);
        ck_assert_int_eq(game_apply(game, record->deck, move, NULL), REFUSAL_NONE);
        ck_assert(record_append(record, move));
    }
}

static void expect_saved_whole(const Record *record, const Game *end)
{
    char *text = record_to_text(record);
    Error error = {0};
    Record loaded;
    Game replayed;

    ck_assert_msg(record_from_text(&loaded, text, strlen(text), "save", &error), "%s", error.text);
    record_replay(&loaded, loaded.move_count, &replayed);
    ck_assert_str_eq(loaded.setup.stop->id, record->setup.stop->id);
    ck_assert(same_bytes(replayed.table.scores, end->table.scores, sizeof end->table.scores));
    ck_assert_int_eq(record_stars(&loaded), record_stars(record));
    record_free(&loaded);
    free(text);
}

START_TEST(every_stop_plays_and_is_saved_whole)
{
    static Story story;
    Error error = {0};
    Trail *trail = trail_load(&error);

    ck_assert_msg(trail, "%s", error.text);
    for (int i = 0; i < trail->count; i++) {
        Stop *stop = trail_open_stop(trail->stops[i].id, &error);
        Record record;
        Game game;

        ck_assert_msg(stop && record_init_stop(&record, stop, i + 1, &error), "%s", error.text);
        ck_assert_str_eq(stop->id, trail->stops[i].id);
        ck_assert(stop->heist == trail->stops[i].heist);
        stop_free(stop); /* the record has its own */
        expect_events_lead_to_the_deal(&record);
        play_at_random(&record, &game);
        expect_saved_whole(&record, &game);
        story_tell(&story, &record);
        ck_assert_int_eq(story.scores[story.turn_count][PLAYER_SEAT],
                         game.table.scores[PLAYER_SEAT].total);
        record_free(&record);
    }
    trail_free(trail);
}
END_TEST

/* Each digit, in base 32, is a move's place among those of the seat that the game waits for. */
static void play_shorthand(Record *record, const char *digits)
{
    MoveList legal;
    Game game;

    record_replay(record, 0, &game);
    for (; *digits && !game_is_over(&game); digits++) {
        long place = strtol((char[]){*digits, '\0'}, NULL, MAX_MOVES);

        game_legal_moves(&game, record->deck, game_waiting_for(&game), &legal);
        if (place >= legal.count) {
            break;
        }
        EXPECT(game_apply(&game, record->deck, legal.moves[place], NULL) == REFUSAL_NONE);
        EXPECT(record_append(record, legal.moves[place]));
    }
    ck_assert_msg(!*digits && game_is_over(&game), "%s has changed: run earn_stars.py",
                  record->setup.stop->id);
}

/* Replays one of stars.json's games, and returns its stars, which must be those that it claims. */
static StarSet replay_stars(const Stop *stop, const json_t *json)
{
    const json_t *stars = json_object_get(json, "stars");
    StarSet claimed = 0;
    Error error = {0};
    uint64_t seed = 0;
    Record record;

    for (size_t i = 0; i < json_array_size(stars); i++) {
        claimed |= bit((int)json_integer_value(json_array_get(stars, i)) - 1);
    }
    ck_assert(seed_from_text(json_string_value(json_object_get(json, "seed")), &seed));
    ck_assert_msg(record_init_stop(&record, stop, seed, &error), "%s", error.text);
    play_shorthand(&record, json_string_value(json_object_get(json, "moves")));
    ck_assert_msg(record_stars(&record) == claimed, "%s earns other stars: run earn_stars.py",
                  stop->id);
    record_free(&record);
    return claimed;
}

START_TEST(every_star_has_been_earned)
{
    json_t *json = json_load_file(SOURCE_ROOT "/tests/engine/trail/stars.json", 0, NULL);
    Error error = {0};
    Trail *trail = trail_load(&error);

    ck_assert_msg(trail, "%s", error.text);
    for (int i = 0; i < trail->count; i++) {
        Stop *stop = trail_open_stop(trail->stops[i].id, &error);
        const json_t *games = json_object_get(json, trail->stops[i].id);
        StarSet earned = 0;

        ck_assert_msg(stop, "%s", error.text);
        for (size_t game = 0; game < json_array_size(games); game++) {
            earned |= replay_stars(stop, json_array_get(games, game));
        }
        ck_assert_msg(count_bits(earned) == STAR_COUNT, "%s has a star that no game has earned",
                      stop->id);
        stop_free(stop);
    }
    trail_free(trail);
    json_decref(json);
}
END_TEST

void add_stops_tests(TCase *tests)
{
    tcase_add_test(tests, every_stop_plays_and_is_saved_whole);
    tcase_add_test(tests, every_star_has_been_earned);
}
