/* Scoundrels: how one is read, hired, or run out of the saloon by the Sheriff. */
#include "src/scenes/manual/props.h"
#include "src/scenes/manual/sets.h"

static Rect saloon_rect(int space)
{
    return street_layout().saloon[space];
}

static Rect crew_rect(int space)
{
    return (Rect){380 + space * 156, 12, 144, 144};
}

/* The scoundrels left of a gap move up, and a new one is made. Space i began with example i. */
static void show_refill(const Shot *shot, int gap, float start)
{
    for (int space = 0; space < SALOON_SPACES; space++) {
        float moved = space < gap ? ease(beat(shot, start, 0.6F)) : 0;
        if (space != gap) {
            draw_small_card(shot->ui, example_card(shot->deck, space),
                            rect_lerp(saloon_rect(space), saloon_rect(space + 1), moved));
        }
    }
    if (shot->time > start + 0.6F) {
        Placement before = enter_at(shot, saloon_rect(0), start + 0.6F);
        draw_small_card(shot->ui, example_card(shot->deck, SALOON_SPACES), saloon_rect(0));
        restore(shot, before);
    }
}

/* A scoundrel leaves the saloon, and ends as a tile. */
static void show_leaving(const Shot *shot, int space, Rect tile, float start)
{
    ScoundrelCard card = example_card(shot->deck, space);
    Rect from = saloon_rect(space);
    float t = beat(shot, start, 0.9F);

    if (t == 0) {
        draw_small_card(shot->ui, card, from);
        return;
    }
    Placement before = arrive_from(shot, rect_in(from, 0, 0, from.w, from.w), tile, t);
    draw_card_tile(shot->ui, card, tile);
    restore(shot, before);
}

static void draw_jail_bars(const Shot *shot)
{
    draw_picture(shot->ui->canvas, "town/jail-bars", street_layout().jail);
}

static void draw_hire(const Shot *shot)
{
    const int hired = 1;
    const Rect leader = {40, 12, 144, 144};
    Ui *ui = shot->ui;
    int cost = example_card(shot->deck, hired).cost;

    draw_jail_bars(shot);
    draw_leader(ui, YOU, leader);
    for (int space = 0; space < CREW_SPACES; space++) {
        draw_plate(ui->canvas, crew_rect(space), 12, OLD_PAPER);
        draw_picture_tinted(ui->canvas, "pieces/icon-person", rect_scaled(crew_rect(space), 0.5F),
                            0xB8975EFF);
    }
    draw_card_tile(ui, example_card(shot->deck, 4), crew_rect(0));
    show_label(shot, (Point){1320, 84}, label(shot, "crew", NULL), GOLD, ALWAYS);
    show_label(shot, (Point){280, 84}, format(ui, "−$%d", cost), GOLD, 0.8F);
    show_refill(shot, hired, 2.9F);
    show_leaving(shot, hired, crew_rect(1), 1.9F);
    show_coins(shot, rect_centre(leader), rect_centre(saloon_rect(hired)), cost, 0.8F);
}

const Topic HIRE_TOPIC = {
    .id = "hire",
    .set = SET_STREET,
    .seconds = 5,
    .draw = draw_hire,
    .cues = {{0.9F, SOUND_PAY}, {2.6F, SOUND_HIRE}, {3.5F, SOUND_SHEET_LOCK}},
};

static void show_offer(const Shot *shot, int which, const char *picture, const char *title,
                       const char *terms)
{
    Ui *ui = shot->ui;
    Rect notice = {24 + which * 490, 16, 472, 136};
    Placement before = enter_at(shot, notice, 0.5F + 1.3F * which);

    draw_plate(ui->canvas, notice, 12, PAPER);
    draw_picture(ui->canvas, picture, rect_in(notice, 16, 16, 96, 104));
    draw_text(ui, rect_in(notice, 124, 14, 336, 52), say(ui, title), .size = 38, .colour = RUST,
              .font = FONT_SIGN, .align = ALIGN_LEFT);
    draw_text(ui, rect_in(notice, 124, 72, 336, 44), terms, .size = 32, .colour = INK,
              .align = ALIGN_LEFT);
    restore(shot, before);
}

static void draw_sheriff(const Shot *shot)
{
    Ui *ui = shot->ui;
    Rect prisoner = street_rect(80, 482, 72, 96);
    bool out = shot->time > 2.9F;

    show_offer(shot, 0, "pieces/coin", "sheriff.sell",
               format(ui, "+$%d", shot->deck->sheriff.sale));
    show_offer(shot, 1, "pieces/henchman-spade", "tip.bail",
               label(shot, "bail", numeral(ui, shot->deck->sheriff.bail)));
    show_offer(shot, 2, "pieces/safe-estate", "sheriff.bribe",
               label(shot, "bribe", numeral(ui, shot->deck->sheriff.bribe)));
    show_refill(shot, SALOON_SPACES - 1, 0.7F);
    show_leaving(shot, SALOON_SPACES - 1, street_rect(1202, 432, 92, 92), 0.2F);
    draw_jail_bars(shot);
    show_walk(shot, YOU, prisoner, rect_moved(prisoner, 390, 20), 2.9F, 1.6F);
    if (!out) {
        draw_jail_bars(shot);
    }
}

static Blanks sheriffs_prices(const Shot *shot)
{
    Ui *ui = shot->ui;

    return (Blanks){{numeral(ui, shot->deck->sheriff.sale), numeral(ui, shot->deck->sheriff.bail),
                     numeral(ui, MAX_BAIL * shot->deck->sheriff.bail),
                     numeral(ui, shot->deck->sheriff.bribe)}};
}

const Topic SHERIFF_TOPIC = {
    .id = "sheriff",
    .set = SET_STREET,
    .seconds = 6.5F,
    .draw = draw_sheriff,
    .blanks = sheriffs_prices,
    .cues = {{0.2F, SOUND_SHERIFF},
             {0.7F, SOUND_COIN},
             {2.8F, SOUND_FREE},
             {3.1F, SOUND_FOOTSTEPS}},
};

/* A label, with a line to the part of the card that it names. */
static void show_callout(const Shot *shot, float x, Point part, const char *text, float start)
{
    Canvas *canvas = shot->ui->canvas;
    float end = lerp(x, part.x, beat(shot, start, 0.4F));

    if (end != x) {
        draw_plate(canvas, (Rect){fminf(x, end), part.y - 4.5F, fabsf(end - x), 9}, 4, GOLD);
        draw_plate(canvas, rect_around((Point){end, part.y}, 20, 20), 10, GOLD);
    }
    show_label(shot, (Point){x, part.y}, text, WHITE, start);
}

static void draw_layers(const Shot *shot)
{
    const Rect card = {570, 8, 360, 504};
    ScoundrelCard example = example_card(shot->deck, 1);
    float apart = 440 * (1 - ease(beat(shot, 1.6F, 1.2F)));

    show_rays(shot, card, GOLD, 2.8F);
    draw_large_card(shot->ui, example, rect_moved(card, -apart / 2, 0), apart);
    if (shot->time < 1.6F) {
        show_label(shot, (Point){190, 260}, label(shot, "trait", NULL), GOLD, ALWAYS);
        show_label(shot, (Point){1310, 260}, label(shot, "job", NULL), GOLD, ALWAYS);
    }
    if (shot->time > 5.8F) {
        const Rect small = {1125, 160, SMALL_CARD_W, SMALL_CARD_H};
        Placement before = enter_at(shot, small, 5.8F);
        draw_small_card(shot->ui, example, small);
        restore(shot, before);
    }
    show_callout(shot, 290, (Point){574, 380}, label(shot, "when", NULL), 3.6F);
    show_callout(shot, 1210, (Point){916, 460}, label(shot, "what", NULL), 4.3F);
    show_callout(shot, 290, (Point){582, 102}, label(shot, "cost", NULL), 5);
    if (scoundrel_tech(shot->deck, example.scoundrel) > 0) {
        show_callout(shot, 1210, (Point){918, 98}, label(shot, "icon", NULL), 5.4F);
    }
}

const Topic SCOUNDRELS_TOPIC = {
    .id = "scoundrels",
    .set = SET_CARD_TABLE,
    .seconds = 7.5F,
    .draw = draw_layers,
    .cues = {{1.6F, SOUND_SHEET_SLIDE},
             {2.8F, SOUND_SHEET_LOCK},
             {3.6F, SOUND_TICK},
             {4.3F, SOUND_TICK},
             {5, SOUND_TICK}},
};

static Rect line_up_rect(int space)
{
    return (Rect){110 + space * 196, 150, SMALL_CARD_W, SMALL_CARD_H};
}

static void draw_full_crew(const Shot *shot)
{
    const int dropped = 2;
    const Rect aside = rect_moved(line_up_rect(CREW_SPACES), 130, 0);
    float swapped = beat(shot, 1, 1.2F);

    draw_plate(shot->ui->canvas, (Rect){84, 126, 1006, 286}, 16, suit_dark(YOU));
    show_label(shot, (Point){587, 76}, label(shot, "crew", NULL), GOLD, ALWAYS);
    for (int which = 0; which <= CREW_SPACES; which++) {
        ScoundrelCard card = example_card(shot->deck, which);
        Rect rect = line_up_rect(which);
        if (which == dropped) {
            rect = rect_lerp(rect, aside, ease(swapped));
        } else if (which == CREW_SPACES) {
            rect = hop(aside, line_up_rect(dropped), swapped);
        }
        card.cost = -1;
        draw_small_card(shot->ui, card, rect);
    }
    show_label(shot, (Point){587, 450}, label(shot, "newcomer", NULL), LIME, 2.2F);
    show_label(shot, (Point){rect_centre(aside).x, 450}, label(shot, "discarded", NULL), CORAL,
               2.2F);
}

static Blanks gained_tech(const Shot *shot)
{
    return (Blanks){{say(shot->ui, shot->deck->version == 1 ? "manual.crew_cases.earned"
                                                            : "manual.crew_cases.icons")}};
}

const Topic CREW_CASES_TOPIC = {
    .id = "crew_cases",
    .set = SET_CARD_TABLE,
    .seconds = 3,
    .draw = draw_full_crew,
    .blanks = gained_tech,
};
