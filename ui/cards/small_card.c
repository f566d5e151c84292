/* A scoundrel at the sizes that lie on the table. Type never shrinks below what can be read, so
 * on a smaller card the words take room from the portrait. */
#include "ui/cards/brief.h"
#include "ui/cards/layers.h"

enum { RIM = 5, USUAL_LINES = 3, MOST_LINES = 4 };

#define TWIST_RED 0x7C2814FFU

/* The measures of a small card, which grow with its width. */
typedef struct {
    float scale;
    float type; /* the size of its smallest words */
    float line;
} Measures;

static Measures measures_of(Rect card)
{
    float scale = card.w / SMALL_CARD_W, type = fmaxf(MIN_TEXT_SIZE * scale, MIN_TEXT_SIZE);

    return (Measures){scale, type, type * LEADING};
}

static Rect portrait_of(Rect card)
{
    return rect_in(card, RIM, RIM - 2, card.w - 2 * RIM, card.w - 2 * RIM);
}

static void draw_pip(Ui *ui, Slot slot, bool firing, Rect rect)
{
    draw_plate(ui->canvas, rect, 6, firing ? GOLD : WHITE);
    draw_text(ui, rect, card_label(slot), .size = fmaxf(rect.h * 0.76F, MIN_TEXT_SIZE),
              .colour = INK);
}

/* The slots that the trait fires on, down the left of `room`, in as many columns as they need. */
static void draw_pips_down(Ui *ui, ScoundrelCard card, Rect room, float side)
{
    uint32_t slots = card.deck->traits[card.scoundrel.trait].slots;
    int count = count_bits(slots), most = SDL_max((int)(room.h / (side * 0.82F)), 1);
    int columns = SDL_max((count + most - 1) / most, 1), rows = (count + columns - 1) / columns;
    float height = clamp(room.h / SDL_max(rows, 1), side * 0.82F, side);

    for (int i = 0; slots; i++) {
        Slot slot = take_bit(&slots);
        int column = i % columns, row = i / columns;
        float width = columns > 1 ? side * 0.82F : side;
        draw_pip(ui, slot, slot == card.firing,
                 rect_in(room, column * (width - 1), row * (height - 1), width, height));
    }
}

/* The same along the bottom of `room`, in as many rows as they need. Returns their top. */
static float draw_pips_along(Ui *ui, ScoundrelCard card, Rect room, float height)
{
    uint32_t slots = card.deck->traits[card.scoundrel.trait].slots;
    int count = count_bits(slots), most = SDL_max((int)(room.w / (height * 0.66F)), 1);
    int rows = SDL_max((count + most - 1) / most, 1), columns = (count + rows - 1) / rows;
    float pitch = fminf((room.w - 2) / SDL_max(columns, 1), height * 0.8F);

    if (slots == ALL_SLOTS) {
        Rect all = cut_bottom(&room, height, 0);
        draw_plate(ui->canvas, all, 6, card.firing ? GOLD : WHITE);
        draw_text(ui, all, say(ui, "brief.any_slot"), .size = fmaxf(height * 0.76F, MIN_TEXT_SIZE),
                  .colour = INK);
        return all.y;
    }
    for (int i = 0; slots; i++) {
        Slot slot = take_bit(&slots);
        int column = i % columns, rows_below = rows - 1 - i / columns;
        draw_pip(ui, slot, slot == card.firing,
                 rect_in(room, column * pitch, room.h - height - rows_below * (height - 3),
                         pitch + 2, height));
    }
    return rect_bottom(room) - height - (rows - 1) * (height - 3);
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

/* Tech icons, downwards from `first` as far as `foot`, and then in a column to its left. Once a
 * card has gained some, one icon and their number stand for them all. */
static void draw_tech_column(Ui *ui, ScoundrelCard card, Rect first, float foot)
{
    float pitch = first.h * 0.62F;
    int rows = SDL_max((int)((foot - first.y) / pitch - 0.4F), 1);
    int printed = scoundrel_tech(card.deck, card.scoundrel);

    if (card.gained) {
        draw_icon_count(ui, first, numeral(ui, printed + card.gained));
        return;
    }
    for (int i = 0; i < printed; i++) {
        int column = i / rows, row = i % rows;
        draw_icon(ui, ICON_TECH, rect_moved(first, -column * first.w * 0.8F, row * pitch));
    }
}

static float tile_pip_height(Rect tile)
{
    return fmaxf(tile.w * 0.24F, 26);
}

/* The portrait in the top of `rect`, with its slots `drop` below its foot. Returns their top. */
static float draw_face(Ui *ui, ScoundrelCard card, Rect rect, float drop)
{
    Rect square = rect_in(rect, 0, 0, rect.w, rect.w);
    float badge = tile_pip_height(rect);

    draw_portrait(ui, card.deck, card.scoundrel, rect_inset(square, 4, 4));
    if (card.asleep) {
        draw_box(ui->canvas, rect, 10, ASLEEP_SHADE);
    }
    draw_sheet_edge(ui, &card.deck->jobs[card.scoundrel.job], rect, 3);
    draw_tech_column(ui, card, rect_in(square, square.w - badge + 5, -4, badge - 4, badge - 4),
                     rect_bottom(square));
    return draw_pips_along(ui, card, rect_in(square, -1, 0, square.w + 2, square.h + 1 + drop),
                           badge);
}

/* The log calls a scoundrel by name, so a tile that is wide enough gives the job's. */
static void draw_job_name(Ui *ui, const Job *job, Rect tile, float foot)
{
    enum { LEAST_TILE_W = 100, RIBBON_H = 22 };
    const char *name = job->face.name.in[ui->language];
    Rect ribbon = {tile.x + 3, foot - RIBBON_H, tile.w - 6, RIBBON_H};
    TextStyle style = {.size = MIN_TEXT_SIZE, .colour = WHITE};

    if (tile.w >= LEAST_TILE_W &&
        typeset_width(&ui->type, name, style) * MOST_CONDENSED <= ribbon.w) {
        canvas_fill(ui->canvas, ribbon, job_colour(job));
        typeset_line(&ui->type, ribbon, name, style);
    }
}

/* A word is plainer than an icon, if it fits. */
static const char *gist_within(Ui *ui, const Effect *effect, float width)
{
    const char *word = brief_gist_in_a_word(ui, effect);
    TextStyle style = {.size = MIN_TEXT_SIZE};

    return word && typeset_width(&ui->type, word, style) * MOST_CONDENSED <= width
               ? word
               : brief_gist(ui, effect);
}

void draw_card_tile(Ui *ui, ScoundrelCard card, Rect rect)
{
    const Effect *effect = &card.deck->jobs[card.scoundrel.job].effect;
    const Trait *trait = &card.deck->traits[card.scoundrel.trait];
    bool has_catch = trait->condition != IF_ALWAYS || trait->price || brief_has_price(effect);
    TextStyle style = {.size = fmaxf(rect.w * 0.18F, MIN_TEXT_SIZE),
                       .colour = has_catch ? WHITE : INK};
    Rgba paper = has_catch ? TWIST_RED : WHITE;
    Rect strip = rect_in(rect, 0, rect.w - 4, rect.w, rect.h - rect.w + 4);

    if (strip.h >= style.size * LEADING + 4) {
        /* What the gist can spare takes the slots off the face. */
        float drop = clamp(strip.h - style.size * LEADING - 5, 0, tile_pip_height(rect) - 5);

        cut_top(&strip, drop, 0);
        style.size = fmaxf(fminf(strip.h * 0.62F, rect.w * 0.33F), style.size);
        draw_box(ui->canvas, rect_inset(rect, 2, 2), 10, card.asleep ? NIGHT : paper);
        draw_job_name(ui, &card.deck->jobs[card.scoundrel.job], rect,
                      draw_face(ui, card, rect, drop));
        strip = rect_inset(strip, 5, 2);
        typeset_line(&ui->type, rect_moved(strip, 0, -1),
                     card.asleep ? "" : gist_within(ui, effect, strip.w), style);
        return;
    }
    const char *gist = brief_gist(ui, effect);
    Rect corner =
        rect_in(rect, -2, -3, typeset_width(&ui->type, gist, style) + 7, style.size * LEADING + 5);
    float pips = draw_face(ui, card, rect_in(rect, 0, 0, rect.w, rect.w), 0);
    corner.y = fminf(corner.y, pips + 3 - corner.h);
    draw_plate(ui->canvas, corner, 6, has_catch ? TWIST_RED : WHITE);
    typeset_line(&ui->type, corner, gist, style);
}

static int count_lines(Ui *ui, const char *text, float width, Measures m)
{
    return lroundf(typeset_height(&ui->type, width / MOST_CONDENSED_PARAGRAPH, text,
                                  (TextStyle){.size = m.type}) /
                   m.line);
}

/* The effect, at the foot of the card. Returns the top of the paper that it needed. */
static float draw_effect(Ui *ui, const Job *job, Rect card, Measures m)
{
    float width = card.w - 2 * (RIM + 5), foot = rect_bottom(card) - RIM - 1;
    const char *brief = brief_job(ui, job, BRIEF_LINE_A_STEP);

    if (count_lines(ui, brief, width, m) > USUAL_LINES) {
        brief = brief_job(ui, job, BRIEF_RUN_ON);
    }
    int lines = SDL_min(count_lines(ui, brief, width, m), MOST_LINES);
    float top = fminf(rect_bottom(portrait_of(card)), foot - lines * m.line);
    Rect paper = {card.x + RIM + 5, top, width, foot - top};

    canvas_fill(ui->canvas, rect_inset(paper, -6, 0), WHITE);
    /* As large as it can be on no more lines, so that no phrase is broken for the sake of size. */
    float size = m.type * 1.3F, height = fminf(lines * size * LEADING, paper.h);
    draw_paragraph(ui, rect_around(rect_centre(paper), width, height), brief, .size = size,
                   .min_size = m.type, .colour = INK);
    return top;
}

/* The name on a ribbon that ends at `foot`; a long one takes two lines. Returns its top. */
static float draw_name(Ui *ui, ScoundrelCard card, Rect rect, float foot, Measures m)
{
    CardText name = scoundrel_name(card.deck, card.scoundrel, ui->language);
    TextStyle style = {.size = m.type, .colour = WHITE};
    bool is_long = typeset_width(&ui->type, name.text, style) * MOST_CONDENSED > rect.w - 12;
    float height = m.line + 3 + (is_long ? m.type : 0);
    Rect ribbon = {rect.x + 4, foot - height, rect.w - 8, height};

    canvas_fill(ui->canvas, ribbon, INK);
    canvas_fill(ui->canvas, rect_inset(ribbon, 0, 2),
                job_colour(&card.deck->jobs[card.scoundrel.job]));
    (is_long ? typeset_paragraph : typeset_line)(&ui->type, rect_inset(ribbon, 2, 1), name.text,
                                                 style);
    return ribbon.y;
}

/* A flag for each twist, piled up from `foot`. Returns the top of the pile. */
static float draw_twists(Ui *ui, Twists twists, Rect card, float foot, Measures m)
{
    TextStyle style = {.size = m.type, .colour = WHITE};
    float widest = card.w - 4, padding = 5;
    int room = SDL_max((int)((foot - card.y) / (m.line + 2)) - 2, 1);

    if (twists.count > room) { /* a home-made card; the enlarged one has the rest */
        twists.count = room;
        twists.lines[room - 1] = format(ui, "%s…", twists.lines[room - 1]);
    }
    for (int i = twists.count - 1; i >= 0; i--) {
        float width = typeset_width(&ui->type, twists.lines[i], style);
        bool is_long = width * MOST_CONDENSED > widest - 2 * padding;
        float height = (is_long ? 2 : 1) * m.line + 5;
        Rect flag = {card.x + 2, foot - height + 3, fminf(width + 2 * padding + 4, widest), height};
        draw_plate(ui->canvas, flag, 6, TWIST_RED);
        (is_long ? typeset_paragraph : typeset_line)(&ui->type, rect_inset(flag, padding, 0),
                                                     twists.lines[i], style);
        foot = flag.y;
    }
    return foot;
}

static void draw_cost(Ui *ui, ScoundrelCard card, Rect coin)
{
    bool discounted = card.cost < scoundrel_cost(card.deck, card.scoundrel);

    draw_picture(ui->canvas, "frames/cost-coin", coin);
    draw_text(ui, rect_inset(coin, 7, 0), format(ui, "$%d", card.cost), .size = coin.h / 2,
              .colour = discounted ? 0x14501EFF : INK);
}

void draw_small_card(Ui *ui, ScoundrelCard card, Rect rect)
{
    const Job *job = &card.deck->jobs[card.scoundrel.job];
    Measures m = measures_of(rect);
    float pip = m.type * 1.55F, coin = m.type * 2.4F, tech = m.type * 1.5F;

    typeset_cover(&ui->type, rect);
    draw_box(ui->canvas, rect_inset(rect, 2, 2), 10, WHITE);
    draw_portrait(ui, card.deck, card.scoundrel, portrait_of(rect));
    draw_picture(ui->canvas, "frames/job-glint", rect);
    float top = draw_name(ui, card, rect, draw_effect(ui, job, rect, m), m);
    draw_sheet_edge(ui, job, rect, 3.5F * m.scale);
    top = draw_twists(ui, brief_twists(ui, &card.deck->traits[card.scoundrel.trait], job), rect,
                      top, m);
    draw_pips_down(ui, card, rect_in(rect, 2, 2, rect.w, top - rect.y), pip);
    if (card.cost >= 0) {
        draw_cost(ui, card, rect_in(rect, rect.w - coin + 2, -1, coin, coin));
    }
    draw_tech_column(
        ui, card, rect_in(rect, rect.w - tech - 3, card.cost >= 0 ? coin - 2 : 4, tech, tech), top);
}

void prepare_small_card(Ui *ui, ScoundrelCard card)
{
    Rect portrait = portrait_of((Rect){0, 0, SMALL_CARD_W, SMALL_CARD_H});

    prepare_picture(ui->canvas, trait_picture(ui, &card.deck->traits[card.scoundrel.trait]),
                    portrait);
    prepare_picture(ui->canvas, job_picture(ui, &card.deck->jobs[card.scoundrel.job]), portrait);
}
