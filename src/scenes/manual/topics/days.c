/* How a day turns into the next, and how the last one is scored. */
#include "engine/rules/names.h"
#include "src/scenes/manual/props.h"

static Rect row_rect(float x, int position)
{
    return (Rect){x + position * 118, 180, POKER_W, POKER_H};
}

static void draw_new_day(const Shot *shot)
{
    static const Card played[HAND_SIZE] = {0, 2, 3, 6}, drawn[HAND_SIZE] = {1, 4, 5, 3};
    const Rect deck = row_rect(695, 0);
    Ui *ui = shot->ui;

    show_label(shot, (Point){292, 120}, label(shot, "played", NULL), GOLD, ALWAYS);
    show_label(shot, (Point){750, 120}, label(shot, "deck", NULL), GOLD, ALWAYS);
    show_label(shot, (Point){1208, 120}, label(shot, "new_hand", NULL), GOLD, 2);
    for (int i = 0; i < HAND_SIZE; i++) {
        float gone = beat(shot, 0.6F + 0.15F * i, 0.8F);
        Placement before = canvas_fade(ui->canvas, 0.45F); /* a reminder of what lay here */
        draw_poker_card(ui, YOU, played[i], row_rect(60, i));
        restore(shot, before);
        draw_card_turning(ui, YOU, played[i], hop(row_rect(60, i), deck, gone), 1 - gone);
    }
    draw_poker_card(ui, YOU, NONE, rect_moved(deck, 5, -6));
    for (int i = 0; i < HAND_SIZE; i++) {
        float dealt = beat(shot, 2 + 0.3F * i, 0.7F);
        draw_card_turning(ui, YOU, drawn[i], hop(deck, row_rect(976, i), dealt), dealt);
    }
    show_label(shot, (Point){1130, 384}, label(shot, "unplayed", NULL), WHITE, 3.4F);
    show_label(shot, (Point){1310, 446}, label(shot, "replayed", NULL), WHITE, 3.8F);
}

const Topic NEW_DAY_TOPIC = {
    .id = "new_day",
    .set = SET_NIGHT,
    .seconds = 4.5F,
    .draw = draw_new_day,
};

enum { SCORE_PARTS = SCORE_ICONS + 1 }; /* that are counted at the end */
enum { EXAMPLE_REPUTATION = 1, EXAMPLE_ICONS = 3 };

static void draw_score_part(const Shot *shot, int part, Rect box)
{
    Ui *ui = shot->ui;
    Piece depot = best_piece(shot->deck, LOCATION_DEPOT);
    Rect middle = rect_around(rect_centre(box), 152, 160);

    switch (part) {
    case SCORE_SAFES:
        draw_open_safe(ui, shot->deck, depot, rect_in(box, 6, 30, 124, 130), 1);
        draw_open_safe(ui, shot->deck, best_piece(shot->deck, LOCATION_LABORATORY),
                       rect_in(box, 130, 30, 124, 130), 1);
        break;
    case SCORE_MARKS:
        draw_open_safe(ui, shot->deck, depot, middle, 1);
        draw_mark(ui, HEARTS, shot->deck->pieces[depot].value, mark_rect(middle, HEARTS));
        break;
    case SCORE_REPUTATION:
        draw_picture(ui->canvas, "pieces/star", middle);
        show_label(shot, (Point){rect_right(middle), rect_bottom(middle) - 20},
                   signed_numeral(ui, EXAMPLE_REPUTATION), LIME, ALWAYS);
        break;
    default:
        draw_portrait(ui, shot->deck, example_card(shot->deck, 1).scoundrel,
                      rect_around(rect_centre(box), 160, 160));
        for (int i = 0; i < EXAMPLE_ICONS; i++) {
            draw_picture(ui->canvas, "pieces/tech", rect_in(middle, 126, i * 52, 56, 56));
        }
    }
}

static void draw_scoring(const Shot *shot)
{
    const Deck *deck = shot->deck;
    const int worth[SCORE_PARTS] = {deck->pieces[best_piece(deck, LOCATION_DEPOT)].value +
                                        deck->pieces[best_piece(deck, LOCATION_LABORATORY)].value,
                                    1, EXAMPLE_REPUTATION * deck->numbers.reputation_worth,
                                    EXAMPLE_ICONS};
    const Rect dial = {1230, 150, 210, 210};
    Ui *ui = shot->ui;
    int total = 0;

    show_rays(shot, dial, TEAL, 6.2F);
    for (int part = 0; part < SCORE_PARTS; part++) {
        Rect card = {36 + part * 288, 70, 272, 380};
        float start = 0.8F + 1.3F * part;
        Placement before = enter_at(shot, card, start);
        draw_plate(ui->canvas, card, 16, PAPER);
        draw_text(ui, rect_in(card, 10, 16, 252, 46),
                  say(ui, format(ui, "score.%s", score_part_name(part))), .size = 32,
                  .colour = INK);
        draw_score_part(shot, part, rect_in(card, 6, 72, 260, 190));
        draw_text(ui, rect_in(card, 10, 274, 252, 90), signed_numeral(ui, worth[part]), .size = 76,
                  .colour = RUST);
        restore(shot, before);
        total += lroundf(worth[part] * beat(shot, start + 0.3F, 0.6F));
    }
    draw_tech_value(ui, total, dial);
    show_picture(shot, "pieces/rosette", rect_in(dial, 140, 130, 112, 140), 6.2F);
}

static Blanks reputation_worth(const Shot *shot)
{
    const Numbers *numbers = &shot->deck->numbers;
    int worth = (int)numbers->reputation_worth;

    return (Blanks){{numeral(shot->ui, worth),
                     signed_numeral(shot->ui, numbers->reputation_min * worth),
                     signed_numeral(shot->ui, numbers->reputation_max * worth),
                     shot->deck->version == 1 ? say(shot->ui, "manual.scoring.earned") : ""}};
}

const Topic SCORING_TOPIC = {
    .id = "scoring",
    .set = SET_NIGHT,
    .seconds = 8.5F,
    .draw = draw_scoring,
    .blanks = reputation_worth,
    .cues = {{0.8F, SOUND_SAFE_OPEN},
             {2.1F, SOUND_MARK},
             {3.4F, SOUND_REP_UP},
             {4.7F, SOUND_TECH},
             {6.2F, SOUND_WIN}},
};
