/* Decides which aid is wanted. notes.c and hint.c give it. */
#include "src/scenes/table/aids/aids.h"

#include "src/scenes/table/aids/hint.h"
#include "src/scenes/table/aids/notes.h"
#include "src/scenes/table/table_scene.h"
#include "ui/base/memory.h"
#include "ui/widgets/widgets.h"

struct Aids {
    Advice advice;
};

Aids *aids_open(void)
{
    return allocate(sizeof(Aids));
}

void aids_close(Aids *aids)
{
    free(aids);
}

static bool offers_hints(const Shell *shell)
{
    return shell_setting(shell, SETTING_AID_HINT) && room_screen_seats(shell->room) &&
           client_game_kind(shell->room) != GAME_LESSON;
}

/* Where several could be asking, it is whoever is peeking, or else sits at the bottom. */
static Seat asker(const TableScene *table, SeatSet seats)
{
    Seat likely = table->peeker != NONE ? table->peeker : table->home;

    return has_bit(seats, likely) ? likely : lowest_bit(seats);
}

bool aids_input(Shell *shell, TableScene *table, const Intent *intent)
{
    bool clicked = intent->action == ACTION_CONFIRM && intent->hotspot == AT_AID;

    if (!(clicked || intent->action == ACTION_HINT) || !offers_hints(shell)) {
        return false;
    }
    SeatSet seats = hint_seats(shell) & intent->seats;
    if (seats) {
        hint_ask(&table->aids->advice, shell, asker(table, seats));
    } else {
        shell_sound(shell, SOUND_REFUSE);
    }
    return true;
}

void aids_update(Shell *shell, TableScene *table)
{
    hint_update(&table->aids->advice, shell);
}

static bool is_empty_slot(const View *view, HotspotId id)
{
    return hotspot_kind(id) == AT_SLOT &&
           !has_bit(view->table.players[hotspot_first(id)].slots_used, hotspot_second(id));
}

static bool is_hidden_cards(const View *view, HotspotId id)
{
    if (hotspot_kind(id) == AT_SLOT) {
        return !is_empty_slot(view, id) &&
               view->played[hotspot_first(id)][hotspot_second(id)] == NONE;
    }
    return (hotspot_kind(id) == AT_HAND || hotspot_kind(id) == AT_PEEK) &&
           hotspot_first(id) != view->seat;
}

void aids_draw_note(Shell *shell, Board *board)
{
    const Hotspot *hotspot = hotspots_find(&shell->ui->hotspots, shell->ui->hotspots.hot);
    const View *view = board->view;

    if (!hotspot || client_game_kind(shell->room) == GAME_LESSON ||
        !scene_is_top(shell, &TABLE_SCENE)) {
        return;
    }
    int which = hotspot_first(hotspot->id);
    if (is_empty_slot(view, hotspot->id) && board->aids.slots) {
        note_slot(board, which, hotspot_second(hotspot->id));
    } else if (hotspot_kind(hotspot->id) == AT_SAFE && view->pieces[which] == NONE &&
               board->aids.safes) {
        note_safe(board, which);
    } else if (is_hidden_cards(view, hotspot->id) && board->aids.cards) {
        note_cards(board, hotspot, card_watch_odds(&board->briefing->watches[which]));
    }
}

void aids_draw_hint(Shell *shell, const TableScene *table, Board *board)
{
    Ui *ui = shell->ui;
    Rect rect = layout_tool(&board->layout, TOOL_COUNT);
    const char *why = hint_seats(shell) ? NULL : say(ui, "hint.not_now");

    if (!offers_hints(shell)) {
        return;
    }
    if (button(ui, AT_AID, rect, .icon = "bot", .aside = true, .why = why) && !why) {
        ui->tooltip = (Tooltip){rect, say(ui, "hint.tool", action_label(shell, ACTION_HINT))};
    }
    if (flow_at_rest(shell, table)) {
        hint_draw(&table->aids->advice, shell, board);
    }
}
