/* The rules on the screen: the illustrated rulebook, and the explanation for a whole room. */
#ifndef SRC_MANUAL_MANUAL_H
#define SRC_MANUAL_MANUAL_H

#include "src/app/app.h"

extern const Scene RULES_SCENE;
extern const Scene TEACH_SCENE;

#endif
