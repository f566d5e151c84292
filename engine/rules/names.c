/* The names of the enums. Records and other people's bots depend on them: never change one. */
#include "engine/rules/names.h"

const char *move_kind_name(MoveKind kind)
{
    static const char *const names[MOVE_KIND_COUNT] = {
        [MOVE_PLAN] = "plan",
        [MOVE_DOUBT] = "doubt",
        [MOVE_LET_GO] = "let_go",
        [MOVE_USE_LEADER] = "use_leader",
        [MOVE_USE_CREW] = "use_crew",
        [MOVE_END_ABILITIES] = "end_abilities",
        [MOVE_HIRE] = "hire",
        [MOVE_VISIT_SHERIFF] = "visit_sheriff",
        [MOVE_SELL] = "sell",
        [MOVE_BAIL] = "bail",
        [MOVE_BRIBE] = "bribe",
        [MOVE_PICK] = "pick",
        [MOVE_DECLINE] = "decline",
        [MOVE_SWAP_CREW] = "swap_crew",
        [MOVE_DONE_ARRANGING] = "done_arranging",
        [MOVE_CHOOSE_FIRST] = "choose_first",
    };

    return names[kind];
}

const char *refusal_name(Refusal refusal)
{
    static const char *const names[REFUSAL_COUNT] = {
        [REFUSAL_NONE] = "none",
        [REFUSAL_MALFORMED] = "malformed",
        [REFUSAL_GAME_OVER] = "game_over",
        [REFUSAL_NOT_YOUR_TURN] = "not_your_turn",
        [REFUSAL_WRONG_STEP] = "wrong_step",
        [REFUSAL_DECISION_PENDING] = "decision_pending",
        [REFUSAL_CARD_NOT_IN_HAND] = "card_not_in_hand",
        [REFUSAL_SLOT_TAKEN] = "slot_taken",
        [REFUSAL_NOTHING_TO_DOUBT] = "nothing_to_doubt",
        [REFUSAL_OWN_CARD] = "own_card",
        [REFUSAL_CARD_FACE_UP] = "card_face_up",
        [REFUSAL_ALREADY_DOUBTED] = "already_doubted",
        [REFUSAL_ALREADY_LET_GO] = "already_let_go",
        [REFUSAL_NO_FREE_HENCHMAN] = "no_free_henchman",
        [REFUSAL_EMPTY_SPACE] = "empty_space",
        [REFUSAL_WRONG_SLOT] = "wrong_slot",
        [REFUSAL_ALREADY_USED] = "already_used",
        [REFUSAL_CONDITION_NOT_MET] = "condition_not_met",
        [REFUSAL_CANNOT_AFFORD] = "cannot_afford",
        [REFUSAL_TOO_FEW_JAILED] = "too_few_jailed",
        [REFUSAL_NOT_LAST_DAY] = "not_last_day",
        [REFUSAL_TOWN_EMPTY] = "town_empty",
        [REFUSAL_ALREADY_MARKED] = "already_marked",
        [REFUSAL_BAD_TARGET] = "bad_target",
        [REFUSAL_MUST_CHOOSE] = "must_choose",
        [REFUSAL_SHUT] = "shut",
    };

    return names[refusal];
}

const char *event_kind_name(EventKind kind)
{
    static const char *const names[EVENT_KIND_COUNT] = {
        [EVENT_DAY_STARTED] = "day_started",
        [EVENT_TURN_STARTED] = "turn_started",
        [EVENT_LAST_CALL] = "last_call",
        [EVENT_TURN_ENDED] = "turn_ended",
        [EVENT_SHOWDOWN] = "showdown",
        [EVENT_DAY_ENDED] = "day_ended",
        [EVENT_CARD_DRAWN] = "card_drawn",
        [EVENT_CARD_BURIED] = "card_buried",
        [EVENT_CARD_PLAYED] = "card_played",
        [EVENT_CARD_SEEN] = "card_seen",
        [EVENT_CARD_REVEALED] = "card_revealed",
        [EVENT_VERDICT] = "verdict",
        [EVENT_CARDS_CLEARED] = "cards_cleared",
        [EVENT_DOUBTED] = "doubted",
        [EVENT_LET_GO] = "let_go",
        [EVENT_DOUBT_WON] = "doubt_won",
        [EVENT_DOUBT_LOST] = "doubt_lost",
        [EVENT_DOUBT_DROPPED] = "doubt_dropped",
        [EVENT_JAILED] = "jailed",
        [EVENT_FREED] = "freed",
        [EVENT_MONEY] = "money",
        [EVENT_REPUTATION] = "reputation",
        [EVENT_TECH] = "tech",
        [EVENT_ICONS] = "icons",
        [EVENT_ABILITY] = "ability",
        [EVENT_COPIED] = "copied",
        [EVENT_SWITCHED_ON] = "switched_on",
        [EVENT_SAFE_SEEN] = "safe_seen",
        [EVENT_SAFE_SHOWN] = "safe_shown",
        [EVENT_MARK_PLACED] = "mark_placed",
        [EVENT_MARK_REMOVED] = "mark_removed",
        [EVENT_SAFE_STOLEN] = "safe_stolen",
        [EVENT_SAFE_PUT_BACK] = "safe_put_back",
        [EVENT_SAFES_SWAPPED] = "safes_swapped",
        [EVENT_SCOUNDREL_MADE] = "scoundrel_made",
        [EVENT_RUN_OUT] = "run_out",
        [EVENT_HIRED] = "hired",
        [EVENT_DISMISSED] = "dismissed",
        [EVENT_CREW_SWAPPED] = "crew_swapped",
        [EVENT_RESHUFFLED] = "reshuffled",
        [EVENT_SHERIFF] = "sheriff",
        [EVENT_SOLD] = "sold",
        [EVENT_BAILED] = "bailed",
        [EVENT_BRIBED] = "bribed",
        [EVENT_SAFE_OPENED] = "safe_opened",
        [EVENT_SCORED] = "scored",
        [EVENT_GAME_OVER] = "game_over",
        [EVENT_SHEET_ADDED] = "sheet_added",
        [EVENT_HEADLINE] = "headline",
        [EVENT_TALENTS_OFFERED] = "talents_offered",
        [EVENT_TALENT_CHOSEN] = "talent_chosen",
        [EVENT_RULE_FIRED] = "rule_fired",
        [EVENT_SHEET_SPRUNG] = "sheet_sprung",
        [EVENT_HIDDEN] = "hidden",
    };

    return names[kind];
}

const char *phase_name(Phase phase)
{
    static const char *const names[PHASE_COUNT] = {
        [PHASE_PLAN] = "plan",
        [PHASE_ABILITIES] = "abilities",
        [PHASE_HIRE] = "hire",
        [PHASE_SHERIFF] = "sheriff",
        [PHASE_WRAP_UP] = "wrap_up",
        [PHASE_LAST_CALL] = "last_call",
        [PHASE_CHOOSE_FIRST] = "choose_first",
        [PHASE_TALENTS] = "talents",
        [PHASE_GAME_OVER] = "game_over",
    };

    return names[phase];
}

const char *purpose_name(Purpose purpose)
{
    static const char *const names[PURPOSE_COUNT] = {
        [PURPOSE_NONE] = "none",
        [PURPOSE_SCOUT] = "scout",
        [PURPOSE_MARK] = "mark",
        [PURPOSE_LOOK] = "look",
        [PURPOSE_SPY_SAFE] = "spy_safe",
        [PURPOSE_SPY_CARD] = "spy_card",
        [PURPOSE_MARK_OWN] = "mark_own",
        [PURPOSE_CHANGE_MARK] = "change_mark",
        [PURPOSE_SWAP_MARKS] = "swap_marks",
        [PURPOSE_SWAP_MARKS_WITH] = "swap_marks_with",
        [PURPOSE_WIPE_MARKS] = "wipe_marks",
        [PURPOSE_VOUCH] = "vouch",
        [PURPOSE_EXPOSE] = "expose",
        [PURPOSE_STEAL] = "steal",
        [PURPOSE_PUT_BACK] = "put_back",
        [PURPOSE_SWAP_SAFES] = "swap_safes",
        [PURPOSE_SWAP_SAFES_WITH] = "swap_safes_with",
        [PURPOSE_TAKE_MONEY] = "take_money",
        [PURPOSE_SMEAR] = "smear",
        [PURPOSE_JAIL] = "jail",
        [PURPOSE_SWAP_CARD] = "swap_card",
        [PURPOSE_REVEAL_HONEST] = "reveal_honest",
        [PURPOSE_REVEAL_BLUFF] = "reveal_bluff",
        [PURPOSE_DOUBT] = "doubt",
        [PURPOSE_CALL_OFF] = "call_off",
        [PURPOSE_HIRE] = "hire",
        [PURPOSE_MAKE_ROOM] = "make_room",
        [PURPOSE_DISMISS] = "dismiss",
        [PURPOSE_RUN_OUT] = "run_out",
        [PURPOSE_FIRE] = "fire",
        [PURPOSE_COPY_NEIGHBOUR] = "copy_neighbour",
        [PURPOSE_COPY_SALOON] = "copy_saloon",
        [PURPOSE_WHEN_HIRED] = "when_hired",
        [PURPOSE_ARRANGE] = "arrange",
        [PURPOSE_TALENT] = "talent",
    };

    return names[purpose];
}

const char *target_kind_name(TargetKind target)
{
    static const char *const names[TARGET_COUNT] = {
        [TARGET_NONE] = "none",
        [TARGET_SAFE] = "safe",
        [TARGET_MARK] = "mark",
        [TARGET_RIVAL] = "rival",
        [TARGET_PLAYED_CARD] = "played_card",
        [TARGET_HAND_CARD] = "hand_card",
        [TARGET_CREW] = "crew",
        [TARGET_SALOON] = "saloon",
        [TARGET_YES_NO] = "yes_no",
        [TARGET_ARRANGEMENT] = "arrangement",
        [TARGET_TALENT] = "talent",
    };

    return names[target];
}

const char *score_part_name(ScorePart part)
{
    static const char *const names[SCORE_PART_COUNT] = {
        [SCORE_SAFES] = "safes", [SCORE_MARKS] = "marks",   [SCORE_REPUTATION] = "reputation",
        [SCORE_ICONS] = "icons", [SCORE_EARNED] = "earned",
    };

    return names[part];
}

const char *location_name(Location location)
{
    return location_terms[location].keyword;
}
