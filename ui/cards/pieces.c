#include "ui/cards/pieces.h"

#include "engine/cards/card_text.h"
#include "engine/rules/names.h"
#include "ui/cards/rule_cards.h"

static const struct {
    const char *name, *leader;
    Rgba dark, light;
} SUITS[LEADER_COUNT] = {
    {"spade", "vesper", 0x2C4A86FF, 0x8FC0FFFF},
    {"heart", "calloway", 0x962A2AFF, 0xFF9C8EFF},
    {"diamond", "ortega", 0x7A5410FF, 0xFFD464FF},
    {"club", "juniper", 0x2F6034FF, 0xA2DC84FF},
};

const char *leader_id(int suit)
{
    return SUITS[suit].leader;
}

Rgba suit_dark(int suit)
{
    return SUITS[suit].dark;
}

Rgba suit_light(int suit)
{
    return SUITS[suit].light;
}

static void draw_piece(Ui *ui, const char *piece, int suit, Rect rect)
{
    draw_picture(ui->canvas, format(ui, "pieces/%s-%s", piece, SUITS[suit].name), rect);
}

void draw_suit(Ui *ui, int suit, Rect rect)
{
    draw_piece(ui, "mark", suit, rect);
}

static const char *leader_picture(Ui *ui, int suit, Mood mood)
{
    return format(ui, "leaders/%s%s%s", SUITS[suit].leader, mood == MOOD_CALM ? "" : "-",
                  mood_name(mood));
}

static float leader_rim(Rect square)
{
    return square.w > 100 ? 6 : 3;
}

Rect portrait_inside(Rect square)
{
    return rect_inset(square, leader_rim(square), leader_rim(square));
}

void draw_portrait_frame(Ui *ui, Rect square)
{
    float rim = leader_rim(square);

    draw_ring(ui->canvas, square, 2 * rim, rim + 2, INK);
    draw_ring(ui->canvas, rect_inset(square, 1.5F, 1.5F), 2 * rim - 1, rim - 1, BRASS);
}

void prepare_leader_moods(Ui *ui, int suit, Rect square)
{
    for (Mood mood = 0; mood < MOOD_COUNT; mood++) {
        prepare_picture(ui->canvas, leader_picture(ui, suit, mood), portrait_inside(square));
    }
}

void draw_leader(Ui *ui, int suit, Rect square)
{
    draw_leader_mood(ui, suit, MOOD_CALM, square);
}

void draw_leader_mood(Ui *ui, int suit, Mood mood, Rect square)
{
    draw_picture(ui->canvas, leader_picture(ui, suit, mood), portrait_inside(square));
    draw_portrait_frame(ui, square);
}

const char *card_back_picture(Ui *ui, const char *pattern, int suit)
{
    return pattern ? format(ui, "backs/%s-%s", pattern, SUITS[suit].name)
                   : format(ui, "pieces/card-back-%s", SUITS[suit].name);
}

void draw_poker_card(Ui *ui, int suit, Card card, Rect rect)
{
    if (card == NONE) {
        draw_picture(ui->canvas, card_back_picture(ui, ui->card_backs[suit], suit), rect);
    } else {
        draw_piece(ui, "card-face", suit, rect);
        draw_text(ui, rect, card_label(card), .size = fmaxf(rect.h * 0.46F, 22),
                  .colour = suit_dark(suit), .font = FONT_SIGN);
    }
}

void draw_card_turning(Ui *ui, int suit, Card card, Rect rect, float turned)
{
    float width = fmaxf(fabsf(1 - 2 * turned), 0.04F), lift = 1 + 0.1F * arch(turned);
    Placement before = canvas_stretch(
        ui->canvas, rect, rect_around(rect_centre(rect), rect.w * width, rect.h * lift));

    draw_poker_card(ui, suit, turned < 0.5F ? NONE : card, rect);
    ui->canvas->place = before;
}

void draw_mark_number(Ui *ui, int number, Rect rect, float share)
{
    const float two_digits = 0.88F; /* and condensed, to stay on the suit */
    float size = fmaxf(floorf(rect.h * share * (number < 10 ? 1 : two_digits)), MIN_TEXT_SIZE);
    TextStyle style = {.size = size, .min_size = size, .colour = INK};
    const char *digits = numeral(ui, number);

    rect = rect_moved(rect, 0, -rect.h * 0.035F);
    if (number >= 10) {
        float width = typeset_width(&ui->type, digits, style) * MOST_CONDENSED_PARAGRAPH;
        rect = rect_around(rect_centre(rect), width, rect.h);
    }
    if (number > 0) {
        typeset_line(&ui->type, rect, digits, style);
    }
}

void draw_mark(Ui *ui, int suit, int number, Rect rect)
{
    draw_suit(ui, suit, rect);
    draw_mark_number(ui, number, rect, 0.55F);
}

void draw_henchman(Ui *ui, int suit, Rect rect)
{
    draw_piece(ui, "henchman", suit, rect);
}

void draw_walking_henchman(Ui *ui, int suit, Rect rect, float steps)
{
    const char *pose = (int)steps % 2 ? "-walk" : "";

    draw_picture(ui->canvas, format(ui, "pieces/henchman-%s%s", SUITS[suit].name, pose),
                 rect_moved(rect, 0, -rect.h * 0.1F * arch(fmodf(steps, 1))));
}

void draw_tech_value(Ui *ui, int value, Rect rect)
{
    bool three_figures = value <= -10 || value >= 100; /* counting the sign */

    draw_box(ui->canvas, rect, rect.h / 2, INK);
    draw_box(ui->canvas, rect_scaled(rect, 0.9F), rect.h / 2, TEAL);
    draw_box(ui->canvas, rect_scaled(rect, 0.76F), rect.h / 2, DEEP_TEAL);
    draw_text(ui, rect, numeral(ui, value),
              .size = fmaxf(rect.h * (three_figures ? 0.42F : 0.58F), 20), .colour = PALE_TEAL);
}

Rect mark_rect(Rect safe, int suit)
{
    float side = fmaxf(safe.w * 0.47F, 34), out = side * 0.1F;

    return rect_in(safe, suit % 2 ? safe.w - side + out : -out, suit / 2 ? safe.h - side : -out,
                   side, side);
}

void draw_shut_safe(Ui *ui, Location location, Rect rect)
{
    draw_picture(ui->canvas, format(ui, "pieces/safe-%s", location_name(location)), rect);
}

void draw_safe(Ui *ui, const View *view, const Deck *deck, SafeId safe, Rect rect)
{
    const Table *table = &view->table;
    int value = view_safe_value(view, deck, safe);

    typeset_cover(&ui->type, rect);
    draw_shut_safe(ui, location_of(safe), rect);
    for (Seat seat = 0; seat < table->player_count; seat++) {
        Mark mark = table->safes[safe].marks[seat];
        if (mark != NONE) {
            int suit = suit_of(table, seat);
            draw_mark(ui, suit, deck->numbers.marks[mark], mark_rect(rect, suit));
        }
    }
    if (value >= 0) {
        Point centre = rect_centre(rect);
        draw_tech_value(ui, value, rect_around((Point){centre.x, centre.y - 2}, 30, 30));
    }
}

void draw_technology(Ui *ui, const Deck *deck, Piece piece, Rect square)
{
    const char *picture = piece == NONE ? NULL : format(ui, "tech/%s", deck->pieces[piece].id);

    if (picture && picture_exists(ui->canvas, picture)) {
        draw_picture(ui->canvas, picture, square);
    } else {
        draw_picture(ui->canvas, "pieces/tech", rect_scaled(square, 0.6F));
    }
}

void draw_open_safe(Ui *ui, const Deck *deck, Piece piece, Rect rect, float shown)
{
    draw_trick_safe(ui, deck, piece, NO_RULE, rect, shown);
}

void draw_trick_safe(Ui *ui, const Deck *deck, Piece piece, RuleId sheet, Rect rect, float shown)
{
    const char *location = location_name(piece / PIECES_PER_LOCATION);
    Rect prize = rect_moved(rect_scaled(rect, 0.92F), rect.w * 0.05F, -rect.h * 0.04F);
    float side = fmaxf(rect.w * 0.3F, 40);

    draw_picture(ui->canvas, format(ui, "pieces/safe-%s-open", location), rect);
    Placement before = canvas_stretch(ui->canvas, prize, rect_scaled(prize, lerp(0.2F, 1, shown)));
    draw_technology(ui, deck, piece, prize);
    if (sheet != NO_RULE) {
        draw_picture(ui->canvas, rule_picture(ui, &deck->rules[sheet]), prize);
    }
    draw_tech_value(ui, deck->pieces[piece].value,
                    rect_in(rect, (rect.w - side) / 2, rect.h - side * 0.8F, side, side));
    ui->canvas->place = before;
}

void draw_safe_as_known(Ui *ui, const View *view, const Deck *deck, SafeId safe, Rect rect)
{
    if (view->pieces[safe] == NONE) {
        draw_shut_safe(ui, location_of(safe), rect);
    } else {
        draw_trick_safe(ui, deck, view->pieces[safe], view_sheet(view, safe), rect, 1);
    }
}

void draw_verdict_stamp(Ui *ui, bool honest, Rect rect)
{
    Rgba colour = honest ? LIME : CORAL;
    float scale = rect.h / 135;

    draw_box(ui->canvas, rect_inset(rect, 4, 4), roundf(16 * scale), NIGHT);
    draw_picture_tinted(ui->canvas, "pieces/stamp-ring", rect, colour);
    draw_text(ui, rect_inset(rect, 30 * scale, 10),
              say(ui, honest ? "showdown.honest" : "showdown.bluff"), .size = roundf(60 * scale),
              .colour = colour, .font = FONT_SIGN);
}
