#include "ui/log/game_log.h"

#include <string.h>

#include "ui/base/memory.h"

SafeAddress address_in_town(unsigned space)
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
    case EVENT_SHEET_ADDED:
    case EVENT_HEADLINE:
    case EVENT_TALENTS_OFFERED:
        return false;
    default:
        return event->seat < before->player_count;
    }
}

RuleId headline_opened_by(const Table *before, const Event *event)
{
    if (event->kind == EVENT_DAY_STARTED) {
        return before->headlines[event->amount];
    }
    return event->kind == EVENT_HEADLINE && event->amount == before->day ? event->rule : NO_RULE;
}

bool log_line_of(const Table *before, const Event *event, LogLine *line)
{
    Event paper = {EVENT_HEADLINE,
                   .seat = event->kind == EVENT_HEADLINE ? before->first : event->seat,
                   .rule = headline_opened_by(before, event)};

    if (paper.rule != NO_RULE) {
        event = &paper; /* the day's first player reads it out */
    } else if (!needs_words(before, event)) {
        return false;
    }
    *line = (LogLine){
        *event,
        .actor = event->seat,
        .target = NONE,
        .by_way_of = NO_SCOUNDREL,
        .replaced = NO_SCOUNDREL,
        .piece =
            event->kind == EVENT_SAFE_SEEN || event->kind == EVENT_SAFE_SHOWN ? event->piece : NONE,
        .sheet = event->kind == EVENT_SAFE_SEEN && event->piece != NONE ? event->rule : NO_RULE,
        .mark = NONE,
        .loot = NONE};
    if (event->kind == EVENT_SAFE_SHOWN) {
        memcpy(line->marks, before->safes[event->safe].marks, sizeof line->marks);
    }
    switch (event->kind) {
    case EVENT_CARD_SEEN:
    case EVENT_DOUBTED:
    case EVENT_DOUBT_WON:
    case EVENT_DOUBT_LOST:
    case EVENT_MONEY:
        line->target = event->rival;
        break;
    case EVENT_MARK_REMOVED:
        line->safe = address_of(before, event->safe);
        /* fall through */
    case EVENT_DOUBT_DROPPED:
    case EVENT_JAILED:
    case EVENT_REPUTATION: /* these name only whom they befall */
        if (!is_showdown(before) && (event->kind != EVENT_REPUTATION || event->amount < 0)) {
            line->actor = before->active;
            line->target = event->seat;
        }
        break;
    case EVENT_SAFE_PUT_BACK:
        line->other_safe = address_in_town(event->space);
        /* fall through */
    case EVENT_SAFE_SEEN:
    case EVENT_SAFE_SHOWN:
    case EVENT_MARK_PLACED:
    case EVENT_SAFE_STOLEN:
        line->safe = address_of(before, event->safe);
        line->target = line->safe.holder;
        break;
    case EVENT_SWITCHED_ON:
        line->event.scoundrel = before->players[event->seat].crew[event->space];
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

static bool is_payment(const LogLine *line)
{
    return is_with_the_bank(line) && line->event.amount < 0;
}

/* An ability that finds nothing to do may be followed at once by step 3, which is not its doing. */
static bool may_be_step_three(const LogLine *line)
{
    EventKind kind = line->event.kind;

    return is_payment(line) || kind == EVENT_DISMISSED || kind == EVENT_HIRED ||
           kind == EVENT_SHERIFF || line->by_sheriff;
}

/* Makes `line` tell the line before it too, if that only led up to it. */
static bool absorb_cause(LogLine *line, const LogLine *cause)
{
    EventKind kind = line->event.kind;
    bool is_bought = kind == EVENT_HIRED || kind == EVENT_TECH || kind == EVENT_ICONS ||
                     kind == EVENT_REPUTATION;

    if (line->first_event != cause->last_event + 1 || scoundrel_exists(line->by_way_of)) {
        return false;
    }
    if (cause->event.kind == EVENT_ABILITY && kind != EVENT_ABILITY && !may_be_step_three(line)) {
        line->by_way_of = cause->event.scoundrel;
    } else if (cause->event.kind == EVENT_SHERIFF && kind == EVENT_RUN_OUT) {
        line->by_sheriff = true;
    } else if (cause->event.kind == EVENT_DISMISSED && kind == EVENT_HIRED && line->money == 0 &&
               cause->event.space == line->event.space) {
        line->replaced = cause->event.scoundrel;
    } else if (is_payment(cause) && is_bought && line->money == 0) {
        line->money = cause->event.amount;
    } else {
        return false;
    }
    line->first_event = cause->first_event;
    line->lack = cause->lack.kind ? cause->lack : line->lack;
    return true;
}

/* Makes `line` tell the line after it too, if that only completes it. */
static bool absorb_sequel(LogLine *line, const LogLine *sequel)
{
    EventKind kind = line->event.kind, next = sequel->event.kind;
    bool same_safe = line->event.safe == sequel->event.safe;
    bool is_deal = kind == EVENT_SOLD || kind == EVENT_BAILED || kind == EVENT_BRIBED;

    if (kind == EVENT_SAFE_SEEN && next == EVENT_MARK_PLACED && same_safe && line->mark == NONE) {
        line->mark = sequel->event.mark;
    } else if (kind == EVENT_SAFE_STOLEN && next == EVENT_SAFE_SEEN && same_safe) {
        line->piece = sequel->piece;
        line->sheet = sequel->sheet;
    } else if (is_deal && is_with_the_bank(sequel) && line->money == 0) {
        line->money = sequel->event.amount;
    } else if (!(kind == EVENT_BAILED && next == EVENT_FREED) &&
               !(kind == EVENT_CREW_SWAPPED && next == EVENT_CREW_SWAPPED)) {
        return false;
    }
    line->last_event = sequel->last_event;
    line->lack = line->lack.kind ? line->lack : sequel->lack;
    return true;
}

static void *with_room_for_one_more(void *list, int count, size_t size)
{
    const int batch = 64;

    return count % batch ? list : or_abort(realloc(list, (count + batch) * size));
}

static void add_turn(GameLog *log, Seat seat)
{
    const Table *table = &log->table;
    int round = seat == NONE ? 0 : table->turns_played / table->player_count + 1;

    log->turns = with_room_for_one_more(log->turns, log->turn_count, sizeof *log->turns);
    log->turns[log->turn_count++] = (LogTurn){table->day, round, seat, log->line_count, 0, false};
}

static SafeId last_stolen(const GameLog *log, const LogTurn *turn)
{
    for (int i = log->line_count - 1; i >= turn->first_line; i--) {
        if (log->lines[i].event.kind == EVENT_SAFE_STOLEN) {
            return log->lines[i].event.safe;
        }
    }
    return NONE;
}

static void add_line(GameLog *log, LogLine line)
{
    LogTurn *turn = &log->turns[log->turn_count - 1];

    if (line.event.kind == EVENT_SAFE_PUT_BACK) {
        line.loot = last_stolen(log, turn);
    }
    for (; turn->line_count > 0; turn->line_count--, log->line_count--) {
        LogLine *last = &log->lines[log->line_count - 1];
        if (last->actor == line.actor && absorb_sequel(last, &line)) {
            return;
        }
        if (last->actor != line.actor || !absorb_cause(&line, last)) {
            break;
        }
    }
    log->lines = with_room_for_one_more(log->lines, log->line_count, sizeof *log->lines);
    log->lines[log->line_count++] = line;
    turn->line_count++;
}

GameLog game_log_start(const Table *before_deal, const Deck *deck)
{
    return (GameLog){deck, *before_deal};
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

    workings_observe(&log->workings, &log->table, log->deck, event);
    if (event->kind == EVENT_DAY_STARTED && log->table.variants) {
        add_turn(log, NONE);
        log->turns[log->turn_count - 1].day = event->amount;
        log->turns[log->turn_count - 1].morning = true;
    }
    if (event->kind == EVENT_TURN_STARTED || event->kind == EVENT_SHOWDOWN) {
        add_turn(log, event->kind == EVENT_SHOWDOWN ? NONE : event->seat);
    } else if (log->turn_count > 0 && log_line_of(&log->table, event, &line)) {
        line.first_event = line.last_event = log->event_count;
        line.lack = log->workings.news;
        add_line(log, line);
    }
    table_apply_event(&log->table, event);
    log->event_count++;
}
