/* The words that rule changes are written in, beyond those of the cards. A talent, a trick safe's
 * sheet and a headline are all a Rule, and differ only in who owns one. */
#ifndef ENGINE_CARDS_RULE_VOCABULARY_H
#define ENGINE_CARDS_RULE_VOCABULARY_H

#include "engine/cards/vocabulary.h"

typedef enum { VARIANT_TALENTS, VARIANT_TRICK_SAFES, VARIANT_HEADLINES, VARIANT_COUNT } Variant;

/* bit(variant) for each that is on. The classic game has none. */
typedef uint8_t VariantSet;
enum { ALL_VARIANTS = (1 << VARIANT_COUNT) - 1 };

/* An index into Deck.rules. The first there is a rule that changes nothing. */
typedef uint8_t RuleId;
enum { NO_RULE };

typedef enum {
    CLAUSE_WHEN,   /* steps are done at some moment */
    CLAUSE_CHANGE, /* a Figure is raised, lowered or set */
    CLAUSE_HONEST, /* a card is honest in more slots than its own */
    CLAUSE_SHUT,   /* no safe at a Location can be looked into or stolen */
    CLAUSE_KIND_COUNT
} ClauseKind;

typedef enum {
    /* In the player's own turn, where a step may ask them something. */
    WHEN_PLAY,
    WHEN_SCOUT,
    WHEN_STEAL,
    WHEN_HIRE,
    WHEN_SELL,
    WHEN_STOLEN, /* a sheet's only moment */
    /* For every player in turn. */
    WHEN_DAWN,
    WHEN_DUSK,
    /* Between a doubter and a card's owner, each of whom is the other's "rival". */
    WHEN_DOUBT,
    WHEN_DOUBTED,
    WHEN_CATCH,
    WHEN_CAUGHT,
    WHEN_MISS,
    WHEN_CLEARED,
    WHEN_COUNT,

    WHEN_FIRST_OUT_OF_TURN = WHEN_DAWN,
    WHEN_FIRST_DUEL = WHEN_DOUBT
} When;

/* The numbers of the game that a rule can change. */
typedef enum {
    FIGURE_SALE,
    FIGURE_BAIL,
    FIGURE_BRIBE,
    FIGURE_BRIBE_DAY, /* the first on which a bribe is taken */
    FIGURE_HIRE,
    FIGURE_SAFE_LIMIT,
    FIGURE_CATCH_REWARD,  /* reputation, for a right doubt */
    FIGURE_BLUFF_PENALTY, /* reputation, for a bluff that is caught */
    FIGURE_TRUE_MARK,     /* tech, for each on the player's safes */
    FIGURE_WORTH,         /* of the safe under a sheet, which can change nothing else */
    FIGURE_COUNT
} Figure;

/* The multipliers that only a sheet has, since they count from its safe. They follow on from Per.
 */
typedef enum {
    PER_TWIN = PER_COUNT,
    PER_SAME_BACK,
    PER_OTHER_BACK,
    PER_FALSE_MARK,
    PER_RIVAL_MARK,
    SHEET_PER_COUNT
} SheetPer;

/* As a deck spells them. Each takes the enumerator, as read_keyword() wants. */
const char *clause_keyword(int kind);
const char *moment_keyword(int moment);
const char *figure_keyword(int figure);
const char *sheet_per_keyword(int per); /* a Per or a SheetPer */

/* "talents", "trick-safes" and "headlines": in --variants, in JSON, and in the keys of phrases. */
const char *variant_name(int variant);

/* The deck's section that holds a variant's rules: "talents", "sheets" or "headlines". */
const char *variant_section(Variant variant);

/* What one of them is called in messages: "talent", "sheet" or "headline". */
const char *variant_noun(Variant variant);

#endif
