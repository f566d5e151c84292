/* Yesterday's seven cards stand in a row, and arrows lead down from them to today's hand. */
#include "ui/cards/deck_cycle.h"

#include "ui/cards/pieces.h"

enum { CARD_W = 80, CARD_H = 112, PITCH = 92, TRAY_MARGIN = 12, LABEL_H = 36, ARROW_H = 52 };
enum { TRAY_H = LABEL_H + CARD_H + TRAY_MARGIN + 4, LEFT_OVER = CARD_COUNT - HAND_SIZE };

static Rect card_on(Rect tray, int index, int count, float top)
{
    return centred_cell(rect_in(tray, 0, top, tray.w, CARD_H), index, count, PITCH, CARD_W);
}

static void draw_cards(Ui *ui, int suit, uint32_t cards, Rect tray, float top)
{
    for (int i = 0, count = count_bits(cards); cards; i++) {
        draw_poker_card(ui, suit, take_bit(&cards), card_on(tray, i, count, top));
    }
}

static void draw_label(Ui *ui, Rect tray, float top, const char *key, Rgba colour)
{
    draw_text(ui, rect_in(tray, 8, top, tray.w - 16, LABEL_H), say(ui, key), .size = 26,
              .colour = colour);
}

static void draw_arrow_under(Ui *ui, Rect above, float top)
{
    draw_picture(ui->canvas, "pieces/arrow",
                 (Rect){rect_centre(above).x - ARROW_H / 2.0F, top, ARROW_H, ARROW_H});
}

/* One card of the four, face down. */
static void draw_unknown(Ui *ui, int suit, Rect card)
{
    Rect disc = rect_around(rect_centre(card), 52, 52);

    draw_poker_card(ui, suit, NONE, card);
    draw_plate(ui->canvas, disc, disc.w / 2, WHITE);
    draw_text(ui, disc, "?", .size = 40, .colour = RUST);
}

void draw_deck_cycle(Ui *ui, int suit, CardSet played, Rect room)
{
    const float below_label = LABEL_H + 4;
    Rect whole = rect_around(rect_centre(room), DECK_CYCLE_W, DECK_CYCLE_H);
    Rect deck = rect_in(whole, 0, 0, LEFT_OVER * PITCH + 48, TRAY_H);
    Rect old_hand = rect_in(whole, deck.w + 20, 0, whole.w - deck.w - 20, TRAY_H);
    Rect today = rect_in(whole, 0, whole.h - TRAY_H - LABEL_H, whole.w, TRAY_H + LABEL_H);
    Rect certain = {deck.x, today.y + below_label, deck.w, TRAY_H};
    Rect by_chance = {old_hand.x, certain.y, old_hand.w, TRAY_H};
    float arrows = (rect_bottom(deck) + today.y - ARROW_H) / 2;

    draw_plate(ui->canvas, deck, 12, OLD_PAPER);
    draw_label(ui, deck, 2, "cycle.left_in_deck", INK);
    draw_cards(ui, suit, ALL_CARDS & ~played, deck, below_label);
    draw_plate(ui->canvas, old_hand, 12, OLD_PAPER);
    draw_label(ui, old_hand, 2, "cycle.played", INK);
    draw_cards(ui, suit, played, old_hand, below_label);

    for (int i = 0; i < LEFT_OVER; i++) {
        draw_arrow_under(ui, card_on(deck, i, LEFT_OVER, 0), arrows);
    }
    draw_arrow_under(ui, old_hand, arrows);

    draw_plate(ui->canvas, today, 12, NIGHT);
    draw_label(ui, today, 3, "cycle.new_hand", WHITE);
    draw_cards(ui, suit, ALL_CARDS & ~played, certain, 0);
    draw_label(ui, certain, CARD_H + 4, "cycle.certain", LIME);
    draw_unknown(ui, suit, card_on(by_chance, 0, 1, 0));
    draw_label(ui, by_chance, CARD_H + 4, "cycle.by_chance", CORAL);
}
