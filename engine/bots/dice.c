/* SipHash-2-4 of the move's number, with the seed as its key. Rng's own mixing would not do: each
 * of its steps can be undone. */
#include "engine/bots/dice.h"

enum { ROUNDS_PER_BLOCK = 2, FINAL_ROUNDS = 4 };

static uint64_t rotate(uint64_t word, int bits)
{
    return word << bits | word >> (64 - bits);
}

static void sip_rounds(uint64_t v[4], int rounds)
{
    for (int i = 0; i < rounds; i++) {
        v[0] += v[1];
        v[2] += v[3];
        v[1] = rotate(v[1], 13) ^ v[0];
        v[3] = rotate(v[3], 16) ^ v[2];
        v[0] = rotate(v[0], 32) + v[3];
        v[2] += v[1];
        v[1] = rotate(v[1], 17) ^ v[2];
        v[3] = rotate(v[3], 21) ^ v[0];
        v[2] = rotate(v[2], 32);
    }
}

Rng bot_dice(uint64_t seed, int move_number)
{
    /* The key's upper half is zero. A message of four bytes is one block, topped by its length. */
    uint64_t v[4] = {UINT64_C(0x736F6D6570736575) ^ seed, UINT64_C(0x646F72616E646F6D),
                     UINT64_C(0x6C7967656E657261) ^ seed, UINT64_C(0x7465646279746573)};
    uint64_t block = UINT64_C(4) << 56 | (uint32_t)move_number;

    v[3] ^= block;
    sip_rounds(v, ROUNDS_PER_BLOCK);
    v[0] ^= block;
    v[2] ^= 0xFF;
    sip_rounds(v, FINAL_ROUNDS);
    return (Rng){v[0] ^ v[1] ^ v[2] ^ v[3]};
}
