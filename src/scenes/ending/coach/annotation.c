/* One annotation as a card: its grade, the two moves side by side, and the reason. */
#include "src/scenes/ending/coach/parts.h"
#include "ui/cards/rule_cards.h"
#include "ui/cards/scoundrel.h"

enum {
    RIM = 10,
    BAND_H = 70,
    SWING_W = 112,
    MOVE_H = 88,
    PICTURE = 76,
    WHO_H = 26,
    PADDING = 12,
    GAP = 6,
};

#define BETTER_GROUND 0xFFF6E0FFU

Rgba grade_colour(Grade grade)
{
    static const Rgba colours[GRADE_COUNT] = {LIME, MIST, GOLD, 0xFFAE57FF, 0xFF8672FF};

    return colours[grade];
}

void draw_grade_badge(Ui *ui, Grade grade, Rect square)
{
    static const char *const signs[GRADE_COUNT] = {"!", "", "?!", "?", "??"};

    typeset_cover(&ui->type, square);
    draw_plate(ui->canvas, square, square.h / 2, grade_colour(grade));
    draw_text(ui, square, signs[grade], .size = fmaxf(square.h * 0.6F, MIN_TEXT_SIZE),
              .colour = INK);
}

/* With the slot that it claims in the corner, as on the page of bluffs. */
static void draw_claim(Ui *ui, int suit, Card card, Slot slot, Rect square)
{
    enum { TAG = 30 };
    Rect rect = rect_fitted(square, 5.0F / 7);

    draw_poker_card(ui, suit, card, rect_moved(rect, card == slot ? 0 : -GAP, 0));
    if (card != slot) {
        draw_tag(ui, rect_in(square, square.w - TAG + GAP / 2.0F, 0, TAG, TAG), card_label(slot),
                 card == NONE ? GOLD : CORAL);
    }
}

static void draw_pick(Ui *ui, const Record *record, const View *view, Move move, Rect square)
{
    const Deck *deck = record->deck;
    const Table *table = &view->table;
    int suit = suit_of(table, move.seat);

    switch (table->decision.target) {
    case TARGET_SAFE:
        draw_safe(ui, view, deck, move.target, square);
        break;
    case TARGET_MARK:
        draw_mark(ui, suit, deck->numbers.marks[move.target], rect_scaled(square, 0.8F));
        break;
    case TARGET_PLAYED_CARD:
        draw_claim(ui, suit_of(table, target_seat(move.target)),
                   view->played[target_seat(move.target)][target_slot(move.target)],
                   target_slot(move.target), square);
        break;
    case TARGET_HAND_CARD:
        draw_claim(ui, suit, move.card, move.card, square);
        break;
    case TARGET_CREW:
        draw_portrait(ui, deck, table->players[move.seat].crew[move.space], square);
        break;
    case TARGET_SALOON:
        draw_portrait(ui, deck, table_on_offer(table, move.space), square);
        break;
    case TARGET_TALENT:
        draw_talent_badge(ui, deck, deck->talents[suit][move.target], square);
        break;
    default:
        draw_recorded_face(
            ui, record, table->decision.target == TARGET_RIVAL ? move.target : move.seat, square);
        break;
    }
}

static void draw_move(Ui *ui, const Record *record, const View *view, Move move, Rect square)
{
    const Deck *deck = record->deck;
    const Table *table = &view->table;
    int suit = suit_of(table, move.seat);

    switch (move.kind) {
    case MOVE_PLAN:
        draw_claim(ui, suit, move.card, move.slot, square);
        break;
    case MOVE_LET_GO:
        draw_claim(ui, suit_of(table, table->active), view->played[table->active][table->turn.slot],
                   table->turn.slot, square);
        break;
    case MOVE_DOUBT:
    case MOVE_BAIL:
        draw_henchman(ui, suit, square);
        break;
    case MOVE_USE_CREW:
        draw_portrait(ui, deck, table->players[move.seat].crew[move.space], square);
        break;
    case MOVE_HIRE:
        draw_portrait(ui, deck, table->saloon[move.space], square);
        break;
    case MOVE_USE_LEADER:
    case MOVE_CHOOSE_FIRST:
        draw_recorded_face(ui, record, move.kind == MOVE_USE_LEADER ? move.seat : move.target,
                           square);
        break;
    case MOVE_PICK:
        draw_pick(ui, record, view, move, square);
        break;
    case MOVE_VISIT_SHERIFF:
    case MOVE_BRIBE:
        draw_picture(ui->canvas, "pieces/star", square);
        break;
    case MOVE_SELL:
        draw_picture(ui->canvas, "pieces/coin", rect_scaled(square, 0.8F));
        break;
    default:
        draw_picture_tinted(ui->canvas, "pieces/icon-cross", rect_scaled(square, 0.6F), FADED_INK);
        break;
    }
}

static void draw_option(Ui *ui, const Record *record, const Annotation *annotation, bool played,
                        Rect row)
{
    bool best = annotation->grade == GRADE_BEST, better = played == best;
    Move move = played ? annotation->dilemma.played : annotation->other;
    const char *other = best ? "coach.next_best" : "coach.master";

    if (better) {
        draw_box(ui->canvas, row, 10, BETTER_GROUND);
        draw_ring(ui->canvas, row, 10, 2, PINE);
    }
    row = rect_inset(row, GAP + 2, GAP);
    draw_move(ui, record, &annotation->dilemma.view, move, cut_left(&row, PICTURE, PADDING));
    draw_text(ui, cut_top(&row, WHO_H, 0), say(ui, played ? "coach.you" : other), .size = 20,
              .colour = better ? PINE : RUST, .align = ALIGN_LEFT);
    draw_paragraph(ui, row, coach_move_words(ui, record, &annotation->dilemma, move), .size = 26,
                   .colour = INK, .align = ALIGN_LEFT);
}

static void draw_band(Ui *ui, const Annotation *annotation, Rect band)
{
    Rect room = rect_inset(band, PADDING, GAP);

    draw_box(ui->canvas, band, 8, NIGHT);
    draw_grade_badge(ui, annotation->grade, rect_inset(cut_left(&room, room.h, GAP), 4, 4));
    draw_text(ui, cut_right(&room, SWING_W, 0),
              format(ui, "%s%s", annotation->grade == GRADE_BEST ? "+" : "−",
                     coach_percent(ui, annotation->swing.mean)),
              .size = 38, .colour = grade_colour(annotation->grade), .align = ALIGN_RIGHT);
    draw_text(ui, cut_bottom(&room, WHO_H - 2, 0),
              turn_label(ui, annotation->dilemma.view.table.player_count, annotation->dilemma.turn),
              .size = 20, .colour = MIST, .align = ALIGN_LEFT);
    draw_text(ui, room, say(ui, format(ui, "coach.grade.%s", grade_name(annotation->grade))),
              .size = 29, .colour = grade_colour(annotation->grade), .align = ALIGN_LEFT);
}

void draw_annotation(Ui *ui, const Coaching *coaching, int index, Rect card)
{
    const Annotation *annotation = coaching_annotation(coaching, index);
    Rect room = rect_inset(card, RIM, RIM);

    draw_paper(ui, card);
    draw_band(ui, annotation, cut_top(&room, BAND_H, GAP));
    room = rect_inset(room, GAP, 0);
    draw_option(ui, coaching->record, annotation, true, cut_top(&room, MOVE_H, 2));
    draw_option(ui, coaching->record, annotation, false, cut_top(&room, MOVE_H, 0));
    draw_paragraph(ui, rect_inset(room, GAP + 2, GAP),
                   coach_why_words(ui, coaching->record, &annotation->rationale), .size = 25,
                   .colour = INK, .align = ALIGN_LEFT);
    hotspots_add(&ui->hotspots, HOTSPOT(RECAP_ANNOTATION, index, 0), card, ROLE_CHOICE);
    if (annotation_is_hot(ui, index)) {
        draw_focus(ui, card, 16);
    }
}
