/* Poker cards and scoundrels on the move. */
#include "ui/motion/flights.h"
#include "ui/table/parts/parts.h"
#include "ui/widgets/widgets.h"

static bool at_home(const Flight *flight)
{
    return flight->event->seat == flight->layout->home;
}

/* The middle of the hand, never a card's own place: that would tell which one was chosen. */
static Rect hand_of(const Flight *flight)
{
    return rect_around(rect_centre(flight->seat->hand), at_home(flight) ? 73 : 21,
                       at_home(flight) ? 102 : 30);
}

/* Where a poker card is held up for the room to see. */
static Rect held_up(const Flight *flight)
{
    return rect_around(rect_centre(flight->layout->town), 220, 220 / CARD_SHAPE);
}

static void fly_back(const Flight *flight, Rect from, Rect to, float t)
{
    Placement before = fly(flight, held_up(flight), from, to, t);

    draw_poker_card(flight->ui, flight->suit, NONE, held_up(flight));
    flight->ui->canvas->place = before;
}

void show_card_drawn(const Flight *flight)
{
    Rect deck = rect_around(rect_centre(flight->seat->leader), 36, 50);
    bool drawn = flight->event->kind == EVENT_CARD_DRAWN;

    fly_back(flight, drawn ? deck : hand_of(flight), drawn ? hand_of(flight) : deck, flight->t);
}

/* To the claim, and from there a twin goes on to the slot. */
void show_card_played(const Flight *flight)
{
    const float arrives = 0.45F;
    Rect claim = flight->layout->claim.card;
    Rect slot = rect_fitted(flight->seat->slots[flight->event->slot], CARD_SHAPE);

    if (flight->t < arrives) {
        fly_back(flight, hand_of(flight), claim, flight->t / arrives);
        return;
    }
    fly_back(flight, claim, slot, part_of(flight->t, arrives, 1));
    draw_played_card(flight->board, flight->event->seat, flight->event->slot, claim);
    draw_ripple(flight, claim, GOLD, part_of(flight->t, arrives, 1));
}

/* Turned up for all, or looked at by one; for those who may not see, it stays face down. */
void show_card_turned(const Flight *flight)
{
    const Event *event = flight->event;
    Seat owner = event->kind == EVENT_CARD_SEEN ? event->rival : event->seat;
    Rect up = held_up(flight);
    Placement before = fly(flight, up, flight->layout->seats[owner].slots[event->slot], up,
                           part_of(flight->t, 0, 0.25F) - part_of(flight->t, 0.85F, 1));

    draw_card_turning(flight->ui, suit_of(&flight->after->table, owner), event->card, up,
                      part_of(flight->t, 0.25F, 0.45F));
    if (event->kind == EVENT_CARD_SEEN) {
        draw_picture(flight->ui->canvas, "pieces/eye",
                     rect_around((Point){rect_centre(up).x, up.y}, 80, 80));
    }
    flight->ui->canvas->place = before;
}

void show_cards_cleared(const Flight *flight)
{
    for (uint32_t slots = flight->before->table.players[flight->event->seat].slots_used; slots;) {
        fly_back(flight, flight->seat->slots[take_bit(&slots)],
                 rect_around(rect_centre(flight->seat->leader), 36, 50), flight->t);
    }
}

static void fly_small_card(const Flight *flight, Scoundrel scoundrel, Rect from, Rect to, float t)
{
    Rect drawn = flight->layout->saloon[0];
    Placement before = fly(flight, drawn, from, to, t);

    draw_small_card(flight->ui, scoundrel_card(flight->board->deck, scoundrel), drawn);
    flight->ui->canvas->place = before;
}

/* The scoundrels who were already in the saloon slide right to make room. */
static void close_saloon_gap(const Flight *flight)
{
    const Scoundrel *now = flight->after->table.saloon;

    for (int space = 0; space < SALOON_SPACES; space++) {
        const Rect *places = flight->layout->saloon;
        if (space == flight->event->space || !scoundrel_exists(now[space])) {
            continue;
        }
        bool moved = space > 0 && flight->before->table.saloon[space].job != now[space].job &&
                     !flight->ui->reduced_motion;
        Rect at =
            rect_lerp(places[space - moved], places[space], ease(part_of(flight->t, 0, 0.2F)));
        draw_small_card(flight->ui, scoundrel_card(flight->board->deck, now[space]), at);
    }
}

/* The signature moment: the clear sheet slides over the trait card, and they lock into one. */
void show_scoundrel_made(const Flight *flight)
{
    Ui *ui = flight->ui;
    Rect spotlight = flight->layout->spotlight;
    ScoundrelCard card = scoundrel_card(flight->board->deck, flight->event->scoundrel);
    float t = flight->t, slide = part_of(t, 0.16F, SHEET_LOCKS_AT),
          flash = part_of(t, SHEET_LOCKS_AT, 0.7F);

    close_saloon_gap(flight);
    if (t > 0.84F) {
        fly_small_card(flight, card.scoundrel, rect_scaled(spotlight, 0.7F),
                       flight->layout->saloon[flight->event->space], part_of(t, 0.84F, 1));
        return;
    }
    if (!ui->reduced_motion) {
        spotlight.y += 50 * (1 - ease_out(part_of(t, 0, 0.12F)));
        spotlight.x -= 7 * arch(part_of(t, SHEET_LOCKS_AT, SHEET_LOCKS_AT + 0.07F));
    }
    draw_glow(ui->canvas, rect_inset(spotlight, 4, 4), 20, 28,
              flash > 0 ? colour_mix(GOLD, 0x000000C0, flash) : 0x000000C0);
    draw_large_card(ui, card, spotlight, ui->reduced_motion ? 0 : 412 * (1 - slide * slide));
    draw_ripple(flight, spotlight, WHITE, flash);
}

/* A place in a crew, in the shape of a card, whatever shape the panel draws it in. */
static Rect crew_place(const Flight *flight, int space)
{
    Rect place = flight->seat->crew[space];

    return rect_in(place, 0, 0, place.h * SMALL_CARD_W / SMALL_CARD_H, place.h);
}

void show_hired(const Flight *flight)
{
    const Event *event = flight->event;

    fly_small_card(flight, event->scoundrel, flight->layout->saloon[event->other_space],
                   crew_place(flight, event->space), flight->t);
}

void show_discarded(const Flight *flight)
{
    const Event *event = flight->event;
    Rect from = event->kind == EVENT_RUN_OUT ? flight->layout->saloon[event->space]
                                             : crew_place(flight, event->space);

    fly_small_card(flight, event->scoundrel, from, flight->layout->saloon[TOP_DISCARD], flight->t);
}

void show_crew_swapped(const Flight *flight)
{
    const Event *event = flight->event;
    const Player *player = &flight->before->table.players[event->seat];
    const int spaces[2] = {event->space, event->other_space};

    for (int i = 0; i < 2; i++) {
        Rect to = flight->seat->crew[spaces[1 - i]];
        if (scoundrel_exists(player->crew[spaces[i]])) {
            Placement before = fly(flight, to, flight->seat->crew[spaces[i]], to, flight->t);
            draw_crew_member(flight->board, event->seat, player, spaces[i], to);
            flight->ui->canvas->place = before;
        }
    }
}

void show_reshuffled(const Flight *flight)
{
    for (int i = 0; i < 4; i++) {
        Rect pile = i % 2 ? flight->layout->job_pile : flight->layout->trait_pile;
        Placement before = fly(flight, pile, flight->layout->saloon[TOP_DISCARD], pile,
                               part_of(flight->t, i * 0.13F, 0.6F + i * 0.13F));
        draw_picture(flight->ui->canvas, i % 2 ? "pieces/deck-jobs" : "pieces/deck-traits", pile);
        flight->ui->canvas->place = before;
    }
}
