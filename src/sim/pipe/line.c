/* Turns a line of the pipe's input into a Move. It touches nothing else, so it can be fuzzed. */
#include "src/sim/pipe/line.h"

#include "engine/base/reader.h"
#include "engine/record/wire.h"

bool pipe_parse_line(const char *line, size_t length, Move *move, Error *error)
{
    Reader reader = {.error = error};

    if (length > MAX_LINE_BYTES) {
        return error_set(error, "the line is longer than %d bytes", MAX_LINE_BYTES);
    }
    json_t *json = read_json_text(&reader, line, length);
    bool parsed = json && move_from_json(json, move, error);

    json_decref(json);
    return parsed;
}
