#include "engine/bots/search/imagination.h"

void imagination_start(Imagination *imagination, const Deck *deck, const View *view,
                       const BotMemory *memory)
{
    imagination->deck = deck;
    imagination->view = view;
    imagination->memory = memory;
    read_safes(view, deck, memory, &imagination->safes);
    for (uint32_t rivals = table_rivals(&view->table, view->seat); rivals;) {
        Seat rival = take_bit(&rivals);

        read_hand(view, deck, memory, rival, &imagination->hands[rival]);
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
