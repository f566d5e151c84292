#include "src/store/phones_file.h"

enum { PHONES_VERSION = 2, MAX_RUNS = (1 << 20) - 1 /* keeps a stamp exact in JavaScript */ };

/* Exactly `digits` hexadecimal digits, or none. */
static void read_digits(Reader *reader, const json_t *json, const char *name, char *out,
                        size_t digits)
{
    read_string_into(reader, json, name, out, digits + 1);
    if (out[0] && strspn(out, "0123456789abcdef") != digits) {
        reader_fail(reader, "\"%s\" must be %zu digits", name, digits);
    }
}

static void read_owners(Reader *reader, const json_t *people, PhonesFile *file)
{
    file->owner_count = (int)read_array(reader, people, "people", 0, MAX_PHONES);
    for (int i = 0; i < file->owner_count; i++) {
        const json_t *json = json_array_get(people, i);
        PhoneOwner *owner = &file->owners[i];

        read_digits(reader, json_object_get(json, "token"), "token", owner->token, TOKEN_DIGITS);
        read_digits(reader, json_object_get(json, "game"), "game", owner->game.text,
                    GAME_ID_DIGITS);
        read_string_into(reader, json_object_get(json, "name"), "name", owner->name,
                         MAX_NAME_BYTES);
        owner->seat =
            read_int(reader, json_object_get(json, "seat"), "seat", 0, MAX_PLAYERS - 1, REQUIRED);
        owner->may_watch = read_bool(reader, json_object_get(json, "may_watch"), "may_watch");
    }
}

static void read_tokens_by_seat(Reader *reader, const json_t *tokens, PhonesFile *file)
{
    size_t count = read_array(reader, tokens, "tokens", MAX_PLAYERS, MAX_PLAYERS);

    file->of_autosave = true;
    for (size_t seat = 0; seat < count; seat++) {
        PhoneOwner *owner = &file->owners[file->owner_count];

        read_digits(reader, json_array_get(tokens, seat), "tokens", owner->token, TOKEN_DIGITS);
        owner->seat = seat;
        file->owner_count += owner->token[0] != '\0';
    }
}

void phones_file_parse(Reader *reader, const json_t *json, void *into)
{
    const json_t *address = json_object_get(json, "address");
    PhonesFile read = {0};

    read_version(reader, json, PHONES_VERSION, REQUIRED);
    read_string_into(reader, address, "address", read.address, MAX_ADDRESS_BYTES);
    read.runs = read_int(reader, json_object_get(json, "runs"), "runs", 0, MAX_RUNS, REQUIRED);
    read_digits(reader, json_object_get(json, "code"), "code", read.code, CODE_DIGITS);
    if (json_integer_value(json_object_get(json, "version")) == 1) {
        read_tokens_by_seat(reader, json_object_get(json, "tokens"), &read);
    } else {
        read_owners(reader, json_object_get(json, "people"), &read);
    }
    if (!reader->failed) {
        *(PhonesFile *)into = read;
    }
}

void phones_file_save(const PhonesFile *file, Store *store)
{
    json_t *people = json_array();

    for (const PhoneOwner *owner = file->owners; owner < file->owners + file->owner_count;
         owner++) {
        json_array_append_new(people, json_pack("{ss ss ss si sb}", "token", owner->token, "name",
                                                owner->name, "game", owner->game.text, "seat",
                                                owner->seat, "may_watch", owner->may_watch));
    }
    store_write_json(store, PHONES_FILE,
                     json_pack("{si ss si ss so}", "version", PHONES_VERSION, "address",
                               file->address, "runs", file->runs % MAX_RUNS, "code", file->code,
                               "people", people));
}
