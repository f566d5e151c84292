#include "src/scenes/trail/parts.h"

#include "ui/prompt/goal_text.h"

const char *stop_words(Ui *ui, const char *id, const char *part)
{
    return say(ui, format(ui, "stop.%s.%s", id, part));
}

const char *goal_words(Ui *ui, const Stop *stop, int star)
{
    Wording wording = {ui->phrases, ui->language};

    return format(ui, "%s", goal_text(wording, stop, &stop->goals[star]).text);
}

const char *landmark_picture(Ui *ui, const char *id)
{
    const char *name = format(ui, "trail/%s", id);

    return picture_exists(ui->canvas, name) ? name : "trail/general";
}

void draw_vignette(Ui *ui, const char *id, Rect square)
{
    draw_picture(ui->canvas, "trail/vignette", square);
    draw_picture(ui->canvas, landmark_picture(ui, id), rect_scaled(square, 0.8F));
}

void draw_star(Ui *ui, bool lit, Rect square)
{
    draw_picture(ui->canvas, lit ? "trail/star" : "trail/no-star", square);
}

void draw_menu_row(Ui *ui, Rect row, const MenuItem items[], int count)
{
    enum { WIDTH = 320, GAP = 24 };

    for (int i = 0; i < count; i++) {
        button(ui, items[i].id, centred_cell(row, i, count, WIDTH + GAP, WIDTH),
               .label = say(ui, items[i].label), .primary = i == 0, .size = 32);
    }
}
