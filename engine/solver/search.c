#include "engine/solver/search.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "engine/base/hash.h"
#include "engine/solver/choices.h"

enum { MAX_POSITIONS = 500000, MAX_MOVES_TRIED = 2000000, MEMO_COUNT = 1 << 20 };

bool search_begin(Search *search, StarSet stars, Error *error)
{
    *search = (Search){stars, calloc(MEMO_COUNT, sizeof(Memo)), .error = error};
    return search->memos || error_set(error, "out of memory");
}

void search_end(Search *search)
{
    free(search->memos);
}

static void check_size(Search *search, int size, int limit, const char *unit)
{
    if (size > limit && !search->gave_up) {
        search->gave_up = true;
        error_set(search->error, "too large to solve: it has over %d %s", limit, unit);
    }
}

static uint64_t hash_bytes(uint64_t hash, const void *bytes, size_t size)
{
    const char *next = bytes;
    uint64_t word = 0;

    for (; size >= sizeof word; size -= sizeof word, next += sizeof word) {
        memcpy(&word, next, sizeof word);
        hash = hash_number(hash, word);
    }
    memcpy(&word, next, size);
    return hash_number(hash, word);
}

/* Deeds that no goal asks about would only keep equal positions apart. */
static uint64_t hash_deeds(uint64_t hash, const Tally *tally, const Goal *goal)
{
    for (const Aim *aim = goal->aims; aim < goal->aims + goal->count; aim++) {
        if (aim->measure < DEED_MEASURES) {
            hash = hash_number(hash, tally_progress(tally, aim).value);
            hash = hash_number(hash, aim->measure == MEASURE_CHAIN ? tally->chain : 0);
        }
    }
    return hash;
}

static uint64_t key_of(const Position *position, StarSet stars)
{
    const View *view = &position->tally.view;
    uint64_t hash = hash_bytes(HASH_START, &position->game.table, sizeof(Table));

    hash = hash_number(hash, view->hand);
    hash = hash_bytes(hash, view->played, sizeof view->played);
    hash = hash_bytes(hash, view->pieces, sizeof view->pieces);
    hash = hash_bytes(hash, view->sheets, sizeof view->sheets);
    for (uint32_t left = stars; left;) {
        hash = hash_deeds(hash, &position->tally, &position->tally.stop->goals[take_bit(&left)]);
    }
    return hash ? hash : 1;
}

Memo *search_memo(Search *search, const Position *position)
{
    uint64_t key = key_of(position, search->stars);
    size_t place = key % MEMO_COUNT;

    while (search->memos[place].key && search->memos[place].key != key) {
        place = (place + 1) % MEMO_COUNT;
    }
    if (!search->memos[place].key) {
        search->memos[place].key = key;
        check_size(search, ++search->positions, MAX_POSITIONS, "positions");
    }
    return &search->memos[place];
}

static bool has_won(const Tally *tally, StarSet stars)
{
    for (uint32_t left = stars; left;) {
        if (tally_outlook(tally, &tally->stop->goals[take_bit(&left)]) != OUTLOOK_MET) {
            return false;
        }
    }
    return true;
}

typedef struct {
    Search *search;
    float ways;
    Position *position;
} Worst;

static bool keep_worst(void *context, const Position *outcome)
{
    Worst *worst = context;
    float ways = search_ways(worst->search, outcome);

    if (ways < worst->ways) {
        worst->ways = ways;
        if (worst->position) {
            *worst->position = *outcome;
        }
    }
    return ways > 0;
}

float search_ways_after(Search *search, const Position *position, Move move, Position *worst)
{
    Worst found = {search, INFINITY, worst};

    if (!search->gave_up && !visit_outcomes(position, move, &search->log, keep_worst, &found)) {
        search->gave_up = true;
        error_set(search->error, "too large to solve: several discards may be reshuffled");
    }
    return search->gave_up ? 0 : found.ways;
}

/* `reply` is written only if some rival's move leaves fewer ways than the player's own turn has. */
static float weigh(Search *search, const Position *position, Move *reply)
{
    MoveList list;

    list_own_choices(position, &list);
    float ways = list.count > 0 ? 0 : INFINITY;

    for (int i = 0; i < list.count; i++) {
        ways += search_ways_after(search, position, list.moves[i], NULL);
    }
    list_replies(position, &list);
    for (int i = 0; i < list.count && ways > 0; i++) {
        float left = search_ways_after(search, position, list.moves[i], NULL);

        if (left < ways) {
            ways = left;
            *reply = list.moves[i];
        }
    }
    return ways;
}

float search_ways(Search *search, const Position *position)
{
    check_size(search, ++search->moves, MAX_MOVES_TRIED, "moves to try");
    if (search->gave_up) {
        return 0;
    }
    if (game_is_over(&position->game)) {
        return has_won(&position->tally, search->stars);
    }
    Memo *memo = search_memo(search, position);

    if (!memo->is_weighed) {
        memo->ways = weigh(search, position, &(Move){0});
        memo->is_weighed = true;
    }
    return memo->ways;
}

bool search_reply(Search *search, const Position *position, Move *reply)
{
    *reply = (Move){.seat = PLAYER_SEAT};
    weigh(search, position, reply);
    return reply->seat != PLAYER_SEAT;
}

bool search_sure_moves(Search *search, const View *view, const Tally *tally, MoveList *sure)
{
    Position position;
    MoveList own;

    position_from_view(&position, view, tally);
    list_own_choices(&position, &own);
    sure->count = 0;
    for (int i = 0; i < own.count; i++) {
        if (search_ways_after(search, &position, own.moves[i], NULL) > 0) {
            sure->moves[sure->count++] = own.moves[i];
        }
    }
    return sure->count > 0;
}
