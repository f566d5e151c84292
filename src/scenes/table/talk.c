#include "src/scenes/table/talk.h"

#define REMARK_SECONDS 3.0F

static const struct {
    const char *occasion;
    int one_in;
} TALK[EVENT_KIND_COUNT] = {
    [EVENT_CARD_PLAYED] = {"play", 6},  [EVENT_DOUBTED] = {"doubt", 2},
    [EVENT_SAFE_STOLEN] = {"steal", 2}, [EVENT_HIRED] = {"hire", 5},
    [EVENT_MARK_PLACED] = {"mark", 5},
};

Remark talk_remark(const App *app, Seat seat, const char *occasion)
{
    static const char *const voices[LEADER_COUNT] = {"vesper", "calloway", "ortega", "juniper"};
    Remark remark = {.seat = seat};

    if (!has_bit(session_humans(app->session), seat)) {
        snprintf(remark.key, sizeof remark.key, "talk.%s.%s",
                 voices[session_table(app->session)->players[seat].leader], occasion);
        remark.seconds_left = REMARK_SECONDS;
    }
    return remark;
}

void talk_about(App *app, Remark *remark, const Event *event, int index)
{
    Rng whim = {index};

    if (TALK[event->kind].occasion && remark->seconds_left <= 0 &&
        rng_below(&whim, TALK[event->kind].one_in) == 0) {
        *remark = talk_remark(app, event->seat, TALK[event->kind].occasion);
        app_sound(app, remark->key[0] ? SOUND_TALK : SOUND_NONE);
    }
}
