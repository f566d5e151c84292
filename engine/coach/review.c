/* Takes a quick look at every choice, and then a longer one, with fresh dice, at those that stood
 * out. Only the second look is believed: among many choices, some stand out by luck alone. */
#include "engine/coach/review.h"

#include <stdlib.h>

#include "engine/base/parallel.h"
#include "engine/record/record.h"

enum { SECOND_LOOK_EFFORT = 4, BEST_CANDIDATES = 3, FIRST_LOOK_SHARE = REVIEW_DONE / 2 };

/* In chances of winning. */
static const float WORTH_A_SECOND_LOOK = 0.015F;
static const float LEAST_SWING[GRADE_COUNT] = {
    [GRADE_BEST] = 0.02F, [GRADE_SLIP] = 0.03F, [GRADE_MISTAKE] = 0.07F, [GRADE_BLUNDER] = 0.15F};

/* A difference counts only if it is this many times its standard error. */
static const float SURENESS = 3;

typedef struct {
    const Dilemma *dilemma;
    Appraisal appraisal;
    bool stands_out;
} Case;

typedef struct {
    const Deck *deck;
    const BotBudget *budget;
    Case *cases;
    int count;
    bool second_look;
    int due; /* how many cases this look takes in */
    atomic_int looked;
    atomic_int *progress;
} Study;

const char *grade_name(Grade grade)
{
    static const char *const names[GRADE_COUNT] = {"best", "sound", "slip", "mistake", "blunder"};

    return names[grade];
}

static void note_progress(Study *study)
{
    int share = study->second_look ? REVIEW_DONE - FIRST_LOOK_SHARE : FIRST_LOOK_SHARE;
    int now = study->second_look * FIRST_LOOK_SHARE + share * ++study->looked / study->due;
    int before = atomic_load(study->progress);

    while (before < now && !atomic_compare_exchange_weak(study->progress, &before, now)) {
    }
}

/* Which of two lies is better turns wholly on how the imagined rivals take them. */
static bool is_a_matter_of_taste(const Case *entry, const Deck *deck)
{
    const Dilemma *dilemma = entry->dilemma;
    const Table *table = &dilemma->view.table;

    if (!table_is_deciding(table) || table->decision.target != TARGET_MARK) {
        return false;
    }
    Rationale why = rationale_for(dilemma, deck, entry->appraisal.best, dilemma->played);

    return !rationale_has_facts(&why);
}

/* The dice go by the seat's own count of choices, since the seed would be a secret. */
static void look_at(void *context, int index)
{
    Study *study = context;
    Case *entry = &study->cases[index];
    const Dilemma *dilemma = entry->dilemma;
    BotBudget budget = {study->budget->iterations * (study->second_look ? SECOND_LOOK_EFFORT : 1),
                        1, study->budget->cancel};
    Rng dice = {(uint64_t)index << 1 | study->second_look};

    if ((!study->second_look || entry->stands_out) && !is_cancelled(&budget)) {
        bot_appraise(study->deck, &dilemma->view, &dilemma->memory, &dice, &budget, dilemma->played,
                     &entry->appraisal);
        if (entry->appraisal.loss.mean > 0 && is_a_matter_of_taste(entry, study->deck)) {
            entry->appraisal.loss = (Difference){0};
        }
        note_progress(study);
    }
}

/* Marks every likely fault and the few likeliest best moves, and returns how many that makes. */
static int pick_out(Case *cases, int count)
{
    int picked = 0;

    for (Case *entry = cases; entry < cases + count; entry++) {
        const Appraisal *appraisal = &entry->appraisal;
        int outdone_by = 0;

        for (const Case *other = cases; other < cases + count; other++) {
            outdone_by += other->appraisal.gain.mean > appraisal->gain.mean;
        }
        entry->stands_out =
            appraisal->loss.mean >= WORTH_A_SECOND_LOOK ||
            (appraisal->gain.mean >= WORTH_A_SECOND_LOOK && outdone_by < BEST_CANDIDATES);
        picked += entry->stands_out;
    }
    return picked;
}

static bool reaches(Difference difference, Grade grade)
{
    return difference.mean >= LEAST_SWING[grade] && difference.mean >= SURENESS * difference.noise;
}

static Grade grade_of(const Case *entry)
{
    Grade grade = GRADE_BLUNDER;

    while (grade > GRADE_SOUND && !(entry->stands_out && reaches(entry->appraisal.loss, grade))) {
        grade--;
    }
    return grade;
}

static Annotation annotation_on(const Case *entry, const Deck *deck, Grade grade)
{
    const Appraisal *appraisal = &entry->appraisal;
    const Dilemma *dilemma = entry->dilemma;

    if (grade == GRADE_BEST) {
        return (Annotation){*dilemma, grade, appraisal->rival, appraisal->gain,
                            rationale_for(dilemma, deck, dilemma->played, appraisal->rival)};
    }
    return (Annotation){*dilemma, grade, appraisal->best, appraisal->loss,
                        rationale_for(dilemma, deck, appraisal->best, dilemma->played)};
}

static bool is_at_the_sheriffs(Move move)
{
    return move.kind == MOVE_VISIT_SHERIFF || move.kind == MOVE_SELL || move.kind == MOVE_BAIL ||
           move.kind == MOVE_BRIBE;
}

/* An ability that works twice asks twice, and one click takes an offer of the Sheriff's in two
 * moves. One note on either is enough. */
static bool is_noted(const Review *review, const Case *entry)
{
    const Dilemma *dilemma = entry->dilemma;

    for (const Annotation *fault = review->faults; fault < review->faults + review->fault_count;
         fault++) {
        bool is_repeat =
            fault->dilemma.view.table.decision.purpose == dilemma->view.table.decision.purpose &&
            move_equals(fault->other, entry->appraisal.best);
        bool is_one_visit =
            is_at_the_sheriffs(fault->dilemma.played) && is_at_the_sheriffs(dilemma->played);

        if (fault->dilemma.turn == dilemma->turn && (is_repeat || is_one_visit)) {
            return true;
        }
    }
    return false;
}

static const Case *dearest_left(const Review *review, const Study *study)
{
    const Case *dearest = NULL;

    for (const Case *entry = study->cases; entry < study->cases + study->count; entry++) {
        if (grade_of(entry) > GRADE_SOUND && !is_noted(review, entry) &&
            (!dearest || entry->appraisal.loss.mean > dearest->appraisal.loss.mean)) {
            dearest = entry;
        }
    }
    return dearest;
}

static void grade_choices(Review *review, const Study *study)
{
    const Case *best = NULL, *fault;

    for (const Case *entry = study->cases; entry < study->cases + study->count; entry++) {
        review->grades[grade_of(entry)]++;
        if (entry->stands_out && reaches(entry->appraisal.gain, GRADE_BEST) &&
            (!best || entry->appraisal.gain.mean > best->appraisal.gain.mean)) {
            best = entry;
        }
    }
    if (best) {
        review->best = annotation_on(best, study->deck, GRADE_BEST);
        review->grades[GRADE_BEST]++;
        review->grades[GRADE_SOUND]--;
    }
    while (review->fault_count < MAX_FAULTS && (fault = dearest_left(review, study))) {
        review->faults[review->fault_count++] = annotation_on(fault, study->deck, grade_of(fault));
    }
}

/* A turn ends on the chance after the seat's last choice in it, or else as the one before did. */
static void plot_chances(Review *review, const Study *study, const Opening *opening,
                         const Table *end)
{
    int a_day = TURNS_PER_DAY * end->player_count;
    const Case *next = study->cases;

    review->turn_count = end->days * a_day;
    review->first_turn = opening ? (opening->day - 1) * a_day + opening->turns_played : 0;
    review->chances[review->first_turn] = opening && study->count > 0
                                              ? next->appraisal.chance + next->appraisal.loss.mean
                                              : 1.0F / end->player_count;
    for (int turn = review->first_turn; turn < review->turn_count; turn++) {
        review->chances[turn + 1] = review->chances[turn];
        for (; next < study->cases + study->count && next->dilemma->turn <= turn; next++) {
            review->chances[turn + 1] = next->appraisal.chance;
        }
    }
    review->chances[review->turn_count] = end->winner == review->seat;
}

bool review_seat(Review *review, const Record *record, Seat seat, const BotBudget *budget,
                 atomic_int *progress)
{
    atomic_int unwatched = 0;
    Study study = {record->deck, budget, .progress = progress ? progress : &unwatched};
    Dilemma *dilemmas = dilemmas_list(record, seat, &study.count);
    Game end;

    study.cases = dilemmas ? calloc(study.count + 1, sizeof(Case)) : NULL;
    if (!study.cases) {
        free(dilemmas);
        return false;
    }
    for (int i = 0; i < study.count; i++) {
        study.cases[i].dilemma = &dilemmas[i];
    }
    study.due = study.count;
    run_in_parallel(budget->threads, study.count, look_at, &study);
    study.second_look = true;
    study.looked = 0;
    study.due = pick_out(study.cases, study.count);
    run_in_parallel(budget->threads, study.count, look_at, &study);

    bool done = !is_cancelled(budget);

    if (done) {
        *review = (Review){seat, .choice_count = study.count};
        record_replay(record, record->move_count, &end);
        plot_chances(review, &study, record->setup.opening, &end.table);
        grade_choices(review, &study);
        atomic_store(study.progress, REVIEW_DONE);
    }
    free(study.cases);
    free(dilemmas);
    return done;
}
