/* Makes the move and reads its Events. At the first that depends on a secret not yet dealt, it
 * deals that secret each way in turn, and makes the move again. */
#include "engine/solver/outcomes.h"

typedef struct {
    const Position *from;
    const Deck *deck;
    Move move;
    EventLog *log;
    OutcomeVisitor visit;
    void *context;
    Secrets secrets;
    View dealt;     /* what the player knew, and the safes and cards dealt since */
    int made;       /* scoundrels dealt, from the top of the piles */
    bool has_drawn; /* the top of the player's deck is dealt */
    bool stopped;
    bool lost_track;
    Position outcome;
} Dealer;

void position_from_view(Position *position, const View *view, const Tally *tally)
{
    game_from_view(&position->game, tally->stop->deck, view, &(Rng){0});
    position->tally = *tally;
}

/* NOLINTBEGIN(misc-no-recursion): one level for each secret that a single move shows */
static void play_on(Dealer *dealer);

/* Pieces of one value are alike to the rules, so one stands for all. */
static void deal_piece(Dealer *dealer, SafeId safe)
{
    uint32_t unseen = pieces_of(location_of(safe));
    uint32_t values_tried = 0;

    for (int other = 0; other < SAFE_COUNT; other++) {
        unseen &= dealer->dealt.pieces[other] != NONE ? ~bit(dealer->dealt.pieces[other]) : unseen;
    }
    while (unseen) {
        Piece piece = take_bit(&unseen);
        int value = dealer->deck->pieces[piece].value;

        if (!has_bit(values_tried, value)) {
            values_tried |= bit(value);
            dealer->dealt.pieces[safe] = dealer->secrets.pieces[safe] = piece;
            play_on(dealer);
        }
    }
    dealer->dealt.pieces[safe] = NONE;
}

static void deal_sheet(Dealer *dealer, SafeId safe)
{
    RuleId sheets[SHEETS_IN_PLAY + 1];
    int count = view_unseen_sheets(&dealer->dealt, sheets);
    int places = 0;

    for (int other = 0; other < SAFE_COUNT; other++) {
        places += dealer->dealt.sheets[other] == NONE;
    }
    if (places > count) {
        sheets[count++] = NO_RULE;
    }
    for (int i = 0; i < count; i++) {
        dealer->dealt.sheets[safe] = dealer->secrets.sheets[safe] = sheets[i];
        play_on(dealer);
    }
    dealer->dealt.sheets[safe] = NONE;
}

static void deal_played_card(Dealer *dealer, Seat owner, Slot slot)
{
    Card *known = dealer->dealt.played[owner];
    uint32_t unseen = ALL_CARDS;

    for (int other = FIRST_SLOT; other <= LAST_SLOT; other++) {
        unseen &= known[other] != NONE ? ~bit(known[other]) : unseen;
    }
    while (unseen) {
        known[slot] = dealer->secrets.cards[owner].played[slot] = take_bit(&unseen);
        play_on(dealer);
    }
    known[slot] = NONE;
}

static void deal_drawn_card(Dealer *dealer)
{
    const PokerCards *before = &dealer->from->game.secrets.cards[PLAYER_SEAT];
    PokerCards *cards = &dealer->secrets.cards[PLAYER_SEAT];

    dealer->has_drawn = true;
    for (int place = 0; place < dealer->dealt.table.players[PLAYER_SEAT].deck_size; place++) {
        *cards = *before;
        cards->deck[place] = before->deck[0];
        cards->deck[0] = before->deck[place];
        play_on(dealer);
    }
    dealer->has_drawn = false;
}

/* Any trait and job that have not been seen, whatever their colours: an opening may stack any. */
static void deal_scoundrel(Dealer *dealer)
{
    Table *table = &dealer->dealt.table;
    const Roster traits = table->traits_seen;
    const Roster jobs = table->jobs_seen;
    int place = table->pile_size - ++dealer->made;

    for (int trait = 0; trait < dealer->deck->trait_count; trait++) {
        for (int job = 0; job < dealer->deck->job_count; job++) {
            if (!roster_has(&traits, trait) && !roster_has(&jobs, job)) {
                roster_add(&table->traits_seen, dealer->secrets.traits[place] = trait);
                roster_add(&table->jobs_seen, dealer->secrets.jobs[place] = job);
                play_on(dealer);
                table->traits_seen = traits;
                table->jobs_seen = jobs;
            }
        }
    }
    dealer->made--;
}

/* Each of these is true if the event depended on a secret, and it has dealt that every way. */
static bool deal_for_safe(Dealer *dealer, const Event *event)
{
    bool is_shown = (event->kind == EVENT_SAFE_SEEN && event->seat == PLAYER_SEAT) ||
                    event->kind == EVENT_SAFE_SHOWN || event->kind == EVENT_SAFE_OPENED;
    bool may_spring = event->kind == EVENT_SAFE_STOLEN;

    if (is_shown && dealer->dealt.pieces[event->safe] == NONE) {
        deal_piece(dealer, event->safe);
        return true;
    }
    if ((is_shown || may_spring) && dealer->dealt.table.sheet_count > 0 &&
        dealer->dealt.sheets[event->safe] == NONE) {
        deal_sheet(dealer, event->safe);
        return true;
    }
    return false;
}

static bool deal_for_card(Dealer *dealer, const Event *event)
{
    bool is_peek = event->kind == EVENT_CARD_SEEN && event->seat == PLAYER_SEAT;
    bool is_shown = is_peek || event->kind == EVENT_CARD_REVEALED || event->kind == EVENT_VERDICT;
    Seat owner = is_peek ? event->rival : event->seat;

    if (is_shown && dealer->dealt.played[owner][event->slot] == NONE) {
        deal_played_card(dealer, owner, event->slot);
        return true;
    }
    if (event->kind == EVENT_CARD_DRAWN && event->seat == PLAYER_SEAT && !dealer->has_drawn) {
        deal_drawn_card(dealer);
        return true;
    }
    return false;
}

/* The comings and goings of scoundrels during the move. */
typedef struct {
    int made;
    int discards;
} Traffic;

static bool deal_for_saloon(Dealer *dealer, const Event *event, Traffic *traffic)
{
    traffic->discards += event->kind == EVENT_RUN_OUT || event->kind == EVENT_DISMISSED;
    if (event->kind == EVENT_RESHUFFLED) {
        dealer->stopped = dealer->lost_track = traffic->discards > 1;
        traffic->discards = 0;
        return dealer->lost_track;
    }
    if (event->kind == EVENT_SCOUNDREL_MADE && ++traffic->made > dealer->made &&
        traffic->made <= dealer->dealt.table.pile_size) {
        deal_scoundrel(dealer);
        return true;
    }
    return false;
}

static void play_on(Dealer *dealer)
{
    Position *outcome = &dealer->outcome;
    Traffic traffic = {.discards = dealer->dealt.table.discard_count};

    if (dealer->stopped) {
        return;
    }
    outcome->game.table = dealer->from->game.table;
    outcome->game.secrets = dealer->secrets;
    game_apply_legal(&outcome->game, dealer->deck, dealer->move, dealer->log);
    for (int i = 0; i < dealer->log->count; i++) {
        const Event *event = &dealer->log->events[i];

        if (deal_for_safe(dealer, event) || deal_for_card(dealer, event) ||
            deal_for_saloon(dealer, event, &traffic)) {
            return;
        }
    }
    outcome->tally = dealer->from->tally;
    tally_follow_log(&outcome->tally, dealer->log);
    dealer->stopped = !dealer->visit(dealer->context, outcome);
}
/* NOLINTEND(misc-no-recursion) */

bool visit_outcomes(const Position *from, Move move, EventLog *scratch, OutcomeVisitor visit,
                    void *context)
{
    Dealer dealer = {from,
                     from->tally.stop->deck,
                     move,
                     scratch,
                     visit,
                     context,
                     from->game.secrets,
                     .dealt = from->tally.view};

    play_on(&dealer);
    return !dealer.lost_track;
}
