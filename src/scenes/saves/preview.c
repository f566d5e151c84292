#include "src/scenes/saves/preview.h"

#include <time.h>

#include "src/shell/labels.h"
#include "src/shell/names.h"
#include "ui/cards/faces.h"
#include "ui/cards/pieces.h"
#include "ui/cards/scoundrel.h"
#include "ui/table/words.h"

const char *save_title(Ui *ui, const Save *save)
{
    if (save->kind == SAVE_NAMED) {
        return save->name;
    }
    return say(ui, save->kind == SAVE_AUTOMATIC ? "saves.automatic" : "saves.finished");
}

static const char *saved_name(const Ui *ui, const Save *save, Seat seat)
{
    return saved_seat_name(ui, save->deck, &save->seats[seat], save->table.players[seat].leader);
}

const char *game_progress(Ui *ui, const Table *table)
{
    int a_day = table->player_count * TURNS_PER_DAY;

    return turn_label(ui, table->player_count,
                      (table->day - 1) * a_day + at_most(a_day - 1, table->turns_played));
}

static const char *save_progress(Ui *ui, const Save *save)
{
    return save_is_finished(save) ? say(ui, "saves.won", saved_name(ui, save, save->table.winner))
                                  : game_progress(ui, &save->table);
}

static const char *date_of(Ui *ui, const Save *save)
{
    time_t written = (time_t)save->file.written;
    const struct tm *local = localtime(&written);
    char text[32];

    return local && strftime(text, sizeof text, "%Y-%m-%d %H:%M", local) ? format(ui, "%s", text)
                                                                         : "";
}

void draw_save_row(Ui *ui, const Save *save, Rect row, bool selected)
{
    const Table *table = save->record ? &save->table : NULL;
    Rect words = rect_in(row, 116, 8, row.w - 136, 44), faces = rect_in(row, 12, 6, 88, 88);
    Rgba quiet = selected ? FADED_INK : MIST, alarm = selected ? RUST : CORAL;

    draw_plate(ui->canvas, row, 12, selected ? PAPER : DUSK);
    for (Seat seat = 0; table && seat < table->player_count; seat++) {
        int line = seat / 2, lines = (table->player_count + 1) / 2;
        Rect strip = rect_in(faces, 0, (line + 1 - lines / 2.0F) * 44, faces.w, 44);
        draw_player(
            ui, suit_of(table, seat), seat_rival(&save->seats[seat]), MOOD_CALM,
            centred_cell(strip, seat % 2, at_most(2, table->player_count - line * 2), 44, 44));
    }
    if (!table) {
        draw_picture_tinted(ui->canvas, "pieces/icon-cross", rect_scaled(faces, 0.6F), alarm);
    }
    draw_text(ui, words, save_title(ui, save), .size = 31, .colour = selected ? INK : WHITE,
              .align = ALIGN_LEFT);
    draw_text(ui, rect_in(words, 0, 46, words.w - 210, 36),
              table ? save_progress(ui, save) : say(ui, "saves.damaged"), .size = 24,
              .colour = table ? quiet : alarm, .align = ALIGN_LEFT);
    draw_text(ui, rect_in(words, words.w - 200, 46, 200, 36), date_of(ui, save), .size = 22,
              .colour = quiet, .align = ALIGN_RIGHT);
}

static void draw_gang(Ui *ui, const Save *save, Seat seat, Rect row)
{
    const Deck *deck = save->deck;
    const Player *player = &save->table.players[seat];
    int suit = player->leader;

    draw_player(ui, suit, seat_rival(&save->seats[seat]), MOOD_CALM,
                rect_in(row, 0, 0, row.h, row.h));
    draw_text(ui, rect_in(row, 128, 0, 230, 40), saved_name(ui, save, seat), .size = 28,
              .colour = suit_light(suit), .align = ALIGN_LEFT);
    draw_picture(ui->canvas, "pieces/coin", rect_in(row, 128, 44, 28, 28));
    draw_text(ui, rect_in(row, 162, 42, 76, 32), format(ui, "$%d", player->money), .size = 26,
              .colour = WHITE, .align = ALIGN_LEFT);
    draw_picture(ui->canvas, "pieces/star", rect_in(row, 244, 44, 28, 28));
    draw_text(ui, rect_in(row, 278, 42, 70, 32), signed_numeral(ui, player->reputation), .size = 26,
              .colour = WHITE, .align = ALIGN_LEFT);
    for (uint32_t safes = player->safes, i = 0; safes; i++) {
        float pitch = fminf(42, 220.0F / count_bits(player->safes));
        draw_shut_safe(ui, location_of(take_bit(&safes)),
                       rect_in(row, 128 + i * pitch, 78, 38, 40));
    }
    for (int space = 0; space < CREW_SPACES; space++) {
        Rect square = rect_in(row, 368 + space * 112, 6, 104, 104);
        draw_box(ui->canvas, square, 10, DUSK);
        if (scoundrel_exists(player->crew[space])) {
            draw_card_tile(ui, (ScoundrelCard){deck, player->crew[space], .cost = -1}, square);
        }
    }
}

void draw_save_preview(Ui *ui, const Save *save, Rect room)
{
    Rect body = rect_in(room, 0, 76, room.w, room.h - 76);

    draw_text(ui, rect_in(room, 0, 0, room.w, 60), save_title(ui, save), .size = 42,
              .colour = GOLD);
    if (!save->record) {
        draw_picture(ui->canvas, "pieces/lock", rect_in(body, body.w / 2 - 70, 20, 140, 140));
        draw_paragraph(ui, rect_in(body, 20, 180, body.w - 40, body.h - 190),
                       say(ui, "toast.unreadable", cause_label(ui, &save->damage)), .size = 28,
                       .colour = CORAL, .from_top = true);
        return;
    }
    for (Seat seat = 0; seat < save->table.player_count; seat++) {
        float y = body.h * (seat + 0.5F) / save->table.player_count - 58;
        draw_gang(ui, save, seat, rect_in(body, 0, y, body.w, 116));
    }
}
