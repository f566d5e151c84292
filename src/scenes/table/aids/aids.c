/* Decides which aid is wanted. notes.c and hint.c give it. */
#include "src/scenes/table/aids/aids.h"

#include "src/scenes/table/aids/hint.h"
#include "src/scenes/table/aids/notes.h"
#include "src/scenes/table/table_scene.h"
#include "ui/base/memory.h"
#include "ui/widgets/widgets.h"

enum { HINT_W = 690, UNDER_TOOLS = 80, UNDER_LOOK_AWAY = 166 };

/* What a count of cards depends on. */
typedef struct {
    unsigned revision;
    int events;
    int viewer, owner;
} CountKey;

struct Aids {
    Advice advice;
    CountKey counted;
    CardOdds odds;
};

Aids *aids_open(void)
{
    return allocate(sizeof(Aids));
}

void aids_close(Aids *aids)
{
    if (aids) {
        hint_drop(&aids->advice);
        free(aids);
    }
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

/* From the Events shown so far, as the viewer saw them. It is too much work for every frame. */
static const CardOdds *count_cards(const Shell *shell, const TableScene *table, Seat viewer,
                                   Seat owner)
{
    Aids *aids = table->aids;
    CountKey key = {client_revision(shell->room), table->cursor, viewer, owner};

    if (memcmp(&key, &aids->counted, sizeof key) != 0) {
        CardCount count;
        card_count_start(&count, owner);
        for (int i = 0; i < key.events; i++) {
            Event event = client_event(couch_client(shell, viewer), i);
            card_count_observe(&count, &event);
        }
        aids->odds = card_count_odds(&count);
        aids->counted = key;
    }
    return &aids->odds;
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

static void draw_note(Shell *shell, const TableScene *table, Board *board, const Hotspot *hotspot)
{
    const View *view = board->view;
    Rect sky = board->layout.sky;
    float top = table->peeker == NONE ? UNDER_TOOLS : board->layout.town.y + UNDER_LOOK_AWAY;
    Rect room = rect_in(sky, 10, top, sky.w - 20, sky.h - top - 10);
    int which = hotspot_first(hotspot->id);

    if (is_empty_slot(view, hotspot->id) && shell_setting(shell, SETTING_AID_SLOTS)) {
        note_slot(board, which, hotspot_second(hotspot->id));
    } else if (hotspot_kind(hotspot->id) == AT_SAFE && view->pieces[which] == NONE &&
               shell_setting(shell, SETTING_AID_ODDS)) {
        note_safe(board, hotspot, room);
    } else if (is_hidden_cards(view, hotspot->id) && shell_setting(shell, SETTING_AID_CARDS)) {
        note_cards(board, hotspot, room, count_cards(shell, table, view->seat, which));
    }
}

static void draw_hint(Shell *shell, const TableScene *table, Board *board)
{
    Ui *ui = shell->ui;
    Rect rect = layout_tool(&board->layout, TOOL_COUNT);
    const char *why = hint_seats(shell) ? NULL : say(ui, "hint.not_now");

    if (button(ui, AT_AID, rect, .icon = "bot", .aside = true, .why = why) && !why) {
        ui->hint = (Hint){rect, say(ui, "hint.tool", action_label(shell, ACTION_HINT))};
    }
    if (flow_at_rest(shell, table)) {
        hint_draw(&table->aids->advice, shell, board,
                  rect_in(layout_tool(&board->layout, TOOL_COUNT + 1), 4, -6, HINT_W, rect.h + 12));
    }
}

void aids_draw(Shell *shell, const TableScene *table, Board *board)
{
    if (offers_hints(shell)) {
        draw_hint(shell, table, board);
    }
    const Hotspot *hotspot = hotspots_find(&shell->ui->hotspots, shell->ui->hotspots.hot);
    if (hotspot && client_game_kind(shell->room) != GAME_LESSON &&
        scene_is_top(shell, &TABLE_SCENE)) {
        draw_note(shell, table, board, hotspot);
    }
}
