/* Adds to a View what the page cannot work out for itself: card texts, prices and the Prompt. */
#include "src/phones/protocol/report.h"

#include <string.h>

#include "engine/cards/rule_text.h"
#include "engine/record/wire.h"
#include "src/client/guests.h"
#include "src/phones/protocol/party_report.h"
#include "src/phones/protocol/prompt_report.h"
#include "src/phones/story/story.h"

/* All that a report may draw on. */
typedef struct {
    View view;
    const Deck *deck;
    Language language;
} Source;

/* The slots that a trait names or, given a crew space, those on which it would fire now. */
static json_t *slots_to_json(const Source *source, const Trait *trait, uint8_t crew_space)
{
    json_t *slots = json_array();

    for (int slot = FIRST_SLOT; slot <= LAST_SLOT; slot++) {
        const View *view = &source->view;

        if (crew_space == NONE
                ? has_bit(trait->slots, slot)
                : has_bit(table_would_fire(&view->table, source->deck, view->seat, slot),
                          crew_space)) {
            json_array_append_new(slots, json_integer(slot));
        }
    }
    return slots;
}

/* A game has one of each job, so that is the key. */
static void add_scoundrel(json_t *cards, const Source *source, Scoundrel scoundrel)
{
    if (!scoundrel_exists(scoundrel)) {
        return;
    }
    const Deck *deck = source->deck;
    const Table *table = &source->view.table;
    const Trait *trait = &deck->traits[scoundrel.trait];
    const Face *job = &deck->jobs[scoundrel.job].face;
    Seat seat = source->view.seat;
    uint8_t space = seat == SEAT_ROOM ? NONE : table_find_crew(table, seat, scoundrel.job);
    int price = seat == SEAT_ROOM ? scoundrel_cost(deck, scoundrel)
                                  : table_hire_cost(table, deck, seat, scoundrel, 0);

    json_object_set_new(
        cards, job->id,
        json_pack("{ss ss ss ss si si so so}", "name",
                  scoundrel_name(deck, scoundrel, source->language).text, "text",
                  scoundrel_text(deck, scoundrel, source->language).text, "trait_picture",
                  trait->face.picture, "job_picture", job->picture, "rank",
                  job->colour - COLOUR_GREEN, "price", price, "slots",
                  slots_to_json(source, trait, NONE), "fires",
                  space == NONE ? json_array() : slots_to_json(source, trait, space)));
}

static json_t *scoundrels_to_json(const Source *source)
{
    const Table *table = &source->view.table;
    json_t *cards = json_object();

    for (unsigned space = 0; space <= TOP_DISCARD; space++) {
        add_scoundrel(cards, source, table_on_offer(table, space));
    }
    for (Seat seat = 0; seat < table->player_count; seat++) {
        for (int space = 0; space < CREW_SPACES; space++) {
            add_scoundrel(cards, source, table->players[seat].crew[space]);
        }
    }
    return cards;
}

/* All eighteen, whichever of them are in play. */
static json_t *technology_to_json(const Source *source)
{
    json_t *pieces = json_array();

    for (int i = 0; i < PIECE_COUNT; i++) {
        const Portrait *piece = &source->deck->pieces[i];

        json_array_append_new(pieces,
                              json_pack("{ss si ss ss}", "id", piece->id, "value", piece->value,
                                        "name", piece->name.in[source->language], "flavour",
                                        piece->flavour.in[source->language]));
    }
    return pieces;
}

static json_t *leader_to_json(const Deck *deck, Language language)
{
    json_t *texts = json_array();

    for (int slot = FIRST_SLOT; slot <= LAST_SLOT; slot++) {
        json_array_append_new(texts, json_string(leader_effect_text(deck, slot, language).text));
    }
    return texts;
}

/* A sheet that the seat has found also says what its safe would score for them. */
static json_t *rule_card_to_json(const Source *source, RuleId id)
{
    const View *view = &source->view;
    const Rule *rule = &source->deck->rules[id];
    const RuleId *found = memchr(view->sheets, id, sizeof view->sheets);
    int worth = found && view->seat != SEAT_ROOM
                    ? view_safe_worth(view, source->deck, found - view->sheets, view->seat)
                    : -1;

    return json_pack("{ss ss ss ss++ so}", "name", rule->name.in[source->language], "text",
                     rule_text(rule, source->language).text, "flavour",
                     rule->flavour.in[source->language], "picture", variant_section(rule->variant),
                     "/", rule->picture, "worth", worth < 0 ? json_null() : json_integer(worth));
}

/* The words of every rule that the view may name. All are public. */
static json_t *rules_to_json(const Source *source)
{
    const Deck *deck = source->deck;
    json_t *rules = json_object();

    for (int id = NO_RULE + 1; id < deck->rule_count; id++) {
        const Rule *rule = &deck->rules[id];

        if (table_has_rule(&source->view.table, deck, id)) {
            json_object_set_new(rules, rule->id, rule_card_to_json(source, id));
        }
    }
    return rules;
}

static json_t *prices_to_json(const Source *source)
{
    const View *view = &source->view;

    if (view->seat == SEAT_ROOM) {
        return json_null();
    }
    return json_pack("{si si si}", "sale", table_sale_price(&view->table, source->deck, view->seat),
                     "bail", table_bail_cost(&view->table, source->deck, view->seat, 1), "bribe",
                     table_bribe_cost(&view->table, source->deck, view->seat));
}

/* What the seat has just peeked at, until it goes on to something else. */
static json_t *glimpse_to_json(const Client *phone, int seen)
{
    Seat seat = client_seat(phone);

    for (int index = seen - 1; index >= 0; index--) {
        Event event = client_event(phone, index);

        if (event.seat != seat) {
            continue;
        }
        if (event.kind == EVENT_SAFE_SEEN || event.kind == EVENT_CARD_SEEN) {
            return event_to_json(&event, client_deck(phone), seat);
        }
        if (event.kind == EVENT_TURN_STARTED || event.kind == EVENT_TURN_ENDED ||
            event.kind == EVENT_ABILITY || event.kind == EVENT_SHERIFF ||
            event.kind == EVENT_HIRED) {
            break;
        }
    }
    return json_null();
}

/* A phone that trails the game has only the moves that hold good in both. */
static void add_choices(json_t *game, const Recipient *to, const Source *source,
                        const Follower *follower)
{
    bool live = !follower || follower->caught_up;
    Prompt trailing = {0};
    MoveList moves = {0};

    if (live || follower->may_act) {
        view_legal_moves(&source->view, source->deck, &moves);
    }
    if (!live && follower->may_act) {
        prompt_from_view(&trailing, &source->view, source->deck);
    }
    json_object_set_new(game, "moves", move_list_to_json(&moves));
    json_object_set_new(game, "can_undo", json_boolean(live && client_can_undo(to->phone)));
    json_object_set_new(game, "prompt",
                        report_prompt(live ? client_prompt(to->phone) : &trailing, to->wording));
}

static json_t *game_to_json(const Recipient *to)
{
    const Client *phone = to->phone;
    Follower *follower = to->telling ? followers_advance(to->followers, phone) : NULL;
    Source source = {.deck = client_deck(phone), .language = to->wording.language};

    if (follower) {
        source.view = follower->view;
    } else {
        client_view(phone, &source.view);
    }
    json_t *game = json_pack(
        "{so so so so so so}", "view", view_to_json(&source.view, source.deck), "glimpse",
        glimpse_to_json(phone, follower ? follower->seen : client_event_count(phone)), "scoundrels",
        scoundrels_to_json(&source), "technology", technology_to_json(&source), "leader",
        leader_to_json(source.deck, source.language), "prices", prices_to_json(&source));

    json_object_set_new(game, "rules", rules_to_json(&source));
    add_choices(game, to, &source, follower);
    if (follower) {
        json_object_set_new(
            game, "story",
            story_to_json(phone, follower, to->wording, to->telling == TELLING_WHOLE));
    }
    return game;
}

json_t *report_state(const Recipient *to, Stamp stamp, bool paused)
{
    const Client *phone = to->phone;
    Wording wording = to->wording;
    Seat seat = client_seat(phone);
    bool watches = seat == SEAT_ROOM && guests_may_watch(phone);
    bool has_game = (watches || seat != SEAT_ROOM) && guests_can_watch(phone);
    bool has_seats = has_game || guests_lobby(phone);
    /* A phone that joined by seat and is waiting between games is told the one it last had. */
    json_t *state = json_pack(
        "{sI so sb so so}", "stamp", (json_int_t)stamp, "seat",
        watches ? json_null() : json_integer(seat == SEAT_ROOM ? guests_last_seat(phone) : seat),
        "paused", paused, "seats",
        has_seats ? report_seats(phone, wording.phrases, wording.language) : json_array(), "game",
        has_game ? game_to_json(to) : json_null());

    report_party(state, phone, wording.language);
    return state;
}
