/* The title screen. */
#include "src/scenes/demo.h"
#include "src/scenes/scenes.h"
#include "src/scenes/table/guide/tutorial/tutorial.h"
#include "ui/cards/scoundrel.h"
#include "ui/table/board.h"
#include "ui/widgets/widgets.h"

typedef enum {
    CONTINUE = 1,
    TOGETHER,
    QUICK_GAME,
    NEW_GAME,
    TUTORIAL,
    RULES,
    DEMO,
    GALLERY,
    STATISTICS,
    SAVES,
    SETTINGS,
    LANGUAGE,
    CREDITS,
    QUIT,
    ITEM_END
} Item;

static const struct {
    const char *label;
    const Scene *opens;
} ITEMS[ITEM_END] = {
    [CONTINUE] = {"menu.continue"},
    [TOGETHER] = {"title.together", &LOBBY_SCENE},
    [QUICK_GAME] = {"title.quick"},
    [NEW_GAME] = {"title.new", &SETUP_SCENE},
    [TUTORIAL] = {"title.tutorial"},
    [RULES] = {"menu.rules", &RULES_SCENE},
    [DEMO] = {"title.demo"},
    [GALLERY] = {"title.gallery", &GALLERY_SCENE},
    [STATISTICS] = {"title.statistics", &STATISTICS_SCENE},
    [SAVES] = {"menu.saves", &SAVES_SCENE},
    [SETTINGS] = {"menu.settings", &SETTINGS_SCENE},
    [LANGUAGE] = {"menu.other_language"},
    [CREDITS] = {"title.credits", &CREDITS_SCENE},
    [QUIT] = {"menu.quit"},
};

/* Left alone for this long, the title starts the demo. */
#define IDLE_SECONDS 60.0F

enum { ROW_HEIGHT = 70, SMALL_ROW_HEIGHT = 58, SMALL_COLUMNS = 3, GAP = 10 };

#define CARD_SECONDS 6.0F

typedef struct {
    bool saved; /* there is a game to continue */
    float time;
    float idle;
} Title;

static void enter(Shell *shell, void *state)
{
    Title *title = state;

    room_leave_game(shell->room);
    title->saved = room_can_continue(shell->room);
    title->time = CARD_SECONDS / 2;
}

static void start_quick_game(Shell *shell)
{
    Lineup lineup = lineup_against(SITTER_NORMAL);

    rng_shuffle(&shell->dice, lineup.leaders, MAX_PLAYERS);
    games_deal(shell, &lineup, GAME_KEPT);
}

static void input(Shell *shell, void *state, const Intent *intent)
{
    Title *title = state;

    title->idle = 0;
    switch (intent->hotspot) {
    case CONTINUE:
        games_continue(shell);
        break;
    case QUICK_GAME:
        start_quick_game(shell);
        break;
    case TUTORIAL:
        tutorial_start(shell);
        break;
    case DEMO:
        demo_start(shell);
        break;
    case LANGUAGE:
        shell_step_setting(shell, SETTING_LANGUAGE, 1);
        break;
    case QUIT:
        shell->quit = true;
        break;
    default:
        if (ITEMS[intent->hotspot].opens) {
            scene_push(shell, ITEMS[intent->hotspot].opens);
        }
    }
}

static void update(Shell *shell, void *state, float seconds)
{
    Title *title = state;

    title->time += shell->ui->reduced_motion ? 0 : seconds;
    title->idle += seconds;
    if (title->idle > IDLE_SECONDS) {
        demo_start(shell);
    }
}

/* One trait card after another takes one job after another: the game's idea, without a word. */
static void draw_parade(Shell *shell, const Title *title, Rect place)
{
    Ui *ui = shell->ui;
    float time = title->time + shell_blend(shell) * TICK_SECONDS;
    int turn = (int)(time / CARD_SECONDS);
    float slide = ui->reduced_motion ? 1 : part_of(fmodf(time, CARD_SECONDS), 0.5F, 1.4F);
    ScoundrelCard cards[2];

    for (int i = 0; i < 2; i++) {
        Scoundrel scoundrel = {(1 + (turn + i) * 7) % room_deck(shell->room)->trait_count,
                               (16 + (turn + i) * 13) % room_deck(shell->room)->job_count};
        cards[i] = scoundrel_card(room_deck(shell->room), scoundrel);
    }
    draw_glow(ui->canvas, rect_inset(place, 4, 4), 20, 28, 0x000000C0);
    draw_large_card(ui, cards[0], place, (ui->canvas->screen.w - place.x) * (1 - ease(slide)));
    prepare_large_card(ui, cards[1], place);
    ui->moving |= !ui->reduced_motion;
}

static bool draw_item(Ui *ui, const Title *title, Item item, Rect rect, float size)
{
    return button(ui, item, rect, .label = say(ui, ITEMS[item].label), .size = size,
                  .why = item == CONTINUE && !title->saved ? say(ui, "title.no_save") : NULL,
                  .primary = item == (title->saved ? CONTINUE : TOGETHER));
}

static void draw_menu(Ui *ui, const Title *title, Rect menu)
{
    Rect resume = cut_top(&menu, ROW_HEIGHT, GAP), together = cut_top(&menu, ROW_HEIGHT, GAP);
    Rect alone = cut_top(&menu, ROW_HEIGHT, GAP), beside = rect_moved(alone, alone.w, ROW_HEIGHT);

    draw_item(ui, title, CONTINUE, resume, 34);
    if (draw_item(ui, title, TOGETHER, together, 34)) {
        ui->hint = (Hint){beside, say(ui, "title.together.hint")};
    }
    if (draw_item(ui, title, QUICK_GAME, rect_column(alone, 0, 2, GAP), 32)) {
        ui->hint = (Hint){
            beside, say(ui, "title.quick.hint", title->saved ? say(ui, "title.replaces") : "")};
    }
    if (draw_item(ui, title, NEW_GAME, rect_column(alone, 1, 2, GAP), 32)) {
        ui->hint = (Hint){beside, say(ui, "title.new.hint")};
    }
    draw_item(ui, title, TUTORIAL, cut_top(&menu, ROW_HEIGHT, 3 * GAP), 34);
    for (Item item = RULES; item < ITEM_END;) {
        Rect row = cut_top(&menu, SMALL_ROW_HEIGHT, GAP);

        for (int column = 0; column < SMALL_COLUMNS && item < ITEM_END; column++) {
            draw_item(ui, title, item++, rect_column(row, column, SMALL_COLUMNS, GAP), 25);
        }
    }
}

static void draw(Shell *shell, void *state)
{
    Ui *ui = shell->ui;
    Rect area = draw_set(ui, "scenes/title");

    draw_picture(ui->canvas, logo_picture(ui->canvas->assets, ui->language).text,
                 rect_in(area, 30, 40, 810, 360));
    draw_text(ui, rect_in(area, 90, 392, 680, 44), say(ui, "title.tagline"), .size = 32,
              .colour = WHITE, .outlined = true);
    draw_parade(shell, state, rect_in(area, 1520, 548, 360, 504));
    draw_menu(ui, state, rect_in(area, 150, 470, 512, 560));
    prepare_town(ui);
}

const Scene TITLE_SCENE = {.state_size = sizeof(Title),
                           .music = MUSIC_TITLE,
                           .enter = enter,
                           .input = input,
                           .update = update,
                           .draw = draw};
