/* `cards`: a line of JSON for every pairing of a trait and a job, or for every rule change. */
#include <string.h>

#include "engine/cards/rule_text.h"
#include "src/sim/commands.h"
#include "src/sim/coverage.h"

static json_t *describe(const Deck *deck, Scoundrel scoundrel, Language language)
{
    const Trait *trait = &deck->traits[scoundrel.trait];
    const Job *job = &deck->jobs[scoundrel.job];

    return json_pack(
        "{ss ss si si ss ss ss ss}", "name", scoundrel_name(deck, scoundrel, language).text, "text",
        scoundrel_text(deck, scoundrel, language).text, "cost", scoundrel_cost(deck, scoundrel),
        "tech", scoundrel_tech(deck, scoundrel), "trait", trait->face.id, "job", job->face.id,
        "tag", trait_tag(trait, language).text, "brief", job_brief(job, language).text);
}

static json_t *describe_rule(const Deck *deck, RuleId id, Language language)
{
    const Rule *rule = &deck->rules[id];
    const char *owner = NULL;

    for (int leader = 0; leader < LEADER_COUNT; leader++) {
        owner =
            memchr(deck->talents[leader], id, MAX_TALENTS_EACH) ? deck->leaders[leader].id : owner;
    }
    return json_pack("{ss ss ss ss ss ss*}", "name", rule->name.in[language], "text",
                     rule_text(rule, language).text, "flavour", rule->flavour.in[language], "id",
                     rule->id, "variant", variant_name(rule->variant), "leader", owner);
}

static bool print_rules(const Options *options, const Deck *deck, Error *error)
{
    for (int id = NO_RULE + 1; id < deck->rule_count; id++) {
        if (has_bit(options->setup.variants, deck->rules[id].variant) &&
            !print_json(describe_rule(deck, id, options->language), error)) {
            return false;
        }
    }
    return true;
}

bool command_cards(const Options *options, const Deck *deck, Error *error)
{
    warn_of_boxes(deck);
    if (options->setup.variants) {
        return print_rules(options, deck, error);
    }
    for (int trait = 0; trait < deck->trait_count; trait++) {
        for (int job = 0; job < deck->job_count; job++) {
            if (!print_json(describe(deck, (Scoundrel){trait, job}, options->language), error)) {
                return false;
            }
        }
    }
    return true;
}
