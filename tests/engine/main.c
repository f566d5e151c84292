/* Runs the engine's tests; CK_RUN_CASE picks one file's. */
#include "tests/engine/support/position.h"

enum { TIMEOUT_SECONDS = 240 };

int main(void)
{
    static const struct {
        const char *name;
        void (*add_tests)(TCase *tests);
    } cases[] = {
        {"setup", add_setup_tests},
        {"turn", add_turn_tests},
        {"safes", add_safes_tests},
        {"day", add_day_tests},
        {"chains", add_chains_tests},
        {"properties", add_properties_tests},
        {"deck", add_deck_tests},
        {"card_text", add_card_text_tests},
        {"traits", add_traits_tests},
        {"jobs", add_jobs_tests},
        {"operations", add_operations_tests},
        {"pairs", add_pairs_tests},
        {"record", add_record_tests},
        {"opening", add_opening_tests},
        {"stops", add_stops_tests},
        {"rivals", add_rival_tests},
        {"notes", add_notes_tests},
        {"solver", add_solver_tests},
        {"heists", add_heists_tests},
        {"wire", add_wire_tests},
        {"bots", add_bots_tests},
        {"instinct", add_instinct_tests},
        {"maths", add_maths_tests},
        {"reading", add_reading_tests},
        {"evidence", add_evidence_tests},
        {"turn_so_far", add_turn_so_far_tests},
        {"workings", add_workings_tests},
        {"safe_odds", add_safe_odds_tests},
        {"card_count", add_card_count_tests},
        {"review", add_review_tests},
        {"story", add_story_tests},
        {"achievements", add_achievements_tests},
        {"deals", add_deals_tests},
        {"playback", add_playback_tests},
        {"error", add_error_tests},
        {"dice", add_dice_tests},
        {"events", add_events_tests},
        {"payout", add_payout_tests},
        {"prompt", add_prompt_tests},
        {"routine", add_routine_tests},
        {"sheets", add_sheet_tests},
        {"talents_and_headlines", add_talent_and_headline_tests},
        {"rules", add_rule_tests},
        {"bot_variants", add_bot_variant_tests},
    };
    Suite *suite = suite_create("engine");

    for (int i = 0; i < COUNT_OF(cases); i++) {
        TCase *tests = tcase_create(cases[i].name);

        tcase_add_checked_fixture(tests, load_decks, free_decks); /* Windows cannot fork */
        tcase_set_timeout(tests, TIMEOUT_SECONDS);
        cases[i].add_tests(tests);
        suite_add_tcase(suite, tests);
    }
    return run_suite(suite);
}
