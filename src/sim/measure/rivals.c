/* `rivals`: whether each rival's manner shows in their games, and what knowing their tell is worth.
 * Every deal is a duel against `normal`, played three times: with a plain bot of the rival's level,
 * with the rival, and with the rival against a `normal` that knows the tell. */
#include <math.h>
#include <stdlib.h>

#include "engine/rivals/findings.h"
#include "src/sim/commands.h"
#include "src/sim/measure/batch.h"

enum { DEFAULT_DEALS = 1000, MOST_DEALS = 100000 };

typedef enum { DUEL_PLAIN, DUEL_RIVAL, DUEL_KNOWN, DUEL_COUNT } DuelKind;

/* The notes are on the rival's seat, and the rest is the other's. */
typedef struct {
    Notes seen;  /* by their opponent */
    Notes truth; /* with every card and mark counted */
    int won, lead;
} Duel;

typedef struct {
    const Options *options;
    const Deck *deck;
    const Rival *rival;
    BotLevel level;
    Duel (*deals)[DUEL_COUNT];
} Trial;

static void count_truth(Notes *truth, const Arena *arena, const Event *event)
{
    const Table *table = &arena->game.table;

    if (event->kind == EVENT_CARD_PLAYED) {
        bool honest = table_is_honest(table, arena->deck, event->seat, event->card, event->slot);

        truth->counts[card_note(table->day == table->days, event->amount, !honest)]++;
    }
}

static Duel play_duel(const Trial *trial, int deal, DuelKind kind)
{
    Setup setup = batch_setup(&trial->options->setup, deal);
    Seat own = deal % MIN_PLAYERS, theirs = 1 - own;
    const Contestant opponent = {.level = BOT_NORMAL, .knows_tells = kind == DUEL_KNOWN};
    const Contestant rival = {.level = trial->level,
                              .rival = kind == DUEL_PLAIN ? NULL : trial->rival};
    const Contestant *seats[MAX_PLAYERS] = {own ? &rival : &opponent, own ? &opponent : &rival};
    NoteTaker taker = {0};
    Duel duel = {0};
    Arena arena;

    view_before_deal(&taker.view, trial->deck, &setup, own);
    arena_start(&arena, trial->deck, &setup, seats, trial->options->iterations);
    for (bool over = false; !over;) {
        for (const Event *event = arena.log.events; event < arena.log.events + arena.log.count;
             event++) {
            Event seen = event_seen_by(*event, own);

            notes_take(&taker, trial->deck, &seen);
            if (event->seat == theirs) {
                count_truth(&duel.truth, &arena, event);
            }
        }
        over = game_is_over(&arena.game);
        if (!over) {
            arena_play(&arena, arena_bot_move(&arena));
        }
    }
    duel.seen = taker.of[theirs];
    duel.won = arena.game.table.winner == own;
    duel.lead = arena.game.table.scores[own].total - arena.game.table.scores[theirs].total;
    return duel;
}

static void play_deal(void *context, int deal)
{
    Trial *trial = context;

    for (DuelKind kind = 0; kind < DUEL_COUNT; kind++) {
        trial->deals[deal][kind] = play_duel(trial, deal, kind);
    }
}

static Duel total_of(const Trial *trial, int deals, DuelKind kind)
{
    Duel total = {0};

    for (int deal = 0; deal < deals; deal++) {
        const Duel *duel = &trial->deals[deal][kind];

        for (Note note = 0; note < NOTE_COUNT; note++) {
            total.seen.counts[note] += duel->seen.counts[note];
            total.truth.counts[note] += duel->truth.counts[note];
        }
        total.won += duel->won;
    }
    return total;
}

static json_t *json_share(Share share)
{
    return json_ratio(share.part, share.whole);
}

static json_t *json_remark(Finding finding)
{
    switch (finding.kind) {
    case FINDING_GESTURE:
        return json_string("gesture");
    case FINDING_TELL:
        return json_string("tell");
    case FINDING_FAKE:
        return json_string("fake");
    case FINDING_FAVOURITE:
        return json_sprintf("opens %d", finding.about);
    default:
        return json_sprintf("%s %s", finding.kind == FINDING_OFTEN ? "often" : "seldom",
                            tendency_name(finding.about));
    }
}

/* What the opponent's notebook would say after all the games. */
static json_t *report_remarks(const Notes *notes)
{
    Finding findings[MAX_FINDINGS];
    json_t *remarks = json_array();
    int count = notes_findings(notes, findings);

    for (int i = 0; i < count; i++) {
        json_array_append_new(remarks, json_remark(findings[i]));
    }
    return remarks;
}

static json_t *report_habits(const Duel *total)
{
    json_t *habits = json_object(), *slots = json_array();

    for (Tendency tendency = 0; tendency < TENDENCY_COUNT; tendency++) {
        const Notes *notes = tendency == TENDENCY_BLUFFS ? &total->truth : &total->seen;

        json_object_set_new(habits, tendency_name(tendency),
                            json_share(tendency_share(notes, tendency)));
    }
    for (Slot slot = FIRST_SLOT; slot <= LAST_SLOT; slot++) {
        json_array_append_new(slots,
                              json_ratio(TURNS_PER_DAY * total->seen.counts[opening_note(slot)],
                                         total->seen.counts[NOTE_TURNS]));
    }
    json_object_set_new(habits, "bluffs_seen",
                        json_share(tendency_share(&total->seen, TENDENCY_BLUFFS)));
    json_object_set_new(habits, "openings", slots);
    json_object_set_new(habits, "remarks", report_remarks(&total->seen));
    return habits;
}

/* The mean of what knowing adds, deal by deal, with half the width of its 95% interval. */
static json_t *report_gain(const Trial *trial, int deals, bool in_tech)
{
    double sum = 0, squares = 0;

    for (int deal = 0; deal < deals; deal++) {
        const Duel *with = &trial->deals[deal][DUEL_KNOWN],
                   *without = &trial->deals[deal][DUEL_RIVAL];
        double gain = in_tech ? with->lead - without->lead : with->won - without->won;

        sum += gain;
        squares += gain * gain;
    }
    double variance = (squares - sum * sum / deals) / at_least(1, deals - 1);

    return json_pack("{so so}", "mean", json_ratio(sum, deals), "give_or_take",
                     json_ratio(1.96 * sqrt(variance), sqrt(deals)));
}

static json_t *report_rival(const Trial *trial, int deals)
{
    Duel plain = total_of(trial, deals, DUEL_PLAIN), rival = total_of(trial, deals, DUEL_RIVAL);

    return json_pack("{ss ss so so so so so so so}", "id", trial->rival->id, "level",
                     bot_level_name(trial->level), "habits", report_habits(&rival), "plain_habits",
                     report_habits(&plain), "wins_against_plain", json_ratio(plain.won, deals),
                     "wins", json_ratio(rival.won, deals), "wins_knowing",
                     json_ratio(total_of(trial, deals, DUEL_KNOWN).won, deals), "win_gain",
                     report_gain(trial, deals, false), "tech_gain",
                     report_gain(trial, deals, true));
}

bool command_rivals(const Options *options, const Deck *deck, Error *error)
{
    const Rival *only = options->file ? rival_named(options->file) : NULL;

    if (options->file && !only) {
        return error_set(error, "there is no rival \"%s\"", options->file);
    }
    int deals = options->games ? options->games : DEFAULT_DEALS;

    if (deals > MOST_DEALS) {
        return error_set(error, "--games can be at most %d for rivals", MOST_DEALS);
    }
    Trial trial = {options, deck, .deals = calloc(deals, sizeof *trial.deals)};

    if (!trial.deals) {
        return error_set(error, "out of memory");
    }
    json_t *rivals = json_array();

    for (int index = 0; index < rival_count(); index++) {
        trial.rival = rival_at(index);
        trial.level = options->given & OPTION_LEVEL ? options->level : trial.rival->level;
        if (!only || only == trial.rival) {
            run_batch(options, trial.rival->id, deals, play_deal, &trial);
            json_array_append_new(rivals, report_rival(&trial, deals));
        }
    }
    free(trial.deals);
    return print_json(json_pack("{si si si so}", "games", deals, "days", options->setup.days,
                                "iterations", options->iterations, "rivals", rivals),
                      error);
}
