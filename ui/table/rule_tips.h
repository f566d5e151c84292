/* What the variants add to the tooltips, whose own words are those of the classic game. */
#ifndef UI_TABLE_RULE_TIPS_H
#define UI_TABLE_RULE_TIPS_H

#include "ui/table/tooltips.h"

typedef struct {
    int count;
    RuleId each[MAX_PLAYERS + 1]; /* every talent, and today's headline */
} RuleList;

/* The rules in force that change what a hotspot stands for. */
RuleList rules_bearing_on(const Board *board, HotspotId id);

Tip headline_tip(const Board *board, RuleId headline, bool today);

#endif
