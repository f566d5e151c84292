/* Henchmen, coins, marks and safes on the move. */
#include "ui/motion/flights.h"
#include "ui/table/parts/parts.h"

enum { MOST_COINS = 8 };

static Rect doubter_place(const Flight *flight, const View *view)
{
    const Event *event = flight->event;
    Rect card = event->kind == EVENT_DOUBTED && event->rival == view->table.active
                    ? flight->layout->claim.card
                    : flight->layout->seats[event->rival].slots[event->slot];

    return layout_doubter(card, view->table.players[event->rival].slots[event->slot].doubters,
                          event->seat);
}

void show_henchman(const Flight *flight)
{
    const Event *event = flight->event;
    Rect from = layout_henchman(flight->layout, event->seat, 0), to = from;
    Rect jail = layout_prisoner(flight->layout, event->seat, flight->after->table.player_count);
    Rect drawn = {0, 0, 66, 88};

    if (event->kind == EVENT_DOUBT_WON || event->kind == EVENT_DOUBT_LOST ||
        event->kind == EVENT_DOUBT_DROPPED) {
        from = doubter_place(flight, flight->before);
    } else if (event->kind == EVENT_FREED) {
        from = jail;
    }
    if (event->kind == EVENT_DOUBTED) {
        to = doubter_place(flight, flight->after);
    } else if (event->kind == EVENT_DOUBT_LOST || event->kind == EVENT_JAILED) {
        to = jail;
    }
    float size = flight->ui->reduced_motion ? 1 : 1 + arch(flight->t);
    Placement before =
        fly(flight, drawn, rect_scaled(from, size), rect_scaled(to, size), flight->t);
    draw_walking_henchman(flight->ui, flight->suit, drawn,
                          flight->ui->reduced_motion ? 0 : flight->t * 8);
    flight->ui->canvas->place = before;
}

static void draw_rising_number(const Flight *flight, Rect over, const char *text, Rgba colour)
{
    Ui *ui = flight->ui;
    Placement before = canvas_fade(ui->canvas, fminf(4 * (1 - flight->t), 0.999F));
    /* A panel's counters are at its top, so it rises towards them, and stops under the score's
     * strip. */
    float start = flight->seat->sheet ? over.y - 14 : rect_bottom(over) + 84;
    Point at = {rect_centre(over).x, start - (ui->reduced_motion ? 0 : 26 * ease_out(flight->t))};

    draw_text(ui, rect_around(at, 160, 50), text, .size = 44, .colour = colour, .outlined = true);
    ui->canvas->place = before;
}

static Rect purse_of(const Flight *flight, Seat seat)
{
    Rect purse = seat == NONE ? flight->layout->bank : flight->layout->seats[seat].money;

    return rect_around(
        (Point){seat == NONE ? rect_centre(purse).x : purse.x + 15, rect_centre(purse).y}, 40, 40);
}

void show_money(const Flight *flight)
{
    const Event *event = flight->event;
    bool gains = event->amount > 0;
    Rect from = purse_of(flight, gains ? event->rival : event->seat);
    Rect to = purse_of(flight, gains ? event->seat : event->rival);
    int coins = SDL_min(abs(event->amount), MOST_COINS);

    for (int i = 0; i < coins; i++) {
        float start = 0.45F * i / coins, t = part_of(flight->t, start, start + 0.55F);
        if (t > 0 && t < 1) {
            Placement before = fly(flight, to, from, to, t);
            typeset_cover(&flight->ui->type, to);
            draw_picture(flight->ui->canvas, "pieces/coin", to);
            flight->ui->canvas->place = before;
        }
    }
    draw_rising_number(flight, flight->seat->money,
                       format(flight->ui, "%s$%d", gains ? "+" : "−", abs(event->amount)),
                       gains ? GOLD : CORAL);
}

void show_gain(const Flight *flight)
{
    bool tech = flight->event->kind == EVENT_TECH;
    Rect counter = tech ? flight->seat->score : flight->seat->reputation;
    Rgba colour = flight->event->amount < 0 ? CORAL : LIME;

    draw_ripple(flight, counter, tech ? TEAL : colour, flight->t);
    draw_rising_number(flight, counter, signed_numeral(flight->ui, flight->event->amount),
                       tech ? TEAL : colour);
}

void show_icons(const Flight *flight)
{
    const Event *event = flight->event;
    Rect card = flight->seat->crew[event->space];
    Rect from = rect_around(rect_centre(flight->layout->bank), 72, 72);
    Rect to = rect_in(card, card.w - 34, 10, 34, 34);
    int icons = SDL_min(event->amount, MOST_COINS);

    for (int i = 0; i < icons; i++) {
        float start = 0.3F * i / icons, t = part_of(flight->t, start, start + ICONS_LAND_AT);
        if (t > 0 && t < 1) {
            Placement before = fly(flight, from, from, to, t);
            draw_picture(flight->ui->canvas, "pieces/tech", from);
            flight->ui->canvas->place = before;
        }
    }
    if (flight->t > ICONS_LAND_AT) {
        draw_ripple(flight, card, TEAL, part_of(flight->t, ICONS_LAND_AT, 1));
    }
}

static Rect place_of_safe(const Flight *flight, const View *view, SafeId safe)
{
    return layout_safe(flight->layout, &view->table, flight->board->deck, safe);
}

/* The scout's glass goes to the safe. It opens only for a viewer who is allowed to see. */
void show_safe_seen(const Flight *flight)
{
    Ui *ui = flight->ui;
    const Event *event = flight->event;
    Rect safe = place_of_safe(flight, flight->after, event->safe);
    Rect eye = rect_around((Point){rect_centre(safe).x, safe.y - 14}, 56, 56);
    bool stolen = flight->after->table.safes[event->safe].holder == event->seat;

    /* On a shared screen a thief gets the tray with the safe shut, and can peek into it. */
    if (event->piece != NONE || (stolen && has_bit(flight->board->peekers, event->seat))) {
        Rect open = layout_tray_safe(flight->layout);
        draw_tray_panel(flight->board, flight->after, event);
        Placement before = fly(flight, open, safe, open, part_of(flight->t, 0, 0.35F));
        if (event->piece == NONE) {
            draw_shut_safe(ui, location_of(event->safe), open);
        } else {
            draw_trick_safe(ui, flight->board->deck, event->piece, event->rule, open,
                            ease_out(part_of(flight->t, 0.2F, 0.5F)));
        }
        ui->canvas->place = before;
        return;
    }
    Placement before = fly(flight, eye, rect_around(rect_centre(flight->seat->leader), 40, 40), eye,
                           part_of(flight->t, 0, 0.55F));
    draw_picture(ui->canvas, "pieces/eye", eye);
    ui->canvas->place = before;
    draw_ripple(flight, safe, suit_light(flight->suit), part_of(flight->t, 0.45F, 1));
}

void show_mark(const Flight *flight)
{
    const Event *event = flight->event;
    const View *marked = event->kind == EVENT_MARK_PLACED ? flight->after : flight->before;
    Rect on_safe = layout_mark(place_of_safe(flight, marked, event->safe),
                               &marked->table.safes[event->safe], event->seat);
    Rect supply = rect_around(rect_centre(flight->seat->marks), 34, 34), drawn = {0, 0, 56, 56};
    float size = flight->ui->reduced_motion ? 1 : 1 + arch(flight->t);
    Placement before =
        fly(flight, drawn, rect_scaled(event->kind == EVENT_MARK_PLACED ? supply : on_safe, size),
            rect_scaled(event->kind == EVENT_MARK_PLACED ? on_safe : supply, size), flight->t);

    draw_mark(flight->ui, flight->suit, flight->board->deck->numbers.marks[event->mark], drawn);
    flight->ui->canvas->place = before;
}

static void haul(const Flight *flight, SafeId safe, float t)
{
    Rect drawn = flight->layout->spaces[0], from = place_of_safe(flight, flight->before, safe);
    Rect to = place_of_safe(flight, flight->after, safe);
    float size = flight->ui->reduced_motion ? 1 : 1 + 0.5F * arch(t);

    from.x += t == 0 ? 3 * sinf(flight->t * 90) : 0; /* it rattles before it gives */
    Placement before = fly(flight, drawn, rect_scaled(from, size), rect_scaled(to, size), t);
    draw_table_safe(flight->board, flight->before, safe, drawn);
    flight->ui->canvas->place = before;
}

void show_safe_moved(const Flight *flight)
{
    haul(flight, flight->event->safe, part_of(flight->t, 0.25F, 1));
}

void show_safes_swapped(const Flight *flight)
{
    haul(flight, flight->before->table.town[flight->event->space], flight->t);
    haul(flight, flight->before->table.town[flight->event->other_space], flight->t);
}
