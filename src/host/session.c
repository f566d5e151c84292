#include "src/host/session.h"

#include <string.h>

#include "engine/bots/dice.h"
#include "engine/bots/thinker.h"
#include "engine/rivals/tell.h"
#include "ui/base/memory.h"

struct Session {
    Record record;
    Game game;
    EventLog log; /* of the latest move */
    Event *events;
    int event_count, event_room;
    BotMemory memories[MAX_PLAYERS];
    Undoable undoable;
    int settled_events;
    unsigned revision, undos;
    uint64_t played_on; /* a bit for each move, the latest lowest: it went with the one before */
    Prompt prompts[SEAT_ROOM + 1];
    unsigned prompted[SEAT_ROOM + 1]; /* the revision that each is for */
    Thinker thinker;
    Thinker *advisers[MAX_PLAYERS]; /* NULL until the seat asks for a hint */
};

SeatInfo seat_info(const char *controller)
{
    SeatInfo seat = {0};

    snprintf(seat.controller, sizeof seat.controller, "%s", controller);
    return seat;
}

SeatInfo bot_seat(BotLevel level)
{
    return seat_info(bot_level_name(level));
}

BotLevel seat_bot_level(const SeatInfo *seat)
{
    BotLevel level = BOT_NORMAL;

    if (!bot_level_from_name(seat->controller, &level)) {
        bot_level_from_name(seat->formerly, &level);
    }
    return level;
}

static void remember_events(Session *session)
{
    const EventLog *log = &session->log;

    if (session->event_count + log->count > session->event_room) {
        session->event_room += 2 * MAX_EVENTS;
        session->events = or_abort(realloc(session->events, session->event_room * sizeof(Event)));
    }
    for (int i = 0; i < log->count; i++) {
        session->events[session->event_count++] = log->events[i];
        for (Seat seat = 0; seat < session->record.setup.player_count; seat++) {
            Event seen = event_seen_by(log->events[i], seat);
            bot_observe(&session->memories[seat], &seen);
        }
    }
}

static void remember_move(Session *session, Move move)
{
    undoable_follow(&session->undoable, move, &session->log);
    if (session->undoable.moves <= 1) {
        session->settled_events =
            session->event_count + (session->undoable.moves ? 0 : session->log.count);
    }
    remember_events(session);
}

static void stop_thinking(Session *session)
{
    thinker_cancel(&session->thinker);
    for (Seat seat = 0; seat < MAX_PLAYERS; seat++) {
        if (session->advisers[seat]) {
            thinker_cancel(session->advisers[seat]);
            free(session->advisers[seat]);
            session->advisers[seat] = NULL;
        }
    }
}

static void changed(Session *session)
{
    stop_thinking(session);
    session->revision++;
}

/* Plays the record through from the deal, so that events and bots' memories match it exactly. */
static void replay(Session *session)
{
    const Record *record = &session->record;
    View before_deal;

    session->event_count = 0;
    session_view_before_deal(session, SEAT_ROOM, &before_deal);
    for (Seat seat = 0; seat < record->setup.player_count; seat++) {
        bot_memory_init(&session->memories[seat], seat);
        bot_memory_join(&session->memories[seat], &before_deal.table);
    }
    game_start(&session->game, record->deck, &record->setup, &session->log);
    remember_events(session);
    session->undoable = (Undoable){0};
    session->settled_events = session->event_count;
    for (int i = 0; i < record->move_count; i++) {
        game_apply(&session->game, record->deck, record->moves[i], &session->log);
        remember_move(session, record->moves[i]);
    }
    changed(session);
}

Session *session_open(const Record *record)
{
    Session *session = allocate(sizeof *session);

    session->record = *record;
    replay(session);
    return session;
}

Session *session_start(const Setup *setup, const SeatInfo seats[], const Deck *deck, Error *error)
{
    Record record;

    if (!record_init(&record, setup, deck, error)) {
        return NULL;
    }
    memcpy(record.seats, seats, setup->player_count * sizeof *seats);
    return session_open(&record);
}

Session *session_load(const char *path, Error *error)
{
    Record record;

    return record_load_file(&record, path, error) ? session_open(&record) : NULL;
}

void session_close(Session *session)
{
    if (session) {
        stop_thinking(session);
        record_free(&session->record);
        free(session->events);
        free(session);
    }
}

Record *session_give_up_record(Session *session)
{
    Record *record = allocate(sizeof *record);

    *record = session->record;
    session->record = (Record){0};
    session_close(session);
    return record;
}

char *session_to_text(const Session *session)
{
    return record_to_text(&session->record);
}

const Deck *session_deck(const Session *session)
{
    return session->record.deck;
}

const SeatInfo *session_seat(const Session *session, Seat seat)
{
    return &session->record.seats[seat];
}

SeatSet session_humans(const Session *session)
{
    SeatSet humans = 0;
    BotLevel level;

    for (Seat seat = 0; seat < session->record.setup.player_count; seat++) {
        if (!bot_level_from_name(session->record.seats[seat].controller, &level)) {
            humans |= bit(seat);
        }
    }
    return humans;
}

SeatSet session_seats_ever_human(const Session *session)
{
    SeatSet seats = session_humans(session);

    for (Seat seat = 0; seat < session->record.setup.player_count; seat++) {
        seats |= session->record.seats[seat].formerly[0] ? bit(seat) : 0;
    }
    return seats;
}

void session_hand_over(Session *session, Seat seat, const char *controller)
{
    SeatInfo *info = &session->record.seats[seat];

    memcpy(info->formerly, info->controller, sizeof info->formerly);
    snprintf(info->controller, sizeof info->controller, "%s", controller);
    changed(session);
}

void session_name_seat(Session *session, Seat seat, const char *name)
{
    snprintf(session->record.seats[seat].name, MAX_NAME_BYTES, "%s", name);
    changed(session);
}

const Table *session_table(const Session *session)
{
    return &session->game.table;
}

void session_view(const Session *session, Seat viewer, View *view)
{
    game_view(&session->game, viewer, view);
}

void session_view_before_deal(const Session *session, Seat viewer, View *view)
{
    view_before_deal(view, session->record.deck, &session->record.setup, viewer);
}

const Prompt *session_prompt(Session *session, Seat viewer)
{
    if (session->prompted[viewer] != session->revision) {
        View view;

        session_view(session, viewer, &view);
        prompt_from_view(&session->prompts[viewer], &view, session->record.deck);
        session->prompted[viewer] = session->revision;
    }
    return &session->prompts[viewer];
}

int session_event_count(const Session *session)
{
    return session->event_count;
}

int session_settled_events(const Session *session)
{
    return session->settled_events;
}

Event session_event(const Session *session, int index, Seat viewer)
{
    return event_seen_by(session->events[index], viewer);
}

unsigned session_revision(const Session *session)
{
    return session->revision;
}

unsigned session_undos(const Session *session)
{
    return session->undos;
}

Refusal session_play(Session *session, Move move)
{
    Refusal refusal = game_apply(&session->game, session->record.deck, move, &session->log);

    if (refusal == REFUSAL_NONE) {
        or_abort(record_append(&session->record, move) ? session : NULL);
        remember_move(session, move);
        changed(session);
        session->played_on <<= 1;
    }
    return refusal;
}

void session_play_on(Session *session, Move move)
{
    or_abort(session_play(session, move) == REFUSAL_NONE ? session : NULL);
    session->played_on |= 1;
}

static int moves_in_last_choice(const Session *session)
{
    int moves = 1;

    for (uint64_t joined = session->played_on; joined & 1; joined >>= 1) {
        moves++;
    }
    return moves;
}

bool session_can_undo(const Session *session, Seat seat)
{
    return session->undoable.seat == seat &&
           session->undoable.moves >= moves_in_last_choice(session);
}

bool session_undo(Session *session, Seat seat)
{
    if (!session_can_undo(session, seat)) {
        return false;
    }
    for (int moves = moves_in_last_choice(session); moves > 0; moves--) {
        session->record.move_count--;
        session->played_on >>= 1;
    }
    session->undos++;
    replay(session);
    return true;
}

/* Bots keep their doubts for the last call, when they have seen the whole turn. */
static SeatSet awaited_bots(const Session *session)
{
    return table_awaited(&session->game.table) & ~session_humans(session);
}

bool session_awaits_bot(const Session *session)
{
    return awaited_bots(session) != 0;
}

void session_start_thinking(Session *session)
{
    if (!session->thinker.asked && session_awaits_bot(session)) {
        Seat seat = lowest_bit(awaited_bots(session));
        Question question = {.deck = session->record.deck, .memory = session->memories[seat]};
        question.rng = bot_dice(session->record.setup.seed, session->record.move_count);
        bot_level_from_name(session->record.seats[seat].controller, &question.level);
        question.manner = rival_manner(seat_rival(&session->record.seats[seat]));
        game_view(&session->game, seat, &question.view);
        thinker_ask(&session->thinker, &question);
    }
}

bool session_bot_move(Session *session, bool wait, Move *move)
{
    const Record *record = &session->record;

    session_start_thinking(session);
    if (!thinker_answer(&session->thinker, wait, move)) {
        return false;
    }
    *move = with_tell(seat_rival(&record->seats[move->seat]), &session->game.table, record->deck,
                      *move, tell_dice(record->setup.seed, record->move_count));
    return true;
}

bool session_hint(Session *session, Seat seat, bool wait, Move *move)
{
    if (!session->advisers[seat]) {
        /* The dice depend on what is public, so that asking twice gives the same answer. */
        Question question = {.level = BOT_MASTER,
                             .deck = session->record.deck,
                             .memory = session->memories[seat],
                             .rng = {session->event_count}};

        game_view(&session->game, seat, &question.view);
        session->advisers[seat] = allocate(sizeof(Thinker));
        thinker_ask(session->advisers[seat], &question);
    }
    return thinker_answer(session->advisers[seat], wait, move);
}

const BotMemory *session_memory(const Session *session, Seat seat)
{
    return &session->memories[seat];
}

const Record *session_record(const Session *session)
{
    return &session->record;
}

bool session_is_over(const Session *session)
{
    return game_is_over(&session->game);
}
