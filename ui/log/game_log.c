#include "ui/log/game_log.h"

#include "ui/base/memory.h"

static SafeAddress address_in_town(unsigned space)
{
    return (SafeAddress){NONE, location_of(space), space % SAFES_PER_LOCATION + 1};
}

static SafeAddress address_of(const Table *table, SafeId id)
{
    const Safe *safe = &table->safes[id];

    if (safe->holder == NONE) {
        return address_in_town(safe->space);
    }
    uint32_t same_back = (bit(SAFES_PER_LOCATION) - 1) << location_of(id) * SAFES_PER_LOCATION;
    uint32_t alike = table->players[safe->holder].safes & same_back;

    return (SafeAddress){safe->holder, location_of(id),
                         count_bits(alike) > 1 ? count_bits(alike & (bit(id) - 1)) + 1 : 0};
}

static bool is_showdown(const Table *table)
{
    return table->turns_played == table->player_count * TURNS_PER_DAY;
}

static bool needs_words(const Table *before, const Event *event)
{
    switch (event->kind) {
    case EVENT_ABILITY:
        return event->space != SOURCE_LEADER;
    case EVENT_TURN_STARTED:
    case EVENT_LAST_CALL:
    case EVENT_TURN_ENDED:
    case EVENT_SHOWDOWN:
    case EVENT_DAY_ENDED:
    case EVENT_CARD_DRAWN:
    case EVENT_CARDS_CLEARED:
    case EVENT_LET_GO:
    case EVENT_SCOUNDREL_MADE:
    case EVENT_RESHUFFLED:
    case EVENT_SAFE_OPENED:
    case EVENT_SCORED:
        return false;
    default:
        return event->seat < before->player_count;
    }
}

bool log_line_of(const Table *before, const Event *event, LogLine *line)
{
    if (!needs_words(before, event)) {
        return false;
    }
    *line = (LogLine){*event,
                      .actor = event->seat,
                      .target = NONE,
                      .by_way_of = NO_SCOUNDREL,
                      .piece = event->kind == EVENT_SAFE_SEEN ? event->piece : NONE,
                      .mark = NONE};
    switch (event->kind) {
    case EVENT_CARD_SEEN:
    case EVENT_DOUBTED:
    case EVENT_DOUBT_WON:
    case EVENT_DOUBT_LOST:
    case EVENT_MONEY:
        line->target = event->rival;
        break;
    case EVENT_JAILED:
    case EVENT_REPUTATION: /* these name only whom they befall */
        if (!is_showdown(before)) {
            line->actor = before->active;
            line->target = event->seat;
        }
        break;
    case EVENT_SAFE_PUT_BACK:
        line->other_safe = address_in_town(event->space);
        /* fall through */
    case EVENT_SAFE_SEEN:
    case EVENT_MARK_PLACED:
    case EVENT_MARK_REMOVED:
    case EVENT_SAFE_STOLEN:
        line->safe = address_of(before, event->safe);
        line->target = line->safe.holder;
        break;
    case EVENT_SAFES_SWAPPED:
        line->safe = address_in_town(event->space);
        line->other_safe = address_in_town(event->other_space);
        break;
    default:
        break;
    }
    if (line->target == line->actor) {
        line->target = NONE;
    }
    return true;
}

static bool is_with_the_bank(const LogLine *line)
{
    return line->event.kind == EVENT_MONEY && line->event.rival == NONE;
}

/* An ability that finds nothing to do may be followed at once by step 3. */
static bool may_be_an_ability(EventKind kind)
{
    return kind != EVENT_ABILITY && kind != EVENT_SHERIFF;
}

/* Makes `last` tell `next` too, if the two are one deed. */
static bool absorb(LogLine *last, const LogLine *next)
{
    EventKind before = last->event.kind, kind = next->event.kind;
    bool same_safe = last->event.safe == next->event.safe;
    bool with_sheriff = before == EVENT_SOLD || before == EVENT_BAILED || before == EVENT_BRIBED;

    if (last->actor != next->actor) {
        return false;
    }
    if (before == EVENT_ABILITY && may_be_an_ability(kind) && next->number == last->number + 1) {
        Scoundrel user = last->event.scoundrel;
        *last = *next;
        last->by_way_of = user;
    } else if (before == EVENT_SAFE_SEEN && kind == EVENT_MARK_PLACED && same_safe &&
               last->mark == NONE) {
        last->mark = next->event.mark;
    } else if (before == EVENT_SAFE_STOLEN && kind == EVENT_SAFE_SEEN && same_safe) {
        last->piece = next->piece;
    } else if (with_sheriff && is_with_the_bank(next) && last->money == 0) {
        last->money = abs(next->event.amount);
    } else if (kind == EVENT_HIRED && is_with_the_bank(last) && last->event.amount < 0) {
        LogLine payment = *last;
        *last = *next;
        last->by_way_of = payment.by_way_of;
        last->money = -payment.event.amount;
    } else {
        return (before == EVENT_BAILED && kind == EVENT_FREED) ||
               (before == EVENT_CREW_SWAPPED && kind == EVENT_CREW_SWAPPED);
    }
    return true;
}

/* Lists double in size whenever their length reaches a power of two. */
static void *with_room_for_one_more(void *list, int count, size_t size)
{
    return count & (count - 1) ? list : or_abort(realloc(list, (count ? 2 * count : 1) * size));
}

static void add_turn(GameLog *log, Seat seat)
{
    const Table *table = &log->table;
    int round = seat == NONE ? 0 : table->turns_played / table->player_count + 1;

    log->turns = with_room_for_one_more(log->turns, log->turn_count, sizeof *log->turns);
    log->turns[log->turn_count++] = (LogTurn){table->day, round, seat, log->line_count, 0};
}

static void add_line(GameLog *log, LogLine line)
{
    LogTurn *turn = &log->turns[log->turn_count - 1];
    LogLine *last = turn->line_count ? &log->lines[log->line_count - 1] : NULL;

    if (last && absorb(last, &line)) {
        last->number = line.number;
        return;
    }
    log->lines = with_room_for_one_more(log->lines, log->line_count, sizeof *log->lines);
    log->lines[log->line_count++] = line;
    turn->line_count++;
}

GameLog game_log_start(const Table *before_deal)
{
    return (GameLog){.table = *before_deal};
}

void game_log_free(GameLog *log)
{
    free(log->lines);
    free(log->turns);
    *log = (GameLog){0};
}

void game_log_add(GameLog *log, const Event *event)
{
    LogLine line;

    if (event->kind == EVENT_TURN_STARTED || event->kind == EVENT_SHOWDOWN) {
        add_turn(log, event->kind == EVENT_SHOWDOWN ? NONE : event->seat);
    } else if (log->turn_count > 0 && log_line_of(&log->table, event, &line)) {
        line.number = log->event_count;
        add_line(log, line);
    }
    table_apply_event(&log->table, event);
    log->event_count++;
}
