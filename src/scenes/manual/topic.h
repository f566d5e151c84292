/* A topic is one part of the rules, with a short film to illustrate it. The rulebook gives each a
 * page, and "Teach the table" plays the main ones in a row. A film has no state: any frame of it is
 * drawn from the time alone, and its last frame can stand as a picture. */
#ifndef SRC_SCENES_MANUAL_TOPIC_H
#define SRC_SCENES_MANUAL_TOPIC_H

#include "src/shell/shell.h"

enum { FILM_W = 1500, FILM_H = 520, MAX_CUES = 8, MAX_BLANKS = 6 };

/* One frame of a film. */
typedef struct {
    Shell *shell;
    Ui *ui;
    const Deck *deck;
    float time;
} Shot;

typedef enum {
    SET_CARD_TABLE,
    SET_NIGHT,
    SET_LOCATIONS, /* the top of the town, over a wooden shelf */
    SET_STREET,    /* the Sheriff's Office and the saloon, under one */
} FilmSet;

typedef struct {
    float at;
    Sound sound;
} Cue;

/* What fills {0}, {1} and so on in all of a topic's phrases. */
typedef struct {
    const char *texts[MAX_BLANKS];
} Blanks;

typedef struct {
    const char *id; /* its phrases are "manual.ID.PART" */
    FilmSet set;
    float seconds;
    void (*draw)(const Shot *shot);     /* in FILM_W x FILM_H units */
    Blanks (*blanks)(const Shot *shot); /* or NULL */
    Cue cues[MAX_CUES];
} Topic;

extern const Topic GOAL_TOPIC, SETUP_TOPIC, SECRETS_TOPIC, CONTROLS_TOPIC;
extern const Topic PLAN_TOPIC, ABILITIES_TOPIC, DOUBT_TOPIC, SHOWDOWN_TOPIC;
extern const Topic TOWN_TOPIC, SCOUT_TOPIC, STEAL_TOPIC, SAFE_CASES_TOPIC;
extern const Topic HIRE_TOPIC, SCOUNDRELS_TOPIC, SHERIFF_TOPIC, CREW_CASES_TOPIC;
extern const Topic NEW_DAY_TOPIC, SCORING_TOPIC;
extern const Topic TALENTS_TOPIC, TRICK_SAFES_TOPIC, HEADLINES_TOPIC;

/* With the deck of the running game or, if there is none, the deck for new ones. */
Shot shot_at(Shell *shell, float time);

const char *topic_words(const Topic *topic, const Shot *shot, const char *part);

/* The film, framed, in a rectangle of its proportions. */
void topic_draw(const Topic *topic, const Shot *shot, Rect frame);

/* Plays the sounds that fall between two times. */
void topic_sound(const Topic *topic, Shell *shell, float from, float to);

/* Back (-1) or on (1), if an intent asks for either, and otherwise 0. */
int intent_turn(const Intent *intent);

#endif
