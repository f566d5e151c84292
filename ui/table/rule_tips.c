#include "ui/table/rule_tips.h"

#include "engine/cards/rule_text.h"

static bool changes(const Clause *clause, uint32_t figures)
{
    return clause->kind == CLAUSE_CHANGE && has_bit(figures, clause->figure);
}

static bool acts(const Clause *clause, When moment)
{
    return clause->kind == CLAUSE_WHEN && clause->moment == moment;
}

static bool bears_on_notice(const Clause *clause, Notice notice)
{
    if (notice == NOTICE_SELL) {
        return changes(clause, bit(FIGURE_SALE)) || acts(clause, WHEN_SELL);
    }
    return changes(clause, notice == NOTICE_BAIL ? bit(FIGURE_BAIL)
                                                 : bit(FIGURE_BRIBE) | bit(FIGURE_BRIBE_DAY));
}

static bool bears_on(const Clause *clause, HotspotId id, Slot claimed)
{
    const uint32_t stakes = bit(FIGURE_CATCH_REWARD) | bit(FIGURE_BLUFF_PENALTY);

    switch (hotspot_kind(id)) {
    case AT_NOTICE:
        return bears_on_notice(clause, hotspot_first(id));
    case AT_SIGN:
        return clause->kind == CLAUSE_SHUT && clause->where == hotspot_first(id);
    case AT_SAFE_PLACE:
        return changes(clause, bit(FIGURE_SAFE_LIMIT));
    case AT_MARKS:
        return changes(clause, bit(FIGURE_TRUE_MARK));
    case AT_REPUTATION:
        return changes(clause, stakes);
    case AT_SLOT:
        return (clause->kind == CLAUSE_HONEST || acts(clause, WHEN_PLAY)) &&
               has_bit(clause->slots, hotspot_second(id));
    case AT_EVIDENCE:
        return changes(clause, stakes) ||
               (clause->kind == CLAUSE_HONEST && has_bit(clause->slots, claimed)) ||
               (clause->kind == CLAUSE_WHEN && clause->moment >= WHEN_FIRST_DUEL);
    default:
        return false;
    }
}

static void consider(RuleList *list, const Board *board, RuleId id, HotspotId hotspot)
{
    const Rule *rule = &board->deck->rules[id];

    for (int i = 0; i < rule->count; i++) {
        if (bears_on(&rule->clauses[i], hotspot, board->view->table.turn.slot)) {
            list->each[list->count++] = id;
            return;
        }
    }
}

RuleList rules_bearing_on(const Board *board, HotspotId id)
{
    const Table *table = &board->view->table;
    bool of_a_seat = hotspot_kind(id) >= AT_LEADER && hotspot_kind(id) <= AT_MARKS;
    uint32_t seats = bit(of_a_seat ? hotspot_first(id) : table->active);
    RuleList list = {0};

    if (hotspot_kind(id) == AT_EVIDENCE) {
        seats |= board->people;
    } else if (hotspot_kind(id) == AT_NOTICE) {
        seats = bit(board_customer(board));
    }
    while (seats) {
        consider(&list, board, table->players[take_bit(&seats)].talent, id);
    }
    consider(&list, board, table_headline(table), id);
    return list;
}

Tip headline_tip(const Board *board, RuleId headline, bool today)
{
    Ui *ui = board->ui;
    const Rule *rule = &board->deck->rules[headline];

    return (Tip){rule->name.in[ui->language],
                 say(ui, today ? "news.today.tip" : "news.tomorrow.tip",
                     rule->flavour.in[ui->language], rule_text(rule, ui->language).text)};
}
