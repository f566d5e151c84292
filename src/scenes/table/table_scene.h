/* The table, where the game is played. flow.c moves it along, choices.c hears the players, and
 * table_scene.c draws it. */
#ifndef SRC_SCENES_TABLE_TABLE_SCENE_H
#define SRC_SCENES_TABLE_TABLE_SCENE_H

#include "src/scenes/scenes.h"
#include "src/scenes/table/aids/aids.h"
#include "src/scenes/table/guide/guide.h"
#include "src/scenes/table/talk.h"
#include "ui/motion/animator.h"

typedef enum { TOOL_MENU, TOOL_UNDO, TOOL_HELP, TOOL_LOG, TOOL_COUNT } Tool;

enum { AT_TOOL = AT_KIND_COUNT, AT_LOG, AT_GUIDE, AT_AID };

/* How long the room is told to look away before a secret shows. */
#define LOOK_AWAY_SECONDS 0.6F

struct TableScene {
    Animator animator;
    int cursor;        /* the first Event that has not been shown */
    unsigned revision; /* of the session, when the table last came to rest */
    float waited;      /* game seconds since then */
    float last_call;   /* real seconds since the last call began */
    Seat home;
    HotspotId selected;
    HandOrder order;
    bool by_hand; /* after an undo, no step takes itself */
    Seat peeker;  /* or NONE */
    float peeked;
    bool splitting;
    float split;
    float hour;
    Remark remark;
    bool scripted; /* the guide moves for the bots */
    Guide *guide;
    Aids *aids;
};

/* In flow.c. */
void flow_show_deal(App *app, TableScene *scene); /* for a game with no moves yet */
void flow_catch_up(App *app, TableScene *scene);  /* shows the game as it is, skipping the rest */
void flow_update(App *app, TableScene *scene, float seconds);
void flow_hurry(App *app, TableScene *scene);            /* finishes the animation */
void flow_skip_to(App *app, TableScene *scene, int end); /* or just the Events before `end` */
bool flow_at_rest(const App *app, const TableScene *scene);

/* The step that takes itself for the active player, if there is one. */
bool flow_automatic_move(const App *app, Move *move);

/* In choices.c. */
void choices_input(App *app, TableScene *scene, const Intent *intent);

/* What the people at the screen may choose now. */
Offers choices_offers(const App *app, const TableScene *scene);

bool choices_can_undo(const App *app);

/* Lets the card go for each of these seats that has not answered. */
void choices_let_go(App *app, SeatSet seats);

/* In showdown.c. Opens it for the Events from `first` on, played out from `before`. Returns the
 * index of the first Event that is not part of it. */
int showdown_open(App *app, const View *before, int first);

#endif
