#include "src/scenes/manual/props.h"

#define ENTRANCE_SECONDS 0.3F

float beat(const Shot *shot, float start, float seconds)
{
    float t = part_of(shot->time, start, start + seconds);

    return shot->ui->reduced_motion ? roundf(t) : t;
}

Rect hop(Rect from, Rect to, float t)
{
    return t < 1 ? rect_moved(rect_lerp(from, to, ease(t)), 0, -60 * arch(t)) : to;
}

Placement enter_at(const Shot *shot, Rect rect, float start)
{
    float t = beat(shot, start, ENTRANCE_SECONDS);
    Placement before = canvas_fade(shot->ui->canvas, t);

    if (t < 1) {
        canvas_stretch(shot->ui->canvas, rect, rect_scaled(rect, lerp(0.6F, 1, t) + arch(t) / 4));
    }
    return before;
}

Placement arrive_from(const Shot *shot, Rect from, Rect rect, float t)
{
    return canvas_stretch(shot->ui->canvas, rect, hop(from, rect, t));
}

void show_label(const Shot *shot, Point centre, const char *text, Rgba colour, float start)
{
    Ui *ui = shot->ui;
    TextStyle style = {.size = 30, .colour = colour};
    Rect plate = rect_around(centre, typeset_width(&ui->type, text, style) + 36, 52);
    Placement before = enter_at(shot, plate, start);

    draw_plate(ui->canvas, plate, 12, NIGHT);
    draw_ring(ui->canvas, rect_inset(plate, 3, 3), 9, 2, colour_mix(NIGHT, colour, 0.6F));
    typeset_line(&ui->type, plate, text, style);
    restore(shot, before);
}

void show_picture(const Shot *shot, const char *name, Rect rect, float start)
{
    Placement before = enter_at(shot, rect, start);

    draw_picture(shot->ui->canvas, name, rect);
    restore(shot, before);
}

void show_halo(const Shot *shot, Rect rect, float start)
{
    Placement before = canvas_fade(shot->ui->canvas, beat(shot, start, ENTRANCE_SECONDS));

    draw_glow(shot->ui->canvas, rect_inset(rect, -4, -4), 14, 20, GOLD);
    restore(shot, before);
}

void show_rays(const Shot *shot, Rect around, Rgba colour, float start)
{
    Rect rays = rect_around(rect_centre(around), 520, 520);
    Placement before = enter_at(shot, rays, start);

    draw_picture_tinted(shot->ui->canvas, "pieces/burst", rays, colour);
    restore(shot, before);
}

void show_walk(const Shot *shot, int suit, Rect from, Rect to, float start, float seconds)
{
    float t = beat(shot, start, seconds);

    draw_walking_henchman(shot->ui, suit, rect_lerp(from, to, t), t < 1 ? t * seconds * 6 : 0);
}

int show_coins(const Shot *shot, Point from, Point to, int count, float start)
{
    int landed = 0;

    for (int i = 0; i < count; i++) {
        float t = beat(shot, start + 0.5F * i / count, 0.6F);
        if (t > 0 && t < 1) {
            draw_picture(shot->ui->canvas, "pieces/coin",
                         hop(rect_around(from, 56, 56), rect_around(to, 56, 56), t));
        }
        landed += t >= 1;
    }
    return landed;
}

void draw_mark_row(const Shot *shot, Rect first, float pitch, int missing)
{
    for (int mark = 0; mark < MARK_COUNT; mark++) {
        int number = shot->deck->numbers.marks[mark];
        if (number != missing) {
            draw_mark(shot->ui, YOU, number, rect_moved(first, mark * pitch, 0));
        }
    }
}

Piece best_piece(const Deck *deck, Location location)
{
    Piece first = location * PIECES_PER_LOCATION, best = first;

    for (int piece = first; piece < first + PIECES_PER_LOCATION; piece++) {
        if (deck->pieces[piece].value > deck->pieces[best].value) {
            best = piece;
        }
    }
    return best;
}

ScoundrelCard example_card(const Deck *deck, int which)
{
    static const struct {
        const char *trait, *job;
    } cast[] = {
        {"ragged", "bartender"}, {"ancient", "prospector"}, {"steely", "gunslinger"},
        {"grinning", "tracker"}, {"sly", "pickpocket"},     {"bullish", "tinkerer"},
    };
    uint8_t trait = deck_find_trait(deck, cast[which].trait);
    uint8_t job = deck_find_job(deck, cast[which].job);

    return scoundrel_card(deck, (Scoundrel){trait == NONE ? which % deck->trait_count : trait,
                                            job == NONE ? which % deck->job_count : job});
}
