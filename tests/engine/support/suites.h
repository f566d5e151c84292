/* The engine's tests, one Check case to a file. */
#ifndef TESTS_ENGINE_SUPPORT_SUITES_H
#define TESTS_ENGINE_SUPPORT_SUITES_H

#include "tests/support/checks.h"

/* Each adds its file's tests. */
void add_setup_tests(TCase *tests);
void add_turn_tests(TCase *tests);
void add_safes_tests(TCase *tests);
void add_day_tests(TCase *tests);
void add_chains_tests(TCase *tests);
void add_rule_tests(TCase *tests);
void add_bot_variant_tests(TCase *tests);
void add_instinct_tests(TCase *tests);
void add_maths_tests(TCase *tests);
void add_sheet_tests(TCase *tests);
void add_talent_and_headline_tests(TCase *tests);
void add_events_tests(TCase *tests);
void add_properties_tests(TCase *tests);
void add_deck_tests(TCase *tests);
void add_card_text_tests(TCase *tests);
void add_traits_tests(TCase *tests);
void add_jobs_tests(TCase *tests);
void add_operations_tests(TCase *tests);
void add_pairs_tests(TCase *tests);
void add_record_tests(TCase *tests);
void add_opening_tests(TCase *tests);
void add_stops_tests(TCase *tests);
void add_solver_tests(TCase *tests);
void add_heists_tests(TCase *tests);
void add_rival_tests(TCase *tests);
void add_notes_tests(TCase *tests);
void add_wire_tests(TCase *tests);
void add_bots_tests(TCase *tests);
void add_dice_tests(TCase *tests);
void add_reading_tests(TCase *tests);
void add_safe_odds_tests(TCase *tests);
void add_card_count_tests(TCase *tests);
void add_evidence_tests(TCase *tests);
void add_turn_so_far_tests(TCase *tests);
void add_workings_tests(TCase *tests);
void add_review_tests(TCase *tests);
void add_achievements_tests(TCase *tests);
void add_deals_tests(TCase *tests);
void add_story_tests(TCase *tests);
void add_playback_tests(TCase *tests);
void add_error_tests(TCase *tests);
void add_payout_tests(TCase *tests);
void add_prompt_tests(TCase *tests);
void add_routine_tests(TCase *tests);

#endif
