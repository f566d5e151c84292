/* libFuzzer's way in. FUZZ_TARGET names the target; `./run fuzz` builds and runs it. */
#include <stdlib.h>

#include "tests/fuzz/mutate.h"
#include "tests/fuzz/targets.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t room, unsigned seed);
size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t room);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    target_named(getenv("FUZZ_TARGET"))((const char *)data, size);
    return 0;
}

/* One change in three is left to libFuzzer, which works on the bytes. */
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t room, unsigned seed)
{
    Rng rng = {seed};
    size_t length = rng_below(&rng, 3) ? mutate_json((char *)data, size, room, &rng) : 0;

    return length ? length : LLVMFuzzerMutate(data, size, room);
}
