/* Enlarges or explains whatever is pointed at. */
#include "engine/rules/names.h"
#include "ui/cards/brief.h"
#include "ui/cards/rule_cards.h"
#include "ui/table/parts/parts.h"
#include "ui/table/tooltips.h"
#include "ui/widgets/widgets.h"

enum { CARD_W = 400, CARD_H = 560, NOTE_H = 44, PULL = 412 };

static Scoundrel scoundrel_at(const Table *table, HotspotId id)
{
    switch (hotspot_kind(id)) {
    case AT_SALOON:
        return table_on_offer(table, hotspot_first(id));
    case AT_CREW:
        return table->players[hotspot_first(id)].crew[hotspot_second(id)];
    default:
        return NO_SCOUNDREL;
    }
}

static ScoundrelCard card_at(const Board *board, HotspotId id, Scoundrel scoundrel)
{
    ScoundrelCard card = scoundrel_card(board->deck, scoundrel);

    if (hotspot_kind(id) == AT_CREW) {
        card.gained = board->view->table.players[hotspot_first(id)].icons[hotspot_second(id)];
    }
    return card;
}

/* The whole row, so that a scoundrel's neighbours can still be compared with it. */
static Rect row_of(const Board *board, HotspotId id)
{
    const TableLayout *layout = &board->layout;
    bool in_saloon = hotspot_kind(id) == AT_SALOON;
    const Rect *places = in_saloon ? layout->saloon : layout->seats[hotspot_first(id)].crew;
    Rect row = places[0];

    if (!in_saloon && layout->seats[hotspot_first(id)].sheet) {
        return places[hotspot_second(id)];
    }
    row.w = rect_right(places[in_saloon ? TOP_DISCARD : CREW_SPACES - 1]) - row.x;
    return row;
}

/* The phrase for a limit on the job that its card does not print, or NULL. */
static const char *limit_on(const Job *job)
{
    if (job_fires_neighbours(job)) {
        return "tip.twice_a_turn";
    }
    return job_has_op(job, OP_VOUCH) || job_has_op(job, OP_EXPOSE) ? "tip.shown_once" : NULL;
}

static const char *note_on(const Board *board, HotspotId id, Scoundrel scoundrel)
{
    Ui *ui = board->ui;
    int fee = board->deck->traits[scoundrel.trait].price;
    int payment = brief_payment(&board->deck->jobs[scoundrel.job].effect);
    const char *limit = limit_on(&board->deck->jobs[scoundrel.job]);

    if (hotspot_kind(id) == AT_CREW && is_asleep(board, hotspot_first(id), hotspot_second(id))) {
        return say(ui, "tip.asleep");
    }
    if (hotspot_kind(id) == AT_CREW &&
        has_bit(board->view->table.players[hotspot_first(id)].switched_on, hotspot_second(id))) {
        return say(ui, "tip.switched_on");
    }
    if (limit) {
        return say(ui, limit);
    }
    return fee && payment ? say(ui, "tip.both_prices", numeral(ui, fee + payment))
                          : say(ui, "tip.split", board->split_key);
}

/* How far there is room to pull it apart, without covering a choice. */
static float room_to_pull(const Ui *ui, Rect anchor)
{
    enum { STEP = PULL / 4 };
    int pull = PULL;

    while (pull > 0 && !popup_fits(ui, anchor, CARD_W + pull, CARD_H + NOTE_H)) {
        pull -= STEP;
    }
    return pull;
}

/* Pulled apart, it spreads away from the pointer. */
static void draw_enlarged(Board *board, const Hotspot *hotspot, Scoundrel scoundrel,
                          const char *warning)
{
    Ui *ui = board->ui;
    Rect anchor = row_of(board, hotspot->id);

    if (hotspot_kind(hotspot->id) == AT_SALOON) { /* a hire is weighed against every crew */
        hotspots_keep_clear(&ui->hotspots, board->layout.column);
        hotspots_keep_clear(&ui->hotspots, board->layout.seats[board->layout.home].panel);
    }
    float pull = board->split > 0 ? room_to_pull(ui, anchor) : 0, apart = pull * ease(board->split);
    Rect card = place_popup(ui, anchor, CARD_W + pull, CARD_H + NOTE_H);

    card.x += card.x > hotspot->rect.x ? 0 : pull - apart;
    card.w = CARD_W;
    Rect note = cut_bottom(&card, NOTE_H - 2, 2);

    draw_glow(ui->canvas, rect_inset(card, 4, 4), 20, 26, 0x000000C0);
    if (apart > 0) {
        draw_box(ui->canvas, rect_moved(card, apart, 0), 18,
                 colour_faded(0x4A2F22FF, board->split));
    }
    draw_large_card(ui, card_at(board, hotspot->id, scoundrel), card, apart);
    typeset_cover(&ui->type, note);
    draw_plate(ui->canvas, note, 10, NIGHT);
    draw_ring(ui->canvas, note, 10, 2, BRASS); /* or it would melt into the claim's panel */
    draw_paragraph(ui, rect_inset(note, 8, -1),
                   warning ? warning : note_on(board, hotspot->id, scoundrel), .size = 21,
                   .colour = warning ? CORAL : MIST);
}

/* A sheet that the viewer has found lies over its technology, and its safe is ringed. */
static void draw_rule_card(Board *board, const Hotspot *hotspot, RuleId rule)
{
    Ui *ui = board->ui;
    SafeId safe = safe_under_sheet(board->view, rule);
    const Hotspot *place = hotspots_find(&ui->hotspots, HOTSPOT(AT_SAFE, safe, 0));

    if (place) {
        draw_focus(ui, place->rect, 10);
        hotspots_keep_clear(&ui->hotspots, place->rect);
    }
    Rect card = place_popup(ui, hotspot->rect, RULE_CARD_W, RULE_CARD_H);

    draw_glow(ui->canvas, rect_inset(card, 4, 4), 20, 26, 0x000000C0);
    if (board->deck->rules[rule].variant == VARIANT_TALENTS) {
        draw_talent_card(ui, board->deck, rule, card);
    } else {
        draw_sheet_card(ui, board->deck, rule, safe == NONE ? NONE : board->view->pieces[safe],
                        card);
    }
    if (sheet_is_spent(board->view, board->deck, rule)) {
        draw_tag(ui, rect_in(card, card.w / 4, card.h / 4, card.w / 2, NOTE_H),
                 say(ui, "sheet.used_up"), CORAL);
    }
}

static bool is_rule_card(const Deck *deck, HotspotId id)
{
    return hotspot_kind(id) == AT_RULE &&
           deck->rules[hotspot_first(id)].variant != VARIANT_HEADLINES;
}

/* Whether the player is picking among pieces of this one's kind. */
static bool is_like_a_pick(const Board *board, HotspotId id)
{
    for (int i = 0; i < board->offers.count; i++) {
        const Offer *offer = &board->offers.list[i];

        if (offer->move.kind == MOVE_PICK && hotspot_kind(offer->hotspot) == hotspot_kind(id)) {
            return true;
        }
    }
    return false;
}

/* Why a piece cannot be chosen, or NULL. One that an ability passes over gets the ability's limit.
 */
static const char *warning_for(const Board *board, HotspotId id, const Offer *offer)
{
    Ui *ui = board->ui;

    if ((!offer || offer->refusal == REFUSAL_BAD_TARGET) && is_like_a_pick(board, id)) {
        const char *key = format(ui, "only.%s", purpose_name(board->view->table.decision.purpose));

        return say(ui, phrases_find(ui->phrases, ui->language, key) ? key : "refusal.bad_target");
    }
    return offer && offer->refusal ? explain_refusal(ui, offer->refusal) : NULL;
}

void draw_inspector(Board *board)
{
    Ui *ui = board->ui;
    const Hotspot *hotspot = hotspots_find(&ui->hotspots, ui->hotspots.hot);

    if (!hotspot || hotspot->id == NO_HOTSPOT || hotspot_kind(hotspot->id) >= AT_DOUBT) {
        return;
    }
    const Offer *offer = offers_find(&board->offers, hotspot->id);
    const char *warning = warning_for(board, hotspot->id, offer);
    Scoundrel scoundrel = scoundrel_at(&board->view->table, hotspot->id);
    Tip tip = tip_for(board, hotspot->id);

    if (offer || !ui->hotspots.by_pointer) {
        draw_focus(ui, hotspot->rect, 10);
    }
    if (scoundrel_exists(scoundrel)) {
        draw_enlarged(board, hotspot, scoundrel, warning);
    } else if (is_rule_card(board->deck, hotspot->id)) {
        draw_rule_card(board, hotspot, hotspot_first(hotspot->id));
    } else if (tip.title) {
        draw_tip(ui, hotspot->rect, tip.title, tip.body, warning);
    }
}
