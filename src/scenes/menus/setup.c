/* Setting up a game: who sits where, under which leader and name, and for how many days. */
#include "src/scenes/scenes.h"
#include "src/shell/typing.h"
#include "ui/cards/pieces.h"
#include "ui/widgets/widgets.h"

enum { START = 1, BACK, SITTER, LEADER, NAME, DAYS, FAIR_START, TEACH, PADS, PHONES };

/* The widest name, in ems, that fits wherever names are shown. */
#define NAME_EMS 7.4F

static void enter(Shell *shell, void *state)
{
    (void)state;
    room_open_lineup(shell->room, true);
}

static void leave(Shell *shell, void *state)
{
    (void)state;
    room_close_lineup(shell->room);
}

/* A person's place that has no device yet comes first, and then the first of any other kind. */
static int place_for_pad(const Shell *shell)
{
    const Lineup *lineup = room_lineup(shell->room);
    Seating seating = client_seating(shell->room);
    int other = NONE;

    for (int place = 0; place < MAX_PLAYERS; place++) {
        if (lineup->sitters[place] != SITTER_HUMAN) {
            other = at_most(other, place);
        } else if (!has_bit(seating.pads | seating.phones, lineup_seat_at(lineup, place))) {
            return place;
        }
    }
    return other;
}

/* The first press of a pad that has no seat yet claims one, making room if need be. */
static bool hear_pad(Shell *shell, void *state, PadNews news, Intent *intent)
{
    const Pad *pad = &shell->devices.pads.pads[news.pad];
    int place = place_for_pad(shell);

    (void)state, (void)intent;
    if (news.action == ACTION_RELEASE || pad->passed_round || place == NONE ||
        room_pad_seat(shell->room, news.pad) != NONE) {
        return true;
    }
    room_set_sitter(shell->room, place, SITTER_HUMAN);
    room_give_pad(shell->room, news.pad, lineup_seat_at(room_lineup(shell->room), place));
    pad_rumble(pad);
    shell_sound(shell, SOUND_HIRE);
    return false;
}

static bool edit_name(Shell *shell, const Intent *intent)
{
    char name[MAX_NAME_BYTES];
    bool edited = typing_edit(shell, intent, name);

    room_set_name(shell->room, hotspot_first(typing_field(shell)), name);
    return edited;
}

static void choose(Shell *shell, HotspotId hotspot)
{
    const Lineup *lineup = room_lineup(shell->room);
    int place = hotspot_first(hotspot);

    switch (hotspot_kind(hotspot)) {
    case START:
        games_deal_set_up(shell);
        break;
    case SITTER:
        room_set_sitter(shell->room, place,
                        (lineup->sitters[place] + SITTER_COUNT + stepper_step(hotspot)) %
                            SITTER_COUNT);
        break;
    case LEADER:
        room_set_leader(shell->room, place,
                        (lineup->leaders[place] + LEADER_COUNT + stepper_step(hotspot)) %
                            LEADER_COUNT);
        break;
    case NAME:
        typing_start(shell, hotspot, lineup->names[place], NAME_EMS);
        break;
    case TEACH:
        scene_push(shell, &TEACH_SCENE);
        break;
    case PADS:
        scene_push(shell, &PADS_SCENE);
        break;
    case PHONES:
        scene_push(shell, &PHONES_SCENE);
        break;
    case DAYS:
        room_set_rules(shell->room, MIN_DAYS + MAX_DAYS - lineup->days, lineup->fair_start);
        break;
    case FAIR_START:
        room_set_rules(shell->room, lineup->days, !lineup->fair_start);
        break;
    default:
        break;
    }
}

static void input(Shell *shell, void *state, const Intent *intent)
{
    bool naming = typing_field(shell) != NO_HOTSPOT;

    (void)state;
    if (naming && edit_name(shell, intent)) {
        return;
    }
    if (intent->action == ACTION_CONFIRM || intent->action == ACTION_BACK) {
        typing_stop(shell);
        if (intent->hotspot == BACK || (intent->action == ACTION_BACK && !naming)) {
            scene_pop(shell);
        } else {
            choose(shell, intent->hotspot);
        }
    }
}

static void draw_place(Shell *shell, int place, Rect panel)
{
    Ui *ui = shell->ui;
    const Lineup *lineup = room_lineup(shell->room);
    Seating seating = client_seating(shell->room);
    int suit = lineup->leaders[place];
    const Portrait *leader = &room_deck(shell->room)->leaders[suit];
    Rect portrait = rect_in(panel, 85, 104, 240, 240);

    draw_panel(ui, panel);
    draw_stepper(ui, SITTER, place, rect_in(panel, 24, 24, 362, 58),
                 say(ui, format(ui, "seat.%s", sitter_name(lineup->sitters[place]))));
    if (lineup->sitters[place] == SITTER_NOBODY) {
        draw_picture_tinted(ui->canvas, "pieces/icon-person", rect_in(panel, 105, 200, 200, 200),
                            DUSK);
        return;
    }
    draw_leader(ui, suit, portrait);
    draw_suit(ui, suit, rect_in(portrait, -14, -12, 56, 56));
    if (has_bit(seating.pads | seating.phones, lineup_seat_at(lineup, place))) {
        Rect badge = rect_in(portrait, 190, -14, 68, 68);
        draw_plate(ui->canvas, badge, 34, GOLD);
        draw_picture_tinted(ui->canvas,
                            has_bit(seating.phones, lineup_seat_at(lineup, place))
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
    text_field(shell, HOTSPOT(NAME, place, 0), rect_in(panel, 24, 508, 362, 56),
               .text = lineup->names[place], .placeholder = say(ui, "setup.name"), .size = 28);
}

static void draw(Shell *shell, void *state)
{
    const Lineup *lineup = room_lineup(shell->room);
    Ui *ui = shell->ui;
    Rect area = draw_set(ui, "scenes/saloon"), rules = rect_in(area, 400, 786, 1120, 136);

    (void)state;
    draw_heading(ui, rect_in(area, 360, 44, 1200, 100), say(ui, "setup.title"), 72);
    button(ui, START, rect_in(area, 1485, 952, 340, 76), .label = say(ui, "setup.start"),
           .primary = true, .size = 34,
           .why =
               lineup_seat_at(lineup, MAX_PLAYERS) < MIN_PLAYERS ? say(ui, "setup.too_few") : NULL);
    button(ui, BACK, rect_in(area, 95, 952, 280, 76), .label = say(ui, "menu.back"), .size = 32);
    button(ui, PHONES, rect_in(area, 1125, 952, 300, 76), .label = say(ui, "menu.phones"),
           .size = 32);
    button(ui, PADS, rect_in(area, 800, 952, 300, 76), .label = say(ui, "pads.title"), .size = 32);
    button(ui, TEACH, rect_in(area, 435, 952, 340, 76), .label = say(ui, "setup.teach"),
           .size = 32);
    for (int place = 0; place < MAX_PLAYERS; place++) {
        draw_place(shell, place, rect_in(area, 95 + place * 440, 168, 410, 590));
    }
    draw_panel(ui, rules);
    draw_stepper(ui, DAYS, 0, rect_in(rules, 30, 22, 510, 58),
                 say(ui, lineup->days == MIN_DAYS ? "setup.short" : "setup.long"));
    draw_text(ui, rect_in(rules, 30, 86, 510, 32),
              say(ui, "setup.turns", numeral(ui, lineup->days * TURNS_PER_DAY)), .size = 23,
              .colour = MIST);
    draw_stepper(ui, FAIR_START, 0, rect_in(rules, 580, 22, 510, 58),
                 say(ui, "setup.fair", say(ui, lineup->fair_start ? "unit.on" : "unit.off")));
    draw_text(ui, rect_in(rules, 580, 86, 510, 32), say(ui, "setup.fair.hint"), .size = 23,
              .colour = MIST);
}

const Scene SETUP_SCENE = {.music = MUSIC_TITLE,
                           .enter = enter,
                           .input = input,
                           .draw = draw,
                           .leave = leave,
                           .hear_pad = hear_pad};
