/* What a phone may ask, and what it gets back. docs/phones.md lists the requests. */
#ifndef SRC_PHONES_PROTOCOL_REQUEST_H
#define SRC_PHONES_PROTOCOL_REQUEST_H

#include "engine/prompt/prompt.h"
#include "engine/rules/move.h"
#include "src/host/facts.h"
#include "src/phones/rate_limit.h"
#include "src/store/phones_file.h"

enum { MAX_REQUEST_BYTES = 512 };

/* Numbers each state that phones are shown. It only goes up, restarts included. */
typedef int64_t Stamp;

typedef enum {
    ASK_SEATS, /* these three carry the code, and the rest a token */
    ASK_JOIN,
    ASK_CLAIM,
    ASK_NAME, /* these six are about the party */
    ASK_LEADER,
    ASK_SIT,
    ASK_STAND,
    ASK_LEAVE,
    ASK_NEXT,
    ASK_STATE, /* and the rest, which carry a stamp, about the game */
    ASK_MOVE,
    ASK_CHOOSE,
    ASK_UNDO,
    ASK_HINT,
    ASK_GUESS,
    ASK_COUNT
} Ask;

/* How much of the story the reply is to have. With any, it keeps step with the shared screen. */
typedef enum { TELLING_NONE, TELLING_RECENT, TELLING_WHOLE, TELLING_COUNT } Telling;

typedef struct {
    Ask ask;
    Language language;
    char code[CODE_DIGITS + 1];
    char name[MAX_REQUEST_BYTES]; /* as it was typed */
    Seat seat;                    /* or NONE */
    uint8_t leader;
    char token[TOKEN_DIGITS + 1];
    Stamp stamp; /* of the state that the phone is showing */
    Move move;
    Shortcut shortcut;
    uint8_t claim;
    Guess guess;
    Telling telling;
    Peer peer; /* these two are filled in by whoever received it */
    Millis arrived;
} Request;

static inline bool request_has_code(const Request *request)
{
    return request->ask <= ASK_CLAIM;
}

static inline bool request_has_stamp(const Request *request)
{
    return request->ask >= ASK_STATE;
}

typedef enum {
    STATUS_OK = 200,
    STATUS_MALFORMED = 400,
    STATUS_FORBIDDEN = 403,
    STATUS_NOT_FOUND = 404,
    STATUS_CONFLICT = 409,
    STATUS_TOO_LARGE = 413,
    STATUS_TOO_MANY = 429,
    STATUS_HEADERS_TOO_LARGE = 431,
    STATUS_UNAVAILABLE = 503,
} Status;

typedef struct {
    Status status;
    char *body; /* JSON for free(); NULL if memory ran out */
} Reply;

static inline bool request_has_move(const Request *request)
{
    return request->ask == ASK_MOVE || request->ask == ASK_CHOOSE;
}

/* Checks only the form of a request. `body` may hold any bytes. */
bool request_parse(const char *body, size_t length, Request *request, Error *error);

/* Takes over the reference to `json`. */
Reply reply_with(Status status, json_t *json);

/* `reason` is a word that the page translates. `detail` is for programmers, and may be NULL. */
Reply reply_refusal(Status status, const char *reason, const char *detail);

/* A tap that came too late. `because` is a word for what overtook it, which the page translates. */
Reply reply_overtaken(const char *reason, const char *because);

#endif
