#include "src/scenes/pager.h"

#include "ui/widgets/widgets.h"

int pager_pages(const Pager *pager)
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

void pager_step(Pager *pager, int step)
{
    pager->page = (pager->page + pager_pages(pager) + step) % pager_pages(pager);
}

bool pager_input(Pager *pager, int kind, const Intent *intent)
{
    int pages = pager_pages(pager), before = pager->page;

    if (intent->action == ACTION_SCROLL) {
        pager->page = at_least(0, at_most(pages - 1, before + (intent->y < 0 ? -1 : 1)));
    } else if (hotspot_kind(intent->hotspot) == kind) {
        pager_step(pager, stepper_step(intent->hotspot));
    }
    return pager->page != before;
}

void draw_pager(Ui *ui, const Pager *pager, int kind, int which, Rect rect)
{
    if (pager_pages(pager) > 1) {
        draw_stepper(ui, kind, which, rect,
                     format(ui, "%d / %d", pager->page + 1, pager_pages(pager)));
    }
}

void draw_paged_foot(Ui *ui, const Pager *pager, int kind, HotspotId back, Rect room)
{
    const float height = 64, back_w = 260, stepper_w = 360;
    Rect foot = rect_in(room, 0, room.h - height, room.w, height);

    button(ui, back, rect_in(foot, foot.w - back_w, 0, back_w, height),
           .label = say(ui, "menu.back"), .primary = true);
    draw_pager(ui, pager, kind, 0, rect_around(rect_centre(foot), stepper_w, height));
}
