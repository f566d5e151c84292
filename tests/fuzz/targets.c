#include "tests/fuzz/targets.h"

#include "engine/bots/bot.h"
#include "engine/cards/card_text.h"
#include "engine/deals/deal.h"
#include "engine/record/wire.h"
#include "src/app/window.h"
#include "src/host/names.h"
#include "src/scenes/table/guide/tips/tips.h"
#include "src/sim/pipe/line.h"
#include "src/store/collection.h"
#include "src/store/phones_file.h"
#include "src/store/progress_file.h"
#include "src/store/regulars.h"
#include "src/store/save_files.h"
#include "src/store/settings.h"
#include "src/store/statistics.h"
#include "tests/engine/support/invariants.h"
#include "ui/base/memory.h"

enum { LONGEST_GAME = 20000, BOT_TURN_EVERY = 8 };

void promise(bool kept, const char *what)
{
    if (!kept) {
        fprintf(stderr, "broken promise: %s\n", what);
        abort();
    }
}

static bool refused(const Error *error)
{
    json_t *as_utf8 = json_string(error->text);

    promise(error->text[0] && !strchr(error->text, '\n') && as_utf8,
            "a refusal names its cause, in one line of UTF-8");
    json_decref(as_utf8);
    return false;
}

/* Mostly at random, which is quick, and now and then as the `normal` bot would. */
static void play_to_the_end(Game *game, const Deck *deck, int scoundrel_count, Rng *rng)
{
    for (int moves = 0; !game_is_over(game); moves++) {
        Move move = random_move(game, deck, rng);
        if (moves % BOT_TURN_EVERY == 0) {
            BotMemory memory;
            View view;
            game_view(game, game_waiting_for(game), &view);
            bot_memory_init(&memory, view.seat);
            promise(bot_choose(BOT_NORMAL, deck, &view, &memory, rng, &move), "a bot moves");
        }
        promise(game_apply(game, deck, move, &(EventLog){0}) == REFUSAL_NONE, "the move is legal");
        promise(moves < LONGEST_GAME, "every game ends");
        expect_conserved(game, deck, scoundrel_count);
    }
}

static bool try_record(const char *text, size_t length)
{
    Record record, again;
    Error error = {0};
    Game game;

    if (!record_from_text(&record, text, length, "record", &error)) {
        return refused(&error);
    }
    char *written = record_to_text(&record);
    promise(record_from_text(&again, written, strlen(written), "copy", &error) &&
                again.move_count == record.move_count && again.setup.seed == record.setup.seed &&
                json_equal(again.deck->json, record.deck->json),
            "a record that was read can be saved and read again");
    record_replay(&record, 0, &game);
    int scoundrel_count = count_scoundrels(&game);
    record_replay(&record, record.move_count, &game);
    play_to_the_end(&game, record.deck, scoundrel_count, &(Rng){length});
    free(written);
    record_free(&again);
    record_free(&record);
    return true;
}

static void print_cards(const Deck *deck, Language language)
{
    for (int i = 0; i < deck->trait_count || i < deck->job_count; i++) {
        Scoundrel scoundrel = {i % deck->trait_count, i % deck->job_count};
        promise(scoundrel_name(deck, scoundrel, language).text[0] &&
                    scoundrel_text(deck, scoundrel, language).text[0],
                "every scoundrel has a name and an ability");
        trait_tag(&deck->traits[scoundrel.trait], language);
        job_brief(&deck->jobs[scoundrel.job], language);
    }
}

static bool try_deck(const char *text, size_t length)
{
    Error error = {0};
    Deck *deck = deck_load_text(text, length, "deck", &error);
    Rng rng = {length};
    Setup setup = setup_default(2 + length % 3, MIN_DAYS + length % 2, length);
    Game game;

    if (!deck) {
        return refused(&error);
    }
    print_cards(deck, LANGUAGE_EN);
    print_cards(deck, LANGUAGE_ZH);
    game_start(&game, deck, &setup, NULL);
    play_to_the_end(&game, deck, count_scoundrels(&game), &rng);
    deck_free(deck);
    return true;
}

static const Deck *usual_deck(void)
{
    static Deck *deck;

    deck = deck ? deck : deck_load_default(&(Error){""});
    return deck;
}

/* Offers a move at every position of one game. */
static void offer_everywhere(Move move)
{
    const Deck *deck = usual_deck();
    Setup setup = setup_default(3, MIN_DAYS, 1);
    Rng rng = {1};
    Game game;

    for (game_start(&game, deck, &setup, NULL); !game_is_over(&game);) {
        Game tried = game;
        promise(game_apply(&tried, deck, move, NULL) == REFUSAL_NONE ||
                    same_bytes(&tried, &game, sizeof game),
                "a refused move changes nothing");
        game_apply_legal(&game, deck, random_move(&game, deck, &rng), NULL);
    }
}

static bool try_pipe_line(const char *text, size_t length)
{
    Error error = {0};
    Move move;

    if (!pipe_parse_line(text, length, &move, &error)) {
        return refused(&error);
    }
    offer_everywhere(move);
    return true;
}

/* `into` is `size` bytes, which a refusal must leave as they were. */
static bool try_stored(const char *text, size_t length, StoreParser parse, void *into, size_t size)
{
    Error error = {0};
    Reader reader = {.origin = "file", .error = &error};
    json_t *json = read_json_text(&reader, text, length);
    void *before = memcpy(allocate(size), into, size);

    if (json) {
        parse(&reader, json, into);
    }
    promise(!reader.failed || same_bytes(before, into, size), "a refused file changes nothing");
    free(before);
    json_decref(json);
    return !reader.failed || refused(&error);
}

static bool try_settings(const char *text, size_t length)
{
    Settings settings = settings_default();
    bool accepted = try_stored(text, length, settings_parse, &settings, sizeof settings);

    for (Setting setting = 0; setting < SETTING_COUNT; setting++) {
        const SettingInfo *info = setting_info(setting);
        promise(settings.values[setting] >= info->least && settings.values[setting] <= info->most,
                "every setting is within its limits");
    }
    return accepted;
}

static bool try_statistics(const char *text, size_t length)
{
    Statistics *statistics = allocate(sizeof *statistics);
    bool accepted = try_stored(text, length, statistics_parse, statistics, sizeof *statistics);
    json_t *json = statistics_to_json(statistics);
    char *written = json_dumps(json, 0);

    promise(written && try_stored(written, strlen(written), statistics_parse, statistics,
                                  sizeof *statistics),
            "statistics that were read can be saved and read again");
    free(written);
    json_decref(json);
    free(statistics);
    return accepted;
}

static bool try_progress(const char *text, size_t length)
{
    ProgressFile *file = allocate(sizeof *file);

    file->count = 1;
    bool accepted = try_stored(text, length, progress_parse, file, sizeof *file);
    Profile *profile = &file->profiles[file->playing];
    Date date = date_of((CalendarDay){2026, 3, 2});

    profile_add_stars(profile, "another", 1);
    profile_add_tally(profile, "a_rival_to_come", "games", profile_star_count(profile));
    profile_add_achievement(profile, profile_cosmetic(profile, COSMETIC_CARD_BACK));
    profile_note_seen(profile, profile->name);
    profile_set_daily(profile, date, (DailyTry){TRY_FINISHED, 1, profile_streak(profile, date)});
    char *written = progress_to_text(file, &(Error){0});

    promise(!written || try_stored(written, strlen(written), progress_parse, file, sizeof *file),
            "progress that was read can be added to, saved and read again");
    free(written);
    progress_free(file);
    free(file);
    return accepted;
}

static bool try_gallery(const char *text, size_t length)
{
    Collection collection = {0};
    bool accepted = try_stored(text, length, collection_parse, &collection, sizeof collection);

    promise(collection_count(&collection, usual_deck()) <= collection.size,
            "a collection knows its size");
    collection_add(&collection, usual_deck(), (Scoundrel){0, 0});
    collection_free(&collection);
    return accepted;
}

static bool try_tips(const char *text, size_t length)
{
    TopicSet seen = 0;

    return try_stored(text, length, tips_parse, &seen, sizeof seen);
}

static bool try_window(const char *text, size_t length)
{
    WindowShape shape = {0};

    return try_stored(text, length, window_parse, &shape, sizeof shape);
}

static bool try_history(const char *text, size_t length)
{
    History history = {0};

    return try_stored(text, length, history_parse, &history, sizeof history);
}

static bool try_regulars(const char *text, size_t length)
{
    Regulars regulars = {0};
    bool accepted = try_stored(text, length, regulars_parse, &regulars, sizeof regulars);

    for (int i = 0; i < regulars.count; i++) {
        char name[MAX_NAME_BYTES];

        promise(name_from_text(regulars.names[i], usual_deck(), name) || name_fits(name),
                "a name that is offered fits");
    }
    return accepted;
}

static bool try_tokens(const char *text, size_t length)
{
    PhonesFile file = {0};
    bool accepted = try_stored(text, length, phones_file_parse, &file, sizeof file);

    for (int i = 0; i < file.owner_count; i++) {
        promise(file.owners[i].seat < MAX_PLAYERS, "every remembered seat exists");
    }
    return accepted;
}

static bool try_stop(const char *text, size_t length)
{
    Error error = {0};
    Stop *stop = stop_load_text(text, length, "stop", &error);
    Record record;

    if (!stop) {
        return refused(&error);
    }
    promise(record_init_stop(&record, stop, length, &error), "a stop that was read can be dealt");
    char *written = record_to_text(&record);

    promise(try_record(written, strlen(written)), "a stop's save can be read");
    free(written);
    record_free(&record);
    stop_free(stop);
    return true;
}

static bool try_code(const char *text, size_t length)
{
    char *typed = memcpy(allocate(length + 1), text, length);
    Deal deal, again;
    bool accepted = deal_from_code(typed, &deal) == CODE_SOUND;
    Error error = {0};
    Record record;

    free(typed);
    if (accepted) {
        promise(deal_from_code(deal_to_code(&deal).text, &again) == CODE_SOUND &&
                    again.seed == deal.seed,
                "a code that was read can be written and read again");
    }
    if (accepted && deal.stop == NO_PRINT) {
        promise(record_init_deal(&record, &deal, usual_deck(), &error), "a code can be dealt");
        record_free(&record);
    }
    return accepted;
}

Target target_named(const char *name)
{
    static const struct {
        const char *name;
        Target target;
    } targets[] = {
        {"record", try_record},
        {"deck", try_deck},
        {"stop", try_stop},
        {"pipe", try_pipe_line},
        {"settings", try_settings},
        {"statistics", try_statistics},
        {"progress", try_progress},
        {"gallery", try_gallery},
        {"tips", try_tips},
        {"history", try_history},
        {"regulars", try_regulars},
        {"tokens", try_tokens},
        {"window", try_window},
        {"code", try_code},
        {"language", try_language},
        {"phrases", try_phrases},
#ifdef FUZZ_PHONES
        {"phone", try_phone_requests},
        {"lobby", try_lobby_requests},
#endif
    };

    for (size_t i = 0; name && i < SDL_arraysize(targets); i++) {
        if (strcmp(targets[i].name, name) == 0) {
            return targets[i].target;
        }
    }
    fprintf(stderr, "there is no fuzz target called \"%s\"\n", name ? name : "");
    exit(2);
}
