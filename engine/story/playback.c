#include "engine/story/playback.h"

#include <stdlib.h>
#include <string.h>

struct Playback {
    const Record *record;
    Game game;
    int position;
    EventLog log;
    int taken;
};

Playback *playback_open(const Record *record)
{
    Playback *playback = calloc(1, sizeof *playback);

    if (playback) {
        playback->record = record;
        playback_seek(playback, 0);
    }
    return playback;
}

int playback_position(const Playback *playback)
{
    return playback->position;
}

void playback_seek(Playback *playback, int position)
{
    const Record *record = playback->record;

    position = at_most(record->move_count, position);
    playback->position = 0;
    game_start(&playback->game, record->deck, &record->setup, &playback->log);
    while (playback->position < position) {
        playback_advance(playback);
    }
    playback->taken = playback->log.count;
}

bool playback_advance(Playback *playback)
{
    const Record *record = playback->record;

    if (playback->position == record->move_count) {
        return false;
    }
    game_apply(&playback->game, record->deck, record->moves[playback->position++], &playback->log);
    playback->taken = 0;
    return true;
}

bool playback_take_event(Playback *playback, Event *event)
{
    if (playback->taken == playback->log.count) {
        return false;
    }
    *event = playback->log.events[playback->taken++];
    event->private_to = EVERYONE;
    return true;
}

const EventLog *playback_log(const Playback *playback)
{
    return &playback->log;
}

void playback_view(const Playback *playback, View *view)
{
    const Secrets *secrets = &playback->game.secrets;

    game_view(&playback->game, SEAT_ROOM, view);
    memcpy(view->pieces, secrets->pieces, sizeof view->pieces);
    memcpy(view->sheets, secrets->sheets, sizeof view->sheets);
    for (Seat seat = 0; seat < view->table.player_count; seat++) {
        memcpy(view->played[seat], secrets->cards[seat].played, sizeof view->played[seat]);
    }
}

Record *playback_branch(const Playback *playback)
{
    const Record *record = playback->record;
    Record *branch = calloc(1, sizeof *branch);
    bool whole = branch && record_init(branch, &record->setup, record->deck, &(Error){0});

    for (int i = 0; whole && i < playback->position; i++) {
        whole = record_append(branch, record->moves[i]);
    }
    if (whole) {
        memcpy(branch->seats, record->seats, sizeof branch->seats);
        return branch;
    }
    if (branch) {
        record_free(branch);
    }
    free(branch);
    return NULL;
}

/* Works back from the hand after the move, undoing the Events that are still to be taken. */
CardSet playback_hand(const Playback *playback, Seat seat)
{
    CardSet hand = playback->game.secrets.cards[seat].hand;

    for (int i = playback->log.count - 1; i >= playback->taken; i--) {
        const Event *event = &playback->log.events[i];
        bool moves_card = event->kind == EVENT_CARD_DRAWN || event->kind == EVENT_CARD_PLAYED ||
                          event->kind == EVENT_CARD_BURIED;

        if (moves_card && event->seat == seat) {
            hand ^= bit(event->card);
        }
    }
    return hand;
}
