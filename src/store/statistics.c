#include "src/store/statistics.h"

#include "engine/story/story.h"
#include "ui/base/memory.h"

/* Version 1 differs only in having no best score below zero. */
enum { STATISTICS_VERSION = 2, MAX_STAT = 9999999 };
enum { WINS_TO_STEP_UP = 3, LOSSES_FORGIVEN = 1 };

static const char *const STAT_NAMES[STAT_COUNT] = {
    "games", "wins", "bluffs", "bluffs_worked", "doubts", "doubts_right", "best_score"};

static Career new_career(const Record *record, Seat seat)
{
    Career career = {0};

    SDL_utf8strlcpy(career.name, record->seats[seat].name, sizeof career.name);
    SDL_utf8strlcpy(career.leader, record->deck->leaders[record->setup.leaders[seat]].id,
                    sizeof career.leader);
    return career;
}

/* Its index, or career_count if there is none yet. */
static int find_career(const Statistics *statistics, const Career *wanted)
{
    const Career *career = statistics->careers, *end = career + statistics->career_count;

    while (career < end && (strcmp(career->name, wanted->name) != 0 ||
                            (!wanted->name[0] && strcmp(career->leader, wanted->leader) != 0))) {
        career++;
    }
    return (int)(career - statistics->careers);
}

/* Starts a career if need be. NULL if there is no room for another. */
static Career *career_of(Statistics *statistics, const Record *record, Seat seat)
{
    Career wanted = new_career(record, seat);
    int index = find_career(statistics, &wanted);

    if (index == MAX_CAREERS) {
        return NULL;
    }
    if (index == statistics->career_count) {
        statistics->careers[statistics->career_count++] = wanted;
    }
    memcpy(statistics->careers[index].leader, wanted.leader, sizeof wanted.leader);
    return &statistics->careers[index];
}

/* The seat of a person who played the whole game alone against plain bots, or NONE. */
static Seat challenger_of(const Record *record, BotLevel *strongest)
{
    SeatSet people = 0;

    *strongest = BOT_RANDOM;
    for (Seat seat = 0; seat < record->setup.player_count; seat++) {
        BotLevel level;

        if (record->seats[seat].formerly[0] || record->seats[seat].rival[0]) {
            return NONE;
        }
        if (!bot_level_from_name(record->seats[seat].controller, &level)) {
            people |= bit(seat);
        } else if (level > *strongest) {
            *strongest = level;
        }
    }
    return count_bits(people) == 1 && !record->setup.stop ? lowest_bit(people) : NONE;
}

static void add_result(Form *form, bool won)
{
    if (strlen(form->results) == FORM_GAMES) {
        memmove(form->results, form->results + 1, FORM_GAMES);
    }
    SDL_strlcat(form->results, won ? "W" : "L", sizeof form->results);
}

/* Two seats may bear one name. The game then counts once, with the deeds of both. */
static void add_seat(Career *career, const Story *story, Seat seat, bool game_counted)
{
    const int *deeds = story->deeds[seat];
    const int gains[STAT_COUNT] = {
        [STAT_GAMES] = !game_counted,
        [STAT_WINS] = seat == story->end.table.winner,
        [STAT_BLUFFS] = deeds[DEED_BLUFFS],
        [STAT_BLUFFS_WORKED] = deeds[DEED_BLUFFS_WORKED],
        [STAT_DOUBTS] = deeds[DEED_DOUBTS_RIGHT] + deeds[DEED_DOUBTS_WRONG],
        [STAT_DOUBTS_RIGHT] = deeds[DEED_DOUBTS_RIGHT],
    };
    int *stats = career->stats, score = story->end.table.scores[seat].total;

    if (stats[STAT_GAMES] == 0 || score > stats[STAT_BEST_SCORE]) {
        stats[STAT_BEST_SCORE] = score;
    }
    for (Stat stat = 0; stat < STAT_COUNT; stat++) {
        stats[stat] = at_most(MAX_STAT, stats[stat] + gains[stat]);
    }
}

static int most_wins_first(const void *first, const void *second)
{
    const Career *a = first, *b = second;
    int order = b->stats[STAT_WINS] - a->stats[STAT_WINS];

    order = order ? order : b->stats[STAT_BEST_SCORE] - a->stats[STAT_BEST_SCORE];
    order = order ? order : strcmp(a->name, b->name);
    return order ? order : strcmp(a->leader, b->leader);
}

bool statistics_count(Statistics *statistics, const Record *record, SeatSet humans)
{
    bool game_counted[MAX_CAREERS] = {0};
    BotLevel level;
    Seat challenger = challenger_of(record, &level);
    Story story;

    if (!humans || !counted_games_add(&statistics->counted, game_id(record))) {
        return false;
    }
    story_tell(&story, record);
    for (uint32_t seats = humans; seats;) {
        Seat seat = take_bit(&seats);
        Career *career = career_of(statistics, record, seat);
        if (career) {
            bool *counted = &game_counted[career - statistics->careers];

            add_seat(career, &story, seat, *counted);
            *counted = true;
            if (seat == challenger) {
                add_result(&career->form[level], seat == story.end.table.winner);
            }
        }
    }
    qsort(statistics->careers, statistics->career_count, sizeof(Career), most_wins_first);
    return true;
}

bool statistics_step_up(const Statistics *statistics, const Record *record, StepUp *step)
{
    Seat seat = challenger_of(record, &step->outgrown);

    if (seat == NONE || step->outgrown == BOT_MASTER || statistics->counted.count == 0 ||
        !same_game(statistics->counted.games[statistics->counted.count - 1], game_id(record))) {
        return false;
    }
    Career wanted = new_career(record, seat);
    int index = find_career(statistics, &wanted);
    const char *results = index < statistics->career_count
                              ? statistics->careers[index].form[step->outgrown].results
                              : "";

    for (step->wins = step->games = 0; results[step->games]; step->games++) {
        step->wins += results[step->games] == 'W';
    }
    return step->wins >= WINS_TO_STEP_UP && step->games - step->wins <= LOSSES_FORGIVEN &&
           results[step->games - 1] == 'W';
}

static void read_form(Reader *reader, const json_t *json, Form form[BOT_LEVEL_COUNT])
{
    for (BotLevel level = 0; level < BOT_LEVEL_COUNT; level++) {
        const json_t *given = json_object_get(json, bot_level_name(level));
        char *results = form[level].results;

        if (given) {
            read_string_into(reader, given, "form", results, sizeof form->results);
        }
        if (results[strspn(results, "WL")]) {
            reader_fail(reader, "\"form\" may hold only the letters W and L");
        }
    }
}

static json_t *form_to_json(const Form form[BOT_LEVEL_COUNT])
{
    json_t *json = json_object();

    for (BotLevel level = 0; level < BOT_LEVEL_COUNT; level++) {
        if (form[level].results[0]) {
            json_object_set_new(json, bot_level_name(level), json_string(form[level].results));
        }
    }
    return json;
}

static void read_career(Reader *reader, const json_t *json, Career *career)
{
    read_string_into(reader, json_object_get(json, "name"), "name", career->name, MAX_NAME_BYTES);
    read_string_into(reader, json_object_get(json, "leader"), "leader", career->leader,
                     MAX_NAME_BYTES);
    for (Stat stat = 0; stat < STAT_COUNT; stat++) {
        int least = stat == STAT_BEST_SCORE ? -MAX_STAT : 0;

        career->stats[stat] = read_int(reader, json_object_get(json, STAT_NAMES[stat]),
                                       STAT_NAMES[stat], least, MAX_STAT, REQUIRED);
    }
    read_form(reader, json_object_get(json, "form"), career->form);
}

void statistics_parse(Reader *reader, const json_t *json, void *into)
{
    const json_t *players = json_object_get(json, "players");
    Statistics *read = allocate(sizeof *read);

    read_version(reader, json, STATISTICS_VERSION, REQUIRED);
    read->career_count = read_array(reader, players, "players", 0, MAX_CAREERS);
    counted_games_read(reader, json, "counted", &read->counted);
    for (int i = 0; i < read->career_count; i++) {
        reader_enter(reader, "player %d", i + 1);
        read_career(reader, json_array_get(players, i), &read->careers[i]);
    }
    if (!reader->failed) {
        *(Statistics *)into = *read;
    }
    free(read);
}

json_t *statistics_to_json(const Statistics *statistics)
{
    json_t *players = json_array();

    for (int i = 0; i < statistics->career_count; i++) {
        const Career *career = &statistics->careers[i];
        json_t *player = json_pack("{ss ss}", "name", career->name, "leader", career->leader);
        for (Stat stat = 0; stat < STAT_COUNT; stat++) {
            json_object_set_new(player, STAT_NAMES[stat], json_integer(career->stats[stat]));
        }
        json_object_set_new(player, "form", form_to_json(career->form));
        json_array_append_new(players, player);
    }
    return json_pack("{si so so}", "version", STATISTICS_VERSION, "players", players, "counted",
                     counted_games_to_json(&statistics->counted));
}
