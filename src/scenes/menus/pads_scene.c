/* Whose pad is whose. The game also waits here while one is unplugged. */
#include "src/scenes/scenes.h"
#include "ui/widgets/widgets.h"

enum { BACK = 1, OWNER };

typedef struct {
    SeatSet seats;
    char names[MAX_PLAYERS][MAX_NAME_BYTES];
    bool waiting; /* for a pad to come back */
} PadsScene;

static const Pad *lost_pad(const App *app)
{
    for (int i = 0; i < MAX_PADS; i++) {
        if (app->pads.pads[i].lost) {
            return &app->pads.pads[i];
        }
    }
    return NULL;
}

void pads_scene_open(App *app, SeatSet seats, const char *const names[MAX_PLAYERS])
{
    PadsScene *scene = scene_push(app, &PADS_SCENE);

    scene->seats = seats;
    scene->waiting = lost_pad(app);
    for (uint32_t left = seats; left;) {
        Seat seat = take_bit(&left);
        SDL_utf8strlcpy(scene->names[seat], names[seat], MAX_NAME_BYTES);
    }
}

void pads_scene_open_for_game(App *app)
{
    const char *names[MAX_PLAYERS] = {0};

    seat_names(app, names);
    pads_scene_open(app, screen_seats(app), names);
}

static void update(App *app, void *state, float seconds)
{
    const PadsScene *scene = state;

    (void)seconds;
    if (scene->waiting && !lost_pad(app)) {
        scene_pop(app);
    }
}

/* Playing on without a pad hands its seat to the keyboard and mouse. */
static void leave(App *app, void *state)
{
    (void)state;
    for (int i = 0; i < MAX_PADS; i++) {
        if (app->pads.pads[i].lost) {
            app->pads.pads[i] = (Pad){.seat = NONE};
        }
    }
}

static void input(App *app, void *state, const Intent *intent)
{
    const PadsScene *scene = state;

    if (intent_leaves(intent, BACK)) {
        scene_pop(app);
    } else if (hotspot_kind(intent->hotspot) == OWNER) {
        Pad *pad = &app->pads.pads[hotspot_first(intent->hotspot)];
        do {
            pad->seat = (SDL_min(pad->seat, PASSED_ROUND) + PASSED_ROUND + 1 +
                         stepper_step(intent->hotspot)) %
                        (PASSED_ROUND + 1);
        } while (pad->seat != PASSED_ROUND && !has_bit(scene->seats, pad->seat));
    }
}

static const char *owner_name(Ui *ui, const PadsScene *scene, const Pad *pad)
{
    if (has_bit(scene->seats, pad->seat)) {
        return scene->names[pad->seat];
    }
    return say(ui, pad->seat == PASSED_ROUND ? "pads.shared" : "pads.unclaimed");
}

static void draw(App *app, void *state)
{
    const PadsScene *scene = state;
    Ui *ui = app->ui;
    const Pad *lost = lost_pad(app);
    Rect room = draw_dialog(ui, 1000, 720, say(ui, lost ? "pause.title" : "pads.title"));
    const char *words = say(ui, "pads.advice");

    if (lost) {
        words = say(ui, lost->seat == PASSED_ROUND ? "pads.lost_shared" : "pads.lost",
                    owner_name(ui, scene, lost));
    }
    draw_paragraph(ui, rect_in(room, 20, 0, room.w - 40, 110), words, .size = lost ? 34 : 27,
                   .colour = lost ? CORAL : WHITE);
    for (int i = 0; i < MAX_PADS; i++) {
        const Pad *pad = &app->pads.pads[i];
        Rect row = rect_in(room, 60, 130 + i * 80, 800, 62);
        Rgba colour = i == app->pad_in_use ? GOLD : MIST;
        draw_picture_tinted(ui->canvas, "pieces/icon-pad", rect_in(row, 0, 0, 62, 62),
                            pad->controller ? colour : DUSK);
        draw_text(ui, rect_in(row, 84, 0, 240, row.h), say(ui, "pads.pad", numeral(ui, i + 1)),
                  .size = 30, .colour = colour, .align = ALIGN_LEFT);
        if (pad->controller) {
            draw_stepper(ui, OWNER, i, rect_in(row, 340, 0, 460, row.h),
                         owner_name(ui, scene, pad));
        } else {
            draw_text(ui, rect_in(row, 340, 0, 460, row.h),
                      say(ui, pad->lost ? "pads.unplugged" : "pads.none"), .size = 28,
                      .colour = pad->lost ? CORAL : MIST);
        }
    }
    button(ui, BACK, rect_in(room, 260, room.h - 72, 400, 68),
           .label = say(ui, lost ? "pads.play_on" : "menu.back"), .primary = true);
}

const Scene PADS_SCENE = {.state_size = sizeof(PadsScene),
                          .overlay = true,
                          .input = input,
                          .update = update,
                          .draw = draw,
                          .leave = leave};
