/* The claim, between the town and the sheet: who says what, and what the turn has done. Before
 * the card is down, the same panel says whose turn it is. */
#include "ui/lang/evidence_words.h"
#include "ui/lang/rival_words.h"
#include "ui/table/bars.h"
#include "ui/table/parts/parts.h"
#include "ui/widgets/widgets.h"

enum { MOST_LINES = 3, LINE_SIZE = 31 };

typedef struct {
    const char *text[MOST_LINES];
    Rgba colour[MOST_LINES];
    int count;
} Lines;

static void add_line(Lines *lines, const char *text, Rgba colour)
{
    if (text && lines->count < MOST_LINES) {
        lines->text[lines->count] = text;
        lines->colour[lines->count++] = colour;
    }
}

/* Two have room to be larger than three. */
static void draw_lines(Ui *ui, const Lines *lines, Rect room)
{
    for (int i = 0; i < lines->count; i++) {
        Rect row = rect_row(rect_inset(room, 4, 0), i, at_least(lines->count, MOST_LINES - 1), 0);
        draw_clipped_line(ui, row, lines->text[i],
                          (TextStyle){.size = fminf(row.h, LINE_SIZE),
                                      .colour = lines->colour[i],
                                      .align = ALIGN_LEFT});
    }
}

/* The latest first. */
static void add_blows(const Board *board, Lines *lines, SeatSet victims)
{
    const TurnSoFar *turn = &board->briefing->turn;

    for (int i = turn->blow_count - 1; i >= 0; i--) {
        if (has_bit(victims, turn->blows[i].victim)) {
            add_line(lines, tell_blow(board, &turn->blows[i]), CORAL);
        }
    }
}

static void draw_words(Board *board, Slot slot)
{
    Ui *ui = board->ui;
    Rect bubble = board->layout.claim.words;
    Seat seat = board->view->table.active;
    Sentence words = claim_words(ui->phrases, ui->language, board->rivals[seat],
                                 &board->settled->table, seat, slot);

    draw_plate(ui->canvas, bubble, 18, WHITE);
    draw_text(ui, rect_inset(bubble, 12, 0), words.text, .size = 40, .colour = INK);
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
    } else if (opened != NONE && board->view->pieces[opened] != NONE && !board_is_marking(board)) {
        draw_opened_safe(board, opened, board->layout.claim.note);
    } else if (board->view->played[seat][slot] != NONE) {
        draw_own_card(board);
    }
}

/* From the choice through the day's first round. A replay does not follow who chose. */
static const char *tell_choice_of_first(const Board *board)
{
    const Table *table = &board->view->table;
    Seat chooser = board->briefing->chooser;
    const char *tie = board->briefing->chose_on_tie ? ".tied" : "";

    if (board->open_hands || chooser == NONE) {
        return NULL;
    }
    if (table->phase == PHASE_CHOOSE_FIRST) {
        return say(board->ui,
                   format(board->ui, "claim.chooses_first%s%s", tie,
                          board->people == bit(chooser) ? ".you" : ""),
                   board->names[chooser]);
    }
    return table->turns_played < table->player_count && board->people != bit(chooser)
               ? say(board->ui, format(board->ui, "claim.chose_first%s", tie),
                     board->names[chooser])
               : NULL;
}

static void draw_heading_of_turn(Board *board, Seat seat)
{
    Ui *ui = board->ui;
    Rect room = board->layout.claim.heading;
    const char *heading = board->people == bit(seat) ? say(ui, "claim.your_turn")
                                                     : say(ui, "claim.turn", board->names[seat]);
    const char *choice = tell_choice_of_first(board);
    Lines lines = {0};

    if (board->briefing->turn.active == NONE) {
        heading = say(ui, board->view->table.turns_played ? "claim.day_over" : "claim.new_day");
    }
    add_blows(board, &lines, has_bit(board->people, seat) ? bit(seat) : board->people);
    add_line(&lines, tell_lead(board), WHITE);
    add_line(&lines, choice ? choice : tell_lead_doubt(board), MIST);
    draw_text(ui, rect_inset(cut_top(&room, lines.count ? 56 : room.h, 2), 6, 0), heading,
              .size = lines.count ? 50 : 64, .colour = GOLD, .font = FONT_SIGN,
              .align = ALIGN_LEFT);
    draw_lines(ui, &lines, room);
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
