/* Inviting phones: the QR code, the address and the join code, and who holds each seat. */
#include "src/client/guests.h"
#include "src/scenes/scenes.h"
#include "ui/cards/pieces.h"
#include "ui/widgets/widgets.h"

enum { DONE = 1, TURN_ON, TURN_OFF, NEXT_ADDRESS, RELEASE, SWAP_BOT };

enum { QR_SIDE = 500, QUIET_MODULES = 4, SEAT_PITCH = 138 };

static void listen_at_next_address(Shell *shell)
{
    Error error;

    if (phones_address_count(shell->phones) == 0) {
        error_set(&error, "%s", say(shell->ui, "phones.no_network"));
    } else if (phones_listen_next(shell->phones, &error)) {
        return;
    }
    toast_trouble(&shell->toast, "toast.phones", &error);
}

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
    case TURN_ON:
    case NEXT_ADDRESS:
        listen_at_next_address(shell);
        break;
    case TURN_OFF:
        phones_turn_off(shell->phones);
        break;
    case RELEASE:
        room_release_phone(shell->room, hotspot_first(intent->hotspot));
        break;
    case SWAP_BOT:
        swap_bot(shell, hotspot_first(intent->hotspot));
        break;
    default:
        break;
    }
}

/* Each run of dark modules is one stroke. */
static void draw_qr(Ui *ui, const Invitation *invitation, Rect square)
{
    int size = invitation->qr_size;
    float module = square.w / (size + 2 * QUIET_MODULES);
    Rect code = rect_inset(square, QUIET_MODULES * module, QUIET_MODULES * module);

    draw_plate(ui->canvas, square, 14, WHITE);
    for (int row = 0; row < size; row++) {
        for (int start = 0, end = 0; start < size; start = ++end) {
            while (end < size && invitation->qr[row][end]) {
                end++;
            }
            if (end > start) {
                canvas_fill(
                    ui->canvas,
                    rect_in(code, start * module, row * module, (end - start) * module, module),
                    INK);
            }
        }
    }
}

static void draw_invitation(Ui *ui, const Invitation *invitation, Rect room)
{
    const char *code = invitation->code;

    draw_qr(ui, invitation, rect_in(room, (room.w - QR_SIDE) / 2, 0, QR_SIDE, QR_SIDE));
    draw_text(ui, rect_in(room, 0, 510, room.w, 36), say(ui, "phones.scan"), .size = 25,
              .colour = MIST);
    draw_text(ui, rect_in(room, 0, 546, room.w, 50),
              format(ui, "http://%s", address_text(invitation->address).text), .size = 38,
              .colour = WHITE);
    draw_text(ui, rect_in(room, 0, 598, room.w, 68),
              say(ui, "phones.code", format(ui, "%.3s %s", code, code + 3)), .size = 52,
              .colour = GOLD);
}

static void draw_offer(Ui *ui, Rect room)
{
    draw_picture_tinted(ui->canvas, "pieces/icon-phone",
                        rect_in(room, room.w / 2 - 110, 20, 220, 220), BRASS);
    draw_paragraph(ui, rect_in(room, 20, 260, room.w - 40, 220),
                   say(ui, phones_in_build() ? "phones.about" : "phones.not_built"), .size = 30,
                   .colour = WHITE);
    if (phones_in_build()) {
        button(ui, TURN_ON, rect_in(room, room.w / 2 - 200, 510, 400, 76),
               .label = say(ui, "phones.turn_on"), .primary = true, .size = 32);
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
    draw_leader(ui, suit, rect_in(row, 12, 12, 100, 100));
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
    const Invitation *invitation = phones_invitation(shell->phones);
    Seating seating = guests_seating(shell->room);
    Rect room = draw_dialog(ui, 1560, 900, say(ui, "menu.phones"));
    Rect left = rect_in(room, 0, 0, room.w - 890, 670),
         right = rect_in(room, room.w - 860, 0, 860, room.h);

    if (invitation) {
        draw_invitation(ui, invitation, left);
    } else {
        draw_offer(ui, left);
    }
    button(ui, DONE, rect_in(right, 540, right.h - 72, 320, 68), .label = say(ui, "phones.done"),
           .primary = invitation, .size = 30);
    if (invitation) {
        button(ui, TURN_OFF, rect_in(right, 200, right.h - 72, 320, 68),
               .label = say(ui, "phones.turn_off"), .size = 28);
    }
    if (invitation && *has_other_address) {
        button(ui, NEXT_ADDRESS, rect_in(left, left.w / 2 - 160, room.h - 72, 320, 68),
               .label = say(ui, "phones.next_address"), .size = 28);
    }
    for (Seat seat = 0; seat < seating.count; seat++) {
        draw_seat(shell, &seating, seat, rect_in(right, 0, seat * SEAT_PITCH, right.w, 124));
    }
    draw_paragraph(ui, rect_in(right, 0, 560, right.w, 100), say(ui, "phones.home_network"),
                   .size = 25, .colour = MIST);
}

const Scene PHONES_SCENE = {
    .state_size = sizeof(bool), .overlay = true, .enter = enter, .input = input, .draw = draw};
