/* What a turn has done, in a sentence: this one's under the claim, with who doubts it, and the
 * last few until the next card is down. */
#include "engine/rules/names.h"
#include "ui/table/bars.h"
#include "ui/table/parts/parts.h"

enum { MAX_PHRASES = MAX_BLOWS + 17, DEED_SIZE = 29, PAST_SIZE = 24 };

/* The weightiest first, since those that do not fit are left to the log. */
typedef struct {
    const char *list[MAX_PHRASES];
    int count;
    const char *opening; /* the words before them, or NULL */
    bool hurts;          /* some of it was done to somebody at the screen */
} Told;

static void tell_count(Ui *ui, Told *told, const char *name, int count)
{
    if (count > 0) {
        told->list[told->count++] = say(ui, format(ui, "so_far.%s", name), numeral(ui, count));
    }
}

static void tell_blows(const Board *board, Told *told, const TurnSoFar *turn, SeatSet victims)
{
    for (const Blow *blow = turn->blows; blow < turn->blows + turn->blow_count; blow++) {
        if (blow->this_turn && blow->by == turn->active && has_bit(victims, blow->victim)) {
            told->list[told->count++] = blow_deed(board, blow);
        }
    }
}

static void tell_gains(Ui *ui, Told *told, const Deeds *deeds)
{
    if (deeds->steals == 1) {
        told->list[told->count++] = say(ui, "so_far.stole_at", location_label(ui, deeds->raided));
    } else {
        tell_count(ui, told, "stole", deeds->steals);
    }
    tell_count(ui, told, "put_back", deeds->put_backs);
    tell_count(ui, told, "tech", deeds->tech);
    tell_count(ui, told, deeds->reputation < 0 ? "disgraced" : "reputation",
               abs(deeds->reputation));
}

static void tell_small_deeds(Ui *ui, Told *told, const Deeds *deeds)
{
    tell_count(ui, told, "safes_shown", deeds->safes_shown);
    tell_count(ui, told, "cards_shown", deeds->cards_shown);
    tell_count(ui, told, "swapped", deeds->swaps);
    tell_count(ui, told, "scouted", deeds->scouts);
    tell_count(ui, told, deeds->scouts ? "looked_too" : "looked", deeds->looks);
    tell_count(ui, told, "marks_lifted", deeds->marks_lifted);
    tell_count(ui, told, "money", deeds->money);
    tell_count(ui, told, "freed", deeds->freed);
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

        told->list[told->count++] =
            say(ui, by_job ? "so_far.hired_by" : "so_far.hired", name_of(board, deeds->first_hired),
                by_job ? used->face.name.in[ui->language] : "");
    }
    if (deeds->hires == 2) {
        told->list[told->count++] = say(ui, "so_far.hired", name_of(board, deeds->hired));
    } else {
        tell_count(ui, told, "hires", deeds->hires - 1);
    }
}

static void tell_lasting_job(const Board *board, Told *told, Scoundrel scoundrel)
{
    if (scoundrel_exists(scoundrel)) {
        const Job *job = &board->deck->jobs[scoundrel.job];

        told->list[told->count++] =
            say(board->ui, job_has_op(job, OP_EXTRA_SAFE) ? "so_far.more_room" : "so_far.lasting",
                job->face.name.in[board->ui->language]);
    }
}

static void tell_turn(const Board *board, Told *told, const TurnSoFar *turn)
{
    const Deeds *deeds = &turn->deeds;

    tell_blows(board, told, turn, board->people);
    told->hurts = told->count > 0;
    tell_gains(board->ui, told, deeds);
    tell_hires(board, told, deeds);
    tell_lasting_job(board, told, deeds->switched_on);
    tell_small_deeds(board->ui, told, deeds);
    tell_blows(board, told, turn, ~board->people);
    if (deeds->sheriff != EVENT_KIND_COUNT) {
        tell_count(board->ui, told, event_kind_name(deeds->sheriff), 1);
    }
}

static const char *sentence_of(Ui *ui, const Told *told, int count)
{
    const char *words = told->list[0];

    for (int i = 1; i < count; i++) {
        words = say(ui, "so_far.then", words, told->list[i]);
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
    if (told.hurts) {
        draw_box(ui->canvas, rect_inset(row, -4, 0), 6, DONE_TO_YOU);
    }
    draw_suit(ui, suit, rect_fitted(cut_left(&row, SUIT_W, GAP), 1));
    if (told.count == 0) { /* an opening recalls only the cards */
        told = (Told){{told.opening}, 1};
    }
    draw_sentence(ui, &told, row, PAST_SIZE, told.hurts ? WHITE : suit_light(suit));
}
