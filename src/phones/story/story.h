/* What is going on, in a phone's language: the "story" of its state. */
#ifndef SRC_PHONES_STORY_STORY_H
#define SRC_PHONES_STORY_STORY_H

#include "src/phones/story/follower.h"
#include "ui/prompt/wording.h"

/* Each returns a new reference. The log is of the last round of turns, unless it is to be whole. */
json_t *story_to_json(const Client *phone, Follower *follower, Wording wording, bool whole_log);

/* The master bot's move, as advice. */
json_t *hint_to_json(const Client *phone, Move move, Wording wording);

#endif
