#include "src/sim/measure/margin.h"

#include <math.h>

#include "engine/rules/names.h"
#include "src/sim/measure/batch.h"

static Seat runner_up(const Table *table)
{
    uint32_t rivals = table_rivals(table, table->winner);
    Seat best = take_bit(&rivals);

    while (rivals) {
        Seat seat = take_bit(&rivals);

        best = table->scores[seat].total > table->scores[best].total ? seat : best;
    }
    return best;
}

static void add_lead(LeadSums *sums, long long lead, int margin)
{
    sums->lead += lead;
    sums->squares += lead * lead;
    sums->times_margin += lead * margin;
}

void count_margin(MarginCounts *counts, const Table *table)
{
    const Score *first = &table->scores[table->winner];
    const Score *second = &table->scores[runner_up(table)];
    const int leads[SCORE_PART_COUNT] = {first->safes - second->safes, first->marks - second->marks,
                                         first->reputation - second->reputation,
                                         first->icons - second->icons,
                                         first->earned - second->earned};
    int margin = first->total - second->total;

    for (int part = 0; part < SCORE_PART_COUNT; part++) {
        add_lead(&counts->lines[part], leads[part], margin);
    }
    add_lead(&counts->safes_and_marks, leads[SCORE_SAFES] + leads[SCORE_MARKS], margin);
    add_lead(&counts->whole, margin, margin);
}

/* A share is a ratio of two sums, so its 95% interval comes from each game's residual. */
static json_t *report_share(const LeadSums *part, const LeadSums *whole)
{
    double margin = (double)whole->lead;
    double share = margin > 0 ? (double)part->lead / margin : 0;
    double residuals = (double)part->squares - 2 * share * (double)part->times_margin +
                       share * share * (double)whole->squares;

    return json_pack("{so so}", "share", json_ratio((double)part->lead, margin), "give_or_take",
                     json_ratio(1.96 * sqrt(fmax(0, residuals)), margin));
}

json_t *report_margin(const MarginCounts *counts, const Deck *deck, int games)
{
    json_t *json =
        json_pack("{so so}", "tech", json_ratio((double)counts->whole.lead, games),
                  "safes_and_marks", report_share(&counts->safes_and_marks, &counts->whole));

    for (int part = 0; part < score_part_count(deck); part++) {
        json_object_set_new(json, score_part_name(part),
                            report_share(&counts->lines[part], &counts->whole));
    }
    return json;
}
