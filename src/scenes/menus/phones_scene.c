/* The lobby's stand-in during a game: inviting phones, and who holds each seat. */
#include "src/client/guests.h"
#include "src/scenes/lobby/invitation.h"
#include "src/scenes/lobby/lobby.h"
#include "ui/cards/faces.h"
#include "ui/cards/pieces.h"
#include "ui/widgets/widgets.h"

enum { DONE = 1, RELEASE, SWAP_BOT };

enum {
    INVITATION_WIDTH = 560,
    GAP = 40,
    SEAT_HEIGHT = 124,
    SEAT_GAP = 14,
    ONLOOKERS_HEIGHT = 48,
    BUTTON_WIDTH = 320,
    BUTTON_HEIGHT = 68
};

static void swap_bot(Shell *shell, Seat seat)
{
    if (has_bit(client_seating(shell->room).humans, seat)) {
        room_give_to_bot(shell->room, seat);
    } else {
        room_give_to_person(shell->room, seat);
    }
}

static void input(Shell *shell, void *state, const Intent *intent)
{
    (void)state;
    switch (intent_leaves(intent, DONE) ? DONE : hotspot_kind(intent->hotspot)) {
    case DONE:
        scene_pop(shell);
        break;
    case LOBBY_ONLOOKER:
        room_dismiss_onlooker(shell->room, hotspot_first(intent->hotspot));
        break;
    case RELEASE:
        room_release_phone(shell->room, hotspot_first(intent->hotspot));
        break;
    case SWAP_BOT:
        swap_bot(shell, hotspot_first(intent->hotspot));
        break;
    default:
        invitation_choose(shell, intent->hotspot);
        break;
    }
}

static const char *holder_key(const Shell *shell, const Seating *seating, Seat seat)
{
    if (has_bit(seating->phones, seat)) {
        return has_bit(phones_present(shell->phones), seat) ? "phones.present" : "phones.away";
    }
    return has_bit(seating->humans, seat) ? "phones.free" : "phones.bot";
}

static void draw_seat(Shell *shell, const Seating *seating, Seat seat, Rect row)
{
    Ui *ui = shell->ui;
    int suit = seating->leaders[seat];
    const char *name = seat_name(shell, seat);

    draw_plate(ui->canvas, row, 12, suit_dark(suit));
    draw_player(ui, suit, client_rival(shell->room, seat), MOOD_CALM,
                rect_in(row, 12, 12, 100, 100));
    draw_text(ui, rect_in(row, 130, 16, 310, 46), name, .size = 34, .colour = WHITE,
              .align = ALIGN_LEFT);
    draw_text(ui, rect_in(row, 130, 66, 310, 38), say(ui, holder_key(shell, seating, seat)),
              .size = 25, .colour = PAPER, .align = ALIGN_LEFT);
    if (has_bit(seating->phones, seat)) {
        button(ui, HOTSPOT(RELEASE, seat, 0), rect_in(row, 446, 32, 146, 60),
               .label = say(ui, "phones.release"));
    }
    button(ui, HOTSPOT(SWAP_BOT, seat, 0), rect_in(row, 602, 32, 244, 60),
           .label = say(ui, has_bit(seating->humans, seat) ? "phones.to_bot" : "phones.to_human"));
}

static void enter(Shell *shell, void *state)
{
    *(bool *)state = phones_address_count(shell->phones) > 1;
}

static void draw(Shell *shell, void *state)
{
    const bool *has_other_address = state;
    Ui *ui = shell->ui;
    bool on = phones_invitation(shell->phones);
    Seating seating = guests_seating(shell->room);
    Rect room = draw_dialog(ui, 1560, 900, say(ui, "menu.phones"));
    Rect invitation = cut_left(&room, INVITATION_WIDTH, GAP);
    Rect buttons = cut_bottom(&room, BUTTON_HEIGHT, GAP);

    if (!on) { /* first, to take the focus */
        invitation_draw(shell, invitation, *has_other_address);
    }
    button(ui, DONE, cut_right(&buttons, BUTTON_WIDTH, 0), .label = say(ui, "phones.done"),
           .primary = on, .size = 30);
    if (on) {
        invitation_draw(shell, invitation, *has_other_address);
    }
    for (Seat seat = 0; seat < seating.count; seat++) {
        draw_seat(shell, &seating, seat, cut_top(&room, SEAT_HEIGHT, SEAT_GAP));
    }
    onlookers_draw(shell, cut_top(&room, ONLOOKERS_HEIGHT, 0));
}

const Scene PHONES_SCENE = {
    .state_size = sizeof(bool), .overlay = true, .enter = enter, .input = input, .draw = draw};
