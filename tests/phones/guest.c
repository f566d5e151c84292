#include "tests/phones/guest.h"

#include "engine/record/wire.h"
#include "tests/phones/caller.h"

Guest guest_at(App *app)
{
    return (Guest){app, .invitation = *phones_invitation(app->shell->phones)};
}

static int post(Guest *guest, const char *body)
{
    int line = caller_dial(guest->invitation.address.port, 1);

    caller_post(line, body);
    while (guest->app && !caller_ready(line, 1)) {
        app_serve_phones(guest->app);
    }
    Heard heard = caller_read(line);
    json_t *json = json_loads(strchr(heard.text, '{'), 0, NULL);
    const char *token = json_string_value(json_object_get(json, "token"));

    if (token) {
        SDL_strlcpy(guest->token, token, sizeof guest->token);
    }
    guest->stamp = json_integer_value(json_object_get(json, "stamp"));
    json_decref(json);
    return heard.status;
}

int guest_join(Guest *guest, Seat seat)
{
    char body[MAX_REQUEST_BYTES];

    snprintf(body, sizeof body, "{'ask':'join','code':'%s','seat':%d}", guest->invitation.code,
             seat);
    return post(guest, body);
}

int guest_knock(Guest *guest, const char *ask, const char *name)
{
    char body[MAX_REQUEST_BYTES];

    snprintf(body, sizeof body, "{'ask':'%s','code':'%s','name':'%s'}", ask, guest->invitation.code,
             name);
    return post(guest, body);
}

int guest_ask(Guest *guest, const char *ask, const char *more)
{
    char body[MAX_REQUEST_BYTES];
    long long stamp = strcmp(ask, "state") == 0 ? 0 : guest->stamp;

    snprintf(body, sizeof body, "{'ask':'%s','token':'%s','stamp':%lld%s}", ask, guest->token,
             stamp, more);
    return post(guest, body);
}

int guest_tap(Guest *guest, Move move)
{
    char field[128] = ",'move':";
    size_t start = strlen(field);
    json_t *json = move_to_json(move);

    json_dumpb(json, field + start, sizeof field - start - 1, JSON_COMPACT);
    json_decref(json);
    return guest_ask(guest, "move", field);
}

int guest_play(Guest *guest, Move move)
{
    guest_ask(guest, "state", "");
    return guest_tap(guest, move);
}
