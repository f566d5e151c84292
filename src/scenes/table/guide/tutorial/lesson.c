#include "src/scenes/table/guide/tutorial/lesson.h"

#include "ui/table/layout.h"

enum { ACE = 1 };
enum { RIVALS_SAFE = 6, PRIZE = 12 };  /* at the Estate, and at the Laboratory */
enum { MARK_OF_4 = 1, MARK_OF_8 = 4 }; /* as the standard deck lists them */

#define MOVE(who, what, ...)                                                                       \
    {                                                                                              \
        .kind = MOVE_##what, .seat = (who), __VA_ARGS__                                            \
    }
#define READ(words, hotspot)                                                                       \
    {                                                                                              \
        BEAT_READ, .line = (words), .shows = (hotspot)                                             \
    }
#define ASK(words, ...)                                                                            \
    {                                                                                              \
        BEAT_ASK, .line = (words), .move = MOVE(PUPIL, __VA_ARGS__)                                \
    }
#define PLAY(words, ...)                                                                           \
    {                                                                                              \
        BEAT_PLAY, .line = (words), .move = MOVE(__VA_ARGS__)                                      \
    }
#define ALONE .target = 0 /* for a move that takes no argument */

const Beat LESSON[] = {
    READ("welcome", NO_HOTSPOT),
    READ("safes", HOTSPOT(AT_SAFE, 2, 0)),

    /* An honest plan, and a hire. */
    ASK("plan", PLAN, .card = 3, .slot = 3),
    PLAY(NULL, PUPIL, USE_LEADER, ALONE),
    ASK("hire", HIRE, .space = 1),
    READ("crew", HOTSPOT(AT_CREW, PUPIL, 0)),
    PLAY(NULL, RIVAL, LET_GO, ALONE),

    PLAY("rival", RIVAL, PLAN, .card = 4, .slot = 4),
    PLAY(NULL, RIVAL, USE_LEADER, ALONE),
    PLAY(NULL, RIVAL, HIRE, .space = 2),
    ASK("let_go", LET_GO, ALONE),

    /* Scouting, a lying mark, and the second half of a combination. */
    ASK("plan_scout", PLAN, .card = 2, .slot = 2),
    PLAY(NULL, PUPIL, USE_LEADER, ALONE),
    ASK("scout", PICK, .target = PRIZE),
    ASK("mark", PICK, .target = MARK_OF_4),
    ASK("hire_foreman", HIRE, .space = 1),
    ASK("arrange", DONE_ARRANGING, ALONE),
    PLAY(NULL, RIVAL, LET_GO, ALONE),

    PLAY("rival_scouts", RIVAL, PLAN, .card = ACE, .slot = ACE),
    PLAY(NULL, RIVAL, USE_LEADER, ALONE),
    PLAY(NULL, RIVAL, PICK, .target = RIVALS_SAFE),
    PLAY(NULL, RIVAL, PICK, .target = MARK_OF_8),
    PLAY(NULL, RIVAL, VISIT_SHERIFF, ALONE),
    PLAY(NULL, RIVAL, SELL, ALONE),
    ASK("let_go_again", LET_GO, ALONE),

    /* A bluff that works, and the Sheriff. */
    ASK("bluff", PLAN, .card = 0, .slot = 4),
    PLAY(NULL, PUPIL, USE_LEADER, ALONE),
    ASK("sheriff", VISIT_SHERIFF, ALONE),
    ASK("bail", BAIL, .count = 1),
    PLAY(NULL, RIVAL, LET_GO, ALONE),
    READ("got_away", HOTSPOT(AT_SLOT, PUPIL, 4)),

    /* A bluff to catch. */
    PLAY("rival_steals", RIVAL, PLAN, .card = 6, .slot = 5),
    PLAY(NULL, RIVAL, USE_LEADER, ALONE),
    PLAY(NULL, RIVAL, PICK, .target = RIVALS_SAFE),
    PLAY(NULL, RIVAL, VISIT_SHERIFF, ALONE),
    PLAY(NULL, RIVAL, SELL, ALONE),
    READ("estimate", HOTSPOT(AT_TECH, RIVAL, 0)),
    ASK("doubt", DOUBT, ALONE),

    /* The combination, and the theft. */
    ASK("plan_steal", PLAN, .card = 5, .slot = 5),
    ASK("pickpocket", USE_CREW, .space = 0),
    ASK("foreman", USE_CREW, .space = 1),
    PLAY(NULL, PUPIL, USE_LEADER, ALONE),
    ASK("steal", PICK, .target = PRIZE),
    READ("limit", HOTSPOT(AT_SAFE_PLACE, PUPIL, 1)),
    ASK("hire_tech", HIRE, .space = 1),
    PLAY(NULL, PUPIL, DONE_ARRANGING, ALONE),
    PLAY(NULL, RIVAL, DOUBT, ALONE),
    READ("doubted", HOTSPOT(AT_SLOT, PUPIL, 5)),

    PLAY("rival_last", RIVAL, PLAN, .card = 3, .slot = 3),
    PLAY(NULL, RIVAL, USE_LEADER, ALONE),
    PLAY(NULL, RIVAL, VISIT_SHERIFF, ALONE),
    PLAY(NULL, RIVAL, SELL, ALONE),
    ASK("showdown", LET_GO, ALONE),

    READ("reputation", HOTSPOT(AT_REPUTATION, PUPIL, 0)),
    {BEAT_READ, .line = "cycle", .pictures_cycle = true},
    {BEAT_READ, .line = "deduce", .pictures_cycle = true},
    READ("score", HOTSPOT(AT_TECH, PUPIL, 0)),
};

const int LESSON_LENGTH = sizeof LESSON / sizeof *LESSON;
