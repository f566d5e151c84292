/* The notebook: a tab for each rival, and two pages of what the player has been shown of them. */
#include "src/store/notebook.h"

#include "src/client/progress.h"
#include "src/scenes/notebook/pages.h"
#include "src/scenes/scenes.h"
#include "ui/widgets/widgets.h"

#define LEATHER 0x5A2E1EFFU

enum { BACK = 1, TAB };
enum { BOOK_W = 1680, TITLE_H = 96, TABS_H = 124, FOOT_H = 100, COVER = 16, GAP = 8, MARGIN = 40 };

typedef struct {
    int open; /* the rival's index */
} Notebook;

static Entry entry_at(const Shell *shell, int index)
{
    const Rival *rival = rival_at(index);

    return (Entry){rival, notebook_notes(room_profile(shell->room), rival->id)};
}

/* It falls open at a rival who is at the table, or else at the furthest that has been met. */
static void enter(Shell *shell, void *state)
{
    Notebook *notebook = state;

    for (int index = 0; index < rival_count(); index++) {
        Entry entry = entry_at(shell, index);

        notebook->open = entry_is_blank(&entry) ? notebook->open : index;
    }
    for (int seat = client_seating(shell->room).count - 1; seat >= 0; seat--) {
        const Rival *seated = client_rival(shell->room, seat);

        notebook->open = seated ? (int)(seated - rival_at(0)) : notebook->open;
    }
    shell->ui->hotspots.hot = HOTSPOT(TAB, notebook->open, 0);
}

static void turn_to(Shell *shell, Notebook *notebook, int index)
{
    if (index != notebook->open && rival_at(index)) {
        notebook->open = index;
        shell_sound(shell, SOUND_PAGE);
    }
}

static void input(Shell *shell, void *state, const Intent *intent)
{
    Notebook *notebook = state;

    if (intent_leaves(intent, BACK)) {
        scene_pop(shell);
    } else if (intent->action == ACTION_CONFIRM && hotspot_kind(intent->hotspot) == TAB) {
        turn_to(shell, notebook, hotspot_first(intent->hotspot));
    } else if (intent->action == ACTION_SCROLL) {
        turn_to(shell, notebook, notebook->open + (intent->y < 0 ? -1 : 1));
        shell->ui->hotspots.hot = HOTSPOT(TAB, notebook->open, 0);
    }
}

/* With keys or a pad, the pages follow the focus. */
static void update(Shell *shell, void *state, float seconds)
{
    const Hotspots *hotspots = &shell->ui->hotspots;

    (void)seconds;
    if (!hotspots->by_pointer && hotspot_kind(hotspots->hot) == TAB) {
        turn_to(shell, state, hotspot_first(hotspots->hot));
    }
}

static void draw_tabs(Shell *shell, const Notebook *notebook, Rect row)
{
    enum { RAISED = 14, RIM = 8 };
    Ui *ui = shell->ui;
    float pitch = fminf(row.w / rival_count(), row.h + 2 * RIM);

    for (int index = 0; index < rival_count(); index++) {
        Entry entry = entry_at(shell, index);
        bool open = index == notebook->open;
        Rect tab = centred_cell(row, index, rival_count(), pitch, pitch - 2 * RIM);

        tab = rect_moved(rect_fitted(tab, 1), 0, open ? -RAISED / 2.0F : RAISED / 2.0F);
        draw_plate(ui->canvas, rect_in(tab, 0, 0, tab.w, tab.h + 2 * COVER), 12,
                   open ? PAPER : LEATHER);
        draw_entry_face(ui, &entry, rect_inset(tab, RIM, RIM));
        if (hotspots_add(&ui->hotspots, HOTSPOT(TAB, index, 0), tab, ROLE_CHOICE)) {
            draw_focus(ui, tab, 12);
        }
    }
}

/* Returns the room inside the covers. */
static Rect draw_book(Ui *ui, Rect book)
{
    enum { RINGS = 9, RING_W = 56, RING_H = 16, SPINE = 10 };
    Rect inside = rect_inset(book, COVER, COVER);

    draw_glow(ui->canvas, book, 20, 24, SHADOW);
    draw_plate(ui->canvas, book, 20, LEATHER);
    for (int side = 0; side < 2; side++) {
        Rect page = rect_column(inside, side, 2, SPINE);

        draw_plate(ui->canvas, rect_moved(page, side ? 5 : -5, 4), 10, OLD_PAPER);
        draw_plate(ui->canvas, page, 10, PAPER);
    }
    for (int ring = 0; ring < RINGS; ring++) {
        draw_plate(ui->canvas,
                   rect_around(rect_centre(rect_row(inside, ring, RINGS, 0)), RING_W, RING_H),
                   RING_H / 2.0F, BRASS);
    }
    return inside;
}

static void draw(Shell *shell, void *state)
{
    const Notebook *notebook = state;
    Ui *ui = shell->ui;
    Rect area = draw_set(ui, "scenes/saloon");
    Rect room = rect_around(rect_centre(area), BOOK_W, area.h);
    Entry entry = entry_at(shell, notebook->open);

    draw_heading(ui, rect_inset(cut_top(&room, TITLE_H, GAP), 0, 4), say(ui, "notebook.title"), 68);
    draw_tabs(shell, notebook, cut_top(&room, TABS_H, GAP));

    Rect foot = cut_bottom(&room, FOOT_H, 0);

    draw_picture(ui->canvas, "rivals/pencil", rect_column(foot, 3, 4, 0));
    button(ui, BACK, rect_around(rect_centre(foot), 340, 72), .label = say(ui, "menu.back"),
           .size = 32, .primary = true);

    Rect pages = rect_inset(draw_book(ui, room), MARGIN, MARGIN * 0.7F);

    draw_remarks_page(ui, &entry, rect_column(pages, 0, 2, 3 * MARGIN));
    draw_counts_page(ui, &entry, rect_column(pages, 1, 2, 3 * MARGIN));
}

const Scene NOTEBOOK_SCENE = {
    .state_size = sizeof(Notebook), .enter = enter, .input = input, .update = update, .draw = draw};
