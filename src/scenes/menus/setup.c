/* Setting up a game: who sits where, under which leader and name, and for how many days. */
#include "src/scenes/manual/manual.h"
#include "src/scenes/scenes.h"
#include "src/seats/couch.h"
#include "ui/cards/pieces.h"
#include "ui/text/utf8.h"
#include "ui/widgets/widgets.h"

enum { START = 1, BACK, CONTROLLER, LEADER, NAME, DAYS, FAIR_START, TEACH, PADS, PHONES };

/* The widest name, in ems, that fits wherever names are shown. */
#define NAME_EMS 7.4F

/* The last is an empty seat. */
static const char *const CONTROLLERS[] = {HUMAN, "easy", "normal", "hard", "empty"};

enum {
    PERSON = 0,
    NORMAL_BOT = 2,
    CONTROLLER_COUNT = SDL_arraysize(CONTROLLERS),
    EMPTY = CONTROLLER_COUNT - 1
};

typedef struct {
    int controllers[MAX_PLAYERS];
    char names[MAX_PLAYERS][MAX_NAME_BYTES];
    Setup setup;
    Seat naming; /* or NONE */
} SetupScene;

static void enter(App *app, void *state)
{
    SetupScene *scene = state;

    *scene = (SetupScene){.controllers = {PERSON, NORMAL_BOT, NORMAL_BOT, EMPTY},
                          .setup = setup_default(MAX_PLAYERS, MIN_DAYS, games_new_seed(app)),
                          .naming = NONE};
    /* Pads and phones stay seated for the next game. */
    for (uint32_t seats =
             couch_pad_seats(app) | (app->hosting.phones ? phones_seated(app->hosting.phones) : 0);
         seats;) {
        scene->controllers[take_bit(&seats)] = PERSON;
    }
}

/* The seat that a place would be in the game, where empty places are not counted. */
static Seat seat_at(const SetupScene *scene, int place)
{
    Seat seat = 0;

    for (int before = 0; before < place; before++) {
        seat += scene->controllers[before] != EMPTY;
    }
    return seat;
}

/* Pads stay with their places as the seats close up or open out. */
static void set_controller(App *app, SetupScene *scene, int place, int controller)
{
    Seat seat = seat_at(scene, place);
    bool was_empty = scene->controllers[place] == EMPTY;

    scene->controllers[place] = controller;
    for (Pad *pad = app->pads.pads; pad < app->pads.pads + MAX_PADS; pad++) {
        if (pad->seat == seat && !was_empty) {
            pad->seat = controller == PERSON ? seat : NONE;
        } else if (pad->seat >= seat && pad->seat < MAX_PLAYERS) {
            pad->seat += was_empty - (controller == EMPTY);
        }
    }
}

static bool place_is_free(const App *app, const SetupScene *scene, int place)
{
    return !has_bit(couch_pad_seats(app) | app->phone_seats, seat_at(scene, place));
}

bool setup_claim_seat(App *app, Pad *pad)
{
    SetupScene *scene = scene_state(app, &SETUP_SCENE);
    int best = NONE;

    /* A person's place that has no device yet comes first, and then the first of any other kind. */
    for (int place = MAX_PLAYERS - 1; place >= 0 && pad->seat == NONE; place--) {
        bool person = scene->controllers[place] == PERSON;
        if (person ? place_is_free(app, scene, place)
                   : best == NONE || scene->controllers[best] != PERSON) {
            best = place;
        }
    }
    if (best != NONE) {
        set_controller(app, scene, best, PERSON);
        pad->seat = seat_at(scene, best);
        pad_rumble(pad);
        app_sound(app, SOUND_HIRE);
    }
    return best != NONE;
}

static void open_pads(App *app)
{
    Seating seating = setup_seating(app);
    const char *names[MAX_PLAYERS] = {0};

    for (Seat seat = 0; seat < seating.count; seat++) {
        names[seat] = seating.names[seat][0]
                          ? seating.names[seat]
                          : app->deck->leaders[seating.leaders[seat]].name.in[app->ui->language];
    }
    couch_open_pads(app, seating.humans & ~app->phone_seats, names);
}

Seating setup_seating(const App *app)
{
    const SetupScene *scene = scene_state(app, &SETUP_SCENE);
    Seating seating = {0};

    for (int place = 0; place < MAX_PLAYERS; place++) {
        if (scene->controllers[place] != EMPTY) {
            Seat seat = seating.count++;
            seating.humans |= scene->controllers[place] == PERSON ? bit(seat) : 0;
            seating.leaders[seat] = scene->setup.leaders[place];
            SDL_strlcpy(seating.names[seat], scene->names[place], MAX_NAME_BYTES);
        }
    }
    return seating;
}

void setup_set_controller(App *app, Seat seat, const char *controller)
{
    SetupScene *scene = scene_state(app, &SETUP_SCENE);
    int wanted = 0;

    while (wanted < EMPTY && strcmp(CONTROLLERS[wanted], controller) != 0) {
        wanted++;
    }
    for (int place = 0; place < MAX_PLAYERS; place++) {
        if (scene->controllers[place] != EMPTY && seat_at(scene, place) == seat) {
            set_controller(app, scene, place, wanted);
        }
    }
}

static void start(App *app, const SetupScene *scene)
{
    Setup setup = scene->setup;
    SeatInfo seats[MAX_PLAYERS];

    setup.player_count = 0;
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        if (scene->controllers[seat] != EMPTY) {
            SeatInfo *info = &seats[setup.player_count];
            *info = seat_info(CONTROLLERS[scene->controllers[seat]]);
            SDL_strlcpy(info->name, scene->names[seat], sizeof info->name);
            setup.leaders[setup.player_count++] = scene->setup.leaders[seat];
        }
    }
    games_start(app, &setup, seats, true);
}

/* Whoever had the next leader gets this seat's old one. */
static void step_leader(Setup *setup, Seat seat, int step)
{
    uint8_t old = setup->leaders[seat], wanted = (old + LEADER_COUNT + step) % LEADER_COUNT;

    for (int other = 0; other < MAX_PLAYERS; other++) {
        if (setup->leaders[other] == wanted) {
            setup->leaders[other] = old;
        }
    }
    setup->leaders[seat] = wanted;
}

static void type_name(App *app, char *name, const char *text)
{
    char longer[2 * MAX_NAME_BYTES];

    snprintf(longer, sizeof longer, "%s%s", name, text);
    if (strlen(longer) < MAX_NAME_BYTES && longer[0] != ' ' &&
        typeset_width(&app->ui->type, longer, (TextStyle){.size = 1}) <= NAME_EMS) {
        SDL_strlcpy(name, longer, MAX_NAME_BYTES);
    } else {
        app_sound(app, SOUND_REFUSE);
    }
}

static void choose(App *app, SetupScene *scene, SpotId spot)
{
    Seat seat = spot_first(spot);

    switch (spot_kind(spot)) {
    case START:
        start(app, scene);
        break;
    case CONTROLLER:
        set_controller(app, scene, seat,
                       (scene->controllers[seat] + CONTROLLER_COUNT + stepper_step(spot)) %
                           CONTROLLER_COUNT);
        break;
    case LEADER:
        step_leader(&scene->setup, seat, stepper_step(spot));
        break;
    case NAME:
        scene->naming = seat;
        app_start_typing(app, spots_find(&app->ui->spots, spot)->rect);
        break;
    case TEACH:
        scene_push(app, &TEACH_SCENE);
        break;
    case PADS:
        open_pads(app);
        break;
    case PHONES:
        scene_push(app, &PHONES_SCENE);
        break;
    case DAYS:
        scene->setup.days = MIN_DAYS + MAX_DAYS - scene->setup.days;
        break;
    case FAIR_START:
        scene->setup.fair_start = !scene->setup.fair_start;
        break;
    default:
        break;
    }
}

static void input(App *app, void *state, const Intent *intent)
{
    SetupScene *scene = state;
    bool naming = scene->naming != NONE && app->key_mode == KEYS_TYPE;

    if (naming && intent->action == ACTION_TYPE) {
        type_name(app, scene->names[scene->naming], intent->text);
    } else if (naming && intent->action == ACTION_ERASE) {
        utf8_remove_last(scene->names[scene->naming]);
    } else if (intent->action == ACTION_CONFIRM || intent->action == ACTION_BACK) {
        scene->naming = NONE;
        app_stop_typing(app);
        if (intent->spot == BACK || (intent->action == ACTION_BACK && !naming)) {
            scene_pop(app);
        } else {
            choose(app, scene, intent->spot);
        }
    }
}

static void draw_name(App *app, const SetupScene *scene, Seat seat, Rect field)
{
    Ui *ui = app->ui;
    const char *name = scene->names[seat];
    bool typing = scene->naming == seat;

    draw_plate(ui->canvas, field, 8, typing ? WHITE : PAPER);
    if (spots_add(&ui->spots, SPOT(NAME, seat, 0), field, ROLE_CHOICE) || typing) {
        draw_focus(ui, field, 8);
    }
    if (typing) {
        name = format(ui, "%s|", name);
    }
    draw_text(ui, rect_inset(field, 12, 0), name[0] ? name : say(ui, "setup.name"), .size = 28,
              .colour = name[0] ? INK : FADED_INK);
}

static void draw_seat(App *app, const SetupScene *scene, Seat seat, Rect panel)
{
    Ui *ui = app->ui;
    int suit = scene->setup.leaders[seat];
    const Portrait *leader = &app->deck->leaders[suit];
    Rect portrait = rect_in(panel, 85, 104, 240, 240);

    draw_panel(ui, panel);
    draw_stepper(ui, CONTROLLER, seat, rect_in(panel, 24, 24, 362, 58),
                 say(ui, format(ui, "seat.%s", CONTROLLERS[scene->controllers[seat]])));
    if (scene->controllers[seat] == EMPTY) {
        draw_picture_tinted(ui->canvas, "pieces/icon-person", rect_in(panel, 105, 200, 200, 200),
                            DUSK);
        return;
    }
    draw_leader(ui, suit, portrait);
    draw_suit(ui, suit, rect_in(portrait, -14, -12, 56, 56));
    if (!place_is_free(app, scene, seat)) {
        Rect badge = rect_in(portrait, 190, -14, 68, 68);
        draw_plate(ui->canvas, badge, 34, GOLD);
        draw_picture_tinted(ui->canvas,
                            has_bit(app->phone_seats, seat_at(scene, seat)) ? "pieces/icon-phone"
                                                                            : "pieces/icon-pad",
                            rect_scaled(badge, 0.7F), INK);
    }
    button(ui, SPOT(LEADER, seat, 0), rect_in(panel, 20, 196, 56, 56), .icon = "left");
    button(ui, SPOT(LEADER, seat, 1), rect_in(panel, 334, 196, 56, 56), .icon = "right");
    draw_text(ui, rect_in(panel, 20, 354, 370, 44), leader->name.in[ui->language], .size = 34,
              .colour = suit_light(suit));
    draw_paragraph(ui, rect_in(panel, 26, 400, 358, 96), leader->flavour.in[ui->language],
                   .size = 24, .colour = MIST);
    draw_name(app, scene, seat, rect_in(panel, 24, 508, 362, 56));
}

static void draw(App *app, void *state)
{
    const SetupScene *scene = state;
    Ui *ui = app->ui;
    Rect stage = draw_set(ui, "scenes/saloon"), rules = rect_in(stage, 400, 786, 1120, 136);

    draw_heading(ui, rect_in(stage, 360, 44, 1200, 100), say(ui, "setup.title"), 72);
    button(ui, START, rect_in(stage, 1485, 952, 340, 76), .label = say(ui, "setup.start"),
           .primary = true, .size = 34,
           .why = seat_at(scene, MAX_PLAYERS) < MIN_PLAYERS ? say(ui, "setup.too_few") : NULL);
    button(ui, BACK, rect_in(stage, 95, 952, 280, 76), .label = say(ui, "menu.back"), .size = 32);
    button(ui, PHONES, rect_in(stage, 1125, 952, 300, 76), .label = say(ui, "menu.phones"),
           .size = 32);
    button(ui, PADS, rect_in(stage, 800, 952, 300, 76), .label = say(ui, "pads.title"), .size = 32);
    button(ui, TEACH, rect_in(stage, 435, 952, 340, 76), .label = say(ui, "setup.teach"),
           .size = 32);
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        draw_seat(app, scene, seat, rect_in(stage, 95 + seat * 440, 168, 410, 590));
    }
    draw_panel(ui, rules);
    draw_stepper(ui, DAYS, 0, rect_in(rules, 30, 22, 510, 58),
                 say(ui, scene->setup.days == MIN_DAYS ? "setup.short" : "setup.long"));
    draw_text(ui, rect_in(rules, 30, 86, 510, 32),
              say(ui, "setup.turns", numeral(ui, scene->setup.days * TURNS_PER_DAY)), .size = 23,
              .colour = MIST);
    draw_stepper(ui, FAIR_START, 0, rect_in(rules, 580, 22, 510, 58),
                 say(ui, "setup.fair", say(ui, scene->setup.fair_start ? "unit.on" : "unit.off")));
    draw_text(ui, rect_in(rules, 580, 86, 510, 32), say(ui, "setup.fair.hint"), .size = 23,
              .colour = MIST);
}

const Scene SETUP_SCENE = {.state_size = sizeof(SetupScene),
                           .music = MUSIC_TITLE,
                           .enter = enter,
                           .input = input,
                           .draw = draw};
