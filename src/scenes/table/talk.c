#include "src/scenes/table/talk.h"

#include "engine/cards/card_text.h"
#include "ui/cards/pieces.h"

#define REMARK_SECONDS 3.0F

/* Catches up on any Events that were not shown, and starts again after an undo. */
static LeaderLine hear_up_to(const Client *room, Remark *remark, int index)
{
    LeaderLine line = {0};

    if (remark->heard > index) {
        remark->banter = (Banter){0};
        remark->heard = 0;
    }
    remark->banter.quiet = client_humans(room);
    for (Seat seat = 0; seat < client_table(room)->player_count; seat++) {
        remark->banter.rivals[seat] = client_rival(room, seat);
    }
    while (remark->heard <= index) {
        Event event = client_event(room, remark->heard++);
        line = banter_hear(&remark->banter, &event);
    }
    return line;
}

LeaderLine talk_line(const Shell *shell, int index)
{
    return hear_up_to(shell->room, &(Remark){0}, index);
}

void talk_about(Shell *shell, Remark *remark, int index)
{
    LeaderLine line = hear_up_to(shell->room, remark, index);

    if (line.occasion != OCCASION_NONE && line.occasion != OCCASION_WIN) { /* scoring shows that */
        int suit = suit_of(client_table(shell->room), line.seat);

        SDL_strlcpy(remark->key, line_key(suit, line).text, sizeof remark->key);
        remark->seat = line.seat;
        remark->slot = line.slot;
        remark->seconds_left = REMARK_SECONDS;
        shell_sound(shell, SOUND_TALK);
    }
}

const char *remark_words(Ui *ui, const Remark *remark)
{
    return say(ui, remark->key, card_label(remark->slot));
}
