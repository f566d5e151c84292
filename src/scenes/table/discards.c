/* The whole discard pile, from the top down, with the card that is pointed at enlarged. */
#include "src/scenes/pager.h"
#include "src/scenes/table/table_scene.h"
#include "ui/cards/scoundrel.h"
#include "ui/widgets/widgets.h"

enum { BACK = 1, PAGE, AT_CARD /* its place on the page */ };
enum { DIALOG_W = 1720, DIALOG_H = 1000, COLUMNS = 6, ROWS = 3, A_PAGE = COLUMNS * ROWS, GAP = 14 };
enum { ENLARGED_W = 480, ENLARGED_H = 672 };

typedef struct {
    Pager pager;
    int enlarged; /* a place on the page */
} Discards;

static void input(Shell *shell, void *state, const Intent *intent)
{
    Discards *discards = state;

    if (intent_leaves(intent, BACK)) {
        scene_pop(shell);
    } else if (pager_input(&discards->pager, PAGE, intent)) {
        discards->enlarged = 0;
        shell_sound(shell, SOUND_PAGE);
    }
}

static ScoundrelCard card_from_top(const Table *table, const Deck *deck, int depth)
{
    return scoundrel_card(deck, table->discards[table->discard_count - 1 - depth]);
}

static void draw_page(Ui *ui, Discards *discards, const Table *table, const Deck *deck, Rect room)
{
    int first = pager_first(&discards->pager), count = pager_end(&discards->pager) - first;
    Rect enlarged = rect_in(room, room.w - ENLARGED_W, 0, ENLARGED_W, ENLARGED_H);

    for (int i = 0; i < count; i++) {
        int column = i % COLUMNS, row = i / COLUMNS;
        Rect rect = rect_in(room, column * (SMALL_CARD_W + GAP), row * (SMALL_CARD_H + GAP),
                            SMALL_CARD_W, SMALL_CARD_H);

        draw_small_card(ui, card_from_top(table, deck, first + i), rect);
        if (hotspots_add(&ui->hotspots, HOTSPOT(AT_CARD, i, 0), rect, ROLE_CHOICE)) {
            discards->enlarged = i;
            draw_focus(ui, rect, 11);
        }
    }
    discards->enlarged = SDL_min(discards->enlarged, count - 1);
    draw_large_card(ui, card_from_top(table, deck, first + discards->enlarged), enlarged, 0);
    draw_paragraph(ui, rect_in(enlarged, 0, enlarged.h + 6, enlarged.w, 90),
                   say(ui, "discards.note"), .size = 23, .colour = MIST);
}

static void draw(Shell *shell, void *state)
{
    Discards *discards = state;
    Ui *ui = shell->ui;
    const TableScene *shown = scene_state(shell, &TABLE_SCENE);
    const Table *table = &shown->animator.after.table;
    Rect room = draw_dialog(ui, DIALOG_W, DIALOG_H,
                            say(ui, "discards.title", numeral(ui, table->discard_count)));

    discards->pager.count = table->discard_count;
    discards->pager.per_page = A_PAGE;
    discards->pager.page = SDL_min(discards->pager.page, pager_pages(&discards->pager) - 1);
    draw_paged_foot(ui, &discards->pager, PAGE, BACK, room);
    if (table->discard_count == 0) {
        draw_text(ui, room, say(ui, "discards.empty"), .size = 30, .colour = MIST);
    } else {
        draw_page(ui, discards, table, client_deck(shell->room), room);
    }
}

const Scene DISCARDS_SCENE = {
    .state_size = sizeof(Discards), .overlay = true, .input = input, .draw = draw};
