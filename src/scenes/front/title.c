/* The title screen: a signpost, and a card being made. */
#include "src/scenes/demo.h"
#include "src/scenes/front/front.h"
#include "src/scenes/table/guide/tips/tips.h"
#include "src/store/progress_file.h"
#include "ui/cards/scoundrel.h"
#include "ui/table/board.h"

/* The signboards, and then the small buttons under them. */
typedef enum { CONTINUE = 1, ALONE, TOGETHER, LEARN, MORE, LANGUAGE, QUIT, ITEM_END } Item;

static const struct {
    const char *label;
    const char *picture;
    const Scene *opens;
} ITEMS[ITEM_END] = {
    [CONTINUE] = {"menu.continue", "pieces/card-back-heart"},
    [ALONE] = {"title.alone", "pieces/safe-laboratory", &ALONE_SCENE},
    [TOGETHER] = {"title.together", "pieces/henchman-heart", &LOBBY_SCENE},
    [LEARN] = {"title.learn", "pieces/star", &LEARN_SCENE},
    [MORE] = {"title.more", .opens = &MORE_SCENE},
    [LANGUAGE] = {"menu.other_language"},
    [QUIT] = {"menu.quit"},
};

/* Left alone for this long, the title starts the demo. */
#define IDLE_SECONDS 60.0F

enum { SIGN_W = 600, SIGN_H = 116, POST_W = 80, POST_H = 640, SMALL_H = 62, GAP = 10 };

#define CARD_SECONDS 6.0F

typedef struct {
    bool saved; /* there is a game to continue */
    bool newcomer;
    float time;
    float idle;
} Title;

/* The sign that is gold. */
static Item suggestion(const Title *title)
{
    return title->saved ? CONTINUE : title->newcomer ? LEARN : ALONE;
}

static void enter(Shell *shell, void *state)
{
    Title *title = state;

    room_leave_game(shell->room);
    title->saved = room_can_continue(shell->room);
    title->newcomer = !title->saved && !store_has(shell->store, TIPS_FILE) &&
                      !store_has(shell->store, PROGRESS_FILE) && !store_has(shell->store, AUTOSAVE);
    title->time = CARD_SECONDS / 2;
}

static void input(Shell *shell, void *state, const Intent *intent)
{
    Title *title = state;

    title->idle = 0;
    switch (intent->hotspot) {
    case CONTINUE:
        games_continue(shell);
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

static void draw_sign(Ui *ui, const Title *title, Item item, Rect rect)
{
    enum { INSET_X = 26, TIP_W = 40, PICTURE_W = 72, LABEL_H = 52, SWING = 14 };
    bool primary = item == suggestion(title);
    bool hot = hotspots_add(&ui->hotspots, item, rect_inset(rect, 0, 3), ROLE_CHOICE);
    Rect board = rect_moved(rect, hot ? SWING : 0, 0), room = rect_inset(board, INSET_X, 0);
    const char *line = item == CONTINUE           ? "title.continue.line"
                       : item == LEARN && primary ? "title.learn.first"
                                                  : format(ui, "%s.line", ITEMS[item].label);

    room = rect_in(room, 0, 14, room.w - TIP_W, 80);
    draw_picture(ui->canvas,
                 format(ui, "pieces/signboard%s%s", primary ? "-gold" : "", hot ? "-lit" : ""),
                 board);
    draw_picture(ui->canvas, ITEMS[item].picture, rect_inset(cut_left(&room, PICTURE_W, 18), 0, 4));
    draw_text(ui, cut_top(&room, LABEL_H, -4), say(ui, ITEMS[item].label), .size = 42,
              .font = FONT_SIGN, .colour = primary ? INK : GOLD, .align = ALIGN_LEFT);
    draw_text(ui, room, say(ui, line), .size = 23, .colour = primary ? INK : PAPER,
              .align = ALIGN_LEFT);
}

static Rect place_of(Rect room, Item item)
{
    return rect_in(room, 0, (item - CONTINUE) * (SIGN_H + 2), SIGN_W, SIGN_H);
}

/* Each sign keeps its place, whether or not there is a game to continue. There are never more than
 * six buttons, so the language, which a newcomer may need before all else, makes way for that. */
static void draw_signpost(Ui *ui, const Title *title, Rect room)
{
    Item top = title->saved ? CONTINUE : ALONE;
    int signs = MORE - top, small = title->saved ? 2 : 3;
    Rect row = rect_moved(place_of(room, MORE), 0, GAP);

    draw_picture(ui->canvas, "pieces/signpost",
                 rect_in(place_of(room, top), POST_W / 2.0F, -28, POST_W, POST_H));
    for (int i = 0; i < signs; i++) { /* the focus starts on the first that is drawn */
        Item item = top + (suggestion(title) - top + i) % signs;

        draw_sign(ui, title, item, place_of(room, item));
    }
    row = rect_in(row, 0, 0, SIGN_W - 4 * GAP, SMALL_H);
    for (int i = 0; i < small; i++) {
        Item item = i == small - 1 ? QUIT : MORE + i;

        button(ui, item, rect_column(row, i, small, GAP), .label = say(ui, ITEMS[item].label));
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
    draw_signpost(ui, state, rect_in(area, 110, 470, SIGN_W, 570));
    prepare_town(ui);
}

const Scene TITLE_SCENE = {.state_size = sizeof(Title),
                           .music = MUSIC_TITLE,
                           .enter = enter,
                           .input = input,
                           .update = update,
                           .draw = draw};
