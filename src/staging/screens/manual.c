/* A staging for every page of the rulebook and every chapter of "Teach the table". */
#include "src/scenes/manual/manual.h"
#include "src/staging/script.h"

/* A staging's last step takes no argument, so each needs a function of its own. */
#define OPENER(scene, number)                                                                      \
    static bool scene##_##number(App *app)                                                         \
    {                                                                                              \
        scene##_open_at(app, (number)-1);                                                          \
        return true;                                                                               \
    }

OPENER(rules, 1)
OPENER(rules, 2)
OPENER(rules, 3)
OPENER(rules, 4)
OPENER(rules, 5)
OPENER(rules, 6)
OPENER(rules, 7)
OPENER(rules, 8)
OPENER(rules, 9)
OPENER(rules, 10)
OPENER(rules, 11)
OPENER(rules, 12)
OPENER(rules, 13)
OPENER(rules, 14)
OPENER(rules, 15)
OPENER(rules, 16)
OPENER(rules, 17)
OPENER(rules, 18)
OPENER(teach, 1)
OPENER(teach, 2)
OPENER(teach, 3)
OPENER(teach, 4)
OPENER(teach, 5)
OPENER(teach, 6)
OPENER(teach, 7)
OPENER(teach, 8)
OPENER(teach, 9)
OPENER(teach, 10)
OPENER(teach, 11)
OPENER(teach, 12)

const Staging MANUAL_STAGINGS[] = {
    {"rules", .then = rules_1},
    {"rules-2", .then = rules_2},
    {"rules-3", .then = rules_3},
    {"rules-4", .then = rules_4},
    {"rules-5", .then = rules_5},
    {"rules-6", .then = rules_6},
    {"rules-7", .then = rules_7},
    {"rules-8", .then = rules_8},
    {"rules-9", .then = rules_9},
    {"rules-10", .then = rules_10},
    {"rules-11", .then = rules_11},
    {"rules-12", .then = rules_12},
    {"rules-13", .then = rules_13},
    {"rules-14", .then = rules_14},
    {"rules-15", .then = rules_15},
    {"rules-16", .then = rules_16},
    {"rules-17", .then = rules_17},
    {"rules-18", .then = rules_18},
    {"teach", .then = teach_1},
    {"teach-2", .then = teach_2},
    {"teach-3", .then = teach_3},
    {"teach-4", .then = teach_4},
    {"teach-5", .then = teach_5},
    {"teach-6", .then = teach_6},
    {"teach-7", .then = teach_7},
    {"teach-8", .then = teach_8},
    {"teach-9", .then = teach_9},
    {"teach-10", .then = teach_10},
    {"teach-11", .then = teach_11},
    {"teach-12", .then = teach_12},
    {0},
};
