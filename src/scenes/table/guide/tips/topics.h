/* What there is a tip about, and when each comes up. Only the public Table is read. */
#ifndef SRC_SCENES_TABLE_GUIDE_TIPS_TOPICS_H
#define SRC_SCENES_TABLE_GUIDE_TIPS_TOPICS_H

#include "engine/rules/move.h"

/* Where two come up together, the earlier goes first. */
typedef enum {
    TOPIC_SEAT, /* for a passer-by who joins the demo; it never comes up by itself */
    TOPIC_PEEK,
    TOPIC_PLAN,
    TOPIC_ABILITIES,
    TOPIC_SCOUT,
    TOPIC_MARK,
    TOPIC_STEAL,
    TOPIC_PUT_BACK,
    TOPIC_HIRE,
    TOPIC_SHERIFF,
    TOPIC_ARRANGE,
    TOPIC_FULL_CREW,
    TOPIC_WHEN_HIRED,
    TOPIC_DOUBT,
    TOPIC_DOUBTED,
    TOPIC_CHOOSE_FIRST,
    TOPIC_NEW_HAND,
    TOPIC_BRIBE,
    TOPIC_NO_HENCHMEN,
    TOPIC_LAST_TURN,
    TOPIC_ICONS,
    TOPIC_LASTING,
    TOPIC_SCORE,
    TOPIC_RIVAL_MARK,
    TOPIC_RIVAL_CREW,
    TOPIC_INSPECT,
    TOPIC_UNDO,
    TOPIC_COUNT
} TipTopic;

typedef uint32_t TopicSet; /* bit(topic) for each member */

/* As the tips file and the phrases "tips.NAME" spell it. */
const char *topic_name(TipTopic topic);

TopicSet topics_in_tutorial(void);

/* The topics that matter now to any of the `humans`. */
TopicSet topics_at_hand(const Table *table, const Deck *deck, SeatSet humans);

#endif
