/* One-time tips in real games. They never take the focus, and the game never waits for one. */
#ifndef SRC_SCENES_TABLE_GUIDE_TIPS_TIPS_H
#define SRC_SCENES_TABLE_GUIDE_TIPS_TIPS_H

#include "src/scenes/table/guide/tips/topics.h"
#include "src/scenes/table/guide/voice.h"

#define TIPS_FILE "tips.json"

typedef struct {
    TopicSet seen;
    TopicSet lessons; /* that the stop in play has words of its own for, and has yet to teach */
    bool remembers;   /* in the store; a passer-by's tips are theirs alone */
    bool showing;
    TipTopic topic;
    float age;
    unsigned revision; /* of the game when the tip came: one move brings one tip at most */
} Tips;

/* A StoreParser for a TopicSet. */
void tips_parse(Reader *reader, const json_t *json, void *into);

void tips_open(Shell *shell, Tips *tips);

/* Counts what the tutorial has taught as seen. */
void tips_note_lesson(Shell *shell, Tips *tips);

/* Starts afresh for a passer-by, by telling them which seat is theirs. */
void tips_welcome(Shell *shell, Tips *tips);

bool tips_input(Shell *shell, Tips *tips, const Intent *intent);
void tips_update(Shell *shell, TableScene *table, float seconds);
void tips_draw(Shell *shell, const TableScene *table, Board *board);

#endif
