#include "ui/cards/faces.h"

#include "engine/rivals/rival.h"
#include "ui/lang/rival_words.h"

enum { GESTURE_POSES = 2, POSES_A_SECOND = 4 };

const char *rival_name(const Ui *ui, const Rival *rival)
{
    return rival_name_in(ui->phrases, ui->language, rival);
}

/* A rival has one face, so a mood is a clear sheet over it. A claim has none, which leaves a
 * gesture as the only thing to see. */
static const char *mood_picture(Ui *ui, Mood mood)
{
    return mood == MOOD_CALM || mood == MOOD_CLAIMING ? NULL
                                                      : format(ui, "rivals/%s", mood_name(mood));
}

static const char *pose_picture(Ui *ui, const Rival *rival, int pose)
{
    return format(ui, "rivals/%s-%d", rival->tell.gesture, pose + 1);
}

void draw_rival(Ui *ui, const Rival *rival, Mood mood, Rect square)
{
    Rect inside = portrait_inside(square);
    const char *sheet = mood_picture(ui, mood);

    draw_picture(ui->canvas, format(ui, "traits/%s", rival->trait), inside);
    draw_picture(ui->canvas, format(ui, "jobs/%s", rival->job), inside);
    if (sheet) {
        draw_picture(ui->canvas, sheet, inside);
    }
    draw_portrait_frame(ui, square);
}

void draw_player(Ui *ui, int suit, const Rival *rival, Mood mood, Rect square)
{
    if (rival) {
        draw_rival(ui, rival, mood, square);
    } else {
        draw_leader_mood(ui, suit, mood, square);
    }
}

void prepare_player(Ui *ui, int suit, const Rival *rival, Rect square)
{
    if (!rival) {
        prepare_leader_moods(ui, suit, square);
        return;
    }
    for (Mood mood = MOOD_DOUBTED; mood < MOOD_COUNT; mood++) {
        prepare_picture(ui->canvas, mood_picture(ui, mood), portrait_inside(square));
    }
    for (int pose = 0; rival->tell.gesture[0] && pose < GESTURE_POSES; pose++) {
        prepare_picture(ui->canvas, pose_picture(ui, rival, pose), portrait_inside(square));
    }
}

void draw_gesture(Ui *ui, const Rival *rival, Rect square)
{
    if (rival->tell.gesture[0]) {
        int pose = (int)(ui_idle_time(ui) * POSES_A_SECOND) % GESTURE_POSES;

        draw_picture(ui->canvas, pose_picture(ui, rival, pose), portrait_inside(square));
        draw_portrait_frame(ui, square);
    }
}

void draw_tell(Ui *ui, const Rival *rival, const Player *player, Slot slot, Rect square)
{
    if (rival && has_bit(player->tells, slot)) {
        draw_gesture(ui, rival, square);
    }
}
