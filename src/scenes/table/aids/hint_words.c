/* A move put into words, as advice. */
#include "engine/rules/names.h"
#include "src/scenes/table/aids/hint.h"

static const char *name_of(const Board *board, Scoundrel scoundrel)
{
    return format(board->ui, "%s",
                  scoundrel_name(board->deck, scoundrel, board->ui->language).text);
}

static const char *pick_words(const Board *board, Move move)
{
    Ui *ui = board->ui;
    const Table *table = &board->view->table;

    switch (table->decision.target) {
    case TARGET_SAFE:
        return say(ui, "hint.pick.safe", location_label(ui, location_of(move.target)));
    case TARGET_MARK: {
        int number = board->deck->numbers.marks[move.target];
        return say(ui, number ? "hint.pick.mark" : "hint.pick.blank", numeral(ui, number));
    }
    case TARGET_RIVAL:
        return say(ui, "hint.pick", board->names[move.target]);
    case TARGET_PLAYED_CARD:
        return say(ui, "hint.pick.played", board->names[target_seat(move.target)],
                   card_label(target_slot(move.target)));
    case TARGET_HAND_CARD:
        return say(ui, "hint.pick.hand", card_label(move.card));
    case TARGET_CREW:
        return say(ui, "hint.pick", name_of(board, table->players[move.seat].crew[move.space]));
    case TARGET_SALOON:
        return say(ui, "hint.pick", name_of(board, table_on_offer(table, move.space)));
    default:
        return say(ui, "hint.pick.yes");
    }
}

const char *hint_words(const Board *board, Move move)
{
    Ui *ui = board->ui;
    const Table *table = &board->view->table;
    const char *key = format(ui, "hint.%s", move_kind_name(move.kind));

    switch (move.kind) {
    case MOVE_PLAN:
        return say(ui,
                   table_is_honest(table, board->deck, move.seat, move.card, move.slot)
                       ? key
                       : "hint.plan.bluff",
                   card_label(move.card), card_label(move.slot));
    case MOVE_USE_CREW:
        return say(ui, key, name_of(board, table->players[move.seat].crew[move.space]));
    case MOVE_HIRE:
        return say(ui, key, name_of(board, table->saloon[move.space]));
    case MOVE_BAIL:
        return say(ui, key, numeral(ui, move.count));
    case MOVE_PICK:
        return pick_words(board, move);
    case MOVE_SWAP_CREW:
        return say(ui, key, numeral(ui, move.space + 1), numeral(ui, move.other_space + 1));
    case MOVE_CHOOSE_FIRST:
        return say(ui, key, board->names[move.target]);
    default:
        return say(ui, key);
    }
}
