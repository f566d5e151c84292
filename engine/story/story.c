#include "engine/story/story.h"

#include <string.h>

/* The table is stepped Event by Event, so that each is judged by how things stood before it. */
typedef struct {
    Story *story;
    const Deck *deck;
    const Piece *pieces;
    Table table;
    int move;
    int chain;
} Teller;

static int value_of(const Teller *teller, SafeId safe)
{
    return teller->deck->pieces[teller->pieces[safe]].value;
}

static Lie *find_lie(Story *story, Seat seat, SafeId safe, Mark mark)
{
    for (Lie *lie = story->lies; lie < story->lies + story->lie_count; lie++) {
        if (lie->seat == seat && lie->safe == safe && lie->mark == mark) {
            return lie;
        }
    }
    return NULL;
}

static bool has_true_mark(const Teller *teller, Seat seat, SafeId safe)
{
    for (uint32_t unused = teller->table.players[seat].marks; unused;) {
        if (teller->deck->numbers.marks[take_bit(&unused)] == value_of(teller, safe)) {
            return true;
        }
    }
    return false;
}

static void note_mark(Teller *teller, const Event *event)
{
    Story *story = teller->story;
    int number = teller->deck->numbers.marks[event->mark];

    if (number != 0 && number != value_of(teller, event->safe) &&
        !find_lie(story, event->seat, event->safe, event->mark)) {
        story->lies[story->lie_count++] =
            (Lie){teller->move, event->seat, event->safe, event->mark,
                  .forced = !has_true_mark(teller, event->seat, event->safe)};
        story->deeds[event->seat][DEED_LIES]++;
    }
}

static void note_theft(Teller *teller, const Event *event)
{
    const Safe *safe = &teller->table.safes[event->safe];

    for (uint32_t rivals = table_rivals(&teller->table, event->seat); rivals;) {
        Seat rival = take_bit(&rivals);
        Lie *lie = find_lie(teller->story, rival, event->safe, safe->marks[rival]);

        if (lie && !has_bit(safe->seen_by, event->seat)) {
            lie->fooled |= bit(event->seat);
        }
    }
}

/* An ability can reach a card that was played earlier in the day. */
static Plan *doubted_plan(Story *story, const Event *event)
{
    Plan *plan = &story->plans[story->turn_count - 1];

    while (plan->seat != event->rival || plan->slot != event->slot) {
        plan--;
    }
    return plan;
}

static void note_event(Teller *teller, const Event *event)
{
    Story *story = teller->story;
    int *deeds = story->deeds[event->seat];

    switch (event->kind) {
    case EVENT_CARD_PLAYED:
        story->plans[story->turn_count++] =
            (Plan){teller->move, event->seat, event->slot, .card = event->card,
                   .excuse = table_excuse(&teller->table, teller->deck, event->seat, event->card,
                                          event->slot)};
        teller->chain = 0;
        break;
    case EVENT_DOUBTED:
        doubted_plan(story, event)->doubters |= bit(event->seat);
        break;
    case EVENT_DOUBT_DROPPED:
        doubted_plan(story, event)->doubters &= ~bit(event->seat);
        break;
    case EVENT_ABILITY:
        deeds[DEED_LONGEST_CHAIN] = at_least(deeds[DEED_LONGEST_CHAIN], ++teller->chain);
        break;
    case EVENT_MONEY:
        deeds[DEED_INCOME] += at_least(0, event->amount);
        break;
    case EVENT_MARK_PLACED:
        note_mark(teller, event);
        break;
    case EVENT_SAFE_STOLEN:
        note_theft(teller, event);
        break;
    case EVENT_RULE_FIRED:
        story->fired[event->seat][event->rule]++;
        break;
    case EVENT_SHEET_SPRUNG:
        story->sprung_by[event->safe] = event->seat;
        break;
    default:
        break;
    }
    table_apply_event(&teller->table, event);
}

static void note_scores(Teller *teller, const Game *game, int turn)
{
    for (Seat seat = 0; seat < game->table.player_count; seat++) {
        teller->story->scores[turn][seat] =
            table_score(&game->table, teller->deck, teller->pieces, game->secrets.sheets, seat)
                .total;
    }
}

/* An opening may come with scores, and with cards that are already down. */
static void note_deal(Teller *teller, const EventLog *log, const Game *game)
{
    Story *story = teller->story;

    for (const Event *event = log->events; event < log->events + log->count; event++) {
        if (event->kind == EVENT_CARD_PLAYED || event->kind == EVENT_DOUBTED) {
            note_event(teller, event);
        } else {
            table_apply_event(&teller->table, event);
        }
    }
    for (int turn = 0; turn <= story->turn_count; turn++) {
        note_scores(teller, game, turn);
    }
}

static void judge_plan(Story *story, const Plan *plan)
{
    int *deeds = story->deeds[plan->seat];
    bool bluff = plan_is_bluff(plan);

    deeds[DEED_BLUFFS] += bluff;
    deeds[DEED_BLUFFS_WORKED] += bluff && !plan->doubters;
    deeds[DEED_RIVALS_JAILED] += bluff ? 0 : count_bits(plan->doubters);
    for (uint32_t doubters = plan->doubters; doubters;) {
        story->deeds[take_bit(&doubters)][bluff ? DEED_DOUBTS_RIGHT : DEED_DOUBTS_WRONG]++;
    }
}

static void measure_comeback(Story *story)
{
    const Table *table = &story->end.table;
    int *behind = &story->deeds[table->winner][DEED_COMEBACK];

    for (int turn = 1; turn <= story->turn_count; turn++) {
        for (Seat seat = 0; seat < table->player_count; seat++) {
            *behind =
                at_least(*behind, story->scores[turn][seat] - story->scores[turn][table->winner]);
        }
    }
}

static void find_safes_left(const Teller *teller)
{
    Story *story = teller->story;
    uint32_t undealt = bit(PIECE_COUNT) - 1;

    story->best_left = NONE;
    for (int safe = 0; safe < SAFE_COUNT; safe++) {
        undealt &= ~bit(teller->pieces[safe]);
        if (story->end.table.safes[safe].holder == NONE &&
            (story->best_left == NONE ||
             value_of(teller, safe) > value_of(teller, story->best_left))) {
            story->best_left = safe;
        }
    }
    for (int location = 0; location < LOCATION_COUNT; location++) {
        story->left_out[location] = take_bit(&undealt);
    }
}

void story_tell(Story *story, const Record *record)
{
    Game game;
    EventLog log;
    Teller teller = {.story = story, .deck = record->deck, .pieces = game.secrets.pieces};

    memset(story, 0, sizeof *story);
    memset(story->sprung_by, NONE, sizeof story->sprung_by);
    view_before_deal(&story->end, record->deck, &record->setup, SEAT_ROOM);
    teller.table = story->end.table;
    game_start(&game, record->deck, &record->setup, &log);
    note_deal(&teller, &log, &game);
    for (; teller.move < record->move_count; teller.move++) {
        teller.table = game.table;
        game_apply(&game, record->deck, record->moves[teller.move], &log);
        for (int i = 0; i < log.count; i++) {
            note_event(&teller, &log.events[i]);
        }
        note_scores(&teller, &game, story->turn_count);
    }
    game_view(&game, SEAT_ROOM, &story->end);
    memcpy(story->end.pieces, teller.pieces, sizeof story->end.pieces);
    memcpy(story->end.sheets, game.secrets.sheets, sizeof story->end.sheets);
    for (int turn = 0; turn < story->turn_count; turn++) {
        judge_plan(story, &story->plans[turn]);
    }
    measure_comeback(story);
    find_safes_left(&teller);
}
