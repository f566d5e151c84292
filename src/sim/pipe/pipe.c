/* `pipe`: other people's bots play over JSON lines. docs/pipe.md is the protocol. */
#include <stdio.h>
#include <string.h>

#include "engine/record/wire.h"
#include "engine/rules/names.h"
#include "src/platform/platform.h"
#include "src/sim/commands.h"
#include "src/sim/pipe/line.h"
#include "src/sim/recording.h"

enum { PIPE_VERSION = 1 };

typedef struct {
    Arena arena;
    Record record;
    json_t *news[MAX_PLAYERS]; /* events not yet sent; NULL for a seat that a bot plays */
} Pipe;

static bool send_line(json_t *message, Error *error)
{
    return print_json(message, error) && (fflush(stdout) == 0 || output_failed(error));
}

static void gather_news(Pipe *pipe)
{
    const Arena *arena = &pipe->arena;

    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        for (int i = 0; pipe->news[seat] && i < arena->log.count; i++) {
            json_array_append_new(pipe->news[seat],
                                  event_to_json(&arena->log.events[i], arena->deck, seat));
        }
    }
}

static bool send_hello(const Pipe *pipe, Error *error)
{
    const Setup *setup = &pipe->record.setup;
    json_t *players = json_array();
    json_t *seats = json_array();

    for (Seat seat = 0; seat < setup->player_count; seat++) {
        json_array_append_new(players, json_string(pipe->arena.seats[seat]->name));
        if (pipe->news[seat]) {
            json_array_append_new(seats, json_integer(seat));
        }
    }
    return send_line(json_pack("{ss si so so si sO}", "type", "hello", "version", PIPE_VERSION,
                               "players", players, "seats", seats, "days", setup->days, "deck",
                               pipe->arena.deck->json),
                     error);
}

/* A seat's View and legal moves, with the events since it last heard. */
static json_t *brief(Pipe *pipe, const char *type, Seat seat)
{
    json_t *events = pipe->news[seat];
    MoveList legal;
    View view;

    pipe->news[seat] = json_array();
    game_view(&pipe->arena.game, seat, &view);
    view_legal_moves(&view, pipe->arena.deck, &legal);
    return json_pack("{ss si so so so}", "type", type, "seat", seat, "events", events, "view",
                     view_to_json(&view, pipe->arena.deck), "moves", move_list_to_json(&legal));
}

/* False at the end of the input. A line too long to keep is read to its end, and its length is
 * given as one byte too many. */
static bool read_line(char line[MAX_LINE_BYTES + 1], size_t *length)
{
    int byte = getchar();

    for (*length = 0; byte != EOF && byte != '\n'; byte = getchar()) {
        if (*length <= MAX_LINE_BYTES) {
            line[(*length)++] = (char)byte;
        }
    }
    return byte != EOF || *length > 0;
}

/* NULL if the line is a legal move for the seat, or else the error line to send. */
static json_t *check_line(const Pipe *pipe, Seat seat, const char *line, size_t length, Move *move)
{
    Error cause;
    View view;

    if (!pipe_parse_line(line, length, move, &cause)) {
        return json_pack("{ss si ss ss}", "type", "error", "seat", seat, "error", "unreadable",
                         "message", cause.text);
    }
    game_view(&pipe->arena.game, seat, &view);
    Refusal refusal = view_check_move(&view, pipe->arena.deck, *move);

    return refusal == REFUSAL_NONE
               ? NULL
               : json_pack("{ss si ss ss}", "type", "error", "seat", seat, "error",
                           refusal_name(refusal), "message", "that is not one of the legal moves");
}

static bool ask_outsider(Pipe *pipe, Seat seat, Move *move, Error *error)
{
    char line[MAX_LINE_BYTES + 1];
    size_t length = 0;

    for (json_t *message = brief(pipe, "turn", seat); message;
         message = check_line(pipe, seat, line, length, move)) {
        if (!send_line(message, error)) {
            return false;
        }
        if (!read_line(line, &length)) {
            return error_set(error, "the input ended while seat %d had a move to make", seat);
        }
    }
    return true;
}

static bool play_to_the_end(Pipe *pipe, Error *error)
{
    Arena *arena = &pipe->arena;

    for (gather_news(pipe); !game_is_over(&arena->game); gather_news(pipe)) {
        Seat seat = game_waiting_for(&arena->game);
        Move move = {0};

        if (!pipe->news[seat]) {
            move = arena_bot_move(arena);
        } else if (!ask_outsider(pipe, seat, &move, error)) {
            return false;
        }
        if (!play_and_record(arena, &pipe->record, move, error)) {
            return false;
        }
    }
    return true;
}

static bool send_ending(Pipe *pipe, Error *error)
{
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        if (pipe->news[seat] && !send_line(brief(pipe, "end", seat), error)) {
            return false;
        }
    }
    json_t *result = json_pack("{ss}", "type", "result");

    json_object_update_new(result, summarise(&pipe->record));
    return send_line(result, error);
}

bool command_pipe(const Options *options, const Deck *deck, Error *error)
{
    Options seated = *options;
    Pipe pipe = {0};

    if (!(options->given & OPTION_PLAYERS)) {
        seated.players[0] = contestant_named("pipe");
        seated.players[1] = contestant_named("normal");
    }
    if (options->save && platform_is_input(options->save)) {
        return error_set(error, "--save %s would overwrite the moves being read", options->save);
    }
    if (!check_save(options, error) || !start_record(&pipe.record, &seated, deck, error)) {
        return false;
    }
    platform_survive_failed_writes(); /* a bot that hangs up must not cost the record */
    arena_start(&pipe.arena, deck, &seated.setup, seated.players, seated.iterations);
    for (Seat seat = 0; seat < seated.setup.player_count; seat++) {
        pipe.news[seat] = seated.players[seat]->kind == CONTESTANT_OUTSIDER ? json_array() : NULL;
    }
    bool played =
        send_hello(&pipe, error) && play_to_the_end(&pipe, error) && send_ending(&pipe, error);
    bool saved = !options->save || save_record(&pipe.record, options->save, error);

    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        json_decref(pipe.news[seat]);
    }
    record_free(&pipe.record);
    return played && saved;
}
