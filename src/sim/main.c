/* scoundrels-sim: the game without a window. Finds the command, and runs it. */
#include <stdio.h>
#include <string.h>

#include "engine/base/folder.h"
#include "src/platform/platform.h"
#include "src/sim/commands.h"

enum { EXIT_BAD_INPUT = 2 };

enum {
    OPTIONS_OF_A_GAME = OPTION_PLAYERS | OPTION_DAYS | OPTION_SEED | OPTION_FAIR_START |
                        OPTION_VARIANTS | OPTION_ITERATIONS | OPTION_CARDS
};

typedef struct {
    const char *name;
    const char *usage;
    const char *summary;
    unsigned allowed;
    unsigned required;
    bool (*run)(const Options *options, const Deck *deck, Error *error);
} Command;

static const Command commands[] = {
    {"play", "--players a,b[,c,d] [--days 2|3] [--seed N] [--fair-start] [--save FILE]",
     "Bots play one game. Players are random, easy, normal, tough, hard, master or a rival's id.",
     OPTIONS_OF_A_GAME | OPTION_SAVE, OPTION_PLAYERS, command_play},
    {"verify", "FILE", "Replays a record, with the cards it carries, and prints what play printed.",
     OPTION_FILE, OPTION_FILE, command_verify},
    {"coach", "FILE | --players a,b[,c,d] --games N [--days 2|3] [--seed N]",
     "Reviews every seat of a finished record, or counts the faults found in the first\n"
     "      player's games. Here --iterations is the coach's effort.",
     OPTIONS_OF_A_GAME | OPTION_FILE | OPTION_GAMES | OPTION_THREADS, 0, command_coach},
    {"cards", "[--lang CODE]",
     "Prints a line for every scoundrel or, with --variants, for each of their rules.",
     OPTION_LANG | OPTION_CARDS | OPTION_VARIANTS, 0, command_cards},
    {"match", "--players a,b[,c,d] --games N [--days 2|3] [--seed N] [--fair-start] [--exploit]",
     "Plays each deal with the seats rotated, and prints win rates with 95% intervals.\n"
     "      Also takes never-bluffs, always-bluffs, never-doubts, always-doubts, never-hires\n"
     "      and knows-tells.\n"
     "      With --exploit, normal also learns each habit of the other player, and plays on it.",
     OPTIONS_OF_A_GAME | OPTION_GAMES | OPTION_THREADS | OPTION_ONE_TRICKS | OPTION_EXPLOIT,
     OPTION_PLAYERS | OPTION_GAMES, command_match},
    {"balance", "[--players a,b[,c,d]] [--days 2|3] [--games N] [--seed N] [--fair-start]",
     "Measures the seats, the engines and every card, in N games of each size.\n"
     "      With --variants, it measures their talents, sheets and headlines instead.",
     OPTIONS_OF_A_GAME | OPTION_GAMES | OPTION_THREADS, 0, command_balance},
    {"rivals", "[ID] [--level LEVEL] [--games N] [--days 2|3] [--seed N]",
     "Measures each named rival's habits, and what it is worth to know their tell.",
     OPTION_FILE | OPTION_LEVEL | OPTION_GAMES | OPTION_DAYS | OPTION_SEED | OPTION_ITERATIONS |
         OPTION_THREADS | OPTION_CARDS,
     0, command_rivals},
    {"bench", "[--games N] [--seed N]", "Times whole random games, on one core and on all.",
     OPTION_GAMES | OPTION_SEED | OPTION_THREADS | OPTION_CARDS, 0, command_bench},
    {"tune", "--games N [--seed N]",
     "Improves the bots' weights by self-play, and prints them as C.",
     OPTION_GAMES | OPTION_SEED | OPTION_THREADS | OPTION_CARDS, OPTION_GAMES, command_tune},
    {"train", "--games N --save FILE [--seed N]",
     "Teaches the bots' networks by self-play, from nothing, and saves their weights.",
     OPTION_GAMES | OPTION_SEED | OPTION_THREADS | OPTION_CARDS | OPTION_SAVE,
     OPTION_GAMES | OPTION_SAVE, command_train},
    {"trail", "[--stop ID|FILE] [--level L] [--star 2|3] [--games N] [--seed N] [--save FOLDER]",
     "Plays the trail with normal and with hard in the player's seat, and prints each star's "
     "rate.\n"
     "      With --star they play for that feat too. --save keeps a record of each star earned.",
     OPTION_STOP | OPTION_LEVEL | OPTION_STAR | OPTION_GAMES | OPTION_SEED | OPTION_SAVE |
         OPTION_ITERATIONS | OPTION_THREADS,
     0, command_trail},
    {"solve", "[--stop ID|FILE] [--star 2|3] [--save FOLDER]",
     "Proves that each heist is won whatever is hidden, counts its lines, and prints the winner.",
     OPTION_STOP | OPTION_STAR | OPTION_SAVE, 0, command_solve},
    {"pipe", "[--players a,b[,c,d]] [--days 2|3] [--seed N] [--fair-start] [--save FILE]",
     "Plays the seats named pipe over JSON lines on stdin and stdout (default: pipe,normal).",
     OPTIONS_OF_A_GAME | OPTION_SAVE | OPTION_OUTSIDERS, 0, command_pipe},
};

enum { COMMAND_COUNT = sizeof commands / sizeof *commands };

static void print_help(void)
{
    puts("Usage: scoundrels-sim COMMAND [OPTIONS]\n"
         "Plays Frontier Scoundrels without a window, and prints JSON.\n");
    for (const Command *command = commands; command < commands + COMMAND_COUNT; command++) {
        printf("  %s %s\n      %s\n", command->name, command->usage, command->summary);
    }
    printf("\n  --cards FILE     after a command: use this deck instead of the standard one\n"
           "  --variants LIST  for play, match, balance, pipe and cards: "
           "talents,trick-safes,headlines\n"
           "  --iterations N   effort of hard and master for a decision, in turns (default %d)\n"
           "  --threads N      for the commands that play many games (default: every core)\n"
           "  --lang CODE      for cards: %s\n"
           "  --help           print this\n"
           "  --version        print the version\n",
           BOT_DEFAULT_ITERATIONS, language_choices());
}

static bool has_argument(char **arguments, const char *wanted)
{
    while (*arguments && strcmp(*arguments, wanted) != 0) {
        arguments++;
    }
    return *arguments != NULL;
}

static bool run_command(const Command *command, int count, char **arguments, Error *error)
{
    Options options;

    if (!options_parse(&options, count, arguments, command->allowed, command->required, error)) {
        return false;
    }
    Deck *deck = options.cards ? deck_load_file(options.cards, error) : deck_load_default(error);
    bool done = deck && command->run(&options, deck, error);

    deck_free(deck);
    return done;
}

static bool run(int count, char **arguments, Error *error)
{
    char assets[MAX_PATH_BYTES];

    platform_assets_folder(assets, sizeof assets);
    if (!languages_load(assets, error)) {
        return false;
    }
    if (has_argument(arguments, "--help") || has_argument(arguments, "-h")) {
        print_help();
        return true;
    }
    if (has_argument(arguments, "--version")) {
        puts("scoundrels-sim " SCOUNDRELS_VERSION);
        return true;
    }
    if (!*arguments) {
        return error_set(error, "no command given (try --help)");
    }
    for (const Command *command = commands; command < commands + COMMAND_COUNT; command++) {
        if (strcmp(*arguments, command->name) == 0) {
            return run_command(command, count, arguments, error);
        }
    }
    return error_set(error, "\"%s\" is not a command (try --help)", *arguments);
}

int main(int argc, char **argv)
{
    Error error;

    platform_start();
    if (run(argc - 1, argv + (argc > 0), &error) &&
        (fflush(stdout) == 0 || output_failed(&error))) {
        return 0;
    }
    platform_complain("scoundrels-sim", &error);
    return EXIT_BAD_INPUT;
}
