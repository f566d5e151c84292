/* The enlarged card, in the 500 x 700 units of art/frames. Its two layers are drawn apart. */
#include "ui/cards/layers.h"
#include "ui/text/utf8.h"

static const Rect WHOLE = {0, 0, LARGE_CARD_W, LARGE_CARD_H};
static const Rect PICTURE = {26, 92, 448, 448};
static const Rect SLOT_CARD = {16, 470, 80, 114}; /* the lowest */
static const Rect COIN = {24, 88, 84, 84};

static const Rect ADJECTIVE = {28, 24, 210, 54}, NOUN = {258, 24, 204, 54};
static const Rect TRIGGER = {112, 503, 340, 70}, EFFECT = {38, 583, 424, 94};

enum { NAME_SIZE = 38, TRIGGER_SIZE = 30, EFFECT_SIZE = 31, PADDING = 8 };

/* How far up the picture the words may climb: to just under the coin. */
enum { MOST_RISE = 320 };

/* Where the words go. The frames have room for any standard card's. A home-made card with more to
 * say gets taller plates, which rise over its picture. */
typedef struct {
    const Trait *trait;
    const Job *job;
    const char *trigger_text;
    const char *effect_text;
    Rect trigger;
    Rect effect;
} Plates;

/* The height of `text` when it is as small and narrow as is easily read, and at least `box`'s. */
static float height_needed(Ui *ui, const char *text, Rect box, float size)
{
    TextStyle style = typeset_smallest(&ui->type, (TextStyle){.size = size});
    float height = typeset_height(&ui->type, box.w / MOST_CONDENSED_PARAGRAPH, text, style);

    if (height <= box.h + style.size * (LEADING - 1)) {
        return box.h;
    }
    return typeset_height(&ui->type, box.w, text, style) + PADDING;
}

static bool name_fits(Ui *ui, const Face *face, Rect box)
{
    TextStyle style = typeset_smallest(&ui->type, (TextStyle){NAME_SIZE, .font = FONT_SIGN});

    return typeset_width(&ui->type, face->name.in[ui->language], style) * MOST_CONDENSED <= box.w;
}

static Rect grown_upwards(Rect box, float by)
{
    return (Rect){box.x, box.y - by, box.w, box.h + by};
}

static Plates plates_for(Ui *ui, ScoundrelCard card)
{
    Plates plates = {&card.deck->traits[card.scoundrel.trait],
                     &card.deck->jobs[card.scoundrel.job]};

    plates.trigger_text = format(ui, "%s", trait_trigger(plates.trait, ui->language).text);
    plates.effect_text = format(ui, "%s", job_effect(plates.job, ui->language).text);
    if (!name_fits(ui, &plates.trait->face, ADJECTIVE) || !name_fits(ui, &plates.job->face, NOUN)) {
        plates.trigger_text =
            format(ui, "%s\n%s", scoundrel_name(card.deck, card.scoundrel, ui->language).text,
                   plates.trigger_text);
    }
    float trigger = height_needed(ui, plates.trigger_text, TRIGGER, TRIGGER_SIZE) - TRIGGER.h;
    float effect = height_needed(ui, plates.effect_text, EFFECT, EFFECT_SIZE) - EFFECT.h;
    float share = MOST_RISE / fmaxf(trigger + effect, MOST_RISE);

    plates.effect = grown_upwards(EFFECT, effect * share);
    plates.trigger = rect_moved(grown_upwards(TRIGGER, trigger * share), 0, -effect * share);
    return plates;
}

/* One that is too long for its plate is cut short here, and printed whole above the trigger. */
static void draw_name(Ui *ui, const Face *face, Rect box, Rgba colour, Align align)
{
    TextStyle style = {.size = NAME_SIZE, .colour = colour, .font = FONT_SIGN, .align = align};
    const char *name = face->name.in[ui->language];

    if (name_fits(ui, face, box)) {
        typeset_line(&ui->type, box, name, style);
        return;
    }
    char start[64];
    style = typeset_smallest(&ui->type, style);
    SDL_utf8strlcpy(start, name, sizeof start);
    while (*start && typeset_width(&ui->type, start, style) + style.size > box.w) {
        utf8_remove_last(start);
    }
    typeset_line(&ui->type, box, format(ui, "%s…", start), style);
}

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
    draw_name(ui, &trait->face, ADJECTIVE, INK, ALIGN_RIGHT);
}

/* Poker cards that overlap down the left edge, to the foot of the trigger's ribbon. */
static void draw_slots(Ui *ui, const Plates *plates)
{
    uint32_t slots = plates->trait->slots;
    int count = count_bits(slots);
    float foot = rect_bottom(plates->trigger) - rect_bottom(TRIGGER) + SLOT_CARD.y;
    float room = foot - rect_bottom(COIN) - PADDING;
    float pitch = fminf(count > 4 ? 56 : 70, room / SDL_max(count - 1, 1));

    if (pitch < 44) { /* the trigger names the slots too */
        return;
    }
    for (int i = 0; slots; i++) {
        Rect card = {SLOT_CARD.x, foot - (count - 1 - i) * pitch, SLOT_CARD.w, SLOT_CARD.h};
        draw_picture(ui->canvas, "frames/slot-card", card);
        draw_text(ui, rect_in(card, 0, 8, card.w, i < count - 1 ? pitch - 10 : card.h - 16),
                  card_label(take_bit(&slots)), .size = pitch * 0.7F, .colour = RUST,
                  .font = FONT_SIGN);
    }
}

/* What the trait card prints over its picture, and the job's clothes leave clear. */
static void draw_trigger(Ui *ui, const Plates *plates)
{
    if (plates->trigger.h > TRIGGER.h) {
        draw_plate(ui->canvas, rect_inset(plates->trigger, -2 * PADDING, -4), 6, RUST);
    } else {
        draw_picture(ui->canvas, "frames/trait-over",
                     rect_moved(WHOLE, 0, plates->trigger.y - TRIGGER.y));
    }
    draw_paragraph(ui, plates->trigger, plates->trigger_text, .size = TRIGGER_SIZE, .colour = WHITE,
                   .whole = true);
    draw_slots(ui, plates);
    draw_tech_icons(ui, (Rect){414, 96, 58, 58}, plates->trait->face.tech);
}

static void draw_job_words(Ui *ui, const Plates *plates)
{
    const Job *job = plates->job;

    draw_picture(ui->canvas, job_frame(job), WHOLE);
    draw_name(ui, &job->face, NOUN, WHITE, ALIGN_CENTRE);
    if (plates->effect.h > EFFECT.h) {
        draw_plate(ui->canvas, rect_inset(plates->effect, -2 * PADDING, -5), 6, WHITE);
    }
    TextStyle style = {.size = EFFECT_SIZE, .colour = INK, .whole = true};

    if (typeset_height(&ui->type, EFFECT.w, plates->effect_text, style) > EFFECT.h) {
        style = typeset_smallest(&ui->type, style); /* which keeps a third line off the frame */
    }
    typeset_paragraph(&ui->type, plates->effect, plates->effect_text, style);
    /* Beside the trait's icons, if the words have climbed to where these belong. */
    bool crowded = plates->trigger.y < 214;
    draw_tech_icons(ui, (Rect){crowded ? 334 : 414, crowded ? 96 : 152, 58, 58}, job->face.tech);
}

static void draw_stacked(Ui *ui, const Plates *plates, int cost)
{
    draw_picture(ui->canvas, job_picture(ui, plates->job), PICTURE);
    draw_picture(ui->canvas, "frames/job-glint", WHOLE);
    draw_job_words(ui, plates);
    draw_trigger(ui, plates);
    if (cost >= 0) {
        draw_coin(ui, format(ui, "$%d", cost));
    }
}

static void draw_apart(Ui *ui, const Plates *plates, float apart)
{
    const Face *trait = &plates->trait->face;

    draw_trigger(ui, plates);
    draw_coin(ui, format(ui, "%s$%d", trait->cost < 0 ? "-" : "", abs(trait->cost)));

    Placement before = canvas_zoom(ui->canvas, rect_moved(WHOLE, apart, 0), WHOLE.w, WHOLE.h);
    typeset_cover(&ui->type, WHOLE);
    draw_picture(ui->canvas, "frames/job-glass", WHOLE);
    draw_picture(ui->canvas, job_picture(ui, plates->job), PICTURE);
    draw_job_words(ui, plates);
    draw_coin(ui, format(ui, "%+d", plates->job->face.cost));
    ui->canvas->place = before;
}

void draw_large_card(Ui *ui, ScoundrelCard card, Rect rect, float apart)
{
    Placement before = canvas_zoom(ui->canvas, rect, WHOLE.w, WHOLE.h);
    Plates plates = plates_for(ui, card);

    draw_trait_card(ui, plates.trait);
    if (apart == 0) {
        draw_stacked(ui, &plates, card.cost);
        if (card.gained) {
            draw_icon_count(ui, (Rect){408, 212, 64, 64}, signed_numeral(ui, card.gained));
        }
    } else {
        draw_apart(ui, &plates, apart * WHOLE.w / rect.w);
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
    prepare_picture(ui->canvas, "frames/slot-card", SLOT_CARD);
    prepare_picture(ui->canvas, "frames/cost-coin", COIN);
    ui->canvas->place = before;
}
