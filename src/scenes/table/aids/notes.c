#include "src/scenes/table/aids/notes.h"

#include "engine/odds/safe_odds.h"
#include "ui/cards/brief.h"
#include "ui/lang/standing_words.h"
#include "ui/table/parts/parts.h"
#include "ui/widgets/widgets.h"

enum { PANEL_W = 560, WIDEST_BRIEF = 460, HEADING_H = 34, FOOTNOTE_H = 28 };

static const char *crew_line(const Board *board, Seat seat, int space)
{
    Ui *ui = board->ui;
    const Table *table = &board->view->table;
    Scoundrel scoundrel = table->players[seat].crew[space];
    CardText name = scoundrel_name(board->deck, scoundrel, ui->language);
    Refusal refusal = table_check_twist(table, board->deck, seat, space);

    if (refusal != REFUSAL_NONE) {
        return say(ui, refusal == REFUSAL_CANNOT_AFFORD ? "aid.slot.too_dear" : "aid.slot.waits",
                   name.text);
    }
    /* A home-made job may run to several lines, and five of them would not fit the screen. */
    const char *brief = brief_job(ui, &board->deck->jobs[scoundrel.job], BRIEF_RUN_ON);
    if (typeset_width(&ui->type, brief, (TextStyle){.size = MIN_TEXT_SIZE}) > WIDEST_BRIEF) {
        return say(ui, "aid.slot.fires_unsaid", name.text);
    }
    return say(ui, "aid.slot.fires", name.text, brief);
}

/* The tab on its top edge is drawn again, over the ring. */
static void ring_scoundrel(Board *board, Seat seat, int space)
{
    Ui *ui = board->ui;
    Rect card = board->layout.seats[seat].crew[space];

    draw_ring(ui->canvas, rect_inset(card, -8, -8), 18, 10, INK);
    draw_ring(ui->canvas, rect_inset(card, -6, -6), 16, 6, LIME);
    if (board->layout.seats[seat].sheet) {
        typeset_cover(&ui->type, rect_in(card, 0, -WORK_TAB_H, card.w, WORK_TAB_H));
        draw_work(board, seat, space, card, false);
    }
}

void note_slot(Board *board, Seat seat, Slot slot)
{
    Ui *ui = board->ui;
    const Table *table = &board->view->table;
    const char *lines = NULL;

    for (uint32_t crew = table_crew(table, seat); crew;) {
        int space = take_bit(&crew);
        if (!has_bit(board->deck->traits[table->players[seat].crew[space].trait].slots, slot)) {
            continue;
        }
        const char *line = crew_line(board, seat, space);
        lines = lines ? format(ui, "%s\n%s", lines, line) : line;
        if (has_bit(table_would_fire(table, board->deck, seat, slot), space)) {
            ring_scoundrel(board, seat, space);
        }
    }
    board->aid = lines ? lines : say(ui, "aid.slot.nobody");
}

/* Returns the room between the heading and the footnote. */
static Rect draw_note(Ui *ui, const Hotspot *hotspot, float h, const char *heading,
                      const char *footnote)
{
    Rect panel = place_popup(ui, hotspot->rect, PANEL_W, h);
    Rect inside = rect_inset(panel, 18, 12);

    hotspots_keep_clear(&ui->hotspots, panel);
    draw_panel(ui, panel);
    draw_text(ui, rect_in(inside, 0, 0, inside.w, HEADING_H), heading, .size = 26, .colour = GOLD);
    draw_text(ui, rect_in(inside, 0, inside.h - FOOTNOTE_H, inside.w, FOOTNOTE_H), footnote,
              .size = 20, .colour = MIST);
    return rect_in(inside, 0, HEADING_H, inside.w, inside.h - HEADING_H - FOOTNOTE_H);
}

void note_safe(Board *board, SafeId safe)
{
    Ui *ui = board->ui;
    SafeOdds odds = safe_odds(board->view, board->deck, safe);
    const char *lines = say(ui, "aid.odds", numeral_of_tenths(safe_odds_mean_tenths(&odds)).text);

    for (int i = 0; i < odds.value_count; i++) {
        const char *line = say(ui, "aid.odds.ways", numeral(ui, odds.values[i].ways),
                               numeral(ui, odds.count), numeral(ui, odds.values[i].value));
        lines = format(ui, "%s\n%s", lines, line);
    }
    board->aid =
        format(ui, "%s\n%s", lines,
               say(ui, board->view->table.sheet_count ? "aid.odds.sheets" : "aid.odds.note"));
}

static const char *face_down_verdict(Ui *ui, CardSet may_be, CardSet honest, Slot slot)
{
    const char *cards = NULL;

    if (may_be != bit(slot) && !(may_be & ~honest)) {
        return say(ui, "aid.cards.excused");
    }
    if (!(may_be & honest) || may_be == bit(slot)) {
        return say(ui, has_bit(may_be, slot) ? "aid.cards.honest" : "aid.cards.bluff",
                   card_label(slot));
    }
    for (uint32_t impossible = ALL_CARDS & ~may_be; impossible;) {
        cards = list_with(ui, cards, card_label(take_bit(&impossible)));
    }
    return cards ? say(ui, "aid.cards.cannot_be", cards) : say(ui, "aid.cards.any");
}

void note_cards(Board *board, const Hotspot *hotspot, const CardOdds *odds)
{
    Ui *ui = board->ui;
    Seat seat = hotspot_first(hotspot->id);
    Slot slot = hotspot_kind(hotspot->id) == AT_SLOT ? hotspot_second(hotspot->id) : 0;
    Rect row = draw_note(ui, hotspot, 218, say(ui, "aid.cards", board->names[seat]),
                         say(ui, "aid.cards.note"));

    for (int card = 0; card < CARD_COUNT; card++) {
        Rect cell = rect_column(row, card, CARD_COUNT, 0);
        Rect face = rect_in(cell, cell.w / 2 - 31, 8, 62, 87);
        int chance = card_odds_percent(odds, card);
        draw_poker_card(ui, suit_of(&board->view->table, seat), card, face);
        if (chance == 0) {
            typeset_cover(&ui->type, face);
            draw_box(ui->canvas, face, 7, colour_faded(NIGHT, 0.6F));
        } else if (slot && table_is_honest(&board->view->table, board->deck, seat, card, slot)) {
            draw_ring(ui->canvas, rect_inset(face, -4, -4), 10, 4, GOLD);
        }
        draw_text(ui, rect_in(cell, 1, 100, cell.w - 2, 30), format(ui, "%d%%", chance), .size = 24,
                  .colour = chance == 0 ? CORAL : (chance == 100 ? LIME : WHITE));
    }
    if (slot && odds->may_lie_in[slot]) {
        board->aid = face_down_verdict(
            ui, odds->may_lie_in[slot],
            table_honest_cards(&board->view->table, board->deck, seat, slot), slot);
    }
}
