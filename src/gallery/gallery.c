#include "src/gallery/gallery.h"
#include "src/staging/script.h"
#pragma GCC diagnostic ignored "-Wunused-parameter"
static void close_at_once(App *app, void *state, float seconds)
{
    scene_pop(app);
}
static void draw(App *app, void *state)
{
}
const Scene GALLERY_SCENE = {.update = close_at_once, .draw = draw};
const Scene CREDITS_SCENE = {.update = close_at_once, .draw = draw};
void gallery_note_hire(App *app, Scoundrel scoundrel)
{
}
const Staging GALLERY_STAGINGS[] = {{0}};
