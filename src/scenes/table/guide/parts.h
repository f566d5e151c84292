/* The guide's three parts. guide.c decides which of them speaks. */
#ifndef SRC_SCENES_TABLE_GUIDE_PARTS_H
#define SRC_SCENES_TABLE_GUIDE_PARTS_H

#include "src/scenes/table/guide/demo/commentary.h"
#include "src/scenes/table/guide/tips/tips.h"
#include "src/scenes/table/guide/tutorial/tutorial.h"

struct Guide {
    Tutorial tutorial;
    Tips tips;
    Commentary commentary;
};

#endif
