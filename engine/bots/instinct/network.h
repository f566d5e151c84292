/* Two small neural networks. The player's likes each move by what its seat knows; the judge's sees
 * the secrets too, and says how the game will end.
 *
 * Every sum is taken in one fixed order, so the width of a processor's vectors changes nothing. */
#ifndef ENGINE_BOTS_INSTINCT_NETWORK_H
#define ENGINE_BOTS_INSTINCT_NETWORK_H

#include <stddef.h>

#include "engine/bots/instinct/inputs.h"

enum { TRUNK_WIDTH = 64, HEAD_WIDTH = 32 };

/* As many floats as the processor adds at once. Left to itself, the compiler does far worse. */
typedef float Lanes __attribute__((vector_size(__BIGGEST_ALIGNMENT__), aligned(4), may_alias));

enum { LANE_COUNT = sizeof(Lanes) / sizeof(float), LANES_IN_A_HEAD = HEAD_WIDTH / LANE_COUNT };

typedef float TrunkRow[TRUNK_WIDTH];
typedef float HeadRow[HEAD_WIDTH];

typedef struct {
    HeadRow from_trunk[TRUNK_WIDTH];
    HeadRow out;
} Head;

/* It holds nothing but floats. */
typedef struct {
    struct {
        TrunkRow position[POSITION_INPUTS];
        Head heads[HEAD_COUNT];
        HeadRow moves[HEAD_COUNT][MOVE_INPUTS];
    } player;
    struct {
        TrunkRow position[POSITION_INPUTS];
        TrunkRow secrets[SECRETS_INPUTS];
        Head outcome; /* as outcome_for() gives it */
        Head winning; /* log-odds */
    } judge;
} Network;

enum { NETWORK_WEIGHTS = sizeof(Network) / sizeof(float) };

/* In network.bin, each weight is a 16-bit little-endian count of these parts of 1. */
enum { WEIGHT_PARTS = 4096 };

/* The one in network.bin. */
const Network *trained_network(void);

/* An input that is not 0. */
typedef struct {
    int index;
    float value;
} Signal;

/* Lists those among `count` inputs, and returns how many there are. Needs room for `count`. */
int find_signals(const void *inputs, int count, Signal *signals);

/* Each adds the rows that the signals name, times their values, to `sums`. */
void feed_trunk(const TrunkRow *rows, const Signal *signals, int count, TrunkRow sums);
void feed_head(const HeadRow *rows, const Signal *signals, int count, HeadRow sums);

/* The trunk's units that fire, as signals to a head. */
int fire_trunk(const TrunkRow sums, Signal signals[TRUNK_WIDTH]);

float dot_product(const HeadRow a, const HeadRow b);
float fire_head(const Head *head, const HeadRow sums);

#endif
