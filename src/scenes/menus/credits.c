/* Whose work the game stands on. */
#include "src/scenes/scenes.h"
#include "ui/cards/pieces.h"
#include "ui/widgets/widgets.h"

enum { BACK = 1, SECTION_H = 172 };

static void input(Shell *shell, void *state, const Intent *intent)
{
    (void)state;
    if (intent_leaves(intent, BACK)) {
        scene_pop(shell);
    }
}

static void draw_sections(Ui *ui, Rect room)
{
    static const struct {
        const char *key, *picture;
    } sections[] = {
        {"credits.rules", "pieces/card-back-spade"}, {"credits.licence", "pieces/star"},
        {"credits.fonts", "tech/calculator"},        {"credits.sound", "tech/headphones"},
        {"credits.libraries", "tech/laptop"},
    };

    for (size_t i = 0; i < SDL_arraysize(sections); i++) {
        Rect words = rect_in(room, 120, 0, room.w - 120, SECTION_H - 52);
        draw_picture(ui->canvas, sections[i].picture, rect_in(room, 0, 6, 96, 96));
        draw_text(ui, rect_in(words, 0, 0, words.w, 42), say(ui, sections[i].key), .size = 32,
                  .colour = RUST, .font = FONT_SIGN, .align = ALIGN_LEFT);
        draw_paragraph(ui, rect_moved(words, 0, 44),
                       say(ui, format(ui, "%s.body", sections[i].key)), .size = 26, .colour = INK,
                       .align = ALIGN_LEFT, .from_top = true);
        room.y += SECTION_H;
    }
}

static void draw(Shell *shell, void *state)
{
    Ui *ui = shell->ui;
    Rect area = draw_set(ui, "scenes/night"), paper = rect_in(area, 790, 40, 1080, 1000);

    (void)state;
    draw_picture(ui->canvas, logo_picture(ui->canvas->assets, ui->language).text,
                 rect_in(area, 40, 60, 720, 340));
    for (int suit = 0; suit < LEADER_COUNT; suit++) {
        draw_leader(ui, suit, rect_in(area, 52 + suit * 176, 740, 168, 168));
    }
    draw_paper(ui, paper);
    draw_text(ui, rect_in(paper, 40, 26, 1000, 70), say(ui, "title.credits"), .size = 54,
              .colour = INK, .font = FONT_SIGN);
    draw_sections(ui, rect_in(paper, 50, 122, 980, 850));
    button(ui, BACK, rect_in(area, 250, 950, 300, 76), .label = say(ui, "menu.back"),
           .primary = true);
}

const Scene CREDITS_SCENE = {.input = input, .draw = draw};
