/* A few lines of story, as faces and speech bubbles. */
#include "src/scenes/trail/parts.h"

#include "engine/rivals/rival.h"
#include "ui/cards/faces.h"

#define LINE_SECONDS 0.35F

typedef struct {
    const char *speaker; /* NULL for the narrator */
    const char *words;
} Speech;

int dialogue_length(const char *dialogue)
{
    int lines = 1;

    for (const char *at = strchr(dialogue, '\n'); at; at = strchr(at + 1, '\n')) {
        lines++;
    }
    return lines;
}

static Speech speech_at(Ui *ui, const char *dialogue, int index)
{
    for (; index > 0; index--) {
        dialogue += strcspn(dialogue, "\n") + 1;
    }
    const char *line = format(ui, "%.*s", (int)strcspn(dialogue, "\n"), dialogue);
    int id_length = (int)strspn(line, "abcdefghijklmnopqrstuvwxyz-");

    if (strncmp(line + id_length, ": ", 2) != 0) {
        return (Speech){NULL, line};
    }
    return (Speech){format(ui, "%.*s", id_length, line), line + id_length + 2};
}

static void draw_speech_bubble(Ui *ui, Speech speech, Rect row)
{
    enum { NAME_H = 32, TAIL = 26, GAP = 24 };
    const Rival *rival = rival_named(speech.speaker);
    Rect face = cut_left(&row, row.h, GAP), room = rect_inset(row, 22, 8);

    if (rival) {
        draw_rival(ui, rival, MOOD_CALM, face);
    } else {
        draw_picture(ui->canvas, "trail/traveler-face", face);
    }
    draw_plate(ui->canvas, row, 18, WHITE);
    draw_picture(ui->canvas, "trail/tail",
                 rect_around((Point){row.x - TAIL / 4.0F, rect_centre(row).y}, TAIL, TAIL));
    draw_text(ui, cut_top(&room, NAME_H, 0),
              rival ? rival_name(ui, rival) : say(ui, "trail.traveler"), .size = 25, .colour = RUST,
              .align = ALIGN_LEFT, .font = FONT_SIGN);
    draw_paragraph(ui, room, speech.words, .size = 32, .colour = INK, .align = ALIGN_LEFT);
}

void draw_dialogue(Ui *ui, const char *dialogue, int first, int rows, float age, Rect room)
{
    enum { ROW_H = 132, GAP = 16 };
    int count = at_most(rows, dialogue_length(dialogue) - first);

    room = rect_around(rect_centre(room), room.w, fminf(room.h, count * (ROW_H + GAP) - GAP));
    for (int i = 0; i < count; i++) {
        Speech speech = speech_at(ui, dialogue, first + i);
        Rect row = rect_row(room, i, count, GAP);
        float shown = ui->reduced_motion ? 1 : part_of(age / LINE_SECONDS, i, i + 1);
        Placement before = shown < 1 ? canvas_fade(ui->canvas, shown) : ui->canvas->place;

        if (speech.speaker) {
            draw_speech_bubble(ui, speech, row);
        } else {
            draw_paragraph(ui, rect_inset(row, 20, 0), speech.words, .size = 33, .colour = PAPER);
        }
        ui->canvas->place = before;
        ui->moving |= shown < 1;
    }
}
