/* Tries the likeliest moves in many imagined games, and drops the worse half, round by round.
 *
 * Each imagined game is drawn from the reading of the rivals, and every move still in the running
 * is played out in the same one, with the same dice. A game's seed comes from its number, and
 * outcomes add up as integers, so the result is the same however the threads share the work. */
#include "engine/bots/search/search.h"

#include <math.h>

#include "engine/base/parallel.h"
#include "engine/bots/search/playout.h"
#include "engine/bots/search/reading.h"

enum { MAX_CANDIDATES = 6, OUTCOME_SCALE = 256 };

/* A move starts behind by PRIOR for each tech that the rules of thumb rate it below the best, up
 * to HOPELESS. That steadies a short search, and lets the leader's manner through. */
static const float PRIOR = 0.15f;
static const float HOPELESS = 3;

/* Moves within about this much tech of each other are mixed, so that rivals cannot read them. */
static const float MIXING = 0.04f;

typedef struct {
    Move move;
    float head_start; /* in tech */
    float score;
} Candidate;

typedef struct {
    const BotContext *bot;
    const View *view;
    const atomic_bool *cancel;
    HandReading hands[MAX_PLAYERS];
    SafeReading safes;
    uint64_t seed;
    int games_played;
    int count;
    Candidate candidates[MAX_MOVES];
    atomic_llong outcomes[MAX_CANDIDATES];
} Search;

static bool is_cancelled(const atomic_bool *cancel)
{
    return cancel && atomic_load(cancel);
}

static void imagine_game(const Search *search, Rng *rng, Game *game, Style styles[])
{
    const Table *table = &search->view->table;

    game_from_view(game, search->bot->deck, search->view, rng);
    imagine_safes(&search->safes, rng, game->secrets.pieces);
    for (int seat = 0; seat < table->player_count; seat++) {
        styles[seat] = style_of_leader(table->players[seat].leader);
        if (seat != search->view->seat) {
            imagine_hand(&search->hands[seat], &table->players[seat], rng,
                         &game->secrets.cards[seat], &styles[seat]);
        }
    }
}

static void try_candidates(void *context, int index)
{
    Search *search = context;
    const Deck *deck = search->bot->deck;
    Rng rng = {search->seed + search->games_played + index};
    Style styles[MAX_PLAYERS];
    Game imagined;

    if (is_cancelled(search->cancel)) {
        return;
    }
    imagine_game(search, &rng, &imagined, styles);
    uint64_t dice = rng_next(&rng);

    for (int i = 0; i < search->count; i++) {
        Game game = imagined;

        game_apply_legal(&game, deck, search->candidates[i].move, NULL);
        play_out(&game, deck, styles, dice);
        search->outcomes[i] += lrintf(OUTCOME_SCALE * outcome_for(&game.table, search->view->seat));
    }
}

/* Best first. An insertion sort, because it keeps equals in order on every platform. */
static void rank(Candidate *candidates, int count)
{
    for (int i = 1; i < count; i++) {
        Candidate moving = candidates[i];
        int place = i;

        for (; place > 0 && candidates[place - 1].score < moving.score; place--) {
            candidates[place] = candidates[place - 1];
        }
        candidates[place] = moving;
    }
}

/* Noise that makes "take the best" draw each move with odds of e^score. */
static float gumbel(Rng *rng)
{
    return -logf(-logf(((float)(rng_next(rng) >> 41) + 0.5f) * 0x1p-23f));
}

/* Safes that the rules of thumb cannot tell apart are one choice. */
static bool repeats(const Search *search, const Candidate *candidate, int kept)
{
    for (int i = 0; search->view->table.decision.target == TARGET_SAFE && i < kept; i++) {
        const Candidate *other = &search->candidates[i];

        if (other->score == candidate->score && other->move.kind == candidate->move.kind &&
            location_of(other->move.target) == location_of(candidate->move.target)) {
            return true;
        }
    }
    return false;
}

static void shortlist(Search *search, const Choices *choices, Rng *rng)
{
    uint8_t order[MAX_MOVES];

    for (int i = 0; i < MAX_MOVES; i++) {
        order[i] = i;
    }
    rng_shuffle(rng, order, choices->list.count);
    for (int i = 0; i < choices->list.count; i++) {
        search->candidates[i] =
            (Candidate){choices->list.moves[order[i]], .score = choices->ratings[order[i]]};
    }
    rank(search->candidates, choices->list.count);
    float best = search->candidates[0].score;

    search->count = 0;
    for (int i = 0; i < choices->list.count && search->count < MAX_CANDIDATES; i++) {
        Candidate candidate = search->candidates[i];

        if (!repeats(search, &candidate, search->count)) {
            candidate.head_start =
                PRIOR * fmaxf(-HOPELESS, candidate.score - best) + MIXING * gumbel(rng);
            search->candidates[search->count++] = candidate;
        }
    }
}

static int turns_to_the_end(const Table *table)
{
    return (table->days - table->day + 1) * table->player_count * TURNS_PER_DAY -
           table->turns_played;
}

static void run_round(Search *search, int games, int threads)
{
    run_in_parallel(threads, games, try_candidates, search);
    for (int i = 0; i < search->count; i++) {
        Candidate *candidate = &search->candidates[i];
        float before = search->games_played ? candidate->score - candidate->head_start : 0;
        float added = (float)atomic_exchange(&search->outcomes[i], 0) / OUTCOME_SCALE;

        candidate->score = candidate->head_start +
                           (before * search->games_played + added) / (search->games_played + games);
    }
    search->games_played += games;
    rank(search->candidates, search->count);
    search->count = (search->count + 1) / 2;
}

/* Every round gets the same share of the budget, however many moves are left in it. */
static void run_rounds(Search *search, const BotBudget *budget)
{
    int playouts = budget->iterations / (turns_to_the_end(&search->view->table) + 1);
    int rounds = 0;

    for (int count = search->count; count > 1; count = (count + 1) / 2) {
        rounds++;
    }
    for (int round = 0; round < rounds; round++) {
        run_round(search, at_least(1, playouts / rounds / search->count), budget->threads);
    }
}

/* The order of abilities and of the crew are left to the rules of thumb, as are choices where one
 * playout looks like another. */
static bool is_worth_searching(const View *view)
{
    const Table *table = &view->table;

    switch (table->decision.purpose) {
    case PURPOSE_NONE:
        return table->phase != PHASE_ABILITIES;
    case PURPOSE_SCOUT:
    case PURPOSE_MARK:
    case PURPOSE_STEAL:
    case PURPOSE_SWAP_CARD:
    case PURPOSE_HIRE:
    case PURPOSE_MAKE_ROOM:
    case PURPOSE_DISMISS:
    case PURPOSE_REVEAL_HONEST:
    case PURPOSE_REVEAL_BLUFF:
    case PURPOSE_DOUBT:
    case PURPOSE_VOUCH:
    case PURPOSE_EXPOSE:
    case PURPOSE_SMEAR:
    case PURPOSE_COPY_SALOON:
    case PURPOSE_TALENT:
        return true;
    default:
        return false;
    }
}

bool search_move(const BotContext *bot, const View *view, const BotMemory *memory, Rng *rng,
                 const BotBudget *budget, Move *move)
{
    Rng dice = {rng_next(rng)};
    Choices choices;

    if (!is_worth_searching(view)) {
        *move = heuristic_choose(bot, &dice);
        return !is_cancelled(budget->cancel);
    }
    Search search = {bot, view, budget->cancel, .seed = rng_next(&dice)};

    heuristic_rate(bot, &choices);
    shortlist(&search, &choices, &dice);
    if (search.count > 1) {
        read_safes(view, bot->deck, memory, &search.safes);
        for (uint32_t rivals = table_rivals(&view->table, view->seat); rivals;) {
            Seat rival = take_bit(&rivals);

            read_hand(view, bot->deck, memory, rival, &search.hands[rival]);
        }
        run_rounds(&search, budget);
    }
    *move = search.candidates[0].move;
    return !is_cancelled(budget->cancel);
}
