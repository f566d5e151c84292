/* Answers each request, and stamps each state so that a tap meant for an old one is refused. */
#include "src/phones/gate/gate.h"

#include <string.h>

#include "engine/rules/names.h"
#include "src/phones/gate/report.h"

static const Rate guess_rate = {GUESS_BURST, GUESS_MS};
static const Rate all_guess_rate = {ALL_GUESS_BURST, ALL_GUESS_MS};

static void start_afresh(Gate *gate)
{
    gate->decision_since = gate->card_since = ++gate->stamp;
}

void gate_open(Gate *gate, const Keys *keys)
{
    *gate = (Gate){.keys = *keys};
    gate->stamp = (Stamp)++gate->keys.runs << 32;
    start_afresh(gate);
}

static Progress progress_of(const Session *session)
{
    return session ? (Progress){session_revision(session), session_event_count(session)}
                   : (Progress){0};
}

/* A doubt or a letting go is one revision and one event. Any other change shows as another kind
 * of event, or as a revision with no event to account for it. */
static void follow_game(Gate *gate)
{
    const Session *session = gate->company.session;
    Progress before = gate->progress;
    unsigned answers = 0;
    bool moved_on = false;

    gate->progress = progress_of(session);
    if (gate->progress.revision == before.revision) {
        return;
    }
    gate->stamp++;
    for (int index = before.event_count; index < gate->progress.event_count; index++) {
        EventKind kind = session_event(session, index, SEAT_ROOM).kind;

        if (kind == EVENT_DOUBTED || kind == EVENT_LET_GO) {
            answers++;
        } else {
            moved_on = true;
        }
        if (kind == EVENT_CARD_PLAYED) {
            gate->card_since = gate->stamp;
        }
    }
    if (moved_on || answers != gate->progress.revision - before.revision) {
        gate->decision_since = gate->stamp;
    }
}

void gate_attend(Gate *gate, const Company *company)
{
    const Seating *seating = &company->seating;
    Company before = gate->company;

    gate->company = *company;
    if (company->session != before.session || company->game_number != before.game_number) {
        gate->progress = progress_of(company->session);
        start_afresh(gate);
    } else if (memcmp(seating, &before.seating, sizeof *seating) != 0) {
        gate->stamp++;
    }
    follow_game(gate);
    for (uint32_t lost = keys_seated(&gate->keys) & ~seating->humans; lost && seating->count;) {
        gate_release(gate, take_bit(&lost));
    }
}

static Reply join(Gate *gate, const Request *request)
{
    Seat seat = request->seat;

    if (!has_bit(gate->company.seating.humans & ~keys_seated(&gate->keys), seat)) {
        return reply_refusal(STATUS_CONFLICT, "seat_taken", NULL);
    }
    if (!keys_grant(&gate->keys, seat)) {
        return reply_refusal(STATUS_UNAVAILABLE, "busy", "the system's random source failed");
    }
    gate->heard[seat] = request->arrived;
    gate->stamp++;
    return reply_with(STATUS_OK, json_pack("{s:s}", "token", gate->keys.tokens[seat]));
}

/* Once the guesses are spent even the right code is refused, or guessing would cost nothing. */
static Reply answer_guest(Gate *gate, const Request *request, Millis now)
{
    Allowance *guesses = &gate->guesses[request->peer];

    if (!allowance_left(guesses, guess_rate, now) ||
        !allowance_left(&gate->all_guesses, all_guess_rate, now)) {
        return reply_refusal(STATUS_TOO_MANY, "too_many_guesses", NULL);
    }
    if (!keys_code_matches(&gate->keys, request->code)) {
        allowance_spend(guesses, guess_rate, now);
        allowance_spend(&gate->all_guesses, all_guess_rate, now);
        return reply_refusal(STATUS_FORBIDDEN, "wrong_code", NULL);
    }
    if (request->ask == ASK_JOIN) {
        return join(gate, request);
    }
    json_t *seats = report_seats(&gate->company, keys_seated(&gate->keys), request->language);
    return reply_with(STATUS_OK, json_pack("{s:o}", "seats", seats));
}

/* A doubt is about the card, so it counts for as long as that card is the one on the table. */
static bool is_stale(const Gate *gate, const Request *request)
{
    bool about_card = request->ask == ASK_MOVE &&
                      (request->move.kind == MOVE_DOUBT || request->move.kind == MOVE_LET_GO);

    return request->stamp < (about_card ? gate->card_since : gate->decision_since) ||
           request->stamp > gate->stamp;
}

/* Plays a tap, or returns why not. */
static const char *play_tap(Gate *gate, Seat seat, const Request *request)
{
    Session *session = gate->company.session;

    if (!session || is_stale(gate, request)) {
        return "stale";
    }
    if (gate->company.seating.paused) {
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

bool gate_answer(Gate *gate, const Request *request, Millis now, Reply *reply)
{
    if (request->ask == ASK_SEATS || request->ask == ASK_JOIN) {
        *reply = answer_guest(gate, request, now);
        return true;
    }
    Seat seat = keys_seat_of(&gate->keys, request->token);
    if (seat == NONE) {
        *reply = reply_refusal(STATUS_FORBIDDEN, "wrong_token", NULL);
        return true;
    }
    gate->heard[seat] = now;
    if (request->ask != ASK_STATE) {
        const char *refusal = play_tap(gate, seat, request);

        if (refusal) {
            *reply = reply_refusal(STATUS_CONFLICT, refusal, NULL);
            return true;
        }
        follow_game(gate);
    } else if (request->stamp == gate->stamp && now - request->arrived < HOLD_MS) {
        return false;
    }
    *reply = reply_with(STATUS_OK, report_state(&gate->company, keys_seated(&gate->keys), seat,
                                                request->language, gate->stamp));
    return true;
}

void gate_release(Gate *gate, Seat seat)
{
    keys_revoke(&gate->keys, seat);
    gate->stamp++;
}

SeatSet gate_present(const Gate *gate, Millis now)
{
    SeatSet present = 0;

    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        present |= gate->heard[seat] && now - gate->heard[seat] < ABSENT_MS ? bit(seat) : 0;
    }
    return present & keys_seated(&gate->keys);
}
