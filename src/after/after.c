#include "src/after/after.h"
#include "src/staging/script.h"
#pragma GCC diagnostic ignored "-Wunused-parameter"
static void close_at_once(App *app, void *state, float seconds)
{
    scene_pop(app);
}
static void draw(App *app, void *state)
{
}
const Scene RECAP_SCENE = {.update = close_at_once, .draw = draw};
const Scene STATISTICS_SCENE = {.update = close_at_once, .draw = draw};
const Scene SAVES_SCENE = {.update = close_at_once, .draw = draw};
void after_game(App *app)
{
}
const Staging AFTER_STAGINGS[] = {{0}};
