#include "src/app/options.h"

#include "engine/base/text.h"
#include "engine/deals/deal.h"
#include "engine/rivals/rival.h"
#include "src/cli/values.h"
#include "src/platform/platform.h"

const char USAGE[] =
    "Usage: scoundrels [OPTION]...\n"
    "A weird-West game of bluffing and engine building, for 2 to 4.\n"
    "\n"
    "  --players A,B[,C,D]  start a game; each is human, random, or a bot's level:\n"
    "                       easy, normal, tough, hard or master; or a rival, such as pip\n"
    "  --days 2|3           a short or a long game\n"
    "  --variants A[,B,C]   any of talents, trick-safes and headlines\n"
    "  --seed N             the same number gives the same deal\n"
    "  --code CODE          play the deal of a finished game's code\n"
    "  --load FILE          go on with a saved game\n"
    "  --cards FILE         play with a deck of your own\n"
    "  --lang CODE          one of the languages below\n"
    "  --size WxH           the size of the window\n"
    "  --fullscreen         fill the screen\n"
    "  --listen ADDR:PORT   turn phones on at this address, and print their link\n"
    "  --demo               let bots play\n"
    "  --games N            with --demo: print the results of N games, then exit\n"
    "  --speed X            with --demo or --scene: play X times as fast\n"
    "  --scene NAME         stage a screen; --scene list names them\n"
    "  --screenshot FILE    with --scene: save it as a PNG, without a window\n"
    "  --frames N           with --screenshot: film N frames, 15 a second, as FILE-000.png on\n"
    "  --bench              time the frames of a busy table, and print the figures as JSON\n"
    "  --help, --version\n";

enum { MIN_SIDE = 320, MAX_SIDE = 8192, MAX_COUNT = 1000000, MAX_SPEED = 10000 };

enum { GIVEN_PLAYERS = 1 << 0, GIVEN_DAYS = 1 << 1, GIVEN_SEED = 1 << 2 };

static bool read_size(const Flag *flag, const char *value, Error *error)
{
    AppConfig *config = flag->into;
    size_t cross = strcspn(value, "x");
    char width[32];

    SDL_strlcpy(width, value, SDL_min(cross + 1, sizeof width));
    return (value[cross] && count_from_text(width, MIN_SIDE, MAX_SIDE, &config->width) &&
            count_from_text(value + cross + 1, MIN_SIDE, MAX_SIDE, &config->height)) ||
           flag_refuse(flag, "a size such as 1920x1080, each side from 320 to 8192", value, error);
}

static bool seat_players(const char *text, Options *options)
{
    int count = 0;

    for (bool more = true; more; count++) {
        size_t length = strcspn(text, ",");
        BotLevel level;
        if (count == MAX_PLAYERS || length >= MAX_CONTROLLER_BYTES) {
            return false;
        }
        options->seats[count] = (SeatInfo){0};
        char *controller = options->seats[count].controller;
        SDL_strlcpy(controller, text, length + 1);
        if (rival_named(controller)) {
            options->seats[count] = rival_seat(rival_named(controller));
        } else if (strcmp(controller, HUMAN) != 0 && !bot_level_from_name(controller, &level)) {
            return false;
        }
        more = text[length] == ',';
        text += length + more;
    }
    options->setup.player_count = count;
    return count >= MIN_PLAYERS;
}

static bool read_players(const Flag *flag, const char *value, Error *error)
{
    return seat_players(value, flag->into) ||
           flag_refuse(
               flag,
               "2 to 4 of human, random, easy, normal, tough, hard, master and rivals such as pip, "
               "with commas between",
               value, error);
}

static bool read_speed(const Flag *flag, const char *value, Error *error)
{
    float *speed = flag->into;
    char *end;

    *speed = strtof(value, &end);
    return (!*end && *speed > 0 && *speed <= MAX_SPEED) ||
           flag_refuse(flag, "a number above 0, up to 10000", value, error);
}

static bool read_address(const Flag *flag, const char *value, Error *error)
{
    return address_parse(value, flag->into, error) ||
           flag_refuse(flag,
                       "one of this machine's addresses and a port, such as 192.168.1.20:8642",
                       value, error);
}

static bool has_human(const Options *options)
{
    for (Seat seat = 0; seat < options->setup.player_count; seat++) {
        if (strcmp(options->seats[seat].controller, HUMAN) == 0) {
            return true;
        }
    }
    return false;
}

static const char *conflict_in(const Options *options)
{
    if ((options->games || (options->speed > 0 && !options->scene)) && !options->demo) {
        return "--games and --speed go with --demo";
    }
    if (options->screenshot && !options->scene) {
        return "--screenshot goes with --scene";
    }
    if (options->screenshot && options->config.cards &&
        platform_same_file(options->screenshot, options->config.cards)) {
        return "--screenshot would overwrite the --cards file";
    }
    if (options->frames && !options->screenshot) {
        return "--frames goes with --screenshot";
    }
    if (options->demo + options->bench + !!options->scene + !!options->load > 1) {
        return "choose one of --demo, --bench, --scene and --load";
    }
    if (options->code && (options->demo || options->bench || options->scene || options->load)) {
        return "--code does not go with --demo, --bench, --scene or --load";
    }
    if (options->code && options->has_setup) {
        return "a code has its own players, days, seed and variants; leave them out with --code";
    }
    if (options->load && (options->has_setup || options->config.cards)) {
        return "a saved game has its own players, days, seed, variants and cards; leave them out "
               "with --load";
    }
    return options->demo && has_human(options) ? "only bots play in --demo" : NULL;
}

bool code_is_sound(CodeFault fault, Error *error)
{
    static const char *const causes[] = {
        [CODE_TOO_SHORT] = "it is too short; a code has at least five groups of four",
        [CODE_WRONG_LENGTH] = "a letter is missing, or there are too many",
        [CODE_STRANGE_LETTER] = "a code has only the letters A to Z and digits",
        [CODE_MISTYPED] =
            "it does not add up; look for a wrong letter, or two that have changed places",
        [CODE_NO_DECK] =
            "its home-made deck is not in the decks folder; name the file with --cards",
        [CODE_OTHER_VERSION] = "its game has a stop or a rival that this version lacks",
    };

    return !fault || error_set(error, "--code: %s", causes[fault]);
}

bool options_parse(Options *options, int argc, char **argv, Error *error)
{
    const Flag flags[MAX_FLAGS] = {
        {"--players", read_players, options, GIVEN_PLAYERS},
        {"--days", flag_days, &options->setup, GIVEN_DAYS},
        {"--seed", flag_seed, &options->setup, GIVEN_SEED},
        {"--variants", flag_variants, &options->setup},
        {"--code", flag_text, &options->code},
        {"--load", flag_file, &options->load},
        {"--cards", flag_file, &options->config.cards},
        {"--lang", flag_language, &options->config.language},
        {"--size", read_size, &options->config},
        {"--fullscreen", NULL, &options->config.fullscreen},
        {"--listen", read_address, &options->config.listen},
        {"--demo", NULL, &options->demo},
        {"--games", flag_count, &options->games, .most = MAX_COUNT},
        {"--speed", read_speed, &options->speed},
        {"--scene", flag_text, &options->scene},
        {"--screenshot", flag_file, &options->screenshot},
        {"--frames", flag_count, &options->frames, .most = MAX_COUNT},
        {"--bench", NULL, &options->bench},
        {"--help", NULL, &options->help},
        {"--version", NULL, &options->version},
    };
    FlagTags tags = {0};

    *options = (Options){.config.language = -1, .setup = setup_default(MAX_PLAYERS, MIN_DAYS, 1)};
    if (!flags_parse(flags, &tags, argc, argv, error)) {
        return false;
    }
    options->has_setup =
        tags.given & (GIVEN_PLAYERS | GIVEN_DAYS | GIVEN_SEED) || options->setup.variants;
    options->has_seed = tags.given & GIVEN_SEED;
    for (int seat = 0; seat < MAX_PLAYERS && !(tags.given & GIVEN_PLAYERS); seat++) {
        options->seats[seat] =
            seat == 0 && !options->demo ? seat_info(HUMAN) : bot_seat(BOT_NORMAL);
    }
    Deal deal;

    if (options->code && !code_is_sound(deal_from_code(options->code, &deal), error)) {
        return false;
    }
    options->config.offscreen = options->screenshot;
    options->config.may_roam = !options->scene;
    options->config.no_storage = options->scene || options->bench;
    return !conflict_in(options) || error_set(error, "%s", conflict_in(options));
}
