/* Composes what is printed on a card from the phrases in vocabulary.c. */
#include "engine/cards/card_text.h"

#include <stdio.h>
#include <string.h>

#include "engine/base/text.h"

/* What joins the phrases up. */
typedef struct {
    const char *space;
    const char *comma;
    const char *colon;
    const char *full_stop;
    const char *then;
    const char *then_anyway; /* after an "if" or a "for each", to show where it stops */
    const char *and_also;    /* before a step that lasts */
    const char *slots_open;
    const char *slots_close;
    const char *slot_comma;
    const char *slot_or;
    const char *any_slot;
    const char *hired;
    const char *or_hired;
    const char *price;
    const char *bonus;
    const char *twice;
    const char *hired_tag;
    const char *price_tag;
    const char *bonus_tag;
    const char *twice_tag;
    bool qualifiers_first; /* "if" and "for each" come before the verb */
} Grammar;

static const Grammar grammars[LANGUAGE_COUNT] = {
    [LANGUAGE_EN] =
        {
            .space = " ",
            .comma = ", ",
            .colon = ":",
            .full_stop = ".",
            .then = ", then ",
            .then_anyway = "; then ",
            .and_also = ", and ",
            .slots_open = "on slot ",
            .slots_close = "",
            .slot_comma = ", ",
            .slot_or = " or ",
            .any_slot = "on any slot",
            .hired = "when hired",
            .or_hired = " and when hired",
            .price = "pay $#",
            .bonus = "with a $# bonus",
            .twice = "twice",
            .hired_tag = "+ when hired",
            .price_tag = "pay $#",
            .bonus_tag = "+$# bonus",
            .twice_tag = "twice",
        },
    [LANGUAGE_ZH] =
        {
            .space = "",
            .comma = "，",
            .colon = "：",
            .full_stop = "。",
            .then = "，然后",
            .then_anyway = "；然后",
            .and_also = "；",
            .slots_open = "打出到栏位",
            .slots_close = "时",
            .slot_comma = "、",
            .slot_or = "或",
            .any_slot = "打出到任意栏位时",
            .hired = "雇佣时",
            .or_hired = "及雇佣时",
            .price = "先付#元",
            .bonus = "先得#元",
            .twice = "执行两次",
            .hired_tag = "雇佣时也发动",
            .price_tag = "付#元",
            .bonus_tag = "另得#元",
            .twice_tag = "两次",
            .qualifiers_first = true,
        },
};

static void add_bytes(CardText *out, const char *text, size_t length)
{
    size_t used = strlen(out->text);
    size_t fits = at_most(sizeof out->text - 1 - used, length);

    memcpy(out->text + used, text, fits);
    out->text[used + fits] = '\0';
    if (fits < length) {
        trim_broken_character(out->text);
    }
}

static void add(CardText *out, const char *text)
{
    add_bytes(out, text, strlen(text));
}

static void add_number(CardText *out, int number)
{
    char digits[12];

    snprintf(digits, sizeof digits, "%d", number);
    add(out, digits);
}

static void add_phrase(CardText *out, const char *phrase, int amount, const char *location)
{
    for (const char *c = phrase; *c; c++) {
        if (*c == '#') {
            add_number(out, amount);
        } else if (*c == '@') {
            add(out, location);
        } else if (*c == '[') {
            const char *form = (amount == 1 ? c : strchr(c, '|')) + 1;

            add_bytes(out, form, strcspn(form, "|]"));
            c = strchr(c, ']');
        } else {
            add_bytes(out, c, 1);
        }
    }
}

/* Adds one item to a list, unless it is empty. */
static void add_item(CardText *out, const char *separator, const char *phrase, int amount)
{
    if (*phrase) {
        add(out, *out->text ? separator : "");
        add_phrase(out, phrase, amount, "");
    }
}

/* By hand, as toupper() and tolower() would follow the system's locale. */
static CardText with_initial(CardText text, char from, char to)
{
    if (text.text[0] >= from && text.text[0] <= from + ('z' - 'a')) {
        text.text[0] += to - from;
    }
    return text;
}

static CardText capitalised(CardText text)
{
    return with_initial(text, 'a', 'A');
}

const char *card_label(Card card)
{
    static const char *const labels[CARD_COUNT] = {"0", "A", "2", "3", "4", "5", "6"};

    return card < CARD_COUNT ? labels[card] : "?";
}

CardText scoundrel_name(const Deck *deck, Scoundrel scoundrel, Language language)
{
    const char *adjective = deck->traits[scoundrel.trait].face.name.in[language];
    bool ends_in_latin = (unsigned char)adjective[strlen(adjective) - 1] < 0x80;
    CardText name = {""};

    add(&name, adjective);
    add(&name, ends_in_latin ? " " : grammars[language].space);
    add(&name, deck->jobs[scoundrel.job].face.name.in[language]);
    return name;
}

static void add_slots(CardText *out, uint32_t slots, const Grammar *grammar)
{
    if (slots == ALL_SLOTS) {
        add(out, grammar->any_slot);
        return;
    }
    add(out, grammar->slots_open);
    while (slots) {
        add(out, card_label(take_bit(&slots)));
        if (slots) {
            add(out, count_bits(slots) == 1 ? grammar->slot_or : grammar->slot_comma);
        }
    }
    add(out, grammar->slots_close);
}

CardText trait_trigger(const Trait *trait, Language language)
{
    const Grammar *grammar = &grammars[language];
    CardText out = {""};

    if (trait->slots) {
        add_slots(&out, trait->slots, grammar);
    }
    if (trait->when_hired) {
        add(&out, trait->slots ? grammar->or_hired : grammar->hired);
    }
    add_item(&out, grammar->comma, condition_terms[trait->condition].phrase[language], 0);
    add_item(&out, grammar->comma, trait->price ? grammar->price : "", trait->price);
    add_item(&out, grammar->comma, trait->bonus ? grammar->bonus : "", trait->bonus);
    add_item(&out, grammar->comma, trait->twice ? grammar->twice : "", 0);
    add(&out, grammar->colon);
    return capitalised(out);
}

CardText trait_tag(const Trait *trait, Language language)
{
    const Grammar *grammar = &grammars[language];
    CardText out = {""};

    add_item(&out, grammar->comma, condition_terms[trait->condition].extra[language], 0);
    add_item(&out, grammar->comma, trait->when_hired ? grammar->hired_tag : "", 0);
    add_item(&out, grammar->comma, trait->price ? grammar->price_tag : "", trait->price);
    add_item(&out, grammar->comma, trait->bonus ? grammar->bonus_tag : "", trait->bonus);
    add_item(&out, grammar->comma, trait->twice ? grammar->twice_tag : "", 0);
    return capitalised(out);
}

static void add_step(CardText *out, const Step *step, Language language)
{
    const Grammar *grammar = &grammars[language];
    const char *condition = condition_terms[step->condition].phrase[language];
    const char *per = per_terms[step->per].phrase[language];
    const char *location = step->where != NONE ? location_terms[step->where].phrase[language] : "";

    if (grammar->qualifiers_first) {
        add(out, condition);
        add(out, *condition ? grammar->comma : "");
        add(out, per);
    }
    add_phrase(out, op_terms[step->op].phrase[language], step->amount, location);
    if (!grammar->qualifiers_first) {
        add(out, per);
        add_item(out, grammar->space, condition, 0);
    }
}

static CardText compose(const Effect *effect, Language language)
{
    const Grammar *grammar = &grammars[language];
    CardText out = {""};

    for (int i = 0; i < effect->count; i++) {
        const Step *step = &effect->steps[i];
        const char *reward = op_terms[step->op].extra[language];

        add_step(&out, step, language);
        if (i + 1 == effect->count) {
            add(&out, grammar->full_stop);
        } else if (reward) {
            add(&out, reward);
        } else if (step[1].op >= OP_FIRST_LASTING) {
            add(&out, grammar->and_also);
        } else {
            bool qualified = step->condition != IF_ALWAYS || step->per != PER_ONCE;

            add(&out, qualified ? grammar->then_anyway : grammar->then);
        }
    }
    return capitalised(out);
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

CardText job_brief(const Job *job, Language language)
{
    const char *wording = job->brief.in[language];

    return *wording ? fill_in(wording, &job->effect) : job_effect(job, language);
}

CardText leader_effect_text(Slot slot, Language language)
{
    return compose(leader_effect(slot), language);
}

CardText scoundrel_text(const Deck *deck, Scoundrel scoundrel, Language language)
{
    CardText out = trait_trigger(&deck->traits[scoundrel.trait], language);
    CardText effect = with_initial(job_effect(&deck->jobs[scoundrel.job], language), 'A', 'a');

    add(&out, grammars[language].space);
    add(&out, effect.text);
    return out;
}
