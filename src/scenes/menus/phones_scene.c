/* Inviting phones: the QR code, the address and the join code, and who holds each seat. */
#include "src/scenes/menus/setup.h"
#include "src/scenes/scenes.h"
#include "ui/cards/pieces.h"
#include "ui/widgets/widgets.h"

enum { DONE = 1, TURN_ON, TURN_OFF, NEXT_ADDRESS, RELEASE, SWAP_BOT };

enum { QR_SIDE = 500, QUIET_MODULES = 4, SEAT_PITCH = 138 };

static void listen_at_next_address(App *app)
{
    Error error;

    if (!hosting_start_next(app, &error)) {
        toast_trouble(&app->toast, "toast.phones", &error);
    }
}

static void swap_bot(App *app, Seat seat)
{
    Company company = hosting_company(app);
    Sitter sitter = has_bit(company.seating.humans, seat) ? SITTER_NORMAL : SITTER_HUMAN;
    Lineup *lineup = setup_lineup(app);

    if (company.session) {
        session_set_controller(company.session, seat, sitter_name(sitter));
    } else {
        lineup_set_sitter(app, lineup, lineup_place_of(lineup, seat), sitter);
    }
}

static void input(App *app, void *state, const Intent *intent)
{
    (void)state;
    switch (intent_leaves(intent, DONE) ? DONE : hotspot_kind(intent->hotspot)) {
    case DONE:
        scene_pop(app);
        break;
    case TURN_ON:
        if (scene_state(app, &SETUP_SCENE)) {
            hosting_end(app); /* or the last game's phones would hold seats in this one */
        }
        listen_at_next_address(app);
        break;
    case NEXT_ADDRESS:
        listen_at_next_address(app);
        break;
    case TURN_OFF:
        hosting_end(app);
        break;
    case RELEASE:
        phones_release(app->hosting.phones, hotspot_first(intent->hotspot));
        break;
    case SWAP_BOT:
        swap_bot(app, hotspot_first(intent->hotspot));
        break;
    default:
        return;
    }
    hosting_update(app);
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

static const char *holder_key(const App *app, const Seating *seating, Seat seat)
{
    if (has_bit(app->phone_seats, seat)) {
        return has_bit(phones_present(app->hosting.phones), seat) ? "phones.present"
                                                                  : "phones.away";
    }
    return has_bit(seating->humans, seat) ? "phones.free" : "phones.bot";
}

static void draw_seat(App *app, const Company *company, Seat seat, Rect row)
{
    Ui *ui = app->ui;
    const Seating *seating = &company->seating;
    int suit = seating->leaders[seat];
    const char *name = player_name(ui, company->deck, seating->names[seat], suit);

    draw_plate(ui->canvas, row, 12, suit_dark(suit));
    draw_leader(ui, suit, rect_in(row, 12, 12, 100, 100));
    draw_text(ui, rect_in(row, 130, 16, 310, 46), name, .size = 34, .colour = WHITE,
              .align = ALIGN_LEFT);
    draw_text(ui, rect_in(row, 130, 66, 310, 38), say(ui, holder_key(app, seating, seat)),
              .size = 25, .colour = PAPER, .align = ALIGN_LEFT);
    if (has_bit(app->phone_seats, seat)) {
        button(ui, HOTSPOT(RELEASE, seat, 0), rect_in(row, 446, 32, 146, 60),
               .label = say(ui, "phones.release"));
    }
    button(ui, HOTSPOT(SWAP_BOT, seat, 0), rect_in(row, 602, 32, 244, 60),
           .label = say(ui, has_bit(seating->humans, seat) ? "phones.to_bot" : "phones.to_human"));
}

static void enter(App *app, void *state)
{
    uint32_t hosts[MAX_INTERFACES];

    *(bool *)state = app->hosting.may_roam && address_list_hosts(hosts) > 1;
}

static void draw(App *app, void *state)
{
    const bool *has_other_address = state;
    Ui *ui = app->ui;
    const Phones *phones = app->hosting.phones;
    Company company = hosting_company(app);
    Rect room = draw_dialog(ui, 1560, 900, say(ui, "menu.phones"));
    Rect left = rect_in(room, 0, 0, room.w - 890, 670),
         right = rect_in(room, room.w - 860, 0, 860, room.h);

    if (phones) {
        draw_invitation(ui, phones_invitation(phones), left);
    } else {
        draw_offer(ui, left);
    }
    button(ui, DONE, rect_in(right, 540, right.h - 72, 320, 68), .label = say(ui, "phones.done"),
           .primary = phones, .size = 30);
    if (phones) {
        button(ui, TURN_OFF, rect_in(right, 200, right.h - 72, 320, 68),
               .label = say(ui, "phones.turn_off"), .size = 28);
    }
    if (phones && *has_other_address) {
        button(ui, NEXT_ADDRESS, rect_in(left, left.w / 2 - 160, room.h - 72, 320, 68),
               .label = say(ui, "phones.next_address"), .size = 28);
    }
    for (Seat seat = 0; seat < company.seating.count; seat++) {
        draw_seat(app, &company, seat, rect_in(right, 0, seat * SEAT_PITCH, right.w, 124));
    }
    draw_paragraph(ui, rect_in(right, 0, 560, right.w, 100), say(ui, "phones.home_network"),
                   .size = 25, .colour = MIST);
}

const Scene PHONES_SCENE = {
    .state_size = sizeof(bool), .overlay = true, .enter = enter, .input = input, .draw = draw};
