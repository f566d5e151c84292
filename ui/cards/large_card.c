/* The enlarged card, in the 500 x 700 units of art/frames. Its two layers are drawn apart. */
#include "ui/cards/layers.h"

static const Rect WHOLE = {0, 0, LARGE_CARD_W, LARGE_CARD_H};
static const Rect PICTURE = {26, 92, 448, 448};
static const Rect COIN = {24, 88, 84, 84};

static void draw_coin(Ui *ui, const char *amount)
{
    typeset_cover(&ui->type, COIN);
    draw_picture(ui->canvas, "frames/cost-coin", COIN);
    draw_text(ui, rect_inset(COIN, 10, 0), amount, .size = 36, .colour = INK, .font = FONT_SIGN);
}

static const char *trait_frame(const Trait *trait)
{
    return trait->face.colour == COLOUR_RED ? "frames/trait-under-red" : "frames/trait-under-blue";
}

static const char *job_frame(const Job *job)
{
    switch (job->face.colour) {
    case COLOUR_GREEN:
        return "frames/job-over-green";
    case COLOUR_PURPLE:
        return "frames/job-over-purple";
    default:
        return "frames/job-over-black";
    }
}

static void draw_trait_card(Ui *ui, const Trait *trait)
{
    typeset_cover(&ui->type, WHOLE);
    draw_picture(ui->canvas, trait_frame(trait), WHOLE);
    draw_picture(ui->canvas, trait_picture(ui, trait), PICTURE);
    draw_text(ui, ((Rect){28, 24, 210, 54}), trait->face.name.in[ui->language], .size = 38,
              .colour = INK, .font = FONT_SIGN, .align = ALIGN_RIGHT);
}

/* What the trait card prints over its picture, and the job's clothes leave clear. */
static void draw_trigger(Ui *ui, const Trait *trait)
{
    uint32_t slots = trait->slots;
    int count = count_bits(slots), pitch = count > 4 ? 56 : 70;

    draw_picture(ui->canvas, "frames/trait-over", WHOLE);
    draw_paragraph(ui, ((Rect){112, 503, 340, 70}), trait_trigger(trait, ui->language).text,
                   .size = 30, .colour = WHITE);
    for (int i = 0; slots; i++) {
        Rect card = {16, 470 - (count - 1 - i) * pitch, 80, 114};
        draw_picture(ui->canvas, "frames/slot-card", card);
        draw_text(ui, rect_in(card, 0, 8, 80, i < count - 1 ? pitch - 10 : 98),
                  card_label(take_bit(&slots)), .size = pitch * 0.7F, .colour = RUST,
                  .font = FONT_SIGN);
    }
    draw_tech_icons(ui, (Rect){414, 96, 58, 58}, trait->face.tech);
}

static void draw_job_words(Ui *ui, const Job *job)
{
    draw_picture(ui->canvas, job_frame(job), WHOLE);
    draw_text(ui, ((Rect){258, 24, 204, 54}), job->face.name.in[ui->language], .size = 38,
              .colour = WHITE, .font = FONT_SIGN);
    draw_paragraph(ui, ((Rect){38, 583, 424, 94}), job_effect(job, ui->language).text, .size = 31,
                   .colour = INK);
    draw_tech_icons(ui, (Rect){414, 152, 58, 58}, job->face.tech);
}

static void draw_stacked(Ui *ui, ScoundrelCard card, const Trait *trait, const Job *job)
{
    draw_picture(ui->canvas, job_picture(ui, job), PICTURE);
    draw_picture(ui->canvas, "frames/job-glint", WHOLE);
    draw_job_words(ui, job);
    draw_trigger(ui, trait);
    if (card.cost >= 0) {
        draw_coin(ui, format(ui, "$%d", card.cost));
    }
}

static void draw_apart(Ui *ui, const Trait *trait, const Job *job, float apart)
{
    draw_trigger(ui, trait);
    draw_coin(ui, format(ui, "%s$%d", trait->face.cost < 0 ? "-" : "", abs(trait->face.cost)));

    Placement before = canvas_zoom(ui->canvas, rect_moved(WHOLE, apart, 0), WHOLE.w, WHOLE.h);
    typeset_cover(&ui->type, WHOLE);
    draw_picture(ui->canvas, "frames/job-glass", WHOLE);
    draw_picture(ui->canvas, job_picture(ui, job), PICTURE);
    draw_job_words(ui, job);
    draw_coin(ui, format(ui, "%+d", job->face.cost));
    ui->canvas->place = before;
}

void draw_large_card(Ui *ui, ScoundrelCard card, Rect rect, float apart)
{
    const Trait *trait = &card.deck->traits[card.scoundrel.trait];
    const Job *job = &card.deck->jobs[card.scoundrel.job];
    Placement before = canvas_zoom(ui->canvas, rect, WHOLE.w, WHOLE.h);

    draw_trait_card(ui, trait);
    if (apart == 0) {
        draw_stacked(ui, card, trait, job);
    } else {
        draw_apart(ui, trait, job, apart * WHOLE.w / rect.w);
    }
    ui->canvas->place = before;
}

void prepare_large_card(Ui *ui, ScoundrelCard card, Rect rect)
{
    const Trait *trait = &card.deck->traits[card.scoundrel.trait];
    const Job *job = &card.deck->jobs[card.scoundrel.job];
    Placement before = canvas_zoom(ui->canvas, rect, WHOLE.w, WHOLE.h);

    prepare_picture(ui->canvas, trait_picture(ui, trait), PICTURE);
    prepare_picture(ui->canvas, job_picture(ui, job), PICTURE);
    prepare_picture(ui->canvas, trait_frame(trait), WHOLE);
    prepare_picture(ui->canvas, job_frame(job), WHOLE);
    prepare_picture(ui->canvas, "frames/trait-over", WHOLE);
    prepare_picture(ui->canvas, "frames/job-glass", WHOLE);
    prepare_picture(ui->canvas, "frames/job-glint", WHOLE);
    ui->canvas->place = before;
}
