/* `scoundrels-sim solve`: whether each heist is sure to be won, by how many of its lines, and how.
 */
#include "engine/record/wire.h"
#include "engine/solver/proof.h"
#include "engine/trail/trail.h"
#include "src/sim/commands.h"
#include "src/sim/trail/named_stop.h"

static json_t *line_to_json(const Line *line)
{
    json_t *moves = json_array();

    for (int i = 0; i < line->count; i++) {
        json_t *move = move_to_json(line->moves[i]);

        if (line->moves[i].seat != PLAYER_SEAT) {
            json_object_del(move, "card");
        }
        json_array_append_new(moves, move);
    }
    return moves;
}

static json_t *proof_to_json(const Stop *stop, const Proof *proof)
{
    json_t *ideas = json_array();

    for (int i = 0; i < proof->idea_count; i++) {
        json_array_append_new(ideas, line_to_json(&proof->ideas[i]));
    }
    return json_pack("{ss sb si si si so}", "id", stop->id, "proved", proof->winning > 0,
                     "positions", proof->positions, "lines", proof->lines, "winning",
                     proof->winning, "ideas", ideas);
}

static bool solve_stop(const char *name, int star, json_t *reports, Error *error)
{
    Stop *stop = open_named_stop(name, error);
    Error cause;
    Proof proof;

    if (!stop) {
        return false;
    }
    bool done = prove(stop, bit(0) | bit(star - 1), &proof, &cause) ||
                error_set(error, "%s: %s", name, cause.text);

    if (done) {
        json_array_append_new(reports, proof_to_json(stop, &proof));
    }
    stop_free(stop);
    return done;
}

static bool solve_heists(int star, json_t *reports, Error *error)
{
    Trail *trail = trail_load(error);
    bool done = trail != NULL;

    for (int i = 0; done && i < trail->count; i++) {
        done = !trail->stops[i].heist || solve_stop(trail->stops[i].id, star, reports, error);
    }
    trail_free(trail);
    return done;
}

bool command_solve(const Options *options, const Deck *deck, Error *error)
{
    int star = at_least(1, options->star);
    json_t *reports = json_array();

    (void)deck; /* each stop makes its own */
    if (options->stop ? !solve_stop(options->stop, star, reports, error)
                      : !solve_heists(star, reports, error)) {
        json_decref(reports);
        return false;
    }
    return print_json(json_pack("{si so}", "star", star, "stops", reports), error);
}
