/* Reads the pieces that an opening names: scoundrels, rules, seats and safes. */
#include <stdio.h>
#include <string.h>

#include "engine/base/text.h"
#include "engine/cards/card_reader.h"
#include "engine/trail/stop_reader.h"

/* A trait's id and a job's, such as "steely bartender". */
Scoundrel read_scoundrel(OpeningReader *from, const json_t *json)
{
    char name[2 * MAX_KEY_BYTES];
    char *rest = NULL;
    const char *text = read_string(from->reader, json, "a scoundrel", sizeof name - 1);

    snprintf(name, sizeof name, "%s", text);
    lower_ascii(name);
    const char *trait = strtok_r(name, " ", &rest);
    const char *job = trait ? strtok_r(NULL, " ", &rest) : NULL;

    if (!job || strtok_r(NULL, " ", &rest)) {
        reader_fail(from->reader, "\"%s\" is not a trait and a job, like \"sly cook\"", text);
        return NO_SCOUNDREL;
    }
    Scoundrel found = {deck_find_trait(from->stop->deck, trait),
                       deck_find_job(from->stop->deck, job)};

    if (found.trait == NONE || found.job == NONE) {
        reader_fail(from->reader, "the deck has no %s \"%s\"", found.job == NONE ? "job" : "trait",
                    found.job == NONE ? job : trait);
        return NO_SCOUNDREL;
    }
    if (roster_has(&from->traits, found.trait) || roster_has(&from->jobs, found.job)) {
        reader_fail(from->reader, "there is only one \"%s\" card",
                    roster_has(&from->jobs, found.job) ? job : trait);
    }
    roster_add(&from->traits, found.trait);
    roster_add(&from->jobs, found.job);
    from->placed++;
    return found;
}

/* A rule that is written out is in the deck by now, under its id. */
RuleId read_rule_name(OpeningReader *from, const json_t *json, Variant variant)
{
    const json_t *name = json_is_object(json) ? json_object_get(json, "id") : json;
    const Deck *deck = from->stop->deck;
    char id[MAX_KEY_BYTES];

    if (!json || json_is_null(json)) {
        return NO_RULE;
    }
    read_string_into(from->reader, name, variant_noun(variant), id, sizeof id);
    lower_ascii(id);
    RuleId rule = deck_find_rule(deck, id);

    if (rule == NO_RULE || deck->rules[rule].variant != variant) {
        reader_fail(from->reader, "there is no %s \"%s\"", variant_noun(variant), id);
        return NO_RULE;
    }
    from->stop->variants |= bit(variant);
    return rule;
}

SeatSet read_seat_list(OpeningReader *from, const json_t *json, const char *name)
{
    int player_count = from->stop->player_count;
    SeatSet seats = 0;

    for (int i = read_list(from->reader, json, name, player_count); i-- > 0;) {
        seats |= bit(
            read_int(from->reader, json_array_get(json, i), name, 0, player_count - 1, REQUIRED));
    }
    return seats;
}

static void put_sheet_in_play(OpeningReader *from, RuleId sheet)
{
    Opening *opening = &from->stop->opening;

    if (sheet == NO_RULE) {
        return;
    }
    if (memchr(opening->sheets, sheet, opening->sheet_count)) {
        reader_fail(from->reader, "the sheet \"%s\" is in play already",
                    from->stop->deck->rules[sheet].id);
    } else if (opening->sheet_count == SHEETS_IN_PLAY) {
        reader_fail(from->reader, "at most %d sheets can be in play", SHEETS_IN_PLAY);
    } else {
        opening->sheets[opening->sheet_count++] = sheet;
    }
}

void read_opening_sheets(OpeningReader *from, const json_t *json)
{
    int count = read_list(from->reader, json, "sheets", SHEETS_IN_PLAY);

    for (int i = 0; i < count; i++) {
        put_sheet_in_play(from, read_rule_name(from, json_array_get(json, i), VARIANT_TRICK_SAFES));
    }
}

/* What the safes read so far have used up. */
typedef struct {
    int safes[LOCATION_COUNT];
    uint32_t pieces;
    uint32_t marks[MAX_PLAYERS];
} Used;

static Piece take_piece(OpeningReader *from, const json_t *json, Location location, Used *used)
{
    int value = read_int(from->reader, json, "value", 0, MAX_TALLY, REQUIRED);

    for (uint32_t left = pieces_of(location) & ~used->pieces; left;) {
        Piece piece = take_bit(&left);

        if (from->stop->deck->pieces[piece].value == value) {
            used->pieces |= bit(piece);
            return piece;
        }
    }
    reader_fail(from->reader, "the %s has no safe of %d left", location_terms[location].keyword,
                value);
    return NONE;
}

static Mark take_mark(OpeningReader *from, const json_t *json, Seat seat, Used *used)
{
    int number = read_int(from->reader, json, "marks", 0, MAX_TALLY, REQUIRED);

    for (int mark = 0; mark < MARK_COUNT; mark++) {
        if (from->stop->deck->numbers.marks[mark] == number && !has_bit(used->marks[seat], mark)) {
            used->marks[seat] |= bit(mark);
            return mark;
        }
    }
    reader_fail(from->reader, "seat %d has no mark %d left", seat, number);
    return NONE;
}

/* Whoever holds a safe, or has marked it, has seen it. */
static void read_safe(OpeningReader *from, const json_t *json, Used *used)
{
    Reader *reader = from->reader;
    const json_t *value = json_object_get(json, "value");
    const json_t *marks = json_object_get(json, "marks");
    int player_count = from->stop->player_count;

    read_object(reader, json, "at, value, holder, seen, marks, sheet");
    Location location = read_location(reader, json_object_get(json, "at"), "at");

    if (used->safes[location] == SAFES_PER_LOCATION) {
        reader_fail(reader, "a location has only %d safes", SAFES_PER_LOCATION);
        return;
    }
    OpeningSafe *safe =
        &from->stop->opening.safes[location * SAFES_PER_LOCATION + used->safes[location]++];

    safe->piece = value ? take_piece(from, value, location, used) : NONE;
    safe->holder =
        read_int(reader, json_object_get(json, "holder"), "holder", 0, player_count - 1, NONE);
    safe->seen_by |= read_seat_list(from, json_object_get(json, "seen"), "seen");
    safe->seen_by |= safe->holder != NONE ? bit(safe->holder) : 0;
    safe->sheet = read_rule_name(from, json_object_get(json, "sheet"), VARIANT_TRICK_SAFES);
    put_sheet_in_play(from, safe->sheet);
    for (int seat = read_list(reader, marks, "marks", player_count); seat-- > 0;) {
        if (!json_is_null(json_array_get(marks, seat))) {
            safe->marks[seat] = take_mark(from, json_array_get(marks, seat), seat, used);
            safe->seen_by |= bit(seat);
        }
    }
}

void read_opening_safes(OpeningReader *from, const json_t *json)
{
    int count = read_list(from->reader, json, "safes", SAFE_COUNT);
    Used used = {.pieces = 0};

    for (int i = 0; i < count; i++) {
        reader_enter(from->reader, "safe %d", i + 1);
        read_safe(from, json_array_get(json, i), &used);
    }
}
