/* A scoundrel at the sizes that lie on the table. */
#include "ui/cards/layers.h"

static const Rect PORTRAIT = {5, 3, 160, 160};

/* The slots that the trait fires on, as little cards that step by (dx, dy). */
static void draw_triggers(Ui *ui, ScoundrelCard card, Rect first, float dx, float dy)
{
    uint32_t slots = card.deck->traits[card.scoundrel.trait].slots;

    if (count_bits(slots) > 3) { /* too many for a card each */
        const char *labels = slots == ALL_SLOTS ? "A-6" : "";
        for (uint32_t left = slots == ALL_SLOTS ? 0 : slots; left;) {
            labels = format(ui, "%s%s", labels, card_label(take_bit(&left)));
        }
        Rect all = rect_in(first, 0, 0,
                           typeset_width(&ui->type, labels, (TextStyle){.size = 20}) + 14, first.h);
        draw_plate(ui->canvas, all, 6, has_bit(slots, card.firing) ? GOLD : WHITE);
        draw_text(ui, all, labels, .size = 20, .colour = INK);
        return;
    }
    for (Rect at = first; slots; at = rect_moved(at, dx, dy)) {
        Slot slot = take_bit(&slots);
        draw_plate(ui->canvas, at, 6, slot == card.firing ? GOLD : WHITE);
        draw_text(ui, at, card_label(slot), .size = fmaxf(at.h * 0.74F, 20), .colour = INK);
    }
}

/* The rim of the clear sheet, which catches the light along its top. */
static void draw_sheet_edge(Ui *ui, const Job *job, Rect rect, float width)
{
    Rgba edge = colour_mix(job_colour(job), WHITE, 0.16F);

    draw_ring(ui->canvas, rect, 11, width + 3, INK);
    draw_ring(ui->canvas, rect_inset(rect, 1.5F, 1.5F), 10, width, edge);
    canvas_fill(ui->canvas, rect_in(rect, rect.w * 0.3F, 2.5F, rect.w * 0.4F, 1.5F),
                colour_mix(edge, WHITE, 0.7F));
}

void draw_card_tile(Ui *ui, ScoundrelCard card, Rect square)
{
    const Trait *trait = &card.deck->traits[card.scoundrel.trait];

    draw_portrait(ui, card.deck, card.scoundrel, rect_inset(square, 4, 4));
    draw_sheet_edge(ui, &card.deck->jobs[card.scoundrel.job], square, 3);
    draw_tech_icons(ui, rect_in(square, square.w - 22, -2, 24, 24),
                    scoundrel_tech(card.deck, card.scoundrel));
    draw_triggers(ui, card, rect_in(square, -1, square.h - 26, 23, 28), 21, 0);
    if (trait->condition != IF_ALWAYS || trait->price || trait->bonus || trait->twice) {
        draw_picture(ui->canvas, "pieces/star", rect_in(square, -2, -2, 22, 22));
    }
}

void draw_card_row(Ui *ui, ScoundrelCard card, Rect row)
{
    const Job *job = &card.deck->jobs[card.scoundrel.job];
    CardText tag = trait_tag(&card.deck->traits[card.scoundrel.trait], ui->language);
    Rect words = rect_in(row, row.h + 8, 0, row.w - row.h - 18, row.h);

    draw_plate(ui->canvas, row, 11, WHITE);
    draw_box(ui->canvas, rect_in(row, 10, 2, row.w - 12, 30), 9, job_colour(job));
    draw_card_tile(ui, card, rect_in(row, 0, 0, row.h, row.h));
    draw_text(ui, rect_in(words, 0, 3, words.w, 28),
              scoundrel_name(card.deck, card.scoundrel, ui->language).text, .size = 22,
              .colour = WHITE, .align = ALIGN_LEFT);
    const char *brief = format(ui, "%s", job_brief(job, ui->language).text);
    draw_paragraph(ui, rect_in(words, 0, 34, words.w, row.h - 39),
                   tag.text[0] ? say(ui, "card.twist_and_effect", tag.text, brief) : brief,
                   .size = 22, .colour = INK, .align = ALIGN_LEFT);
}

/* A long name takes two lines. Returns the ribbon that it is written on. */
static Rect draw_name(Ui *ui, ScoundrelCard card, Rect rect)
{
    CardText name = scoundrel_name(card.deck, card.scoundrel, ui->language);
    TextStyle style = {.size = 20, .colour = WHITE};
    float extra = typeset_width(&ui->type, name.text, style) * MOST_CONDENSED > 158 ? 20 : 0;
    Rect ribbon = rect_in(rect, 4, 137 - extra, 162, 27 + extra);

    canvas_fill(ui->canvas, ribbon, INK);
    canvas_fill(ui->canvas, rect_inset(ribbon, 0, 2),
                job_colour(&card.deck->jobs[card.scoundrel.job]));
    (extra > 0 ? typeset_paragraph : typeset_line)(&ui->type, rect_inset(ribbon, 2, 1), name.text,
                                                   style);
    return ribbon;
}

static void draw_twist(Ui *ui, const Trait *trait, Rect ribbon)
{
    CardText tag = trait_tag(trait, ui->language);
    TextStyle style = {.size = 20, .colour = WHITE};

    if (tag.text[0]) {
        Rect flag = rect_in(ribbon, -1, -24,
                            fminf(typeset_width(&ui->type, tag.text, style) + 16, 158), 27);
        draw_plate(ui->canvas, flag, 6, RUST);
        typeset_line(&ui->type, rect_inset(flag, 6, 0), tag.text, style);
    }
}

static void draw_cost(Ui *ui, ScoundrelCard card, Rect coin)
{
    bool discounted = card.cost < scoundrel_cost(card.deck, card.scoundrel);

    draw_picture(ui->canvas, "frames/cost-coin", coin);
    draw_text(ui, rect_inset(coin, 5, 0), format(ui, "$%d", card.cost), .size = 24,
              .colour = discounted ? 0x14501EFF : INK);
}

void draw_small_card(Ui *ui, ScoundrelCard card, Rect rect)
{
    Canvas *canvas = ui->canvas;
    const Job *job = &card.deck->jobs[card.scoundrel.job];

    typeset_cover(&ui->type, rect);
    draw_box(canvas, rect_inset(rect, 2, 2), 10, WHITE);
    draw_portrait(ui, card.deck, card.scoundrel, rect_moved(PORTRAIT, rect.x, rect.y));
    draw_picture(canvas, "frames/job-glint", rect);
    Rect ribbon = draw_name(ui, card, rect);
    draw_sheet_edge(ui, job, rect, 3.5F);
    draw_paragraph(ui, rect_in(rect, 9, 165, 152, 67), job_brief(job, ui->language).text,
                   .size = 21, .colour = INK);
    draw_twist(ui, &card.deck->traits[card.scoundrel.trait], ribbon);
    draw_triggers(ui, card, rect_in(rect, 2, 2, 31, 32), 0, 30);
    if (card.cost >= 0) {
        draw_cost(ui, card, rect_in(rect, 124, -1, 48, 48));
    }
    for (int i = 0; i < scoundrel_tech(card.deck, card.scoundrel); i++) {
        draw_picture(canvas, "pieces/tech",
                     rect_in(rect, 137, (card.cost >= 0 ? 46 : 4) + i * 19, 30, 30));
    }
}

void prepare_small_card(Ui *ui, ScoundrelCard card)
{
    prepare_picture(ui->canvas, trait_picture(ui, &card.deck->traits[card.scoundrel.trait]),
                    PORTRAIT);
    prepare_picture(ui->canvas, job_picture(ui, &card.deck->jobs[card.scoundrel.job]), PORTRAIT);
}
