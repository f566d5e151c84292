#include "ui/table/bars.h"

#include "ui/log/narrator.h"
#include "ui/table/parts/parts.h"
#include "ui/widgets/widgets.h"

enum { PROMPT_SIZE = 31 };

const char *tell_line(const Board *board, const LogLine *line)
{
    Ui *ui = board->ui;
    bool to_you = count_bits(board->people) == 1 && board->people != bit(line->actor);
    Narrator narrator = {ui->phrases, ui->language, board->deck, board->names,
                         to_you ? lowest_bit(board->people) : SEAT_ROOM};

    return format(ui, "%s", narrate_line(&narrator, line).text);
}

static const char *amount_label(const Board *board, const Blow *blow)
{
    switch (blow->kind) {
    case BLOW_CARD_SPIED:
    case BLOW_DOUBTED:
    case BLOW_CALLED_OFF:
        return card_label(blow->amount);
    case BLOW_MARK_WIPED:
        return mark_label(board->ui, board->deck, blow->amount);
    default:
        return numeral(board->ui, blow->amount);
    }
}

const char *blow_deed(const Board *board, const Blow *blow)
{
    static const char *const kinds[BLOW_KIND_COUNT] = {"robbed",     "smeared",    "jailed",
                                                       "card_spied", "safe_spied", "doubted",
                                                       "mark_wiped", "called_off"};
    Ui *ui = board->ui;
    const char *whom = board->people == bit(blow->victim) ? ".you" : "";
    Card seen = blow->kind == BLOW_CARD_SPIED && blow->by == board->view->seat
                    ? board->view->played[blow->victim][blow->amount]
                    : NONE;

    if (seen != NONE) {
        bool honest = view_is_honest(board->view, board->deck, blow->victim, blow->amount);

        return say(ui, honest ? "blow.card_spied.honest" : "blow.card_spied.bluff",
                   board->names[blow->victim], card_label(blow->amount), card_label(seen));
    }
    return say(ui, format(ui, "blow.%s%s", kinds[blow->kind], whom), board->names[blow->victim],
               amount_label(board, blow));
}

const char *tell_blow(const Board *board, const Blow *blow)
{
    return say(board->ui, "blow.told", board->names[blow->by], blow_deed(board, blow));
}

/* The seconds in figures, and as a fuse that burns down along the foot of the bar. */
static void draw_countdown(Ui *ui, const PromptLine *prompt, Rect bar, Rect *room)
{
    enum { FIGURES_W = 60, FUSE_H = 4 };
    Rect fuse = rect_inset(bar, 8, 3);

    fuse = cut_bottom(&fuse, FUSE_H, 0);
    fuse.w *= clamp(prompt->seconds_left / prompt->seconds, 0, 1);
    canvas_fill(ui->canvas, fuse, ALARM_RED);
    draw_text(ui, cut_right(room, FIGURES_W, 4), numeral(ui, (int)ceilf(prompt->seconds_left)),
              .size = 40, .colour = ALARM_RED, .align = ALIGN_RIGHT);
    ui->moving = true;
}

static void draw_hurry(Ui *ui, const char *how, Rect *room)
{
    const char *text = format(ui, "▶▶ %s", how);
    TextStyle style = {.size = 21, .colour = MIST, .align = ALIGN_RIGHT};

    typeset_line(&ui->type, cut_right(room, typeset_width(&ui->type, text, style) + 2, 12), text,
                 style);
}

void draw_prompt(Board *board)
{
    static const struct {
        Rgba ground, ink;
    } tones[] = {[TONE_TELLING] = {WELL, WHITE},
                 [TONE_ASKING] = {0xFFE9A8FF, INK},
                 [TONE_ALARM] = {ALARM_RED, WHITE},
                 [TONE_HINT] = {HINT_BLUE, INK}};
    Ui *ui = board->ui;
    const PromptLine *prompt = &board->prompt;
    Rect bar = board->layout.prompt, room = rect_inset(bar, 12, 2);
    TextStyle style = {.size = PROMPT_SIZE, .colour = tones[prompt->tone].ink, .align = ALIGN_LEFT};
    const char *text = prompt->text;

    draw_plate(ui->canvas, bar, 10, tones[prompt->tone].ground);
    if (prompt->seat != NONE) {
        draw_suit(ui, suit_of(&board->view->table, prompt->seat),
                  rect_fitted(cut_left(&room, PROMPT_SIZE, 6), 1));
        text = say(ui, "log.line", board->names[prompt->seat], text);
    }
    if (prompt->seconds > 0) {
        draw_countdown(ui, prompt, bar, &room);
    }
    if (prompt->tone == TONE_TELLING && prompt->hurry) {
        draw_hurry(ui, prompt->hurry, &room);
    } else if (prompt->tone == TONE_ASKING && board->confirm_key) {
        room.w -= draw_key(ui, room, board->confirm_key) + 8;
    }
    typeset_paragraph(&ui->type, room, text, style);
}

/* Over the piles, where it hides nothing that a move depends on. */
static Rect speech_place(const TableLayout *layout)
{
    enum { MARGIN = 6 };
    Rect first = layout->notices[NOTICE_SELL], last = layout->saloon[0];
    float left = rect_right(first) + MARGIN;

    return (Rect){left, last.y, last.x - MARGIN - left, last.h};
}

/* It is only talk, so it gives way to a choice. The claimant's points at the claim, and anybody
 * else's has their face on top. */
void draw_speech(Board *board, Seat seat, const char *words)
{
    enum { MARGIN = 10, TAIL = 18, FACE = 84 };
    Ui *ui = board->ui;
    TextStyle style = {.size = 27, .colour = INK};
    Rect place = speech_place(&board->layout);
    float h = typeset_height(&ui->type, place.w - 2 * MARGIN, words, style) + 2 * MARGIN;
    Rect bubble = cut_bottom(&place, fminf(h, place.h), 0);

    if (hotspots_choice_under(&ui->hotspots, bubble)) {
        return;
    }
    hotspots_add_popup(&ui->hotspots, bubble);
    if (seat == board->view->table.active) {
        draw_plate(ui->canvas, rect_in(bubble, -TAIL * 0.7F, bubble.h - TAIL * 0.3F, TAIL, TAIL),
                   TAIL / 2.0F, WHITE);
    } else {
        const Table *table = &board->view->table;
        Rect face = rect_in(bubble, (bubble.w - FACE) / 2, 4 - FACE, FACE, FACE);

        typeset_cover(&ui->type, face);
        draw_player(ui, suit_of(table, seat), board->rivals[seat], seat_mood(table, seat), face);
    }
    typeset_cover(&ui->type, bubble);
    draw_plate(ui->canvas, bubble, 16, WHITE);
    typeset_paragraph(&ui->type, rect_inset(bubble, MARGIN, 0), words, style);
}
