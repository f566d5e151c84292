#include "src/scenes/table/aids/hint.h"

#include "src/shell/couch.h"
#include "ui/prompt/hint_words.h"
#include "ui/widgets/widgets.h"

SeatSet hint_seats(const Shell *shell)
{
    return room_screen_seats(shell->room) & table_awaited(client_table(shell->room));
}

static bool is_current(const Advice *advice, const Shell *shell)
{
    return advice->asked && advice->revision == client_revision(shell->room);
}

void hint_ask(Advice *advice, Shell *shell, Seat seat)
{
    bool again = is_current(advice, shell) && advice->seat == seat;

    *advice = (Advice){!again, seat, client_revision(shell->room)};
}

void hint_update(Advice *advice, Shell *shell)
{
    if (!is_current(advice, shell)) {
        *advice = (Advice){0};
    } else if (!advice->ready && client_hint(couch_client(shell, advice->seat),
                                             shell->ui->canvas->synchronous, &advice->move)) {
        advice->ready = true;
        shell_sound(shell, SOUND_TALK);
    }
}

static void point_at(Ui *ui, HotspotId id)
{
    const Hotspot *hotspot = hotspots_find(&ui->hotspots, id);

    if (hotspot) {
        float reach = 7 + 2 * sinf(ui_idle_time(ui) * 5);
        Rect badge =
            rect_kept_in(rect_around((Point){hotspot->rect.x - 10, hotspot->rect.y - 12}, 40, 40),
                         ui->canvas->screen);
        draw_ring(ui->canvas, rect_inset(hotspot->rect, -reach - 2, -reach - 2), 20, 11, INK);
        draw_ring(ui->canvas, rect_inset(hotspot->rect, -reach, -reach), 18, 7, HINT_BLUE);
        typeset_cover(&ui->type, badge);
        draw_plate(ui->canvas, badge, 20, HINT_BLUE);
        draw_picture_tinted(ui->canvas, "pieces/icon-bot", rect_scaled(badge, 0.68F), INK);
    }
}

/* A plan and a swap take two picks. Any other move is one of the board's offers. */
static void point_out(const Board *board, Move move)
{
    if (move.kind == MOVE_PLAN) {
        int place = hand_place_of(board->view->hand, board->order, move.card);

        point_at(board->ui, HOTSPOT(AT_HAND_CARD, place, 0));
        point_at(board->ui, HOTSPOT(AT_SLOT, move.seat, move.slot));
    } else if (move.kind == MOVE_SWAP_CREW) {
        point_at(board->ui, HOTSPOT(AT_CREW, move.seat, move.space));
        point_at(board->ui, HOTSPOT(AT_CREW, move.seat, move.other_space));
    } else {
        for (int i = 0; i < board->offers.count; i++) {
            if (move_equals(board->offers.list[i].move, move)) {
                point_at(board->ui, board->offers.list[i].hotspot);
            }
        }
    }
}

void hint_draw(const Advice *advice, const Shell *shell, Board *board)
{
    Ui *ui = board->ui;
    const char *words = say(ui, "hint.thinking");

    if (!is_current(advice, shell)) {
        return;
    }
    if (!advice->ready) {
        ui->moving = true;
    } else if (board->view->seat == advice->seat) {
        Narrator narrator = {ui->phrases, ui->language, board->deck, board->names, advice->seat};

        words = format(ui, "%s", hint_words(&narrator, &board->view->table, advice->move).text);
        point_out(board, advice->move);
    } else {
        words = say(ui, advice->seat == board->layout.home ? "hint.private" : "hint.private.away",
                    board->names[advice->seat], board->peek_key);
    }
    board->prompt.tone = TONE_HINT;
    board->prompt.seat = NONE;
    board->prompt.text = words;
}
