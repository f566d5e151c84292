/* Dealing a new game is the same job as making one up from a View: shuffle whatever the viewer has
 * not seen into the places that they cannot see. */
#include <string.h>

#include "engine/rules/play/play.h"

/* Moves `count` cards, chosen at random and in random order, to the front. */
static void draw_lots(Rng *rng, uint8_t *cards, int available, int count)
{
    for (int i = 0; i < count && i < available; i++) {
        int other = i + rng_below(rng, available - i);
        uint8_t card = cards[i];

        cards[i] = cards[other];
        cards[other] = card;
    }
}

/* The traits or the jobs, so that one set of functions can deal both. */
typedef struct {
    bool jobs;
    int count;
    int first_colour;
    int last_colour;
} Family;

static Colour colour_of(const Deck *deck, Family family, int card)
{
    return family.jobs ? deck->jobs[card].face.colour : deck->traits[card].face.colour;
}

int starting_pile_size(const Deck *deck, const Table *table)
{
    const uint8_t *wanted = deck->numbers.piles[table->player_count][table->days];

    return at_most(at_most(deck->trait_count, deck->job_count),
                   wanted[COLOUR_BLUE] + wanted[COLOUR_RED]);
}

/* How many cards of each colour a game uses. Where a home-made deck is short of one colour, the
 * others make up the number. */
static void share_colours(const Deck *deck, const Table *table, Family family, int *shares)
{
    const uint8_t *wanted = deck->numbers.piles[table->player_count][table->days];
    int stock[COLOUR_COUNT] = {0};
    int missing = starting_pile_size(deck, table);

    for (int card = 0; card < family.count; card++) {
        stock[colour_of(deck, family, card)]++;
    }
    for (int colour = family.first_colour; colour <= family.last_colour; colour++) {
        shares[colour] = at_most(missing, at_most(stock[colour], wanted[colour]));
        missing -= shares[colour];
    }
    for (int colour = family.first_colour; colour <= family.last_colour; colour++) {
        int extra = at_most(missing, stock[colour] - shares[colour]);

        shares[colour] += extra;
        missing -= extra;
    }
}

/* Stacks the cards that are still to come, from the bottom colour up. */
static void stack_pile(const Deck *deck, const Table *table, Family family, Rng *rng, uint8_t *pile)
{
    const Roster *seen = family.jobs ? &table->jobs_seen : &table->traits_seen;
    int shares[COLOUR_COUNT] = {0};

    share_colours(deck, table, family, shares);
    for (int colour = family.last_colour; colour >= family.first_colour; colour--) {
        uint8_t unseen[MAX_CARDS];
        int count = 0;

        for (int card = 0; card < family.count; card++) {
            if ((int)colour_of(deck, family, card) != colour) {
                continue;
            }
            if (roster_has(seen, card)) {
                shares[colour]--;
            } else {
                unseen[count++] = card;
            }
        }
        int to_come = at_least(0, shares[colour]);

        draw_lots(rng, unseen, count, to_come);
        memcpy(pile, unseen, to_come);
        pile += to_come;
    }
}

static void note_in_play(Roster *in_play, Family family, const Scoundrel *row, int count)
{
    for (int i = 0; i < count; i++) {
        if (scoundrel_exists(row[i])) {
            roster_add(in_play, family.jobs ? row[i].job : row[i].trait);
        }
    }
}

/* After a reshuffle, the pile is whatever has been seen and is not on the table. */
static void restack_pile(const Table *table, Family family, Rng *rng, uint8_t *pile)
{
    const Roster *seen = family.jobs ? &table->jobs_seen : &table->traits_seen;
    Roster in_play = {{0}};
    int count = 0;

    note_in_play(&in_play, family, table->saloon, SALOON_SPACES);
    note_in_play(&in_play, family, table->discards, table->discard_count);
    for (Seat seat = 0; seat < table->player_count; seat++) {
        note_in_play(&in_play, family, table->players[seat].crew, CREW_SPACES);
    }
    for (int card = 0; card < family.count; card++) {
        if (roster_has(seen, card) && !roster_has(&in_play, card)) {
            pile[count++] = card;
        }
    }
    rng_shuffle(rng, pile, count);
}

static void deal_pile(const Deck *deck, const Table *table, Family family, Rng *rng, uint8_t *pile)
{
    if (table->reshuffled) {
        restack_pile(table, family, rng, pile);
    } else {
        stack_pile(deck, table, family, rng, pile);
    }
}

/* Lists the members of a set in random order. */
static void shuffle_set(Rng *rng, uint32_t set, uint8_t *items)
{
    int count = 0;

    while (set) {
        items[count++] = take_bit(&set);
    }
    rng_shuffle(rng, items, count);
}

static void deal_safes(const View *view, Location location, Rng *rng, Piece *pieces)
{
    int first = (int)location * SAFES_PER_LOCATION;
    uint32_t unseen = pieces_of(location);
    Piece shuffled[PIECES_PER_LOCATION] = {0};
    int next = 0;

    for (int safe = first; safe < first + SAFES_PER_LOCATION; safe++) {
        unseen &= view->pieces[safe] != NONE ? ~bit(view->pieces[safe]) : unseen;
    }
    shuffle_set(rng, unseen, shuffled);
    for (int safe = first; safe < first + SAFES_PER_LOCATION; safe++) {
        pieces[safe] = view->pieces[safe] != NONE ? view->pieces[safe] : shuffled[next++];
    }
}

static void deal_poker_cards(const View *view, Seat seat, Rng *rng, PokerCards *cards)
{
    const Player *player = &view->table.players[seat];
    const Card *known = view->played[seat];
    Card shuffled[CARD_COUNT] = {0};
    int next = 0;

    memset(cards, NONE, sizeof *cards);
    cards->hand = seat == view->seat ? view->hand : 0;
    uint32_t unseen = ALL_CARDS & ~cards->hand;

    for (int slot = FIRST_SLOT; slot <= LAST_SLOT; slot++) {
        unseen &= known[slot] != NONE ? ~bit(known[slot]) : unseen;
    }
    shuffle_set(rng, unseen, shuffled);
    for (uint32_t slots = player->slots_used; slots;) {
        Slot slot = take_bit(&slots);

        cards->played[slot] = known[slot] != NONE ? known[slot] : shuffled[next++];
    }
    while (count_bits(cards->hand) < player->hand_size) {
        cards->hand |= bit(shuffled[next++]);
    }
    memcpy(cards->deck, shuffled + next, player->deck_size);
}

void game_from_view(Game *game, const Deck *deck, const View *view, Rng *rng)
{
    const Family traits = {false, deck->trait_count, COLOUR_BLUE, COLOUR_RED};
    const Family jobs = {true, deck->job_count, COLOUR_GREEN, COLOUR_BLACK};
    Secrets *secrets = &game->secrets;

    memset(game, 0, sizeof *game);
    game->table = view->table;
    deal_pile(deck, &view->table, traits, rng, secrets->traits);
    deal_pile(deck, &view->table, jobs, rng, secrets->jobs);
    for (int location = 0; location < LOCATION_COUNT; location++) {
        deal_safes(view, location, rng, secrets->pieces);
    }
    for (Seat seat = 0; seat < view->table.player_count; seat++) {
        deal_poker_cards(view, seat, rng, &secrets->cards[seat]);
    }
    if (view->table.sheet_count > 0) {
        deal_sheets(view, rng, secrets->sheets);
    }
    secrets->rng.state = rng_next(rng);
}
