/* How a deck file spells each word of a rule change. What is printed for it is in languages/. */
#include "engine/cards/rule_vocabulary.h"

const char *clause_keyword(int kind)
{
    static const char *const keywords[CLAUSE_KIND_COUNT] = {"when", "change", "honest", "shut"};

    return keywords[kind];
}

const char *moment_keyword(int moment)
{
    static const char *const keywords[WHEN_COUNT] = {
        [WHEN_PLAY] = "play",       [WHEN_SCOUT] = "scout",     [WHEN_STEAL] = "steal",
        [WHEN_HIRE] = "hire",       [WHEN_SELL] = "sell",       [WHEN_STOLEN] = "stolen",
        [WHEN_DAWN] = "dawn",       [WHEN_DUSK] = "dusk",       [WHEN_DOUBT] = "doubt",
        [WHEN_DOUBTED] = "doubted", [WHEN_CATCH] = "catch",     [WHEN_CAUGHT] = "caught",
        [WHEN_MISS] = "miss",       [WHEN_CLEARED] = "cleared",
    };

    return keywords[moment];
}

const char *figure_keyword(int figure)
{
    static const char *const keywords[FIGURE_COUNT] = {
        [FIGURE_SALE] = "sale",
        [FIGURE_BAIL] = "bail",
        [FIGURE_BRIBE] = "bribe",
        [FIGURE_BRIBE_DAY] = "bribe_day",
        [FIGURE_HIRE] = "hire",
        [FIGURE_SAFE_LIMIT] = "safe_limit",
        [FIGURE_CATCH_REWARD] = "catch_reward",
        [FIGURE_BLUFF_PENALTY] = "bluff_penalty",
        [FIGURE_TRUE_MARK] = "true_mark",
        [FIGURE_WORTH] = "worth",
    };

    return keywords[figure];
}

const char *sheet_per_keyword(int per)
{
    static const char *const keywords[SHEET_PER_COUNT] = {
        [PER_TWIN] = "twin",
        [PER_SAME_BACK] = "same_back",
        [PER_OTHER_BACK] = "other_back",
        [PER_FALSE_MARK] = "false_mark",
        [PER_RIVAL_MARK] = "rival_mark",
    };

    return per < PER_COUNT ? per_terms[per].keyword : keywords[per];
}

const char *variant_name(int variant)
{
    return (const char *[VARIANT_COUNT]){"talents", "trick-safes", "headlines"}[variant];
}

const char *variant_section(Variant variant)
{
    return (const char *[VARIANT_COUNT]){"talents", "sheets", "headlines"}[variant];
}

const char *variant_noun(Variant variant)
{
    return (const char *[VARIANT_COUNT]){"talent", "sheet", "headline"}[variant];
}
