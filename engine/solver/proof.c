#include "engine/solver/proof.h"

#include <string.h>

#include "engine/solver/choices.h"
#include "engine/solver/search.h"
#include "engine/trail/setup.h"

static const char *unstated_card(const Stop *stop)
{
    if (memchr(stop->opening.seats[PLAYER_SEAT].cards, NONE, HAND_SIZE)) {
        return "one of the player's cards";
    }
    for (Seat seat = 0; seat < stop->player_count; seat++) {
        const OpeningSeat *sitter = &stop->opening.seats[seat];

        for (int i = 0; i < sitter->play_count; i++) {
            if (has_bit(sitter->plays[i].seen_by, PLAYER_SEAT) && sitter->cards[i] == NONE) {
                return "a card that the player has seen";
            }
        }
    }
    return NULL;
}

/* Something that the player sees and the seed decides, or NULL. */
static const char *left_to_chance(const Stop *stop)
{
    const Opening *opening = &stop->opening;

    for (const OpeningSafe *safe = opening->safes; safe < opening->safes + SAFE_COUNT; safe++) {
        if (has_bit(safe->seen_by, PLAYER_SEAT) && safe->piece == NONE) {
            return "a safe that the player has seen";
        }
    }
    if (has_bit(stop->variants, VARIANT_TRICK_SAFES)) {
        return "where the sheets lie";
    }
    if (has_bit(stop->variants, VARIANT_HEADLINES) && opening->headlines[stop->days] == NO_RULE) {
        return "the headline";
    }
    return scoundrel_exists(opening->saloon[0]) ? unstated_card(stop) : "the saloon";
}

static bool check_stop(const Stop *stop, Error *error)
{
    int days_left = stop->days - stop->opening.day + 1;
    int turns = days_left * TURNS_PER_DAY * stop->player_count - stop->opening.turns_played;

    if (turns > MAX_TURNS_TO_SOLVE) {
        return error_set(error, "too large to solve: %d turns are left, and the most is %d", turns,
                         MAX_TURNS_TO_SOLVE);
    }
    if (!stop->has_seed && left_to_chance(stop)) {
        return error_set(error, "%s differs from try to try, so state it or give a \"seed\"",
                         left_to_chance(stop));
    }
    return true;
}

/* The real deal goes no further than this: the search is given only the player's View. */
static void open_position(Position *position, const Stop *stop)
{
    Setup setup = stop_setup(stop, 0);
    EventLog log;
    Tally tally;
    View view;
    Game game;

    view_before_deal(&view, stop->deck, &setup, PLAYER_SEAT);
    tally_begin(&tally, stop, &view);
    game_start(&game, stop->deck, &setup, &log);
    tally_follow_log(&tally, &log);
    game_view(&game, PLAYER_SEAT, &view);
    position_from_view(position, &view, &tally);
}

typedef struct {
    Search search;
    Proof *proof;
    Line line;
    uint64_t ideas[MAX_IDEAS];
} Walk;

static uint64_t idea_of(const Player *player)
{
    uint64_t idea = player->safes;

    for (int slot = FIRST_SLOT; slot <= LAST_SLOT; slot++) {
        idea = idea * (TURNS_PER_DAY + 1) + player->slots[slot].order;
    }
    return idea;
}

static void count_winner(Walk *walk, const Table *end)
{
    Proof *proof = walk->proof;
    uint64_t idea = idea_of(&end->players[PLAYER_SEAT]);
    int place = 0;

    proof->winning++;
    while (place < proof->idea_count && walk->ideas[place] != idea) {
        place++;
    }
    if (place == proof->idea_count && place < MAX_IDEAS) {
        walk->ideas[proof->idea_count++] = idea;
        proof->ideas[place] = walk->line;
    } else if (place < MAX_IDEAS && walk->line.count < proof->ideas[place].count) {
        proof->ideas[place] = walk->line;
    }
}

/* Follows every choice of the player's, and only the toughest reply and the worst outcome. After a
 * mistake those lead to a loss, so a line that ends in a win was sure of it all along. */
/* NOLINTNEXTLINE(misc-no-recursion): MAX_LINE_MOVES deep */
static void walk_lines(Walk *walk, const Position *position)
{
    Search *search = &walk->search;
    Memo *memo = search_memo(search, position);
    MoveList next = {.count = 1};
    Position outcome;

    if (memo->is_counted) {
        return;
    }
    memo->is_counted = true;
    if (game_is_over(&position->game)) {
        walk->proof->lines++;
        if (search_ways(search, position) > 0) {
            count_winner(walk, &position->game.table);
        }
        return;
    }
    if (walk->line.count == MAX_LINE_MOVES) {
        search->gave_up = true;
        error_set(search->error, "too large to solve: a line has over %d moves", MAX_LINE_MOVES);
    } else if (!search_reply(search, position, &next.moves[0])) {
        list_own_choices(position, &next);
    }
    for (int i = 0; i < next.count; i++) {
        search_ways_after(search, position, next.moves[i], &outcome);
        if (search->gave_up) {
            return;
        }
        walk->line.moves[walk->line.count++] = next.moves[i];
        walk_lines(walk, &outcome);
        walk->line.count--;
    }
}

bool prove(const Stop *stop, StarSet stars, Proof *proof, Error *error)
{
    Walk walk = {.proof = proof};
    Position start;

    *proof = (Proof){0};
    if (!check_stop(stop, error) || !search_begin(&walk.search, stars, error)) {
        return false;
    }
    open_position(&start, stop);
    walk_lines(&walk, &start);
    proof->positions = walk.search.positions;
    search_end(&walk.search);
    return !walk.search.gave_up;
}
