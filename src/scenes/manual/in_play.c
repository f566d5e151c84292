/* The reference card for the variants: every talent, sheet and headline in the running game. */
#include "src/scenes/scenes.h"
#include "ui/cards/rule_cards.h"
#include "ui/widgets/widgets.h"

enum { BACK = 1 };
enum { CARD_W = 1840, CARD_H = 1020, MARGIN = 40, GAP = 14, TITLE_H = 64, HEADING_H = 48 };
enum { BACK_W = 200, TEXT_SIZE = 24, CAPTION_H = 34, ENTRY_H = 124 };

static void input(Shell *shell, void *state, const Intent *intent)
{
    (void)state;
    if (intent_leaves(intent, BACK)) {
        scene_pop(shell);
    }
}

static void draw_entry(Shell *shell, const char *caption, RuleId rule, Rect *column)
{
    if (rule == NO_RULE) {
        return;
    }
    if (caption) {
        draw_text(shell->ui, cut_top(column, CAPTION_H, 2), caption, .size = 26, .colour = INK,
                  .align = ALIGN_LEFT);
    }
    draw_rule_entry(shell->ui, &client_deck(shell->room)->rules[rule],
                    cut_top(column, ENTRY_H, GAP), TEXT_SIZE, true);
}

static void draw_talents(Shell *shell, const Table *table, Rect column)
{
    for (Seat seat = 0; seat < table->player_count; seat++) {
        draw_entry(shell, seat_name(shell, seat), table->players[seat].talent, &column);
    }
}

static void draw_sheets(Shell *shell, const Table *table, Rect column)
{
    for (int i = 0; i < table->sheet_count; i++) {
        draw_entry(shell, NULL, table->sheets[i], &column);
    }
}

static void draw_headlines(Shell *shell, const Table *table, Rect column)
{
    draw_entry(shell, say(shell->ui, "in_play.today"), table_headline(table), &column);
    draw_entry(shell, say(shell->ui, "in_play.tomorrow"), table_next_headline(table), &column);
}

static void draw(Shell *shell, void *state)
{
    static void (*const columns[VARIANT_COUNT])(Shell *, const Table *,
                                                Rect) = {draw_talents, draw_sheets, draw_headlines};
    Ui *ui = shell->ui;
    const Table *table = client_table(shell->room);
    Rect card = rect_around(rect_centre(ui->canvas->screen), CARD_W, CARD_H);
    Rect room = rect_inset(card, MARGIN, MARGIN / 2.0F), title = cut_top(&room, TITLE_H, GAP);
    uint32_t variants = table->variants;

    (void)state;
    draw_veil(ui);
    draw_paper(ui, card);
    draw_text(ui, rect_inset(title, BACK_W, 0), say(ui, "in_play.title"), .size = 46, .colour = INK,
              .font = FONT_SIGN);
    for (int i = 0; variants; i++) {
        Variant variant = take_bit(&variants);
        Rect column = rect_column(room, i, count_bits(table->variants), MARGIN);

        draw_text(ui, cut_top(&column, HEADING_H, GAP),
                  say(ui, format(ui, "variant.%s", variant_name(variant))), .size = 34,
                  .colour = RUST, .font = FONT_SIGN, .align = ALIGN_LEFT);
        columns[variant](shell, table, column);
    }
    button(ui, BACK, cut_right(&title, BACK_W, 0), .label = say(ui, "menu.back"), .primary = true);
}

const Scene IN_PLAY_SCENE = {.overlay = true, .input = input, .draw = draw};
