/* What the table says as the game goes on: the prompt, and the latest of the log. */
#include "src/scenes/table/table_scene.h"

#include "ui/table/bars.h"
#include "ui/widgets/widgets.h"

enum { LOG_ROW_H = 26, LOG_SIZE = 22, LEAST_LOG_ROWS = 2 };

static PromptLine tell_event(const TableScene *scene, const Board *board)
{
    const TurnSoFar *turn = &scene->briefing.turn;
    const Event *event = &scene->animator.event;
    const char *deed = narrate(board->ui, board->deck, board->names, event);

    if (turn->struck != NONE && has_bit(board->people, turn->struck)) {
        return (PromptLine){TONE_ALARM, NONE,
                            .text = tell_blow(board, &turn->blows[turn->blow_count - 1])};
    }
    if (deed) {
        return (PromptLine){TONE_TELLING, event->seat, .text = deed};
    }
    bool about_a_player = event->kind == EVENT_ABILITY || event->kind == EVENT_TURN_STARTED;
    return (PromptLine){TONE_TELLING, about_a_player ? event->seat : NONE,
                        .text = describe_lull(board->ui, board->deck, event)};
}

static PromptLine tell_moment(Shell *shell, const TableScene *scene, const Board *board)
{
    Ui *ui = shell->ui;
    const Table *table = &board->view->table;

    if (table->phase == PHASE_LAST_CALL && table_undecided(table) & client_humans(shell->room)) {
        int limit = client_pace(shell->room).timer;
        return (PromptLine){TONE_ASKING, NONE,
                            .text = say(ui, "step.last_call", card_label(table->turn.slot)),
                            .seconds_left = client_seconds_left(shell->room), .seconds = limit};
    }
    if (table->phase == PHASE_LAST_CALL) {
        return (PromptLine){TONE_TELLING, table->active, .text = say(ui, "step.awaits_doubts")};
    }
    if (!has_bit(board->people, table->active) || table->phase >= PHASE_GAME_OVER) {
        return (PromptLine){TONE_TELLING, table->active, .text = say(ui, "step.thinking")};
    }
    if (table->phase == PHASE_PLAN && board->peekers && scene->selected == NO_HOTSPOT &&
        scene->peeker == NONE) {
        return (PromptLine){TONE_ASKING, NONE, .text = say(ui, "step.plan.peek", board->peek_key)};
    }
    return (PromptLine){TONE_ASKING, NONE,
                        .text = instruct(ui, table, scene->selected != NO_HOTSPOT)};
}

PromptLine narration_prompt(Shell *shell, const TableScene *scene, const Board *board)
{
    PromptLine prompt =
        flow_at_rest(shell, scene) ? tell_moment(shell, scene, board) : tell_event(scene, board);

    if (board->people && !has_bit(client_humans(shell->room), board->view->table.active)) {
        prompt.hurry_key = action_label(shell, ACTION_CONFIRM);
    }
    return prompt;
}

static void draw_log(Shell *shell, const TableScene *scene, const Board *board, Rect panel)
{
    Ui *ui = shell->ui;
    Rect room = rect_inset(panel, 10, 2);
    int rows = (int)(room.h / LOG_ROW_H);

    draw_box(ui->canvas, panel, 10, 0x140D1AFF);
    for (int i = scene->cursor - 1, row = rows; i >= 0 && row > 0; i--) {
        Event event = client_event(shell->room, i);
        const char *deed = narrate(ui, board->deck, board->names, &event);
        if (deed) {
            draw_log_line(ui, rect_row(room, --row, rows, 0),
                          suit_of(&board->view->table, event.seat), board->names[event.seat], deed,
                          LOG_SIZE);
        }
    }
}

/* Beside the claim until a card is down, unless the column has room for it all the time. */
void narration_draw_log(Shell *shell, const TableScene *scene, Board *board)
{
    if (board->layout.spare.h >= LEAST_LOG_ROWS * LOG_ROW_H) {
        draw_log(shell, scene, board, board->layout.spare);
    } else if (!board_shows_claim(board) && !board->note_taken) {
        draw_log(shell, scene, board, board->layout.claim.note);
    }
}
