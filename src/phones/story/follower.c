#include "src/phones/story/follower.h"

#include "ui/base/memory.h"

static Act act_after(Act act, EventKind kind)
{
    switch (kind) {
    case EVENT_CARDS_CLEARED:
    case EVENT_DAY_STARTED:
        return ACT_DAWN;
    case EVENT_TURN_STARTED:
        return ACT_TURN;
    case EVENT_LAST_CALL:
        return ACT_LAST_CALL;
    case EVENT_TURN_ENDED:
        return ACT_TURN_OVER;
    case EVENT_SHOWDOWN:
        return ACT_SHOWDOWN;
    case EVENT_GAME_OVER:
        return ACT_RESULT;
    default:
        return act;
    }
}

static void step_to(Follower *follower, const Client *client, int seen)
{
    Progress now = client_progress(client);
    const GameLog *log = &follower->briefing.log;

    if (now.game != follower->progress.game || now.undos != follower->progress.undos ||
        log->event_count > seen || log->event_count == 0) {
        client_view_before_deal(client, &follower->stepped);
        briefing_start(&follower->briefing, &follower->stepped, client_deck(client));
        follower->reached = ACT_DAWN;
    }
    follower->progress = now;
    follower->seen = seen;
    while (log->event_count < seen) {
        Event event = client_event(client, log->event_count);

        view_apply_event(&follower->stepped, &event);
        briefing_observe(&follower->briefing, &event);
        follower->reached = act_after(follower->reached, event.kind);
    }
}

/* A rival need not wait for the screen to doubt, as long as the card is still the live one. */
static bool may_answer_claim(const Follower *follower, const Client *client)
{
    const View *view = &follower->view;

    for (int index = follower->seen; index < client_event_count(client); index++) {
        if (client_event(client, index).kind == EVENT_TURN_ENDED) {
            return false;
        }
    }
    return (follower->act == ACT_TURN || follower->act == ACT_LAST_CALL) &&
           view->table.turn.slot != 0 && view->seat != view->table.active;
}

static void open_safes(View *view, const Client *client, uint32_t opened)
{
    View live;

    client_view(client, &live);
    while (opened) {
        SafeId safe = take_bit(&opened);

        view->pieces[safe] = live.pieces[safe];
        view->sheets[safe] = live.sheets[safe];
    }
}

static void trail(Follower *follower, const Client *client)
{
    Showing showing = client_showing(client);
    Table *table = &follower->view.table;

    follower->view = follower->stepped;
    table->phase = table->turn.slot ? PHASE_ABILITIES : PHASE_PLAN; /* no Event tells the step */
    if (follower->act == ACT_LAST_CALL) {
        table->phase = PHASE_LAST_CALL;
    }
    if (showing.scoring) {
        follower->act = ACT_SCORING;
        open_safes(&follower->view, client, showing.opened);
    }
}

Follower *followers_advance(Followers *followers, const Client *client)
{
    Follower **kept = &followers->of[client_seat(client)];
    Follower *follower = *kept = *kept ? *kept : allocate(sizeof **kept);

    step_to(follower, client, client_events_seen(client));
    follower->act = follower->reached;
    follower->caught_up = follower->seen == client_event_count(client);
    if (follower->caught_up) {
        client_view(client, &follower->view);
    } else {
        trail(follower, client);
    }
    follower->may_act = follower->caught_up || may_answer_claim(follower, client);
    return follower;
}

void followers_free(Followers *followers)
{
    for (Seat viewer = 0; viewer <= SEAT_ROOM; viewer++) {
        if (followers->of[viewer]) {
            briefing_free(&followers->of[viewer]->briefing);
            free(followers->of[viewer]);
        }
    }
    *followers = (Followers){0};
}
