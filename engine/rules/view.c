/* Takes a View of a game, keeps it up to date, and answers questions from it. */
#include "engine/rules/view.h"

#include <string.h>

#include "engine/rules/game.h"

void game_view(const Game *game, Seat viewer, View *view)
{
    const Table *table = &game->table;

    memset(view, NONE, sizeof *view);
    view->table = *table;
    view->seat = at_most(SEAT_ROOM, viewer);
    view->hand = viewer < table->player_count ? game->secrets.cards[viewer].hand : 0;
    for (Seat seat = 0; seat < table->player_count; seat++) {
        for (int slot = FIRST_SLOT; slot <= LAST_SLOT; slot++) {
            if (has_bit(table->players[seat].slots[slot].seen_by, view->seat)) {
                view->played[seat][slot] = game->secrets.cards[seat].played[slot];
            }
        }
    }
    for (int safe = 0; safe < SAFE_COUNT; safe++) {
        if (has_bit(table->safes[safe].seen_by, view->seat)) {
            view->pieces[safe] = game->secrets.pieces[safe];
            view->sheets[safe] = game->secrets.sheets[safe];
        } else if (table->safes[safe].sprung != NO_RULE) {
            view->sheets[safe] = table->safes[safe].sprung;
        }
    }
}

void view_legal_moves(const View *view, const Deck *deck, MoveList *list)
{
    table_list_moves(&view->table, deck, view->hand, view->seat, list);
}

Refusal view_check_move(const View *view, const Deck *deck, Move move)
{
    if (move.seat != view->seat) {
        return REFUSAL_NOT_YOUR_TURN;
    }
    return table_check_move(&view->table, deck, view->hand, move);
}

static void learn(View *view, const Event *event)
{
    switch (event->kind) {
    case EVENT_CARD_DRAWN:
        view->hand |= bit(event->card);
        break;
    case EVENT_CARD_BURIED:
        view->hand &= ~bit(event->card);
        break;
    case EVENT_CARD_PLAYED:
        view->hand &= ~bit(event->card);
        view->played[event->seat][event->slot] = event->card;
        break;
    case EVENT_CARD_SEEN:
        view->played[event->rival][event->slot] = event->card;
        break;
    case EVENT_CARD_REVEALED:
    case EVENT_VERDICT:
        view->played[event->seat][event->slot] = event->card;
        break;
    case EVENT_CARDS_CLEARED:
        memset(view->played[event->seat], NONE, sizeof view->played[0]);
        break;
    case EVENT_SAFE_SEEN:
    case EVENT_SAFE_SHOWN:
    case EVENT_SAFE_OPENED:
        view->pieces[event->safe] = event->piece;
        view->sheets[event->safe] = event->rule;
        break;
    case EVENT_SHEET_SPRUNG:
        view->sheets[event->safe] = event->rule;
        break;
    default:
        break;
    }
}

void view_apply_event(View *view, const Event *event)
{
    table_apply_event(&view->table, event);
    if (event_is_known_to(event, view->seat)) {
        learn(view, event);
    }
}

int view_safe_value(const View *view, const Deck *deck, SafeId safe)
{
    return view->pieces[safe] == NONE ? -1 : deck->pieces[view->pieces[safe]].value;
}

int view_safe_worth(const View *view, const Deck *deck, SafeId safe, Seat holder)
{
    if (view->pieces[safe] == NONE) {
        return -1;
    }
    return view_safe_value(view, deck, safe) + table_sheet_bonus(&view->table, deck, view->pieces,
                                                                 view_sheet(view, safe), safe,
                                                                 holder);
}

int view_unseen_sheets(const View *view, RuleId unseen[SHEETS_IN_PLAY])
{
    int count = 0;

    for (int i = 0; i < view->table.sheet_count; i++) {
        if (!memchr(view->sheets, view->table.sheets[i], sizeof view->sheets)) {
            unseen[count++] = view->table.sheets[i];
        }
    }
    return count;
}

Score view_score(const View *view, const Deck *deck, Seat seat)
{
    return table_score(&view->table, deck, view->pieces, view->sheets, seat);
}
