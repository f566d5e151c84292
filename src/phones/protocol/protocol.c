/* Answers each request, and stamps each state so that a tap meant for an old one is refused. */
#include "src/phones/protocol/protocol.h"

#include <math.h>
#include <string.h>

#include "engine/rules/names.h"
#include "src/client/audience.h"
#include "src/phones/protocol/report.h"
#include "src/phones/story/story.h"

static void start_afresh(Protocol *protocol)
{
    protocol->progress = client_progress(protocol->room);
    protocol->decision_since = protocol->card_since = protocol->game_since = ++protocol->stamp;
}

void protocol_open(Protocol *protocol, Client *room, Phrases *phrases)
{
    *protocol = (Protocol){room, phrases, .stamp = (Stamp)guests_runs(room) << 32};
    start_afresh(protocol);
    protocol_attend(protocol);
}

void protocol_close(Protocol *protocol)
{
    followers_free(&protocol->followers);
}

/* A doubt or a letting go is one revision and one event. Any other change shows as another kind
 * of event, or as a revision with no event to account for it. */
static void follow_game(Protocol *protocol, Progress now)
{
    Progress before = protocol->progress;
    unsigned answers = 0;
    bool moved_on = false;
    View view;

    client_view(protocol->room, &view);
    protocol->progress = now;
    protocol->stamp++;
    for (int index = before.events; index < now.events; index++) {
        Event event = client_event(protocol->room, index);

        /* The active player's own doubt is an ability's, and answers a decision. */
        if ((event.kind == EVENT_DOUBTED && event.seat != view.table.active) ||
            event.kind == EVENT_LET_GO) {
            answers++;
        } else {
            moved_on = true;
        }
        if (event.kind == EVENT_CARD_PLAYED) {
            protocol->card_since = protocol->stamp;
        } else if (event.kind == EVENT_TURN_ENDED) {
            protocol->turn_since = protocol->stamp;
        }
    }
    if (now.undos != before.undos) {
        protocol->undo_since = protocol->stamp;
    }
    if (moved_on || answers != now.revision - before.revision) {
        protocol->decision_since = protocol->stamp;
    }
    if (now.undos != before.undos && now.revision - before.revision > now.undos - before.undos) {
        protocol->card_since = protocol->stamp; /* a card may have been taken back and replaced */
    }
}

/* Brings a copy up to date, and says whether it was out of date. */
static bool refresh(void *copy, const void *now, size_t size)
{
    bool changed = memcmp(copy, now, size) != 0;

    memcpy(copy, now, size);
    return changed;
}

static bool party_has_changed(Protocol *protocol)
{
    const Client *room = protocol->room;
    Seating seating = guests_seating(room);
    Audience audience = client_audience(room);
    unsigned petition = guests_petition_number(room);
    bool in_lobby = guests_lobby(room);
    bool paused = client_game_kind(room) == GAME_KEPT && client_pace(room).paused;
    bool changed = refresh(&protocol->seating, &seating, sizeof seating);

    changed |= refresh(&protocol->audience, &audience, sizeof audience);
    changed |= refresh(&protocol->games_tonight, &client_standings(room)->games, sizeof(int));
    changed |= refresh(&protocol->petition, &petition, sizeof petition);
    changed |= refresh(&protocol->in_lobby, &in_lobby, sizeof in_lobby);
    changed |= refresh(&protocol->paused, &paused, sizeof paused);
    return changed;
}

static bool screen_has_changed(Protocol *protocol)
{
    const Client *room = protocol->room;

    if (!guests_can_watch(room)) {
        return false;
    }
    Showing showing = client_showing(room);
    int seconds_left = (int)ceilf(client_seconds_left(room));
    uint32_t aids = client_aids(room);
    bool changed = refresh(&protocol->showing, &showing, sizeof showing);

    changed |= refresh(&protocol->seconds_left, &seconds_left, sizeof seconds_left);
    changed |= refresh(&protocol->aids, &aids, sizeof aids);
    return changed;
}

void protocol_attend(Protocol *protocol)
{
    Progress now = client_progress(protocol->room);

    protocol->stamp += party_has_changed(protocol);
    protocol->stamp += screen_has_changed(protocol);
    if (now.game != protocol->progress.game) {
        start_afresh(protocol);
    } else if (now.revision != protocol->progress.revision && guests_can_watch(protocol->room)) {
        follow_game(protocol, now);
    }
}

/* A doubt is about the card, so it counts for as long as that card is the one on the table. */
static bool is_stale(const Protocol *protocol, const Request *request)
{
    bool about_card = request_has_move(request) &&
                      (request->move.kind == MOVE_DOUBT || request->move.kind == MOVE_LET_GO);

    return request->stamp < (about_card ? protocol->card_since : protocol->decision_since) ||
           request->stamp > protocol->stamp;
}

/* What has happened since the state that a tap answers, if that is why it is refused. The rules
 * alone would tell a late doubt that no card has been played. */
static const char *overtaken_by(const Protocol *protocol, const Request *request)
{
    if (request->stamp < protocol->game_since) {
        return "new_game";
    }
    if (request->stamp < protocol->turn_since && request_has_move(request)) {
        return "turn_over";
    }
    return request->stamp < protocol->undo_since && request->ask != ASK_UNDO ? "taken_back" : NULL;
}

/* Plays a tap, or returns why not. */
static const char *play_tap(Protocol *protocol, Client *phone, const Request *request)
{
    if (client_game_kind(phone) != GAME_KEPT || is_stale(protocol, request)) {
        return "stale";
    }
    if (protocol->paused) {
        return "paused";
    }
    if (request->ask == ASK_UNDO) {
        return client_undo(phone) ? NULL : "cannot_undo";
    }
    if (request->move.seat != client_seat(phone)) {
        return "not_your_seat";
    }
    Refusal refusal = request->ask == ASK_CHOOSE
                          ? client_choose(phone, request->move, request->shortcut)
                          : client_play(phone, request->move);

    return refusal == REFUSAL_NONE ? NULL : refusal_name(refusal);
}

static const char *make_guess(const Protocol *protocol, Client *phone, const Request *request)
{
    if (request->stamp < protocol->game_since || request->stamp < protocol->undo_since) {
        return "stale";
    }
    return objection_name(audience_guess(phone, request->claim, request->guess));
}

/* The phone waits while the bot thinks. Nobody else learns that it asked. */
static bool answer_hint(const Protocol *protocol, const Client *phone, const Request *request,
                        Reply *reply)
{
    Move move;

    if (!has_bit(client_aids(phone), AID_HINT)) {
        *reply = reply_refusal(STATUS_CONFLICT, "hints_off", NULL);
    } else if (client_game_kind(phone) != GAME_KEPT || request->stamp < protocol->decision_since ||
               !has_bit(table_awaited(client_table(phone)), client_seat(phone))) {
        *reply = reply_refusal(STATUS_CONFLICT, "stale", NULL);
    } else if (client_hint(phone, client_pace(phone).synchronous, &move)) {
        *reply = reply_with(
            STATUS_OK, hint_to_json(phone, move, (Wording){protocol->phrases, request->language}));
    } else {
        return false;
    }
    return true;
}

/* Does what a phone asks of the party, or returns why not. */
static const char *change_party(Protocol *protocol, Client *phone, const Request *request,
                                Millis now)
{
    switch (request->ask) {
    case ASK_NAME:
        return objection_name(guests_rename(phone, request->name));
    case ASK_LEADER:
        return objection_name(guests_choose_leader(phone, request->leader));
    case ASK_NEXT:
        return objection_name(guests_call(phone));
    case ASK_SIT:
        return door_sit(&protocol->door, phone, request, now);
    default:
        return objection_name(guests_stand(phone));
    }
}

/* A phone that joined by seat waits between games. Once others are sitting down without it, it must
 * join anew. */
static bool is_left_out(const Protocol *protocol, const Client *phone)
{
    bool over =
        client_game_kind(phone) == GAME_KEPT && client_table(phone)->phase == PHASE_GAME_OVER;

    return !guests_may_watch(phone) && client_seat(phone) == SEAT_ROOM &&
           protocol->seating.count > 0 && !over;
}

static const char *carry_out(Protocol *protocol, Client *phone, const Request *request, Millis now)
{
    if (request->ask == ASK_GUESS) {
        return make_guess(protocol, phone, request);
    }
    return request_has_stamp(request) ? play_tap(protocol, phone, request)
                                      : change_party(protocol, phone, request, now);
}

static bool answer_player(Protocol *protocol, Client *phone, const Request *request, Millis now,
                          Reply *reply)
{
    Recipient to = {
        phone, {protocol->phrases, request->language}, request->telling, &protocol->followers};

    protocol->door.heard[guests_person(phone)] = now;
    if (request->ask == ASK_HINT) {
        return answer_hint(protocol, phone, request, reply);
    }
    if (request->ask != ASK_STATE) {
        const char *refusal = carry_out(protocol, phone, request, now);

        if (refusal) {
            *reply = reply_overtaken(
                refusal, request_has_stamp(request) ? overtaken_by(protocol, request) : NULL);
            return true;
        }
        protocol_attend(protocol);
    } else if (request->stamp == protocol->stamp && now - request->arrived < HOLD_MS) {
        return false;
    }
    *reply = reply_with(STATUS_OK, report_state(&to, protocol->stamp, protocol->paused));
    return true;
}

bool protocol_answer(Protocol *protocol, const Request *request, Millis now, Reply *reply)
{
    Client *phone = request_has_code(request) ? NULL : guests_open(protocol->room, request->token);
    bool answered = true;

    protocol_attend(protocol); /* to open a phone may be to let it back in */
    if (request_has_code(request)) {
        *reply = door_answer(&protocol->door, protocol->room, protocol->phrases, request, now);
    } else if (!phone) {
        *reply = guests_is_asking(protocol->room, request->token)
                     ? reply_refusal(STATUS_CONFLICT, "unconfirmed", NULL)
                     : reply_refusal(STATUS_FORBIDDEN, "wrong_token", NULL);
    } else if (request->ask == ASK_LEAVE) {
        guests_leave(phone);
        *reply = reply_with(STATUS_OK, json_object());
    } else if (is_left_out(protocol, phone)) {
        guests_leave(phone);
        *reply = reply_refusal(STATUS_FORBIDDEN, "wrong_token", NULL);
    } else {
        answered = answer_player(protocol, phone, request, now, reply);
    }
    client_close(phone);
    protocol_attend(protocol);
    return answered;
}

SeatSet protocol_present(const Protocol *protocol, Millis now)
{
    SeatSet present = 0;

    for (Seat seat = 0; seat < MAX_PLAYERS; seat++) {
        PersonId person = guests_person_at(protocol->room, seat);
        Millis heard = person == NONE ? 0 : protocol->door.heard[person];

        present |= heard && now - heard < ABSENT_MS ? bit(seat) : 0;
    }
    return present & protocol->seating.phones;
}
