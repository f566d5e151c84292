/* The variants: the morning paper, a talent taken, a rule that acts, and a trap sprung. */
#include "ui/cards/rule_cards.h"
#include "ui/motion/flights.h"
#include "ui/table/parts/parts.h"
#include "ui/widgets/widgets.h"

#define SHRINKS_AT 0.9F

static void dim(const Flight *flight, Rect rect)
{
    float depth = part_of(flight->t, 0, 0.06F) - part_of(flight->t, SHRINKS_AT, 1);

    typeset_cover(&flight->ui->type, rect);
    canvas_fill(flight->ui->canvas, rect, colour_faded(NIGHT, 0.72F * depth));
}

/* What is drawn next at `held` comes from `from`, stays to be read, and goes to `to`. */
static Placement hold_up(const Flight *flight, Rect from, Rect held, Rect to)
{
    const float arrives_at = 0.08F;

    if (flight->ui->reduced_motion || (flight->t >= arrives_at && flight->t < SHRINKS_AT)) {
        return flight->ui->canvas->place;
    }
    return flight->t < arrives_at ? fly(flight, held, from, held, flight->t / arrives_at)
                                  : fly(flight, held, held, to, part_of(flight->t, SHRINKS_AT, 1));
}

void show_front_page(const Flight *flight)
{
    enum { NOTE_H = 56, GAP = 12 };
    const float shape = (float)FRONT_PAGE_W / FRONT_PAGE_H;
    Ui *ui = flight->ui;
    const Table *table = &flight->after->table;
    const Deck *deck = flight->board->deck;
    Rect page =
        rect_around(rect_centre(ui->canvas->screen), FRONT_PAGE_W, FRONT_PAGE_H + GAP + NOTE_H);
    Rect note = cut_bottom(&page, NOTE_H, GAP);
    int limit = table_figure(table, deck, flight->layout->home, FIGURE_SAFE_LIMIT, table->day);

    dim(flight, ui->canvas->screen);
    Placement before = hold_up(flight, rect_fitted(flight->layout->tomorrow, shape), page,
                               rect_fitted(flight->layout->today, shape));
    draw_front_page(ui, deck, table_headline(table), table->day, page);
    draw_plate(ui->canvas, note, 10, NIGHT);
    draw_text(
        ui, rect_inset(note, GAP, 0),
        say(ui, table->day == table->days ? "banner.last_day" : "banner.limit", numeral(ui, limit)),
        .size = 28, .colour = WHITE);
    ui->canvas->place = before;
}

void show_talent_chosen(const Flight *flight)
{
    const Deck *deck = flight->board->deck;
    const RuleId *talents = deck->talents[flight->suit];
    int count = deck_talent_count(deck, flight->suit);
    int index = (const RuleId *)memchr(talents, flight->event->rule, count) - talents;
    Rect card = talent_card_place(flight->board, 0, 1);

    dim(flight, flight->layout->sky);
    Placement before = hold_up(flight, talent_card_place(flight->board, index, count), card,
                               rect_fitted(flight->seat->talent, CARD_SHAPE));
    draw_talent_card(flight->ui, deck, flight->event->rule, card);
    flight->ui->canvas->place = before;
}

void show_rule_fired(const Flight *flight)
{
    enum { CALL_W = 780, CALL_H = 170, PADDING = 22 };
    Ui *ui = flight->ui;
    const Rule *rule = &flight->board->deck->rules[flight->event->rule];
    Rect source = rule->variant == VARIANT_TALENTS ? flight->seat->talent : flight->layout->today;
    Rect call = rect_around(rect_centre(flight->layout->tray), CALL_W, CALL_H);

    draw_ripple(flight, source, GOLD, flight->t);
    draw_panel(ui, call);
    draw_ring(ui->canvas, call, 16, 5, suit_light(flight->suit));
    draw_rule_entry(ui, rule, rect_inset(call, PADDING, PADDING), 28, false);
}

void show_sheet_sprung(const Flight *flight)
{
    const Event *event = flight->event;
    Rect card = talent_card_place(flight->board, 0, 1);
    Rect safe = rect_fitted(
        layout_safe(flight->layout, &flight->after->table, flight->board->deck, event->safe),
        CARD_SHAPE);

    dim(flight, flight->layout->sky);
    Placement before = hold_up(flight, safe, card, safe);
    draw_picture_tinted(flight->ui->canvas, "pieces/burst",
                        rect_around(rect_centre(card), 700, 700), CORAL);
    draw_sheet_card(flight->ui, flight->board->deck, event->rule,
                    flight->after->pieces[event->safe], card);
    flight->ui->canvas->place = before;
}
