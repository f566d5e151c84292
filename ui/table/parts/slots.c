/* A player's six slots: the cards claimed in them, and what the empty ones would pay. */
#include "ui/cards/brief.h"
#include "ui/table/parts/parts.h"
#include "ui/widgets/widgets.h"

enum { MAX_GAINS = 9 };

/* A payout's parts, the weightiest first. */
typedef struct {
    const char *list[MAX_GAINS];
    int count;
} Gains;

static void add_amount(Ui *ui, Gains *gains, Icon icon, int amount)
{
    if (amount != 0) {
        gains->list[gains->count++] = icon_amount(ui, icon, amount);
    }
}

/* With its word where there is room for one. */
static void add_deed(Ui *ui, Gains *gains, Icon icon, int times, const char *key)
{
    if (times == 1) {
        gains->list[gains->count++] = format(ui, "%s%s", icon_text(icon), key ? say(ui, key) : "");
    } else if (times > 1) {
        gains->list[gains->count++] =
            format(ui, "%s×%d", key ? say(ui, key) : icon_text(icon), times);
    }
}

/* Whether a payout's numbers already tell what an operation comes to. */
static bool is_counted(Op op)
{
    return op == OP_SCOUT || op == OP_LOOK || op == OP_SPY_SAFE || op == OP_STEAL ||
           op == OP_LEADER || op == OP_FIRE_NEIGHBOUR || op == OP_FIRE_BOTH ||
           op == OP_COPY_NEIGHBOUR || op == OP_COPY_SALOON;
}

/* The word for the first thing that the crew would do besides, or NULL. */
static const char *other_deed(const Board *board, Seat seat, const Payout *payout)
{
    const Table *priced = &board->briefing->priced;

    for (uint32_t fires = payout->fires & table_crew(priced, seat); fires;) {
        int space = take_bit(&fires);
        const Effect *effect = &board->deck->jobs[priced->players[seat].crew[space].job].effect;
        bool is_on = has_bit(priced->players[seat].switched_on, space);

        for (const Step *step = effect->steps; step < effect->steps + effect->count; step++) {
            bool is_done = is_on && step->op >= OP_FIRST_LASTING;
            const char *verb = is_done || is_counted(step->op) || brief_has_price(effect)
                                   ? NULL
                                   : brief_verb(board->ui, step);
            if (verb) {
                return verb;
            }
        }
    }
    return NULL;
}

/* "+2 tech?", for a reward that takes a secret or a sacrifice, which the payout leaves out. */
static void add_chance(const Board *board, Gains *gains, Seat seat, const Payout *payout)
{
    const Table *priced = &board->briefing->priced;

    for (uint32_t fires = payout->more ? payout->fires & table_crew(priced, seat) : 0; fires;) {
        Scoundrel scoundrel = priced->players[seat].crew[take_bit(&fires)];
        const Effect *effect = &board->deck->jobs[scoundrel.job].effect;

        if (brief_has_price(effect) && brief_verb(board->ui, effect->steps)) {
            gains->list[gains->count++] = format(board->ui, "%s?", brief_gist(board->ui, effect));
            return;
        }
    }
}

static Gains gains_of(const Board *board, Seat seat, Slot slot, bool in_words)
{
    Ui *ui = board->ui;
    const Payout *payout = &board->briefing->payouts[seat][slot];
    Gains gains = {0};

    add_deed(ui, &gains, ICON_STEAL, payout->steals ? payout->steals : payout->swaps > 0,
             in_words ? (payout->steals ? "payout.steal" : "payout.swap") : NULL);
    add_amount(ui, &gains, ICON_TECH, payout->tech);
    add_amount(ui, &gains, ICON_REPUTATION, payout->reputation);
    add_amount(ui, &gains, ICON_MONEY, payout->money);
    int before_chance = gains.count;

    add_chance(board, &gains, seat, payout);
    bool has_chance = gains.count > before_chance;

    add_deed(ui, &gains, ICON_SCOUT, payout->scouts - payout->peeks,
             in_words ? "payout.scout" : NULL);
    add_deed(ui, &gains, ICON_PEEK, payout->peeks, in_words ? "brief.verb.peek" : NULL);
    add_amount(ui, &gains, ICON_HENCHMAN, payout->henchmen);
    if ((payout->blows || payout->more) && (in_words || gains.count == 0)) {
        const char *word = in_words ? other_deed(board, seat, payout) : NULL;

        if (word || !has_chance) {
            word = word ? word : say(ui, gains.count > 0 ? "payout.extra" : "payout.effect");
            gains.list[gains.count++] = word;
        }
    }
    return gains;
}

/* As many as there is room for, a line each. Pointing at the slot tells the rest. */
static void draw_payout(const Board *board, Seat seat, Slot slot, Rect room)
{
    enum { LEAST_LINE_H = 22 };
    Ui *ui = board->ui;
    bool sheet = board->layout.seats[seat].sheet;
    Gains gains = gains_of(board, seat, slot, sheet);
    int lines = at_most(gains.count, (int)(room.h / LEAST_LINE_H));
    float line_h = fminf(room.h / at_least(1, lines), sheet ? 36 : 30);

    if (gains.count == 0) {
        draw_text(ui, room, "–", .size = 26, .colour = MIST);
    }
    room = rect_around(rect_centre(room), room.w, lines * line_h);
    for (int i = 0; i < lines; i++) {
        bool cut_short = sheet && i == lines - 1 && lines < gains.count;
        draw_text(ui, rect_row(room, i, lines, 0),
                  cut_short ? say(ui, "payout.extra") : gains.list[i],
                  .size = fmaxf(floorf(line_h * 0.88F), MIN_TEXT_SIZE), .colour = WHITE);
    }
}

/* Whether the card picked up would be the truth there, for a viewer who knows that card. */
static bool would_be_honest(const Board *board, Seat seat, Slot slot)
{
    const Offer *offer = offers_find(&board->offers, HOTSPOT(AT_SLOT, seat, slot));

    return offer && offer->move.kind == MOVE_PLAN && board->view->seat == seat &&
           table_is_honest(&board->view->table, board->deck, seat, offer->move.card, slot);
}

static void draw_empty_slot(Board *board, Seat seat, Slot slot)
{
    Ui *ui = board->ui;
    const SeatLayout *place = &board->layout.seats[seat];
    Rect room = rect_inset(place->slots[slot], place->sheet ? 4 : 1, 0);
    Rect label = cut_top(&room, place->sheet ? 40 : 24, 0);
    bool spent = count_bits(board->view->table.players[seat].slots_used) == TURNS_PER_DAY;

    draw_box(ui->canvas, place->slots[slot], 7, colour_mix(seat_ground(board, seat), INK, 0.6F));
    draw_ring(ui->canvas, place->slots[slot], 7, 1.5F, colour_faded(PAPER, spent ? 0.12F : 0.26F));
    if (would_be_honest(board, seat, slot)) {
        draw_tag(ui, rect_inset(label, -4, 2), say(ui, "table.honest_slot", card_label(slot)),
                 LIME);
    } else {
        draw_text(ui, label, card_label(slot), .size = place->sheet ? 36 : 23,
                  .colour = spent ? MIST : GOLD, .font = place->sheet ? FONT_SIGN : FONT_BODY);
    }
    if (spent) {
        return;
    }
    if (board->aids.slots && board->briefing->priced.day == board->view->table.day &&
        board->view->table.day > 0 && board->view->table.phase != PHASE_CHOOSE_FIRST) {
        draw_payout(board, seat, slot, room);
    } else if (place->sheet) {
        draw_text(ui, room, ability_label(ui, board->deck, slot), .size = 24, .colour = WHITE);
    }
}

/* What the card really is, for a viewer who knows. */
static void draw_true_card(Ui *ui, Card card, bool honest, Rect rect)
{
    float side = clamp(rect.w * 0.36F, 25, 44);
    Rect corner = rect_in(rect, rect.w - side + fminf(side * 0.34F, 7), -4, side, side * 1.1F);

    typeset_cover(&ui->type, corner);
    draw_plate(ui->canvas, corner, 6, honest ? PINE : ALARM_RED);
    draw_text(ui, corner, card_label(card), .size = side * 0.88F, .colour = WHITE);
}

/* Its face, under the verdict on what was claimed. */
static void draw_turned_up(Board *board, Seat seat, Slot slot, Rect card)
{
    enum { TAG_H = 30 };
    Ui *ui = board->ui;
    const Player *player = &board->view->table.players[seat];
    bool honest = has_bit(player->shown_honest, slot);

    draw_poker_card(ui, player->leader, player->slots[slot].face_up, card);
    draw_tag(ui, rect_in(card, -3, 0, card.w + 6, TAG_H),
             say(ui, honest ? "docket.honest" : "docket.bluff", card_label(slot)),
             honest ? LIME : CORAL);
}

/* The slot claimed, on its back or, if it is too small to show its face, on its verdict's colour.
 */
static void draw_claimed(Board *board, Seat seat, Slot slot, Rect rect)
{
    Ui *ui = board->ui;
    const Table *table = &board->view->table;
    const PlayedCard *played = &table->players[seat].slots[slot];
    Card known = played->face_up != NONE ? played->face_up : board->view->played[seat][slot];
    bool current = seat == table->active && slot == table->turn.slot;
    Rect card = rect_fitted(rect, CARD_SHAPE);
    float side = fminf(rect.w * 0.7F, rect.h * 0.56F);
    Point middle = rect_centre(card);

    middle.y = played->doubters ? card.y + side / 2 + card.h * 0.05F : middle.y;
    draw_poker_card(ui, suit_of(table, seat), NONE, card);
    if (played->face_up != NONE) {
        draw_plate(ui->canvas, card, 7,
                   has_bit(table->players[seat].shown_honest, slot) ? LIME : CORAL);
    }
    draw_plate(ui->canvas, rect_around(middle, side, side), side / 5, current ? GOLD : WHITE);
    draw_text(ui, rect_around(middle, side, side), card_label(slot), .size = side, .colour = INK);
    if (known != NONE) {
        draw_true_card(ui, known, table_is_honest(table, board->deck, seat, known, slot), card);
    }
}

void draw_played_card(Board *board, Seat seat, Slot slot, Rect rect)
{
    enum { LEAST_FACE_W = 90 };
    Ui *ui = board->ui;
    const Table *table = &board->view->table;
    const PlayedCard *played = &table->players[seat].slots[slot];
    Rect card = rect_fitted(rect, CARD_SHAPE);

    if (played->face_up != NONE && card.w >= LEAST_FACE_W) {
        draw_turned_up(board, seat, slot, card);
    } else {
        draw_claimed(board, seat, slot, rect);
    }
    for (uint32_t doubters = played->doubters; doubters;) {
        Seat doubter = take_bit(&doubters);
        Rect place = layout_doubter(card, played->doubters, doubter);
        typeset_cover(&ui->type, place);
        draw_plate(ui->canvas, rect_fitted(rect_moved(place, 0, place.h / 8), 1), place.w / 2,
                   WHITE);
        draw_henchman(ui, suit_of(table, doubter), place);
    }
}

void draw_slots(Board *board, Seat seat)
{
    const Rect *slots = board->layout.seats[seat].slots;

    for (int slot = FIRST_SLOT; slot <= LAST_SLOT; slot++) {
        board_hotspot(board, HOTSPOT(AT_SLOT, seat, slot), slots[slot]);
    }
    for (int slot = FIRST_SLOT; slot <= LAST_SLOT; slot++) {
        if (!board->view->table.players[seat].slots[slot].order) {
            draw_empty_slot(board, seat, slot);
        }
    }
    for (int slot = FIRST_SLOT; slot <= LAST_SLOT; slot++) {
        if (board->view->table.players[seat].slots[slot].order) {
            draw_played_card(board, seat, slot, slots[slot]);
        }
    }
}
