/* How the guide looks: a leader's portrait and words, where they cover nothing that can be chosen.
 */
#ifndef SRC_SCENES_TABLE_GUIDE_VOICE_H
#define SRC_SCENES_TABLE_GUIDE_VOICE_H

#include "src/scenes/table/table_scene.h"

#define VOICE_GO HOTSPOT(AT_GUIDE, 0, 0)    /* the large button beside the prompt */
#define VOICE_CLOSE HOTSPOT(AT_GUIDE, 1, 0) /* the small one in the corner */
#define VOICE_PANEL HOTSPOT(AT_GUIDE, 2, 0)

typedef struct {
    int suit;                  /* of the leader in the portrait */
    const struct Rival *rival; /* who is there instead, or NULL */
    const char *heading;
    const char *words;
    float age;         /* seconds since the words were new */
    const char *close; /* the labels of the two buttons; NULL leaves one out */
    const char *go;
    const char *close_key, *go_key;
    bool is_brief; /* a sentence or two, with no key on its close button */
} Voice;

/* Whether its place is now across the sky, where cards are also held up. */
bool voice_is_in_sky(const Board *board);

void draw_voice(Board *board, Voice voice);

/* An arrow that points at a hotspot, if it is on the screen. */
void draw_arrow_at(Ui *ui, HotspotId id);

#endif
