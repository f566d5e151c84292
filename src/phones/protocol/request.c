/* Turns the bytes of a request into a Request, and JSON into a Reply. */
#include "src/phones/protocol/request.h"

#include <string.h>

#include "engine/base/reader.h"
#include "engine/cards/language.h"
#include "engine/record/wire.h"

static const struct {
    const char *name;
    const char *keys;
} asks[ASK_COUNT] = {
    [ASK_SEATS] = {"seats", "ask, language, code"},
    [ASK_JOIN] = {"join", "ask, language, code, seat, name"},
    [ASK_CLAIM] = {"claim", "ask, language, code, seat, name"},
    [ASK_NAME] = {"name", "ask, language, token, story, name"},
    [ASK_LEADER] = {"leader", "ask, language, token, story, leader"},
    [ASK_SIT] = {"sit", "ask, language, token, story, seat"},
    [ASK_STAND] = {"stand", "ask, language, token, story"},
    [ASK_LEAVE] = {"leave", "ask, language, token, story"},
    [ASK_NEXT] = {"next", "ask, language, token, story"},
    [ASK_STATE] = {"state", "ask, language, token, story, stamp"},
    [ASK_MOVE] = {"move", "ask, language, token, story, stamp, move"},
    [ASK_CHOOSE] = {"choose", "ask, language, token, story, stamp, move, shortcut"},
    [ASK_HINT] = {"hint", "ask, language, token, story, stamp"},
    [ASK_GUESS] = {"guess", "ask, language, token, story, stamp, claim, guess"},
    [ASK_UNDO] = {"undo", "ask, language, token, story, stamp"},
};

static const char *ask_keyword(int ask)
{
    return asks[ask].name;
}

static const char *shortcut_keyword(int shortcut)
{
    return shortcut_name(shortcut);
}

static const char *telling_keyword(int telling)
{
    static const char *const names[TELLING_COUNT] = {"none", "recent", "whole"};

    return names[telling];
}

static const char *guess_keyword(int bluff)
{
    return bluff ? "bluff" : "honest";
}

static void read_secret(Reader *reader, const json_t *json, const char *name, char *out,
                        size_t digits)
{
    const char *text = json_string_value(json_object_get(json, name));

    if (text && strlen(text) == digits) {
        memcpy(out, text, digits + 1);
    } else {
        reader_fail(reader, "\"%s\" must be a string of %zu digits", name, digits);
    }
}

static void read_name(Reader *reader, const json_t *json, Request *request)
{
    const char *name = json_string_value(json_object_get(json, "name"));

    if (name) {
        SDL_strlcpy(request->name, name, sizeof request->name);
    } else {
        reader_fail(reader, "\"name\" must be a string");
    }
}

static uint8_t read_index(Reader *reader, const json_t *json, const char *name, int count)
{
    return read_int(reader, json_object_get(json, name), name, 0, count - 1, REQUIRED);
}

static void read_guest(Reader *reader, const json_t *json, Request *request)
{
    read_secret(reader, json, "code", request->code, CODE_DIGITS);
    if (request->ask == ASK_SEATS) {
        return;
    }
    if (!json_object_get(json, "name")) {
        request->seat = read_index(reader, json, "seat", MAX_PLAYERS);
    } else if (json_object_get(json, "seat")) {
        reader_fail(reader, "give either \"name\" or \"seat\"");
    } else {
        read_name(reader, json, request);
    }
}

static void read_member(Reader *reader, const json_t *json, Request *request)
{
    read_secret(reader, json, "token", request->token, TOKEN_DIGITS);
    if (request->ask == ASK_NAME) {
        read_name(reader, json, request);
    } else if (request->ask == ASK_LEADER) {
        request->leader = read_index(reader, json, "leader", LEADER_COUNT);
    } else if (request->ask == ASK_SIT) {
        request->seat = read_index(reader, json, "seat", MAX_PLAYERS);
    }
}

static void read_player(Reader *reader, const json_t *json, Request *request)
{
    const json_t *stamp = json_object_get(json, "stamp");

    read_secret(reader, json, "token", request->token, TOKEN_DIGITS);
    request->stamp = json_integer_value(stamp);
    if (!json_is_integer(stamp)) {
        reader_fail(reader, "\"stamp\" must be a whole number");
    }
    request->shortcut = read_keyword(reader, json_object_get(json, "shortcut"), "shortcut",
                                     shortcut_keyword, SHORTCUT_COUNT, SHORTCUT_NONE);
    if (request->ask == ASK_GUESS) {
        request->claim = read_index(reader, json, "claim", MAX_CLAIMS);
        request->guess = GUESS_HONEST + read_keyword(reader, json_object_get(json, "guess"),
                                                     "guess", guess_keyword, 2, REQUIRED);
    }
    if (request_has_move(request) && !reader->failed) {
        reader->failed =
            !move_from_json(json_object_get(json, "move"), &request->move, reader->error);
    }
}

bool request_parse(const char *body, size_t length, Request *request, Error *error)
{
    Reader reader = {.error = error};

    if (length > MAX_REQUEST_BYTES) {
        return error_set(error, "a request is at most %d bytes", MAX_REQUEST_BYTES);
    }
    json_t *json = read_json_text(&reader, body, length);
    if (!json) {
        return false;
    }
    *request = (Request){.seat = NONE};
    request->ask = read_keyword(&reader, json_object_get(json, "ask"), "ask", ask_keyword,
                                ASK_COUNT, REQUIRED);
    if (!reader.failed && read_object(&reader, json, asks[request->ask].keys)) {
        request->language = read_keyword(&reader, json_object_get(json, "language"), "language",
                                         language_code, language_count(), LANGUAGE_EN);
        request->telling = read_keyword(&reader, json_object_get(json, "story"), "story",
                                        telling_keyword, TELLING_COUNT, TELLING_NONE);
        if (request_has_code(request)) {
            read_guest(&reader, json, request);
        } else if (request_has_stamp(request)) {
            read_player(&reader, json, request);
        } else {
            read_member(&reader, json, request);
        }
    }
    json_decref(json);
    return !reader.failed;
}

Reply reply_with(Status status, json_t *json)
{
    char *body = json_dumps(json, JSON_COMPACT);

    json_decref(json);
    return (Reply){body ? status : STATUS_UNAVAILABLE, body};
}

Reply reply_refusal(Status status, const char *reason, const char *detail)
{
    json_t *json = json_pack("{s:s}", "refused", reason);

    if (detail) {
        json_object_set_new(json, "detail", json_string(detail));
    }
    return reply_with(status, json);
}

Reply reply_overtaken(const char *reason, const char *because)
{
    return reply_with(STATUS_CONFLICT,
                      json_pack("{ss ss*}", "refused", reason, "because", because));
}
