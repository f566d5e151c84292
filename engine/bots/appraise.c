/* Puts a price in tech on money, safes, abilities and scoundrels, from a View alone. */
#include "engine/bots/appraise.h"

#include <math.h>

static const Player *me(const View *view)
{
    return &view->table.players[view->seat];
}

int turns_left(const View *view)
{
    bool planning = view->table.phase == PHASE_PLAN && view->table.active == view->seat;

    return (view->table.days - view->table.day) * TURNS_PER_DAY + me(view)->hand_size - planning;
}

/* Money only breaks ties, so it is worth what there is still time to buy. */
float dollar_worth(const View *view)
{
    float worth = fminf(0.3F, 0.03F + 0.07F * (float)turns_left(view));

    return me(view)->money > 16 ? worth / 2 : worth;
}

float henchman_worth(const View *view)
{
    return fminf(1.6F, 0.45F * (float)turns_left(view));
}

static float guess_value(const View *view, const Deck *deck, SafeId safe)
{
    Location location = location_of(safe);
    float sum = 0;
    float weights = 0;

    for (int i = 0; i < PIECES_PER_LOCATION; i++) {
        Piece piece = location * PIECES_PER_LOCATION + i;
        int value = deck->pieces[piece].value;
        float weight = 1;

        for (int other = 0; other < SAFES_PER_LOCATION; other++) {
            weight = view->pieces[location * SAFES_PER_LOCATION + other] == piece ? 0 : weight;
        }
        for (Seat seat = 0; seat < view->table.player_count; seat++) {
            Mark mark = view->table.safes[safe].marks[seat];

            weight *= mark != NONE && deck->numbers.marks[mark] == value ? 4.0F : 1.0F;
        }
        sum += weight * (float)value;
        weights += weight;
    }
    return sum / weights;
}

float safe_worth(const View *view, const Deck *deck, SafeId safe)
{
    int value = view_safe_value(view, deck, safe);
    int true_marks = 0;

    if (value < 0) {
        return guess_value(view, deck, safe);
    }
    for (Seat seat = 0; seat < view->table.player_count; seat++) {
        Mark mark = view->table.safes[safe].marks[seat];

        true_marks += mark != NONE && deck->numbers.marks[mark] == value;
    }
    return (float)(value + true_marks);
}

float steal_worth(const View *view, const Deck *deck, uint8_t where)
{
    bool full = count_bits(me(view)->safes) >= table_safe_limit(&view->table, deck, view->seat);
    float best = 0;
    float worst = INFINITY;

    for (SafeId safe = 0; safe < SAFE_COUNT; safe++) {
        uint8_t space = view->table.safes[safe].space;

        if (has_bit(me(view)->safes, safe)) {
            worst = fminf(worst, safe_worth(view, deck, safe));
        } else if (space != NONE && (where == NONE || location_of(space) == where)) {
            best = fmaxf(best, safe_worth(view, deck, safe));
        }
    }
    return full ? fmaxf(0, best - worst) : best;
}

static float lasting_worth(const View *view, const Step *step, uint8_t space)
{
    if (has_bit(me(view)->switched_on, space)) {
        return 0;
    }
    return step->op == OP_EXTRA_SAFE ? 1.0F : 0.15F * (float)step->amount;
}

static float step_worth(const View *view, const Deck *deck, const Step *step, uint8_t space)
{
    /* For the operations that are worth much the same at any time. */
    static const float flat[OP_COUNT] = {
        [OP_JAIL] = 0.5F,        [OP_SCOUT] = 0.9F,          [OP_LOOK] = 0.4F,
        [OP_SPY_SAFE] = 0.1F,    [OP_SPY_CARD] = 0.1F,       [OP_MARK_OWN] = 0.5F,
        [OP_CHANGE_MARK] = 0.2F, [OP_SWAP_CARD] = 0.1F,      [OP_HIRE] = 0.9F,
        [OP_REHIRE] = 0.9F,      [OP_DISMISS] = -1.0F,       [OP_FIRE_NEIGHBOUR] = 0.8F,
        [OP_FIRE_BOTH] = 1.3F,   [OP_COPY_NEIGHBOUR] = 0.8F, [OP_COPY_SALOON] = 1.0F,
        [OP_LEADER] = 0.8F,
    };
    int amount = step->amount * table_multiplier(&view->table, deck, view->seat, space, step->per);
    float reputation = (float)(amount * deck->numbers.reputation_worth);
    float rivals = (float)view->table.player_count - 1;

    switch (step->op) {
    case OP_GAIN:
        return (float)amount * dollar_worth(view);
    case OP_PAY:
        return (float)-amount * dollar_worth(view);
    case OP_TAKE:
        return (float)amount * dollar_worth(view) * 1.3F;
    case OP_TAKE_EACH:
        return (float)amount * dollar_worth(view) * (rivals + 0.5F);
    case OP_TECH:
        return (float)amount;
    case OP_REPUTATION:
        return me(view)->reputation < deck->numbers.reputation_max ? reputation : 0;
    case OP_DISGRACE:
        return -reputation;
    case OP_SMEAR:
        return reputation / sqrtf(rivals);
    case OP_FREE:
        return (float)at_most(me(view)->jailed, amount) * henchman_worth(view);
    case OP_SURRENDER:
        return -henchman_worth(view);
    case OP_STEAL:
        return fminf(2, steal_worth(view, deck, step->where));
    default:
        return step->op >= OP_FIRST_LASTING ? lasting_worth(view, step, space) : flat[step->op];
    }
}

float effect_worth(const View *view, const Deck *deck, const Effect *effect, uint8_t space)
{
    float worth = 0;
    float chance = 1;

    for (int i = 0; i < effect->count; i++) {
        const Step *step = &effect->steps[i];

        if (table_condition_holds(&view->table, deck, view->seat, space, step->condition)) {
            worth += chance * step_worth(view, deck, step, space);
        }
        chance *= step->op == OP_REVEAL_HONEST || step->op == OP_REVEAL_BLUFF ? 0.7F : 1.0F;
    }
    return worth;
}

float use_worth(const View *view, const Deck *deck, Scoundrel scoundrel, uint8_t space)
{
    const Trait *trait = &deck->traits[scoundrel.trait];
    float once = effect_worth(view, deck, &deck->jobs[scoundrel.job].effect, space);

    return (trait->twice ? 2 * once : once) +
           (float)(trait->bonus - trait->price) * dollar_worth(view);
}

float scoundrel_worth(const View *view, const Deck *deck, Scoundrel scoundrel, uint8_t space)
{
    const Trait *trait = &deck->traits[scoundrel.trait];
    float share = fminf(1, (float)count_bits(trait->slots) / 5.5F);
    float uses = share * (float)turns_left(view) + (float)(trait->when_hired && space == NONE);

    if (!table_condition_holds(&view->table, deck, view->seat, space, trait->condition)) {
        uses *= 0.4F;
    } else if (trait->condition != IF_ALWAYS) {
        uses *= 0.7F;
    }
    return (float)scoundrel_tech(deck, scoundrel) +
           uses * fmaxf(0, use_worth(view, deck, scoundrel, space));
}
