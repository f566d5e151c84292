#include "src/manual/manual.h"
#include "src/staging/script.h"
#pragma GCC diagnostic ignored "-Wunused-parameter"
static void close_at_once(App *app, void *state, float seconds)
{
    scene_pop(app);
}
static void draw(App *app, void *state)
{
}
const Scene RULES_SCENE = {.update = close_at_once, .draw = draw};
const Scene TEACH_SCENE = {.update = close_at_once, .draw = draw};
const Staging MANUAL_STAGINGS[] = {{0}};
