/* A card for each of the four places: a person's, or a bot's until somebody takes it. */
#include "src/scenes/lobby/lobby.h"
#include "src/shell/typing.h"
#include "ui/cards/pieces.h"

enum {
    NAME_HEIGHT = 56,
    LINE_HEIGHT = 34,
    FOOT_HEIGHT = 52,
    FLAVOUR_HEIGHT = 84, /* the least that is worth drawing it in */
    ARROW = 48,
    SUIT = 52,
    BADGE = 64,
    ROW_GAP = 10,
};

#define BOT_SHADE 0x1F162699U

bool place_is_in(const Shell *shell, int place, SeatSet seats)
{
    const Lineup *lineup = room_lineup(shell->room);

    return lineup->sitters[place] != SITTER_NOBODY && has_bit(seats, lineup_seat_at(lineup, place));
}

/* To the next leader that no other person has. Where every one is taken, two people swap. */
void places_step_leader(Shell *shell, int place, int step)
{
    const Lineup *lineup = room_lineup(shell->room);
    uint32_t taken = lineup_taken_leaders(lineup, place);
    int leader = lineup->leaders[place];

    do {
        leader = (leader + LEADER_COUNT + step) % LEADER_COUNT;
    } while (has_bit(taken, leader) && count_bits(taken) < LEADER_COUNT - 1);
    room_set_leader(shell->room, place, leader);
}

void places_vacate(Shell *shell, int place)
{
    room_give_to_bot(shell->room, lineup_seat_at(room_lineup(shell->room), place));
}

static Sitter step_bot(Sitter sitter, int step)
{
    int kinds = SITTER_COUNT - SITTER_EASY;

    return SITTER_EASY + ((int)sitter - SITTER_EASY + kinds + step) % kinds;
}

void places_choose(Shell *shell, Lobby *lobby, HotspotId hotspot)
{
    int which = hotspot_first(hotspot);

    switch (hotspot_kind(hotspot)) {
    case LOBBY_BOT:
        /* A phone may have sat down there since it was drawn. */
        if (room_lineup(shell->room)->sitters[which] != SITTER_HUMAN) {
            room_set_sitter(
                shell->room, which,
                step_bot(room_lineup(shell->room)->sitters[which], stepper_step(hotspot)));
        }
        break;
    case LOBBY_LEADER:
        places_step_leader(shell, which, stepper_step(hotspot));
        break;
    case LOBBY_NAME:
        naming_start(shell, lobby, which, shell->devices.pad_in_use);
        break;
    case LOBBY_LEAVE:
        places_vacate(shell, which);
        break;
    default:
        break;
    }
}

/* All that one card shows. */
typedef struct {
    int place, suit;
    const char *name;
    bool human, on_phone, has_pad;
    const Pad *choosing;
} Sitting;

static void draw_badge(Ui *ui, const Sitting *who, Rect portrait)
{
    Rect badge = rect_around(
        (Point){rect_right(portrait) - BADGE / 4.0F, portrait.y + BADGE / 4.0F}, BADGE, BADGE);
    const char *icon = who->on_phone  ? "phone"
                       : who->has_pad ? "pad"
                       : who->human   ? "keyboard"
                                      : "bot";

    draw_plate(ui->canvas, badge, BADGE / 2.0F, who->human ? GOLD : DUSK);
    draw_picture_tinted(ui->canvas, format(ui, "pieces/icon-%s", icon), rect_scaled(badge, 0.66F),
                        who->human ? INK : MIST);
}

static void draw_portrait(Ui *ui, const Sitting *who, Rect portrait)
{
    Point left = {portrait.x + ARROW / 4.0F, rect_bottom(portrait) - ARROW * 0.75F};
    Point right = {rect_right(portrait) - ARROW / 4.0F, left.y};

    draw_leader(ui, who->suit, portrait);
    if (!who->human) {
        draw_box(ui->canvas, portrait, 12, BOT_SHADE);
    }
    draw_suit(ui, who->suit,
              rect_around((Point){portrait.x + SUIT / 4.0F, portrait.y + SUIT / 4.0F}, SUIT, SUIT));
    draw_badge(ui, who, portrait);
    if (!who->on_phone) {
        button(ui, HOTSPOT(LOBBY_LEADER, who->place, 0), rect_around(left, ARROW, ARROW),
               .icon = "left");
        button(ui, HOTSPOT(LOBBY_LEADER, who->place, 1), rect_around(right, ARROW, ARROW),
               .icon = "right");
    }
}

/* A person here gets a field. A bot's name can be changed too, but does not ask to be. */
static void draw_name(Shell *shell, const Lobby *lobby, const Sitting *who, Rect rect)
{
    Ui *ui = shell->ui;
    HotspotId id = HOTSPOT(LOBBY_NAME, who->place, 0);

    if (lobby->naming == who->place || (who->human && !who->on_phone)) {
        text_field(shell, id, rect, .text = who->name, .placeholder = say(ui, "setup.name"),
                   .size = 32);
        if (lobby->naming == who->place) {
            naming_draw_objection(shell, lobby, rect);
        }
        return;
    }
    draw_text(ui, rect, player_name(ui, room_deck(shell->room), who->name, who->suit),
              .size = who->human ? 44 : 32, .colour = who->human ? WHITE : MIST);
    if (!who->human && hotspots_add(&ui->hotspots, id, rect, ROLE_CHOICE)) {
        draw_focus(ui, rect, 10);
    }
}

static void draw_pad_prompt(Ui *ui, Rect cell, const char *key, const char *words)
{
    draw_key(ui, cut_left(&cell, 34, 6), key);
    draw_text(ui, cell, words, .size = 22, .colour = WHITE, .align = ALIGN_LEFT);
}

static void draw_pad_prompts(Shell *shell, const Sitting *who, Rect room)
{
    Ui *ui = shell->ui;
    Rect upper = rect_row(room, 0, 2, 4), lower = rect_row(room, 1, 2, 4);

    draw_pad_prompt(ui, rect_column(upper, 0, 2, 4), pad_label(who->choosing, ACTION_UNDO),
                    say(ui, "lobby.pad.name"));
    if (room_absent_regulars(shell->room, who->place).count > 0) {
        draw_pad_prompt(ui, rect_column(upper, 1, 2, 4), pad_label(who->choosing, ACTION_DOWN),
                        say(ui, "lobby.pad.regular"));
    }
    draw_pad_prompt(ui, rect_column(lower, 0, 2, 4), pad_label(who->choosing, ACTION_CONFIRM),
                    say(ui, "lobby.pad.ready"));
    draw_pad_prompt(ui, rect_column(lower, 1, 2, 4), pad_label(who->choosing, ACTION_BACK),
                    say(ui, "lobby.leave"));
}

static void draw_line(Shell *shell, const Sitting *who, Rect line)
{
    Ui *ui = shell->ui;

    if (who->on_phone && !place_is_in(shell, who->place, phones_present(shell->phones))) {
        draw_text(ui, line, say(ui, "phones.away"), .size = 25, .colour = CORAL);
    } else if (who->human) {
        draw_text(ui, line, room_deck(shell->room)->leaders[who->suit].name.in[ui->language],
                  .size = 27, .colour = suit_light(who->suit));
    } else {
        draw_text(ui, line, say(ui, "lobby.free"), .size = 25, .colour = GOLD);
    }
}

/* A star for each rung of the ladder, and what a bot on this one is like. */
static void draw_level(Ui *ui, Sitter level, Rect portrait, Rect room)
{
    enum { LEVELS = SITTER_MASTER - SITTER_EASY + 1, STAR = 26, RIM = 6 };
    Rect strip =
        rect_around((Point){rect_centre(portrait).x, rect_bottom(portrait) - ARROW * 0.75F},
                    LEVELS * STAR + 2 * RIM, STAR + 2 * RIM);

    draw_plate(ui->canvas, strip, strip.h / 2, NIGHT);
    for (Sitter rung = SITTER_EASY; rung <= SITTER_MASTER; rung++) {
        draw_picture_tinted(ui->canvas, "pieces/star",
                            rect_column(rect_inset(strip, RIM, RIM), rung - SITTER_EASY, LEVELS, 0),
                            rung <= level ? UNTINTED : DUSK);
    }
    draw_paragraph(ui, room, say(ui, format(ui, "level.%s.about", sitter_name(level))), .size = 21,
                   .colour = WHITE);
}

static void draw_card(Shell *shell, const Lobby *lobby, const Sitting *who, Rect room)
{
    Ui *ui = shell->ui;
    float words = NAME_HEIGHT + LINE_HEIGHT + FOOT_HEIGHT + 3 * ROW_GAP;
    float side = fminf(room.w - ARROW / 2.0F, room.h - words);
    Rect portrait = rect_fitted(cut_top(&room, side, ROW_GAP), 1);

    draw_portrait(ui, who, portrait);
    draw_name(shell, lobby, who, cut_top(&room, NAME_HEIGHT, ROW_GAP / 2.0F));
    draw_line(shell, who, cut_top(&room, LINE_HEIGHT, ROW_GAP / 2.0F));
    if (who->choosing) {
        draw_pad_prompts(shell, who, cut_bottom(&room, FOOT_HEIGHT + 2 * ROW_GAP, 0));
    } else if (who->human) {
        button(ui, HOTSPOT(LOBBY_LEAVE, who->place, 0),
               rect_inset(cut_bottom(&room, FOOT_HEIGHT, ROW_GAP), ARROW, 0),
               .label = say(ui, "lobby.leave"), .size = 25);
    } else {
        cut_bottom(&room, FOOT_HEIGHT, 0);
        draw_level(ui, room_lineup(shell->room)->sitters[who->place], portrait, room);
        return;
    }
    if (room.h >= FLAVOUR_HEIGHT) {
        draw_paragraph(ui, room,
                       room_deck(shell->room)->leaders[who->suit].flavour.in[ui->language],
                       .size = 22, .colour = MIST);
    }
}

static void draw_place(Shell *shell, const Lobby *lobby, int place, Rect panel)
{
    Ui *ui = shell->ui;
    const Lineup *lineup = room_lineup(shell->room);
    Seating seating = client_seating(shell->room);
    Sitter sitter = lineup->sitters[place];
    Sitting who = {place,
                   lineup->leaders[place],
                   lineup->names[place],
                   .human = sitter == SITTER_HUMAN,
                   .on_phone = place_is_in(shell, place, seating.phones),
                   .has_pad = place_is_in(shell, place, seating.pads),
                   .choosing = lobby_pad_choosing(shell, lobby, place)};
    Rect room = rect_inset(panel, LOBBY_PADDING, LOBBY_PADDING + 4);

    if (lobby->glow[place] > 0 && !ui->reduced_motion) {
        draw_glow(ui->canvas, panel, 16, 36, colour_faded(GOLD, lobby->glow[place]));
        ui->moving = true;
    }
    draw_panel(ui, panel);
    if (who.human) {
        draw_ring(ui->canvas, panel, 16, 5, suit_light(who.suit));
    }
    if (sitter == SITTER_NOBODY) {
        draw_picture_tinted(ui->canvas, "pieces/icon-person",
                            rect_scaled(rect_fitted(room, 1), 0.7F), DUSK);
    } else {
        draw_card(shell, lobby, &who, room);
    }
    if (!who.human) {
        draw_stepper(ui, LOBBY_BOT, place, cut_bottom(&room, FOOT_HEIGHT, 0),
                     say(ui, format(ui, "seat.%s", sitter_name(sitter))));
    }
}

void places_draw(Shell *shell, const Lobby *lobby, Rect row)
{
    for (int place = 0; place < MAX_PLAYERS; place++) {
        draw_place(shell, lobby, place, rect_column(row, place, MAX_PLAYERS, LOBBY_GAP));
    }
}
