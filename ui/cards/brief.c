#include "ui/cards/brief.h"

#include "engine/cards/card_text.h"
#include "engine/rules/names.h"
#include "engine/rules/steps.h"

/* How an operation shows on a tile. The step of the highest rank speaks for its effect. */
typedef struct {
    Icon icon;
    int rank;
    const char *sign; /* before the amount; NULL if the amount is left out */
    const char *verb; /* of the phrase "brief.verb.VERB", where that is plainer than the icon */
} Emblem;

static const Emblem EMBLEMS[OP_COUNT] = {
    [OP_TECH] = {ICON_TECH, 9, "+"},
    [OP_ICONS] = {ICON_TECH, 9, "+"},
    [OP_REPUTATION] = {ICON_REPUTATION, 8, "+"},
    [OP_SMEAR] = {ICON_REPUTATION, 8, "−"},
    [OP_STEAL] = {ICON_STEAL, 7, .verb = "steal"},
    [OP_EXTRA_SAFE] = {ICON_SAFE, 7, "+", "extra_safe"},
    [OP_SCOUT] = {ICON_SCOUT, 6, .verb = "scout"},
    [OP_FIRE_NEIGHBOUR] = {ICON_SCOUNDREL, 6, .verb = "chain"},
    [OP_FIRE_BOTH] = {ICON_SCOUNDREL, 6, .verb = "chain"},
    [OP_COPY_NEIGHBOUR] = {ICON_SCOUNDREL, 6, .verb = "copy_beside"},
    [OP_COPY_SALOON] = {ICON_SCOUNDREL, 6, .verb = "copy"},
    [OP_LEADER] = {ICON_SCOUNDREL, 6, .verb = "leader"},
    [OP_HIRE] = {ICON_SCOUNDREL, 6, .verb = "hire"},
    [OP_REHIRE] = {ICON_SCOUNDREL, 6, .verb = "hire"},
    [OP_FREE] = {ICON_HENCHMAN, 5, "+"},
    [OP_JAIL] = {ICON_HENCHMAN, 5, .verb = "jail"},
    [OP_DOUBT] = {ICON_HENCHMAN, 5, .verb = "doubt"},
    [OP_CALL_OFF] = {ICON_HENCHMAN, 5, .verb = "clear"},
    [OP_GAIN] = {ICON_MONEY, 4, "+"},
    [OP_TAKE] = {ICON_MONEY, 4, "+"},
    [OP_TAKE_EACH] = {ICON_MONEY, 4, "+"},
    [OP_LOOK] = {ICON_PEEK, 3, .verb = "peek"},
    [OP_SPY_SAFE] = {ICON_PEEK, 3, .verb = "peek"},
    [OP_SPY_CARD] = {ICON_PEEK, 3, .verb = "peek"},
    [OP_CHEAP_HIRES] = {ICON_LASTING, 2},
    [OP_CHEAP_BRIBES] = {ICON_LASTING, 2},
    [OP_BETTER_SALES] = {ICON_LASTING, 2},
    [OP_BOUNTY] = {ICON_LASTING, 2},
    [OP_MARK_OWN] = {ICON_MARK, 1, .verb = "mark"},
    [OP_CHANGE_MARK] = {ICON_MARK, 1, .verb = "mark"},
    [OP_SWAP_MARKS] = {ICON_MARK, 1, .verb = "mark"},
    [OP_WIPE_MARKS] = {ICON_MARK, 1, .verb = "wipe"},
    [OP_SWAP_SAFES] = {ICON_SAFE, 1, .verb = "shuffle"},
    [OP_SWAP_CARD] = {ICON_CARD, 1, .verb = "redraw"},
    [OP_RUN_OUT] = {ICON_SCOUNDREL, 1, .verb = "discard"},
    [OP_ARRANGE] = {ICON_SCOUNDREL, 1, .verb = "reorder"},
    [OP_PAY] = {ICON_MONEY, 0, "−"},
    [OP_DISGRACE] = {ICON_REPUTATION, 0, "−"},
    [OP_SURRENDER] = {ICON_HENCHMAN, 0},
    [OP_REVEAL_HONEST] = {ICON_CARD, 0, .verb = "show"},
    [OP_REVEAL_BLUFF] = {ICON_CARD, 0, .verb = "show"},
    [OP_VOUCH] = {ICON_MARK, 0, .verb = "prove"},
    [OP_EXPOSE] = {ICON_MARK, 0, .verb = "expose"},
    [OP_DISMISS] = {ICON_SCOUNDREL, 0, .verb = "discard"},
};

void draw_icon(Ui *ui, Icon icon, Rect box)
{
    draw_picture(ui->canvas, icon_picture(icon), box);
}

const char *with_icons(Ui *ui, const char *phrase)
{
    char *copy = (char *)format(ui, "%s", phrase); /* the scratch space is ours to write in */

    icons_from_names(copy);
    return copy;
}

const char *icon_amount(Ui *ui, Icon icon, int amount)
{
    return format(ui, "%s%s", signed_numeral(ui, amount), icon_text(icon));
}

const char *brief_condition(Ui *ui, Condition condition)
{
    return say(ui, format(ui, "brief.if.%s", condition_terms[condition].keyword));
}

static const char *place_words(Ui *ui, const Step *step)
{
    return say(ui, format(ui, "name.%s", location_name(step->where)));
}

/* The same thing again, or again somewhere else, is said once. */
static bool repeats(const Step *step, const Step *next)
{
    return op_takes_location(step->op) && next->op == step->op &&
           next->condition == step->condition && (next->where == NONE) == (step->where == NONE);
}

/* `again` is the next step if it repeats this one, and otherwise NULL. */
static const char *step_words(Ui *ui, const Step *step, const Step *again)
{
    const char *key = format(ui, "brief.do.%s", op_terms[step->op].keyword);
    const char *words = step->where == NONE
                            ? say(ui, key, numeral(ui, step->amount))
                            : say(ui, format(ui, "%s.at", key), place_words(ui, step));

    if (again) {
        words = again->where == step->where
                    ? say(ui, "brief.twice", words)
                    : say(ui, "brief.and_at", words, place_words(ui, again));
    }
    if (step->per != PER_ONCE) {
        words = say(ui, format(ui, "brief.per.%s", per_terms[step->per].keyword), words);
    }
    if (step->condition != IF_ALWAYS) {
        words = say(ui, "brief.only_if", words, brief_condition(ui, step->condition));
    }
    return words;
}

const char *brief_effect(Ui *ui, const Effect *effect, BriefShape shape)
{
    const Step *end = effect->steps + effect->count;
    const char *text = "";

    for (const Step *step = effect->steps; step < end; step++) {
        const Step *again = step + 1 < end && repeats(step, step + 1) ? step + 1 : NULL;
        const char *words = step_words(ui, step, again);

        step += again != NULL;
        if (step + 1 < end && op_is_price(step->op)) {
            words = say(ui, "brief.price", words);
        } else if (step + 1 < end && shape == BRIEF_RUN_ON) {
            words = say(ui, "brief.then", words);
        }
        text = format(ui, "%s%s%s", text, *text && shape == BRIEF_LINE_A_STEP ? "\n" : "", words);
    }
    return with_icons(ui, text);
}

const char *brief_job(Ui *ui, const Job *job, BriefShape shape)
{
    if (job->has_own_brief && *job->brief.in[ui->language]) {
        return format(ui, "%s", job_brief(job, ui->language).text);
    }
    return brief_effect(ui, &job->effect, shape);
}

static void add_twist(Ui *ui, Twists *twists, const char *words)
{
    twists->lines[twists->count++] = with_icons(ui, with_capital(ui, words));
}

bool brief_has_price(const Effect *effect)
{
    return effect->count > 1 && op_is_price(effect->steps[0].op);
}

int brief_payment(const Effect *effect)
{
    const Step *first = effect->steps;

    return effect->count && first->op == OP_PAY && first->per == PER_ONCE ? first->amount : 0;
}

Twists brief_twists(Ui *ui, const Trait *trait, const Job *job)
{
    Twists twists = {0};

    if (trait->when_hired) {
        add_twist(ui, &twists, say(ui, trait->slots ? "brief.also_hired" : "brief.hired"));
    }
    if (trait->condition != IF_ALWAYS) {
        add_twist(ui, &twists, brief_condition(ui, trait->condition));
    }
    if (trait->price) {
        const char *once = brief_payment(&job->effect) ? "brief.costs_extra" : "brief.costs";

        add_twist(ui, &twists,
                  say(ui, trait->twice ? "brief.twice_for" : once, numeral(ui, trait->price)));
    } else if (trait->twice) {
        add_twist(ui, &twists, say(ui, "brief.works_twice"));
    }
    if (trait->bonus) {
        add_twist(ui, &twists, say(ui, "brief.bonus", numeral(ui, trait->bonus)));
    }
    return twists;
}

static const Step *main_step_of(const Effect *effect)
{
    const Step *main_step = effect->steps;

    for (const Step *step = effect->steps; step < effect->steps + effect->count; step++) {
        main_step = EMBLEMS[step->op].rank > EMBLEMS[main_step->op].rank ? step : main_step;
    }
    return main_step;
}

const char *brief_verb(Ui *ui, const Step *step)
{
    const char *verb = EMBLEMS[step->op].verb;

    return verb ? say(ui, format(ui, "brief.verb.%s", verb), numeral(ui, step->amount)) : NULL;
}

const char *brief_gist_in_a_word(Ui *ui, const Effect *effect)
{
    return effect->count ? brief_verb(ui, main_step_of(effect)) : NULL;
}

const char *brief_gist(Ui *ui, const Effect *effect)
{
    if (effect->count == 0) {
        return "";
    }
    const Step *main_step = main_step_of(effect);
    const Emblem *emblem = &EMBLEMS[main_step->op];

    if (!emblem->sign) {
        return icon_text(emblem->icon);
    }
    /* A multiplied amount depends on the table. */
    const char *amount = main_step->per == PER_ONCE ? numeral(ui, main_step->amount) : "?";
    return format(ui, "%s%s%s", emblem->sign, amount, icon_text(emblem->icon));
}
