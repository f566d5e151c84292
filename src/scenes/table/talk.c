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

Remark talk_remark(const Shell *shell, Seat seat, const char *occasion)
{
    static const char *const voices[LEADER_COUNT] = {"vesper", "calloway", "ortega", "juniper"};
    Remark remark = {.seat = seat};

    if (!has_bit(client_humans(shell->room), seat)) {
        snprintf(remark.key, sizeof remark.key, "talk.%s.%s",
                 voices[client_table(shell->room)->players[seat].leader], occasion);
        remark.seconds_left = REMARK_SECONDS;
    }
    return remark;
}

void talk_about(Shell *shell, Remark *remark, const Event *event, int index)
{
    Rng whim = {index};

    if (TALK[event->kind].occasion && remark->seconds_left <= 0 &&
        rng_below(&whim, TALK[event->kind].one_in) == 0) {
        *remark = talk_remark(shell, event->seat, TALK[event->kind].occasion);
        shell_sound(shell, remark->key[0] ? SOUND_TALK : SOUND_NONE);
    }
}
