/* One line of the pipe's input. */
#ifndef SRC_SIM_PIPE_LINE_H
#define SRC_SIM_PIPE_LINE_H

#include "engine/rules/move.h"

enum { MAX_LINE_BYTES = 4096 };

/* Reads a move from `length` bytes of any kind, or says why not. Whether the move is legal is for
 * the game to say. */
bool pipe_parse_line(const char *line, size_t length, Move *move, Error *error);

#endif
