/* On each scoundrel and leader: what its ability has brought since its owner's last card, or why
 * it fell short. */
#include "ui/cards/brief.h"
#include "ui/log/narrator.h"
#include "ui/table/parts/parts.h"

enum { TAB_SIZE = 21, TAB_MARGIN = 8 };

static const char *tell_lack(Ui *ui, const Lack *lack)
{
    if (lack->kind == LACK_CONDITION) {
        return with_icons(ui, say(ui, "lack.condition", brief_condition(ui, lack->step.condition)));
    }
    return lack->kind
               ? format(ui, "%s", narrate_lack(&(Narrator){ui->phrases, ui->language}, lack).text)
               : NULL;
}

Rect card_note_room(const Board *board, Seat seat, int source, Rect card)
{
    enum { PIP_W = 34, TWO_PIPS_W = 54, PIPS_A_COLUMN = 3, TOP = 34, FOOT = 110, RIM = 4 };
    const Scoundrel *crew = board->view->table.players[seat].crew;
    bool has_two_columns =
        source != SOURCE_LEADER &&
        count_bits(board->deck->traits[crew[source].trait].slots) > PIPS_A_COLUMN;
    float left = has_two_columns ? TWO_PIPS_W : PIP_W;

    return rect_in(card, left, TOP, card.w - left - RIM, FOOT - TOP);
}

void draw_card_note(Ui *ui, Rect room, const char *words, Rgba ground, Rgba ink)
{
    enum { MARGIN = 3 };
    TextStyle style = {.size = MIN_TEXT_SIZE, .colour = ink};
    float h = typeset_height(&ui->type, room.w - 2 * MARGIN, words, style) + MARGIN;
    Rect note = cut_bottom(&room, fminf(h, room.h), 0);

    typeset_cover(&ui->type, note);
    draw_plate(ui->canvas, note, 8, ground);
    typeset_paragraph(&ui->type, rect_inset(note, MARGIN, 0), words, style);
}

static const char *and_also(Ui *ui, const char *words, const char *more)
{
    return *words ? format(ui, "%s %s", words, more) : more;
}

static const char *and_amount(Ui *ui, const char *words, Icon icon, int amount)
{
    return amount ? and_also(ui, words, icon_amount(ui, icon, amount)) : words;
}

static const char *gains_of(Ui *ui, const Work *work)
{
    const char *words = and_amount(ui, "", ICON_TECH, work->tech);

    words = and_amount(ui, words, ICON_REPUTATION, work->reputation);
    return and_amount(ui, words, ICON_MONEY, work->money);
}

static bool is_chain(const Board *board)
{
    for (int source = 0; source <= SOURCE_LEADER; source++) {
        if (board->chain[source] > 1) {
            return true;
        }
    }
    return false;
}

/* "#2 twice". One ability alone gets no number. */
static const char *place_in_chain(const Board *board, int source, const Work *work)
{
    const char *number = board->chain[source] && is_chain(board)
                             ? format(board->ui, "#%d", board->chain[source])
                             : "";

    return work->uses > 1 ? and_also(board->ui, number, say(board->ui, "work.twice")) : number;
}

/* On the card's top edge, clear of its slots and tech. The gains have the first call on it. */
static void draw_tab(Ui *ui, Rect card, const char *lead, const char *gains, bool is_past)
{
    TextStyle style = {.size = TAB_SIZE, .colour = is_past ? WHITE : INK};
    const char *words = *gains ? and_also(ui, lead, gains) : lead;
    float most = card.w - 2 * TAB_MARGIN;

    if (typeset_width(&ui->type, words, style) * MOST_CONDENSED > most) {
        words = gains;
    }
    if (*words) {
        float w = fminf(typeset_width(&ui->type, words, style), most) + 2 * TAB_MARGIN;
        Rect tab = rect_in(card, (card.w - w) / 2, 5 - WORK_TAB_H, w, WORK_TAB_H);

        draw_plate(ui->canvas, tab, 10, is_past ? DUSK : GOLD);
        typeset_line(&ui->type, rect_inset(tab, TAB_MARGIN - 2, 0), words, style);
    }
}

/* A tile has room only for what moved the score, and the lowest have none. */
static void draw_on_tile(Board *board, Seat seat, const Work *work, Rect tile)
{
    enum { TOP = 24, TAG_W = 54, TAG_H = 26 };
    Ui *ui = board->ui;
    Rect tag = rect_in(tile, (tile.w - TAG_W) / 2, TOP, TAG_W, TAG_H);

    if ((work->tech || work->reputation) && board->layout.seats[seat].change.h > 0) {
        typeset_cover(&ui->type, tag);
        draw_plate(ui->canvas, tag, 8, DEEP_TEAL);
        draw_text(ui, rect_inset(tag, 2, 0),
                  work->tech ? icon_amount(ui, ICON_TECH, work->tech)
                             : icon_amount(ui, ICON_REPUTATION, work->reputation),
                  .size = MIN_TEXT_SIZE, .colour = WHITE);
    }
}

const char *note_on_work(const Board *board, const Work *work)
{
    Ui *ui = board->ui;

    if (work->copied && !work->lack.kind) {
        return say(ui, "work.copied", board->deck->jobs[work->model].face.name.in[ui->language]);
    }
    return tell_lack(ui, &work->lack);
}

void draw_work(Board *board, Seat seat, int source, Rect rect, bool with_note)
{
    Ui *ui = board->ui;
    const Table *table = &board->view->table;
    const Work *work = work_of(&board->briefing->log.workings, table, seat, source);
    bool is_past = seat != table->active || !table->turn.slot;

    if (seat == table->active && board->chain[source]) {
        draw_ring(ui->canvas, rect, 11, 4, GOLD);
    }
    if (!board->layout.seats[seat].sheet) {
        if (source != SOURCE_LEADER) {
            draw_on_tile(board, seat, work, rect);
        }
        return;
    }
    const char *gains = gains_of(ui, work);
    bool is_no_news = work->lack.kind == LACK_WILL || (is_past && work->lack.kind == LACK_TIME);
    const char *note = with_note && !is_no_news ? note_on_work(board, work) : NULL;

    if (note) {
        draw_card_note(ui, card_note_room(board, seat, source, rect), note,
                       is_past           ? DUSK
                       : work->lack.kind ? CORAL
                                         : GOLD,
                       is_past ? WHITE : INK);
    }
    if (!is_past) {
        draw_tab(ui, rect, place_in_chain(board, source, work), gains, false);
    } else if (*gains || note) {
        draw_tab(ui, rect, say(ui, *gains ? "work.past.gains" : "work.past"), gains, true);
    }
}
