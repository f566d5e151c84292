/* How a deck file spells each word. What a card prints for it is in languages/. */
#include "engine/cards/vocabulary.h"

#include <string.h>

const Term op_terms[OP_COUNT] = {
    [OP_GAIN] = {"gain"},
    [OP_PAY] = {"pay"},
    [OP_TAKE] = {"take"},
    [OP_TAKE_EACH] = {"take_each"},
    [OP_TECH] = {"tech"},
    [OP_ICONS] = {"icons"},
    [OP_REPUTATION] = {"reputation"},
    [OP_DISGRACE] = {"disgrace"},
    [OP_SMEAR] = {"smear"},
    [OP_FREE] = {"free"},
    [OP_JAIL] = {"jail"},
    [OP_SURRENDER] = {"surrender"},
    [OP_SCOUT] = {"scout"},
    [OP_LOOK] = {"look"},
    [OP_SPY_SAFE] = {"spy_safe"},
    [OP_MARK_OWN] = {"mark_own"},
    [OP_CHANGE_MARK] = {"change_mark"},
    [OP_SWAP_MARKS] = {"swap_marks"},
    [OP_WIPE_MARKS] = {"wipe_marks"},
    [OP_VOUCH] = {"vouch"},
    [OP_EXPOSE] = {"expose"},
    [OP_STEAL] = {"steal"},
    [OP_SWAP_SAFES] = {"swap_safes"},
    [OP_SPY_CARD] = {"spy_card"},
    [OP_SWAP_CARD] = {"swap_card"},
    [OP_REVEAL_HONEST] = {"reveal_honest"},
    [OP_REVEAL_BLUFF] = {"reveal_bluff"},
    [OP_DOUBT] = {"doubt"},
    [OP_CALL_OFF] = {"call_off"},
    [OP_HIRE] = {"hire"},
    [OP_REHIRE] = {"rehire"},
    [OP_RUN_OUT] = {"run_out"},
    [OP_DISMISS] = {"dismiss"},
    [OP_ARRANGE] = {"arrange"},
    [OP_FIRE_NEIGHBOUR] = {"fire_neighbour"},
    [OP_FIRE_BOTH] = {"fire_both"},
    [OP_COPY_NEIGHBOUR] = {"copy_neighbour"},
    [OP_COPY_SALOON] = {"copy_saloon"},
    [OP_LEADER] = {"leader"},
    [OP_EXTRA_SAFE] = {"extra_safe"},
    [OP_CHEAP_HIRES] = {"cheap_hires"},
    [OP_CHEAP_BRIBES] = {"cheap_bribes"},
    [OP_BETTER_SALES] = {"better_sales"},
    [OP_BOUNTY] = {"bounty"},
};

const Term per_terms[PER_COUNT] = {
    [PER_ONCE] = {"once"},
    [PER_CREW] = {"crew"},
    [PER_EMPTY_SPACE] = {"empty_space"},
    [PER_NEIGHBOUR] = {"neighbour"},
    [PER_MARK] = {"mark"},
    [PER_SAFE] = {"safe"},
    [PER_FREE_HENCHMAN] = {"free_henchman"},
    [PER_PRISONER] = {"prisoner"},
    [PER_DOUBTER] = {"doubter"},
    [PER_CARD_PLAYED] = {"card_played"},
    [PER_REPUTATION] = {"reputation"},
    [PER_DAY] = {"day"},
    [PER_ICON] = {"icon"},
    [PER_SAFE_MARK] = {"safe_mark"},
    [PER_DOUBT] = {"doubt"},
};

const Term condition_terms[IF_COUNT] = {
    [IF_ALWAYS] = {"always"},
    [IF_POOREST] = {"poorest"},
    [IF_RICHEST] = {"richest"},
    [IF_JAILED] = {"jailed"},
    [IF_NONE_JAILED] = {"none_jailed"},
    [IF_LAST_DAY] = {"last_day"},
    [IF_MORNING] = {"morning"},
    [IF_EVENING] = {"evening"},
    [IF_HAS_SAFE] = {"has_safe"},
    [IF_ROOM_FOR_SAFE] = {"room_for_safe"},
    [IF_REPUTABLE] = {"reputable"},
    [IF_DISREPUTABLE] = {"disreputable"},
    [IF_DOUBTED] = {"doubted"},
    [IF_UNDOUBTED] = {"undoubted"},
    [IF_AT_END] = {"at_end"},
    [IF_FLANKED] = {"flanked"},
    [IF_ALONE] = {"alone"},
    [IF_SMALL_CREW] = {"small_crew"},
    [IF_BIG_CREW] = {"big_crew"},
    [IF_HENCHMAN_FREE] = {"henchman_free"},
    [IF_DOUBTING] = {"doubting"},
};

const Term location_terms[LOCATION_COUNT] = {
    [LOCATION_DEPOT] = {"depot"},
    [LOCATION_ESTATE] = {"estate"},
    [LOCATION_LABORATORY] = {"laboratory"},
};

/* An operation takes just what its phrase prints, so no card can do more than it says. */
static bool prints(Op op, char blank)
{
    return strchr(language_word(LANGUAGE_EN, "operations", op_terms[op].keyword, 0), blank) != NULL;
}

bool op_takes_amount(Op op)
{
    return prints(op, '#');
}

bool op_takes_per(Op op)
{
    return op_takes_amount(op) && op < OP_FIRST_SAFE && op != OP_PAY;
}

bool op_takes_location(Op op)
{
    return prints(op, '@');
}
