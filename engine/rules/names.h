/* Stable snake_case names for the enums, as used in JSON and as keys for translations.
 * Each is the enumerator in lower case without its prefix: REFUSAL_SLOT_TAKEN is "slot_taken". */
#ifndef ENGINE_RULES_NAMES_H
#define ENGINE_RULES_NAMES_H

#include "engine/rules/event.h"
#include "engine/rules/move.h"

const char *move_kind_name(MoveKind kind);
const char *refusal_name(Refusal refusal);
const char *event_kind_name(EventKind kind);
const char *phase_name(Phase phase);
const char *purpose_name(Purpose purpose);
const char *target_kind_name(TargetKind target);
const char *score_part_name(ScorePart part);
const char *location_name(Location location);

#endif
