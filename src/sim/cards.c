/* `cards`: a line of JSON for every pairing of a trait and a job. */
#include "engine/cards/card_text.h"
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

bool command_cards(const Options *options, const Deck *deck, Error *error)
{
    warn_of_boxes(deck);
    for (int trait = 0; trait < deck->trait_count; trait++) {
        for (int job = 0; job < deck->job_count; job++) {
            if (!print_json(describe(deck, (Scoundrel){trait, job}, options->language), error)) {
                return false;
            }
        }
    }
    return true;
}
