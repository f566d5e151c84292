/* The manners of the four leaders, and the beginner's mistakes. */
#include "engine/bots/heuristics/style.h"

Style style_of_leader(uint8_t leader)
{
    /* Each leaning only tips choices that were close anyway. */
    static const Style manners[LEADER_COUNT] = {
        {.candour = -0.5f, .suspicion = -0.1f},                 /* Vesper peddles false marks */
        {.daring = 0.4f},                                       /* Calloway bluffs */
        {.spending = 0.35f},                                    /* Ortega hires */
        {.suspicion = 0.3f, .daring = -0.25f, .candour = 0.4f}, /* Juniper is honest, and doubts */
    };
    Style style = manners[leader];

    style.weights = &tuned_weights;
    return style;
}

/* A beginner is shy of lying, believes every mark, and has no feel for what things are worth. */
Style style_of_beginner(uint8_t leader)
{
    Style style = style_of_leader(leader);

    style.daring -= 1;
    style.candour += 2;
    style.credulity = 1 - tuned_weights.trust;
    style.haze = 0.7f;
    return style;
}
