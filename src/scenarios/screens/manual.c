/* A scenario for every page of the rulebook and every chapter of "Teach the table". */
#include "src/scenes/manual/manual.h"
#include "src/scenarios/script.h"

static bool open_rules(App *app, int page)
{
    rules_open_at(app->shell, page);
    return rules_page(app->shell) == page;
}

static bool open_teach(App *app, int chapter)
{
    teach_open_at(app->shell, chapter);
    return teach_chapter(app->shell) == chapter;
}

const Scenario MANUAL_SCENARIOS[] = {
    {"rules", .turns_to = open_rules, .page = 0},
    {"rules-2", .turns_to = open_rules, .page = 1},
    {"rules-3", .turns_to = open_rules, .page = 2},
    {"rules-4", .turns_to = open_rules, .page = 3},
    {"rules-5", .turns_to = open_rules, .page = 4},
    {"rules-6", .turns_to = open_rules, .page = 5},
    {"rules-7", .turns_to = open_rules, .page = 6},
    {"rules-8", .turns_to = open_rules, .page = 7},
    {"rules-9", .turns_to = open_rules, .page = 8},
    {"rules-10", .turns_to = open_rules, .page = 9},
    {"rules-11", .turns_to = open_rules, .page = 10},
    {"rules-12", .turns_to = open_rules, .page = 11},
    {"rules-13", .turns_to = open_rules, .page = 12},
    {"rules-14", .turns_to = open_rules, .page = 13},
    {"rules-15", .turns_to = open_rules, .page = 14},
    {"rules-16", .turns_to = open_rules, .page = 15},
    {"rules-17", .turns_to = open_rules, .page = 16},
    {"rules-18", .turns_to = open_rules, .page = 17},
    {"rules-19", .turns_to = open_rules, .page = 18},
    {"rules-20", .turns_to = open_rules, .page = 19},
    {"rules-21", .turns_to = open_rules, .page = 20},
    {"teach", .turns_to = open_teach, .page = 0},
    {"teach-2", .turns_to = open_teach, .page = 1},
    {"teach-3", .turns_to = open_teach, .page = 2},
    {"teach-4", .turns_to = open_teach, .page = 3},
    {"teach-5", .turns_to = open_teach, .page = 4},
    {"teach-6", .turns_to = open_teach, .page = 5},
    {"teach-7", .turns_to = open_teach, .page = 6},
    {"teach-8", .turns_to = open_teach, .page = 7},
    {"teach-9", .turns_to = open_teach, .page = 8},
    {"teach-10", .turns_to = open_teach, .page = 9},
    {"teach-11", .turns_to = open_teach, .page = 10},
    {"teach-12", .turns_to = open_teach, .page = 11},
    {0},
};
