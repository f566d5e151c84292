/* Every achievement, with those that have been earned lit up. */
#include "src/scenes/front/front.h"
#include "src/store/cosmetics.h"

enum { COLUMNS = 5, ROWS = ACHIEVEMENT_COUNT / COLUMNS, GAP = 10, PADDING = 12 };

/* In the order of engine/story/achievements.c. */
static const Likeness FACES[ACHIEVEMENT_COUNT] = {
    {"jolly", "cowpoke"},     {"nervous", "lookout"},     {"bullish", "blaster"},
    {"deathless", "doctor"},  {"loud", "ringmaster"},     {"steely", "cardsharp"},
    {"smug", "dealer"},       {"invisible", "magician"},  {"grinning", "lawyer"},
    {"sheepish", "preacher"}, {"howling", "tracker"},     {"venomous", "hypnotist"},
    {"lovesick", "mime"},     {"dapper", "mayor"},        {"fiendish", "bandit"},
    {"two-faced", "forger"},  {"wise", "appraiser"},      {"sunburnt", "conductor"},
    {"gilded", "tycoon"},     {"shaggy", "prospector"},   {"clockwork", "inventor"},
    {"starborn", "chemist"},  {"battered", "blacksmith"}, {"bratty", "deputy"},
    {"cocky", "gunslinger"},
};

const char *achievement_name(Ui *ui, int achievement)
{
    return say(ui, format(ui, "achievement.%s", achievement_id(achievement)));
}

const char *achievement_deed(Ui *ui, int achievement)
{
    return say(ui, format(ui, "achievement.%s.how", achievement_id(achievement)),
               numeral(ui, achievement_amount(achievement)));
}

void draw_achievement(Ui *ui, int achievement, bool earned, Rect rect)
{
    Rect room = rect_inset(rect, PADDING, PADDING);
    Rect face = rect_fitted(cut_left(&room, fminf(room.h, room.w * 0.31F), PADDING - 2), 1);
    float size = fminf(room.w / 8.5F, 34);

    draw_plate(ui->canvas, rect, 12, earned ? PAPER : NIGHT);
    draw_likeness(ui, FACES[achievement], face, earned ? UNTINTED : UNLIT);
    if (earned) {
        draw_picture(ui->canvas, "pieces/rosette", rect_in(face, -8, face.h - 40, 44, 55));
    }
    draw_text(ui, cut_top(&room, size * 1.4F, 0), achievement_name(ui, achievement), .size = size,
              .colour = earned ? RUST : GOLD, .align = ALIGN_LEFT);
    draw_paragraph(ui, room, achievement_deed(ui, achievement), .size = size * 0.82F,
                   .colour = earned ? INK : MIST, .align = ALIGN_LEFT, .from_top = true);
}

static void input(Shell *shell, void *state, const Intent *intent)
{
    (void)state;
    page_input(shell, intent);
}

static void draw(Shell *shell, void *state)
{
    Ui *ui = shell->ui;
    AchievementSet earned = achievements_of(room_profile(shell->room));
    Page page = draw_page(ui, say(ui, "achievements.title"));

    (void)state;
    for (int i = 0; i < ACHIEVEMENT_COUNT; i++) {
        Rect row = rect_row(page.body, i / COLUMNS, ROWS, GAP);

        draw_achievement(ui, i, has_bit(earned, i), rect_column(row, i % COLUMNS, COLUMNS, GAP));
    }
    draw_text(ui, draw_page_foot(shell, page.foot),
              say(ui, "achievements.count", numeral(ui, count_bits(earned)),
                  numeral(ui, ACHIEVEMENT_COUNT)),
              .size = 34, .colour = GOLD, .outlined = true);
}

const Scene ACHIEVEMENTS_SCENE = {.music = MUSIC_TITLE, .input = input, .draw = draw};
