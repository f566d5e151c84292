#include "src/scenes/menus/statistics_scene.h"

#include "src/scenes/pager.h"
#include "src/scenes/scenes.h"
#include "ui/cards/pieces.h"
#include "ui/widgets/widgets.h"

enum { BACK = 1, PAGER };
enum { POSTERS = 4 };

typedef struct {
    Statistics statistics;
    Pager pager;
} StatisticsScene;

Statistics *statistics_on_show(const Shell *shell)
{
    return &((StatisticsScene *)scene_state(shell, &STATISTICS_SCENE))->statistics;
}

static void enter(Shell *shell, void *state)
{
    StatisticsScene *scene = state;

    store_read(shell->store, STATISTICS_FILE, statistics_parse, &scene->statistics);
    scene->pager.per_page = POSTERS;
}

static void input(Shell *shell, void *state, const Intent *intent)
{
    StatisticsScene *scene = state;

    if (intent_leaves(intent, BACK)) {
        scene_pop(shell);
    } else if (pager_input(&scene->pager, PAGER, intent)) {
        shell_sound(shell, SOUND_PAGE);
    }
}

static void draw_share(Ui *ui, Rect row, const char *key, int part, int whole, Rgba colour)
{
    draw_text(ui, rect_in(row, 0, 0, row.w - 116, 38), say(ui, key), .size = 24, .colour = INK,
              .align = ALIGN_LEFT);
    draw_text(ui, rect_in(row, row.w - 110, 0, 110, 38), format(ui, "%d / %d", part, whole),
              .size = 28, .colour = INK, .align = ALIGN_RIGHT);
    draw_share_bar(ui, rect_in(row, 0, 42, row.w, 20), part, whole, OLD_PAPER, colour);
}

static void draw_career(Shell *shell, const Career *career, Rect poster, bool leads)
{
    Ui *ui = shell->ui;
    const int *stats = career->stats;
    int leader = deck_find_leader(room_deck(shell->room), career->leader),
        suit = leader == NONE ? 0 : leader;
    const char *leader_name = leader == NONE
                                  ? career->leader
                                  : room_deck(shell->room)->leaders[leader].name.in[ui->language];
    Rect row = rect_in(poster, 30, 388, poster.w - 60, 64);

    draw_paper(ui, poster);
    draw_text(ui, rect_in(poster, 24, 24, poster.w - 48, 62),
              career->name[0] ? career->name : leader_name, .size = 44, .colour = suit_dark(suit));
    draw_leader(ui, suit, rect_in(poster, 75, 98, 270, 270));
    if (leads) {
        draw_picture(ui->canvas, "pieces/rosette", rect_in(poster, 294, 262, 96, 120));
    }
    draw_share(ui, row, "statistics.wins", stats[STAT_WINS], stats[STAT_GAMES], suit_dark(suit));
    draw_share(ui, rect_moved(row, 0, 82), "statistics.bluffs", stats[STAT_BLUFFS_WORKED],
               stats[STAT_BLUFFS], suit_dark(suit));
    draw_share(ui, rect_moved(row, 0, 164), "statistics.doubts", stats[STAT_DOUBTS_RIGHT],
               stats[STAT_DOUBTS], suit_dark(suit));
    draw_text(ui, rect_in(row, 0, 254, 260, 64), say(ui, "statistics.best"), .size = 24,
              .colour = INK, .align = ALIGN_LEFT);
    draw_tech_value(ui, stats[STAT_BEST_SCORE], rect_in(row, row.w - 68, 252, 68, 68));
}

static void draw_nobody_yet(Ui *ui, Rect panel)
{
    draw_panel(ui, panel);
    for (int suit = 0; suit < LEADER_COUNT; suit++) {
        draw_leader(
            ui, suit,
            centred_cell(rect_in(panel, 0, 50, panel.w, 200), suit, LEADER_COUNT, 224, 200));
    }
    draw_paragraph(ui, rect_in(panel, 60, 270, panel.w - 120, 140), say(ui, "statistics.empty"),
                   .size = 32, .colour = WHITE);
}

static void draw(Shell *shell, void *state)
{
    StatisticsScene *scene = state;
    Ui *ui = shell->ui;
    const Career *careers = scene->statistics.careers;
    Rect area = draw_set(ui, "scenes/saloon"), wall = rect_in(area, 0, 180, area.w, 736);

    scene->pager.count = scene->statistics.career_count;
    int first = pager_first(&scene->pager), end = pager_end(&scene->pager);

    draw_heading(ui, rect_in(area, 360, 44, 1200, 100), say(ui, "title.statistics"), 72);
    button(ui, BACK, rect_in(area, 790, 952, 340, 76), .label = say(ui, "menu.back"), .size = 32,
           .primary = true);
    draw_pager(ui, &scene->pager, PAGER, 0, rect_in(area, 1560, 960, 280, 60));
    if (end == 0) {
        draw_nobody_yet(ui, rect_around(rect_centre(wall), 1040, 440));
    }
    for (int i = first; i < end; i++) {
        int wins = careers[i].stats[STAT_WINS];
        draw_career(shell, &careers[i], centred_cell(wall, i - first, end - first, 448, 420),
                    wins > 0 && wins == careers[0].stats[STAT_WINS]);
    }
}

const Scene STATISTICS_SCENE = {.state_size = sizeof(StatisticsScene),
                                .music = MUSIC_TITLE,
                                .enter = enter,
                                .input = input,
                                .draw = draw};
