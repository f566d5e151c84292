/* Answers each request, and stamps each state so that a tap meant for an old one is refused. */
#include "src/phones/protocol/protocol.h"

#include <string.h>

#include "engine/rules/names.h"
#include "src/phones/protocol/report.h"

static const Rate guess_rate = {GUESS_BURST, GUESS_MS};
static const Rate all_guess_rate = {ALL_GUESS_BURST, ALL_GUESS_MS};

static void start_afresh(Protocol *protocol)
{
    protocol->decision_since = protocol->card_since = ++protocol->stamp;
}

void protocol_open(Protocol *protocol, const Keys *keys)
{
    *protocol = (Protocol){.keys = *keys};
    protocol->stamp = (Stamp)++protocol->keys.runs << 32;
    start_afresh(protocol);
}

static Progress progress_of(const Session *session)
{
    return session ? (Progress){session_revision(session), session_event_count(session)}
                   : (Progress){0};
}

/* A doubt or a letting go is one revision and one event. Any other change shows as another kind
 * of event, or as a revision with no event to account for it. */
static void follow_game(Protocol *protocol)
{
    const Session *session = protocol->company.session;
    Progress before = protocol->progress;
    unsigned answers = 0;
    bool moved_on = false;

    protocol->progress = progress_of(session);
    if (protocol->progress.revision == before.revision) {
        return;
    }
    protocol->stamp++;
    for (int index = before.event_count; index < protocol->progress.event_count; index++) {
        EventKind kind = session_event(session, index, SEAT_ROOM).kind;

        if (kind == EVENT_DOUBTED || kind == EVENT_LET_GO) {
            answers++;
        } else {
            moved_on = true;
        }
        if (kind == EVENT_CARD_PLAYED) {
            protocol->card_since = protocol->stamp;
        }
    }
    if (moved_on || answers != protocol->progress.revision - before.revision) {
        protocol->decision_since = protocol->stamp;
    }
}

void protocol_attend(Protocol *protocol, const Company *company)
{
    const Seating *seating = &company->seating;
    Company before = protocol->company;

    protocol->company = *company;
    if (company->session != before.session || company->game_number != before.game_number) {
        protocol->progress = progress_of(company->session);
        start_afresh(protocol);
    } else if (memcmp(seating, &before.seating, sizeof *seating) != 0) {
        protocol->stamp++;
    }
    follow_game(protocol);
    for (uint32_t lost = keys_seated(&protocol->keys) & ~seating->humans; lost && seating->count;) {
        protocol_release(protocol, take_bit(&lost));
    }
}

static Reply join(Protocol *protocol, const Request *request)
{
    Seat seat = request->seat;

    if (!has_bit(protocol->company.seating.humans & ~keys_seated(&protocol->keys), seat)) {
        return reply_refusal(STATUS_CONFLICT, "seat_taken", NULL);
    }
    if (!keys_grant(&protocol->keys, seat)) {
        return reply_refusal(STATUS_UNAVAILABLE, "busy", "the system's random source failed");
    }
    protocol->heard[seat] = request->arrived;
    protocol->stamp++;
    return reply_with(STATUS_OK, json_pack("{s:s}", "token", protocol->keys.tokens[seat]));
}

/* Once the guesses are spent even the right code is refused, or guessing would cost nothing. */
static Reply answer_guest(Protocol *protocol, const Request *request, Millis now)
{
    RateLimit *guesses = &protocol->guesses[request->peer];

    if (!rate_limit_allows(guesses, guess_rate, now) ||
        !rate_limit_allows(&protocol->all_guesses, all_guess_rate, now)) {
        return reply_refusal(STATUS_TOO_MANY, "too_many_guesses", NULL);
    }
    if (!keys_code_matches(&protocol->keys, request->code)) {
        rate_limit_spend(guesses, guess_rate, now);
        rate_limit_spend(&protocol->all_guesses, all_guess_rate, now);
        return reply_refusal(STATUS_FORBIDDEN, "wrong_code", NULL);
    }
    if (request->ask == ASK_JOIN) {
        return join(protocol, request);
    }
    json_t *seats =
        report_seats(&protocol->company, keys_seated(&protocol->keys), request->language);
    return reply_with(STATUS_OK, json_pack("{s:o}", "seats", seats));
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
static const char *play_tap(Protocol *protocol, Seat seat, const Request *request)
{
    Session *session = protocol->company.session;

    if (!session || is_stale(protocol, request)) {
        return "stale";
    }
    if (protocol->company.seating.paused) {
        return "paused";
    }
    if (request->ask == ASK_UNDO) {
        return session_undo(session, seat) ? NULL : "cannot_undo";
    }
    if (request->move.seat != seat) {
        return "not_your_seat";
    }
    Refusal refusal = session_play(session, request->move);
    return refusal == REFUSAL_NONE ? NULL : refusal_name(refusal);
}

bool protocol_answer(Protocol *protocol, const Request *request, Millis now, Reply *reply)
{
    if (request->ask == ASK_SEATS || request->ask == ASK_JOIN) {
        *reply = answer_guest(protocol, request, now);
        return true;
    }
    Seat seat = keys_seat_of(&protocol->keys, request->token);
    if (seat == NONE) {
        *reply = reply_refusal(STATUS_FORBIDDEN, "wrong_token", NULL);
        return true;
    }
    protocol->heard[seat] = now;
    if (request->ask != ASK_STATE) {
        const char *refusal = play_tap(protocol, seat, request);

        if (refusal) {
            *reply = reply_refusal(STATUS_CONFLICT, refusal, NULL);
            return true;
        }
        follow_game(protocol);
    } else if (request->stamp == protocol->stamp && now - request->arrived < HOLD_MS) {
        return false;
    }
    *reply = reply_with(STATUS_OK, report_state(&protocol->company, keys_seated(&protocol->keys),
                                                seat, request->language, protocol->stamp));
    return true;
}

void protocol_release(Protocol *protocol, Seat seat)
{
    keys_revoke(&protocol->keys, seat);
    protocol->stamp++;
}

SeatSet protocol_present(const Protocol *protocol, Millis now)
{
    SeatSet present = 0;

    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        present |= protocol->heard[seat] && now - protocol->heard[seat] < ABSENT_MS ? bit(seat) : 0;
    }
    return present & keys_seated(&protocol->keys);
}
