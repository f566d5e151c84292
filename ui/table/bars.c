#include "ui/table/bars.h"

#include "ui/table/parts/parts.h"
#include "ui/text/utf8.h"
#include "ui/widgets/widgets.h"

enum { PROMPT_SIZE = 31 };

/* The full log has room for the rest. */
static const char *shortened(Ui *ui, const char *text, TextStyle style, float width)
{
    char kept[256];

    if (typeset_width(&ui->type, text, style) <= width) {
        return text;
    }
    SDL_utf8strlcpy(kept, text, sizeof kept);
    while (kept[0] && typeset_width(&ui->type, kept, style) + style.size > width) {
        utf8_remove_last(kept);
    }
    return format(ui, "%s…", kept);
}

void draw_clipped_line(Ui *ui, Rect row, const char *text, TextStyle style)
{
    TextStyle smallest = typeset_smallest(&ui->type, style);

    typeset_line(&ui->type, row, shortened(ui, text, smallest, row.w * 1.12F), style);
}

const char *tell_blow(const Board *board, const Blow *blow)
{
    static const char *const kinds[BLOW_KIND_COUNT] = {"robbed",     "smeared",    "jailed",
                                                       "card_spied", "safe_spied", "doubted"};
    Ui *ui = board->ui;
    bool of_card = blow->kind == BLOW_CARD_SPIED || blow->kind == BLOW_DOUBTED;
    const char *whom = board->people == bit(blow->victim) ? ".you" : "";

    return say(ui, format(ui, "blow.%s%s", kinds[blow->kind], whom), board->names[blow->by],
               board->names[blow->victim],
               of_card ? card_label(blow->amount) : numeral(ui, blow->amount));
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

static void draw_hurry(Ui *ui, const char *key, Rect *room)
{
    const char *text = format(ui, "▶▶ %s", say(ui, "claim.hurry", key));
    TextStyle style = {.size = 21, .colour = MIST, .align = ALIGN_RIGHT};

    typeset_line(&ui->type, cut_right(room, typeset_width(&ui->type, text, style) + 2, 12), text,
                 style);
}

void draw_prompt(Board *board)
{
    static const struct {
        Rgba ground, ink;
    } tones[] = {[TONE_TELLING] = {0x140D1AFF, WHITE},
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
        text = say(ui, "prompt.named", board->names[prompt->seat], text);
    }
    if (prompt->seconds > 0) {
        draw_countdown(ui, prompt, bar, &room);
    }
    if (prompt->tone == TONE_TELLING && prompt->hurry_key) {
        draw_hurry(ui, prompt->hurry_key, &room);
    } else if (prompt->tone == TONE_ASKING && board->confirm_key) {
        room.w -= draw_key(ui, room, board->confirm_key) + 8;
    }
    typeset_paragraph(&ui->type, room, text, style);
}

void draw_log_line(Ui *ui, Rect row, int suit, const char *name, const char *deed, float size)
{
    TextStyle style = {.size = size, .colour = suit_light(suit), .align = ALIGN_LEFT};
    Rect named = rect_in(row, size + 4, 0, typeset_width(&ui->type, name, style), row.h);
    Rect rest = {rect_right(named) + size / 3, row.y,
                 rect_right(row) - rect_right(named) - size / 3, row.h};

    draw_suit(ui, suit, rect_in(row, 0, (row.h - size) / 2, size, size));
    typeset_line(&ui->type, named, name, style);
    style.colour = WHITE;
    typeset_line(&ui->type, rest, shortened(ui, deed, style, rest.w * 1.12F), style);
}

/* A panel's bubble lies over its own crew, which nobody can choose, and under the speaker. */
void draw_speech(Board *board, Seat seat, const char *words)
{
    enum { HOME_W = 380, HOME_H = 84, TAIL = 18 };
    Ui *ui = board->ui;
    const SeatLayout *place = &board->layout.seats[seat];
    Rect bubble = place->crew[0];

    if (place->sheet) {
        bubble = place_popup(ui, place->leader, HOME_W, HOME_H);
    } else {
        bubble.w = rect_right(place->crew[CREW_SPACES - 1]) - bubble.x;
        bubble.h = fminf(bubble.h, HOME_H + TAIL);
        hotspots_add_popup(&ui->hotspots, bubble);
    }
    typeset_cover(&ui->type, bubble);
    draw_plate(ui->canvas, bubble, 18, WHITE);
    if (!place->sheet) {
        draw_plate(ui->canvas,
                   rect_around((Point){rect_centre(place->leader).x, bubble.y - 2}, TAIL, TAIL),
                   TAIL / 2.0F, WHITE);
    }
    draw_paragraph(ui, rect_inset(bubble, 12, 5), words, .size = 27, .colour = INK);
}
