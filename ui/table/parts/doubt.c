/* Beside the claim: the case for a doubt, and a button for each person who could make one. */
#include "ui/cards/rule_cards.h"
#include "ui/lang/evidence_words.h"
#include "ui/table/bars.h"
#include "ui/table/parts/parts.h"
#include "ui/text/icons.h"
#include "ui/widgets/widgets.h"

static SeatSet doubters_here(const Board *board)
{
    return board->people & table_rivals(&board->view->table, board->view->table.active);
}

/* Where several could doubt, the stakes are told for the one whose button is pointed at. */
static Seat doubter_in_mind(const Board *board)
{
    HotspotId hot = board->ui->hotspots.hot;
    SeatSet seats = doubters_here(board);

    if (hotspot_kind(hot) == AT_DOUBT) {
        return hotspot_first(hot);
    }
    if (has_bit(seats, board->view->seat)) {
        return board->view->seat;
    }
    return count_bits(seats) == 1 ? lowest_bit(seats) : NONE;
}

static Rgba chance_colour(const Evidence *evidence)
{
    enum { UNLIKELY = 35, LIKELY = 70 };

    if (evidence->percent <= UNLIKELY) {
        return CORAL;
    }
    return evidence->percent >= LIKELY ? LIME : WHITE;
}

static void draw_chance(Ui *ui, const EvidenceWords *words, Rgba colour, Rect row)
{
    enum { FIGURE_W = 112, QUESTION_H = 20 };
    Rect figure = cut_left(&row, FIGURE_W, 8);

    draw_text(ui, cut_bottom(&figure, QUESTION_H, 0), words->question.text, .size = 21,
              .colour = MIST);
    draw_text(ui, figure, words->chance.text, .size = 44, .colour = colour);
    draw_paragraph(ui, row, words->reason.text, .size = 24, .colour = WHITE, .align = ALIGN_LEFT);
}

static Evidence weigh(const Board *board)
{
    return evidence_weigh(&board->briefing->watches[board->settled->table.active], board->settled,
                          board->deck, doubter_in_mind(board));
}

const char *tell_caution(const Board *board)
{
    Ui *ui = board->ui;
    Evidence evidence = weigh(board);
    Sentence caution = doubt_caution(ui->phrases, ui->language, board->deck, &evidence.stakes);

    return caution.text[0] ? format(ui, "%s", caution.text) : NULL;
}

/* Why there are no stakes to tell, or NULL. */
static const char *bar_to_doubt(const Board *board)
{
    const Table *table = &board->settled->table;
    const PlayedCard *played = &table->players[table->active].slots[table->turn.slot];
    Seat seat = doubter_in_mind(board);

    if (seat == NONE || has_bit(played->doubters, seat)) {
        return NULL;
    }
    if (played->face_up != NONE) {
        return say(board->ui, "evidence.face_up");
    }
    if (table->players[seat].free_henchmen) {
        return NULL;
    }
    return say(board->ui,
               table->players[seat].jailed ? "evidence.no_henchman" : "evidence.all_doubting");
}

/* Whether the best clue is one that the chance leaves out: the same claim yesterday, never shown.
 */
static bool repeats_claim(const Board *board, const Evidence *evidence)
{
    const ShownPlays *shown = &evidence->shown;
    bool repeats =
        has_bit(board->briefing->claimed_yesterday[evidence->owner], evidence->slot) &&
        (evidence->reason == REASON_NOTHING_SEEN || evidence->reason == REASON_OTHERS_SEEN ||
         evidence->reason == REASON_OTHERS_YESTERDAY);

    for (int i = 0; i < shown->count; i++) {
        repeats &= shown->plays[i].day != board->settled->table.day - 1 ||
                   shown->plays[i].slot != evidence->slot;
    }
    return repeats;
}

/* "+2 tech" with the icon for the word, wherever that follows an amount. */
static const char *with_unit_icon(Ui *ui, const char *text, const char *unit_key, Icon icon)
{
    const char *unit = say(ui, unit_key);

    for (const char *at = text; *unit && (at = strstr(at, unit));) {
        if (at > text && SDL_isdigit((unsigned char)at[-1])) {
            text = at =
                format(ui, "%.*s%s%s", (int)(at - text), text, icon_text(icon), at + strlen(unit));
        } else {
            at += strlen(unit);
        }
    }
    return text;
}

static void draw_stakes(Board *board, const char *words, const RuleStakes *rules, Rgba colour,
                        Rect row)
{
    Ui *ui = board->ui;
    bool costs = rules->money < 0 || rules->reputation < 0 || rules->jailed;

    if (rules->count) {
        draw_rule_emblem(ui, &board->deck->rules[rules->rules[0]], cut_right(&row, row.h, 2));
    }
    words = with_unit_icon(ui, words, "evidence.unit.tech", ICON_TECH);
    words = with_unit_icon(ui, words, "evidence.unit.reputation", ICON_REPUTATION);
    draw_clipped_line(ui, row, words,
                      (TextStyle){.size = board->aids.cards ? 23 : 27,
                                  .colour = costs ? CORAL : colour,
                                  .align = ALIGN_LEFT});
}

/* The clues, and under them the stakes on a darker ground. With no card shown, the chance's reason
 * says so. */
void draw_evidence(Board *board)
{
    enum { CHANCE_H = 61, AIR = 8 };
    Ui *ui = board->ui;
    Rect room = doubters_here(board) ? board->layout.claim.evidence : board->layout.claim.note;
    Evidence evidence = weigh(board);
    EvidenceWords words = evidence_words(ui->phrases, ui->language, &evidence);
    bool lists_shown = evidence.shown.count > 0 || !board->aids.cards;
    const char *bar = bar_to_doubt(board);

    board_hotspot(board, HOTSPOT(AT_EVIDENCE, 0, 0), room);
    draw_box(ui->canvas, room, 10, EMPTY_PLACE);
    room = rect_inset(room, 10, 2);
    if (board->aids.cards) {
        bool is_hedged = repeats_claim(board, &evidence);

        if (is_hedged) {
            words.reason = repeated_claim_words(ui->phrases, ui->language, &evidence,
                                                board->settled->table.day);
        }
        draw_chance(ui, &words, is_hedged ? WHITE : chance_colour(&evidence),
                    cut_top(&room, CHANCE_H, lists_shown ? 0 : AIR));
    }
    if (lists_shown) {
        draw_clipped_line(
            ui, cut_top(&room, room.h / 3, 0), words.shown.text,
            (TextStyle){.size = board->aids.cards ? 23 : 27, .colour = GOLD, .align = ALIGN_LEFT});
    }
    draw_box(ui->canvas, rect_inset(rect_moved(room, 0, 1), -10, -1), 10, WELL);
    if (bar) {
        draw_paragraph(ui, room, bar, .size = 23, .colour = MIST, .align = ALIGN_LEFT);
        return;
    }
    draw_stakes(board, words.if_right.text, &evidence.stakes.if_right, LIME,
                rect_row(room, 0, 2, 0));
    draw_stakes(board, words.if_wrong.text, &evidence.stakes.if_wrong, MIST,
                rect_row(room, 1, 2, 0));
}

/* What stands in the button's place once a person has nothing more to say; NULL until then. */
static const char *answer_of(const Table *table, Seat seat)
{
    const PlayedCard *played = &table->players[table->active].slots[table->turn.slot];

    if (has_bit(played->doubters, seat)) {
        return "claim.doubted";
    }
    if (has_bit(table->turn.let_go, seat)) {
        return "claim.let_go";
    }
    if (played->face_up != NONE) {
        return "claim.face_up";
    }
    return table->players[seat].free_henchmen ? NULL : "claim.no_henchman";
}

static void draw_doubt_button(Board *board, Seat seat, Rect rect, bool alone)
{
    enum { LOW = 80, KEY_H = 40, SUIT_W = 30 };
    Ui *ui = board->ui;
    const Table *table = &board->settled->table;
    HotspotId id = HOTSPOT(AT_DOUBT, seat, 0);
    const char *answer = answer_of(table, seat);
    bool open = board_allows(board, id);
    int suit = suit_of(table, seat);
    Rect room = rect_inset(rect, 10, 2);
    HotspotRole role = table->phase == PHASE_LAST_CALL ? ROLE_CHOICE : ROLE_ASIDE;
    Rgba face = alone ? ALARM_RED : suit_dark(suit);
    bool hot = hotspots_add(&ui->hotspots, id, rect, open ? role : ROLE_INFO);

    draw_plate(ui->canvas, rect, 12, open ? colour_mix(face, GOLD, hot ? 0.08F : 0) : NIGHT);
    draw_ring(ui->canvas, rect_inset(rect, 2, 2), 10, open ? 3 : 1.5F, open ? GOLD : FADED_INK);
    if (!alone) {
        draw_suit(ui, suit, rect_fitted(cut_left(&room, SUIT_W, 2), 1));
    }
    if (answer) {
        draw_paragraph(ui, room, say(ui, answer), .size = rect.h < LOW ? 22 : 32, .colour = MIST);
        return;
    }
    if (rect.h < LOW) {
        room.w -= draw_key(ui, room, board->doubt_keys[seat]) + 2;
    } else {
        Rect row = cut_bottom(&room, KEY_H + 4, -KEY_H / 2.0F);
        draw_key(ui, row, board->doubt_keys[seat]);
    }
    draw_text(ui, room, say(ui, "claim.doubt"), .size = rect.h < LOW ? 28 : 50,
              .colour = open ? WHITE : MIST, .font = FONT_SIGN);
    if (hot && open) {
        draw_focus(ui, rect, 12);
    }
}

void draw_doubt_buttons(Board *board)
{
    uint32_t seats = doubters_here(board);
    int count = count_bits(seats);

    for (int i = 0; seats; i++) {
        draw_doubt_button(board, take_bit(&seats),
                          rect_row(board->layout.claim.answers, i, count, 3),
                          count_bits(board->people) == 1);
    }
}
