/* The claim, between the town and the sheet: who says what, and what the turn has done. Before
 * the card is down, the same panel says whose turn it is. */
#include "engine/rules/names.h"
#include "ui/cards/brief.h"
#include "ui/lang/evidence_words.h"
#include "ui/lang/rival_words.h"
#include "ui/table/bars.h"
#include "ui/table/parts/parts.h"
#include "ui/widgets/widgets.h"

enum { DEED_LINES = 3, DEED_SIZE = 31 };

typedef struct {
    const char *text[DEED_LINES];
    Rgba colour[DEED_LINES];
    int count;
} Lines;

static void add_line(Lines *lines, const char *text, Rgba colour)
{
    if (text && lines->count < DEED_LINES) {
        lines->text[lines->count] = text;
        lines->colour[lines->count++] = colour;
    }
}

/* Two have room to be larger than three. */
static void draw_lines(Ui *ui, const Lines *lines, Rect room, int most)
{
    int rows = at_least(at_most(lines->count, most), most - 1);

    for (int i = 0; i < at_most(lines->count, rows); i++) {
        Rect row = rect_row(rect_inset(room, 4, 0), i, rows, 0);
        draw_clipped_line(ui, row, lines->text[i],
                          (TextStyle){.size = fminf(row.h, DEED_SIZE),
                                      .colour = lines->colour[i],
                                      .align = ALIGN_LEFT});
    }
}

static const char *beside(Ui *ui, const char *first, bool wanted, const char *second)
{
    if (!wanted) {
        return first;
    }
    return first ? format(ui, "%s  %s", first, second) : second;
}

/* "Chain ×3  +8 +2": it counts up as the abilities fire. NULL until there is something. */
static const char *takings(Ui *ui, const Deeds *deeds)
{
    const char *line = NULL;
    bool brief = deeds->abilities > 1;

    line = beside(ui, line, brief, say(ui, "so_far.chain", numeral(ui, deeds->abilities)));
    line = beside(ui, line, deeds->money, icon_amount(ui, ICON_MONEY, deeds->money));
    line = beside(ui, line, deeds->tech, icon_amount(ui, ICON_TECH, deeds->tech));
    line = beside(ui, line, deeds->reputation, icon_amount(ui, ICON_REPUTATION, deeds->reputation));
    line = beside(ui, line, deeds->freed, icon_amount(ui, ICON_HENCHMAN, deeds->freed));
    line = beside(ui, line, deeds->steals,
                  format(ui, "%s%s", icon_text(ICON_STEAL),
                         brief ? "" : say(ui, "so_far.stole", numeral(ui, deeds->steals))));
    return beside(ui, line, deeds->looks,
                  format(ui, "%s%s", icon_text(ICON_SCOUT),
                         brief ? "" : say(ui, "so_far.looked", numeral(ui, deeds->looks))));
}

static const char *errand(const Board *board, const Deeds *deeds)
{
    Ui *ui = board->ui;

    if (deeds->sheriff != EVENT_KIND_COUNT) {
        return say(ui, format(ui, "so_far.%s", event_kind_name(deeds->sheriff)));
    }
    if (scoundrel_exists(deeds->hired)) {
        return say(ui, "so_far.hired",
                   scoundrel_name(board->deck, deeds->hired, ui->language).text);
    }
    return NULL;
}

/* The latest first. A doubt on this turn's card has a line of its own. */
static void add_blows(const Board *board, Lines *lines, SeatSet victims, bool this_turn, int most)
{
    const TurnSoFar *turn = &board->briefing->turn;

    for (int i = turn->blow_count - 1; i >= 0 && most > 0; i--) {
        const Blow *blow = &turn->blows[i];
        if (has_bit(victims, blow->victim) &&
            (!this_turn || (blow->this_turn && blow->kind != BLOW_DOUBTED))) {
            add_line(lines, tell_blow(board, blow), CORAL);
            most--;
        }
    }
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

static void draw_deeds(Board *board, SeatSet doubters)
{
    enum { DOUBTERS_H = 28 };
    const Deeds *deeds = &board->briefing->turn.deeds;
    Rect room = board->layout.claim.deeds;
    Lines lines = {0};

    if (doubters) {
        draw_doubters(board, doubters, cut_bottom(&room, DOUBTERS_H, 0));
    }
    add_line(&lines, takings(board->ui, deeds), WHITE);
    add_blows(board, &lines, board->people, true, 1);
    add_line(&lines, deeds->swaps ? say(board->ui, "so_far.swapped") : NULL, GOLD);
    add_blows(board, &lines, ~board->people, true, 1);
    add_line(&lines, errand(board, deeds), WHITE);
    draw_lines(board->ui, &lines, room, doubters ? DEED_LINES - 1 : DEED_LINES);
}

static void draw_words(Board *board, Slot slot)
{
    Ui *ui = board->ui;
    Rect bubble = board->layout.claim.words;
    Seat seat = board->view->table.active;
    Sentence words = claim_words(ui->phrases, ui->language, board->rivals[seat],
                                 &board->settled->table, seat, slot);

    draw_plate(ui->canvas, bubble, 18, WHITE);
    draw_text(ui, rect_inset(bubble, 12, 2), words.text, .size = 50, .colour = INK);
}

static void draw_own_card(Board *board)
{
    Ui *ui = board->ui;
    Rect room = board->layout.claim.note;
    OwnCardWords words = own_card_words(ui->phrases, ui->language, board->view, board->deck);

    draw_box(ui->canvas, room, 10, EMPTY_PLACE);
    room = rect_inset(room, 16, 10);
    draw_text(ui, cut_top(&room, room.h / 2, 0), words.truth.text, .size = 38,
              .colour = words.honest ? LIME : CORAL);
    draw_paragraph(ui, room, words.prospect.text, .size = 25, .colour = WHITE);
}

static void draw_note(Board *board, Seat seat, Slot slot)
{
    SafeId opened = board->briefing->turn.deeds.opened;

    if (board_shows_evidence(board)) {
        draw_evidence(board);
    } else if (board->view->seat != seat || board->open_hands) {
        return;
    } else if (opened != NONE && board->view->pieces[opened] != NONE) {
        draw_opened_safe(board, opened, board->layout.claim.note);
    } else if (board->view->played[seat][slot] != NONE) {
        draw_own_card(board);
    }
}

static void draw_heading_of_turn(Board *board, Seat seat)
{
    Ui *ui = board->ui;
    Rect room = board->layout.claim.heading;
    const char *heading = board->people == bit(seat) ? say(ui, "claim.your_turn")
                                                     : say(ui, "claim.turn", board->names[seat]);
    Lines lines = {0};

    if (board->briefing->turn.active == NONE) {
        heading =
            say(ui, board->view->table.turns_played && board->view->table.players[seat].slots_used
                        ? "claim.day_over"
                        : "claim.new_day");
    }
    add_blows(board, &lines, has_bit(board->people, seat) ? bit(seat) : board->people, false,
              DEED_LINES);
    draw_text(ui, rect_inset(cut_top(&room, lines.count ? 56 : room.h, 2), 6, 0), heading,
              .size = lines.count ? 50 : 64, .colour = GOLD, .font = FONT_SIGN,
              .align = ALIGN_LEFT);
    draw_lines(ui, &lines, room, DEED_LINES);
}

static void draw_claimant(Board *board, Seat seat)
{
    enum { SUIT_SIDE = 40 };
    Ui *ui = board->ui;
    const ClaimLayout *place = &board->layout.claim;
    int suit = suit_of(&board->view->table, seat);

    draw_face(board, seat, place->leader);
    draw_suit(ui, suit, rect_in(place->leader, -4, -4, SUIT_SIDE, SUIT_SIDE));
    draw_worn_talent(board, seat, BADGE_ON_CLAIM, place->talent);
    draw_plate(ui->canvas, place->name, 7, suit_dark(suit));
    draw_text(ui, rect_inset(place->name, 4, 0), board->names[seat], .size = 27, .colour = WHITE);
}

void draw_claim(Board *board)
{
    Ui *ui = board->ui;
    const Table *table = &board->view->table;
    const ClaimLayout *place = &board->layout.claim;
    Seat seat = table->active;
    Slot slot = table->turn.slot;
    bool claimed = board_shows_claim(board);

    hotspots_keep_clear(&ui->hotspots, place->panel);
    draw_plate(ui->canvas, place->panel, 14, claimed ? seat_ground(board, seat) : NIGHT);
    draw_ring(ui->canvas, rect_inset(place->panel, 1, 1), 13, claimed ? 4 : 2,
              claimed ? suit_light(suit_of(table, seat)) : BRASS);
    draw_claimant(board, seat);
    if (!claimed) {
        draw_heading_of_turn(board, seat);
        board->layout.prompt.w += board->layout.prompt.x - place->card.x;
        board->layout.prompt.x = place->card.x;
        return;
    }
    board_hotspot(board, HOTSPOT(AT_CLAIM, 0, 0), place->card);
    if (table->players[seat].slots[slot].order) { /* or it is still on its way */
        draw_played_card(board, seat, slot, place->card);
    }
    draw_words(board, slot);
    draw_deeds(board, table->players[seat].slots[slot].doubters);
    draw_note(board, seat, slot);
}
