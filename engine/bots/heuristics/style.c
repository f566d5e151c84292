/* The manners of the four leaders, and the beginner's mistakes. */
#include "engine/bots/heuristics/style.h"

Manner manner_of_leader(uint8_t leader)
{
    /* Each leaning only tips choices that were close anyway. */
    static const Manner manners[LEADER_COUNT] = {
        {.candour = -0.25f, .suspicion = -0.1f},                /* Vesper peddles false marks */
        {.daring = 0.4f},                                       /* Calloway bluffs */
        {.spending = 0.35f},                                    /* Ortega hires */
        {.suspicion = 0.3f, .daring = -0.25f, .candour = 0.2f}, /* Juniper is honest, and doubts */
    };

    return manners[leader];
}

Style style_in_manner(Manner manner)
{
    return (Style){&tuned_weights, .manner = manner};
}

Style style_of_leader(uint8_t leader)
{
    return style_in_manner(manner_of_leader(leader));
}

/* A beginner is shy of lying, believes every mark, and has no feel for what things are worth. */
Style style_of_beginner(Manner manner)
{
    Style style = style_in_manner(manner);

    style.manner.daring -= 1;
    style.manner.candour += 2;
    style.manner.credulity = 1 - tuned_weights.trust;
    style.haze = 0.7f;
    return style;
}
