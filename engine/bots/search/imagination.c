#include "engine/bots/search/imagination.h"

/* The share of rivals that `master` expects not to play by the book. `hard` expects none. */
static const float FREETHINKERS = 0.7f;

void imagination_start(Imagination *imagination, BotLevel level, const Deck *deck, const View *view,
                       const BotMemory *memory)
{
    bool is_master = level == BOT_MASTER;

    imagination->level = level;
    imagination->deck = deck;
    imagination->view = view;
    imagination->memory = memory;
    imagination->own_claims = is_master ? read_own_claims(view, deck, memory) : (OwnClaims){0};
    read_safes(view, deck, memory, &imagination->safes);
    for (uint32_t rivals = table_rivals(&view->table, view->seat); rivals;) {
        Seat rival = take_bit(&rivals);

        read_hand(view, deck, memory, rival, is_master ? FREETHINKERS : 0,
                  &imagination->hands[rival]);
    }
}

void imagine_game(const Imagination *imagination, Rng *rng, Game *game, Style styles[])
{
    const View *view = imagination->view;

    game_from_view(game, imagination->deck, view, rng);
    imagine_safes(&imagination->safes, rng, game->secrets.pieces);
    for (int seat = 0; seat < view->table.player_count; seat++) {
        const Player *player = &view->table.players[seat];

        styles[seat] = style_of_leader(player->leader);
        if (seat != view->seat) {
            imagine_hand(&imagination->hands[seat], player, rng, &game->secrets.cards[seat],
                         &styles[seat]);
        }
    }
}
