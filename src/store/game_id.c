#include "src/store/game_id.h"

#include <inttypes.h>
#include <stdio.h>

#include "engine/base/hash.h"
#include "engine/record/record.h"

GameId game_id(const Record *record)
{
    const Setup *setup = &record->setup;
    uint64_t hash = hash_number(hash_number(HASH_START, setup->seed), setup->days);
    GameId id;

    for (Seat seat = 0; seat < setup->player_count; seat++) {
        hash = hash_text(hash_number(hash, setup->leaders[seat]), record->seats[seat].name);
    }
    snprintf(id.text, sizeof id.text, "%016" PRIx64, hash);
    return id;
}
