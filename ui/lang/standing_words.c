#include "ui/lang/standing_words.h"

#include <SDL_stdinc.h>
#include <stdio.h>

#include "engine/rules/names.h"

#define SAY(...) sentence(phrases, language, __VA_ARGS__)

Numeral standing_label(const RunningScore *standing, bool estimate)
{
    Numeral label;

    snprintf(label.text, sizeof label.text, "%s%.9s%s", standing->unseen && estimate ? ABOUT : "",
             numeral_of(estimate ? standing->total : standing->known.total).text,
             standing->unseen && !estimate ? "+?" : "");
    return label;
}

Numeral numeral_of_tenths(int tenths)
{
    Numeral numeral;

    snprintf(numeral.text, sizeof numeral.text, "%d.%d", tenths / 10, tenths % 10);
    return numeral;
}

static void add_line(Sentence *lines, const char *line)
{
    if (lines->text[0]) {
        SDL_strlcat(lines->text, "\n", sizeof lines->text);
    }
    SDL_strlcat(lines->text, line, sizeof lines->text);
}

Sentence standing_account(Phrases *phrases, Language language, const RunningScore *standing,
                          bool estimate)
{
    const Score *known = &standing->known;
    const int parts[] = {known->safes, known->marks, known->reputation, known->icons,
                         known->earned};
    Sentence lines = {0};

    for (int i = 0; i < standing->part_count; i++) {
        char part[32];

        snprintf(part, sizeof part, "score.%s", score_part_name(i));
        const char *key = i == SCORE_SAFES && standing->unseen ? "standing.seen" : part;

        add_line(&lines, SAY("standing.part", SAY(key).text, numeral_of(parts[i]).text).text);
    }
    if (standing->unseen) {
        add_line(&lines,
                 SAY(estimate ? "standing.unseen" : "standing.uncounted",
                     numeral_of(standing->unseen).text,
                     numeral_of_tenths(standing->unseen_tenths - standing->marks_tenths).text)
                     .text);
    }
    if (estimate && standing->marks_tenths) {
        add_line(&lines,
                 SAY("standing.unseen.marks", numeral_of_tenths(standing->marks_tenths).text).text);
    }
    return lines;
}

Sentence reputation_words(Phrases *phrases, Language language, const Deck *deck, int steps)
{
    return SAY(steps < 0 ? "standing.reputation.down" : "standing.reputation",
               numeral_of(SDL_abs(steps)).text,
               numeral_of(SDL_abs(steps) * deck->numbers.reputation_worth).text);
}

const char *winner_phrase(const Table *table)
{
    static const char *const keys[] = {[TIE_NONE] = "scoring.wins",
                                       [TIE_ON_MONEY] = "scoring.wins_on_money",
                                       [TIE_ON_TURN] = "scoring.wins_last"};

    return keys[final_placing(table, table->winner).tie];
}
