/* What has happened, turn by turn, and the showdown, verdict by verdict. */
#include "engine/cards/card_text.h"
#include "src/phones/story/parts.h"

static json_t *line_to_json(const Teller *teller, const LogLine *line)
{
    return json_pack("{si ss sb}", "seat", line->actor, "text",
                     narrate_line(&teller->narrator, line).text, "at_you",
                     line->target == teller->view->seat);
}

static json_t *turn_to_json(const Teller *teller, const LogTurn *turn)
{
    const LogLine *first = teller->follower->briefing.log.lines;
    json_t *lines = json_array();

    for (int i = 0; i < turn->line_count; i++) {
        json_array_append_new(lines, line_to_json(teller, &first[turn->first_line + i]));
    }
    return json_pack("{ss so so}", "title", narrate_turn(&teller->narrator, turn).text, "seat",
                     turn->seat == NONE ? json_null() : json_integer(turn->seat), "lines", lines);
}

/* The latest turn comes first. */
json_t *tell_log(const Teller *teller, bool whole)
{
    const GameLog *log = &teller->follower->briefing.log;
    int oldest = whole ? 0 : at_least(0, log->turn_count - teller->view->table.player_count);
    json_t *turns = json_array();

    for (int i = log->turn_count - 1; i >= oldest; i--) {
        json_array_append_new(turns, turn_to_json(teller, &log->turns[i]));
    }
    return turns;
}

static json_t *verdict_to_json(const Teller *teller, const Event *event, bool turned)
{
    Seat seat = event->seat;
    int claim = turned ? scorecard_find(&teller->scorecard, seat, event->slot) : NONE;

    return json_pack(
        "{si si so so ss ss ss s[] s[]}", "seat", seat, "slot", event->slot, "card",
        card_to_json(turned ? event->card : NONE), "honest",
        turned ? json_boolean(event_shows_honest(event)) : json_null(), "mood",
        mood_name(turned ? verdict_mood(event_shows_honest(event)) : MOOD_DOUBTED), "summary",
        SAY(teller, "story.claimed", teller->names[seat], card_label(event->slot)).text, "audience",
        audience_on_claim(teller->wording, &teller->scorecard, claim).text, "doubters", "lines");
}

static void add_judged(json_t *verdicts, const Teller *teller, const LogTurn *showdown)
{
    json_t *verdict = NULL;

    for (int i = 0; i < showdown->line_count; i++) {
        const LogLine *line = &teller->follower->briefing.log.lines[showdown->first_line + i];
        const Event *event = &line->event;

        if (event->kind == EVENT_VERDICT) {
            verdict = verdict_to_json(teller, event, true);
            json_array_append_new(verdicts, verdict);
        } else if (event->kind == EVENT_DAY_STARTED) {
            return;
        } else if (verdict) {
            json_array_append_new(json_object_get(verdict, "lines"), line_to_json(teller, line));
        }
        if (event->kind == EVENT_DOUBT_WON || event->kind == EVENT_DOUBT_LOST) {
            json_array_append_new(json_object_get(verdict, "doubters"), json_integer(event->seat));
        }
    }
}

/* Whose card comes next follows from the rules, so it is no news. */
static void add_next(json_t *verdicts, const Teller *teller)
{
    Event next = client_event(teller->phone, teller->follower->seen);

    if (next.kind == EVENT_VERDICT) {
        json_t *verdict = verdict_to_json(teller, &next, false);
        uint32_t doubters = teller->view->table.players[next.seat].slots[next.slot].doubters;

        while (doubters) {
            json_array_append_new(json_object_get(verdict, "doubters"),
                                  json_integer(take_bit(&doubters)));
        }
        json_array_append_new(verdicts, verdict);
    }
}

/* It stays up until the next day's first turn. */
json_t *tell_showdown(const Teller *teller)
{
    const Follower *follower = teller->follower;
    const GameLog *log = &follower->briefing.log;
    size_t on_stage = client_showing(teller->phone).verdict;
    int last = log->turn_count - 1;

    if (last >= 0 && log->turns[last].morning) {
        last--;
    }
    if (last < 0 || log->turns[last].seat != NONE || follower->act > ACT_SHOWDOWN) {
        return json_null();
    }
    json_t *verdicts = json_array();

    add_judged(verdicts, teller, &log->turns[last]);
    if (on_stage > json_array_size(verdicts)) {
        add_next(verdicts, teller);
    }
    return json_pack("{so sb}", "verdicts", verdicts, "over", on_stage == 0);
}
