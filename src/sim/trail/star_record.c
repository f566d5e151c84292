#include "src/sim/trail/star_record.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "engine/base/folder.h"
#include "src/platform/platform.h"
#include "src/sim/recording.h"

bool check_save_folder(const char *folder, Error *error)
{
    char path[MAX_PATH_BYTES];

    if (!folder) {
        return true;
    }
    snprintf(path, sizeof path, "%s/record.json", folder);
    return platform_check_user_file(path, error);
}

/* One digit in base 32 for each move: its place among the legal moves of the seat that the game was
 * waiting for. */
static json_t *moves_in_shorthand(const Record *record)
{
    static const char digits[MAX_MOVES + 1] = "0123456789abcdefghijklmnopqrstuv";
    char *text = calloc(record->move_count + 1, 1);
    MoveList legal;
    Game game;

    record_replay(record, 0, &game);
    for (int i = 0; text && i < record->move_count; i++) {
        game_legal_moves(&game, record->deck, game_waiting_for(&game), &legal);
        for (int place = 0; place < legal.count; place++) {
            if (move_equals(legal.moves[place], record->moves[i])) {
                text[i] = digits[place];
            }
        }
        game_apply(&game, record->deck, record->moves[i], NULL);
    }
    json_t *moves = json_string(text);

    free(text);
    return moves;
}

static json_t *record_in_shorthand(const Record *record)
{
    json_t *stars = json_array();

    for (uint32_t left = record_stars(record); left;) {
        json_array_append_new(stars, json_integer(take_bit(&left) + 1));
    }
    return json_pack("{so so so}", "stars", stars, "seed",
                     json_sprintf("%" PRIu64, record->setup.seed), "moves",
                     moves_in_shorthand(record));
}

bool save_star(const Attempt *attempt, int star, const char *folder, json_t *report, Error *error)
{
    char path[MAX_PATH_BYTES];
    Record record;

    if (snprintf(path, sizeof path, "%s/%s-%d.json", folder, attempt->stop->id, star + 1) >=
        (int)sizeof path) {
        return error_set(error, "--save: the path is too long");
    }
    if (!record_init_stop(&record, attempt->stop, attempt->seed, error)) {
        return false;
    }
    if (!attempt->solver) {
        snprintf(record.seats[PLAYER_SEAT].controller, MAX_CONTROLLER_BYTES, "%s",
                 bot_level_name(attempt->level));
    }
    play_attempt(attempt, &record);
    bool done = has_bit(record_stars(&record), star)
                    ? save_record(&record, path, error)
                    : error_set(error, "%s: the game does not earn its star", path);

    if (done) {
        json_array_append_new(json_object_get(report, "saved"), record_in_shorthand(&record));
    }
    record_free(&record);
    return done;
}
