#include "src/scenes/ending/coach/coaching.h"

#include <SDL.h>

#include "ui/base/memory.h"

Coaching coaching_of(const Record *record)
{
    Coaching coaching = {record, COACH_ITERATIONS};

    for (Seat seat = 0; seat < record->setup.player_count; seat++) {
        const SeatInfo *info = &record->seats[seat];

        if (info->formerly[0] || !bot_level_from_name(info->controller, &(BotLevel){0})) {
            coaching.pupils |= bit(seat);
        }
    }
    coaching.pupils = coaching.pupils ? coaching.pupils : bit(record->setup.player_count) - 1;
    coaching.seat = lowest_bit(coaching.pupils);
    return coaching;
}

void coaching_close(Coaching *coaching)
{
    for (Seat seat = 0; seat < MAX_PLAYERS; seat++) {
        reviewer_close(coaching->reviewers[seat]);
    }
}

void coaching_turn_to(Coaching *coaching, Seat seat)
{
    if (seat != coaching->seat && !coaching->review) {
        reviewer_close(coaching->reviewers[coaching->seat]);
        coaching->reviewers[coaching->seat] = NULL;
    }
    if (!coaching->reviewers[seat]) {
        coaching->reviewers[seat] = or_abort(
            reviewer_start(coaching->record, seat, coaching->iterations, SDL_GetCPUCount()));
    }
    coaching->review = seat == coaching->seat ? coaching->review : NULL;
    coaching->seat = seat;
}

bool coaching_poll(Coaching *coaching, bool wait)
{
    if (coaching->review || !coaching->reviewers[coaching->seat]) {
        return false;
    }
    coaching->progress = reviewer_progress(coaching->reviewers[coaching->seat]);
    coaching->review = reviewer_result(coaching->reviewers[coaching->seat], wait);
    return coaching->review;
}

const Annotation *coaching_annotation(const Coaching *coaching, int index)
{
    const Review *review = coaching->review;

    if (!review || index > review->fault_count) {
        return NULL;
    }
    if (index > 0) {
        return &review->faults[index - 1];
    }
    return review->grades[GRADE_BEST] ? &review->best : NULL;
}
