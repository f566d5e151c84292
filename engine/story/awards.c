#include "engine/story/awards.h"

/* The best stories come first. */
static const struct {
    const char *name;
    Deed deed;
    int least;
} HONOURS[] = {
    {"silver_tongue", DEED_BLUFFS_WORKED, 2},
    {"hawk_eye", DEED_DOUBTS_RIGHT, 2},
    {"dark_horse", DEED_COMEBACK, 6},
    {"honest_face", DEED_RIVALS_JAILED, 2},
    {"forger", DEED_LIES, 2},
    {"ringleader", DEED_LONGEST_CHAIN, 3},
    {"jailbird", DEED_DOUBTS_WRONG, 2},
    {"tycoon", DEED_INCOME, 20},
};

enum { HONOUR_COUNT = sizeof HONOURS / sizeof *HONOURS };

/* NONE if nobody did it `least` times, or if the lead is shared. */
static Seat sole_leader(const Story *story, Deed deed, int least)
{
    Seat leader = NONE;
    int most = least - 1;

    for (Seat seat = 0; seat < story->end.table.player_count; seat++) {
        int amount = story->deeds[seat][deed];

        if (amount >= most) {
            leader = amount > most ? seat : NONE;
            most = amount;
        }
    }
    return leader;
}

int story_awards(const Story *story, Award awards[MAX_AWARDS])
{
    uint32_t given = 0;
    int count = 0;

    for (int round = 0; round < MAX_AWARDS; round++) {
        SeatSet honoured = 0;

        for (int i = 0; i < HONOUR_COUNT && count < MAX_AWARDS; i++) {
            Deed deed = HONOURS[i].deed;
            Seat seat = sole_leader(story, deed, HONOURS[i].least);

            if (seat != NONE && !has_bit(given, i) && !has_bit(honoured, seat)) {
                awards[count++] = (Award){HONOURS[i].name, deed, seat, story->deeds[seat][deed]};
                given |= bit(i);
                honoured |= bit(seat);
            }
        }
    }
    return count;
}
