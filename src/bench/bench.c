#include "src/bench/bench.h"
#include "src/staging/script.h"
#pragma GCC diagnostic ignored "-Wunused-parameter"
bool bench_run(App *app, Error *error)
{
    return 0;
}
