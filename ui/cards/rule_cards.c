/* Places are in the units of each one's frame in art/frames. */
#include "ui/cards/rule_cards.h"

#include "engine/cards/rule_text.h"
#include "ui/cards/pieces.h"

static const struct {
    Rect whole, picture, name, text, flavour;
} CARD = {
    .whole = {0, 0, RULE_CARD_W, RULE_CARD_H},
    .picture = {78, 20, 204, 204},
    .name = {30, 230, 300, 46},
    .text = {30, 283, 300, 120},
    .flavour = {32, 414, 296, 68},
};

static const struct {
    Rect whole, masthead, dateline, name, picture, flavour, text;
} PAGE = {
    .whole = {0, 0, FRONT_PAGE_W, FRONT_PAGE_H},
    .masthead = {150, 34, 500, 76},
    .dateline = {48, 122, 704, 30},
    .name = {44, 174, 712, 130},
    .picture = {130, 318, 540, 360},
    .flavour = {44, 684, 712, 52},
    .text = {64, 752, 672, 84},
};

static const struct {
    Rect whole, picture, name, text;
} CLIPPING = {
    .whole = {0, 0, CLIPPING_W, CLIPPING_H},
    .picture = {12, 60, 108, 72},
    .name = {14, 10, 392, 34},
    .text = {128, 50, 274, 92},
};

const char *rule_picture(Ui *ui, const Rule *rule)
{
    const char *folder = variant_section(rule->variant);
    const char *own = format(ui, "%s/%s", folder, rule->picture);

    return picture_exists(ui->canvas, own) ? own : format(ui, "%s/general", folder);
}

/* Lays down the blank, and returns the placement to go back to. */
static Placement begin_frame(Ui *ui, const char *frame, Rect whole, Rect rect)
{
    Placement before = canvas_zoom(ui->canvas, rect, whole.w, whole.h);

    typeset_cover(&ui->type, whole);
    draw_picture(ui->canvas, frame, whole);
    return before;
}

static void print_name(Ui *ui, const Rule *rule, Rect box, float size, Rgba colour)
{
    draw_paragraph(ui, box, rule->name.in[ui->language], .size = size, .colour = colour,
                   .font = FONT_SIGN, .whole = true);
}

static void print_text(Ui *ui, const Rule *rule, Rect box, float size)
{
    draw_paragraph(ui, box, rule_text(rule, ui->language).text, .size = size, .colour = INK,
                   .whole = true);
}

static void print_flavour(Ui *ui, const Rule *rule, Rect box, float size)
{
    draw_paragraph(ui, box, rule->flavour.in[ui->language], .size = size, .colour = FADED_INK,
                   .whole = true);
}

static void print_card(Ui *ui, const Rule *rule)
{
    draw_picture(ui->canvas, rule_picture(ui, rule), CARD.picture);
    print_name(ui, rule, CARD.name, 32, WHITE);
    print_text(ui, rule, CARD.text, 26);
    print_flavour(ui, rule, CARD.flavour, MIN_TEXT_SIZE);
}

static int suit_of_talent(const Deck *deck, RuleId talent)
{
    for (int suit = 0; suit < LEADER_COUNT; suit++) {
        for (int i = 0; i < deck_talent_count(deck, suit); i++) {
            if (deck->talents[suit][i] == talent) {
                return suit;
            }
        }
    }
    return 0;
}

void draw_talent_card(Ui *ui, const Deck *deck, RuleId talent, Rect rect)
{
    const char *frame = format(ui, "frames/talent-%s", leader_id(suit_of_talent(deck, talent)));
    Placement before = begin_frame(ui, frame, CARD.whole, rect);

    print_card(ui, &deck->rules[talent]);
    ui->canvas->place = before;
}

void draw_talent_badge(Ui *ui, const Deck *deck, RuleId talent, Rect square)
{
    draw_picture(ui->canvas, rule_picture(ui, &deck->rules[talent]), square);
}

void draw_sheet_card(Ui *ui, const Deck *deck, RuleId sheet, Piece piece, Rect rect)
{
    Placement before = begin_frame(ui, "frames/sheet-card", CARD.whole, rect);

    draw_technology(ui, deck, piece, CARD.picture);
    print_card(ui, &deck->rules[sheet]);
    ui->canvas->place = before;
}

static void print_masthead(Ui *ui, int day)
{
    draw_text(ui, PAGE.masthead, say(ui, "newspaper.name"), .size = 56, .colour = INK,
              .font = FONT_SIGN);
    draw_text(ui, PAGE.dateline, say(ui, "newspaper.day", numeral(ui, day)), .size = 21,
              .colour = INK, .align = ALIGN_LEFT);
    draw_text(ui, PAGE.dateline, say(ui, "newspaper.motto"), .size = 21, .colour = INK);
    draw_text(ui, PAGE.dateline, say(ui, "newspaper.price"), .size = 21, .colour = INK,
              .align = ALIGN_RIGHT);
}

void draw_front_page(Ui *ui, const Deck *deck, RuleId headline, int day, Rect rect)
{
    const Rule *rule = &deck->rules[headline];
    Placement before = begin_frame(ui, "frames/front-page", PAGE.whole, rect);

    print_masthead(ui, day);
    print_name(ui, rule, PAGE.name, 80, INK);
    draw_picture(ui->canvas, rule_picture(ui, rule), PAGE.picture);
    print_flavour(ui, rule, PAGE.flavour, 29);
    print_text(ui, rule, PAGE.text, 34);
    ui->canvas->place = before;
}

void draw_clipping(Ui *ui, const Deck *deck, RuleId headline, Rect rect)
{
    const Rule *rule = &deck->rules[headline];
    Placement before = begin_frame(ui, "frames/clipping", CLIPPING.whole, rect);

    print_name(ui, rule, CLIPPING.name, 26, INK);
    draw_picture(ui->canvas, rule_picture(ui, rule), CLIPPING.picture);
    print_text(ui, rule, CLIPPING.text, 22);
    ui->canvas->place = before;
}

void draw_rule_emblem(Ui *ui, const Rule *rule, Rect room)
{
    Rect rect = rect_fitted(room, rule->variant == VARIANT_HEADLINES ? ENGRAVING_SHAPE : 1);

    if (rule->variant != VARIANT_TALENTS) {
        draw_plate(ui->canvas, rect, rect.h / 8, PAPER);
    }
    if (rule->variant == VARIANT_TRICK_SAFES) { /* which are clear in the middle */
        draw_picture(ui->canvas, "pieces/tech", rect_scaled(rect, 0.5F));
    }
    draw_picture(ui->canvas, rule_picture(ui, rule), rect);
}

void draw_rule_entry(Ui *ui, const Rule *rule, Rect row, float text_size, bool on_paper)
{
    const float name_size = floorf(text_size * 1.15F), widest_emblem = 130;

    draw_rule_emblem(ui, rule, cut_left(&row, fminf(row.h, widest_emblem), text_size / 2));
    draw_text(ui, cut_top(&row, name_size * LEADING, 0), rule->name.in[ui->language],
              .size = name_size, .colour = on_paper ? RUST : GOLD, .align = ALIGN_LEFT);
    draw_paragraph(ui, row, rule_text(rule, ui->language).text, .size = text_size,
                   .colour = on_paper ? INK : WHITE, .align = ALIGN_LEFT, .from_top = true);
}
