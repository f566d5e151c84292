/* The rules in motion. Only the files in this folder include it. */
#ifndef ENGINE_RULES_PLAY_PLAY_H
#define ENGINE_RULES_PLAY_PLAY_H

#include "engine/rules/apply_event.h"
#include "engine/rules/game.h"

/* All that one move may touch. */
typedef struct {
    Table *table;
    Secrets *secrets;
    const Deck *deck;
    EventLog *log; /* may be NULL */
} Play;

typedef enum {
    TASK_RESOLVE, /* `user` is to do its job, if it still can */
    TASK_EFFECT,  /* `job` is under way, at `step` */
    TASK_ARRANGE, /* after a hire */
    TASK_WELCOME, /* `user` was just hired, and may fire */
    TASK_TRIGGER, /* the moment has come for a `clause` of a `rule` */
    TASK_CLAUSE,  /* and it is under way, at `step` */
} TaskKind;

/* Makes an event happen, and logs it. */
ALWAYS_INLINE void emit(Play *play, Event event)
{
    apply_event(play->table, &event);
    if (play->log && play->log->count < MAX_EVENTS) {
        play->log->events[play->log->count++] = event;
    }
}

static inline Seat active_seat(const Play *play)
{
    return play->table->active;
}

static inline Player *active_player(const Play *play)
{
    return &play->table->players[play->table->active];
}

/* game.c */
Play play_begin(Game *game, const Deck *deck, EventLog *log);

/* deal.c */
int starting_pile_size(const Deck *deck, const Table *table);

/* opening.c */
void lay_opening(Game *game, const Deck *deck, const Opening *opening, View *dealer, Rng *rng);
void play_opening(Play *play, const Opening *opening, Seat first);

/* ledger.c: money, tech, reputation and henchmen */
void gain_money(Play *play, Seat seat, int amount);
void pay_money(Play *play, int amount);
void take_money(Play *play, Seat rival, int amount);
void hand_over_money(Play *play, Seat from, Seat to, int amount);
void gain_tech(Play *play, int amount);
void add_icons(Play *play, uint8_t space, int amount);
void change_reputation(Play *play, Seat seat, int steps);
void free_henchmen(Play *play, int count);
void free_henchmen_of(Play *play, Seat seat, int count);
bool jail_henchman(Play *play, Seat seat);

/* poker.c */
void draw_hand(Play *play, Seat seat);
void play_card(Play *play, Move plan);
void swap_hand_card(Play *play, Card card);
void show_card_to(Play *play, Seat seat, Seat rival, Slot slot);
void spy_on_card(Play *play, Seat rival, Slot slot);
bool reveal_card(Play *play, Slot slot);
void bury_played_cards(Play *play, Seat seat);
uint32_t cards_unseen_by(const Table *table, SeatSet owners, Seat viewer);

/* doubts.c */
uint32_t cards_open_to_late_doubt(const Table *table, Seat seat);
uint32_t earlier_doubted_cards(const Table *table, Seat seat);
void doubt_late(Play *play, Seat rival, Slot slot);
void call_off_doubts(Play *play, Slot slot);

/* safes.c */
uint32_t safes_marked_by(const Table *table, Seat seat);
uint32_t safes_seen_by(const Table *table, Seat seat);
void look_at_safe(Play *play, SafeId safe);
void ask_for_mark(Play *play, SafeId safe);
void place_mark(Play *play, SafeId safe, Mark mark);
void swap_marks(Play *play, SafeId safe, SafeId other);
void swap_safes(Play *play, SafeId safe, SafeId other);
void steal_safe(Play *play, SafeId safe);
bool enforce_safe_limit(Play *play, uint8_t emptied_space);
void put_safe_back(Play *play, SafeId safe, uint8_t space);

/* marks.c */
uint32_t safes_marked_by_rivals(const Table *table, Seat seat);
uint32_t safes_to_test(const Table *table, const Deck *deck, SeatSet markers);
bool test_marks(Play *play, SafeId safe, SeatSet markers);
void wipe_rival_marks(Play *play, SafeId safe);

/* saloon.c */
uint32_t saloon_occupied(const Table *table);
void refill_saloon(Play *play);
void run_out(Play *play, uint8_t space);
void offer_hire(Play *play, uint32_t spaces, int discount);
void hire(Play *play, uint8_t space, int discount);
void join_crew(Play *play, Scoundrel newcomer, uint8_t from_space);
void dismiss(Play *play, uint8_t space);
void offer_arrangement(Play *play, int swaps_left);

/* abilities.c */
void push_task(Play *play, Task task);
void run_task(Play *play);
void use_leader(Play *play);
void use_scoundrel(Play *play, uint8_t space);
void fire_scoundrel(Play *play, uint8_t space);
void copy_job(Play *play, Scoundrel model);
void stop_effect(Play *play);
void require(Play *play, bool met);
uint8_t current_source(const Play *play);
RuleId current_rule(const Play *play);

/* effects.c */
void do_step(Play *play, const Step *step, uint8_t space);

/* decisions.c */
bool ask(Play *play, Decision decision);
Decision close_decision(Play *play);
void answer(Play *play, uint8_t target);
void decline(Play *play);

/* day.c */
void start_day(Play *play, Seat first); /* begin_day(), then open_day() */
void begin_day(Play *play, Seat first);
void open_day(Play *play);
void start_turn(Play *play);
void end_turn(Play *play);

/* variants.c */
void choose_sheets(Play *play, Rng *rng);
void deal_sheets(const View *view, Rng *rng, RuleId sheets[SAFE_COUNT]);
void print_headlines(Play *play);
bool offer_talents(Play *play);
void take_talent(Play *play, uint8_t choice);

/* triggers.c */
void queue_clauses(Play *play, When moment);
void begin_clause(Play *play, Task task);
void spring_sheet(Play *play, SafeId safe);
void trigger_for_all(Play *play, When moment);
void trigger_duels(Play *play, When moment, uint32_t doubters, Seat owner);

/* A moment of the active player's turn. What it sets off waits for any pending Decision. */
static inline void trigger(Play *play, When moment)
{
    if (play->table->variants) {
        queue_clauses(play, moment);
    }
}

#endif
