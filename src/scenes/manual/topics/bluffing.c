/* The life of a poker card: it is played, fires its slot, is doubted, and is turned up. */
#include "src/scenes/manual/props.h"
#include "ui/table/words.h"

static const Rect LEADER = {36, 150, 200, 200};
static const Rect TRAY = {264, 140, 790, 232};

static Rect slot_rect(Slot slot)
{
    return rect_in(TRAY, 20 + (slot - FIRST_SLOT) * 128, 22, POKER_W, POKER_H);
}

static Rect hand_rect(int position)
{
    return (Rect){1082 + position * 94, 162, POKER_W, POKER_H};
}

static void draw_tray(const Shot *shot)
{
    Ui *ui = shot->ui;

    draw_leader(ui, YOU, LEADER);
    draw_plate(ui->canvas, TRAY, 14, PAPER);
    for (int slot = FIRST_SLOT; slot <= LAST_SLOT; slot++) {
        Rect rect = slot_rect(slot);
        draw_box(ui->canvas, rect, 10, OLD_PAPER);
        draw_text(ui, rect, card_label(slot), .size = 64, .colour = FADED_INK, .font = FONT_SIGN);
        draw_text(ui, rect_in(rect, -6, POKER_H + 6, POKER_W + 12, 40),
                  ability_label(ui, shot->deck, slot), .size = 32, .colour = INK);
    }
}

/* The number of the slot that a face-down card claims to match. */
static void show_claim(const Shot *shot, Slot slot, Rect card, float start)
{
    Rect tag = rect_in(card, -12, -14, 48, 56);
    Placement before = enter_at(shot, tag, start);

    draw_plate(shot->ui->canvas, tag, 8, WHITE);
    draw_text(shot->ui, tag, card_label(slot), .size = 40, .colour = INK);
    restore(shot, before);
}

/* A card turns face down on its way to a slot, which takes a second. */
static void show_play(const Shot *shot, Card card, Rect from, Slot slot, float start)
{
    Rect rect = hop(from, slot_rect(slot), beat(shot, start, 1));

    typeset_cover(&shot->ui->type, rect_inset(rect, 20, 0));
    draw_card_turning(shot->ui, YOU, card, rect, 1 - beat(shot, start + 0.5F, 0.4F));
    show_claim(shot, slot, rect, start + 1);
}

/* What a face-down card really is, shown under its slot. */
static void show_truth(const Shot *shot, Card card, Slot slot, float start)
{
    Point under = {rect_centre(slot_rect(slot)).x, 414};
    bool honest = card == slot;

    show_label(shot, under, label(shot, "really", card_label(card)), WHITE, start);
    under.y += 58;
    show_label(shot, under, say(shot->ui, honest ? "showdown.honest" : "showdown.bluff"),
               honest ? LIME : CORAL, start + 0.3F);
}

static void draw_plan(const Shot *shot)
{
    draw_tray(shot);
    show_label(shot, (Point){rect_centre(TRAY).x, 90}, label(shot, "slots", NULL), GOLD, ALWAYS);
    show_label(shot, (Point){1278, 90}, label(shot, "hand", NULL), GOLD, ALWAYS);
    draw_poker_card(shot->ui, YOU, 6, hand_rect(3));
    draw_poker_card(shot->ui, YOU, 2, hand_rect(2));
    show_play(shot, 0, hand_rect(1), 5, 5);
    show_play(shot, 3, hand_rect(0), 3, 1.2F);
    show_truth(shot, 3, 3, 2.6F);
    show_truth(shot, 0, 5, 6.3F);
}

const Topic PLAN_TOPIC = {
    .id = "plan",
    .set = SET_CARD_TABLE,
    .seconds = 9,
    .draw = draw_plan,
    .cues = {{1.2F, SOUND_CARD_DEAL},
             {2.2F, SOUND_CARD_PLAY},
             {5, SOUND_CARD_DEAL},
             {6, SOUND_CARD_PLAY}},
};

static void draw_abilities(const Shot *shot)
{
    const Slot slot = 4;
    const Step *first = &shot->deck->abilities[slot].steps[0];
    const int pay = first->op == OP_GAIN ? first->amount : 0;
    const Point purse = {rect_centre(LEADER).x, 400};
    ScoundrelCard card = example_card(shot->deck, 0);
    bool fires = has_bit(shot->deck->traits[card.scoundrel.trait].slots, slot);
    Rect crew = {1150, 90, SMALL_CARD_W * 1.4F, SMALL_CARD_H * 1.4F};

    show_halo(shot, LEADER, 2);
    draw_tray(shot);
    show_halo(shot, rect_inset(slot_rect(slot), 8, 8), 1.5F);
    show_play(shot, 2, rect_moved(slot_rect(slot), 0, 380), slot, 0.5F);
    show_label(shot, (Point){rect_centre(TRAY).x, 90}, label(shot, "slot_decides", NULL), GOLD,
               1.6F);
    int money = show_coins(shot, rect_centre(slot_rect(slot)), purse, pay, 2.2F);
    show_label(shot, purse, format(shot->ui, "+$%d", money), GOLD, 2.5F);

    if (fires) {
        show_rays(shot, crew, GOLD, 4.8F);
        show_halo(shot, crew, 4.8F);
        show_label(shot, (Point){rect_centre(crew).x, 470}, label(shot, "fires", card_label(slot)),
                   GOLD, 5);
    }
    card.cost = -1;
    card.firing = shot->time > 4.8F ? slot : 0;
    Placement before = canvas_zoom(shot->ui->canvas, crew, SMALL_CARD_W, SMALL_CARD_H);
    draw_small_card(shot->ui, card, (Rect){0, 0, SMALL_CARD_W, SMALL_CARD_H});
    restore(shot, before);
}

/* A line for each slot, or run of slots that do the same. */
static Blanks leaders_abilities(const Shot *shot)
{
    Ui *ui = shot->ui;
    const char *lines = NULL, *slots = NULL;

    for (int slot = FIRST_SLOT; slot <= LAST_SLOT; slot++) {
        CardText does = leader_effect_text(shot->deck, slot, ui->language);

        slots = list_with(ui, slots, card_label(slot));
        if (slot == LAST_SLOT ||
            strcmp(does.text, leader_effect_text(shot->deck, slot + 1, ui->language).text) != 0) {
            const char *line = say(ui, "rule.named", slots,
                                   *does.text ? does.text : say(ui, "manual.abilities.none"));

            lines = lines ? format(ui, "%s\n%s", lines, line) : line;
            slots = NULL;
        }
    }
    return (Blanks){{lines}};
}

const Topic ABILITIES_TOPIC = {
    .id = "abilities",
    .set = SET_CARD_TABLE,
    .seconds = 8,
    .draw = draw_abilities,
    .blanks = leaders_abilities,
    .cues = {{1.5F, SOUND_CARD_PLAY}, {2.8F, SOUND_COIN}, {4.8F, SOUND_ABILITY}},
};

static void draw_doubt(const Shot *shot)
{
    static const Rect rivals[] = {{70, 70, 170, 170}, {1260, 40, 170, 170}, {1260, 280, 170, 170}};
    const Rect card = {640, 110, 220, 308};
    Ui *ui = shot->ui;

    Placement before = arrive_from(shot, rect_moved(card, 0, 420), card, beat(shot, 0, 0.7F));
    draw_poker_card(ui, YOU, NONE, card);
    show_claim(shot, 5, card, 0.7F);
    restore(shot, before);
    show_label(shot, (Point){750, 56}, label(shot, "claim", "5"), GOLD, 0.8F);
    for (int i = 0; i < (int)SDL_arraysize(rivals); i++) {
        draw_leader(ui, HEARTS + i, rivals[i]);
    }
    show_walk(shot, HEARTS, (Rect){100, 270, 120, 160}, (Rect){630, 280, 120, 160}, 1.6F, 1.5F);
    show_walk(shot, DIAMONDS, (Rect){1130, 120, 120, 160}, (Rect){750, 280, 120, 160}, 3.4F, 1.3F);
    draw_henchman(ui, CLUBS, (Rect){1130, 310, 120, 160});
    show_label(shot, (Point){155, 250}, label(shot, "doubt", NULL), CORAL, 1.4F);
    show_label(shot, (Point){1345, 220}, label(shot, "doubt", NULL), CORAL, 3.2F);
    show_label(shot, (Point){1345, 460}, label(shot, "let_go", NULL), WHITE, 5.2F);
}

const Topic DOUBT_TOPIC = {
    .id = "doubt",
    .set = SET_CARD_TABLE,
    .seconds = 7,
    .draw = draw_doubt,
    .cues = {{0.7F, SOUND_CARD_PLAY},
             {1.4F, SOUND_DOUBT},
             {1.8F, SOUND_FOOTSTEPS},
             {3.2F, SOUND_DOUBT},
             {3.6F, SOUND_FOOTSTEPS},
             {5.2F, SOUND_LET_GO}},
};

/* A doubted card turns up at `start`, and gets its verdict half a second later. */
static void show_verdict(const Shot *shot, Card card, Slot slot, Rect rect, float start)
{
    Ui *ui = shot->ui;
    Rgba colour = card == slot ? LIME : CORAL;
    Rect stamp = rect_around((Point){rect_centre(rect).x, 440}, 280, 105);

    show_rays(shot, rect, colour, start + 0.5F);
    draw_card_turning(ui, YOU, card, rect, beat(shot, start, 0.5F));
    show_label(shot, (Point){rect_centre(rect).x, 56}, label(shot, "claim", card_label(slot)), GOLD,
               ALWAYS);

    Placement before = enter_at(shot, stamp, start + 0.5F);
    draw_verdict_stamp(ui, card == slot, stamp);
    restore(shot, before);
}

static void show_reputation(const Shot *shot, int suit, Rect leader, int change, float start)
{
    Point under = {rect_centre(leader).x, rect_bottom(leader) + 20};

    draw_leader(shot->ui, suit, leader);
    show_label(shot, under, say(shot->ui, "showdown.reputation", signed_numeral(shot->ui, change)),
               change > 0 ? LIME : CORAL, start);
}

static void draw_showdown(const Shot *shot)
{
    const Rect bluff = {305, 106, 190, 266}, honest = {905, 106, 190, 266};
    const Rect cell = {1240, 150, 174, 232};

    show_verdict(shot, 0, 5, bluff, 3.4F);
    show_reputation(shot, YOU, (Rect){60, 110, 150, 150}, -1, 5.2F);
    show_reputation(shot, HEARTS, (Rect){590, 110, 150, 150}, 1, 4.6F);
    show_walk(shot, HEARTS, (Rect){420, 240, 105, 140}, (Rect){612, 330, 105, 140}, 4.2F, 0.8F);

    show_verdict(shot, 3, 3, honest, 7);
    show_walk(shot, DIAMONDS, (Rect){1020, 240, 105, 140}, rect_in(cell, 35, 70, 105, 140), 7.8F,
              0.9F);
    show_picture(shot, "pieces/bars", cell, 8.7F);
    show_label(shot, (Point){rect_centre(cell).x, 424}, say(shot->ui, "showdown.jailed"), WHITE,
               8.8F);
}

static Blanks reputation_track(const Shot *shot)
{
    const Numbers *numbers = &shot->deck->numbers;

    return (Blanks){{signed_numeral(shot->ui, numbers->reputation_min),
                     signed_numeral(shot->ui, numbers->reputation_max),
                     numeral(shot->ui, numbers->reputation_worth)}};
}

const Topic SHOWDOWN_TOPIC = {
    .id = "showdown",
    .set = SET_CARD_TABLE,
    .seconds = 10.5F,
    .draw = draw_showdown,
    .blanks = reputation_track,
    .cues = {{2, SOUND_DRUMROLL},
             {3.4F, SOUND_CARD_FLIP},
             {3.9F, SOUND_BLUFF},
             {4.6F, SOUND_REP_UP},
             {5.2F, SOUND_REP_DOWN},
             {7, SOUND_CARD_FLIP},
             {7.5F, SOUND_HONEST},
             {8.8F, SOUND_JAIL}},
};
