/* The three ways in: a phone, a pad, or the keyboard. */
#include "src/scenes/lobby/invitation.h"
#include "src/scenes/lobby/lobby.h"

enum {
    PAD_PANEL_HEIGHT = 140,
    KEYBOARD_PANEL_HEIGHT = 156,
    TITLE_HEIGHT = 44,
    TITLE_GAP = 10,
    CHIP_GAP = 8,
    MOST_REGULARS = 2, /* beside the button for a newcomer */
};

/* Somebody who sat down at the keyboard and gave no name is the one who now picks theirs. */
static int place_for_regular(const Shell *shell)
{
    Seating seating = client_seating(shell->room);
    SeatSet nameless = seating_free_seats(&seating);

    return nameless ? lineup_place_of(room_lineup(shell->room), lowest_bit(nameless))
                    : room_free_place(shell->room);
}

static void sit_at_keyboard(Shell *shell, int place)
{
    room_set_sitter(shell->room, place, SITTER_HUMAN);
    shell_sound(shell, SOUND_HIRE);
}

void ways_in_choose(Shell *shell, Lobby *lobby, HotspotId hotspot)
{
    Regulars regulars = room_absent_regulars(shell->room, NONE);
    int place = hotspot == LOBBY_JOIN ? room_free_place(shell->room) : place_for_regular(shell);

    if (hotspot == LOBBY_JOIN && place != NONE) {
        sit_at_keyboard(shell, place);
        naming_start(shell, lobby, place, shell->devices.pad_in_use);
    } else if (hotspot_kind(hotspot) == LOBBY_REGULAR && place != NONE &&
               hotspot_first(hotspot) < regulars.count) {
        sit_at_keyboard(shell, place);
        room_set_name(shell->room, place, regulars.names[hotspot_first(hotspot)]);
    } else if (hotspot == LOBBY_PADS) {
        scene_push(shell, &PADS_SCENE);
    }
    invitation_choose(shell, hotspot);
    /* The next press of Enter is to deal, and never to turn phones off again. */
    if (hotspot == INVITATION_ON || hotspot == LOBBY_JOIN) {
        shell->ui->hotspots.hot = LOBBY_DEAL;
    }
}

/* Returns the room under the title. */
static Rect draw_way(Ui *ui, Rect panel, const char *device)
{
    Rect room = rect_inset(panel, LOBBY_PADDING + 4, LOBBY_PADDING);
    Rect title = cut_top(&room, TITLE_HEIGHT, TITLE_GAP);

    draw_panel(ui, panel);
    draw_picture_tinted(ui->canvas, format(ui, "pieces/icon-%s", device),
                        cut_left(&title, TITLE_HEIGHT, TITLE_GAP), GOLD);
    draw_text(ui, title, say(ui, format(ui, "lobby.by_%s", device)), .size = 32, .colour = GOLD,
              .align = ALIGN_LEFT);
    return room;
}

static void draw_pads(Shell *shell, Rect room)
{
    Ui *ui = shell->ui;
    bool any = false;

    for (int pad = 0; pad < MAX_PADS; pad++) {
        any |= shell->devices.pads.pads[pad].controller != NULL;
    }
    if (any) {
        button(ui, LOBBY_PADS, room, .label = say(ui, "lobby.pass_round"), .size = 24);
    } else {
        draw_text(ui, room, say(ui, "lobby.no_pad"), .size = 25, .colour = MIST,
                  .align = ALIGN_LEFT);
    }
}

static void draw_keyboard(Shell *shell, Rect room)
{
    Ui *ui = shell->ui;
    Regulars regulars = room_absent_regulars(shell->room, NONE);
    int count = at_most(MOST_REGULARS, regulars.count);
    const char *full = say(ui, "refusal.table_full");

    button(ui, LOBBY_JOIN, rect_column(room, 0, count + 1, CHIP_GAP),
           .label = say(ui, count ? "lobby.newcomer" : "lobby.join"), .size = count ? 25 : 28,
           .why = room_free_place(shell->room) == NONE ? full : NULL);
    for (int i = 0; i < count; i++) {
        button(ui, HOTSPOT(LOBBY_REGULAR, i, 0), rect_column(room, i + 1, count + 1, CHIP_GAP),
               .label = format(ui, "%s", regulars.names[i]), .size = 25,
               .why = place_for_regular(shell) == NONE ? full : NULL);
    }
}

void ways_in_draw(Shell *shell, const Lobby *lobby, Rect column)
{
    Ui *ui = shell->ui;
    Rect keyboard = cut_bottom(&column, KEYBOARD_PANEL_HEIGHT, LOBBY_GAP);
    Rect pads = cut_bottom(&column, PAD_PANEL_HEIGHT, LOBBY_GAP);

    invitation_draw(shell, draw_way(ui, column, "phone"), lobby->has_other_address);
    draw_pads(shell, draw_way(ui, pads, "pad"));
    draw_keyboard(shell, draw_way(ui, keyboard, "keyboard"));
}
