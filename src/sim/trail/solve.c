/* `scoundrels-sim solve`: whether each heist is sure to be won, by how many of its lines, and how.
 */
#include "engine/record/wire.h"
#include "engine/solver/proof.h"
#include "engine/trail/trail.h"
#include "src/sim/commands.h"
#include "src/sim/trail/named_stop.h"
#include "src/sim/trail/star_record.h"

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

/* Plays a proved stop in a real deal, against its own rivals. */
static bool save_solution(const Options *options, const Stop *stop, json_t *report, Error *error)
{
    Search search;
    Attempt attempt = {
        stop, BOT_NORMAL, stars_wanted(options), options->iterations, options->setup.seed, &search};

    if (!search_begin(&search, attempt.wanted, error)) {
        return false;
    }
    json_object_set_new(report, "saved", json_array());
    bool done = save_star(&attempt, options->star - 1, options->save, report, error);

    search_end(&search);
    return done;
}

static bool solve_stop(const Options *options, const char *name, json_t *reports, Error *error)
{
    Stop *stop = open_named_stop(name, error);
    Error cause;
    Proof proof;

    if (!stop) {
        return false;
    }
    bool done = prove(stop, stars_wanted(options), &proof, &cause) ||
                error_set(error, "%s: %s", name, cause.text);

    if (done) {
        json_t *report = proof_to_json(stop, &proof);

        done = !options->save || proof.winning == 0 || save_solution(options, stop, report, error);
        json_array_append_new(reports, report);
    }
    stop_free(stop);
    return done;
}

static bool solve_heists(const Options *options, json_t *reports, Error *error)
{
    Trail *trail = trail_load(error);
    bool done = trail != NULL;

    for (int i = 0; done && i < trail->count; i++) {
        done = !trail->stops[i].heist || solve_stop(options, trail->stops[i].id, reports, error);
    }
    trail_free(trail);
    return done;
}

bool command_solve(const Options *options, const Deck *deck, Error *error)
{
    json_t *reports = json_array();
    bool done = check_save_folder(options->save, error) &&
                (options->stop ? solve_stop(options, options->stop, reports, error)
                               : solve_heists(options, reports, error));

    (void)deck; /* each stop makes its own */
    if (!done) {
        json_decref(reports);
        return false;
    }
    return print_json(json_pack("{si so}", "star", options->star, "stops", reports), error);
}
