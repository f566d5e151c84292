/* The guide's three parts. guide.c decides which of them speaks. */
#ifndef SRC_LEARN_GUIDE_H
#define SRC_LEARN_GUIDE_H

#include "src/learn/demo/demo.h"
#include "src/learn/tips/tips.h"
#include "src/learn/tutorial/tutorial.h"

struct Guide {
    Tutorial tutorial;
    Tips tips;
    Commentary commentary;
};

#endif
