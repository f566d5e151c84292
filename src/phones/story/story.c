#include "src/phones/story/story.h"

#include <SDL_stdinc.h>

#include "engine/record/wire.h"
#include "src/phones/story/parts.h"
#include "ui/lang/rival_words.h"
#include "ui/lang/standing_words.h"
#include "ui/prompt/hint_words.h"

static const char *const ACTS[ACT_COUNT] = {"dawn",     "turn",    "last_call", "turn_over",
                                            "showdown", "scoring", "result"};

void add_to_list(const Teller *teller, Sentence *list, const char *item)
{
    if (list->text[0]) {
        *list = SAY(teller, "list.comma", list->text, item);
    } else {
        SDL_strlcpy(list->text, item, sizeof list->text);
    }
}

json_t *card_to_json(Card card)
{
    return card == NONE ? json_null() : json_integer(card);
}

static Narrator narrator_for(const Client *phone, Wording wording, const char *names[MAX_PLAYERS])
{
    const Table *table = client_table(phone);
    const Deck *deck = client_deck(phone);

    for (Seat seat = 0; seat < table->player_count; seat++) {
        const struct Rival *rival = client_rival(phone, seat);
        const char *own = rival ? rival_name_in(wording.phrases, wording.language, rival)
                                : client_seat_name(phone, seat);

        names[seat] =
            own[0] ? own : deck->leaders[table->players[seat].leader].name.in[wording.language];
    }
    return (Narrator){wording.phrases, wording.language, deck, names, client_seat(phone)};
}

static Sentence title_of(const Teller *teller)
{
    const Table *table = &teller->view->table;

    switch (teller->follower->act) {
    case ACT_DAWN:
        return SAY(teller, "claim.new_day");
    case ACT_LAST_CALL:
        return SAY(teller, "step.last_call.title");
    case ACT_SHOWDOWN:
        return SAY(teller, "showdown.title", numeral_of(table->day).text);
    case ACT_SCORING:
        return SAY(teller, "scoring.counting");
    case ACT_RESULT:
        return SAY(teller, winner_phrase(table), teller->names[table->winner]);
    default:
        return table->active == teller->view->seat
                   ? SAY(teller, "claim.your_turn")
                   : SAY(teller, "claim.turn", teller->names[table->active]);
    }
}

/* Whom or what the game is waiting for, where nothing else says. */
static Sentence waiting_for(const Teller *teller)
{
    const Table *table = &teller->view->table;
    Sentence names = {0};

    switch (teller->follower->act) {
    case ACT_DAWN:
        return table->phase == PHASE_CHOOSE_FIRST
                   ? SAY(teller, "story.chooses_first", teller->names[table->active])
                   : SAY(teller, "lull.cards");
    case ACT_TURN:
        return table->turn.slot ? names
                                : SAY(teller, "story.choosing_card", teller->names[table->active]);
    case ACT_LAST_CALL:
        for (uint32_t seats = table_undecided(table) & ~bit(teller->view->seat); seats;) {
            add_to_list(teller, &names, teller->names[take_bit(&seats)]);
        }
        return names.text[0] && !has_bit(table_undecided(table), teller->view->seat)
                   ? SAY(teller, "story.waiting_for", names.text)
                   : (Sentence){0};
    default:
        return names;
    }
}

static Sentence clock_of(const Teller *teller)
{
    const Table *table = &teller->view->table;
    Act act = teller->follower->act;
    int played = table->turns_played - (act == ACT_TURN_OVER);

    if (act == ACT_DAWN || act >= ACT_SHOWDOWN) {
        return (Sentence){0};
    }
    return SAY(teller, "page.clock", numeral_of(table->day).text, numeral_of(table->days).text,
               numeral_of(played / table->player_count + 1).text);
}

static json_t *moods_to_json(const Teller *teller)
{
    const Table *table = &teller->view->table;
    Act act = teller->follower->act;
    bool at_rest = act == ACT_DAWN || act == ACT_SHOWDOWN || act == ACT_SCORING;
    json_t *moods = json_array();

    for (Seat seat = 0; seat < table->player_count; seat++) {
        json_array_append_new(moods,
                              json_string(mood_name(at_rest ? MOOD_CALM : seat_mood(table, seat))));
    }
    return moods;
}

json_t *story_to_json(const Client *phone, Follower *follower, Wording wording, bool whole_log)
{
    Teller teller = {phone, follower, &follower->view, client_deck(phone), wording};
    json_t *story = json_object();

    teller.narrator = narrator_for(phone, wording, teller.names);
    audience_scorecard(phone, &teller.scorecard);
    json_object_set_new(story, "act", json_string(ACTS[follower->act]));
    json_object_set_new(story, "title", json_string(title_of(&teller).text));
    json_object_set_new(story, "waiting", json_string(waiting_for(&teller).text));
    json_object_set_new(story, "clock", json_string(clock_of(&teller).text));
    json_object_set_new(story, "moods", moods_to_json(&teller));
    json_object_set_new(story, "claim", tell_claim(&teller));
    json_object_set_new(story, "log", tell_log(&teller, whole_log));
    json_object_set_new(story, "showdown", tell_showdown(&teller));
    json_object_set_new(story, "scores", tell_scores(&teller));
    json_object_set_new(story, "scoring", tell_scoring(&teller));
    json_object_set_new(story, "aids", tell_aids(&teller));
    json_object_set_new(story, "guesses", tell_guesses(&teller));
    json_object_set_new(story, "reputation_worth",
                        json_integer(teller.deck->numbers.reputation_worth));
    return story;
}

json_t *hint_to_json(const Client *phone, Move move, Wording wording)
{
    const char *names[MAX_PLAYERS];
    Narrator narrator = narrator_for(phone, wording, names);

    return json_pack("{ss so}", "hint", hint_words(&narrator, client_table(phone), move).text,
                     "move", move_to_json(move));
}
