/* Counts every piece in a game, without the engine's help. */
#include "tests/engine/support/invariants.h"

#include <string.h>

void expectation_failed(const char *condition, const char *file, int line)
{
    ck_abort_msg("%s:%d: expected %s", file, line, condition);
}

bool same_bytes(const void *a, const void *b, size_t size)
{
    return memcmp(a, b, size) == 0;
}

static void expect_poker_cards(const Player *player, const PokerCards *cards)
{
    uint32_t all = cards->hand;

    for (int i = 0; i < player->deck_size; i++) {
        all |= bit(cards->deck[i]);
    }
    for (uint32_t slots = player->slots_used; slots;) {
        all |= bit(cards->played[take_bit(&slots)]);
    }
    EXPECT(all == ALL_CARDS);
    EXPECT(count_bits(cards->hand) == player->hand_size);
    EXPECT(player->hand_size + player->deck_size + count_bits(player->slots_used) == CARD_COUNT);
}

static void expect_henchmen_and_marks(const Table *table, Seat seat)
{
    const Player *player = &table->players[seat];
    int henchmen = player->free_henchmen + player->jailed;
    int mark_count = count_bits(player->marks);
    uint32_t marks = player->marks;

    for (Seat owner = 0; owner < table->player_count; owner++) {
        for (uint32_t slots = table->players[owner].slots_used; slots;) {
            henchmen += has_bit(table->players[owner].slots[take_bit(&slots)].doubters, seat);
        }
    }
    for (int safe = 0; safe < SAFE_COUNT; safe++) {
        if (table->safes[safe].marks[seat] != NONE) {
            marks |= bit(table->safes[safe].marks[seat]);
            mark_count++;
        }
    }
    EXPECT(henchmen == HENCHMEN);
    EXPECT(mark_count == MARK_COUNT && count_bits(marks) == MARK_COUNT);
}

static void expect_safes(const Game *game)
{
    const Table *table = &game->table;
    int places = count_bits(table->in_town);
    int occupied = 0;
    uint32_t pieces = 0;

    for (int id = 0; id < SAFE_COUNT; id++) {
        const Safe *safe = &table->safes[id];

        EXPECT(safe->holder == NONE ? table->town[safe->space] == id && has_bit(table->in_town, id)
                                    : has_bit(table->players[safe->holder].safes, id));
        EXPECT(game->secrets.pieces[id] / PIECES_PER_LOCATION == location_of(id));
        pieces |= bit(game->secrets.pieces[id]);
        occupied += table->town[id] != NONE;
    }
    EXPECT(occupied == places);
    for (Seat seat = 0; seat < table->player_count; seat++) {
        places += count_bits(table->players[seat].safes);
    }
    EXPECT(places == SAFE_COUNT && count_bits(pieces) == SAFE_COUNT);
}

/* Each sheet in play lies on one safe, and no other lies on any. */
static void expect_sheets(const Game *game)
{
    const Table *table = &game->table;
    int dealt = 0;

    for (int safe = 0; safe < SAFE_COUNT; safe++) {
        RuleId sprung = table->safes[safe].sprung;

        dealt += game->secrets.sheets[safe] != NO_RULE;
        EXPECT(sprung == NO_RULE || sprung == game->secrets.sheets[safe]);
    }
    EXPECT(dealt == table->sheet_count);
    for (int i = 0; i < table->sheet_count; i++) {
        EXPECT(memchr(game->secrets.sheets, table->sheets[i], SAFE_COUNT));
    }
}

typedef struct {
    Roster traits;
    Roster jobs;
    int count;
} Census;

static void count_row(Census *census, const Scoundrel *row, int length)
{
    for (int i = 0; i < length; i++) {
        if (scoundrel_exists(row[i])) {
            EXPECT(!roster_has(&census->traits, row[i].trait) &&
                   !roster_has(&census->jobs, row[i].job));
            roster_add(&census->traits, row[i].trait);
            roster_add(&census->jobs, row[i].job);
            census->count++;
        }
    }
}

int count_scoundrels(const Game *game)
{
    const Table *table = &game->table;
    Census census = {.count = 0};

    count_row(&census, table->saloon, SALOON_SPACES);
    count_row(&census, table->discards, table->discard_count);
    for (Seat seat = 0; seat < table->player_count; seat++) {
        count_row(&census, table->players[seat].crew, CREW_SPACES);
    }
    for (int i = 0; i < table->pile_size; i++) {
        count_row(&census, &(Scoundrel){game->secrets.traits[i], game->secrets.jobs[i]}, 1);
    }
    return census.count;
}

void expect_conserved(const Game *game, const Deck *deck, int scoundrel_count)
{
    const Table *table = &game->table;

    for (Seat seat = 0; seat < table->player_count; seat++) {
        const Player *player = &table->players[seat];

        expect_poker_cards(player, &game->secrets.cards[seat]);
        expect_henchmen_and_marks(table, seat);
        EXPECT(player->money >= 0 && player->money <= MAX_TALLY);
        EXPECT(player->reputation >= deck->numbers.reputation_min &&
               player->reputation <= deck->numbers.reputation_max);
        EXPECT(table->decision.purpose == PURPOSE_PUT_BACK ||
               count_bits(player->safes) <= table_safe_limit(table, deck, seat));
    }
    expect_safes(game);
    expect_sheets(game);
    EXPECT(count_scoundrels(game) == scoundrel_count);
}

Move random_move(const Game *game, const Deck *deck, Rng *rng)
{
    int player_count = game->table.player_count;
    int start = rng_below(rng, player_count);
    MoveList legal = {0};

    for (int i = 0; i < player_count && legal.count == 0; i++) {
        game_legal_moves(game, deck, (start + i) % player_count, &legal);
    }
    EXPECT(legal.count > 0);
    return legal.moves[rng_below(rng, legal.count)];
}
