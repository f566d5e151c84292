/* The reference card: a turn, the leader's abilities, the showdown, scoring and the controls. */
#include "src/scenes/scenes.h"
#include "ui/cards/pieces.h"
#include "ui/widgets/widgets.h"

#include "engine/cards/card_text.h"

enum { BACK = 1, RULES };

static void input(Shell *shell, void *state, const Intent *intent)
{
    (void)state;
    if (intent_leaves(intent, BACK)) {
        scene_pop(shell);
    } else if (intent->hotspot == RULES) {
        scene_pop(shell);
        if (!scene_is_top(shell, &RULES_SCENE)) {
            scene_push(shell, &RULES_SCENE);
        }
    }
}

static void draw_section(Ui *ui, Rect rect, const char *picture, const char *key,
                         const char *number)
{
    draw_picture(ui->canvas, picture, rect_in(rect, 0, 0, 64, 72));
    draw_text(ui, rect_in(rect, 80, 0, rect.w - 80, 38), say(ui, key), .size = 30, .colour = RUST,
              .font = FONT_SIGN, .align = ALIGN_LEFT);
    draw_paragraph(ui, rect_in(rect, 80, 42, rect.w - 80, rect.h - 42),
                   say(ui, format(ui, "%s.body", key), number), .size = 25, .colour = INK,
                   .align = ALIGN_LEFT, .from_top = true);
}

static void draw_leader_abilities(Ui *ui, Rect row)
{
    for (int slot = FIRST_SLOT; slot <= LAST_SLOT; slot++) {
        Rect card = rect_in(row, (slot - 1) * 108, 0, 73, 102);
        draw_poker_card(ui, 0, slot, card);
        draw_text(ui, rect_in(card, -14, 104, 101, 30),
                  say(ui, format(ui, "leader.short.%d", slot)), .size = 25, .colour = INK);
    }
}

static void draw_controls(Shell *shell, Rect row)
{
    static const Action shown[] = {ACTION_CONFIRM, ACTION_BACK, ACTION_PEEK,
                                   ACTION_UNDO,    ACTION_LOOK, ACTION_LANGUAGE};
    Ui *ui = shell->ui;

    for (int i = 0; i < (int)SDL_arraysize(shown); i++) {
        int line = i / 3;
        Rect cell = rect_in(row, i % 3 * 370, line * 42, 364, 38);
        draw_key(ui, rect_in(cell, 0, 0, 96, cell.h), action_label(shell, shown[i]));
        draw_text(ui, rect_in(cell, 106, 0, 258, cell.h),
                  say(ui, format(ui, "action.%s", action_name(shown[i]))), .size = 23,
                  .colour = INK, .align = ALIGN_LEFT);
    }
}

static void draw(Shell *shell, void *state)
{
    Ui *ui = shell->ui;
    const Deck *deck = client_deck(shell->room);
    Rect card = rect_around(rect_centre(ui->canvas->screen), 1680, 1000);

    (void)state;
    draw_veil(ui);
    draw_paper(ui, card);
    draw_text(ui, rect_in(card, 40, 22, 1600, 64), say(ui, "reference.title"), .size = 46,
              .colour = INK, .font = FONT_SIGN);
    canvas_fill(ui->canvas, rect_in(card, 839, 110, 2, 750), OLD_PAPER);
    canvas_fill(ui->canvas, rect_in(card, 50, 872, 1580, 2), OLD_PAPER);
    draw_section(ui, rect_in(card, 50, 108, 760, 170), "pieces/card-back-spade", "reference.plan",
                 NULL);
    draw_section(ui, rect_in(card, 50, 282, 760, 108), "pieces/star", "reference.abilities", NULL);
    draw_leader_abilities(ui, rect_in(card, 144, 396, 640, 136));
    draw_section(ui, rect_in(card, 50, 556, 760, 300), "pieces/coin", "reference.hire", NULL);
    draw_section(ui, rect_in(card, 874, 108, 760, 200), "pieces/henchman-heart", "reference.doubt",
                 NULL);
    draw_section(ui, rect_in(card, 874, 330, 760, 220), "pieces/safe-depot", "reference.safes",
                 NULL);
    draw_section(ui, rect_in(card, 874, 572, 760, 280), "pieces/tech", "reference.scoring",
                 numeral(ui, deck->numbers.reputation_worth));
    draw_controls(shell, rect_in(card, 40, 890, 1230, 84));
    button(ui, BACK, rect_in(card, 1440, 898, 200, 68), .label = say(ui, "menu.back"),
           .primary = true);
    button(ui, RULES, rect_in(card, 1190, 898, 230, 68), .label = say(ui, "reference.rules"));
}

const Scene REFERENCE_SCENE = {.overlay = true, .input = input, .draw = draw};
