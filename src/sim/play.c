/* `play` has bots play one game, and `verify` replays its record to the same result. */
#include "src/sim/commands.h"
#include "src/sim/recording.h"

bool command_play(const Options *options, const Deck *deck, Error *error)
{
    Record record;

    if (!check_save(options, error) || !start_record(&record, options, deck, error)) {
        return false;
    }
    bool done = play_with_bots(&record, options, error) &&
                (!options->save || save_record(&record, options->save, error)) &&
                print_json(summarise(&record), error);

    record_free(&record);
    return done;
}

bool command_verify(const Options *options, const Deck *deck, Error *error)
{
    Record record;

    (void)deck;
    if (!record_load_file(&record, options->file, error)) {
        return false;
    }
    bool done = print_json(summarise(&record), error);

    record_free(&record);
    return done;
}
