/* Deeds that one game can show. None is for playing often. */
#ifndef ENGINE_STORY_ACHIEVEMENTS_H
#define ENGINE_STORY_ACHIEVEMENTS_H

#include "engine/bots/bot.h"

enum { ACHIEVEMENT_COUNT = 25 };

/* bit(index) for each. Only the ids are stored, so the order may change. */
typedef uint32_t AchievementSet;

const char *achievement_id(int achievement);

/* The number in its description, or 0. */
int achievement_amount(int achievement);

struct Story;

/* What a seat earned in a finished game, whose strongest bot played at `opposition`. */
AchievementSet achievements_earned(const struct Story *story, const Deck *deck, Seat seat,
                                   BotLevel opposition);

#endif
