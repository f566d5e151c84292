/* Answers each request, and stamps each state so that a tap meant for an old one is refused. */
#include "src/phones/protocol/protocol.h"

#include <string.h>

#include "engine/rules/names.h"
#include "src/phones/protocol/report.h"

static const Rate guess_rate = {GUESS_BURST, GUESS_MS};
static const Rate all_guess_rate = {ALL_GUESS_BURST, ALL_GUESS_MS};

static void start_afresh(Protocol *protocol)
{
    protocol->progress = client_progress(protocol->room);
    protocol->decision_since = protocol->card_since = ++protocol->stamp;
}

void protocol_open(Protocol *protocol, Client *room)
{
    *protocol = (Protocol){room, .stamp = (Stamp)guests_runs(room) << 32};
    start_afresh(protocol);
    protocol_attend(protocol);
}

/* A doubt or a letting go is one revision and one event. Any other change shows as another kind
 * of event, or as a revision with no event to account for it. */
static void follow_game(Protocol *protocol, Progress now)
{
    Progress before = protocol->progress;
    unsigned answers = 0;
    bool moved_on = false;

    protocol->progress = now;
    protocol->stamp++;
    for (int index = before.events; index < now.events; index++) {
        EventKind kind = client_event(protocol->room, index).kind;

        if (kind == EVENT_DOUBTED || kind == EVENT_LET_GO) {
            answers++;
        } else {
            moved_on = true;
        }
        if (kind == EVENT_CARD_PLAYED) {
            protocol->card_since = protocol->stamp;
        }
    }
    if (moved_on || answers != now.revision - before.revision) {
        protocol->decision_since = protocol->stamp;
    }
    if (now.undos != before.undos && now.revision - before.revision > now.undos - before.undos) {
        protocol->card_since = protocol->stamp; /* a card may have been taken back and replaced */
    }
}

void protocol_attend(Protocol *protocol)
{
    Progress now = client_progress(protocol->room);
    Seating seating = guests_seating(protocol->room);
    bool paused =
        client_game_kind(protocol->room) == GAME_KEPT && client_pace(protocol->room).paused;

    if (paused != protocol->paused || memcmp(&seating, &protocol->seating, sizeof seating) != 0) {
        protocol->paused = paused;
        protocol->seating = seating;
        protocol->stamp++;
    }
    if (now.game != protocol->progress.game) {
        start_afresh(protocol);
    } else if (now.revision != protocol->progress.revision &&
               client_game_kind(protocol->room) == GAME_KEPT) {
        follow_game(protocol, now);
    }
}

static Reply join(Protocol *protocol, const Request *request)
{
    if (!has_bit(protocol->seating.humans & ~protocol->seating.phones, request->seat)) {
        return reply_refusal(STATUS_CONFLICT, "seat_taken", NULL);
    }
    const char *token = guests_join(protocol->room, request->seat);

    if (!token) {
        return reply_refusal(STATUS_UNAVAILABLE, "busy", "the system's random source failed");
    }
    protocol->heard[request->seat] = request->arrived;
    protocol_attend(protocol);
    return reply_with(STATUS_OK, json_pack("{s:s}", "token", token));
}

/* Once the guesses are spent even the right code is refused, or guessing would cost nothing. */
static Reply answer_guest(Protocol *protocol, const Request *request, Millis now)
{
    RateLimit *guesses = &protocol->guesses[request->peer];

    if (!rate_limit_allows(guesses, guess_rate, now) ||
        !rate_limit_allows(&protocol->all_guesses, all_guess_rate, now)) {
        return reply_refusal(STATUS_TOO_MANY, "too_many_guesses", NULL);
    }
    if (!guests_code_matches(protocol->room, request->code)) {
        rate_limit_spend(guesses, guess_rate, now);
        rate_limit_spend(&protocol->all_guesses, all_guess_rate, now);
        return reply_refusal(STATUS_FORBIDDEN, "wrong_code", NULL);
    }
    if (request->ask == ASK_JOIN) {
        return join(protocol, request);
    }
    return reply_with(STATUS_OK,
                      json_pack("{s:o}", "seats", report_seats(protocol->room, request->language)));
}

/* A doubt is about the card, so it counts for as long as that card is the one on the table. */
static bool is_stale(const Protocol *protocol, const Request *request)
{
    bool about_card = request->ask == ASK_MOVE &&
                      (request->move.kind == MOVE_DOUBT || request->move.kind == MOVE_LET_GO);

    return request->stamp < (about_card ? protocol->card_since : protocol->decision_since) ||
           request->stamp > protocol->stamp;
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
    Refusal refusal = client_play(phone, request->move);

    return refusal == REFUSAL_NONE ? NULL : refusal_name(refusal);
}

/* Between games a phone waits. Once others are sitting down without it, it must pick a seat anew.
 */
static bool is_left_out(const Protocol *protocol, const Client *phone)
{
    bool over =
        client_game_kind(phone) == GAME_KEPT && client_table(phone)->phase == PHASE_GAME_OVER;

    return client_seat(phone) == SEAT_ROOM && protocol->seating.count > 0 && !over;
}

static bool answer_player(Protocol *protocol, Client *phone, const Request *request, Millis now,
                          Reply *reply)
{
    if (client_seat(phone) != SEAT_ROOM) {
        protocol->heard[client_seat(phone)] = now;
    }
    if (request->ask != ASK_STATE) {
        const char *refusal = play_tap(protocol, phone, request);

        if (refusal) {
            *reply = reply_refusal(STATUS_CONFLICT, refusal, NULL);
            return true;
        }
        protocol_attend(protocol);
    } else if (request->stamp == protocol->stamp && now - request->arrived < HOLD_MS) {
        return false;
    }
    *reply = reply_with(STATUS_OK,
                        report_state(phone, request->language, protocol->stamp, protocol->paused));
    return true;
}

bool protocol_answer(Protocol *protocol, const Request *request, Millis now, Reply *reply)
{
    if (request->ask == ASK_SEATS || request->ask == ASK_JOIN) {
        *reply = answer_guest(protocol, request, now);
        return true;
    }
    Client *phone = guests_open(protocol->room, request->token);
    bool answered = true;

    if (phone && !is_left_out(protocol, phone)) {
        answered = answer_player(protocol, phone, request, now, reply);
    } else {
        if (phone) {
            guests_leave(phone);
        }
        *reply = reply_refusal(STATUS_FORBIDDEN, "wrong_token", NULL);
    }
    client_close(phone);
    return answered;
}

SeatSet protocol_present(const Protocol *protocol, Millis now)
{
    SeatSet present = 0;

    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        present |= protocol->heard[seat] && now - protocol->heard[seat] < ABSENT_MS ? bit(seat) : 0;
    }
    return present & protocol->seating.phones;
}
