#include "src/scenes/pager.h"

const char *recorded_name(Ui *ui, const Record *record, Seat seat)
{
    return player_name(ui, record->deck, &record->seats[seat], record->setup.leaders[seat]);
}

const char *recorded_names(Ui *ui, const Record *record, SeatSet seats)
{
    uint32_t left = seats;
    const char *names = recorded_name(ui, record, take_bit(&left));

    while (left) {
        const char *next = recorded_name(ui, record, take_bit(&left));
        names = say(ui, left ? "list.comma" : "after.and", names, next);
    }
    return names;
}

const char *turn_label(Ui *ui, int player_count, int turn)
{
    int round = turn / player_count;

    return say(ui, "after.turn", numeral(ui, round / TURNS_PER_DAY + 1),
               numeral(ui, round % TURNS_PER_DAY + 1));
}

Rect centred_cell(Rect row, int index, int count, float pitch, float w)
{
    return rect_in(row, (row.w - w) / 2 + (index - (count - 1) / 2.0F) * pitch, 0, w, row.h);
}

void draw_tag(Ui *ui, Rect rect, const char *text, Rgba colour)
{
    draw_plate(ui->canvas, rect, 8, colour);
    draw_text(ui, rect_inset(rect, 5, 0), text, .size = fmaxf(rect.h * 0.64F, MIN_TEXT_SIZE),
              .colour = INK);
}

static int page_count(const Pager *pager)
{
    return at_least(1, (pager->count + pager->per_page - 1) / pager->per_page);
}

int pager_first(const Pager *pager)
{
    return pager->page * pager->per_page;
}

int pager_end(const Pager *pager)
{
    return at_most(pager->count, pager_first(pager) + pager->per_page);
}

bool pager_input(Pager *pager, int kind, const Intent *intent)
{
    int pages = page_count(pager), before = pager->page;

    if (intent->action == ACTION_SCROLL) {
        pager->page = at_least(0, at_most(pages - 1, before + (intent->y < 0 ? -1 : 1)));
    } else if (spot_kind(intent->spot) == kind) {
        pager->page = (before + pages + stepper_step(intent->spot)) % pages;
    }
    return pager->page != before;
}

void draw_pager(Ui *ui, const Pager *pager, int kind, Rect rect)
{
    if (page_count(pager) > 1) {
        draw_stepper(ui, kind, 0, rect, format(ui, "%d / %d", pager->page + 1, page_count(pager)));
    }
}
