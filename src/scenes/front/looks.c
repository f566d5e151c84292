/* Choosing a card back and a poster frame. */
#include "src/scenes/front/front.h"
#include "src/scenes/gallery/poster.h"
#include "src/store/cosmetics.h"
#include "ui/cards/pieces.h"

enum { AT_COSMETIC = PAGE_HOTSPOT_END };
enum { BACKS_H = 372, PADDING = 16, TITLE_H = 44, NAME_H = 38, GAP = 14, LOCK = 60, TAG_H = 36 };

static const char *kind_name(CosmeticKind kind)
{
    return kind == COSMETIC_CARD_BACK ? "back" : "frame";
}

const char *cosmetic_name(Ui *ui, int cosmetic)
{
    const Cosmetic *it = cosmetic_at(cosmetic);

    return say(ui, format(ui, "looks.%s.%s", kind_name(it->kind), it->id));
}

/* A poster this small has no words. */
void draw_cosmetic(Ui *ui, int cosmetic, Rect room, Rgba tint)
{
    const Cosmetic *it = cosmetic_at(cosmetic);
    const char *picture = cosmetic_picture(it);

    if (it->kind == COSMETIC_CARD_BACK) {
        draw_picture_tinted(ui->canvas, card_back_picture(ui, picture, cosmetic % LEADER_COUNT),
                            room, tint);
        return;
    }
    Placement before =
        canvas_zoom(ui->canvas, rect_fitted(room, (float)POSTER_W / POSTER_H), POSTER_W, POSTER_H);
    Rect whole = {0, 0, POSTER_W, POSTER_H};

    draw_picture_tinted(ui->canvas, "scenes/poster", whole, tint);
    draw_picture_tinted(ui->canvas, "traits/tipsy", POSTER_PICTURE, tint);
    draw_picture_tinted(ui->canvas, "jobs/bandit", POSTER_PICTURE, tint);
    if (picture) {
        draw_picture_tinted(ui->canvas, format(ui, "posters/%s", picture), whole, tint);
    }
    ui->canvas->place = before;
}

static void input(Shell *shell, void *state, const Intent *intent)
{
    (void)state;
    if (!page_input(shell, intent) && hotspot_kind(intent->hotspot) == AT_COSMETIC) {
        const Cosmetic *chosen = cosmetic_at(hotspot_first(intent->hotspot));

        profile_choose_cosmetic(room_profile(shell->room), chosen->kind, chosen->id);
    }
}

static void draw_choice(Ui *ui, const Profile *profile, int index, Rect cell)
{
    const Cosmetic *it = cosmetic_at(index);
    bool open = has_bit(cosmetics_open_to(profile), index);
    bool in_use = it == cosmetic_in_use(profile, it->kind);
    bool hot = hotspots_add(&ui->hotspots, HOTSPOT(AT_COSMETIC, index, 0), cell,
                            open ? ROLE_CHOICE : ROLE_BARRED);
    Rect room = rect_inset(cell, 8, 8), name = cut_bottom(&room, NAME_H, 4);

    draw_box(ui->canvas, cell, 12, in_use ? GOLD : DUSK);
    draw_cosmetic(ui, index, room, open ? UNTINTED : UNLIT);
    draw_text(ui, name, cosmetic_name(ui, index), .size = 26, .colour = in_use ? INK : WHITE);
    if (!open) {
        draw_picture(ui->canvas, "pieces/lock", rect_around(rect_centre(room), LOCK, LOCK));
        draw_tag(ui, cut_bottom(&room, TAG_H, 0),
                 say(ui, it->stars ? "looks.stars" : "looks.achievements",
                     numeral(ui, it->stars + it->achievements)),
                 PAPER);
    }
    if (hot) {
        draw_focus(ui, cell, 12);
    }
}

static void draw_shelf(Ui *ui, const Profile *profile, CosmeticKind kind, Rect panel)
{
    Rect room = rect_inset(panel, PADDING + 6, PADDING);
    CosmeticSet all = 0;

    for (int i = 0; i < COSMETIC_COUNT; i++) {
        all |= cosmetic_at(i)->kind == kind ? bit(i) : 0;
    }
    draw_panel(ui, panel);
    draw_text(ui, cut_top(&room, TITLE_H, 6), say(ui, format(ui, "looks.%s", kind_name(kind))),
              .size = 30, .colour = GOLD, .align = ALIGN_LEFT);
    for (int column = 0, count = count_bits(all); all; column++) {
        draw_choice(ui, profile, take_bit(&all), rect_column(room, column, count, GAP));
    }
}

static void draw(Shell *shell, void *state)
{
    Ui *ui = shell->ui;
    const Profile *profile = room_profile(shell->room);
    Page page = draw_page(ui, say(ui, "looks.title"));

    (void)state;
    draw_shelf(ui, profile, COSMETIC_CARD_BACK, cut_top(&page.body, BACKS_H, GAP));
    draw_shelf(ui, profile, COSMETIC_POSTER_FRAME, page.body);
    draw_text(ui, draw_page_foot(shell, page.foot), earnings_label(ui, profile), .size = 34,
              .colour = GOLD, .outlined = true);
}

const Scene LOOKS_SCENE = {.music = MUSIC_TITLE, .input = input, .draw = draw};
