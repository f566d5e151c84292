/* Composes what is printed on a card from the words in languages/. */
#include "engine/cards/card_text.h"

#include "engine/cards/composing.h"

static void add_twist(CardText *out, Language language, const char *key, int amount)
{
    if (amount) {
        add_item(out, grammar(language, "comma"), language_word(language, "grammar", key, amount),
                 amount);
    }
}

const char *card_label(Card card)
{
    static const char *const labels[CARD_COUNT] = {"0", "A", "2", "3", "4", "5", "6"};

    return card < CARD_COUNT ? labels[card] : "?";
}

CardText scoundrel_name(const Deck *deck, Scoundrel scoundrel, Language language)
{
    const char *trait = deck->traits[scoundrel.trait].face.name.in[language];
    const char *job = deck->jobs[scoundrel.job].face.name.in[language];
    bool job_first = language_puts(language, "job_first");
    const char *first = job_first ? job : trait;
    bool ends_in_latin = (unsigned char)first[strlen(first) - 1] < 0x80;
    CardText name = {""};

    add(&name, first);
    add(&name, ends_in_latin ? " " : grammar(language, "space"));
    add(&name, job_first ? trait : job);
    return name;
}

static void add_slots(CardText *out, uint32_t slots, Language language)
{
    if (slots == ALL_SLOTS) {
        add(out, grammar(language, "any_slot"));
        return;
    }
    add(out, grammar(language, "slots_open"));
    add_slot_list(out, slots, language);
    add(out, grammar(language, "slots_close"));
}

CardText trait_trigger(const Trait *trait, Language language)
{
    CardText out = {""};

    if (trait->slots) {
        add_slots(&out, trait->slots, language);
    }
    if (trait->when_hired) {
        add(&out, grammar(language, trait->slots ? "or_hired" : "hired"));
    }
    add_item(&out, grammar(language, "comma"),
             condition_words(trait->condition, "conditions", language), 0);
    add_twist(&out, language, "price", trait->price);
    add_twist(&out, language, "bonus", trait->bonus);
    add_twist(&out, language, "twice", trait->twice);
    add(&out, grammar(language, "colon"));
    return capitalised(out, language);
}

CardText trait_tag(const Trait *trait, Language language)
{
    CardText out = {""};

    add(&out, condition_words(trait->condition, "tags", language));
    add_twist(&out, language, "hired_tag", trait->when_hired);
    add_twist(&out, language, "price_tag", trait->price);
    add_twist(&out, language, "bonus_tag", trait->bonus);
    add_twist(&out, language, "twice_tag", trait->twice);
    return capitalised(out, language);
}

static void add_step(CardText *out, const Step *step, bool duel, Language language)
{
    const char *place = step->where != NONE ? location_terms[step->where].keyword : "";
    const char *location = language_word(language, "locations", place, 0);
    const char *verb =
        language_word(language, "operations", op_terms[step->op].keyword, step->amount);
    const char *per = language_word(language, "multipliers", per_terms[step->per].keyword, 0);
    const char *aimed = language_word(language, "duels", op_terms[step->op].keyword, step->amount);
    CardText deed = {""};

    add_phrase(&deed, duel && *aimed ? aimed : verb, step->amount, location);
    add_qualified(out, deed.text, per, step->condition, language);
}

CardText effect_words(const Effect *effect, bool duel, Language language)
{
    CardText out = {""};

    for (int i = 0; i < effect->count; i++) {
        const Step *step = &effect->steps[i];
        const char *reward = language_word(language, "rewards", op_terms[step->op].keyword, 0);

        add_step(&out, step, duel, language);
        if (i + 1 == effect->count) {
            add(&out, grammar(language, "full_stop"));
        } else if (*reward) {
            add(&out, reward);
        } else if (step[1].op >= OP_FIRST_LASTING) {
            add(&out, grammar(language, "and_also"));
        } else {
            /* After an "if" or a "for each", a stronger pause shows where it stops. */
            bool qualified = step->condition != IF_ALWAYS || step->per != PER_ONCE;

            add(&out, grammar(language, qualified ? "then_anyway" : "then"));
        }
    }
    return out;
}

static CardText compose(const Effect *effect, Language language)
{
    return capitalised(effect_words(effect, false, language), language);
}

/* In a card's own wording, {1} is the amount of its first step, and so on. */
static CardText fill_in(const char *wording, const Effect *effect)
{
    CardText out = {""};

    for (const char *c = wording; *c; c++) {
        if (c[0] == '{' && c[1] >= '1' && c[1] < '1' + effect->count && c[2] == '}') {
            add_number(&out, effect->steps[c[1] - '1'].amount);
            c += 2;
        } else {
            add_bytes(&out, c, 1);
        }
    }
    return out;
}

CardText job_effect(const Job *job, Language language)
{
    const char *wording = job->text.in[language];

    return *wording ? fill_in(wording, &job->effect) : compose(&job->effect, language);
}

CardText job_lasting_effect(const Job *job, Language language)
{
    Effect lasting = {0};

    for (const Step *step = job->effect.steps; step < job->effect.steps + job->effect.count;
         step++) {
        if (step->op >= OP_FIRST_LASTING) {
            lasting.steps[lasting.count++] = *step;
        }
    }
    return compose(&lasting, language);
}

CardText job_brief(const Job *job, Language language)
{
    const char *wording = job->brief.in[language];

    return *wording ? fill_in(wording, &job->effect) : job_effect(job, language);
}

CardText leader_effect_text(const Deck *deck, Slot slot, Language language)
{
    return compose(&deck->abilities[slot], language);
}

CardText scoundrel_text(const Deck *deck, Scoundrel scoundrel, Language language)
{
    CardText out = trait_trigger(&deck->traits[scoundrel.trait], language);
    CardText effect =
        with_initial(job_effect(&deck->jobs[scoundrel.job], language),
                     grammar(language, "capitals"), grammar(language, "small_letters"));

    add(&out, grammar(language, "space"));
    add(&out, effect.text);
    return out;
}
