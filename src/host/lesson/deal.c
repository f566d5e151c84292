#include "src/host/lesson/deal.h"

/* If the engine comes to deal differently, the tutorial's test names a seed that fits again. */
enum { SEED = 3653232 };
enum { CALLOWAY = 1, ORTEGA = 2 };

extern const unsigned char tutorial_deck[];
extern const size_t tutorial_deck_size;

Setup lesson_setup(void)
{
    return (Setup){
        .seed = SEED, .player_count = MIN_PLAYERS, .days = MIN_DAYS, .leaders = {CALLOWAY, ORTEGA}};
}

Deck *lesson_deck(Error *error)
{
    return deck_load_text((const char *)tutorial_deck, tutorial_deck_size, "the tutorial's deck",
                          error);
}
