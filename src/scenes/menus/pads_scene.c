/* Whose pad is whose. The game also waits here while one is unplugged. */
#include "src/scenes/scenes.h"
#include "ui/widgets/widgets.h"

enum { BACK = 1, OWNER };

/* As the owner of a pad: whoever holds it. */
enum { PASSED_ROUND = MAX_PLAYERS };

static int lost_pad(const Shell *shell)
{
    for (int pad = 0; pad < MAX_PADS; pad++) {
        if (shell->devices.pads.pads[pad].lost) {
            return pad;
        }
    }
    return NO_PAD;
}

/* The state is whether the game is waiting for a pad to come back. */
static void enter(Shell *shell, void *state)
{
    *(bool *)state = lost_pad(shell) != NO_PAD;
}

static void update(Shell *shell, void *state, float seconds)
{
    (void)seconds;
    if (*(bool *)state && lost_pad(shell) == NO_PAD) {
        scene_pop(shell);
    }
}

/* Playing on without a pad hands its seat to the keyboard and mouse. */
static void leave(Shell *shell, void *state)
{
    (void)state;
    while (lost_pad(shell) != NO_PAD) {
        couch_forget_pad(shell, lost_pad(shell));
    }
}

static void step_owner(Shell *shell, int pad, int step)
{
    Seat owner = at_most(PASSED_ROUND, room_pad_seat(shell->room, pad));

    do {
        owner = (owner + PASSED_ROUND + 1 + step) % (PASSED_ROUND + 1);
    } while (owner != PASSED_ROUND && !has_bit(room_screen_seats(shell->room), owner));
    shell->devices.pads.pads[pad].passed_round = owner == PASSED_ROUND;
    room_give_pad(shell->room, pad, owner == PASSED_ROUND ? NONE : owner);
}

static void input(Shell *shell, void *state, const Intent *intent)
{
    (void)state;
    if (intent_leaves(intent, BACK)) {
        scene_pop(shell);
    } else if (hotspot_kind(intent->hotspot) == OWNER) {
        step_owner(shell, hotspot_first(intent->hotspot), stepper_step(intent->hotspot));
    }
}

static const char *owner_name(const Shell *shell, int pad)
{
    if (shell->devices.pads.pads[pad].passed_round) {
        return say(shell->ui, "pads.shared");
    }
    return couch_pad_seats(shell, pad) ? seat_name(shell, room_pad_seat(shell->room, pad))
                                       : say(shell->ui, "pads.unclaimed");
}

static void draw(Shell *shell, void *state)
{
    Ui *ui = shell->ui;
    int missing = lost_pad(shell);
    bool lost = missing != NO_PAD;
    Rect room = draw_dialog(ui, 1000, 720, say(ui, lost ? "pause.title" : "pads.title"));
    const char *words = say(ui, "pads.advice");

    (void)state;
    if (lost) {
        words = say(
            ui, shell->devices.pads.pads[missing].passed_round ? "pads.lost_shared" : "pads.lost",
            owner_name(shell, missing));
    }
    draw_paragraph(ui, rect_in(room, 20, 0, room.w - 40, 110), words, .size = lost ? 34 : 27,
                   .colour = lost ? CORAL : WHITE);
    for (int i = 0; i < MAX_PADS; i++) {
        const Pad *pad = &shell->devices.pads.pads[i];
        Rect row = rect_in(room, 60, 130 + i * 80, 800, 62);
        Rgba colour = i == shell->devices.pad_in_use ? GOLD : MIST;
        draw_picture_tinted(ui->canvas, "pieces/icon-pad", rect_in(row, 0, 0, 62, 62),
                            pad->controller ? colour : DUSK);
        draw_text(ui, rect_in(row, 84, 0, 240, row.h), say(ui, "pads.pad", numeral(ui, i + 1)),
                  .size = 30, .colour = colour, .align = ALIGN_LEFT);
        if (pad->controller) {
            draw_stepper(ui, OWNER, i, rect_in(row, 340, 0, 460, row.h), owner_name(shell, i));
        } else {
            draw_text(ui, rect_in(row, 340, 0, 460, row.h),
                      say(ui, pad->lost ? "pads.unplugged" : "pads.none"), .size = 28,
                      .colour = pad->lost ? CORAL : MIST);
        }
    }
    button(ui, BACK, rect_in(room, 260, room.h - 72, 400, 68),
           .label = say(ui, lost ? "pads.play_on" : "menu.back"), .primary = true);
}

const Scene PADS_SCENE = {.state_size = sizeof(bool),
                          .overlay = true,
                          .enter = enter,
                          .input = input,
                          .update = update,
                          .draw = draw,
                          .leave = leave};
