#include "tests/support/screen.h"

#include "engine/base/hash.h"
#include "src/scenes/table/guide/parts.h"
#include "tests/support/checks.h"

bool screen_says(App *app, const char *text)
{
    app_draw(app);
    for (int i = 0; i < app->shell->ui->type.noted_count; i++) {
        if (strstr(app->shell->ui->type.noted[i].text, text)) {
            return true;
        }
    }
    return false;
}

void screen_await(App *app, const char *text)
{
    for (; !screen_says(app, text); SDL_Delay(10)) {
        app_tick(app);
    }
}

uint64_t screen_hash(App *app)
{
    uint64_t hash = HASH_START;

    app_draw(app);
    SDL_Surface *frame = painter_capture(&app->shell->ui->canvas->painter);
    for (int i = 0; i < frame->h * frame->pitch / 4; i++) {
        hash = hash_number(hash, ((const Uint32 *)frame->pixels)[i]);
    }
    SDL_FreeSurface(frame);
    return hash;
}

void expect_lines_fit(const Ui *ui)
{
    const Typesetter *type = &ui->type;

    ck_assert_str_eq(ui->missing_phrase, "");
    for (const NotedLine *line = type->noted; line < type->noted + type->noted_count; line++) {
        ck_assert_msg(!line->overflows, "\"%s\" overflows", line->text);
        ck_assert_msg(!line->lacks_glyph, "\"%s\" lacks a glyph", line->text);
        ck_assert_msg(!strchr(line->text, '{'), "\"%s\" has an empty blank", line->text);
    }
}

void check_voice(App *app)
{
    const Ui *ui = app->shell->ui;
    int lines = 0;

    app_draw(app);
    const Hotspot *panel = hotspots_find(&ui->hotspots, VOICE_PANEL);
    ck_assert_ptr_nonnull(panel);
    Rect place = panel->rect;
    SDL_Rect pixels = canvas_to_window(ui->canvas, place);
    ck_assert_str_eq(ui->missing_phrase, "");
    for (const NotedLine *line = ui->type.noted; line < ui->type.noted + ui->type.noted_count;
         line++) {
        if (SDL_HasIntersection(&line->pixels, &pixels)) {
            ck_assert_msg(!line->overflows && !line->lacks_glyph, "cannot show %s", line->text);
            lines++;
        }
    }
    ck_assert_int_ge(lines, 3);
    for (const Hotspot *hotspot = ui->hotspots.list;
         hotspot < ui->hotspots.list + ui->hotspots.count; hotspot++) {
        ck_assert(hotspot->role == ROLE_INFO || hotspot_kind(hotspot->id) == AT_GUIDE ||
                  !rects_overlap(hotspot->rect, place));
    }
}
