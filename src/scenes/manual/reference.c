/* The reference card. Its front has a turn, the showdown and scoring; its back, the icons and the
 * deck cycle. The controls are under both. */
#include "src/scenes/manual/reference_back.h"
#include "src/scenes/scenes.h"
#include "ui/cards/brief.h"
#include "ui/cards/pieces.h"
#include "ui/widgets/widgets.h"

enum { BACK = 1, RULES, TURN_OVER, IN_PLAY };
enum { CARD_W = 1680, CARD_H = 1000, MARGIN = 50, HEAD_H = 108, COLUMN_W = 760, COLUMN_H = 756 };

static void input(Shell *shell, void *state, const Intent *intent)
{
    bool *shows_back = state;

    if (intent_leaves(intent, BACK)) {
        scene_pop(shell);
    } else if (intent->hotspot == TURN_OVER) {
        *shows_back = !*shows_back;
        shell_sound(shell, SOUND_PAGE);
    } else if (intent->hotspot == IN_PLAY) {
        scene_push(shell, &IN_PLAY_SCENE);
    } else if (intent->hotspot == RULES) {
        scene_pop(shell);
        if (!scene_is_top(shell, &RULES_SCENE)) {
            scene_push(shell, &RULES_SCENE);
        }
    }
}

static void draw_section(Ui *ui, Rect rect, const char *picture, const char *key, const char *body)
{
    draw_picture(ui->canvas, picture, rect_in(rect, 0, 0, 64, 72));
    draw_text(ui, rect_in(rect, 80, 0, rect.w - 80, 38), say(ui, key), .size = 30, .colour = RUST,
              .font = FONT_SIGN, .align = ALIGN_LEFT);
    draw_paragraph(ui, rect_in(rect, 80, 42, rect.w - 80, rect.h - 42),
                   body ? body : say(ui, format(ui, "%s.body", key)), .size = 25, .colour = INK,
                   .align = ALIGN_LEFT, .from_top = true);
}

static void draw_leader_abilities(Ui *ui, const Deck *deck, Rect row)
{
    for (int slot = FIRST_SLOT; slot <= LAST_SLOT; slot++) {
        Rect cell =
            rect_in(row, (slot - FIRST_SLOT) * row.w / LAST_SLOT, 0, row.w / LAST_SLOT, 102);
        const char *brief = brief_effect(ui, &deck->abilities[slot], BRIEF_RUN_ON);

        draw_poker_card(ui, 0, slot, rect_around(rect_centre(cell), 73, cell.h));
        draw_text(ui, rect_in(cell, 4, cell.h + 4, cell.w - 8, 34),
                  *brief ? brief : say(ui, "reference.crew_only"), .size = 25, .colour = INK);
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

static void draw_front(Ui *ui, const Deck *deck, Rect left, Rect right)
{
    const Prices *prices = &deck->sheriff;

    draw_section(ui, rect_in(left, 0, 0, left.w, 170), "pieces/card-back-spade", "reference.plan",
                 NULL);
    draw_section(ui, rect_in(left, 0, 174, left.w, 108), icon_picture(ICON_SCOUNDREL),
                 "reference.abilities", NULL);
    draw_leader_abilities(ui, deck, rect_in(left, 60, 288, left.w - 60, 142));
    draw_section(ui, rect_in(left, 0, 464, left.w, 290), icon_picture(ICON_MONEY), "reference.hire",
                 say(ui, "reference.hire.body", numeral(ui, prices->sale),
                     numeral(ui, prices->bail), numeral(ui, MAX_BAIL * prices->bail),
                     numeral(ui, prices->bribe)));
    draw_section(ui, rect_in(right, 0, 0, right.w, 200), "pieces/henchman-heart", "reference.doubt",
                 NULL);
    draw_section(ui, rect_in(right, 0, 222, right.w, 220), "pieces/safe-depot", "reference.safes",
                 NULL);
    draw_section(
        ui, rect_in(right, 0, 464, right.w, 280), icon_picture(ICON_TECH), "reference.scoring",
        say(ui, deck->version == 1 ? "reference.scoring.body_v1" : "reference.scoring.body",
            numeral(ui, deck->numbers.reputation_worth)));
}

static void draw(Shell *shell, void *state)
{
    const bool shows_back = *(const bool *)state;
    const float turn_w = 270;
    Ui *ui = shell->ui;
    const Deck *deck = client_deck(shell->room);
    Rect card = rect_around(rect_centre(ui->canvas->screen), CARD_W, CARD_H);
    Rect left = rect_in(card, MARGIN, HEAD_H, COLUMN_W, COLUMN_H);
    Rect right = rect_moved(left, CARD_W - 2 * MARGIN - COLUMN_W, 0);

    draw_veil(ui);
    draw_paper(ui, card);
    draw_text(ui, rect_in(card, MARGIN + turn_w, 22, CARD_W - 2 * (MARGIN + turn_w), 64),
              say(ui, shows_back ? "reference.back_title" : "reference.title"), .size = 46,
              .colour = INK, .font = FONT_SIGN);
    canvas_fill(ui->canvas,
                rect_around((Point){rect_centre(card).x, rect_centre(left).y}, 2, left.h),
                OLD_PAPER);
    canvas_fill(ui->canvas, rect_in(left, 0, left.h + 8, CARD_W - 2 * MARGIN, 2), OLD_PAPER);
    if (shows_back) {
        draw_legend(ui, deck, left);
        draw_counting_cards(ui, right);
    } else {
        draw_front(ui, deck, left, right);
    }
    draw_controls(shell, rect_in(card, 40, 890, 1230, 84));
    button(ui, BACK, rect_in(card, 1440, 898, 200, 68), .label = say(ui, "menu.back"),
           .primary = true);
    button(ui, RULES, rect_in(card, 1190, 898, 230, 68), .label = say(ui, "reference.rules"));
    button(ui, TURN_OVER, rect_in(card, CARD_W - turn_w - 30, 26, turn_w, 60),
           .label = say(ui, shows_back ? "reference.to_front" : "reference.to_back"));
    if (client_game_kind(shell->room) != GAME_NONE && client_table(shell->room)->variants) {
        button(ui, IN_PLAY, rect_in(card, 30, 26, turn_w, 60), .label = say(ui, "in_play.title"));
    }
}

void reference_open_back(Shell *shell)
{
    *(bool *)scene_push(shell, &REFERENCE_SCENE) = true;
}

/* The state is whether the back is showing. */
const Scene REFERENCE_SCENE = {
    .state_size = sizeof(bool), .overlay = true, .input = input, .draw = draw};
