#include "src/phones/protocol/party_report.h"

#include "engine/rivals/rival.h"
#include "src/client/guests.h"
#include "src/host/names.h"
#include "ui/lang/rival_words.h"

static const char *shown_name(const Client *client, const char *own, int leader, Language language)
{
    return own[0] ? own : client_deck(client)->leaders[leader].name.in[language];
}

static json_t *face_to_json(const Rival *rival)
{
    return rival ? json_pack("{ss ss}", "trait", rival->trait, "job", rival->job) : NULL;
}

static json_t *seats_to_json(const Client *client, Seating seating, Phrases *phrases,
                             Language language)
{
    json_t *seats = json_array();

    for (Seat seat = 0; seat < seating.count; seat++) {
        uint8_t leader = seating.leaders[seat];
        const char *holder = has_bit(seating.phones, seat)   ? "phone"
                             : has_bit(seating.humans, seat) ? "screen"
                                                             : "bot";
        const Rival *rival = has_bit(seating.humans, seat) ? NULL : client_rival(client, seat);
        const char *own = rival ? rival_name_in(phrases, language, rival) : seating.names[seat];

        json_array_append_new(seats, json_pack("{ss si ss sb so*}", "name",
                                               shown_name(client, own, leader, language), "suit",
                                               leader, "holder", holder, "free",
                                               has_bit(seating_free_seats(&seating), seat), "rival",
                                               face_to_json(rival)));
    }
    return seats;
}

json_t *report_seats(const Client *client, Phrases *phrases, Language language)
{
    return seats_to_json(client, client_seating(client), phrases, language);
}

static json_t *onlookers_to_json(const Client *client)
{
    Audience audience = client_audience(client);
    json_t *names = json_array();

    for (int i = 0; i < audience.count; i++) {
        json_array_append_new(names, json_string(audience.names[i]));
    }
    return names;
}

json_t *report_door(const Client *room, Phrases *phrases, Language language)
{
    return json_pack("{so so si}", "seats",
                     seats_to_json(room, guests_seating(room), phrases, language), "onlookers",
                     onlookers_to_json(room), "name_limit", MAX_NAME_WIDTH);
}

static json_t *lobby_to_json(const Client *client, Language language)
{
    const Lineup *lineup = guests_lobby(client);

    if (!lineup) {
        return json_null();
    }
    json_t *leaders = json_array();
    uint32_t taken = lineup_taken_leaders(lineup, NONE);

    for (int suit = 0; suit < LEADER_COUNT; suit++) {
        const Portrait *leader = &client_deck(client)->leaders[suit];

        json_array_append_new(leaders, json_pack("{ss ss sb}", "name", leader->name.in[language],
                                                 "flavour", leader->flavour.in[language], "taken",
                                                 has_bit(taken, suit)));
    }
    return json_pack("{so si}", "leaders", leaders, "name_limit", MAX_NAME_WIDTH);
}

static json_t *standings_to_json(const Client *client, Language language)
{
    const Standings *standings = client_standings(client);
    json_t *rows = json_array();

    for (const Standing *row = standings->rows; row < standings->rows + standings->count; row++) {
        json_array_append_new(rows, json_pack("{ss si si si si}", "name",
                                              shown_name(client, row->name, row->leader, language),
                                              "suit", row->leader, "games", row->games, "wins",
                                              row->wins, "tech", row->tech));
    }
    return rows;
}

void report_party(json_t *state, const Client *phone, Language language)
{
    json_object_update_new(
        state, json_pack("{s{ss sb sb} so so so sb}", "you", "name", guests_name(phone), "asking",
                         guests_has_asked(phone), "may_call", guests_may_call(phone), "lobby",
                         lobby_to_json(phone, language), "onlookers", onlookers_to_json(phone),
                         "standings", standings_to_json(phone, language), "demo",
                         client_game_kind(phone) == GAME_DEMO));
}
