#include "src/phones/protocol/door.h"

#include "src/phones/protocol/party_report.h"

#define ASKED_TOO_OFTEN "asked_too_often"

static const Rate guess_rate = {GUESS_BURST, GUESS_MS};
static const Rate all_guess_rate = {ALL_GUESS_BURST, ALL_GUESS_MS};
static const Rate petition_rate = {PETITION_BURST, PETITION_MS};

static Reply hand_over(Objection objection, const char *token)
{
    if (objection == OBJECTION_BUSY) {
        return reply_refusal(STATUS_UNAVAILABLE, "busy", "the system's random source failed");
    }
    return objection ? reply_refusal(STATUS_CONFLICT, objection_name(objection), NULL)
                     : reply_with(STATUS_OK, json_pack("{s:s}", "token", token));
}

/* Passers-by do not say goodbye. */
static bool make_way(const Door *door, Client *room, Millis now)
{
    for (PersonId person = 0; person < MAX_PEOPLE; person++) {
        if (now - door->heard[person] >= GIVE_WAY_MS && guests_give_way(room, person)) {
            return true;
        }
    }
    return false;
}

static Reply join(Door *door, Client *room, const Request *request, Millis now)
{
    char token[TOKEN_DIGITS + 1];
    Objection objection = request->seat == NONE ? guests_welcome(room, request->name, token)
                                                : guests_join(room, request->seat, token);

    if (objection == OBJECTION_AUDIENCE_FULL && make_way(door, room, now)) {
        objection = guests_welcome(room, request->name, token);
    }
    Client *phone = objection ? NULL : guests_open(room, token);

    if (phone) {
        door->heard[guests_person(phone)] = now;
    }
    client_close(phone);
    return hand_over(objection, token);
}

static Reply claim(Door *door, Client *room, const Request *request, Millis now)
{
    RateLimit *limit = &door->petitions[request->peer];
    char token[TOKEN_DIGITS + 1];

    if (!rate_limit_allows(limit, petition_rate, now)) {
        return reply_refusal(STATUS_TOO_MANY, ASKED_TOO_OFTEN, NULL);
    }
    Objection objection = guests_claim(room, request->name, request->seat, token);

    if (!objection) {
        rate_limit_spend(limit, petition_rate, now);
    }
    return hand_over(objection, token);
}

const char *door_sit(Door *door, Client *phone, const Request *request, Millis now)
{
    RateLimit *limit = &door->petitions[request->peer];

    if (!rate_limit_allows(limit, petition_rate, now)) {
        return ASKED_TOO_OFTEN;
    }
    Objection objection = guests_sit(phone, request->seat);

    if (!objection && guests_has_asked(phone)) {
        rate_limit_spend(limit, petition_rate, now);
    }
    return objection_name(objection);
}

/* Once the guesses are spent even the right code is refused, or guessing would cost nothing. */
Reply door_answer(Door *door, Client *room, Phrases *phrases, const Request *request, Millis now)
{
    RateLimit *guesses = &door->guesses[request->peer];

    if (!rate_limit_allows(guesses, guess_rate, now) ||
        !rate_limit_allows(&door->all_guesses, all_guess_rate, now)) {
        return reply_refusal(STATUS_TOO_MANY, "too_many_guesses", NULL);
    }
    if (!guests_code_matches(room, request->code)) {
        rate_limit_spend(guesses, guess_rate, now);
        rate_limit_spend(&door->all_guesses, all_guess_rate, now);
        return reply_refusal(STATUS_FORBIDDEN, "wrong_code", NULL);
    }
    switch (request->ask) {
    case ASK_JOIN:
        return join(door, room, request, now);
    case ASK_CLAIM:
        return claim(door, room, request, now);
    default:
        return reply_with(STATUS_OK, report_door(room, phrases, request->language));
    }
}
