#include "src/app/options.h"

#include <getopt.h>

#include "engine/base/text.h"
#include "src/seats/seats.h"

const char USAGE[] =
    "Usage: scoundrels [OPTION]...\n"
    "A weird-West game of bluffing and engine building, for 2 to 4.\n"
    "\n"
    "  --players A,B[,C,D]  start a game; each is human, random, easy, normal or hard\n"
    "  --days 2|3           a short or a long game\n"
    "  --seed N             the same number gives the same deal\n"
    "  --load FILE          go on with a saved game\n"
    "  --cards FILE         play with a deck of your own\n"
    "  --lang CODE          one of the languages below\n"
    "  --size WxH           the size of the window\n"
    "  --fullscreen         fill the screen\n"
    "  --listen ADDR:PORT   turn phones on at this address, and print their link\n"
    "  --demo               let bots play\n"
    "  --games N            with --demo: print the results of N games, then exit\n"
    "  --speed X            with --demo: play X times as fast\n"
    "  --scene NAME         stage a screen; --scene list names them\n"
    "  --screenshot FILE    with --scene: save it as a PNG, without a window\n"
    "  --frames N           with --screenshot: film N frames, 15 a second, as FILE-000.png on\n"
    "  --bench              time the frames of a busy table, and print the figures as JSON\n"
    "  --help, --version\n";

enum { MIN_SIDE = 320, MAX_SIDE = 8192, MAX_COUNT = 1000000, MAX_SPEED = 10000 };

static const struct option FLAGS[] = {
    {"players", required_argument, NULL, 'p'},
    {"days", required_argument, NULL, 'd'},
    {"seed", required_argument, NULL, 's'},
    {"load", required_argument, NULL, 'l'},
    {"cards", required_argument, NULL, 'c'},
    {"lang", required_argument, NULL, 'L'},
    {"size", required_argument, NULL, 'z'},
    {"fullscreen", no_argument, NULL, 'f'},
    {"listen", required_argument, NULL, 'n'},
    {"demo", no_argument, NULL, 'D'},
    {"games", required_argument, NULL, 'g'},
    {"speed", required_argument, NULL, 'x'},
    {"scene", required_argument, NULL, 'S'},
    {"screenshot", required_argument, NULL, 'o'},
    {"frames", required_argument, NULL, 'F'},
    {"bench", no_argument, NULL, 'b'},
    {"help", no_argument, NULL, 'h'},
    {"version", no_argument, NULL, 'v'},
    {0},
};

static bool read_size(const char *text, AppConfig *config)
{
    size_t cross = strcspn(text, "x");
    char width[32];

    SDL_strlcpy(width, text, SDL_min(cross + 1, sizeof width));
    return text[cross] && count_from_text(width, MIN_SIDE, MAX_SIDE, &config->width) &&
           count_from_text(text + cross + 1, MIN_SIDE, MAX_SIDE, &config->height);
}

static bool read_players(const char *text, Options *options)
{
    int count = 0;

    for (bool more = true; more; count++) {
        size_t length = strcspn(text, ",");
        BotLevel level;
        if (count == MAX_PLAYERS || length >= MAX_CONTROLLER_BYTES) {
            return false;
        }
        char *controller = options->seats[count].controller;
        SDL_strlcpy(controller, text, length + 1);
        if (strcmp(controller, HUMAN) != 0 && !bot_level_from_name(controller, &level)) {
            return false;
        }
        more = text[length] == ',';
        text += length + more;
    }
    options->setup.player_count = count;
    return count >= MIN_PLAYERS;
}

/* Returns NULL, or what the flag's value should have been. */
static const char *read_value(Options *options, int flag, const char *value)
{
    Language language = LANGUAGE_EN;
    char *end;
    int days = 0;
    bool good;

    switch (flag) {
    case 'p':
        options->has_players = true;
        return read_players(value, options)
                   ? NULL
                   : "2 to 4 of human, random, easy, normal and hard, with commas between";
    case 'd':
        options->has_days = count_from_text(value, MIN_DAYS, MAX_DAYS, &days);
        options->setup.days = days;
        return options->has_days ? NULL : "2 or 3";
    case 's':
        options->has_seed = seed_from_text(value, &options->setup.seed);
        return options->has_seed ? NULL : "a whole number, 0 or more";
    case 'L':
        good = language_from_code(value, &language);
        options->config.language = language;
        return good ? NULL : language_choices();
    case 'z':
        return read_size(value, &options->config)
                   ? NULL
                   : "a size such as 1920x1080, each side from 320 to 8192";
    case 'x':
        options->speed = strtof(value, &end);
        return !*end && options->speed > 0 && options->speed <= MAX_SPEED
                   ? NULL
                   : "a number above 0, up to 10000";
    default:
        good =
            count_from_text(value, 1, MAX_COUNT, flag == 'g' ? &options->games : &options->frames);
        return good ? NULL : "a number from 1 to 1000000";
    }
}

static const char *read_flag(Options *options, int flag, const char *value)
{
    switch (flag) {
    case 'n':
        return address_parse(value, &options->listen, &(Error){0})
                   ? NULL
                   : "one of this machine's addresses and a port, such as 192.168.1.20:8642";
    case 'l':
        options->load = value;
        return NULL;
    case 'c':
        options->config.cards = value;
        return NULL;
    case 'S':
        options->scene = value;
        return NULL;
    case 'o':
        options->screenshot = value;
        return NULL;
    case 'f':
        options->config.fullscreen = true;
        return NULL;
    case 'D':
        options->demo = true;
        return NULL;
    case 'b':
        options->bench = true;
        return NULL;
    case 'h':
        options->help = true;
        return NULL;
    case 'v':
        options->version = true;
        return NULL;
    default:
        return read_value(options, flag, value);
    }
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
    if ((options->games || options->speed > 0) && !options->demo) {
        return "--games and --speed go with --demo";
    }
    if (options->screenshot && !options->scene) {
        return "--screenshot goes with --scene";
    }
    if (options->frames && !options->screenshot) {
        return "--frames goes with --screenshot";
    }
    if (options->demo + options->bench + !!options->scene + !!options->load > 1) {
        return "choose one of --demo, --bench, --scene and --load";
    }
    if (options->load &&
        (options->has_players || options->has_days || options->has_seed || options->config.cards)) {
        return "a saved game has its own players, days, seed and cards; leave them out with --load";
    }
    return options->demo && has_human(options) ? "only bots play in --demo" : NULL;
}

bool options_parse(Options *options, int argc, char **argv, Error *error)
{
    *options = (Options){.config.language = -1, .setup = setup_default(MAX_PLAYERS, MIN_DAYS, 1)};
    optind = opterr = 0;
    for (int flag, index = 0; (flag = getopt_long(argc, argv, "+:", FLAGS, &index)) != -1;) {
        if (flag == '?' || flag == ':') {
            return error_set(error,
                             flag == '?' ? "there is no option %s; try --help" : "%s needs a value",
                             argv[optind - (optind > 1)]);
        }
        const char *wanted = read_flag(options, flag, optarg);
        if (wanted) {
            return error_set(error, "--%s takes %s, not \"%s\"", FLAGS[index].name, wanted, optarg);
        }
    }
    if (optind < argc) {
        return error_set(error, "\"%s\" is not an option; try --help", argv[optind]);
    }
    for (int seat = 0; seat < MAX_PLAYERS && !options->has_players; seat++) {
        options->seats[seat] =
            seat == 0 && !options->demo ? seat_info(HUMAN) : bot_seat(BOT_NORMAL);
    }
    options->config.offscreen = options->screenshot;
    options->config.no_storage = options->scene || options->bench;
    return !conflict_in(options) || error_set(error, "%s", conflict_in(options));
}
