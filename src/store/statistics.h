/* What each human player has done, over all the games finished on this computer. */
#ifndef SRC_STORE_STATISTICS_H
#define SRC_STORE_STATISTICS_H

#include "engine/bots/bot.h"
#include "engine/record/seat_info.h"
#include "src/store/game_id.h"
#include "src/store/store.h"

#define STATISTICS_FILE "statistics.json"

enum { MAX_CAREERS = 500, FORM_GAMES = 5 };

typedef enum {
    STAT_GAMES,
    STAT_WINS,
    STAT_BLUFFS,
    STAT_BLUFFS_WORKED,
    STAT_DOUBTS,
    STAT_DOUBTS_RIGHT,
    STAT_BEST_SCORE,
    STAT_COUNT
} Stat;

/* The last few games alone against bots of one level: W for a win, L for a loss, the latest last.
 */
typedef struct {
    char results[FORM_GAMES + 1];
} Form;

typedef struct {
    char name[MAX_NAME_BYTES];   /* if empty, the player is known by their leader */
    char leader[MAX_NAME_BYTES]; /* the id of the one they last played */
    int stats[STAT_COUNT];
    Form form[BOT_LEVEL_COUNT]; /* by the level of the strongest bot */
} Career;

typedef struct {
    int career_count;
    Career careers[MAX_CAREERS]; /* the most wins first */
    CountedGames counted;
} Statistics;

/* Adds a finished game for these seats. False if there are none, or if it was counted before. */
bool statistics_count(Statistics *statistics, const struct Record *record, SeatSet humans);

/* The case for stronger rivals. */
typedef struct {
    BotLevel outgrown;
    int wins, games;
} StepUp;

/* True if this is the game counted last, and its one person has now outgrown the bots: they won it,
 * and their Form at that level has three wins or more and at most one loss. */
bool statistics_step_up(const Statistics *statistics, const struct Record *record, StepUp *step);

/* A StoreParser, into Statistics. */
void statistics_parse(Reader *reader, const json_t *json, void *into);

/* A new reference. */
json_t *statistics_to_json(const Statistics *statistics);

#endif
