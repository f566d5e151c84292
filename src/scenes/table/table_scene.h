/* The table, where the game is played. flow.c shows each Event in turn, choices.c hears the
 * players, and table_scene.c draws it. */
#ifndef SRC_SCENES_TABLE_TABLE_SCENE_H
#define SRC_SCENES_TABLE_TABLE_SCENE_H

#include "src/scenes/scenes.h"
#include "src/scenes/table/aids/aids.h"
#include "src/scenes/table/drag.h"
#include "src/scenes/table/guide/guide.h"
#include "src/scenes/table/hands.h"
#include "src/scenes/table/talk.h"
#include "ui/motion/animator.h"

typedef enum { TOOL_MENU, TOOL_UNDO, TOOL_HELP, TOOL_LOG, TOOL_COUNT } Tool;

enum { AT_TOOL = AT_KIND_COUNT, AT_GUIDE, AT_AID, AT_GOALS };

/* How long the room is told to look away before a secret shows. */
#define LOOK_AWAY_SECONDS 0.6F

struct TableScene {
    Animator animator;
    Briefing briefing;
    int cursor;        /* the first Event that has not been shown */
    Progress progress; /* of the game, when the table last took note of it */
    unsigned rested;   /* the revision at which it last came to rest */
    int seconds_left;  /* of the last call, when its clock last ticked */
    Seat home;
    HotspotId selected;
    Drag drag;
    bool pointer_rests; /* it has stayed at `moved_at`, where it last made a move */
    Point moved_at;
    Hands hands;
    Seat peeker;           /* or NONE */
    bool peeks_by_confirm; /* by holding down a hand, and not the peek key */
    float peeked;
    bool splitting;
    float split;
    float hour;
    Remark remark;
    Guide *guide;
    Aids *aids;
};

/* Nothing more is explained until the pointer moves. */
void table_rest_pointer(const Shell *shell, TableScene *scene);

/* In flow.c. */
void flow_show_deal(Shell *shell, TableScene *scene); /* for a game with no moves yet */
void flow_catch_up(Shell *shell,
                   TableScene *scene); /* shows the game as it is, skipping the rest */
void flow_update(Shell *shell, TableScene *scene, float seconds);
void flow_notice(Shell *shell, void *state); /* keeps up with undos, taps and changes of seats */
void flow_hurry(Shell *shell, TableScene *scene); /* finishes the animation */
bool flow_at_rest(const Shell *shell, const TableScene *scene);

/* In choices.c. */
void choices_input(Shell *shell, TableScene *scene, const Intent *intent);

/* The active player's if they play on this screen, and otherwise the room's, which is empty. */
const Prompt *choices_prompt(const Shell *shell);

/* What the people at the screen may choose now. */
Offers choices_offers(const Shell *shell, const TableScene *scene);

/* Whether the active player is to pick up a card whose place is secret. */
bool choices_await_secret_card(const Shell *shell, const TableScene *scene);

bool choices_can_undo(const Shell *shell);

/* Lets the card go for each of these seats that has not answered. */
void choices_let_go(Shell *shell, SeatSet seats);

/* In pads.c. */
bool table_hear_pad(Shell *shell, void *state, PadNews news, Intent *intent);

/* In ahead.c. */
void table_prepare_ahead(Shell *shell, const TableScene *scene, const Board *board);

/* In touch.c. */
TouchRule table_touch_rule(const Shell *shell, const void *state, HotspotId choice);

/* In narration.c. */
PromptLine narration_prompt(Shell *shell, const TableScene *scene, const Board *board);

/* In showdown.c. Opens it for the Events from `first` on, played out from `before`. Returns the
 * index of the first Event that is not part of it. */
int showdown_open(Shell *shell, const View *before, int first);

#endif
