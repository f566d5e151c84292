#include "ui/log/narrator.h"

#include <stdio.h>
#include <stdlib.h>

#include "engine/cards/card_text.h"
#include "engine/rules/names.h"

#define tell(narrator, ...) sentence((narrator)->phrases, (narrator)->language, __VA_ARGS__)

typedef struct {
    char text[64];
} Key;

static Key key_of(const char *stem, const char *ending)
{
    Key key;

    snprintf(key.text, sizeof key.text, "%.31s%.31s", stem, ending);
    return key;
}

/* A deed that is done to somebody has their name as {0}, and a second wording for the reader. */
static Sentence tell_of_target(const Narrator *narrator, const LogLine *line, const char *key,
                               const char *detail)
{
    return tell(narrator, key_of(key, line->target == narrator->reader ? ".you" : "").text,
                narrator->names[line->target], detail);
}

Sentence narrate_safe(const Narrator *narrator, SafeAddress safe, Seat actor)
{
    Sentence location = tell(narrator, key_of("name.", location_name(safe.location)).text);
    Sentence place = {""};

    if (safe.place) {
        place = tell(narrator, key_of("deed.place.", numeral_of(safe.place).text).text);
    }
    if (safe.holder == NONE) {
        return tell(narrator, "deed.safe.in_town", location.text, place.text);
    }
    const char *key = safe.holder == narrator->reader ? "deed.safe.yours"
                      : safe.holder == actor          ? "deed.safe.own"
                                                      : "deed.safe.held";
    Sentence which = tell(narrator, safe.place ? "deed.safe.one_of" : "deed.safe.only",
                          location.text, place.text);
    return tell(narrator, key, which.text, narrator->names[safe.holder]);
}

static Sentence name_mark(const Narrator *narrator, Mark mark)
{
    int number = narrator->deck->numbers.marks[mark];

    return tell(narrator, number ? "deed.mark" : "deed.mark.blank", numeral_of(number).text);
}

/* Names the first of the actor's rivals whose mark it gives the lie to, if there is one. */
static Sentence tell_of_shown(const Narrator *narrator, const LogLine *line, const char *safe)
{
    for (Seat seat = 0; seat < MAX_PLAYERS; seat++) {
        Mark mark = line->marks[seat];
        int number = mark == NONE || seat == line->actor ? 0 : narrator->deck->numbers.marks[mark];

        if (number && number != narrator->deck->pieces[line->piece].value) {
            return tell(narrator,
                        key_of("deed.safe_shown.lie", seat == narrator->reader ? ".you" : "").text,
                        safe, numeral_of(number).text, narrator->names[seat]);
        }
    }
    return tell(narrator, "deed.safe_shown", safe);
}

static Sentence tell_of_safe(const Narrator *narrator, const LogLine *line, const char *key)
{
    const Event *event = &line->event;
    Sentence safe = narrate_safe(narrator, line->safe, line->actor);

    switch (event->kind) {
    case EVENT_MARK_REMOVED:
        if (line->target != NONE) {
            return tell(
                narrator,
                line->target == narrator->reader ? "deed.mark_wiped.you" : "deed.mark_wiped",
                safe.text, name_mark(narrator, event->mark).text, narrator->names[line->target]);
        }
        /* fall through */
    case EVENT_MARK_PLACED:
        return tell(narrator, key, safe.text, name_mark(narrator, event->mark).text);
    case EVENT_SAFE_PUT_BACK:
        if (line->loot != NONE) {
            key = line->loot == event->safe ? "deed.loot_put_back" : "deed.old_put_back";
        }
        /* fall through */
    case EVENT_SAFES_SWAPPED:
        return tell(narrator, key, safe.text,
                    narrate_safe(narrator, line->other_safe, line->actor).text);
    default:
        break;
    }
    if (line->piece != NONE) {
        const Rule *sheet = &narrator->deck->rules[line->sheet];
        safe = tell(narrator, line->sheet == NO_RULE ? "deed.safe.known" : "deed.safe.trick",
                    safe.text, numeral_of(narrator->deck->pieces[line->piece].value).text,
                    line->sheet == NO_RULE ? "" : sheet->name.in[narrator->language]);
    }
    if (line->mark != NONE) {
        return tell(narrator, "deed.scouted", safe.text, name_mark(narrator, line->mark).text);
    }
    return event->kind == EVENT_SAFE_SHOWN ? tell_of_shown(narrator, line, safe.text)
                                           : tell(narrator, key, safe.text);
}

static Sentence tell_of_card(const Narrator *narrator, const LogLine *line, const char *key)
{
    const Event *event = &line->event;
    const char *slot = card_label(event->slot), *card = card_label(event->card);

    switch (event->kind) {
    case EVENT_CARD_PLAYED:
        return tell(narrator, event->card == NONE ? key : "deed.card_played.known", slot, card);
    case EVENT_CARD_REVEALED:
    case EVENT_VERDICT:
        return tell(narrator, event_shows_honest(event) ? "deed.honest" : "deed.bluff", slot, card);
    case EVENT_CARD_SEEN:
        if (event->card != NONE) {
            return tell(narrator, "deed.card_seen.known", narrator->names[line->target], slot,
                        card);
        }
        /* fall through */
    default:
        return tell_of_target(narrator, line, key, slot);
    }
}

static Sentence tell_of_tally(const Narrator *narrator, const LogLine *line, const char *key)
{
    Numeral amount = numeral_of(abs(line->event.amount));

    if (line->target != NONE) {
        return tell_of_target(narrator, line, key_of(key, ".rival").text, amount.text);
    }
    return tell(narrator, key_of(key, line->event.amount < 0 ? ".down" : "").text, amount.text);
}

static Sentence tell_deed(const Narrator *narrator, const LogLine *line)
{
    const Event *event = &line->event;
    Key key = key_of("deed.", event_kind_name(event->kind));

    switch (event->kind) {
    case EVENT_CARD_PLAYED:
    case EVENT_CARD_SEEN:
    case EVENT_CARD_REVEALED:
    case EVENT_VERDICT:
    case EVENT_DOUBTED:
    case EVENT_DOUBT_WON:
    case EVENT_DOUBT_LOST:
    case EVENT_DOUBT_DROPPED:
        return tell_of_card(narrator, line, key.text);
    case EVENT_JAILED:
    case EVENT_MONEY:
    case EVENT_REPUTATION:
    case EVENT_TECH:
        return tell_of_tally(narrator, line, key.text);
    case EVENT_SAFE_SEEN:
    case EVENT_SAFE_SHOWN:
    case EVENT_MARK_PLACED:
    case EVENT_MARK_REMOVED:
    case EVENT_SAFE_STOLEN:
    case EVENT_SAFE_PUT_BACK:
    case EVENT_SAFES_SWAPPED:
        return tell_of_safe(narrator, line, key.text);
    case EVENT_ABILITY:
    case EVENT_COPIED:
    case EVENT_RUN_OUT:
    case EVENT_HIRED:
    case EVENT_DISMISSED:
    case EVENT_SWITCHED_ON:
        return tell(narrator, line->by_sheriff ? "deed.run_out.sheriff" : key.text,
                    scoundrel_name(narrator->deck, event->scoundrel, narrator->language).text);
    case EVENT_HEADLINE:
    case EVENT_TALENT_CHOSEN:
    case EVENT_RULE_FIRED:
    case EVENT_SHEET_SPRUNG:
        return tell(narrator, key.text,
                    narrator->deck->rules[event->rule].name.in[narrator->language]);
    default:
        return tell(narrator, key.text, numeral_of(event->amount).text);
    }
}

Sentence narrate_lack(const Narrator *narrator, const Lack *lack)
{
    static const char *const endings[] = {
        [LACK_CONDITION] = "unmet", [LACK_COUNT] = "count", [LACK_MONEY] = "money",
        [LACK_MARKS] = "marks",     [LACK_REST] = "rest",   [LACK_TIME] = "time"};
    const char *ending = endings[lack->kind];
    Key key = key_of("lack.", ending ? ending : op_terms[lack->step.op].keyword);
    const char *how = lack->kind == LACK_PROOF  ? ".failed"
                      : lack->kind == LACK_WILL ? ".skipped"
                                                : "";

    return tell(narrator, key_of(key.text, how).text);
}

/* A bonus whose condition fails is too common for a word, unless nothing else came of the use. */
static bool has_lack_to_tell(const LogLine *line)
{
    return line->lack.kind &&
           (line->lack.kind != LACK_CONDITION || line->event.kind == EVENT_ABILITY);
}

Sentence narrate_line(const Narrator *narrator, const LogLine *line)
{
    Sentence deed = tell_deed(narrator, line);
    bool missing = deed.missing;

    if (line->money) {
        deed = tell(narrator, line->money < 0 ? "deed.paying" : "deed.earning", deed.text,
                    numeral_of(abs(line->money)).text);
    }
    if (scoundrel_exists(line->replaced)) {
        deed = tell(narrator, "deed.replacing", deed.text,
                    scoundrel_name(narrator->deck, line->replaced, narrator->language).text);
    }
    if (scoundrel_exists(line->by_way_of)) {
        deed = tell(narrator, "deed.by_way_of", deed.text,
                    scoundrel_name(narrator->deck, line->by_way_of, narrator->language).text);
    }
    if (has_lack_to_tell(line)) {
        deed = tell(narrator, "deed.lacking", deed.text, narrate_lack(narrator, &line->lack).text);
    }
    deed = tell(narrator, "deed.sentence", deed.text);
    if (line->event.kind == EVENT_SWITCHED_ON) {
        deed = tell(
            narrator, "deed.and_so", deed.text,
            job_lasting_effect(&narrator->deck->jobs[line->event.scoundrel.job], narrator->language)
                .text);
    }
    deed.missing |= missing;
    return deed;
}

Sentence narrate_turn(const Narrator *narrator, const LogTurn *turn)
{
    if (turn->morning) {
        return tell(narrator, "log.morning", numeral_of(turn->day).text);
    }
    return tell(narrator, turn->seat == NONE ? "log.showdown" : "log.turn",
                numeral_of(turn->day).text, numeral_of(turn->round).text);
}
