#include "src/scenes/menus/setup.h"

#include "src/app/typing.h"
#include "src/scenes/scenes.h"
#include "ui/cards/pieces.h"
#include "ui/widgets/widgets.h"

enum { START = 1, BACK, SITTER, LEADER, NAME, DAYS, FAIR_START, TEACH, PADS, PHONES };

/* The widest name, in ems, that fits wherever names are shown. */
#define NAME_EMS 7.4F

typedef struct {
    Lineup lineup;
    int naming; /* a place, or NONE */
} SetupScene;

Lineup *setup_lineup(const App *app)
{
    SetupScene *scene = scene_state(app, &SETUP_SCENE);

    return scene ? &scene->lineup : NULL;
}

static void enter(App *app, void *state)
{
    *(SetupScene *)state = (SetupScene){lineup_default(app), .naming = NONE};
}

static void open_pads(App *app, const Lineup *lineup)
{
    Seating seating = lineup_seating(lineup);
    const char *names[MAX_PLAYERS] = {0};

    for (Seat seat = 0; seat < seating.count; seat++) {
        names[seat] = player_name(app->ui, app->deck, seating.names[seat], seating.leaders[seat]);
    }
    pads_scene_open(app, seating.humans & ~app->phone_seats, names);
}

static void choose(App *app, SetupScene *scene, HotspotId hotspot)
{
    Lineup *lineup = &scene->lineup;
    int place = hotspot_first(hotspot);

    switch (hotspot_kind(hotspot)) {
    case START:
        lineup_start_game(app, lineup);
        break;
    case SITTER:
        lineup_set_sitter(app, lineup, place,
                          (lineup->sitters[place] + SITTER_COUNT + stepper_step(hotspot)) %
                              SITTER_COUNT);
        break;
    case LEADER:
        lineup_step_leader(lineup, place, stepper_step(hotspot));
        break;
    case NAME:
        scene->naming = place;
        typing_start(app, hotspot);
        break;
    case TEACH:
        scene_push(app, &TEACH_SCENE);
        break;
    case PADS:
        open_pads(app, lineup);
        break;
    case PHONES:
        scene_push(app, &PHONES_SCENE);
        break;
    case DAYS:
        lineup->setup.days = MIN_DAYS + MAX_DAYS - lineup->setup.days;
        break;
    case FAIR_START:
        lineup->setup.fair_start = !lineup->setup.fair_start;
        break;
    default:
        break;
    }
}

static void input(App *app, void *state, const Intent *intent)
{
    SetupScene *scene = state;
    bool naming = scene->naming != NONE && app->key_mode == KEYS_TYPE;

    if (naming && typing_edit(app, intent, scene->lineup.names[scene->naming], NAME_EMS)) {
        return;
    }
    if (intent->action == ACTION_CONFIRM || intent->action == ACTION_BACK) {
        scene->naming = NONE;
        typing_stop(app);
        if (intent->hotspot == BACK || (intent->action == ACTION_BACK && !naming)) {
            scene_pop(app);
        } else {
            choose(app, scene, intent->hotspot);
        }
    }
}

static void draw_name(App *app, const SetupScene *scene, int place, Rect field)
{
    Ui *ui = app->ui;
    const char *name = scene->lineup.names[place];
    bool typing = scene->naming == place;

    draw_field(ui, HOTSPOT(NAME, place, 0), field, typing);
    if (typing) {
        name = format(ui, "%s|", name);
    }
    draw_text(ui, rect_inset(field, 12, 0), name[0] ? name : say(ui, "setup.name"), .size = 28,
              .colour = name[0] ? INK : FADED_INK);
}

static void draw_place(App *app, const SetupScene *scene, int place, Rect panel)
{
    Ui *ui = app->ui;
    int suit = scene->lineup.setup.leaders[place];
    const Portrait *leader = &app->deck->leaders[suit];
    Rect portrait = rect_in(panel, 85, 104, 240, 240);

    draw_panel(ui, panel);
    draw_stepper(ui, SITTER, place, rect_in(panel, 24, 24, 362, 58),
                 say(ui, format(ui, "seat.%s", sitter_name(scene->lineup.sitters[place]))));
    if (scene->lineup.sitters[place] == SITTER_NOBODY) {
        draw_picture_tinted(ui->canvas, "pieces/icon-person", rect_in(panel, 105, 200, 200, 200),
                            DUSK);
        return;
    }
    draw_leader(ui, suit, portrait);
    draw_suit(ui, suit, rect_in(portrait, -14, -12, 56, 56));
    if (lineup_has_device(app, &scene->lineup, place)) {
        Rect badge = rect_in(portrait, 190, -14, 68, 68);
        draw_plate(ui->canvas, badge, 34, GOLD);
        draw_picture_tinted(ui->canvas,
                            has_bit(app->phone_seats, lineup_seat_at(&scene->lineup, place))
                                ? "pieces/icon-phone"
                                : "pieces/icon-pad",
                            rect_scaled(badge, 0.7F), INK);
    }
    button(ui, HOTSPOT(LEADER, place, 0), rect_in(panel, 20, 196, 56, 56), .icon = "left");
    button(ui, HOTSPOT(LEADER, place, 1), rect_in(panel, 334, 196, 56, 56), .icon = "right");
    draw_text(ui, rect_in(panel, 20, 354, 370, 44), leader->name.in[ui->language], .size = 34,
              .colour = suit_light(suit));
    draw_paragraph(ui, rect_in(panel, 26, 400, 358, 96), leader->flavour.in[ui->language],
                   .size = 24, .colour = MIST);
    draw_name(app, scene, place, rect_in(panel, 24, 508, 362, 56));
}

static void draw(App *app, void *state)
{
    const SetupScene *scene = state;
    Ui *ui = app->ui;
    Rect area = draw_set(ui, "scenes/saloon"), rules = rect_in(area, 400, 786, 1120, 136);

    draw_heading(ui, rect_in(area, 360, 44, 1200, 100), say(ui, "setup.title"), 72);
    button(ui, START, rect_in(area, 1485, 952, 340, 76), .label = say(ui, "setup.start"),
           .primary = true, .size = 34,
           .why = lineup_seat_at(&scene->lineup, MAX_PLAYERS) < MIN_PLAYERS
                      ? say(ui, "setup.too_few")
                      : NULL);
    button(ui, BACK, rect_in(area, 95, 952, 280, 76), .label = say(ui, "menu.back"), .size = 32);
    button(ui, PHONES, rect_in(area, 1125, 952, 300, 76), .label = say(ui, "menu.phones"),
           .size = 32);
    button(ui, PADS, rect_in(area, 800, 952, 300, 76), .label = say(ui, "pads.title"), .size = 32);
    button(ui, TEACH, rect_in(area, 435, 952, 340, 76), .label = say(ui, "setup.teach"),
           .size = 32);
    for (int place = 0; place < MAX_PLAYERS; place++) {
        draw_place(app, scene, place, rect_in(area, 95 + place * 440, 168, 410, 590));
    }
    draw_panel(ui, rules);
    draw_stepper(ui, DAYS, 0, rect_in(rules, 30, 22, 510, 58),
                 say(ui, scene->lineup.setup.days == MIN_DAYS ? "setup.short" : "setup.long"));
    draw_text(ui, rect_in(rules, 30, 86, 510, 32),
              say(ui, "setup.turns", numeral(ui, scene->lineup.setup.days * TURNS_PER_DAY)),
              .size = 23, .colour = MIST);
    draw_stepper(
        ui, FAIR_START, 0, rect_in(rules, 580, 22, 510, 58),
        say(ui, "setup.fair", say(ui, scene->lineup.setup.fair_start ? "unit.on" : "unit.off")));
    draw_text(ui, rect_in(rules, 580, 86, 510, 32), say(ui, "setup.fair.hint"), .size = 23,
              .colour = MIST);
}

const Scene SETUP_SCENE = {.state_size = sizeof(SetupScene),
                           .music = MUSIC_TITLE,
                           .enter = enter,
                           .input = input,
                           .draw = draw};
