#include "src/cli/flags.h"

#include <getopt.h>
#include <stddef.h>

/* What getopt_long() returns. A flag's code is FIRST_FLAG plus its place in the table. */
enum { OPERAND = 1, NO_VALUE = ':', FIRST_FLAG = 256 };

typedef struct {
    const Flag *flags;
    FlagTags *tags;
    const Flag *operand; /* NULL if none is wanted, or no more */
    struct option options[MAX_FLAGS + 1];
} Parser;

static void list_options(Parser *parser)
{
    struct option *option = parser->options;

    for (int i = 0; i < MAX_FLAGS && parser->flags[i].name; i++) {
        const Flag *flag = &parser->flags[i];

        if (flag->tag & parser->tags->barred) {
            continue;
        }
        if (flag->name[0] == '-') {
            *option++ = (struct option){
                flag->name + 2, flag->read ? required_argument : no_argument, NULL, FIRST_FLAG + i};
        } else {
            parser->operand = flag;
        }
    }
}

static bool take_flag(Parser *parser, const Flag *flag, const char *value, Error *error)
{
    parser->tags->given |= flag->tag;
    if (flag->read) {
        return flag->read(flag, value, error);
    }
    *(bool *)flag->into = true;
    return true;
}

static bool take_operand(Parser *parser, const char *argument, Error *error)
{
    const Flag *operand = parser->operand;

    parser->operand = NULL;
    return operand ? take_flag(parser, operand, argument, error)
                   : error_set(error, "unexpected argument \"%s\" (try --help)", argument);
}

static bool take_argument(Parser *parser, int code, const char *argument, Error *error)
{
    if (code >= FIRST_FLAG) {
        return take_flag(parser, &parser->flags[code - FIRST_FLAG], optarg, error);
    }
    if (code == OPERAND) {
        return take_operand(parser, argument, error);
    }
    if (optopt >= FIRST_FLAG) {
        return error_set(error, code == NO_VALUE ? "%s needs a value" : "%s takes no value",
                         parser->flags[optopt - FIRST_FLAG].name);
    }
    return error_set(error, "this command has no option \"%s\" (try --help)", argument);
}

bool flags_parse(const Flag flags[MAX_FLAGS], FlagTags *tags, int argc, char **argv, Error *error)
{
    Parser parser = {flags, tags};

    list_options(&parser);
    optind = opterr = 0;
    /* The "-" keeps the arguments in order, so that the one just read is argv[at]. */
    for (int code, at = 1; (code = getopt_long(argc, argv, "-:", parser.options, NULL)) != -1;
         at = optind) {
        if (!take_argument(&parser, code, argv[at], error)) {
            return false;
        }
    }
    for (int at = optind; at < argc; at++) { /* those after "--" */
        if (!take_operand(&parser, argv[at], error)) {
            return false;
        }
    }
    for (int i = 0; i < MAX_FLAGS && flags[i].name; i++) {
        if (flags[i].tag & tags->required & ~tags->given) {
            return error_set(error, "this command needs %s (try --help)", flags[i].name);
        }
    }
    return true;
}
