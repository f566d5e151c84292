#include "ui/table/briefing.h"

#include <string.h>

void briefing_start(Briefing *briefing, const View *before_deal)
{
    briefing_free(briefing);
    briefing->viewer = before_deal->seat;
    briefing->log = game_log_start(&before_deal->table);
    briefing->view = *before_deal;
    briefing->past_count = 0;
    turn_so_far_start(&briefing->turn);
    for (Seat seat = 0; seat < MAX_PLAYERS; seat++) {
        card_watch_start(&briefing->watches[seat], seat);
        briefing->at_card[seat] = *before_deal;
        briefing->claimed_yesterday[seat] = 0;
    }
}

void briefing_free(Briefing *briefing)
{
    game_log_free(&briefing->log);
}

static void remember_turn(Briefing *briefing)
{
    const Table *table = &briefing->view.table;

    if (briefing->past_count == table->player_count - 1) {
        memmove(briefing->past, briefing->past + 1, --briefing->past_count * sizeof(PastTurn));
    }
    briefing->past[briefing->past_count++] = (PastTurn){briefing->turn, table->turn.slot};
}

void briefing_observe(Briefing *briefing, const Event *event)
{
    if (event->kind == EVENT_TURN_ENDED) {
        remember_turn(briefing);
    } else if (event->kind == EVENT_SHOWDOWN) {
        briefing->past_count = 0;
    } else if (event->kind == EVENT_CARDS_CLEARED) {
        briefing->claimed_yesterday[event->seat] =
            briefing->view.table.players[event->seat].slots_used;
    }
    game_log_add(&briefing->log, event);
    turn_so_far_observe(&briefing->turn, event);
    view_apply_event(&briefing->view, event);
    for (Seat seat = 0; seat < MAX_PLAYERS; seat++) {
        if (event->kind == EVENT_DAY_STARTED || event->kind == EVENT_SHOWDOWN ||
            (event->kind == EVENT_CARD_PLAYED && event->seat == seat)) {
            briefing->at_card[seat] = briefing->view;
        }
        card_watch_observe(&briefing->watches[seat], event);
    }
}

/* Padding that differs only costs a needless pricing. */
static bool same_bytes(const void *a, const void *b, size_t size)
{
    return memcmp(a, b, size) == 0;
}

void briefing_price(Briefing *briefing, const View *view, const Deck *deck)
{
    if (same_bytes(&briefing->priced, &view->table, sizeof view->table)) {
        return;
    }
    memcpy(&briefing->priced, &view->table, sizeof view->table);
    for (Seat seat = 0; seat < view->table.player_count; seat++) {
        for (int slot = FIRST_SLOT; slot <= LAST_SLOT; slot++) {
            briefing->payouts[seat][slot] = slot_payout(view, deck, seat, slot);
        }
    }
}
