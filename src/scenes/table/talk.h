/* The bots' table talk. It is given only public facts, so it can give nothing away. */
#ifndef SRC_SCENES_TABLE_TALK_H
#define SRC_SCENES_TABLE_TALK_H

#include "src/shell/shell.h"

typedef struct {
    Seat seat;
    char key[48]; /* of the phrase */
    float seconds_left;
} Remark;

/* The phrase for a seat's leader on an occasion such as "caught". Empty for a human, who can speak
 * for themselves. */
Remark talk_remark(const Shell *shell, Seat seat, const char *occasion);

/* Now and then, has a bot remark on its own deed. `index` is the Event's place in the game. */
void talk_about(Shell *shell, Remark *remark, const Event *event, int index);

#endif
