#include "src/sim/output.h"

#include <stdio.h>

bool output_failed(Error *error)
{
    return error_from_errno(error, "cannot write the output");
}

bool print_json(json_t *json, Error *error)
{
    bool printed = json_dumpf(json, stdout, JSON_REAL_PRECISION(6)) == 0 && putchar('\n') != EOF;

    json_decref(json);
    return printed || output_failed(error);
}
