#include "ui/cards/lines.h"

#include "engine/cards/card_text.h"
#include "engine/rivals/rival.h"
#include "ui/cards/pieces.h"

static const char *const OCCASIONS[OCCASION_COUNT] = {
    [OCCASION_PLAY] = "play",     [OCCASION_DOUBT] = "doubt",   [OCCASION_DOUBTED] = "doubted",
    [OCCASION_STEAL] = "steal",   [OCCASION_HIRE] = "hire",     [OCCASION_MARK] = "mark",
    [OCCASION_CAUGHT] = "caught", [OCCASION_HONEST] = "honest", [OCCASION_WIN] = "win",
};

static LeaderLine next_line(Banter *banter, Seat seat, Occasion occasion, Slot slot)
{
    uint8_t *last = &banter->last[seat][occasion];
    int lines = banter->rivals[seat] ? RIVAL_LINES_AN_OCCASION : LINES_AN_OCCASION;

    *last = 1 + (*last ? *last % lines : rng_below(&banter->whim, lines));
    return (LeaderLine){occasion, seat, *last, slot, banter->rivals[seat]};
}

/* Small talk is rationed, so that a bubble has time to be read. */
static LeaderLine chat(Banter *banter, const Event *event, Occasion occasion, int one_in)
{
    if (banter->chatted || has_bit(banter->quiet, event->seat) ||
        rng_below(&banter->whim, one_in) != 0) {
        return (LeaderLine){0};
    }
    banter->chatted = true;
    return next_line(banter, event->seat, occasion, event->slot);
}

/* Either side may have the word. */
static LeaderLine quarrel(Banter *banter, const Event *event)
{
    bool retorts = rng_below(&banter->whim, 2) == 0;
    Seat seat = retorts ? event->rival : event->seat;

    if (has_bit(banter->quiet, seat)) {
        return (LeaderLine){0};
    }
    banter->chatted = true;
    return next_line(banter, seat, retorts ? OCCASION_DOUBTED : OCCASION_DOUBT, event->slot);
}

LeaderLine banter_hear(Banter *banter, const Event *event)
{
    switch (event->kind) {
    case EVENT_CARD_PLAYED: /* a rival's line is the claim itself */
        return banter->rivals[event->seat] ? (LeaderLine){0}
                                           : chat(banter, event, OCCASION_PLAY, 3);
    case EVENT_SAFE_STOLEN:
        return chat(banter, event, OCCASION_STEAL, 2);
    case EVENT_HIRED:
        return chat(banter, event, OCCASION_HIRE, 4);
    case EVENT_MARK_PLACED:
        return chat(banter, event, OCCASION_MARK, 4);
    case EVENT_DOUBTED:
        return quarrel(banter, event);
    case EVENT_VERDICT:
        return next_line(banter, event->seat,
                         event_shows_honest(event) ? OCCASION_HONEST : OCCASION_CAUGHT,
                         event->slot);
    case EVENT_GAME_OVER:
        return next_line(banter, event->seat, OCCASION_WIN, 0);
    case EVENT_TURN_STARTED:
        banter->chatted = false;
        break;
    case EVENT_SCOUNDREL_MADE: /* the saloon's faces make each game's talk its own */
        banter->whim.state += event->scoundrel.trait * MAX_CARDS + event->scoundrel.job;
        break;
    default:
        break;
    }
    return (LeaderLine){0};
}

LineKey line_key(int suit, LeaderLine line)
{
    LineKey key;

    snprintf(key.text, sizeof key.text, "talk.%s.%s.%d",
             line.rival ? line.rival->id : leader_id(suit), OCCASIONS[line.occasion], line.number);
    return key;
}

void draw_leader_line(Ui *ui, int suit, LeaderLine line, Rect plate)
{
    const char *words = say(ui, line_key(suit, line).text, card_label(line.slot));

    draw_plate(ui->canvas, plate, 18, WHITE);
    draw_paragraph(ui, rect_inset(plate, 14, 4), say(ui, "talk.quoted", words), .size = 25,
                   .colour = INK);
}
