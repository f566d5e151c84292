/* What the leaders and the rivals say. Lines are chosen from the public parts of Events, so they
 * give nothing away, and a game that is resumed or undone talks on as it would have. */
#ifndef UI_CARDS_LINES_H
#define UI_CARDS_LINES_H

#include "engine/base/rng.h"
#include "engine/rules/event.h"
#include "ui/core/ui.h"

typedef enum {
    OCCASION_NONE,
    OCCASION_PLAY,
    OCCASION_DOUBT,
    OCCASION_DOUBTED,
    OCCASION_STEAL,
    OCCASION_HIRE,
    OCCASION_MARK,
    OCCASION_CAUGHT,
    OCCASION_HONEST,
    OCCASION_WIN,
    OCCASION_COUNT
} Occasion;

enum { LINES_AN_OCCASION = 5, RIVAL_LINES_AN_OCCASION = 3 };

typedef struct {
    Occasion occasion; /* OCCASION_NONE for silence */
    Seat seat;
    uint8_t number;            /* from 1 */
    Slot slot;                 /* which the line may name */
    const struct Rival *rival; /* who says it, or NULL for the seat's leader */
} LeaderLine;

typedef struct {
    char text[48];
} LineKey;

/* Start it as (Banter){.quiet = humans}, and let it hear every Event from the deal on. */
typedef struct {
    SeatSet quiet; /* those who do their own talking until a verdict or a win */
    const struct Rival *rivals[MAX_PLAYERS];
    Rng whim;
    bool chatted;                              /* this turn */
    uint8_t last[MAX_PLAYERS][OCCASION_COUNT]; /* line numbers; 0 before the first */
} Banter;

/* A leader goes through all the lines for an occasion before saying one again. */
LeaderLine banter_hear(Banter *banter, const Event *event);

/* Of a phrase whose one blank is the slot's label. */
LineKey line_key(int suit, LeaderLine line);

/* The line in quotation marks, on a white plate. */
void draw_leader_line(Ui *ui, int suit, LeaderLine line, Rect plate);

#endif
