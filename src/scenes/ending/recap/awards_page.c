/* The awards, pinned up like wanted posters. */
#include "engine/story/awards.h"
#include "src/scenes/ending/recap/recap.h"

static void draw_emblem(Ui *ui, const Award *award, int suit, Rect rect)
{
    switch (award->deed) {
    case DEED_BLUFFS_WORKED:
        draw_poker_card(ui, suit, 0, rect);
        break;
    case DEED_LIES:
        draw_mark(ui, suit, 7, rect);
        break;
    case DEED_DOUBTS_WRONG:
        draw_henchman(ui, suit, rect);
        draw_picture(ui->canvas, "pieces/bars", rect);
        break;
    case DEED_DOUBTS_RIGHT:
        draw_henchman(ui, suit, rect);
        break;
    case DEED_RIVALS_JAILED:
        draw_picture(ui->canvas, "pieces/star", rect);
        break;
    case DEED_LONGEST_CHAIN:
        draw_picture(ui->canvas, "pieces/deck-jobs", rect);
        break;
    case DEED_INCOME:
        draw_picture(ui->canvas, "pieces/coin", rect);
        break;
    default:
        draw_picture(ui->canvas, "pieces/tech", rect);
        break;
    }
}

static void draw_award(Ui *ui, const Record *record, const Award *award, Rect poster)
{
    int suit = record->setup.leaders[award->seat];
    const char *key = format(ui, "award.%s", award->name);

    draw_paper(ui, poster);
    draw_plate(ui->canvas, rect_in(poster, poster.w / 2 - 10, -6, 20, 20), 10, BRASS);
    draw_text(ui, rect_in(poster, 20, 30, 300, 64), say(ui, key), .size = 42, .colour = RUST,
              .font = FONT_SIGN);
    draw_recorded_face(ui, record, award->seat, rect_in(poster, 35, 108, 270, 270));
    draw_picture(ui->canvas, "pieces/rosette", rect_in(poster, 246, 306, 88, 110));
    draw_emblem(ui, award, suit, rect_in(poster, 14, 310, 80, 96));
    draw_text(ui, rect_in(poster, 20, 424, 300, 48), recorded_name(ui, record, award->seat),
              .size = 36, .colour = suit_dark(suit));
    canvas_fill(ui->canvas, rect_in(poster, 70, 482, 200, 2), BRASS);
    draw_paragraph(ui, rect_in(poster, 24, 492, 292, 128),
                   say(ui, format(ui, "%s.why", key), numeral(ui, award->amount)), .size = 27,
                   .colour = INK);
}

void draw_awards_page(Ui *ui, const Recap *recap, Rect room)
{
    Award awards[MAX_AWARDS];
    int count = story_awards(&recap->story, awards);

    if (count == 0) {
        draw_empty_page(ui, room, say(ui, "recap.no_awards"));
    }
    for (int i = 0; i < count; i++) {
        float shown = ease_out(recap_item_shown(recap, i, count));
        Rect row = rect_in(room, 0, (i % 2 ? 62 : 26) - 40 * (1 - shown), room.w, 640);
        Placement before = canvas_fade(ui->canvas, shown);

        draw_award(ui, recap->record, &awards[i], centred_cell(row, i, count, 364, 340));
        ui->canvas->place = before;
    }
}
