#include "ui/table/tooltips.h"

#include "engine/rivals/rival.h"
#include "ui/lang/standing_words.h"
#include "ui/table/parts/parts.h"
#include "ui/table/rule_tips.h"

static const char *and_then(Ui *ui, const char *first, const char *second)
{
    return first ? format(ui, "%s\n%s", first, second) : second;
}

static const char *list_names(const Board *board, uint32_t seats)
{
    const char *names = NULL;

    for (seats &= bit(board->view->table.player_count) - 1; seats;) {
        names = list_with(board->ui, names, board->names[take_bit(&seats)]);
    }
    return names;
}

static Tip safe_tip(const Board *board, SafeId id)
{
    Ui *ui = board->ui;
    const Safe *safe = &board->view->table.safes[id];
    Piece piece = board->view->pieces[id];
    const char *lookers = list_names(board, safe->seen_by);
    const char *body = board->aid ? NULL : say(ui, "tip.safe_unknown"); /* the odds say as much */

    if (piece != NONE) {
        body = contents_label(board, board->view, id);
    }
    if (view_sheet(board->view, id) != NO_RULE) {
        body = and_then(ui, body, sheet_label(board, board->view, view_sheet(board->view, id)));
    }
    body = and_then(ui, body, lookers ? say(ui, "tip.seen_by", lookers) : say(ui, "tip.unseen"));
    if (has_bit(safe->seen_by, SEAT_ROOM)) {
        body = and_then(ui, body, say(ui, "tip.shown"));
    }
    for (Seat seat = 0; seat < board->view->table.player_count; seat++) {
        if (safe->marks[seat] != NONE) {
            body = and_then(ui, body,
                            say(ui, "tip.marked", board->names[seat],
                                mark_label(ui, board->deck, safe->marks[seat])));
        }
    }
    return (Tip){say(ui, "tip.safe", location_label(ui, location_of(id))), body};
}

static Tip slot_tip(const Board *board, Seat seat, Slot slot)
{
    Ui *ui = board->ui;
    const PlayedCard *played = &board->view->table.players[seat].slots[slot];
    const Offer *offer = offers_find(&board->offers, HOTSPOT(AT_SLOT, seat, slot));
    Card known = board->view->played[seat][slot];
    const char *body = ability_words(ui, board->deck, slot);

    if (known != NONE) {
        body = and_then(ui, body,
                        say(ui,
                            view_is_honest(board->view, board->deck, seat, slot) ? "tip.is_honest"
                                                                                 : "tip.is_bluff",
                            card_label(known)));
    } else if (played->order) {
        body = and_then(ui, body, say(ui, "tip.face_down", card_label(slot)));
    } else if (offer && offer->move.kind == MOVE_PLAN && board->view->seat == seat) {
        body = and_then(
            ui, body,
            say(ui, table_is_honest(&board->view->table, board->deck, seat, offer->move.card, slot)
                        ? "tip.would_be_honest"
                        : "tip.would_be_bluff"));
    }
    Sentence pays =
        payout_words((Wording){ui->phrases, ui->language}, &board->briefing->payouts[seat][slot]);
    if (pays.text[0] && board->aids.slots && !played->order) {
        body = and_then(ui, body, say(ui, "payout.pays", pays.text));
    }
    if (played->order && !offer && board->view->seat != seat &&
        (seat != board->view->table.active || slot != board->view->table.turn.slot)) {
        body = and_then(ui, body, say(ui, "tip.too_late"));
    }
    if (played->doubters) {
        body = and_then(ui, body, say(ui, "tip.doubted_by", list_names(board, played->doubters)));
    }
    return (Tip){say(ui, board->people == bit(seat) ? "tip.slot.yours" : "tip.slot",
                     card_label(slot), board->names[seat]),
                 body};
}

static Tip leader_tip(const Board *board, Seat seat)
{
    Ui *ui = board->ui;
    const Player *player = &board->view->table.players[seat];
    const Portrait *leader = &board->deck->leaders[player->leader];
    const char *marks = marks_label(ui, board->deck, player->marks);
    const Rival *rival = board->rivals[seat];
    const char *flavour = rival ? say(ui, format(ui, "rival.%s.manner", rival->id))
                                : leader->flavour.in[ui->language];
    const char *body = say(ui, "tip.leader", flavour, marks);

    if (player->talent != NO_RULE) {
        body = and_then(ui, body, rule_label(ui, board->deck, player->talent));
    }
    return (Tip){rival ? rival_name(ui, rival) : leader->name.in[ui->language], body};
}

/* Most hotspots have a fixed title and a body with up to two numbers in it. */
static Tip counted_tip(const Board *board, const char *name, int first, int second)
{
    Ui *ui = board->ui;

    return (Tip){say(ui, format(ui, "tip.%s", name)),
                 say(ui, format(ui, "tip.%s.body", name), numeral(ui, first), numeral(ui, second))};
}

/* One of yesterday's claims, with what it proved to be if the viewer saw. */
static const char *old_claim(const Board *board, Seat seat, Slot slot)
{
    const CardWatch *watch = &board->briefing->watches[seat];

    for (int i = 0; i < watch->shown.count; i++) {
        Card card = watch->shown.plays[i].card;
        if (watch->shown.plays[i].day == watch->day - 1 && watch->shown.plays[i].slot == slot) {
            return say(board->ui, card == slot ? "tip.claim.true" : "tip.claim.false",
                       card_label(slot), card_label(card));
        }
    }
    return card_label(slot);
}

static Tip with_old_claims(const Board *board, Seat seat, Tip tip)
{
    const char *claims = NULL;

    for (uint32_t slots = board->briefing->claimed_yesterday[seat]; slots;) {
        claims = list_with(board->ui, claims, old_claim(board, seat, take_bit(&slots)));
    }
    if (claims && board->view->table.phase != PHASE_CHOOSE_FIRST) {
        tip.body = and_then(board->ui, say(board->ui, "tip.yesterday", claims), tip.body);
    }
    return tip;
}

static Tip score_tip(const Board *board, Seat seat)
{
    Ui *ui = board->ui;
    RunningScore standing = board->briefing->scores.standings[seat];
    const char *body = format(
        ui, "%s", standing_account(ui->phrases, ui->language, &standing, board->aids.safes).text);
    const char *change = score_change_label(board, seat);

    if (change) {
        body = and_then(ui, body, say(ui, "standing.changed", change));
    }
    if (standing.unseen && board->aids.safes) {
        body = and_then(ui, body, say(ui, "standing.guess"));
    }
    if (board->briefing->scores.front == bit(seat)) {
        body = and_then(ui, body, say(ui, "standing.leads"));
    }
    return (Tip){say(ui, "standing.title", board->names[seat], score_label(board, seat)), body};
}

static Tip seat_tip(const Board *board, HotspotId id)
{
    Seat seat = hotspot_first(id);
    const Player *player = &board->view->table.players[seat];
    Score score = view_score(board->view, board->deck, seat);

    switch (hotspot_kind(id)) {
    case AT_LEADER:
        return leader_tip(board, seat);
    case AT_SLOT:
        return slot_tip(board, seat, hotspot_second(id));
    case AT_CREW:
        return counted_tip(board, "crew_space", 0, 0);
    case AT_SAFE_PLACE:
        return counted_tip(board, "safe_place",
                           table_safe_limit(&board->view->table, board->deck, seat), 0);
    case AT_HAND:
        return with_old_claims(board, seat,
                               counted_tip(board, "hand", player->hand_size, player->deck_size));
    case AT_MONEY:
        return counted_tip(board, "money", 0, 0);
    case AT_REPUTATION:
        return counted_tip(board, "reputation", score.reputation,
                           board->deck->numbers.reputation_worth);
    case AT_HENCHMEN:
        return counted_tip(board, "henchmen", player->free_henchmen, player->jailed);
    case AT_TECH:
        return score_tip(board, seat);
    case AT_MARKS:
        return counted_tip(board, "marks", 0, 0);
    default:
        return (Tip){0};
    }
}

static Tip plain_tip(const Board *board, HotspotId id)
{
    static const char *const notices[NOTICE_COUNT] = {"sell", "bail", "bribe"};
    const Table *table = &board->view->table;

    switch (hotspot_kind(id)) {
    case AT_SAFE:
        return safe_tip(board, hotspot_first(id));
    case AT_SIGN:
        return (Tip){location_label(board->ui, hotspot_first(id)), say(board->ui, "tip.location")};
    case AT_SALOON:
        return counted_tip(board, "discard", 0, 0);
    case AT_PILES:
        return counted_tip(board, "piles", table->pile_size, table->discard_count);
    case AT_SHERIFF:
        return counted_tip(board, "sheriff", 0, 0);
    case AT_JAIL:
        return counted_tip(board, "jail", 0, 0);
    case AT_NOTICE:
        return counted_tip(
            board, notices[hotspot_first(id)], hotspot_second(id),
            table_bail_cost(table, board->deck, board_customer(board), hotspot_second(id)));
    case AT_CLAIM:
        return counted_tip(board, "claim", 0, 0);
    case AT_EVIDENCE:
        return with_old_claims(board, table->active, counted_tip(board, "evidence", 0, 0));
    case AT_DAY:
        return counted_tip(board, "day", table->days, 0);
    case AT_RULE:
        return headline_tip(board, hotspot_first(id), hotspot_second(id));
    case AT_HAND_CARD:
        return offers_find(&board->offers, id)
                   ? (Tip){0}
                   : seat_tip(board, HOTSPOT(AT_HAND, board->layout.home, 0));
    default:
        return hotspot_kind(id) >= AT_LEADER && hotspot_kind(id) <= AT_MARKS ? seat_tip(board, id)
                                                                             : (Tip){0};
    }
}

Tip tip_for(const Board *board, HotspotId id)
{
    Tip tip = plain_tip(board, id);

    for (RuleList rules = rules_bearing_on(board, id); rules.count > 0;) {
        tip.body = and_then(board->ui, tip.body,
                            rule_label(board->ui, board->deck, rules.each[--rules.count]));
    }
    tip.body = board->aid ? and_then(board->ui, tip.body, board->aid) : tip.body;
    return tip;
}
