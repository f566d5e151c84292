/* Weighs what each safe may hold, from marks that may lie and from which safes rivals took or
 * left. How far to trust a rival's marks is learnt from those on safes that the seat has seen. */
#include "engine/base/maths.h"
#include "engine/bots/search/reading.h"

/* The markers that a rival may be: as the rules of thumb, a liar, or one who tells the truth. */
static const struct {
    float prior;
    float candour;
} markers[HABIT_COUNT] = {{0.8f, 0}, {0.1f, -2}, {0.1f, 2}};

static const float WHIM = 0.02f;         /* added to the chance of any mark */
static const float APPEAL_SLOPE = 0.6f;  /* log-odds for each tech, at one step of appeal */
static const float WORTH_TAKING = 0.42f; /* a safe this far above the mean beats a blind one */

/* The chance that a rival of this candour gave the safe its mark, if it holds `value`. */
static float chance_of_mark(const View *view, const Deck *deck, Seat rival, float candour,
                            SafeId safe, int value)
{
    Style style = style_of_leader(view->table.players[rival].leader);
    BotContext bot = {&view->table, deck, &style, .seat = rival};
    Choices choices = {.list.count = MARK_COUNT, .temperature = MARK_TEMPERATURE};
    float odds[MAX_MOVES];

    style.manner.candour += candour;
    for (int mark = 0; mark < MARK_COUNT; mark++) {
        choices.ratings[mark] =
            rate_town_mark(&bot, location_of(safe), value, deck->numbers.marks[mark]);
    }
    choices_odds(&choices, odds);
    return odds[view->table.safes[safe].marks[rival]] + WHIM;
}

static void weigh_marks(const View *view, const Deck *deck, Seat rival,
                        float fits[SAFE_COUNT][PIECES_PER_LOCATION])
{
    float belief[HABIT_COUNT];
    float total = 0;

    for (int kind = 0; kind < HABIT_COUNT; kind++) {
        belief[kind] = markers[kind].prior;
        for (int safe = 0; safe < SAFE_COUNT; safe++) {
            if (view->table.safes[safe].marks[rival] != NONE && view->pieces[safe] != NONE) {
                belief[kind] *= chance_of_mark(view, deck, rival, markers[kind].candour, safe,
                                               view_safe_value(view, deck, safe));
            }
        }
        total += belief[kind];
    }
    for (int safe = 0; safe < SAFE_COUNT; safe++) {
        bool rumoured = view->table.safes[safe].marks[rival] != NONE && view->pieces[safe] == NONE;

        for (int i = 0; rumoured && i < PIECES_PER_LOCATION; i++) {
            int value = deck->pieces[location_of(safe) * PIECES_PER_LOCATION + i].value;
            float fit = 0;

            for (int kind = 0; kind < HABIT_COUNT; kind++) {
                fit += belief[kind] / total *
                       chance_of_mark(view, deck, rival, markers[kind].candour, safe, value);
            }
            fits[safe][i] *= fit;
        }
    }
}

static float fit_of_piece(const View *view, const Deck *deck, const BotMemory *memory, SafeId safe,
                          Piece piece)
{
    if (view->pieces[safe] != NONE) {
        return view->pieces[safe] == piece;
    }
    float log_odds = APPEAL_SLOPE * safe_appeal(memory, safe, view->seat) *
                     (deck->pieces[piece].value - deck->mean_safe - WORTH_TAKING);

    return WHIM + chance_from(log_odds);
}

/* Counting down meets every way to go on from a set of dealt pieces before that set itself. */
static void chain_location(float fits[SAFES_PER_LOCATION][PIECES_PER_LOCATION],
                           float next[PIECE_SETS][PIECES_PER_LOCATION])
{
    float ways[PIECE_SETS];

    for (int dealt = PIECE_SETS - 1; dealt >= 0; dealt--) {
        int safe = count_bits(dealt);

        ways[dealt] = safe >= SAFES_PER_LOCATION;
        for (int i = 0; safe < SAFES_PER_LOCATION && i < PIECES_PER_LOCATION; i++) {
            next[dealt][i] = has_bit(dealt, i) ? 0 : fits[safe][i] * ways[dealt | bit(i)];
            ways[dealt] += next[dealt][i];
        }
    }
}

void read_safes(const View *view, const Deck *deck, const BotMemory *memory, SafeReading *reading)
{
    float fits[SAFE_COUNT][PIECES_PER_LOCATION];

    for (int safe = 0; safe < SAFE_COUNT; safe++) {
        for (int i = 0; i < PIECES_PER_LOCATION; i++) {
            fits[safe][i] =
                fit_of_piece(view, deck, memory, safe, location_of(safe) * PIECES_PER_LOCATION + i);
        }
    }
    for (uint32_t rivals = table_rivals(&view->table, view->seat); rivals;) {
        weigh_marks(view, deck, take_bit(&rivals), fits);
    }
    for (int location = 0; location < LOCATION_COUNT; location++) {
        chain_location(&fits[location * SAFES_PER_LOCATION], reading->next[location]);
    }
}

void imagine_safes(const SafeReading *reading, Rng *rng, Piece pieces[SAFE_COUNT])
{
    for (int location = 0; location < LOCATION_COUNT; location++) {
        uint32_t dealt = 0;

        for (int i = 0; i < SAFES_PER_LOCATION; i++) {
            int piece = draw_by_odds(rng, reading->next[location][dealt], PIECES_PER_LOCATION);

            pieces[location * SAFES_PER_LOCATION + i] = location * PIECES_PER_LOCATION + piece;
            dealt |= bit(piece);
        }
    }
}
