#include "src/store/quick_game.h"

enum { FIRST_LEADER = 1 }; /* as in the tutorial */

QuickGame quick_game_read(Reader *reader, const json_t *json)
{
    const json_t *bots = json_object_get(json, "bots");
    const json_t *variants = json_object_get(json, "variants");
    QuickGame game = {2, {BOT_NORMAL, BOT_NORMAL}, MIN_DAYS, .leader = FIRST_LEADER};

    if (!json) {
        return game;
    }
    game.bot_count = (int)read_array(reader, bots, "bots", 1, MAX_PLAYERS - 1);
    for (int i = 0; i < game.bot_count; i++) {
        game.bots[i] = read_keyword(reader, json_array_get(bots, i), "bots", bot_level_name,
                                    BOT_LEVEL_COUNT, REQUIRED);
    }
    for (size_t i = read_array(reader, variants, "variants", 0, VARIANT_COUNT); i-- > 0;) {
        game.variants |= bit(read_keyword(reader, json_array_get(variants, i), "variants",
                                          variant_name, VARIANT_COUNT, REQUIRED));
    }
    game.days =
        read_int(reader, json_object_get(json, "days"), "days", MIN_DAYS, MAX_DAYS, REQUIRED);
    game.leader = read_int(reader, json_object_get(json, "leader"), "leader", 0, LEADER_COUNT - 1,
                           FIRST_LEADER);
    game.fair_start = read_bool(reader, json_object_get(json, "fair_start"), "fair_start");
    read_string_into(reader, json_object_get(json, "deck"), "deck", game.deck.text,
                     sizeof game.deck);
    return game;
}

/* A path that is not UTF-8 cannot be written, and is left out. */
json_t *quick_game_to_json(const QuickGame *game)
{
    json_t *bots = json_array(), *variants = json_array();

    for (int i = 0; i < game->bot_count; i++) {
        json_array_append_new(bots, json_string(bot_level_name(game->bots[i])));
    }
    for (uint32_t on = game->variants; on;) {
        json_array_append_new(variants, json_string(variant_name(take_bit(&on))));
    }
    return json_pack("{so si si sb so so*}", "bots", bots, "leader", game->leader, "days",
                     game->days, "fair_start", game->fair_start, "variants", variants, "deck",
                     json_string(game->deck.text));
}
