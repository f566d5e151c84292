/* The room's yes or no to a phone that asks for a seat. It opens by itself, over anything. */
#include "src/scenes/scenes.h"
#include "ui/cards/faces.h"
#include "ui/cards/pieces.h"
#include "ui/widgets/widgets.h"

enum { REFUSE = 1, ALLOW };
enum { WIDTH = 1100, HEIGHT = 500, PORTRAIT = 210, BUTTON_HEIGHT = 76, GAP = 36 };

/* A press that was meant for the screen underneath must not give a hand away. */
#define DEAF_SECONDS 0.6F

typedef struct {
    Petition petition;
    float time;
} Asking;

static void enter(Shell *shell, void *state)
{
    ((Asking *)state)->petition = room_petition(shell->room);
    shell_sound(shell, SOUND_PAGE);
}

static bool has_lapsed(const Shell *shell, const Asking *asking)
{
    Petition now = room_petition(shell->room);

    return now.kind == PETITION_NONE || now.number != asking->petition.number;
}

static void update(Shell *shell, void *state, float seconds)
{
    Asking *asking = state;

    asking->time += seconds;
    if (has_lapsed(shell, asking)) {
        scene_pop(shell);
    }
}

static void input(Shell *shell, void *state, const Intent *intent)
{
    const Asking *asking = state;
    bool answered = intent->hotspot == ALLOW || intent_leaves(intent, REFUSE);

    if (answered && asking->time >= DEAF_SECONDS && !has_lapsed(shell, asking)) {
        room_answer_petition(shell->room, intent->hotspot == ALLOW);
        scene_pop(shell);
    }
}

static void draw(Shell *shell, void *state)
{
    const Petition *petition = &((Asking *)state)->petition;
    Ui *ui = shell->ui;
    Seating seating = client_seating(shell->room);
    bool seated = petition->seat < seating.count, moves_in = petition->kind == PETITION_MOVE_IN;
    const char *holder = seated ? seat_name(shell, petition->seat) : "";
    const char *name = petition->name[0] ? petition->name : holder;
    Rect room = draw_dialog(ui, WIDTH, HEIGHT,
                            say(ui, moves_in ? "petition.move_in" : "petition.seat", name));
    Rect buttons = cut_bottom(&room, BUTTON_HEIGHT, GAP);
    Rect portrait = rect_fitted(cut_left(&room, PORTRAIT, GAP), 1);

    if (seated) {
        draw_player(ui, seating.leaders[petition->seat], client_rival(shell->room, petition->seat),
                    MOOD_CALM, portrait);
    } else {
        draw_picture_tinted(ui->canvas, "pieces/icon-phone", portrait, BRASS);
    }
    draw_paragraph(ui, room,
                   say(ui, moves_in ? "petition.move_in.text" : "petition.seat.text", name, holder),
                   .size = 32, .colour = WHITE, .align = ALIGN_LEFT);
    button(ui, REFUSE, rect_column(buttons, 0, 2, GAP), .label = say(ui, "petition.no"),
           .size = 32);
    button(ui, ALLOW, rect_column(buttons, 1, 2, GAP), .label = say(ui, "petition.yes"),
           .primary = true, .size = 32);
    ui->moving |= ((Asking *)state)->time < DEAF_SECONDS;
}

const Scene PETITION_SCENE = {.state_size = sizeof(Asking),
                              .overlay = true,
                              .enter = enter,
                              .input = input,
                              .update = update,
                              .draw = draw};
