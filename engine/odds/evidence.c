#include "engine/odds/evidence.h"

#include <string.h>

enum { LIKELY_PERCENT = 60 }; /* clearly more than the four in seven of knowing nothing */

void card_watch_start(CardWatch *watch, Seat owner)
{
    card_count_start(&watch->count, owner);
    watch->odds_are_current = false;
    watch->shown.count = watch->day = watch->swap_day = 0;
}

static CardSet shown_on(const ShownPlays *shown, int day)
{
    CardSet cards = 0;

    for (int i = 0; i < shown->count; i++) {
        cards |= shown->plays[i].day == day ? bit(shown->plays[i].card) : 0;
    }
    return cards;
}

/* A card that was peeked at may be turned up later, and counts once. */
static void note_shown(CardWatch *watch, const Event *event)
{
    ShownPlays *shown = &watch->shown;

    if (event->card != NONE && !has_bit(shown_on(shown, watch->day), event->card)) {
        shown->plays[shown->count].day = watch->day;
        shown->plays[shown->count].slot = event->slot;
        shown->plays[shown->count].honest = event_shows_honest(event);
        shown->plays[shown->count++].card = event->card;
    }
}

void card_watch_observe(CardWatch *watch, const Event *event)
{
    if (event->kind == EVENT_DAY_STARTED) {
        watch->day = event->amount;
    }
    if ((event->kind == EVENT_CARD_SEEN ? event->rival : event->seat) != watch->count.owner) {
        return;
    }
    switch (event->kind) {
    case EVENT_CARD_SEEN:
    case EVENT_CARD_REVEALED:
    case EVENT_VERDICT:
        note_shown(watch, event);
        break;
    case EVENT_CARD_BURIED:
        watch->swap_day = watch->day;
        break;
    case EVENT_CARD_DRAWN:
    case EVENT_CARD_PLAYED:
    case EVENT_CARDS_CLEARED:
        break;
    default:
        return;
    }
    card_count_observe(&watch->count, event);
    watch->odds_are_current = false;
}

const CardOdds *card_watch_odds(CardWatch *watch)
{
    if (!watch->odds_are_current) {
        watch->odds = card_count_odds(&watch->count);
        watch->odds_are_current = true;
    }
    return &watch->odds;
}

static Reason reason_for(const CardWatch *watch, const Evidence *evidence)
{
    const ShownPlays *shown = &watch->shown;
    CardSet yesterday = shown_on(shown, watch->day - 1);
    Card claimed = evidence->slot;

    if (evidence->card != NONE) {
        return REASON_SEEN_HERE;
    }
    if (evidence->excused != NONE) {
        return REASON_EXCUSED;
    }
    if (has_bit(shown_on(shown, watch->day), claimed)) {
        return REASON_SEEN_ELSEWHERE;
    }
    if (shown->count == 0) {
        return watch->swap_day == watch->day ? REASON_SWAPPED : REASON_NOTHING_SEEN;
    }
    if (watch->swap_day != 0 && watch->swap_day >= watch->day - 1) {
        return REASON_SWAPPED;
    }
    if (has_bit(yesterday, claimed)) {
        return evidence->percent == 0 ? REASON_OTHER_CAME_BACK : REASON_PLAYED_YESTERDAY;
    }
    if (evidence->percent == 100) {
        return REASON_SAT_OUT;
    }
    if (evidence->percent < LIKELY_PERCENT) {
        return REASON_OTHERS_SEEN;
    }
    if (has_bit(shown_on(shown, watch->day - 2), claimed)) {
        return REASON_DUE_BACK;
    }
    return yesterday ? REASON_OTHERS_YESTERDAY : REASON_OTHERS_SEEN;
}

static void count_own_step(RuleStakes *stakes, Op op, int amount, int rivals)
{
    stakes->money += op == OP_GAIN || op == OP_TAKE ? amount : 0;
    stakes->money += op == OP_TAKE_EACH ? amount * rivals : 0;
    stakes->reputation += op == OP_REPUTATION ? amount : 0;
    stakes->reputation -= op == OP_DISGRACE ? amount : 0;
    stakes->freed += op == OP_FREE ? amount : 0;
}

static void count_claimants_step(RuleStakes *stakes, Op op, int amount)
{
    stakes->money -= op == OP_TAKE || op == OP_TAKE_EACH ? amount : 0;
    stakes->reputation -= op == OP_SMEAR ? amount : 0;
    stakes->jailed += op == OP_JAIL;
}

static void count_effect(RuleStakes *stakes, const Table *table, const Deck *deck, Seat seat,
                         const Effect *effect)
{
    for (const Step *step = effect->steps; step < effect->steps + effect->count; step++) {
        int amount = step->amount * table_multiplier(table, deck, seat, NONE, step->per);

        if (!table_condition_holds(table, deck, seat, NONE, step->condition)) {
            continue;
        }
        if (seat == table->active) {
            count_claimants_step(stakes, step->op, amount);
        } else {
            count_own_step(stakes, step->op, amount, table->player_count - 1);
        }
    }
}

static void count_rules(RuleStakes *stakes, const Table *table, const Deck *deck, Seat seat,
                        When moment)
{
    Clauses clauses = table_clauses(table, deck, seat, CLAUSE_WHEN);

    for (int i = 0; i < clauses.count; i++) {
        RuleId rule = clauses.each[i].rule;

        if (clauses.each[i].clause->moment != moment ||
            !table_clause_is_ready(table, deck, seat, rule, clauses.each[i].index,
                                   table->turn.slot)) {
            continue;
        }
        if (!memchr(stakes->rules, rule, stakes->count)) {
            stakes->rules[stakes->count++] = rule;
        }
        count_effect(stakes, table, deck, seat, &clauses.each[i].clause->effect);
    }
}

static RuleStakes rules_set_off(const Table *table, const Deck *deck, Seat doubter, bool bluff)
{
    RuleStakes stakes = {0};

    count_rules(&stakes, table, deck, table->active, bluff ? WHEN_CAUGHT : WHEN_CLEARED);
    if (doubter != NONE) {
        count_rules(&stakes, table, deck, doubter, bluff ? WHEN_CATCH : WHEN_MISS);
    }
    if (table->day == table->days) { /* the game ends before a henchman could be missed */
        stakes.freed = stakes.jailed = 0;
    }
    return stakes;
}

static bool needs_henchman(const Deck *deck, Scoundrel scoundrel, bool is_last)
{
    const Job *job = &deck->jobs[scoundrel.job];
    bool needs_one = deck->traits[scoundrel.trait].condition == IF_HENCHMAN_FREE ||
                     job_has_op(job, OP_SURRENDER) || job_has_op(job, OP_DOUBT);

    for (const Step *step = job->effect.steps; step < job->effect.steps + job->effect.count;
         step++) {
        if (step->per == PER_FREE_HENCHMAN) {
            return true;
        }
        needs_one |= step->condition == IF_HENCHMAN_FREE;
    }
    return needs_one && is_last;
}

/* Right or wrong, a henchman is away until nightfall; if wrong, tomorrow too. */
static Scoundrel crew_in_need(const Table *table, const Deck *deck, Seat doubter, bool is_last)
{
    const Player *player = &table->players[doubter];
    uint32_t today = count_bits(player->slots_used) < TURNS_PER_DAY ? ~player->slots_used : 0;
    uint32_t to_come = table->day < table->days ? ALL_SLOTS : today;

    for (uint32_t crew = table_crew(table, doubter); crew;) {
        Scoundrel scoundrel = player->crew[take_bit(&crew)];

        if (deck->traits[scoundrel.trait].slots & to_come &&
            needs_henchman(deck, scoundrel, is_last)) {
            return scoundrel;
        }
    }
    return NO_SCOUNDREL;
}

static bool likes_doubts(const Deck *deck, Scoundrel scoundrel)
{
    const Effect *effect = &deck->jobs[scoundrel.job].effect;
    bool likes = deck->traits[scoundrel.trait].condition == IF_DOUBTED;

    for (const Step *step = effect->steps; step < effect->steps + effect->count; step++) {
        likes |= step->per == PER_DOUBTER || step->condition == IF_DOUBTED;
    }
    return likes;
}

/* A neighbour may put it to work on any slot, so it counts while its owner has a card to play. */
static Scoundrel crew_fed(const Table *table, const Deck *deck)
{
    const Player *owner = &table->players[table->active];
    bool is_done =
        count_bits(owner->slots_used) == TURNS_PER_DAY && table->phase == PHASE_LAST_CALL;

    for (uint32_t crew = is_done ? 0 : table_crew(table, table->active); crew;) {
        Scoundrel scoundrel = owner->crew[take_bit(&crew)];

        if (likes_doubts(deck, scoundrel)) {
            return scoundrel;
        }
    }
    return NO_SCOUNDREL;
}

static Stakes stakes_of(const Table *table, const Deck *deck, Seat doubter)
{
    const Numbers *track = &deck->numbers;
    const Player *owner = &table->players[table->active];
    SeatSet others = owner->slots[table->turn.slot].doubters;
    Stakes stakes = {.steps =
                         table_figure(table, deck, lowest_bit(table_rivals(table, table->active)),
                                      FIGURE_CATCH_REWARD, 1),
                     .in_need = NO_SCOUNDREL,
                     .fed = crew_fed(table, deck),
                     .jail_matters = table->day < table->days,
                     .if_right = rules_set_off(table, deck, doubter, true),
                     .if_wrong = rules_set_off(table, deck, doubter, false)};

    if (doubter != NONE) {
        const Player *player = &table->players[doubter];
        stakes.steps = at_most(track->reputation_max - player->reputation,
                               table_figure(table, deck, doubter, FIGURE_CATCH_REWARD, 1));
        stakes.bounty = table_lasting(table, deck, doubter, OP_BOUNTY);
        stakes.last_henchman = player->free_henchmen == 1 && !has_bit(others, doubter);
        stakes.in_need = crew_in_need(table, deck, doubter, stakes.last_henchman);
        others &= ~bit(doubter);
    }
    stakes.gain = track->reputation_worth * stakes.steps;
    stakes.doubted_before = others != 0;
    if (!others) {
        stakes.loss = track->reputation_worth *
                      at_most(owner->reputation - track->reputation_min,
                              table_figure(table, deck, table->active, FIGURE_BLUFF_PENALTY, 1));
    }
    return stakes;
}

Evidence evidence_weigh(CardWatch *watch, const View *view, const Deck *deck, Seat doubter)
{
    const Table *table = &view->table;
    const CardOdds *odds = card_watch_odds(watch);
    Slot slot = table->turn.slot;
    Evidence evidence = {.owner = table->active,
                         .slot = slot,
                         .card = view->played[table->active][slot],
                         .shown = watch->shown,
                         .stakes = stakes_of(table, deck, doubter)};
    CardSet excused =
        table_honest_cards(table, deck, table->active, slot) & ~bit(slot) & odds->may_lie_in[slot];

    evidence.excused = excused ? lowest_bit(excused) : NONE;
    evidence.honest = view_is_honest(view, deck, table->active, slot);
    evidence.percent = has_bit(odds->may_lie_in[slot], slot) ? card_odds_percent(odds, slot) : 0;
    evidence.reason = reason_for(watch, &evidence);
    return evidence;
}
