/* The three variants, each shown by rules from the deck. An old game's deck has none to show. */
#include "src/scenes/manual/props.h"
#include "ui/cards/rule_cards.h"

static const Rect FILM = {0, 0, FILM_W, FILM_H};

/* Counted round, in a small section. */
static RuleId example(const Shot *shot, Variant variant, int index)
{
    RuleRange range = shot->deck->sections[variant];

    return range.end > range.first ? range.first + index % (range.end - range.first) : NO_RULE;
}

static Rect card_place(int index, int count)
{
    enum { GAP = 40 };

    return centred_cell(rect_around(rect_centre(FILM), FILM_W, RULE_CARD_H), index, count,
                        RULE_CARD_W + GAP, RULE_CARD_W);
}

static void draw_talents(const Shot *shot)
{
    Rect leader = rect_fitted(rect_inset(card_place(0, 3), 30, 0), 1);
    const RuleId *talents = shot->deck->talents[HEARTS];

    draw_leader(shot->ui, HEARTS, leader);
    if (talents[0] == NO_RULE) {
        return;
    }
    for (int i = 0; i < MIN_TALENTS_EACH; i++) {
        Placement before = enter_at(shot, card_place(i + 1, 3), 0.3F + 0.4F * i);
        draw_talent_card(shot->ui, shot->deck, talents[i], card_place(i + 1, 3));
        restore(shot, before);
    }
    show_halo(shot, card_place(1, 3), 1.6F);

    Rect badge = rect_around((Point){rect_right(leader), leader.y}, 130, 130);
    Placement before = enter_at(shot, badge, 2.2F);
    draw_talent_badge(shot->ui, shot->deck, talents[0], badge);
    restore(shot, before);
}

const Topic TALENTS_TOPIC = {
    .id = "talents", .set = SET_CARD_TABLE, .seconds = 3, .draw = draw_talents};

static void draw_trick_safes(const Shot *shot)
{
    enum { A_TRAP = 10 }; /* in the standard deck */
    const RuleId sheets[] = {example(shot, VARIANT_TRICK_SAFES, 0),
                             example(shot, VARIANT_TRICK_SAFES, A_TRAP)};
    Piece piece = best_piece(shot->deck, LOCATION_DEPOT);
    Rect safe = rect_fitted(rect_inset(card_place(0, 3), 20, 0), 0.95F);

    draw_trick_safe(shot->ui, shot->deck, piece, shot->time < 1 ? NO_RULE : sheets[0], safe,
                    beat(shot, 0.2F, 0.5F));
    for (int i = 0; i < 2 && sheets[i] != NO_RULE; i++) {
        Placement before = enter_at(shot, card_place(i + 1, 3), 1 + 0.8F * i);
        draw_sheet_card(shot->ui, shot->deck, sheets[i],
                        i ? best_piece(shot->deck, LOCATION_ESTATE) : piece, card_place(i + 1, 3));
        restore(shot, before);
    }
}

const Topic TRICK_SAFES_TOPIC = {
    .id = "trick_safes", .set = SET_CARD_TABLE, .seconds = 3, .draw = draw_trick_safes};

static void draw_headlines(const Shot *shot)
{
    enum { DAYS_SHOWN = 2, LABEL_RISE = 50, PITCH = 720 };
    const float scale = 1.6F;

    for (int day = 0; day < DAYS_SHOWN; day++) {
        RuleId headline = example(shot, VARIANT_HEADLINES, 2 * day);
        Point centre = rect_centre(
            centred_cell(rect_moved(FILM, 0, LABEL_RISE / 2.0F), day, DAYS_SHOWN, PITCH, 0));
        Rect clipping = rect_around(centre, CLIPPING_W * scale, CLIPPING_H * scale);

        show_label(shot, (Point){centre.x, clipping.y - LABEL_RISE},
                   say(shot->ui, day ? "in_play.tomorrow" : "in_play.today"), GOLD, 0.3F + day);
        if (headline != NO_RULE) {
            Placement before = enter_at(shot, clipping, 0.3F + day);
            draw_clipping(shot->ui, shot->deck, headline, clipping);
            restore(shot, before);
        }
    }
}

const Topic HEADLINES_TOPIC = {
    .id = "headlines", .set = SET_NIGHT, .seconds = 2.5F, .draw = draw_headlines};
