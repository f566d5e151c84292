#include "src/scenes/table/guide/voice.h"

#include "ui/widgets/widgets.h"

enum { VOICE_W = 716, VOICE_H = 136, PORTRAIT = 104, ARROW_W = 66, ARROW_H = 77 };

/* New words glow for this long, to draw the eye. */
#define FRESH_SECONDS 1.0F

Rect voice_place(const TableLayout *layout)
{
    return (Rect){rect_right(layout->town) - VOICE_W - 8, fmaxf(layout->town.y - 60, 0) + 4,
                  VOICE_W, VOICE_H};
}

static bool lists_a_choice(const Hotspots *hotspots)
{
    for (int i = 0; i < hotspots->count; i++) {
        if (hotspots->list[i].role == ROLE_CHOICE) {
            return true;
        }
    }
    return false;
}

/* A close button without a key can be reached by the arrows, but only from one of the table's own
 * choices. The focus never falls to it, so hurrying the table along can never press it. */
static void draw_buttons(Ui *ui, Rect panel, const Voice *voice)
{
    if (voice->close) {
        float w = voice->close_key ? 180 : 130;
        button(ui, VOICE_CLOSE, rect_in(panel, panel.w - w - 8, 5, w, 36), .label = voice->close,
               .key = voice->close_key, .aside = voice->close_key || !lists_a_choice(&ui->hotspots),
               .size = 21);
    }
    if (voice->go) { /* between the signs of the Estate and the Laboratory */
        button(ui, VOICE_GO, rect_in(panel, 122, panel.h + 6, 240, 60), .label = voice->go,
               .key = voice->go_key, .primary = true, .size = 28);
    }
}

void draw_voice(Board *board, Voice voice)
{
    Ui *ui = board->ui;
    Rect panel = voice_place(&board->layout);
    Rect words = rect_in(panel, PORTRAIT + 24, 40, panel.w - PORTRAIT - 38, panel.h - 46);
    bool fresh = voice.age < FRESH_SECONDS && !ui->reduced_motion;

    draw_glow(ui->canvas, panel, 14, 26,
              fresh ? colour_mix(GOLD, INK, ease(voice.age / FRESH_SECONDS)) : INK);
    typeset_cover(&ui->type, panel);
    hotspots_add(&ui->hotspots, NO_HOTSPOT, panel, ROLE_INFO);
    draw_plate(ui->canvas, panel, 14, WHITE);
    draw_leader(ui, voice.suit, rect_in(panel, 10, 16, PORTRAIT, PORTRAIT));
    draw_text(ui, rect_in(words, 0, -33, words.w - 190, 32), voice.heading, .size = 23,
              .colour = RUST, .align = ALIGN_LEFT, .font = FONT_SIGN);
    draw_paragraph(ui, words, voice.words, .size = 26, .colour = INK, .align = ALIGN_LEFT,
                   .from_top = true);
    draw_buttons(ui, panel, &voice);
    ui->moving |= fresh;
}

/* Which way an arrow points: down if it can, but never across words or a second card. */
static Point aim_at(const Ui *ui, const Hotspot *hotspot)
{
    int kind = hotspot_kind(hotspot->id);
    bool in_lower_row = hotspot->rect.y > ui->canvas->screen.h - 200;

    if (kind == AT_CREW || kind == AT_MARK || kind == AT_NOTICE) {
        return (Point){-1, 0};
    }
    if (kind == AT_SAFE) { /* its explanation opens above it */
        return (Point){0, -1};
    }
    return kind == AT_HAND_CARD && in_lower_row ? (Point){1, 0} : (Point){0, 1};
}

void draw_arrow_at(Ui *ui, HotspotId id)
{
    const Hotspot *hotspot = id == NO_HOTSPOT ? NULL : hotspots_find(&ui->hotspots, id);

    if (!hotspot) {
        return;
    }
    Point aim = aim_at(ui, hotspot);
    float reach = ARROW_H / 2.0F + 8 * (1 + sinf(ui_idle_time(ui) * 6));
    Rect arrow =
        rect_moved(rect_around(rect_centre(hotspot->rect), ARROW_W, ARROW_H),
                   -aim.x * (hotspot->rect.w / 2 + reach), -aim.y * (hotspot->rect.h / 2 + reach));

    draw_picture_turned(ui->canvas, "pieces/arrow", arrow, UNTINTED,
                        atan2f(-aim.x, aim.y) * 180 / PI);
    ui->moving |= !ui->reduced_motion;
}
