/* The gallery's screen. gallery.c runs it, and racks.c draws the faces and the hats. */
#ifndef SRC_SCENES_GALLERY_GALLERY_SCENE_H
#define SRC_SCENES_GALLERY_GALLERY_SCENE_H

#include "src/scenes/pager.h"
#include "src/store/collection.h"

typedef enum { LAYER_TRAIT, LAYER_JOB, LAYER_COUNT } Layer;

typedef enum {
    GALLERY_TILE = 1, /* Layer, card */
    GALLERY_PAGE,     /* Layer, as a stepper */
    GALLERY_RANDOM,
    GALLERY_POSTER,
    GALLERY_BACK,
} GalleryHotspot;

enum { RACK_W = 664, RACK_H = 850, RACK_COLUMNS = 8, RACK_TILES = 64 };

/* The cards of one layer. */
typedef struct {
    Pager pager;
    int chosen;
} Rack;

typedef struct {
    Collection collection;
    int hired;
    Rack racks[LAYER_COUNT];
    float apart; /* the sheet from the card, from 0 to 1 */
    bool splitting;
} Gallery;

static inline Scoundrel gallery_chosen(const Gallery *gallery)
{
    return (Scoundrel){gallery->racks[LAYER_TRAIT].chosen, gallery->racks[LAYER_JOB].chosen};
}

void draw_rack(Ui *ui, const Deck *deck, Gallery *gallery, Layer layer, Rect panel);

#endif
