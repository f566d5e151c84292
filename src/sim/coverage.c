#include "src/sim/coverage.h"

#include <stdio.h>
#include <stdlib.h>
#include <unistr.h>

#include "engine/base/unicode.h"
#include "src/sim/coverage_table.h"

enum { MOST_LISTED = 8 };

/* The characters of one card that no font has, each once. */
typedef struct {
    ucs4_t characters[MOST_LISTED];
    size_t count;
    bool more;
} Lacking;

static int compare_with_range(const void *key, const void *element)
{
    uint32_t character = *(const uint32_t *)key;
    const uint32_t *range = element;

    return (character > range[1]) - (character < range[0]);
}

bool fonts_cover(uint32_t character)
{
    return bsearch(&character, COVERED, sizeof COVERED / sizeof *COVERED, sizeof *COVERED,
                   compare_with_range) != NULL;
}

static void note_lacking(Lacking *lacking, const char *text)
{
    char *visible = visible_text(text);
    ucs4_t character;

    for (const uint8_t *next = (uint8_t *)visible; next && (next = u8_next(&character, next));) {
        if (fonts_cover(character) || u32_chr(lacking->characters, lacking->count, character)) {
            continue;
        }
        if (lacking->count < MOST_LISTED) {
            lacking->characters[lacking->count++] = character;
        } else {
            lacking->more = true;
        }
    }
    free(visible);
}

/* `words` ends with NULL. Numbers name the characters, which a terminal may lack too, or obey. */
static void check_card(const char *kind, const char *id, const Words *const words[])
{
    Lacking lacking = {0};

    for (; *words; words++) {
        for (Language language = 0; language < language_count(); language++) {
            note_lacking(&lacking, (*words)->in[language]);
        }
    }
    if (lacking.count == 0) {
        return;
    }
    fprintf(stderr, "scoundrels-sim: warning: %s \"%s\": the game's fonts lack", kind, id);
    for (size_t i = 0; i < lacking.count; i++) {
        fprintf(stderr, " U+%04X", (unsigned)lacking.characters[i]);
    }
    fprintf(stderr, "%s, so a box is drawn instead\n", lacking.more ? " and more" : "");
}

static void check_portraits(const char *kind, const Portrait *portraits, int count)
{
    for (const Portrait *each = portraits; each < portraits + count; each++) {
        check_card(kind, each->id, (const Words *[]){&each->name, &each->flavour, NULL});
    }
}

void warn_of_boxes(const Deck *deck)
{
    for (const Trait *trait = deck->traits; trait < deck->traits + deck->trait_count; trait++) {
        check_card("trait", trait->face.id, (const Words *[]){&trait->face.name, NULL});
    }
    for (const Job *job = deck->jobs; job < deck->jobs + deck->job_count; job++) {
        check_card("job", job->face.id,
                   (const Words *[]){&job->face.name, &job->text, &job->brief, NULL});
    }
    check_portraits("leader", deck->leaders, LEADER_COUNT);
    check_portraits("technology", deck->pieces, PIECE_COUNT);
    for (const Rule *rule = deck->rules + 1; rule < deck->rules + deck->rule_count; rule++) {
        check_card(variant_noun(rule->variant), rule->id,
                   (const Words *[]){&rule->name, &rule->flavour, NULL});
    }
}
