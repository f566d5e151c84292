/* Makes, compares and stores the join code and the tokens. */
#include "src/phones/protocol/keys.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "src/platform/platform.h"

enum {
    KEYS_VERSION = 1,
    CODE_RANGE = 1000000,
    MAX_RUNS = 1 << 20 /* keeps a Stamp exact in JavaScript */
};

bool keys_make(Keys *keys, Address address, Error *error)
{
    uint64_t random;

    if (!platform_random(&random, sizeof random)) {
        return error_from_errno(error, "the system's random source failed");
    }
    *keys = (Keys){.address = address};
    snprintf(keys->code, sizeof keys->code, "%06u", (unsigned)(random % CODE_RANGE));
    return true;
}

bool keys_grant(Keys *keys, Seat seat)
{
    uint64_t random[2];

    if (!platform_random(random, sizeof random)) {
        return false;
    }
    snprintf(keys->tokens[seat], sizeof keys->tokens[seat], "%016" PRIx64 "%016" PRIx64, random[0],
             random[1]);
    return true;
}

void keys_revoke(Keys *keys, Seat seat)
{
    memset(keys->tokens[seat], 0, sizeof keys->tokens[seat]);
}

SeatSet keys_seated(const Keys *keys)
{
    SeatSet seated = 0;

    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        seated |= keys->tokens[seat][0] ? bit(seat) : 0;
    }
    return seated;
}

bool keys_equal(const Keys *a, const Keys *b)
{
    return a->runs == b->runs && strcmp(a->code, b->code) == 0 &&
           memcmp(a->tokens, b->tokens, sizeof a->tokens) == 0;
}

static bool same_secret(const char *secret, const char *guess, size_t length)
{
    volatile unsigned difference = 0;

    for (size_t i = 0; i < length; i++) {
        difference |= (unsigned)(secret[i] ^ guess[i]);
    }
    return difference == 0 && secret[0] != '\0';
}

bool keys_code_matches(const Keys *keys, const char *code)
{
    return same_secret(keys->code, code, CODE_DIGITS);
}

Seat keys_seat_of(const Keys *keys, const char *token)
{
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        if (same_secret(keys->tokens[seat], token, TOKEN_DIGITS)) {
            return seat;
        }
    }
    return NONE;
}

static bool copy_digits(char *out, const char *text, size_t digits)
{
    if (strlen(text) != digits || strspn(text, "0123456789abcdef") != digits) {
        return false;
    }
    memcpy(out, text, digits + 1);
    return true;
}

bool keys_load(Keys *keys, const char *path)
{
    json_t *json = json_load_file(path, 0, NULL);
    const char *address;
    const char *code;
    const char *tokens[MAX_PLAYERS];
    int version;
    Error ignored;

    *keys = (Keys){0};
    bool sound = json_unpack(json, "{s:i, s:s, s:i, s:s, s:[ssss]}", "version", &version, "address",
                             &address, "runs", &keys->runs, "code", &code, "tokens", &tokens[0],
                             &tokens[1], &tokens[2], &tokens[3]) == 0 &&
                 version == KEYS_VERSION && address_parse(address, &keys->address, &ignored) &&
                 keys->runs >= 0 && keys->runs < MAX_RUNS &&
                 copy_digits(keys->code, code, CODE_DIGITS);
    for (int seat = 0; sound && seat < MAX_PLAYERS; seat++) {
        sound = !tokens[seat][0] || copy_digits(keys->tokens[seat], tokens[seat], TOKEN_DIGITS);
    }
    json_decref(json);
    return sound;
}

bool keys_save(const Keys *keys, const char *path, Error *error)
{
    json_t *json =
        json_pack("{s:i, s:s, s:i, s:s, s:[ssss]}", "version", KEYS_VERSION, "address",
                  address_text(keys->address).text, "runs", keys->runs, "code", keys->code,
                  "tokens", keys->tokens[0], keys->tokens[1], keys->tokens[2], keys->tokens[3]);
    char *text = json_dumps(json, JSON_INDENT(2));
    bool saved =
        text ? platform_write_atomically(path, text, error) : error_set(error, "out of memory");

    free(text);
    json_decref(json);
    return saved;
}
