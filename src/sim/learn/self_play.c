/* An actor-critic method. A move becomes likelier if the judge, who sees every secret, thought
 * better of the game after it than before; and the judge learns from its own later thoughts. */
#include "src/sim/learn/self_play.h"

#include "engine/base/maths.h"
#include "engine/bots/search/playout.h"

/* The share of a later change in the forecast that counts, for each choice in between: in what a
 * move is given credit for, and in what the judge should have foreseen. */
static const float CREDIT = 0.8f;
static const float HINDSIGHT = 0.85f;

/* What rivals could read is mixed more than the rest. */
static const float MIXING_SHARES[HEAD_COUNT] = {
    [HEAD_PLAN] = 1.5f, [HEAD_DOUBT] = 2, [HEAD_MARK] = 1.5f,
    [HEAD_SAFE] = 1,    [HEAD_CREW] = 1,  [HEAD_OTHER] = 1};

enum { SPARRING_ODDS = 7 }; /* one seat in so many plays by the rules of thumb */

static Setup draw_setup(Rng *rng)
{
    static const int sizes[] = {2, 2, 2, 2, 2, 3, 4};
    int players = sizes[rng_below(rng, sizeof sizes / sizeof *sizes)];
    int days = rng_below(rng, 4) ? MIN_DAYS : MAX_DAYS;
    Setup setup = setup_default(players, days, rng_next(rng));
    int kind = rng_below(rng, 5);

    rng_shuffle(rng, setup.leaders, LEADER_COUNT);
    setup.variants = kind < 2 ? 0 : kind < 4 ? ALL_VARIANTS : rng_below(rng, ALL_VARIANTS);
    return setup;
}

/* People are not all like the network, so it also meets the timid, the rash and the credulous. */
static Style draw_sparring_style(Rng *rng)
{
    Manner manner = {0};
    float *leanings[] = {&manner.daring, &manner.suspicion, &manner.candour};

    for (size_t i = 0; i < sizeof leanings / sizeof *leanings; i++) {
        *leanings[i] = (float)(rng_below(rng, 5) - 2) * 0.6f;
    }
    manner.credulity = rng_below(rng, 2) ? 0.6f : 0;
    return style_in_manner(manner);
}

/* Returns how many lessons there are. */
static int play_game(const Network *network, const Deck *deck, Rng *rng, Game *game,
                     Lesson *lessons)
{
    const Setup setup = draw_setup(rng);
    Style styles[MAX_PLAYERS];
    SeatSet learners = 0;
    BotMemory memory;
    EventLog log;
    int count = 0;

    for (Seat seat = 0; seat < MAX_PLAYERS; seat++) {
        learners |= seat == 0 || rng_below(rng, SPARRING_ODDS) ? bit(seat) : 0;
        styles[seat] =
            has_bit(learners, seat) ? style_in_manner((Manner){0}) : draw_sparring_style(rng);
    }
    bot_memory_init(&memory, SEAT_ROOM);
    for (game_start(game, deck, &setup, &log); !game_is_over(game);) {
        Seat seat = game_waiting_for(game);
        BotContext bot = bot_context_in_game(game, deck, &styles[seat], seat);
        Lesson *lesson = &lessons[count];
        bool teaches = false;
        Choices choices;

        bot_observe_all(&memory, &log);
        if (has_bit(learners, seat) && count < MAX_LESSONS) {
            teaches = instinct_rate(network, &bot, &memory, &choices, &lesson->thought);
        } else {
            heuristic_rate(&bot, &choices);
        }
        int chosen = choices_draw(&choices, rng);

        if (teaches) {
            lesson->seat = seat;
            lesson->count = choices.list.count;
            lesson->chosen = chosen;
            choices_odds(&choices, lesson->odds);
            lesson->forecast =
                instinct_judge(network, game, deck, &memory, seat, &lesson->judgment);
            count++;
        }
        game_apply_legal(game, deck, choices.list.moves[chosen], &log);
    }
    return count;
}

/* Returns the entropy of the choice. */
static float teach_player(const Network *network, const Lesson *lesson, float advantage,
                          float mixing, Network *gradient)
{
    float surprises[MAX_MOVES], pushes[MAX_MOVES];
    float entropy = 0;

    for (int i = 0; i < lesson->count; i++) {
        surprises[i] = lesson->odds[i] > 0 ? -logarithm(lesson->odds[i]) : 0;
        entropy += lesson->odds[i] * surprises[i];
    }
    for (int i = 0; i < lesson->count; i++) {
        pushes[i] = advantage * ((i == lesson->chosen) - lesson->odds[i]) +
                    mixing * MIXING_SHARES[lesson->thought.kind] * lesson->odds[i] *
                        (surprises[i] - entropy);
    }
    push_player(network, &lesson->thought, pushes, lesson->count, gradient);
    return entropy;
}

void practise(const Network *network, const Deck *deck, uint64_t seed, float mixing,
              Practice *practice)
{
    Forecast hindsight[MAX_PLAYERS];
    float sequels[MAX_PLAYERS];
    Rng rng = {seed};
    Game game;
    int count = play_game(network, deck, &rng, &game, practice->lessons);

    for (Seat seat = 0; seat < game.table.player_count; seat++) {
        hindsight[seat] = final_forecast(&game.table, seat);
        sequels[seat] = hindsight[seat].outcome;
    }
    for (int i = count - 1; i >= 0; i--) {
        const Lesson *lesson = &practice->lessons[i];
        Forecast *later = &hindsight[lesson->seat];
        Forecast error = {later->outcome - lesson->forecast.outcome,
                          later->chance - lesson->forecast.chance};

        float advantage = sequels[lesson->seat] - lesson->forecast.outcome;

        push_judge(network, &lesson->judgment, error.outcome, 4 * error.chance,
                   &practice->gradient.named);
        practice->entropy +=
            teach_player(network, lesson, advantage, mixing, &practice->gradient.named);
        practice->surprise += advantage * advantage;
        sequels[lesson->seat] -= (1 - CREDIT) * advantage;
        later->outcome -= (1 - HINDSIGHT) * error.outcome;
        later->chance -= (1 - HINDSIGHT) * error.chance;
    }
    practice->choices += count;
}
