#include "ui/motion/animator.h"

#include "ui/log/game_log.h"

typedef struct {
    float seconds; /* 0 for an event with nothing to show */
    Sound start;
    Sound landing;
    float lands_at;
} Cue;

static const Cue CUES[EVENT_KIND_COUNT] = {
    [EVENT_DAY_STARTED] = {1.5F, SOUND_DAY_START},
    [EVENT_TURN_STARTED] = {0.25F, SOUND_TURN},
    [EVENT_CARD_DRAWN] = {0.13F, SOUND_CARD_DEAL},
    [EVENT_CARD_BURIED] = {0.4F, SOUND_CARD_DEAL},
    [EVENT_CARD_PLAYED] = {0.9F, SOUND_NONE, SOUND_CARD_PLAY, 0.85F},
    [EVENT_CARD_SEEN] = {1.1F, SOUND_SCOUT},
    [EVENT_CARD_REVEALED] = {1.3F, SOUND_CARD_FLIP},
    [EVENT_CARDS_CLEARED] = {0.3F, SOUND_SHUFFLE},
    [EVENT_DOUBTED] = {0.9F, SOUND_FOOTSTEPS, SOUND_DOUBT, 0.85F},
    [EVENT_DOUBT_WON] = {0.6F, SOUND_FOOTSTEPS},
    [EVENT_DOUBT_LOST] = {0.9F, SOUND_FOOTSTEPS, SOUND_JAIL, 0.8F},
    [EVENT_DOUBT_DROPPED] = {0.9F, SOUND_FOOTSTEPS},
    [EVENT_JAILED] = {1.0F, SOUND_FOOTSTEPS, SOUND_JAIL, 0.8F},
    [EVENT_FREED] = {0.9F, SOUND_FREE, SOUND_FOOTSTEPS, 0.3F},
    [EVENT_MONEY] = {0.7F, SOUND_NONE, SOUND_COIN, 0.55F},
    [EVENT_REPUTATION] = {0.8F, SOUND_REP_UP},
    [EVENT_TECH] = {0.8F, SOUND_TECH},
    [EVENT_ICONS] = {1.1F, SOUND_NONE, SOUND_TECH, ICONS_LAND_AT},
    [EVENT_ABILITY] = {0.45F, SOUND_ABILITY},
    [EVENT_COPIED] = {0.7F, SOUND_ABILITY},
    [EVENT_SWITCHED_ON] = {0.6F, SOUND_SHEET_LOCK},
    [EVENT_SAFE_SEEN] = {0.8F, SOUND_SCOUT},
    [EVENT_SAFE_SHOWN] = {2.2F, SOUND_SAFE_OPEN},
    [EVENT_MARK_PLACED] = {0.7F, SOUND_NONE, SOUND_MARK, 0.9F},
    [EVENT_MARK_REMOVED] = {0.5F, SOUND_SWAP},
    [EVENT_SAFE_STOLEN] = {1.1F, SOUND_STEAL, SOUND_SAFE_DROP, 0.92F},
    [EVENT_SAFE_PUT_BACK] = {0.8F, SOUND_SWAP, SOUND_SAFE_DROP, 0.92F},
    [EVENT_SAFES_SWAPPED] = {0.9F, SOUND_SWAP, SOUND_SAFE_DROP, 0.92F},
    [EVENT_SCOUNDREL_MADE] = {1.7F, SOUND_SHEET_SLIDE, SOUND_SHEET_LOCK, SHEET_LOCKS_AT},
    [EVENT_RUN_OUT] = {0.45F, SOUND_DISCARD},
    [EVENT_HIRED] = {0.7F, SOUND_HIRE},
    [EVENT_DISMISSED] = {0.55F, SOUND_DISCARD},
    [EVENT_CREW_SWAPPED] = {0.35F, SOUND_SWAP},
    [EVENT_RESHUFFLED] = {0.8F, SOUND_SHUFFLE},
    [EVENT_SHERIFF] = {0.7F, SOUND_SHERIFF},
    [EVENT_SOLD] = {0.35F, SOUND_PAGE},
    [EVENT_BAILED] = {0.35F, SOUND_PAGE},
    [EVENT_BRIBED] = {0.6F, SOUND_PAGE},
    [EVENT_TALENT_CHOSEN] = {2.6F, SOUND_HIRE},
    [EVENT_RULE_FIRED] = {1.5F, SOUND_ABILITY},
    [EVENT_SHEET_SPRUNG] = {2.8F, SOUND_SHEET_LOCK},
};

static const Cue FRONT_PAGE = {5.5F, SOUND_DAY_START};

/* How long each takes in a turn that people only watch; 0 for as long as ever. The claim keeps its
 * time, and so does whatever is done to somebody else. */
static const float BRISK_SECONDS[EVENT_KIND_COUNT] = {
    [EVENT_TURN_STARTED] = 0.1F,
    [EVENT_CARD_BURIED] = 0.2F,
    [EVENT_DOUBTED] = 0.5F,
    [EVENT_FREED] = 0.35F,
    [EVENT_MONEY] = 0.25F,
    [EVENT_REPUTATION] = 0.45F,
    [EVENT_TECH] = 0.4F,
    [EVENT_ABILITY] = 0.13F,
    [EVENT_COPIED] = 0.3F,
    [EVENT_SWITCHED_ON] = 0.2F,
    [EVENT_SAFE_SEEN] = 0.3F,
    [EVENT_MARK_PLACED] = 0.4F,
    [EVENT_MARK_REMOVED] = 0.2F,
    [EVENT_SAFE_STOLEN] = 0.7F,
    [EVENT_SAFE_PUT_BACK] = 0.5F,
    [EVENT_SAFES_SWAPPED] = 0.5F,
    [EVENT_SCOUNDREL_MADE] = 0.45F,
    [EVENT_RUN_OUT] = 0.2F,
    [EVENT_HIRED] = 0.35F,
    [EVENT_DISMISSED] = 0.25F,
    [EVENT_CREW_SWAPPED] = 0.15F,
    [EVENT_SHERIFF] = 0.15F,
    [EVENT_SOLD] = 0.1F,
    [EVENT_BAILED] = 0.1F,
    [EVENT_RULE_FIRED] = 1.0F,
};

static bool is_brisk(const Animator *animator)
{
    const Event *event = &animator->event;
    Seat active = animator->after.table.active;
    bool hurts = event->kind == EVENT_MONEY
                     ? event->rival != NONE
                     : event->kind == EVENT_REPUTATION && event->seat != active;

    return has_bit(animator->brisk_seats, active) && BRISK_SECONDS[event->kind] > 0 && !hurts &&
           animator->after.table.day > 0;
}

static Cue cue_of(const Animator *animator)
{
    const Event *event = &animator->event;
    Cue cue = CUES[event->kind];

    if (headline_opened_by(&animator->before.table, event) != NO_RULE) {
        return FRONT_PAGE;
    }
    if (event->kind == EVENT_DAY_STARTED &&
        table_plays(&animator->after.table, VARIANT_HEADLINES)) {
        return (Cue){0}; /* the first day's paper is about to be printed */
    }
    cue.seconds = is_brisk(animator) ? BRISK_SECONDS[event->kind] : cue.seconds;
    if (event->kind == EVENT_MONEY && event->amount < 0) {
        cue.landing = SOUND_PAY;
        cue.lands_at = 0.05F;
    } else if (event->kind == EVENT_REPUTATION && event->amount < 0) {
        cue.start = SOUND_REP_DOWN;
    } else if (event->kind == EVENT_ABILITY && event->space != SOURCE_LEADER) {
        cue.seconds *= 2; /* time to read the card */
    }
    return cue;
}

void animator_reset(Animator *animator, const View *view)
{
    *animator =
        (Animator){.after = *view, .acting = NO_SCOUNDREL, .event.kind = EVENT_TURN_STARTED};
}

static void follow_chain(Animator *animator, const Event *event)
{
    uint8_t *chain = animator->chain, moved;

    switch (event->kind) {
    case EVENT_ABILITY:
        animator->at_ability = animator->before.table;
        if (!chain[event->space]) { /* a second use keeps the first one's number */
            chain[event->space] = ++animator->chain_length;
        }
        animator->acting = event->space == SOURCE_LEADER ? NO_SCOUNDREL : event->scoundrel;
        break;
    case EVENT_CREW_SWAPPED:
        moved = chain[event->space];
        chain[event->space] = chain[event->other_space];
        chain[event->other_space] = moved;
        break;
    case EVENT_HIRED:
        roster_add(&animator->newcomers, event->scoundrel.job);
        /* fall through */
    case EVENT_DISMISSED:
        chain[event->space] = 0;
        /* fall through */
    case EVENT_SHERIFF:
    case EVENT_LAST_CALL:
        animator->acting = NO_SCOUNDREL;
        break;
    case EVENT_TURN_ENDED:
        SDL_zeroa(animator->chain);
        SDL_zero(animator->newcomers);
        animator->chain_length = 0;
        animator->acting = NO_SCOUNDREL;
        break;
    default:
        break;
    }
}

static bool acts_by_own_trait(const Animator *animator, const Deck *deck, uint8_t space)
{
    const Table *table = &animator->at_ability;
    const Trait *trait = &deck->traits[animator->acting.trait];
    bool is_called = has_bit(trait->slots, table->turn.slot) ||
                     (trait->when_hired && roster_has(&animator->newcomers, animator->acting.job));

    return is_called && table_condition_holds(table, deck, table->active, space, trait->condition);
}

Scoundrel animator_boss(const Animator *animator, const Deck *deck)
{
    const Table *table = &animator->at_ability;
    Scoundrel copier = NO_SCOUNDREL;
    uint8_t space = scoundrel_exists(animator->acting)
                        ? table_find_crew(table, table->active, animator->acting.job)
                        : NONE;

    if (space == NONE || acts_by_own_trait(animator, deck, space)) {
        return NO_SCOUNDREL;
    }
    for (uint32_t beside = table_neighbours(table, table->active, space); beside;) {
        int other = take_bit(&beside);
        Scoundrel neighbour = table->players[table->active].crew[other];
        const Job *job = &deck->jobs[neighbour.job];

        if (!animator->chain[other]) {
            continue;
        }
        if (job_fires_neighbours(job)) {
            return neighbour;
        }
        if (job_has_op(job, OP_COPY_NEIGHBOUR) || job_has_op(job, OP_COPY_SALOON)) {
            copier = neighbour;
        }
    }
    return copier;
}

void animator_begin(Animator *animator, const Event *event, Audio *audio)
{
    animator->before = animator->after;
    view_apply_event(&animator->after, event);
    follow_chain(animator, event);
    animator->event = *event;
    animator->progress = animator->last_step = 0;
    animator->playing = cue_of(animator).seconds > 0;
    audio_play(audio, cue_of(animator).start);
}

void animator_update(Animator *animator, float seconds, Audio *audio)
{
    Cue cue = cue_of(animator);

    if (!animator->playing) {
        return;
    }
    animator->last_step = seconds / cue.seconds;
    if (animator->progress < cue.lands_at &&
        animator->progress + animator->last_step >= cue.lands_at) {
        audio_play(audio, cue.landing);
    }
    animator->progress += animator->last_step;
    animator->playing = animator->progress < 1;
}

void animator_finish(Animator *animator)
{
    animator->playing = false;
}

float animator_progress(const Animator *animator, float blend)
{
    return fminf(animator->progress + animator->last_step * blend, 1);
}

static void count_money(const Animator *animator, float progress, Table *table)
{
    for (Seat seat = 0; seat < table->player_count; seat++) {
        int16_t *money = &table->players[seat].money;
        int before = animator->before.table.players[seat].money;
        float counted = *money > before ? part_of(progress, 0.5F, 1) : part_of(progress, 0, 0.5F);
        *money = (int16_t)lroundf(lerp(before, *money, counted));
    }
}

/* A lasting job goes with its scoundrel: the rules must never find one on an empty space. */
static void lift_from_crew(Player *player, unsigned space)
{
    player->crew[space] = NO_SCOUNDREL;
    player->switched_on &= ~bit(space);
}

void animator_view(const Animator *animator, float progress, View *view)
{
    const Event *event = &animator->event;
    Table *table = &view->table;
    Player *player = &table->players[event->seat % MAX_PLAYERS];

    *view = animator->after;
    switch (animator->playing ? event->kind : EVENT_KIND_COUNT) {
    case EVENT_CARD_PLAYED:
        player->slots[event->slot].order = 0;
        break;
    case EVENT_DOUBTED:
        table->players[event->rival].slots[event->slot].doubters &= ~bit(event->seat);
        break;
    case EVENT_DOUBT_WON:
    case EVENT_DOUBT_DROPPED:
    case EVENT_FREED:
        player->free_henchmen--;
        break;
    case EVENT_DOUBT_LOST:
    case EVENT_JAILED:
        player->jailed--;
        break;
    case EVENT_MONEY:
        count_money(animator, progress, table);
        break;
    case EVENT_ICONS:
        player->icons[event->space] -= progress < ICONS_LAND_AT ? event->amount : 0;
        break;
    case EVENT_MARK_PLACED:
        table->safes[event->safe].marks[event->seat] = NONE;
        break;
    case EVENT_SAFE_STOLEN:
        player->safes &= ~bit(event->safe);
        break;
    case EVENT_SAFES_SWAPPED:
        table->town[event->other_space] = NONE;
        /* fall through */
    case EVENT_SAFE_PUT_BACK:
        table->town[event->space] = NONE;
        break;
    case EVENT_SCOUNDREL_MADE:
        memset(table->saloon, NONE, sizeof table->saloon);
        break;
    case EVENT_RUN_OUT:
    case EVENT_DISMISSED:
        table->discard_count--;
        break;
    case EVENT_CREW_SWAPPED:
        lift_from_crew(player, event->other_space);
        /* fall through */
    case EVENT_HIRED:
        lift_from_crew(player, event->space);
        break;
    case EVENT_TALENT_CHOSEN:
        player->talent = NO_RULE;
        table->decision = (Decision){0};
        break;
    case EVENT_CARD_DRAWN:
    case EVENT_CARD_REVEALED:
    case EVENT_SAFE_SEEN:
    case EVENT_SAFE_SHOWN:
        *view = animator->before;
        break;
    default:
        break;
    }
}
