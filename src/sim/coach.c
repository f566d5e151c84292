/* `coach` reviews every seat of a record, or counts what the coach faults in bots' own games. */
#include "engine/coach/review.h"
#include "engine/record/wire.h"
#include "src/sim/commands.h"
#include "src/sim/measure/batch.h"
#include "src/sim/recording.h"

static int effort_of(const Options *options)
{
    return options->given & OPTION_ITERATIONS ? options->iterations : COACH_ITERATIONS;
}

static json_t *annotation_to_json(const Annotation *annotation)
{
    return json_pack(
        "{si ss so so so so ss}", "move", annotation->dilemma.position + 1, "grade",
        grade_name(annotation->grade), "played", move_to_json(annotation->dilemma.played), "other",
        move_to_json(annotation->other), "swing", json_ratio(annotation->swing.mean, 1), "noise",
        json_ratio(annotation->swing.noise, 1), "why", annotation->rationale.name);
}

static json_t *grades_to_json(const int grades[GRADE_COUNT])
{
    json_t *json = json_object();

    for (Grade grade = 0; grade < GRADE_COUNT; grade++) {
        json_object_set_new(json, grade_name(grade), json_integer(grades[grade]));
    }
    return json;
}

static json_t *review_to_json(const Review *review, double seconds)
{
    json_t *chances = json_array(), *faults = json_array();

    for (int turn = review->first_turn; turn <= review->turn_count; turn++) {
        json_array_append_new(chances, json_ratio(review->chances[turn], 1));
    }
    for (int i = 0; i < review->fault_count; i++) {
        json_array_append_new(faults, annotation_to_json(&review->faults[i]));
    }
    return json_pack("{si so so so so so}", "seat", review->seat, "grades",
                     grades_to_json(review->grades), "chances", chances, "best",
                     review->grades[GRADE_BEST] ? annotation_to_json(&review->best) : json_null(),
                     "faults", faults, "seconds", json_ratio(seconds, 1));
}

static bool review_record(const Record *record, const Options *options, Error *error)
{
    const BotBudget budget = {effort_of(options), batch_threads(options), NULL};
    Review review;
    Game end;

    record_replay(record, record->move_count, &end);
    if (!game_is_over(&end)) {
        return error_set(error, "%s: the coach reviews only finished games", options->file);
    }
    json_t *seats = json_array();

    for (Seat seat = 0; seat < record->setup.player_count; seat++) {
        double start = wall_seconds();

        if (!review_seat(&review, record, seat, &budget, NULL)) {
            json_decref(seats);
            return error_set(error, "out of memory");
        }
        json_array_append_new(seats, review_to_json(&review, wall_seconds() - start));
    }
    return print_json(json_pack("{so}", "seats", seats), error);
}

typedef struct {
    const Options *options;
    const Deck *deck;
    atomic_int grades[GRADE_COUNT];
    atomic_int reviewed, faultless, annotations, explained;
} Audit;

static void count_annotation(Audit *audit, const Annotation *annotation)
{
    audit->annotations++;
    audit->explained += rationale_has_facts(&annotation->rationale);
}

static void count_review(Audit *audit, const Review *review)
{
    for (Grade grade = 0; grade < GRADE_COUNT; grade++) {
        audit->grades[grade] += review->grades[grade];
    }
    for (int i = 0; i < review->fault_count; i++) {
        count_annotation(audit, &review->faults[i]);
    }
    if (review->grades[GRADE_BEST]) {
        count_annotation(audit, &review->best);
    }
    audit->reviewed++;
    audit->faultless += review->fault_count == 0;
}

static void audit_game(void *context, int index)
{
    Audit *audit = context;
    Options options = *audit->options;
    const BotBudget budget = {effort_of(&options), 1, NULL};
    Record record;
    Review review;
    Error error;

    options.setup = batch_setup(&options.setup, index);
    options.iterations = BOT_DEFAULT_ITERATIONS;
    if (start_record(&record, &options, audit->deck, &error)) {
        if (play_with_bots(&record, &options, &error) &&
            review_seat(&review, &record, 0, &budget, NULL)) {
            count_review(audit, &review);
        }
        record_free(&record);
    }
}

static bool audit_bots(const Options *options, const Deck *deck, Error *error)
{
    Audit audit = {options, deck};
    int grades[GRADE_COUNT], choices = 0;

    run_batch(options, "coach", options->games, audit_game, &audit);
    if (audit.reviewed < options->games) {
        return error_set(error, "out of memory");
    }
    for (Grade grade = 0; grade < GRADE_COUNT; grade++) {
        choices += grades[grade] = audit.grades[grade];
    }
    int faults = choices - grades[GRADE_BEST] - grades[GRADE_SOUND];

    return print_json(json_pack("{ss si si so so so so so}", "player", options->players[0]->name,
                                "games", options->games, "choices", choices, "grades",
                                grades_to_json(grades), "faulted", json_ratio(faults, choices),
                                "faults_a_game", json_ratio(faults, options->games),
                                "faultless_games", json_ratio(audit.faultless, options->games),
                                "explained", json_ratio(audit.explained, audit.annotations)),
                      error);
}

bool command_coach(const Options *options, const Deck *deck, Error *error)
{
    const unsigned of_bots = OPTION_PLAYERS | OPTION_GAMES;
    Record record;

    if (!options->file && (options->given & of_bots) == of_bots) {
        return audit_bots(options, deck, error);
    }
    if (!options->file || options->given & ~(OPTION_FILE | OPTION_ITERATIONS | OPTION_THREADS)) {
        return error_set(error, "coach takes either a FILE, or --players and --games");
    }
    if (!record_load_file(&record, options->file, error)) {
        return false;
    }
    bool done = review_record(&record, options, error);

    record_free(&record);
    return done;
}
