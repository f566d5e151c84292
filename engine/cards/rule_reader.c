/* Whatever would do nothing, or do other than its composed text says, is refused here. */
#include "engine/cards/rule_reader.h"

#include "engine/cards/card_reader.h"

/* There is no scoundrel to stand anywhere, to last, or to carry tech. */
static bool needs_scoundrel(Op op)
{
    return op == OP_TECH || op == OP_ICONS || op == OP_DISMISS || op == OP_FIRE_NEIGHBOUR ||
           op == OP_FIRE_BOTH || op == OP_COPY_NEIGHBOUR || op == OP_COPY_SALOON ||
           op == OP_LEADER || op >= OP_FIRST_LASTING;
}

/* Only the active player can be asked anything. */
static bool works_out_of_turn(Op op, When moment)
{
    if (op == OP_TAKE || op == OP_SMEAR || op == OP_JAIL) {
        return moment >= WHEN_FIRST_DUEL;
    }
    return op == OP_GAIN || op == OP_TAKE_EACH || op == OP_REPUTATION || op == OP_DISGRACE ||
           op == OP_FREE;
}

bool rule_can_do(Op op, When moment)
{
    return !needs_scoundrel(op) &&
           (moment < WHEN_FIRST_OUT_OF_TURN || works_out_of_turn(op, moment));
}

static void refuse_position(Reader *reader, Condition condition, int per)
{
    if (condition_reads_position(condition)) {
        reader_fail(reader, "only a scoundrel can be \"%s\"", condition_terms[condition].keyword);
    }
    if (per == PER_NEIGHBOUR) {
        reader_fail(reader, "only a scoundrel has a \"neighbour\"");
    }
}

static void read_steps(Reader *reader, const json_t *json, const char *key, int least, When moment,
                       Effect *effect)
{
    effect->count = read_array(reader, json, key, least, MAX_STEPS);
    for (int i = 0; i < effect->count; i++) {
        Step step = effect->steps[i] = read_step(reader, json_array_get(json, i));
        const char *op = op_terms[step.op].keyword;

        refuse_position(reader, step.condition, step.per);
        if (needs_scoundrel(step.op)) {
            reader_fail(reader, "only a scoundrel can do \"%s\"", op);
        } else if (!rule_can_do(step.op, moment)) {
            reader_fail(reader,
                        "\"%s\" cannot be done at \"%s\", which is outside the player's turn", op,
                        moment_keyword(moment));
        }
    }
}

static void read_abilities(Reader *reader, const json_t *json, Deck *deck)
{
    static const Effect first_version[LAST_SLOT + 1] = {
        [1] = {{{.op = OP_SCOUT, .where = NONE}}, 1},
        [2] = {{{.op = OP_SCOUT, .where = NONE}}, 1},
        [3] = {{{.op = OP_GAIN, .where = NONE, .amount = 3}}, 1},
        [4] = {{{.op = OP_GAIN, .where = NONE, .amount = 4}}, 1},
        [5] = {{{.op = OP_STEAL, .where = NONE}}, 1},
    };

    reader_enter(reader, "abilities");
    if (json) {
        read_object(reader, json, "a, 2, 3, 4, 5, 6");
    }
    for (int slot = LAST_SLOT; slot >= FIRST_SLOT; slot--) {
        const char key[] = {slot == FIRST_SLOT ? 'a' : '0' + slot, '\0'};
        Effect *effect = &deck->abilities[slot];

        if (json) {
            read_steps(reader, json_object_get(json, key), key, 0, WHEN_PLAY, effect);
        } else {
            *effect = first_version[slot];
        }
        for (int i = 0; i < effect->count; i++) {
            deck->steal_slot = effect->steps[i].op == OP_STEAL ? slot : deck->steal_slot;
        }
    }
}

static uint8_t read_price(Reader *reader, const json_t *json, const char *key)
{
    return read_int(reader, json_object_get(json, key), key, 0, MAX_AMOUNT, REQUIRED);
}

void read_house_rules(Reader *reader, const json_t *json, Deck *deck)
{
    const json_t *sheriff = json_object_get(json, "sheriff");

    read_abilities(reader, json_object_get(json, "abilities"), deck);
    deck->sheriff = (Prices){.sale = 2, .bail = 2, .bribe = 12};
    reader_enter(reader, "sheriff");
    if (sheriff && read_object(reader, sheriff, "sale, bail, bribe")) {
        deck->sheriff.sale = read_price(reader, sheriff, "sale");
        deck->sheriff.bail = read_price(reader, sheriff, "bail");
        deck->sheriff.bribe = read_price(reader, sheriff, "bribe");
    }
}

static void read_trigger(Reader *reader, const json_t *json, Clause *clause)
{
    const json_t *slots = json_object_get(json, "slots");

    read_object(reader, json, "when, slots, first, if, effect");
    clause->moment = read_keyword(reader, json_object_get(json, "when"), "when", moment_keyword,
                                  WHEN_COUNT, REQUIRED);
    clause->slots = slots ? read_slots(reader, slots) : ALL_SLOTS;
    clause->first = read_bool(reader, json_object_get(json, "first"), "first");
    read_steps(reader, json_object_get(json, "effect"), "effect", 1, clause->moment,
               &clause->effect);
    if (slots && (clause->moment != WHEN_PLAY || clause->slots == 0)) {
        reader_fail(reader, "\"slots\" goes with \"play\", and needs at least one");
    }
    if (clause->first && clause->moment >= WHEN_STOLEN && clause->moment < WHEN_FIRST_DUEL) {
        reader_fail(reader, "\"%s\" comes only once, so it takes no \"first\"",
                    moment_keyword(clause->moment));
    }
}

static void read_change(Reader *reader, const json_t *json, Clause *clause)
{
    const json_t *by = json_object_get(json, "by");
    const json_t *to = json_object_get(json, "to");

    read_object(reader, json, "change, by, to, per, if");
    clause->figure = read_keyword(reader, json_object_get(json, "change"), "change", figure_keyword,
                                  FIGURE_COUNT, REQUIRED);
    clause->sets = to != NULL;
    clause->amount = to ? read_int(reader, to, "to", 0, MAX_AMOUNT, REQUIRED)
                        : read_int(reader, by, "by", -MAX_AMOUNT, MAX_AMOUNT, 0);
    clause->per =
        read_keyword(reader, json_object_get(json, "per"), "per", sheet_per_keyword,
                     clause->figure == FIGURE_WORTH ? (int)SHEET_PER_COUNT : PER_COUNT, PER_ONCE);
    if (to ? by || clause->per != PER_ONCE : clause->amount == 0) {
        reader_fail(reader,
                    "a change needs either \"by\", which is not 0, or \"to\" without \"per\"");
    }
    /* Tomorrow's limit is one higher anyway, so nobody is ever over it out of turn. */
    if (clause->figure == FIGURE_SAFE_LIMIT &&
        (json_object_size(json) != 2 || to || clause->amount != 1)) {
        reader_fail(reader, "\"safe_limit\" can only be changed by 1, with no \"if\" or \"per\"");
    }
    if (clause->figure == FIGURE_BRIBE_DAY &&
        (!to || clause->amount < 1 || clause->amount > MAX_DAYS)) {
        reader_fail(reader, "\"bribe_day\" needs \"to\", from 1 to %d", MAX_DAYS);
    }
}

static void read_honest(Reader *reader, const json_t *json, Clause *clause)
{
    const json_t *slots = json_object_get(json, "slots");

    read_object(reader, json, "honest, slots");
    clause->card = read_poker_card(reader, json_object_get(json, "honest"), "honest");
    clause->slots = slots ? read_slots(reader, slots) : ALL_SLOTS;
    if ((clause->slots & ~bit(clause->card)) == 0) {
        reader_fail(reader, "\"slots\" needs one that is not the card's own");
    }
}

static void read_shut(Reader *reader, const json_t *json, Clause *clause)
{
    read_object(reader, json, "shut");
    clause->where = read_location(reader, json_object_get(json, "shut"), "shut");
}

static void check_owner(Reader *reader, const Rule *rule, const Clause *clause)
{
    bool changes = clause->kind == CLAUSE_CHANGE;
    bool is_of_safe = changes ? clause->figure == FIGURE_WORTH
                              : clause->kind == CLAUSE_WHEN && clause->moment == WHEN_STOLEN;

    if (is_of_safe != (rule->variant == VARIANT_TRICK_SAFES)) {
        reader_fail(reader, is_of_safe
                                ? "only a sheet has \"worth\" and \"stolen\""
                                : "a sheet can only change \"worth\", or act when \"stolen\"");
    }
    if (changes && clause->figure == FIGURE_TRUE_MARK && rule->variant != VARIANT_TALENTS) {
        reader_fail(reader, "only a talent lasts until the scoring, to change \"true_mark\"");
    }
    if (changes && clause->figure == FIGURE_SAFE_LIMIT) {
        for (const Clause *earlier = rule->clauses; earlier < clause; earlier++) {
            if (earlier->kind == CLAUSE_CHANGE && earlier->figure == FIGURE_SAFE_LIMIT) {
                reader_fail(reader, "\"safe_limit\" can only be changed once");
            }
        }
    }
}

static void read_clause(Reader *reader, const json_t *json, Clause *clause)
{
    static void (*const readers[CLAUSE_KIND_COUNT])(Reader *, const json_t *, Clause *) = {
        read_trigger, read_change, read_honest, read_shut};

    for (ClauseKind kind = 0; kind < CLAUSE_KIND_COUNT; kind++) {
        if (json_object_get(json, clause_keyword(kind))) {
            clause->kind = kind;
            readers[kind](reader, json, clause);
            clause->condition = read_condition(reader, json);
            refuse_position(reader, clause->condition, clause->per);
            return;
        }
    }
    reader_fail(reader, "each of \"rules\" needs \"when\", \"change\", \"honest\" or \"shut\"");
}

static const char *suit_keyword(int suit)
{
    return (const char *[LEADER_COUNT]){"spades", "hearts", "diamonds", "clubs"}[suit];
}

static void give_to_leader(Reader *reader, const json_t *json, RuleId talent, Deck *deck)
{
    int leader = read_keyword(reader, json_object_get(json, "suit"), "suit", suit_keyword,
                              LEADER_COUNT, REQUIRED);
    int count = deck_talent_count(deck, leader);

    if (count < MAX_TALENTS_EACH) {
        deck->talents[leader][count] = talent;
    } else {
        reader_fail(reader, "the leader of %s already has %d", suit_keyword(leader), count);
    }
}

static void read_rule(Reader *reader, json_t *json, Variant variant, int number, Deck *deck)
{
    RuleId id = deck->rule_count++;
    Rule *rule = &deck->rules[id];
    const json_t *clauses = json_object_get(json, "rules");

    rule->variant = variant;
    rule->id = open_card(reader, json, variant_noun(variant), number,
                         variant == VARIANT_TALENTS ? "id, name, flavour, picture, suit, rules"
                                                    : "id, name, flavour, picture, rules");
    rule->picture = read_id(reader, json, "picture", rule->id);
    rule->name = read_name(reader, json, rule->id);
    rule->flavour = read_flavour(reader, json);
    rule->count = read_array(reader, clauses, "rules", 1, MAX_CLAUSES);
    for (int i = 0; i < rule->count; i++) {
        read_clause(reader, json_array_get(clauses, i), &rule->clauses[i]);
        check_owner(reader, rule, &rule->clauses[i]);
    }
    if (deck_find_rule(deck, rule->id) != id) {
        reader_fail(reader, "this id is used twice");
    }
    if (variant == VARIANT_TALENTS) {
        give_to_leader(reader, json, id, deck);
    }
}

void read_rule_changes(Reader *reader, const json_t *json, Deck *deck)
{
    static const int most[VARIANT_COUNT] = {MAX_TALENTS, MAX_SHEETS, MAX_HEADLINES};

    deck->rule_count = NO_RULE + 1;
    for (Variant variant = 0; variant < VARIANT_COUNT; variant++) {
        const json_t *list = json_object_get(json, variant_section(variant));

        reader_enter(reader, "%s", "");
        int count = read_array(reader, list, variant_section(variant), 1, most[variant]);

        deck->sections[variant] = (RuleRange){deck->rule_count, deck->rule_count + count};
        for (int i = 0; i < count; i++) {
            read_rule(reader, json_array_get(list, i), variant, i + 1, deck);
        }
    }
    reader_enter(reader, "talents");
    for (int leader = 0; leader < LEADER_COUNT; leader++) {
        if (deck_talent_count(deck, leader) < MIN_TALENTS_EACH) {
            reader_fail(reader, "the leader of %s needs at least %d to choose from",
                        suit_keyword(leader), MIN_TALENTS_EACH);
        }
    }
}
