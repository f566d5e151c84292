/* What a turn has done, in a sentence: this one's under the claim, with who doubts it, and the
 * last few until the next card is down. */
#include "engine/rules/names.h"
#include "ui/table/bars.h"
#include "ui/table/parts/parts.h"
#include "ui/widgets/widgets.h"

enum { MAX_PHRASES = MAX_BLOWS + MAX_PLAYERS + 24, DEED_SIZE = 29, PAST_SIZE = 24 };

/* The weightiest first, since those that do not fit are left to the log. The rest are read out in
 * the order in which they happened. */
typedef struct {
    const char *list[MAX_PHRASES];
    int count;
    int at[MAX_PHRASES];
    const char *opening; /* the words before them, or NULL */
    bool hurts;          /* some of it was done to somebody at the screen */
} Told;

static void tell(Told *told, int at, const char *words)
{
    told->at[told->count] = at;
    told->list[told->count++] = words;
}

static void tell_count(Ui *ui, Told *told, int at, const char *name, int count)
{
    if (count > 0) {
        tell(told, at, say(ui, format(ui, "so_far.%s", name), numeral(ui, count)));
    }
}

static void tell_if_done(Ui *ui, Told *told, const Deeds *deeds, EventKind kind)
{
    tell_count(ui, told, deeds->first_at[kind], event_kind_name(kind), deeds->first_at[kind] > 0);
}

static void tell_blows(const Board *board, Told *told, const TurnSoFar *turn, SeatSet victims)
{
    for (const Blow *blow = turn->blows; blow < turn->blows + turn->blow_count; blow++) {
        if (blow->this_turn && blow->by == turn->active && has_bit(victims, blow->victim)) {
            tell(told, blow->at, blow_deed(board, blow));
        }
    }
}

static int crew_tech(const Table *table, const Deck *deck, Seat seat)
{
    return table_icons(table, deck, seat) + table->players[seat].tech;
}

/* The figure on the seat's strip, so hires and discards count. A replay keeps no View to count
 * from, and tells what abilities gave. */
static int tech_gained(const Board *board, const TurnSoFar *turn)
{
    if (turn->active == NONE || !board->briefing->at_card[turn->active].table.player_count) {
        return turn->deeds.tech;
    }
    return crew_tech(&board->settled->table, board->deck, turn->active) -
           crew_tech(&board->briefing->at_card[turn->active].table, board->deck, turn->active);
}

static void tell_gains(Ui *ui, Told *told, const Deeds *deeds, int tech)
{
    const int *at = deeds->first_at;

    if (deeds->steals == 1) {
        tell(told, at[EVENT_SAFE_STOLEN],
             say(ui, "so_far.stole_at", location_label(ui, deeds->raided)));
    } else {
        tell_count(ui, told, at[EVENT_SAFE_STOLEN], "stole", deeds->steals);
    }
    tell_count(ui, told, at[EVENT_SAFE_PUT_BACK], "put_back", deeds->put_backs);
    tell_count(ui, told, deeds->clock + 1, tech < 0 ? "tech.down" : "tech", abs(tech));
    tell_count(ui, told, at[EVENT_REPUTATION], deeds->reputation < 0 ? "disgraced" : "reputation",
               abs(deeds->reputation));
}

static void tell_small_deeds(Ui *ui, Told *told, const Deeds *deeds)
{
    const int *at = deeds->first_at;
    int looked_at = at[deeds->scouts ? EVENT_MARK_PLACED : EVENT_SAFE_SEEN];

    tell_count(ui, told, at[EVENT_SAFE_SHOWN], "safes_shown", deeds->safes_shown);
    if (deeds->cards_shown == 1) {
        const Event *shown = &deeds->turned_up;

        tell(told, at[EVENT_CARD_REVEALED],
             say(ui, event_shows_honest(shown) ? "so_far.shown_honest" : "so_far.shown_bluff",
                 card_label(shown->slot)));
    } else {
        tell_count(ui, told, at[EVENT_CARD_REVEALED], "cards_shown", deeds->cards_shown);
    }
    tell_count(ui, told, at[EVENT_SAFES_SWAPPED], "swapped", deeds->swaps);
    tell_count(ui, told, looked_at, "scouted", deeds->scouts);
    tell_count(ui, told, looked_at, deeds->scouts ? "looked_too" : "looked", deeds->looks);
    tell_count(ui, told, at[EVENT_MARK_REMOVED], "marks_changed", deeds->marks_lifted);
    tell_count(ui, told, at[EVENT_MARK_PLACED], "marked",
               deeds->marks - deeds->marks_lifted - deeds->scouts);
    tell_if_done(ui, told, deeds, EVENT_JAILED);
    tell_if_done(ui, told, deeds, EVENT_CARD_BURIED);
    tell_count(ui, told, at[EVENT_MONEY], "money", deeds->money);
    tell_count(ui, told, at[EVENT_FREED], "freed", deeds->freed);
}

static const char *name_of(const Board *board, Scoundrel scoundrel)
{
    return format(board->ui, "%s",
                  scoundrel_name(board->deck, scoundrel, board->ui->language).text);
}

static void tell_hires(const Board *board, Told *told, const Deeds *deeds)
{
    Ui *ui = board->ui;
    const Job *used =
        scoundrel_exists(deeds->used_before) ? &board->deck->jobs[deeds->used_before.job] : NULL;
    bool is_extra = deeds->hires > 1 || deeds->sheriff != EVENT_KIND_COUNT;

    if (deeds->hires > 0) {
        bool by_job =
            is_extra && used && (job_has_op(used, OP_HIRE) || job_has_op(used, OP_REHIRE));

        tell(told, deeds->first_at[EVENT_HIRED],
             say(ui, by_job ? "so_far.hired_by" : "so_far.hired",
                 name_of(board, deeds->first_hired),
                 by_job ? used->face.name.in[ui->language] : ""));
    }
    if (deeds->hires == 2) {
        tell(told, deeds->last_hire_at, say(ui, "so_far.hired", name_of(board, deeds->hired)));
    } else {
        tell_count(ui, told, deeds->last_hire_at, "hires", deeds->hires - 1);
    }
}

static void tell_lasting_job(const Board *board, Told *told, const Deeds *deeds)
{
    if (scoundrel_exists(deeds->switched_on)) {
        const Job *job = &board->deck->jobs[deeds->switched_on.job];

        tell(told, deeds->first_at[EVENT_SWITCHED_ON],
             say(board->ui, job_has_op(job, OP_EXTRA_SAFE) ? "so_far.more_room" : "so_far.lasting",
                 job->face.name.in[board->ui->language]));
    }
}

static void tell_turn(const Board *board, Told *told, const TurnSoFar *turn)
{
    const Deeds *deeds = &turn->deeds;

    tell_blows(board, told, turn, board->people);
    told->hurts = told->count > 0;
    tell_gains(board->ui, told, deeds, tech_gained(board, turn));
    if (deeds->rule != NO_RULE) {
        tell(told, deeds->rule_at,
             say(board->ui, "so_far.rule",
                 board->deck->rules[deeds->rule].name.in[board->ui->language]));
    }
    tell_hires(board, told, deeds);
    tell_lasting_job(board, told, deeds);
    tell_blows(board, told, turn, ~board->people);
    tell_small_deeds(board->ui, told, deeds);
    if (scoundrel_exists(deeds->dismissed)) {
        tell(told, deeds->first_at[EVENT_DISMISSED],
             say(board->ui, "so_far.dismissed",
                 board->deck->jobs[deeds->dismissed.job].face.name.in[board->ui->language]));
    }
    if (deeds->sheriff != EVENT_KIND_COUNT) {
        tell_if_done(board->ui, told, deeds, deeds->sheriff);
    }
}

static const char *sentence_of(Ui *ui, const Told *told, int count)
{
    int order[MAX_PHRASES] = {0};

    for (int i = 1; i < count; i++) {
        int place = i;
        for (; place > 0 && told->at[order[place - 1]] > told->at[i]; place--) {
            order[place] = order[place - 1];
        }
        order[place] = i;
    }
    const char *words = told->list[order[0]];

    for (int i = 1; i < count; i++) {
        words = say(ui, "so_far.then", words, told->list[order[i]]);
    }
    words = say(ui, count < told->count ? "so_far.more" : "deed.sentence", words);
    return told->opening ? say(ui, "so_far.opened", told->opening, words) : with_capital(ui, words);
}

static void draw_sentence(Ui *ui, const Told *told, Rect room, float size, Rgba colour)
{
    TextStyle style = {.size = size, .colour = colour, .align = ALIGN_LEFT};
    TextStyle smallest = typeset_smallest(&ui->type, style);
    float overhang = smallest.size * (LEADING - 1);
    int count = told->count;

    while (count > 1 &&
           typeset_height(&ui->type, room.w / MOST_CONDENSED_PARAGRAPH,
                          sentence_of(ui, told, count), smallest) > room.h + overhang) {
        count--;
    }
    typeset_paragraph(&ui->type, room, sentence_of(ui, told, count), style);
}

/* One is named. Several are told by their suits, as their henchmen on the card are. */
static void draw_doubters(Board *board, uint32_t doubters, Rect row)
{
    Ui *ui = board->ui;
    const char *name = count_bits(doubters) == 1 ? board->names[lowest_bit(doubters)] : "";
    const char *words = say(ui, "claim.doubted_by", name);
    TextStyle style = {.size = row.h - 2, .colour = GOLD, .align = ALIGN_LEFT};
    Rect room = rect_inset(row, 6, 0);

    draw_box(ui->canvas, row, 7, WELL);
    if (name[0]) {
        draw_clipped_line(ui, room, words, style);
        return;
    }
    typeset_line(&ui->type, cut_left(&room, typeset_width(&ui->type, words, style), 4), words,
                 style);
    while (doubters) {
        draw_suit(ui, suit_of(&board->view->table, take_bit(&doubters)),
                  rect_fitted(rect_inset(cut_left(&room, row.h + 10, 4), 0, -2), 1));
    }
}

void draw_deeds(Board *board, SeatSet doubters)
{
    enum { DOUBTERS_H = 27, MARGIN = 4 };
    Rect room = board->layout.claim.deeds;
    Told told = {0};

    if (doubters) {
        draw_doubters(board, doubters, cut_bottom(&room, DOUBTERS_H, 4));
    }
    tell_turn(board, &told, &board->briefing->turn);
    if (told.count) {
        draw_sentence(board->ui, &told, rect_inset(room, MARGIN, 0), DEED_SIZE,
                      told.hurts ? CORAL : WHITE);
    }
}

/* Only those between rivals: the people at the screen know of their own. */
static void tell_doubts_of(const Board *board, Told *told, const PastTurn *past)
{
    Seat seat = past->turn.active;
    uint32_t doubters =
        board->view->table.players[seat].slots[past->slot].doubters & ~board->people;

    while (doubters && !has_bit(board->people, seat)) {
        tell(told, past->turn.deeds.clock + 2,
             say(board->ui, "so_far.doubted_by", board->names[take_bit(&doubters)]));
    }
}

void draw_past_turn(const Board *board, const PastTurn *past, Rect row)
{
    enum { SUIT_W = 26, GAP = 6 };
    Ui *ui = board->ui;
    Seat seat = past->turn.active;
    int suit = suit_of(&board->view->table, seat);
    Told told = {.opening =
                     say(ui, board->people == bit(seat) ? "so_far.claimed.you" : "so_far.claimed",
                         card_label(past->slot), board->names[seat])};

    tell_turn(board, &told, &past->turn);
    tell_doubts_of(board, &told, past);
    if (told.hurts) {
        draw_box(ui->canvas, rect_inset(row, -4, 0), 6, DONE_TO_YOU);
    }
    draw_suit(ui, suit, rect_fitted(cut_left(&row, SUIT_W, GAP), 1));
    if (told.count == 0) { /* an opening recalls only the cards */
        told = (Told){.list = {told.opening}, .count = 1};
    }
    draw_sentence(ui, &told, row, PAST_SIZE, told.hurts ? WHITE : suit_light(suit));
}
