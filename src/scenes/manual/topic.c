#include "src/scenes/manual/topic.h"

#include "src/scenes/manual/manual.h"
#include "src/scenes/manual/sets.h"

#define REHEARSAL_SECONDS 0.25F

Shot shot_at(Shell *shell, float time)
{
    return (Shot){shell, shell->ui, client_deck(shell->room), time};
}

const char *topic_words(const Topic *topic, const Shot *shot, const char *part)
{
    const char *list[MAX_BLANKS + 2] = {format(shot->ui, "manual.%s.%s", topic->id, part)};

    if (topic->blanks) {
        Blanks blanks = topic->blanks(shot);
        memcpy(list + 1, blanks.texts, sizeof blanks.texts);
    }
    return say_list(shot->ui, list);
}

/* Pictures are made in the background when first drawn. Drawing the last frame unseen has them
 * ready before their cues. */
static void rehearse(const Topic *topic, Shot shot)
{
    Placement before = canvas_fade(shot.ui->canvas, 0);

    shot.time = topic->seconds;
    topic->draw(&shot);
    shot.ui->canvas->place = before;
}

void topic_draw(const Topic *topic, const Shot *shot, Rect frame)
{
    Canvas *canvas = shot->ui->canvas;
    Placement before = canvas_clip(canvas, frame);

    canvas_zoom(canvas, frame, FILM_W, FILM_H);
    if (shot->time < REHEARSAL_SECONDS) {
        rehearse(topic, *shot);
    }
    draw_film_set(shot, topic->set);
    topic->draw(shot);
    canvas->place = before;
    draw_ring(canvas, rect_inset(frame, -7, -7), 14, 10, INK);
    draw_ring(canvas, rect_inset(frame, -4, -4), 11, 4, BRASS);
}

void topic_sound(const Topic *topic, Shell *shell, float from, float to)
{
    for (const Cue *cue = topic->cues; cue < topic->cues + MAX_CUES && cue->sound; cue++) {
        if (cue->at >= from && cue->at < to) {
            shell_sound(shell, cue->sound);
        }
    }
}

int intent_turn(const Intent *intent)
{
    return (intent->action == ACTION_RIGHT || intent->hotspot == MANUAL_NEXT) -
           (intent->action == ACTION_LEFT || intent->hotspot == MANUAL_PREVIOUS);
}
