/* Every card of the game, face up: a row for each player, under the slots that they claimed. */
#include "engine/cards/card_text.h"
#include "src/scenes/ending/recap/recap.h"

enum { PLAYER_W = 390, DAY_GAP = 28, TAG_H = 30, HEADER_H = 34 };

static const char *outcome(const Plan *plan)
{
    if (plan_is_bluff(plan)) {
        return plan->doubters ? "caught" : "got_away";
    }
    return plan->doubters ? "doubted" : "honest";
}

static const char *explain(Ui *ui, const Record *record, const Plan *plan, int turn)
{
    return format(ui, "%s\n%s\n%s", turn_label(ui, record->setup.player_count, turn),
                  say(ui, format(ui, "recap.plan.%s", outcome(plan)), card_label(plan->card),
                      card_label(plan->slot),
                      plan->doubters ? recorded_names(ui, record, plan->doubters) : ""),
                  say(ui, "recap.watch"));
}

static void draw_plan(Ui *ui, const Recap *recap, int turn, Rect cell)
{
    const Plan *plan = &recap->story.plans[turn];
    const uint8_t *suits = recap->record->setup.leaders;
    float h = fminf(cell.h - TAG_H - 6, (cell.w - 22) * 1.4F);
    float scale = fmaxf(h / 130, 1); /* of what lies on the card */
    Rect whole = rect_around(rect_centre(cell), cell.w - 4, h + TAG_H + 6);
    Rect card = centred_cell(rect_in(whole, 0, 0, whole.w, h), 0, 1, 0, h / 1.4F);
    Rect tag = rect_in(whole, 0, h + 6, whole.w, TAG_H),
         slot = rect_in(card, -10, -6, 30 * scale, 31 * scale);
    float shown = recap_item_shown(recap, turn, recap->story.turn_count);
    const char *word = say(ui, format(ui, "recap.tag.%s", outcome(plan)));
    Rgba colour = plan->doubters ? CORAL : GOLD;

    if (shown < 1) {
        draw_card_turning(ui, suits[plan->seat], plan->card, card, shown);
    } else if (plan_is_bluff(plan)) {
        draw_glow(ui->canvas, card, 8, 12, colour);
        draw_poker_card(ui, suits[plan->seat], plan->card, card);
        draw_tag(ui, tag, word, colour);
    } else {
        draw_poker_card(ui, suits[plan->seat], plan->card, card);
        draw_box(ui->canvas, card, 7, colour_faded(NIGHT, 0.14F));
        draw_text(ui, tag, word, .size = 20, .colour = MIST);
    }
    typeset_cover(&ui->type, slot);
    draw_tag(ui, slot, card_label(plan->slot), WHITE);
    for (uint32_t doubters = plan->doubters; doubters;) {
        Rect place =
            rect_in(card, card.w - 18 * scale, card.h - (count_bits(doubters) * 28 + 14) * scale,
                    33 * scale, 44 * scale);
        draw_henchman(ui, suits[take_bit(&doubters)], place);
    }
    if (hotspots_add(&ui->hotspots, HOTSPOT(RECAP_PLAN, turn, 0), whole, ROLE_CHOICE)) {
        draw_focus(ui, whole, 8);
        ui->tooltip = (Tooltip){whole, explain(ui, recap->record, plan, turn)};
    }
}

static void draw_bluffer(Ui *ui, const Recap *recap, Seat seat, Rect room)
{
    const int *deeds = recap->story.deeds[seat];
    int suit = recap->record->setup.leaders[seat];
    Rect row = rect_around(rect_centre(room), room.w, 128);

    draw_recorded_face(ui, recap->record, seat, rect_in(row, 20, 0, 128, 128));
    draw_text(ui, rect_in(row, 162, 6, 220, 44), recorded_name(ui, recap->record, seat), .size = 30,
              .colour = suit_light(suit), .align = ALIGN_LEFT);
    draw_paragraph(ui, rect_in(row, 162, 52, 210, 70),
                   say(ui, deeds[DEED_BLUFFS] ? "recap.worked" : "recap.never_bluffed",
                       numeral(ui, deeds[DEED_BLUFFS_WORKED]), numeral(ui, deeds[DEED_BLUFFS])),
                   .size = 24, .colour = WHITE, .align = ALIGN_LEFT, .from_top = true);
}

static void draw_header(Ui *ui, int days, Rect row)
{
    float day_w = (row.w - PLAYER_W) / days;

    draw_plate(ui->canvas, row, 10, NIGHT);
    draw_text(ui, rect_in(row, 16, 0, PLAYER_W - 24, row.h), say(ui, "recap.legend"), .size = 21,
              .colour = MIST, .align = ALIGN_LEFT);
    for (int day = 0; day < days; day++) {
        draw_text(ui, rect_in(row, PLAYER_W + day * day_w, 0, day_w - 16, row.h),
                  say(ui, "recap.day", numeral(ui, day + 1)), .size = 26, .colour = GOLD,
                  .font = FONT_SIGN);
    }
}

void draw_bluffs_page(Ui *ui, const Recap *recap, Rect page)
{
    const Setup *setup = &recap->record->setup;
    Rect room = rect_in(page, 0, HEADER_H, page.w, page.h - HEADER_H + 6);
    int played[MAX_PLAYERS] = {0};
    float row_h = (room.h + 12) / setup->player_count;
    float day_w = (room.w - PLAYER_W) / setup->days, pitch = (day_w - DAY_GAP) / TURNS_PER_DAY;

    for (Seat seat = 0; seat < setup->player_count; seat++) {
        Rect row = rect_in(room, 0, seat * row_h, room.w, row_h - 12);
        draw_panel(ui, row);
        draw_bluffer(ui, recap, seat, rect_in(row, 0, 0, PLAYER_W, row.h));
        for (int day = 0; day < setup->days; day++) {
            canvas_fill(ui->canvas, rect_in(row, PLAYER_W + day * day_w - 8, 20, 2, row.h - 40),
                        colour_faded(BRASS, 0.45F));
        }
    }
    draw_header(ui, setup->days, rect_in(page, 0, -10, page.w, HEADER_H + 2));
    for (int turn = 0; turn < recap->story.turn_count; turn++) {
        Seat seat = recap->story.plans[turn].seat;
        int round = played[seat]++, day = round / TURNS_PER_DAY;
        draw_plan(ui, recap, turn,
                  rect_in(room, PLAYER_W + 7 + day * DAY_GAP + round * pitch, seat * row_h + 18,
                          pitch, row_h - 43));
    }
}
