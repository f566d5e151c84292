/* Draws a wanted poster, in the units of art/scenes/poster.svg. */
#include "src/scenes/gallery/poster.h"

#include "src/client/progress.h"
#include "src/store/cosmetics.h"
#include "ui/cards/scoundrel.h"

#define PRINT 0x4A2C1CFFU

enum { REWARD_STEP = 100 };

/* The dearer the scoundrel, the more the Sheriff will pay. */
static int reward(const Deck *deck, Scoundrel scoundrel)
{
    return (1 + scoundrel_cost(deck, scoundrel) + scoundrel_tech(deck, scoundrel)) * REWARD_STEP;
}

void draw_poster(Ui *ui, const Client *room, Scoundrel scoundrel, Rect rect)
{
    const Deck *deck = room_deck(room);
    const char *frame =
        cosmetic_picture(cosmetic_in_use(room_profile(room), COSMETIC_POSTER_FRAME));
    Placement before = canvas_zoom(ui->canvas, rect, POSTER_W, POSTER_H);

    draw_picture(ui->canvas, "scenes/poster", (Rect){0, 0, POSTER_W, POSTER_H});
    draw_portrait(ui, deck, scoundrel, POSTER_PICTURE);
    canvas_fill(ui->canvas, POSTER_PICTURE, colour_faded(BRASS, 0.12F));
    if (frame) {
        draw_picture(ui->canvas, format(ui, "posters/%s", frame), (Rect){0, 0, POSTER_W, POSTER_H});
    }
    draw_text(ui, ((Rect){100, 80, 600, 145}), say(ui, "poster.wanted"), .size = 124,
              .colour = PRINT, .font = FONT_SIGN);
    draw_text(ui, ((Rect){100, 842, 600, 76}), scoundrel_name(deck, scoundrel, ui->language).text,
              .size = 60, .colour = PRINT, .font = FONT_SIGN);
    draw_text(ui, ((Rect){100, 918, 600, 62}),
              say(ui, "poster.reward", numeral(ui, reward(deck, scoundrel))), .size = 48,
              .colour = RUST, .font = FONT_SIGN);
    ui->canvas->place = before;
}
