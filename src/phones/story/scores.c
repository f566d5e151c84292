/* Who leads, and how the final scores come about. */
#include "engine/rules/names.h"
#include "src/phones/story/parts.h"
#include "ui/lang/standing_words.h"

json_t *tell_scores(const Teller *teller)
{
    const View *view = teller->view;
    bool estimate = has_bit(client_aids(teller->phone), AID_SAFES);
    json_t *scores = json_array();

    for (Seat seat = 0; seat < view->table.player_count; seat++) {
        RunningScore standing = standing_of(view, teller->deck, seat);
        Sentence account = standing_account(teller->wording.phrases, teller->wording.language,
                                            &standing, estimate);

        json_array_append_new(scores, json_pack("{ss sb ss}", "label",
                                                standing_label(&standing, estimate).text, "leads",
                                                standing_leads(view, teller->deck, seat, estimate),
                                                "account", account.text));
    }
    return scores;
}

static SafeSet opened_safes(const Teller *teller, Seat seat)
{
    return teller->view->table.players[seat].safes & client_showing(teller->phone).opened;
}

static Sentence explain_part(const Teller *teller, Seat seat, ScorePart part, int amount)
{
    const Player *player = &teller->view->table.players[seat];
    Sentence why = {0};

    if (part == SCORE_SAFES) {
        for (uint32_t safes = opened_safes(teller, seat); safes;) {
            const Portrait *piece = &teller->deck->pieces[teller->view->pieces[take_bit(&safes)]];

            add_to_list(teller, &why,
                        SAY(teller, "story.piece", piece->name.in[teller->wording.language],
                            numeral_of(piece->value).text)
                            .text);
        }
    } else if (part == SCORE_MARKS && amount) {
        why = SAY(teller, "story.true_marks");
    } else if (part == SCORE_REPUTATION && player->reputation) {
        why = SAY(teller, "story.reputation", numeral_of(player->reputation).text,
                  numeral_of(amount / player->reputation).text);
    }
    return why;
}

/* The safes count as they open, and then each other part in turn. */
static json_t *count_to_json(const Teller *teller, Seat seat)
{
    Score score = client_table(teller->phone)->scores[seat];
    int amounts[SCORE_PART_COUNT] = {0, score.marks, score.reputation, score.icons, score.earned};
    Showing showing = client_showing(teller->phone);
    json_t *parts = json_array();
    int total = 0;

    for (uint32_t safes = opened_safes(teller, seat); safes;) {
        amounts[SCORE_SAFES] += view_safe_worth(teller->view, teller->deck, take_bit(&safes), seat);
    }
    if (showing.parts > SCORE_SAFES) {
        amounts[SCORE_SAFES] = score.safes;
    }
    for (int part = 0; part < at_least(1, at_most(score_part_count(teller->deck), showing.parts));
         part++) {
        char key[32];

        snprintf(key, sizeof key, "score.%s", score_part_name(part));
        total += amounts[part];
        json_array_append_new(
            parts, json_pack("{ss si ss}", "name", SAY(teller, key).text, "amount", amounts[part],
                             "why", explain_part(teller, seat, part, amounts[part]).text));
    }
    return json_pack("{si si so}", "seat", seat, "total", total, "parts", parts);
}

static bool is_ahead(const Table *table, Seat seat, Seat other)
{
    int lead = table->scores[seat].total - table->scores[other].total;

    if (seat == table->winner || other == table->winner) {
        return seat == table->winner;
    }
    return lead ? lead > 0 : table->players[seat].money > table->players[other].money;
}

/* In the order of the seats while they are counted, and then from the winner down. */
json_t *tell_scoring(const Teller *teller)
{
    const Table *table = &teller->view->table;

    if (teller->follower->act < ACT_SCORING) {
        return json_null();
    }
    json_t *rows = json_array();

    for (Seat seat = 0; seat < table->player_count; seat++) {
        size_t place = seat;

        for (Seat other = 0; other < seat && teller->follower->act == ACT_RESULT; other++) {
            place -= is_ahead(table, seat, other);
        }
        json_array_insert_new(rows, place, count_to_json(teller, seat));
    }
    return rows;
}
