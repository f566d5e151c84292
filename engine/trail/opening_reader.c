/* Reads a stop's opening, and refuses one that the rules could not carry on from. */
#include <string.h>

#include "engine/cards/card_reader.h"
#include "engine/trail/setup.h"
#include "engine/trail/stop_reader.h"

static void read_crew_member(OpeningReader *from, const json_t *json, int space, OpeningSeat *seat)
{
    Reader *reader = from->reader;

    if (!json_is_object(json)) {
        seat->crew[space] = json_is_null(json) ? NO_SCOUNDREL : read_scoundrel(from, json);
        return;
    }
    read_object(reader, json, "card, icons, on");
    seat->crew[space] = read_scoundrel(from, json_object_get(json, "card"));
    seat->icons[space] =
        read_int(reader, json_object_get(json, "icons"), "icons", 0, MAX_AMOUNT, 0);
    if (read_bool(reader, json_object_get(json, "on"), "on") && !reader->failed) {
        seat->switched_on |= bit(space);
        if (from->stop->deck->jobs[seat->crew[space].job].ops >> OP_FIRST_LASTING == 0) {
            reader_fail(reader, "only a job that lasts can be \"on\"");
        }
    }
}

static void place_card(Reader *reader, const json_t *json, const char *name, int place,
                       OpeningSeat *seat)
{
    Card card = read_poker_card(reader, json, name);

    if (memchr(seat->cards, card, sizeof seat->cards)) {
        reader_fail(reader, "\"%s\" has a poker card that is somewhere else already", name);
    }
    seat->cards[place] = card;
}

/* A hand or a deck, which fills the places from `first` to below `end`. */
static void read_cards(Reader *reader, const json_t *json, const char *name, int first, int end,
                       OpeningSeat *seat)
{
    const json_t *cards = json_object_get(json, name);
    int count = read_list(reader, cards, name, end - first);

    for (int i = 0; i < count; i++) {
        place_card(reader, json_array_get(cards, i), name, first + i, seat);
    }
}

static void read_plays(OpeningReader *from, const json_t *json, Seat owner, OpeningSeat *seat)
{
    Reader *reader = from->reader;
    uint32_t slots = 0;

    seat->play_count = read_list(reader, json, "played", TURNS_PER_DAY);
    for (int i = 0; i < seat->play_count; i++) {
        const json_t *item = json_array_get(json, i);
        OpeningPlay *play = &seat->plays[i];

        read_object(reader, item, "slot, card, doubters, seen");
        play->slot = read_slot(reader, json_object_get(item, "slot"), "slot");
        play->doubters = read_seat_list(from, json_object_get(item, "doubters"), "doubters");
        play->seen_by = read_seat_list(from, json_object_get(item, "seen"), "seen") & ~bit(owner);
        if (json_object_get(item, "card")) {
            place_card(reader, json_object_get(item, "card"), "played", i, seat);
        }
        if (has_bit(slots, play->slot)) {
            reader_fail(reader, "a slot holds one card");
        }
        if (has_bit(play->doubters, owner)) {
            reader_fail(reader, "nobody can doubt their own card");
        }
        slots |= bit(play->slot);
    }
}

static void read_seat(OpeningReader *from, const json_t *json, Seat owner)
{
    Reader *reader = from->reader;
    const Deck *deck = from->stop->deck;
    const json_t *crew = json_object_get(json, "crew");
    OpeningSeat *seat = &from->stop->opening.seats[owner];

    reader_enter(reader, "seat %d", owner);
    seat->money =
        read_int(reader, json_object_get(json, "money"), "money", 0, MAX_TALLY, STARTING_MONEY);
    seat->reputation = read_int(reader, json_object_get(json, "reputation"), "reputation",
                                deck->numbers.reputation_min, deck->numbers.reputation_max, 0);
    seat->jailed = read_int(reader, json_object_get(json, "jailed"), "jailed", 0, HENCHMEN, 1);
    seat->talent = read_rule_name(from, json_object_get(json, "talent"), VARIANT_TALENTS);
    if (seat->talent != NO_RULE &&
        !memchr(deck->talents[from->stop->seats[owner].leader], seat->talent, MAX_TALENTS_EACH)) {
        reader_fail(reader, "\"%s\" is another leader's talent", deck->rules[seat->talent].id);
    }
    for (int space = read_list(reader, crew, "crew", CREW_SPACES); space-- > 0;) {
        read_crew_member(from, json_array_get(crew, space), space, seat);
    }
    read_plays(from, json_object_get(json, "played"), owner, seat);
    read_cards(reader, json, "hand", seat->play_count, HAND_SIZE, seat);
    read_cards(reader, json, "draw", HAND_SIZE, CARD_COUNT, seat);
    from->stop->opening.turns_played += seat->play_count;
}

static int read_row(OpeningReader *from, const char *name, int least, int most, Scoundrel *row)
{
    const json_t *json = json_object_get(from->stop->json, name);
    int count = json ? (int)read_array(from->reader, json, name, least, most) : 0;

    for (int i = 0; i < count; i++) {
        row[i] = read_scoundrel(from, json_array_get(json, i));
    }
    return count;
}

/* One alone is printed every day. */
static void read_headlines(OpeningReader *from, const json_t *json)
{
    int count = read_list(from->reader, json, "headlines", from->stop->days);

    for (int day = 1; day <= from->stop->days; day++) {
        from->stop->opening.headlines[day] =
            read_rule_name(from, json_array_get(json, count == 1 ? 0 : day - 1), VARIANT_HEADLINES);
    }
}

static void read_town(OpeningReader *from, const json_t *json)
{
    Reader *reader = from->reader;
    Stop *stop = from->stop;
    Opening *opening = &stop->opening;
    bool open = read_bool(reader, json_object_get(json, "open_safes"), "open_safes");

    opening->day = read_int(reader, json_object_get(json, "day"), "day", 1, stop->days, 1);
    opening->first =
        read_int(reader, json_object_get(json, "first"), "first", 0, stop->player_count - 1, NONE);
    opening->pile_size = read_int(reader, json_object_get(json, "pile"), "pile", 0, MAX_PILE, NONE);
    read_row(from, "saloon", SALOON_SPACES, SALOON_SPACES, opening->saloon);
    opening->coming_count = read_row(from, "coming", 0, MAX_PILE, opening->coming);
    opening->discard_count = read_row(from, "discards", 0, MAX_PILE, opening->discards);
    read_headlines(from, json_object_get(json, "headlines"));
    read_opening_sheets(from, json_object_get(json, "sheets"));
    for (int safe = 0; safe < SAFE_COUNT; safe++) {
        opening->safes[safe] = (OpeningSafe){.piece = NONE,
                                             .holder = NONE,
                                             .seen_by = open ? EVERYONE : 0,
                                             .marks = {NONE, NONE, NONE, NONE}};
    }
    read_opening_safes(from, json_object_get(json, "safes"));
}

static int henchmen_on_cards(const Stop *stop, Seat doubter)
{
    int count = 0;

    for (Seat seat = 0; seat < stop->player_count; seat++) {
        for (int i = 0; i < stop->opening.seats[seat].play_count; i++) {
            count += has_bit(stop->opening.seats[seat].plays[i].doubters, doubter);
        }
    }
    return count;
}

static void check_day_so_far(Reader *reader, const Stop *stop)
{
    const Opening *opening = &stop->opening;
    int turns = opening->turns_played;

    if (turns == 0) {
        return;
    }
    if (opening->first == NONE) {
        reader_fail(reader, "with cards played, \"first\" must say who began the day");
    }
    if (turns == stop->player_count * TURNS_PER_DAY) {
        reader_fail(reader, "every card of the day is played, so there is no turn to start at");
    }
    for (int place = 0; place < stop->player_count; place++) {
        Seat seat = (opening->first + place) % stop->player_count;
        int due = turns / stop->player_count + (place < turns % stop->player_count);

        reader_enter(reader, "seat %d", seat);
        if (opening->seats[seat].play_count != due) {
            reader_fail(reader, "after %d turns in all, \"played\" must be a list of %d", turns,
                        due);
        }
        if (opening->seats[seat].jailed + henchmen_on_cards(stop, seat) > HENCHMEN) {
            reader_fail(reader, "more than %d henchmen are jailed or doubting", HENCHMEN);
        }
        if (has_bit(stop->variants, VARIANT_TALENTS) && opening->seats[seat].talent == NO_RULE) {
            reader_fail(reader, "it is too late in the day to choose, so name a \"talent\"");
        }
    }
}

static void check_pile(const OpeningReader *from)
{
    Setup setup = stop_setup(from->stop, 0);
    View bare;

    setup.opening = NULL;
    view_before_deal(&bare, from->stop->deck, &setup, SEAT_ROOM);
    if (from->placed > bare.table.pile_size) {
        reader_fail(from->reader, "%d scoundrels are named, and this game has only %d",
                    from->placed, bare.table.pile_size);
    }
}

/* The limit depends on crews and rules, so it takes a trial deal. A headline that is left to the
 * seed may be another next time, so it counts for nothing. */
static void check_safe_limits(Reader *reader, const Stop *stop)
{
    Setup setup = stop_setup(stop, 0);
    View view;

    view_before_deal(&view, stop->deck, &setup, SEAT_ROOM);
    view.table.day = stop->opening.day;
    for (Seat seat = 0; seat < stop->player_count; seat++) {
        int limit = table_safe_limit(&view.table, stop->deck, seat);

        if (count_bits(view.table.players[seat].safes) > limit) {
            reader_fail(reader, "seat %d holds more safes than its limit of %d", seat, limit);
        }
    }
}

void read_opening(Reader *reader, Stop *stop)
{
    const json_t *seats = json_object_get(stop->json, "seats");
    OpeningReader from = {.reader = reader, .stop = stop};
    Opening *opening = &stop->opening;

    memset(opening->saloon, NONE, sizeof opening->saloon);
    for (Seat seat = 0; seat < stop->player_count; seat++) {
        memset(opening->seats[seat].crew, NONE, sizeof opening->seats[seat].crew);
        memset(opening->seats[seat].cards, NONE, sizeof opening->seats[seat].cards);
        read_seat(&from, json_array_get(seats, seat), seat);
    }
    reader_enter(reader, "%s", "");
    read_town(&from, stop->json);
    reader_enter(reader, "%s", "");
    check_pile(&from);
    if (!reader->failed) {
        check_safe_limits(reader, stop);
        check_day_so_far(reader, stop);
    }
}
