#include "src/scenes/table/guide/voice.h"

#include "ui/widgets/widgets.h"

enum { SKY_H = 92, TALL_H = 400, ARROW_W = 66, ARROW_H = 77, CLOSE_W = 130 };

/* New words glow for this long, to draw the eye. */
#define FRESH_SECONDS 1.0F

bool voice_is_in_sky(const Board *board)
{
    const Table *table = &board->view->table;
    bool recaps = board->people == bit(table->active) && !board_shows_claim(board) &&
                  board->briefing->past_count > 0;

    return board->layout.spare.h == 0 && board->people && (recaps || board_shows_evidence(board));
}

/* Under the panels if they leave room. Otherwise beside the claim or, when the evidence or
 * the last round needs that place, across the sky, above the signs. A tip is brief enough to leave
 * today's headline in view. */
static Rect take_place(Board *board, bool is_brief)
{
    TableLayout *layout = &board->layout;

    if (layout->spare.h > 0) {
        return cut_top(&layout->spare, fminf(TALL_H, layout->spare.h), 6);
    }
    if (voice_is_in_sky(board)) {
        Rect sky = rect_in(layout->town, 4, 4, TOWN_W - 8, SKY_H);

        if (table_headline(&board->view->table) != NO_RULE && is_brief) {
            cut_left(&sky, rect_right(layout->today) - sky.x, 2);
        }
        return sky;
    }
    board->note_taken = true;
    return layout->claim.note;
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
static void draw_close(Ui *ui, Rect *header, const Voice *voice)
{
    button(ui, VOICE_CLOSE, cut_right(header, voice->close_key ? 180 : CLOSE_W, 4),
           .label = voice->close, .key = voice->close_key,
           .aside = voice->close_key || !lists_a_choice(&ui->hotspots), .size = 21);
}

void draw_voice(Board *board, Voice voice)
{
    enum { HEADER_H = 36, PORTRAIT = 96, STRIP_HEADER_W = 340 };
    Ui *ui = board->ui;
    Rect panel = take_place(board, voice.is_brief), room = rect_inset(panel, 10, 5);
    bool fresh = voice.age < FRESH_SECONDS && !ui->reduced_motion,
         tall = panel.h > board->layout.claim.note.h;

    if (fresh) {
        draw_glow(ui->canvas, panel, 14, 20,
                  colour_faded(GOLD, 1 - ease(voice.age / FRESH_SECONDS)));
    }
    typeset_cover(&ui->type, panel);
    hotspots_add_popup(&ui->hotspots, panel);
    hotspots_keep_clear(&ui->hotspots, panel);
    hotspots_add(&ui->hotspots, VOICE_PANEL, panel, ROLE_INFO);
    draw_plate(ui->canvas, panel, 14, WHITE);

    bool strip = panel.h == SKY_H; /* one row: the face, the words, the button */
    bool narrow = strip && panel.w < TOWN_W * 0.75F;
    Rect header = strip ? cut_right(&room, narrow ? CLOSE_W : STRIP_HEADER_W, 10)
                        : cut_top(&room, tall ? PORTRAIT : HEADER_H, 2);
    draw_player(ui, voice.suit, voice.rival, MOOD_CALM,
                cut_left(strip ? &room : &header, header.h, 10));
    header = rect_around(rect_centre(header), header.w, HEADER_H);
    if (voice.close) {
        draw_close(ui, &header, &voice);
    }
    if (!narrow) {
        draw_text(ui, header, voice.heading, .size = tall ? 30 : 23, .colour = RUST,
                  .align = ALIGN_LEFT, .font = FONT_SIGN);
    }
    draw_paragraph(ui, rect_inset(room, 4, 0), voice.words, .size = tall ? 34 : 27, .colour = INK,
                   .align = ALIGN_LEFT);
    if (voice.go) {
        const char *with_key = format(ui, "%s    %s", voice.go, voice.go_key);
        button(ui, VOICE_GO, board_button_place(board, with_key), .label = voice.go,
               .key = voice.go_key, .primary = true);
    }
    ui->moving |= fresh;
}

/* Which way an arrow points: down if it can, but never across words or a second card. */
static Point aim_at(const Ui *ui, const Hotspot *hotspot)
{
    int kind = hotspot_kind(hotspot->id);
    bool in_lower_row = hotspot->rect.y > ui->canvas->screen.h - 200;

    if (kind == AT_NOTICE) {
        return (Point){1, 0};
    }
    if (kind == AT_CREW || kind == AT_MARK) {
        return (Point){-1, 0};
    }
    if (kind == AT_SAFE || kind == AT_BUTTON ||
        (kind == AT_TECH && !in_lower_row)) { /* a sign, the claim or the tools are above it */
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
}
