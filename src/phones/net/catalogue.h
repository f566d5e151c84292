/* The game's phrases, as the page fetches them: /languages.json and /phrases/CODE.json. */
#ifndef SRC_PHONES_NET_CATALOGUE_H
#define SRC_PHONES_NET_CATALOGUE_H

#include "engine/cards/language.h"
#include "ui/base/assets.h"

/* For the server's thread, which reads the files for itself. Set `assets.root` and zero the rest.
 */
typedef struct {
    Assets assets;
    char *languages;
    char *phrases[MAX_LANGUAGES];
} Catalogue;

/* The JSON for a URL, made once and kept. NULL for any other URL, or without English phrases. */
const char *catalogue_get(Catalogue *catalogue, const char *url);
void catalogue_clear(Catalogue *catalogue);

#endif
