#include "src/scenes/manual/reference_back.h"

#include "ui/cards/brief.h"
#include "ui/cards/deck_cycle.h"
#include "ui/cards/scoundrel.h"

enum { HEADING_H = 46, GAP = 16, KEY_ROW_H = 64, KEY_COLUMNS = 2, KEY_ICON = 46 };

static Rect under_heading(Ui *ui, Rect column, const char *key)
{
    draw_text(ui, rect_in(column, 0, 0, column.w, HEADING_H - 8), say(ui, key), .size = 30,
              .colour = RUST, .font = FONT_SIGN, .align = ALIGN_LEFT);
    return rect_in(column, 0, HEADING_H, column.w, column.h - HEADING_H);
}

/* One with a twist and two steps, if the deck has the standard cards. */
static ScoundrelCard example(const Deck *deck)
{
    uint8_t trait = deck_find_trait(deck, "masked"), job = deck_find_job(deck, "professor");

    return scoundrel_card(deck, (Scoundrel){trait == NONE ? 0 : trait, job == NONE ? 0 : job});
}

/* Each note stands level with its part of the card. */
static void draw_example(Ui *ui, const Deck *deck, Rect row)
{
    static const char *const notes[] = {"legend.slots", "legend.twist", "legend.job"};
    const int count = SDL_arraysize(notes);
    Rect words = rect_in(row, SMALL_CARD_W + 2 * GAP, 0, row.w - SMALL_CARD_W - 2 * GAP, row.h);

    draw_small_card(ui, example(deck), rect_in(row, 0, 0, SMALL_CARD_W, SMALL_CARD_H));
    for (int i = 0; i < count; i++) {
        Rect note = rect_in(words, 0, i * row.h / count, words.w, row.h / count);
        draw_box(ui->canvas, rect_in(note, -GAP, 10, 5, note.h - 20), 2, RUST);
        draw_paragraph(ui, note, with_icons(ui, say(ui, notes[i])), .size = 25, .colour = INK,
                       .align = ALIGN_LEFT);
    }
}

static void draw_icon_entry(Ui *ui, Icon icon, Rect cell)
{
    Rect words = rect_in(cell, KEY_ICON + 12, 0, cell.w - KEY_ICON - 20, cell.h / 2 - 3);
    const char *key = format(ui, "legend.%s", icon_name(icon));

    draw_icon(ui, icon, rect_in(cell, 0, 6, KEY_ICON, KEY_ICON));
    draw_text(ui, words, say(ui, key), .size = 25, .colour = INK, .align = ALIGN_LEFT);
    draw_text(ui, rect_moved(words, 0, words.h - 2), say(ui, format(ui, "%s.body", key)),
              .size = 21, .colour = FADED_INK, .align = ALIGN_LEFT);
}

void draw_legend(Ui *ui, const Deck *deck, Rect column)
{
    const int rows = (ICON_COUNT + KEY_COLUMNS - 1) / KEY_COLUMNS;
    Rect room = under_heading(ui, column, "legend.title");

    draw_example(ui, deck, rect_in(room, 0, 0, room.w, SMALL_CARD_H));
    for (Icon icon = 0; icon < ICON_COUNT; icon++) {
        int across = icon / rows, down = icon % rows;
        draw_icon_entry(ui, icon,
                        rect_in(room, across * room.w / KEY_COLUMNS,
                                SMALL_CARD_H + GAP + down * KEY_ROW_H, room.w / KEY_COLUMNS,
                                KEY_ROW_H));
    }
}

void draw_counting_cards(Ui *ui, Rect column)
{
    const CardSet played = bit(0) | bit(2) | bit(3) | bit(5);
    const float rule_h = 68;
    Rect room = under_heading(ui, column, "cycle.title");
    Rect picture = rect_in(room, 0, rule_h, room.w, DECK_CYCLE_H);
    Rect moral = {room.x, rect_bottom(picture) + GAP, room.w, room.h - rule_h - picture.h - GAP};

    draw_paragraph(ui, rect_in(room, 0, -4, room.w, rule_h), say(ui, "cycle.rule"), .size = 25,
                   .colour = INK, .align = ALIGN_LEFT, .from_top = true);
    draw_deck_cycle(ui, 1, played, picture);
    draw_paragraph(ui, moral, say(ui, "cycle.moral"), .size = 25, .colour = INK,
                   .align = ALIGN_LEFT, .from_top = true);
}
