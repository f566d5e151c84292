#include "src/scenes/lobby/invitation.h"

#include "ui/cards/pieces.h"
#include "ui/widgets/widgets.h"

enum {
    QUIET_MODULES = 4,
    ADDRESS_HEIGHT = 38,
    CODE_HEIGHT = 56,
    NOTE_HEIGHT = 30,
    BUTTON_HEIGHT = 76,
    SMALL_BUTTON_HEIGHT = 46,
    ABOUT_HEIGHT = 130,
    WARNING_HEIGHT = 84,
    SHOWN_CARDS = 4,
    GAP = 10,
};

#define PHONE_SHAPE 2.1F
#define CARD_SHAPE 0.72F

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

void invitation_choose(Shell *shell, HotspotId hotspot)
{
    if (hotspot == INVITATION_ON || hotspot == INVITATION_NEXT_ADDRESS) {
        listen_at_next_address(shell);
    } else if (hotspot == INVITATION_OFF) {
        phones_turn_off(shell->phones);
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

static void draw_code(Ui *ui, const Invitation *invitation, Rect room)
{
    const char *code = invitation->code;

    draw_text(ui, cut_bottom(&room, NOTE_HEIGHT, 0), say(ui, "phones.same_wifi"), .size = 23,
              .colour = MIST);
    draw_text(ui, cut_bottom(&room, CODE_HEIGHT, 0),
              say(ui, "phones.code", format(ui, "%.3s %s", code, code + 3)), .size = 48,
              .colour = GOLD);
    draw_text(ui, cut_bottom(&room, ADDRESS_HEIGHT, GAP),
              format(ui, "http://%s", address_text(invitation->address).text), .size = 32,
              .colour = WHITE);
    draw_qr(ui, invitation, rect_fitted(room, 1));
}

static void draw_phone_with_hand(Ui *ui, Rect room)
{
    static const Card HAND[SHOWN_CARDS] = {1, 3, 4, 6};
    Rect phone = rect_fitted(rect_inset(room, 3 * GAP, GAP), PHONE_SHAPE);
    Rect glass = rect_inset(phone, 2 * GAP, GAP);

    draw_plate(ui->canvas, phone, 2 * GAP, BRASS);
    draw_plate(ui->canvas, glass, GAP / 2.0F, DUSK);
    glass = rect_inset(glass, GAP / 2.0F, GAP / 2.0F);
    for (int i = 0; i < SHOWN_CARDS; i++) {
        draw_poker_card(ui, 1, HAND[i],
                        rect_fitted(rect_column(glass, i, SHOWN_CARDS, GAP / 2.0F), CARD_SHAPE));
    }
}

/* The button stands where the code will, so that a second click finds nothing to undo it. */
static void draw_offer(Ui *ui, Rect room)
{
    Rect warning = cut_bottom(&room, WARNING_HEIGHT, 2 * GAP);
    Rect turn_on = cut_bottom(&room, BUTTON_HEIGHT, GAP);

    draw_paragraph(ui, cut_bottom(&room, ABOUT_HEIGHT, GAP),
                   say(ui, phones_in_build() ? "phones.about" : "phones.not_built"), .size = 28,
                   .colour = WHITE);
    draw_phone_with_hand(ui, room);
    if (phones_in_build()) {
        button(ui, INVITATION_ON, rect_inset(turn_on, 2 * GAP, 0),
               .label = say(ui, "phones.turn_on"), .primary = true, .size = 32);
        draw_paragraph(ui, warning, say(ui, "phones.home_network"), .size = 22, .colour = MIST);
    }
}

void invitation_draw(Shell *shell, Rect room, bool has_other_address)
{
    Ui *ui = shell->ui;
    const Invitation *invitation = phones_invitation(shell->phones);

    if (!invitation) {
        draw_offer(ui, room);
        return;
    }
    Rect buttons = cut_bottom(&room, SMALL_BUTTON_HEIGHT, GAP);
    Rect left = rect_column(buttons, 0, 2, GAP), right = rect_column(buttons, 1, 2, GAP);

    draw_code(ui, invitation, room);
    button(ui, INVITATION_OFF,
           has_other_address ? left : rect_around(rect_centre(buttons), left.w, left.h),
           .label = say(ui, "phones.turn_off"), .size = 23);
    if (has_other_address) {
        button(ui, INVITATION_NEXT_ADDRESS, right, .label = say(ui, "phones.next_address"),
               .size = 23);
    }
}
