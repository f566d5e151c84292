#include "ui/table/briefing.h"

#include <string.h>

void briefing_start(Briefing *briefing, const View *before_deal, const Deck *deck)
{
    briefing_free(briefing);
    briefing->viewer = before_deal->seat;
    briefing->log = game_log_start(&before_deal->table, deck);
    briefing->view = *before_deal;
    briefing->past_count = 0;
    briefing->chooser = NONE;
    briefing->scores = (Scoreboard){0};
    turn_so_far_start(&briefing->turn, &before_deal->table);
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

static void note_chooser(Briefing *briefing, Seat chooser)
{
    const Table *table = &briefing->view.table;

    briefing->chooser = chooser;
    briefing->chose_on_tie = false;
    for (uint32_t rivals = table_rivals(table, chooser); rivals;) {
        briefing->chose_on_tie |=
            table->players[take_bit(&rivals)].reputation == table->players[chooser].reputation;
    }
}

void briefing_observe(Briefing *briefing, const Event *event)
{
    if (event->kind == EVENT_TURN_ENDED) {
        remember_turn(briefing);
    } else if (event->kind == EVENT_SHOWDOWN) {
        briefing->past_count = 0;
    } else if (event->kind == EVENT_DAY_ENDED) {
        note_chooser(briefing, event->seat);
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

/* Padding that differs only costs a needless count. */
static bool same_bytes(const void *a, const void *b, size_t size)
{
    return memcmp(a, b, size) == 0;
}

void briefing_score(Briefing *briefing, const View *view, const Deck *deck, bool estimate)
{
    Scoreboard *scores = &briefing->scores;

    if (scores->event_count == briefing->log.event_count && scores->estimate == estimate &&
        same_bytes(&scores->view, view, sizeof *view)) {
        return;
    }
    *scores = (Scoreboard){.front = standing_front(view, deck, estimate),
                           .event_count = briefing->log.event_count,
                           .estimate = estimate};
    memcpy(&scores->view, view, sizeof *view);
    scores->is_sure = scores->front && standing_is_sure(view, deck, lowest_bit(scores->front));
    for (Seat seat = 0; seat < view->table.player_count; seat++) {
        const View *then = &briefing->at_card[seat];

        scores->standings[seat] = standing_of(view, deck, seat);
        if (then->table.player_count) { /* a replay, which leaps about, keeps no such View */
            scores->changes[seat] = standing_change(then, view, deck, seat, estimate);
        }
    }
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
