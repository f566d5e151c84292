/* The gallery of all the scoundrels, and the credits. */
#ifndef SRC_SCENES_GALLERY_GALLERY_H
#define SRC_SCENES_GALLERY_GALLERY_H

#include "src/app/app.h"

extern const Scene GALLERY_SCENE;
extern const Scene CREDITS_SCENE;

/* Remembers that a person hired this scoundrel, in the running game. */
void gallery_note_hire(App *app, Scoundrel scoundrel);

#endif
