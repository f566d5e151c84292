/* What to know before the first turn: the goal, a player's pieces, the secrets and the keys. */
#include "src/scenes/manual/props.h"
#include "src/shell/labels.h"
#include "ui/table/words.h"
#include "ui/widgets/widgets.h"

static void draw_goal(const Shot *shot)
{
    Ui *ui = shot->ui;
    float ride = beat(shot, 3.2F, 2.2F);
    Rect agents = {lerp(-660, 20, ease_out(ride)), 170, 640, 300};

    for (Location location = 0; location < LOCATION_COUNT; location++) {
        Rect safe = {700 + location * 260, 190 - 50 * (location % 2), 228, 240};
        float opens = 0.7F + 0.7F * location;
        show_rays(shot, safe, TEAL, opens);
        if (shot->time < opens) {
            draw_shut_safe(shot->ui, location, safe);
        } else {
            draw_open_safe(ui, shot->deck, best_piece(shot->deck, location), safe,
                           ease_out(beat(shot, opens, 0.5F)));
        }
    }
    show_rays(shot, rect_moved(agents, 0, -30), WHITE, 3.6F);
    draw_picture(ui->canvas, format(ui, "scenes/agents-%d", (int)(ride * 14) % 2 + 1), agents);
    show_label(shot, (Point){340, 70}, label(shot, "agents", NULL), WHITE, 4);
    show_label(shot, (Point){1074, 70}, label(shot, "most_tech", NULL), GOLD, 4.6F);
}

const Topic GOAL_TOPIC = {
    .id = "goal",
    .set = SET_NIGHT,
    .seconds = 7,
    .draw = draw_goal,
};

static void draw_setup(const Shot *shot)
{
    Ui *ui = shot->ui;
    const Rect marks = {900, 330, 76, 76};

    draw_leader(ui, YOU, (Rect){50, 100, 280, 280});
    show_label(shot, (Point){190, 410}, shot->deck->leaders[YOU].name.in[ui->language], GOLD,
               ALWAYS);
    for (int card = 0; card < CARD_COUNT; card++) {
        Rect rect = {470 + card * 130, 96, POKER_W, POKER_H};
        float dealt = beat(shot, 0.1F * card, 0.6F);
        draw_card_turning(ui, YOU, card, hop(rect_moved(rect, -card * 130, 0), rect, dealt), dealt);
    }
    show_label(shot, (Point){915, 52}, label(shot, "cards", NULL), WHITE, 1);
    for (int i = 0; i < STARTING_MONEY; i++) {
        show_picture(shot, "pieces/coin", (Rect){390 + i * 26, 336, 70, 70}, 1.2F + 0.1F * i);
    }
    show_label(shot, (Point){464, 452}, format(ui, "$%d", STARTING_MONEY), WHITE, 1.4F);
    for (int i = 0; i < HENCHMEN; i++) {
        show_picture(shot, "pieces/henchman-spade", (Rect){580 + i * 92, 296, 90, 120},
                     1.7F + 0.1F * i);
    }
    show_picture(shot, "pieces/bars", (Rect){761, 292, 96, 128}, 2.2F);
    show_label(shot, (Point){717, 452}, say(ui, "tip.henchmen"), WHITE, 1.9F);

    Placement before = enter_at(shot, rect_in(marks, 0, 0, 556, 76), 2.4F);
    draw_mark_row(shot, marks, 80, NONE);
    restore(shot, before);
    show_label(shot, (Point){1178, 452}, label(shot, "marks", NULL), WHITE, 2.5F);
}

static Blanks starting_pieces(const Shot *shot)
{
    return (Blanks){{numeral(shot->ui, STARTING_MONEY),
                     marks_label(shot->ui, shot->deck, bit(MARK_COUNT) - 1)}};
}

const Topic SETUP_TOPIC = {
    .id = "setup",
    .set = SET_CARD_TABLE,
    .seconds = 3,
    .draw = draw_setup,
    .blanks = starting_pieces,
};

static void draw_secrets(const Shot *shot)
{
    Ui *ui = shot->ui;
    const Rect marked = {290, 190, 152, 160};
    Placement before = enter_at(shot, (Rect){50, 140, 400, 260}, 0.1F);

    draw_small_card(ui, example_card(shot->deck, 2), (Rect){80, 150, SMALL_CARD_W, SMALL_CARD_H});
    draw_shut_safe(shot->ui, LOCATION_ESTATE, marked);
    draw_mark(ui, HEARTS, shot->deck->numbers.marks[0], mark_rect(marked, HEARTS));
    draw_picture(ui->canvas, "pieces/eye", (Rect){215, 40, 90, 90});
    restore(shot, before);
    show_label(shot, (Point){260, 446}, say(ui, "manual.secrets.1"), LIME, 0.1F);

    before = enter_at(shot, (Rect){550, 140, 400, 260}, 0.7F);
    draw_poker_card(ui, YOU, 0, (Rect){560, 193, POKER_W, POKER_H});
    draw_poker_card(ui, YOU, 4, (Rect){656, 193, POKER_W, POKER_H});
    draw_open_safe(ui, shot->deck, best_piece(shot->deck, LOCATION_ESTATE),
                   (Rect){790, 190, 152, 160}, 1);
    draw_leader(ui, YOU, (Rect){700, 36, 100, 100});
    restore(shot, before);
    show_label(shot, (Point){750, 446}, say(ui, "manual.secrets.2"), GOLD, 0.7F);

    before = enter_at(shot, (Rect){1040, 140, 400, 260}, 1.3F);
    draw_picture(ui->canvas, "pieces/deck-traits", (Rect){1040, 193, POKER_W, POKER_H});
    draw_picture(ui->canvas, "pieces/deck-jobs", (Rect){1160, 193, POKER_W, POKER_H});
    draw_shut_safe(shot->ui, LOCATION_LABORATORY, (Rect){1290, 190, 152, 160});
    draw_picture(ui->canvas, "pieces/lock", (Rect){1195, 40, 90, 90});
    restore(shot, before);
    show_label(shot, (Point){1240, 446}, say(ui, "manual.secrets.3"), CORAL, 1.3F);
}

const Topic SECRETS_TOPIC = {
    .id = "secrets",
    .set = SET_NIGHT,
    .seconds = 2,
    .draw = draw_secrets,
};

/* A large key that is pressed at `start`, with what it does written under it. */
static void show_key(const Shot *shot, Rect key, Action action, float start)
{
    Ui *ui = shot->ui;
    Rect cap = rect_in(key, 6, 5 + 9 * arch(beat(shot, start, 0.4F)), key.w - 12, key.h - 22);

    show_halo(shot, key, start);
    draw_plate(ui->canvas, key, 14, OLD_PAPER);
    draw_box(ui->canvas, cap, 10, WHITE);
    draw_text(ui, rect_inset(cap, 6, 0), action_label(shot->shell, action), .size = 52,
              .colour = INK);
    show_label(shot, (Point){rect_centre(key).x, rect_bottom(key) + 38},
               say(ui, format(ui, "action.%s", action_name(action))), WHITE, ALWAYS);
}

static void draw_controls(const Shot *shot)
{
    const Rect board = {110, 30, 1280, 460};

    draw_panel(shot->ui, board);
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        int row = seat / 2, right = seat % 2;
        Rect key = rect_in(board, 130 + right * 900, 36 + row * 216, 120, 110);
        show_key(shot, key, ACTION_DOUBT + seat, 3.3F + 0.3F * seat);
        draw_henchman(shot->ui, seat, rect_in(key, right ? 140 : -102, 0, 82, 110));
    }
    show_key(shot, rect_in(board, 410, 252, 460, 110), ACTION_PEEK, 0.6F);

    float turned = beat(shot, 0.8F, 0.4F);
    for (int i = 0; i < HAND_SIZE; i++) {
        draw_card_turning(shot->ui, YOU, 2 * i, rect_in(board, 408 + i * 118, 56, POKER_W, POKER_H),
                          turned);
    }
}

static Blanks keys(const Shot *shot)
{
    static const Action named[MAX_BLANKS] = {ACTION_PEEK, ACTION_HELP,  ACTION_UNDO,
                                             ACTION_LOOK, ACTION_SPLIT, ACTION_LOG};
    Blanks blanks;

    for (int i = 0; i < MAX_BLANKS; i++) {
        blanks.texts[i] = action_label(shot->shell, named[i]);
    }
    return blanks;
}

const Topic CONTROLS_TOPIC = {
    .id = "controls",
    .set = SET_CARD_TABLE,
    .seconds = 6,
    .draw = draw_controls,
    .blanks = keys,
    .cues = {{0.8F, SOUND_CARD_FLIP},
             {3.3F, SOUND_CLICK},
             {3.6F, SOUND_CLICK},
             {3.9F, SOUND_CLICK},
             {4.2F, SOUND_CLICK}},
};
