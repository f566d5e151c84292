#include "src/scenes/front/front.h"

#include "src/store/cosmetics.h"
#include "ui/cards/pieces.h"

enum { MARGIN_X = 70, MARGIN_Y = 30, HEADING_H = 100, FOOT_H = 72, BACK_W = 260, PLAYER_W = 480 };
enum { BILL_PADDING = 22, TITLE_H = 58, LINE_H = 32, TAG_H = 44 };

void draw_likeness(Ui *ui, Likeness face, Rect square, Rgba tint)
{
    Rect inside = portrait_inside(square);

    draw_picture_tinted(ui->canvas, format(ui, "traits/%s", face.trait), inside, tint);
    draw_picture_tinted(ui->canvas, format(ui, "jobs/%s", face.job), inside, tint);
    draw_portrait_frame(ui, square);
}

/* The face is as large as leaves room for the title and one line. */
bool draw_playbill(Ui *ui, HotspotId id, Rect rect, Playbill bill)
{
    bool hot = hotspots_add(&ui->hotspots, id, rect, ROLE_CHOICE);
    Rect room = rect_inset(rect, BILL_PADDING, BILL_PADDING);
    Rect face = rect_fitted(cut_top(&room, fminf(room.w, room.h - TITLE_H - LINE_H - 8), 8), 1);

    if (bill.primary) {
        draw_glow(ui->canvas, rect, 16, 34, GOLD);
    }
    draw_paper(ui, rect);
    draw_likeness(ui, bill.face, face, UNTINTED);
    if (bill.tag) {
        draw_tag(ui, rect_in(face, 14, face.h - TAG_H - 14, face.w - 28, TAG_H), bill.tag, GOLD);
    }
    draw_text(ui, cut_top(&room, TITLE_H, 0), bill.title, .size = 42, .colour = hot ? RUST : INK,
              .font = FONT_SIGN);
    draw_paragraph(ui, room, bill.line, .size = room.h > 2 * LINE_H ? 28 : 24, .colour = FADED_INK,
                   .from_top = true);
    if (hot) {
        draw_focus(ui, rect, 16);
    }
    return hot;
}

Page draw_page(Ui *ui, const char *heading)
{
    Page page = {rect_inset(draw_set(ui, "scenes/saloon"), MARGIN_X, MARGIN_Y)};

    draw_heading(ui, cut_top(&page.body, HEADING_H, PAGE_GAP / 2.0F), heading, 72);
    page.foot = cut_bottom(&page.body, FOOT_H, PAGE_GAP);
    return page;
}

const char *profile_label(Ui *ui, const Profile *profile)
{
    return profile->name[0] ? profile->name : say(ui, "players.nameless");
}

const char *earnings_label(Ui *ui, const Profile *profile)
{
    return format(ui, "%s · %s", say(ui, "looks.stars", numeral(ui, profile_star_count(profile))),
                  say(ui, "looks.achievements", numeral(ui, count_bits(achievements_of(profile)))));
}

Rect draw_page_foot(Shell *shell, Rect foot)
{
    Ui *ui = shell->ui;
    const char *name = room_profile(shell->room)->name;

    button(ui, PAGE_BACK, cut_left(&foot, BACK_W, PAGE_GAP), .label = say(ui, "menu.back"),
           .size = 32);
    button(ui, PAGE_PLAYER, cut_right(&foot, PLAYER_W, PAGE_GAP), .icon = "person",
           .label = name[0] ? say(ui, "players.playing", name) : say(ui, "players.title"));
    return foot;
}

void draw_replacing(Ui *ui, bool replaces, Rect room)
{
    if (replaces) {
        draw_text(ui, room, say(ui, "title.replaces"), .size = 26, .colour = GOLD,
                  .outlined = true);
    }
}

bool page_input(Shell *shell, const Intent *intent)
{
    if (intent_leaves(intent, PAGE_BACK)) {
        scene_pop(shell);
    } else if (intent->hotspot == PAGE_PLAYER) {
        scene_push(shell, &PLAYERS_SCENE);
    } else {
        return false;
    }
    return true;
}
