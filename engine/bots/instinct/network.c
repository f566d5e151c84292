#include "engine/bots/instinct/network.h"

#include <pthread.h>
#include <string.h>

extern const unsigned char network_bytes[];
extern const size_t network_bytes_size;

static _Alignas(sizeof(Lanes)) union {
    Network named;
    float all[NETWORK_WEIGHTS];
} trained;

/* A file of another length is from before a change to the inputs. It leaves every weight 0, which
 * plays by the rules of thumb, so that `train` can be built to replace it. */
static void unpack(void)
{
    bool fits = network_bytes_size == 2 * (size_t)NETWORK_WEIGHTS;

    for (size_t i = 0; fits && i < NETWORK_WEIGHTS; i++) {
        int parts = network_bytes[2 * i] | network_bytes[2 * i + 1] << 8;

        trained.all[i] = (float)(parts > INT16_MAX ? parts - (1 << 16) : parts) / WEIGHT_PARTS;
    }
}

const Network *trained_network(void)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;

    pthread_once(&once, unpack);
    return &trained.named;
}

/* Here and in fire_trunk(), writing every one and counting some saves a branch that cannot be
 * predicted. */
int find_signals(const void *inputs, int count, Signal *signals)
{
    int found = 0;

#pragma GCC unroll 8
    for (int i = 0; i < count; i++) {
        uint32_t bits = 0;

        memcpy(&bits, (const char *)inputs + i * sizeof bits, sizeof bits);
        memcpy(&signals[found].value, &bits, sizeof bits);
        signals[found].index = i;
        found += bits != 0;
    }
    return found;
}

int fire_trunk(const TrunkRow sums, Signal signals[TRUNK_WIDTH])
{
    int found = 0;

    for (int i = 0; i < TRUNK_WIDTH; i++) {
        signals[found] = (Signal){i, sums[i]};
        found += sums[i] > 0;
    }
    return found;
}

/* A head's width of sums stays in the registers. */
static inline void feed(const float *rows, size_t stride, const Signal *signals, int count,
                        float *sums)
{
    Lanes held[LANES_IN_A_HEAD];

    memcpy(held, sums, sizeof held);
    for (const Signal *signal = signals; signal < signals + count; signal++) {
        const Lanes *row = (const Lanes *)(rows + signal->index * stride);

#pragma GCC unroll 12
        for (int i = 0; i < LANES_IN_A_HEAD; i++) {
            held[i] += signal->value * row[i];
        }
    }
    memcpy(sums, held, sizeof held);
}

void feed_trunk(const TrunkRow *rows, const Signal *signals, int count, TrunkRow sums)
{
    for (int start = 0; start < TRUNK_WIDTH; start += HEAD_WIDTH) {
        feed((const float *)rows + start, TRUNK_WIDTH, signals, count, sums + start);
    }
}

void feed_head(const HeadRow *rows, const Signal *signals, int count, HeadRow sums)
{
    feed((const float *)rows, HEAD_WIDTH, signals, count, sums);
}

/* Each of the partial sums takes every sixteenth product, however many lanes there are. */
float dot_product(const HeadRow a, const HeadRow b)
{
    enum { PARTS = 16 };
    float parts[PARTS] = {0};

    for (int start = 0; start < HEAD_WIDTH; start += PARTS) {
        for (int i = 0; i < PARTS; i += LANE_COUNT) {
            *(Lanes *)&parts[i] += *(const Lanes *)&a[start + i] * *(const Lanes *)&b[start + i];
        }
    }
    for (int i = 0; i < 4; i++) {
        parts[i] = (parts[i] + parts[i + 4]) + (parts[i + 8] + parts[i + 12]);
    }
    return (parts[0] + parts[1]) + (parts[2] + parts[3]);
}

float fire_head(const Head *head, const HeadRow sums)
{
    HeadRow firing;

    for (int i = 0; i < HEAD_WIDTH; i++) {
        firing[i] = sums[i] > 0 ? sums[i] : 0;
    }
    return dot_product(firing, head->out);
}
