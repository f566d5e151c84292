/* The choice of deck: the standard one, and the files in the player's folder. Only those on the
 * open page are read. */
#include "src/platform/platform.h"
#include "src/scenes/lobby/lobby.h"
#include "src/scenes/pager.h"
#include "src/store/decks.h"
#include "ui/widgets/widgets.h"

enum { BACK = 1, PAGE, REFRESH, AT_DECK /* its row on the page */ };
enum { DIALOG_W = 1500, DIALOG_H = 980, ROWS = 6, GAP = 10, FOOT_H = 64, WHERE_H = 96 };
enum { NAME_W = 440, REFRESH_W = 300 };

typedef struct {
    StorePath path; /* empty for the standard deck */
    int traits, jobs;
    Error error; /* empty if it can be played */
} Row;

typedef struct {
    DeckFiles files;
    Pager pager;
    Row rows[ROWS];
} Decks;

const char *deck_label(Ui *ui, const char *path)
{
    Error clean; /* a file's name may be any bytes */

    error_set(&clean, "%s", platform_file_name(path));
    return path[0] ? format(ui, "%s", clean.text) : say(ui, "decks.standard");
}

static void read_row(Row *row)
{
    const char *path = row->path.text;
    Deck *deck = path[0] ? deck_load_file(path, &row->error) : deck_load_default(&row->error);

    if (deck) {
        *row = (Row){row->path, deck->trait_count, deck->job_count, {"", GIST_OTHER}};
    }
    deck_free(deck);
}

static void read_page(Shell *shell, Decks *decks)
{
    for (int i = pager_first(&decks->pager); i < pager_end(&decks->pager); i++) {
        Row *row = &decks->rows[i % ROWS];

        row->path = i ? deck_file_path(shell->store, decks->files.names[i - 1]) : (StorePath){""};
        read_row(row);
    }
}

static void enter(Shell *shell, void *state)
{
    Decks *decks = state;

    decks_list(shell->store, &decks->files);
    decks->pager.count = 1 + decks->files.count;
    decks->pager.per_page = ROWS;
    decks->pager.page = at_most(decks->pager.page, pager_pages(&decks->pager) - 1);
    read_page(shell, decks);
}

static void input(Shell *shell, void *state, const Intent *intent)
{
    Decks *decks = state;

    if (intent_leaves(intent, BACK)) {
        scene_pop(shell);
    } else if (intent->hotspot == REFRESH) {
        enter(shell, decks);
    } else if (hotspot_kind(intent->hotspot) == AT_DECK) {
        Row *row = &decks->rows[hotspot_first(intent->hotspot)];
        if (room_choose_deck(shell->room, row->path.text, &row->error)) {
            scene_pop(shell);
        }
    } else if (pager_input(&decks->pager, PAGE, intent)) {
        read_page(shell, decks);
    }
}

/* Without the path that it starts with, which the row has told already. */
static const char *cause_of(Ui *ui, const Row *row)
{
    size_t length = strlen(row->path.text);
    Error cause = row->error;

    if (strncmp(cause.text, row->path.text, length) == 0) {
        const char *rest = row->error.text + length;
        SDL_strlcpy(cause.text, rest + strspn(rest, ":, "), sizeof cause.text);
    }
    return format(ui, "%s", cause_label(ui, &cause));
}

static void draw_row(Shell *shell, const Row *row, HotspotId id, Rect rect)
{
    Ui *ui = shell->ui;
    bool wrong = row->error.text[0];
    bool chosen = strcmp(row->path.text, room_deck_path(shell->room)) == 0;
    Rect room = rect_inset(rect, 2 * GAP, GAP / 2.0F);
    const char *about = wrong ? say(ui, "decks.wrong", cause_of(ui, row))
                              : say(ui, chosen ? "decks.chosen" : "decks.cards",
                                    numeral(ui, row->traits), numeral(ui, row->jobs));

    draw_box(ui->canvas, rect, 10, chosen ? DEEP_TEAL : colour_mix(NIGHT, DUSK, 0.5F));
    draw_clipped_line(ui, cut_left(&room, NAME_W, 2 * GAP), deck_label(ui, row->path.text),
                      (TextStyle){.size = 32, .colour = wrong ? MIST : WHITE, .align = ALIGN_LEFT});
    draw_paragraph(ui, room, about, .size = 25, .colour = wrong ? CORAL : WHITE,
                   .align = ALIGN_LEFT);
    if (hotspots_add(&ui->hotspots, id, rect, wrong ? ROLE_BARRED : ROLE_CHOICE)) {
        draw_focus(ui, rect, 10);
    }
}

static const char *where_label(Shell *shell, const Decks *decks)
{
    StorePath folder = decks_folder(shell->store);
    Error clean;

    if (!folder.text[0]) {
        return say(shell->ui, "decks.no_folder");
    }
    error_set(&clean, "%s", folder.text);
    return say(shell->ui, decks->files.has_more ? "decks.too_many" : "decks.where", clean.text,
               numeral(shell->ui, MAX_LISTED_DECKS));
}

static void draw(Shell *shell, void *state)
{
    const Decks *decks = state;
    Ui *ui = shell->ui;
    Rect whole = draw_dialog(ui, DIALOG_W, DIALOG_H, say(ui, "decks.title")), room = whole;
    Rect foot = cut_bottom(&room, FOOT_H, GAP);

    draw_paragraph(ui, cut_bottom(&room, WHERE_H, GAP), where_label(shell, decks), .size = 25,
                   .colour = MIST);
    for (int i = 0; i < pager_end(&decks->pager) - pager_first(&decks->pager); i++) {
        draw_row(shell, &decks->rows[i], HOTSPOT(AT_DECK, i, 0), rect_row(room, i, ROWS, GAP));
    }
    button(ui, REFRESH, cut_left(&foot, REFRESH_W, 0), .label = say(ui, "decks.refresh"));
    draw_paged_foot(ui, &decks->pager, PAGE, BACK, whole);
}

const Scene DECKS_SCENE = {
    .state_size = sizeof(Decks), .overlay = true, .enter = enter, .input = input, .draw = draw};
