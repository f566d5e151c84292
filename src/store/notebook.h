/* A player's Notes on each rival, kept in their profile. */
#ifndef SRC_STORE_NOTEBOOK_H
#define SRC_STORE_NOTEBOOK_H

#include "engine/rivals/notes.h"
#include "src/store/profile.h"

Notes notebook_notes(const Profile *profile, const char *rival);
void notebook_add(Profile *profile, const char *rival, const Notes *notes);

#endif
