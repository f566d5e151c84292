/* Who is playing: choosing a player, naming them, and adding another. */
#include "src/scenes/front/front.h"
#include "src/scenes/name_field.h"
#include "src/scenes/pager.h"
#include "src/shell/typing.h"
#include "src/store/progress_file.h"
#include "ui/widgets/widgets.h"

enum { BACK = 1, PAGE, RENAME, ADD, AT_PLAYER };
enum { DIALOG_W = 1300, COLUMNS = 3, ROWS = 3, CELL_H = 108, FIELD_H = 68, LABEL_H = 40, GAP = 18 };
enum { NOTE_H = 44, FOOT_H = 76, HEADING_H = 160 };

typedef struct {
    Pager pager;
    char typed[MAX_NAME_BYTES];
    Objection objection;
} Players;

static void show_who_plays(Shell *shell, void *state)
{
    Players *players = state;
    int playing = (int)(room_profile(shell->room) - room_profile_at(shell->room, 0));

    players->pager =
        (Pager){playing / (COLUMNS * ROWS), room_profile_count(shell->room), COLUMNS * ROWS};
}

/* As in the lobby, a name that is refused keeps the field open, and leaving again gives it up. */
static bool hear_typing(Shell *shell, Players *players, const Intent *intent)
{
    if (typing_edit(shell, intent, players->typed)) {
        players->objection = OBJECTION_NONE;
        return true;
    }
    if (intent->action != ACTION_CONFIRM && intent->action != ACTION_BACK) {
        return true;
    }
    if (!players->objection && players->typed[0]) {
        players->objection = typing_field(shell) == ADD
                                 ? room_play_as(shell->room, players->typed)
                                 : room_rename_player(shell->room, players->typed);
        if (players->objection) {
            shell_sound(shell, SOUND_REFUSE);
            return true;
        }
    }
    players->objection = OBJECTION_NONE;
    typing_stop(shell);
    show_who_plays(shell, players);
    return intent->action == ACTION_BACK || hotspot_kind(intent->hotspot) == AT_PLAYER;
}

static void input(Shell *shell, void *state, const Intent *intent)
{
    Players *players = state;

    if (typing_field(shell) && hear_typing(shell, players, intent)) {
        return;
    }
    if (intent_leaves(intent, BACK)) {
        scene_pop(shell);
    } else if (intent->hotspot == RENAME || intent->hotspot == ADD) {
        SDL_strlcpy(players->typed, intent->hotspot == ADD ? "" : room_profile(shell->room)->name,
                    sizeof players->typed);
        typing_start(shell, intent->hotspot, players->typed, NAME_FIELD_EMS);
    } else if (hotspot_kind(intent->hotspot) == AT_PLAYER) {
        room_choose_profile(shell->room, hotspot_first(intent->hotspot));
        scene_pop(shell);
    } else {
        pager_input(&players->pager, PAGE, intent);
    }
}

static void draw_profile(Shell *shell, int index, Rect cell)
{
    Ui *ui = shell->ui;
    const Profile *profile = room_profile_at(shell->room, index);
    bool playing = profile == room_profile(shell->room);
    Rect room = rect_inset(cell, GAP, 10);

    button(ui, HOTSPOT(AT_PLAYER, index, 0), cell, .primary = playing);
    draw_clipped_line(ui, cut_top(&room, room.h * 0.56F, 0), profile_label(ui, profile),
                      (TextStyle){.size = 34, .colour = playing ? INK : WHITE});
    draw_text(ui, rect_moved(room, 0, -5), earnings_label(ui, profile), .size = 22,
              .colour = playing ? INK : PAPER);
}

static void draw_name_field(Shell *shell, HotspotId id, Rect cell)
{
    Ui *ui = shell->ui;

    draw_text(ui, cut_top(&cell, LABEL_H, 0), say(ui, id == ADD ? "players.add" : "players.name"),
              .size = 26, .colour = GOLD, .align = ALIGN_LEFT);
    text_field(shell, id, cell, .text = id == ADD ? "" : room_profile(shell->room)->name,
               .placeholder = say(ui, "setup.name"), .size = 32);
}

static void draw(Shell *shell, void *state)
{
    const Players *players = state;
    const Pager *pager = &players->pager;
    Ui *ui = shell->ui;
    int rows = at_most(ROWS, (pager->count + COLUMNS - 1) / COLUMNS);
    Rect room = draw_dialog(ui, DIALOG_W,
                            HEADING_H + LABEL_H + FIELD_H + NOTE_H + rows * (CELL_H + GAP) +
                                2 * GAP + FOOT_H,
                            say(ui, "players.title"));
    Rect fields = cut_top(&room, LABEL_H + FIELD_H, GAP);

    draw_name_field(shell, RENAME, rect_column(fields, 0, 2, 2 * GAP));
    if (pager->count < MAX_PROFILES) {
        draw_name_field(shell, ADD, rect_column(fields, 1, 2, 2 * GAP));
    }
    draw_text(ui, cut_top(&room, NOTE_H, GAP),
              players->objection ? name_objection_words(ui, players->objection)
                                 : say(ui, "players.note"),
              .size = 26, .colour = players->objection ? CORAL : MIST);
    for (int i = pager_first(pager); i < pager_end(pager); i++) {
        int place = i - pager_first(pager), row = place / COLUMNS;

        draw_profile(shell, i,
                     rect_column(rect_in(room, 0, row * (CELL_H + GAP), room.w, CELL_H),
                                 place % COLUMNS, COLUMNS, GAP));
    }
    draw_paged_foot(ui, pager, PAGE, BACK, room);
}

const Scene PLAYERS_SCENE = {.state_size = sizeof(Players),
                             .overlay = true,
                             .music = MUSIC_TITLE,
                             .enter = show_who_plays,
                             .input = input,
                             .draw = draw};
