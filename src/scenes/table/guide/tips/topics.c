#include "src/scenes/table/guide/tips/topics.h"

static const struct {
    const char *name;
    bool in_tutorial;
    Purpose purpose; /* the Decision that brings it up, if one does */
} TOPICS[TOPIC_COUNT] = {
    [TOPIC_SEAT] = {.name = "seat"},
    [TOPIC_PEEK] = {.name = "peek"},
    [TOPIC_PLAN] = {"plan", .in_tutorial = true},
    [TOPIC_ABILITIES] = {"abilities", .in_tutorial = true},
    [TOPIC_SCOUT] = {"scout", .in_tutorial = true, PURPOSE_SCOUT},
    [TOPIC_MARK] = {"mark", .purpose = PURPOSE_MARK},
    [TOPIC_STEAL] = {"steal", .in_tutorial = true, PURPOSE_STEAL},
    [TOPIC_PUT_BACK] = {"put_back", .purpose = PURPOSE_PUT_BACK},
    [TOPIC_HIRE] = {"hire", .in_tutorial = true},
    [TOPIC_SHERIFF] = {.name = "sheriff"},
    [TOPIC_ARRANGE] = {.name = "arrange"},
    [TOPIC_FULL_CREW] = {"full_crew", .purpose = PURPOSE_MAKE_ROOM},
    [TOPIC_WHEN_HIRED] = {"when_hired", .purpose = PURPOSE_WHEN_HIRED},
    [TOPIC_DOUBT] = {"doubt", .in_tutorial = true},
    [TOPIC_DOUBTED] = {"doubted", .in_tutorial = true},
    [TOPIC_CHOOSE_FIRST] = {.name = "choose_first"},
    [TOPIC_NEW_HAND] = {.name = "new_hand"},
    [TOPIC_BRIBE] = {.name = "bribe"},
    [TOPIC_NO_HENCHMEN] = {.name = "no_henchmen"},
    [TOPIC_LAST_TURN] = {.name = "last_turn"},
    [TOPIC_ICONS] = {"icons", .in_tutorial = true},
    [TOPIC_LASTING] = {.name = "lasting"},
    [TOPIC_SCORE] = {.name = "score"},
    [TOPIC_RIVAL_MARK] = {.name = "rival_mark"},
    [TOPIC_RIVAL_CREW] = {.name = "rival_crew"},
    [TOPIC_INSPECT] = {.name = "inspect"},
    [TOPIC_UNDO] = {.name = "undo"},
};

const char *topic_name(TipTopic topic)
{
    return TOPICS[topic].name;
}

static TopicSet when(bool holds, TipTopic topic)
{
    return holds ? bit(topic) : 0;
}

TopicSet topics_in_tutorial(void)
{
    TopicSet topics = 0;

    for (TipTopic topic = 0; topic < TOPIC_COUNT; topic++) {
        topics |= when(TOPICS[topic].in_tutorial, topic);
    }
    return topics;
}

static TopicSet topics_of_decision(const Table *table, const Deck *deck)
{
    TopicSet topics = when(table->decision.purpose == PURPOSE_ARRANGE &&
                               table_position_matters(table, deck, table->active),
                           TOPIC_ARRANGE);

    for (TipTopic topic = 0; topic < TOPIC_COUNT; topic++) {
        topics |= when(TOPICS[topic].purpose == table->decision.purpose, topic);
    }
    return topics;
}

static bool rival_has_marked(const Table *table)
{
    for (uint32_t rivals = table_rivals(table, table->active); rivals;) {
        if (count_bits(table->players[take_bit(&rivals)].marks) < MARK_COUNT) {
            return true;
        }
    }
    return false;
}

static bool rival_has_crew(const Table *table)
{
    for (uint32_t rivals = table_rivals(table, table->active); rivals;) {
        if (count_bits(table_crew(table, take_bit(&rivals))) > 1) {
            return true;
        }
    }
    return false;
}

static TopicSet topics_of_plan(const Table *table, SeatSet humans)
{
    const Player *player = &table->players[table->active];
    int played = count_bits(player->slots_used);

    return bit(TOPIC_PLAN) | when(count_bits(humans) > 1, TOPIC_PEEK) |
           when(table->day > 1 && played == 0, TOPIC_NEW_HAND) |
           when(table->day == table->days && played == TURNS_PER_DAY - 1, TOPIC_LAST_TURN) |
           when(player->switched_on, TOPIC_LASTING) | when(played > 0, TOPIC_SCORE) |
           when(rival_has_marked(table), TOPIC_RIVAL_MARK) |
           when(rival_has_crew(table), TOPIC_RIVAL_CREW) | when(played > 1, TOPIC_UNDO);
}

static TopicSet topics_of_hire(const Table *table, const Deck *deck)
{
    TopicSet topics = bit(TOPIC_HIRE) | bit(TOPIC_INSPECT) |
                      when(table->day == table->days, TOPIC_BRIBE) |
                      when(table->players[table->active].jailed > 0 &&
                               table->players[table->active].free_henchmen == 0,
                           TOPIC_NO_HENCHMEN);

    for (int space = 0; space < SALOON_SPACES; space++) {
        Scoundrel scoundrel = table->saloon[space];
        topics |= when(scoundrel_exists(scoundrel) && scoundrel_tech(deck, scoundrel), TOPIC_ICONS);
    }
    return topics;
}

static TopicSet topics_of_turn(const Table *table, const Deck *deck, SeatSet humans)
{
    if (table_is_deciding(table)) {
        return topics_of_decision(table, deck);
    }
    switch (table->phase) {
    case PHASE_PLAN:
        return topics_of_plan(table, humans);
    case PHASE_ABILITIES:
        return when(table_usable_abilities(table, deck) & ~bit(SOURCE_LEADER), TOPIC_ABILITIES);
    case PHASE_HIRE:
        return topics_of_hire(table, deck);
    default:
        return when(table->phase == PHASE_SHERIFF, TOPIC_SHERIFF) |
               when(table->phase == PHASE_CHOOSE_FIRST, TOPIC_CHOOSE_FIRST);
    }
}

static bool is_doubted(const Table *table, SeatSet seats)
{
    SeatSet doubters = 0;

    for (uint32_t left = seats; left;) {
        const Player *player = &table->players[take_bit(&left)];
        for (int slot = FIRST_SLOT; slot <= LAST_SLOT; slot++) {
            doubters |= player->slots[slot].doubters;
        }
    }
    return doubters;
}

TopicSet topics_at_hand(const Table *table, const Deck *deck, SeatSet humans)
{
    return (has_bit(humans, table->active) ? topics_of_turn(table, deck, humans) : 0) |
           when(table->phase == PHASE_LAST_CALL && table_undecided(table) & humans, TOPIC_DOUBT) |
           when(is_doubted(table, humans), TOPIC_DOUBTED);
}
