/* What the keyboard and an input method mean while a field is typed in. */
#ifndef SRC_INPUT_TEXT_KEYS_H
#define SRC_INPUT_TEXT_KEYS_H

#include <SDL.h>

#include "src/input/intent.h"

/* False if the event means nothing to a field. */
bool text_keys_intent(const SDL_Event *event, Intent *intent);

#endif
