/* The short ways through a turn: dragging, collecting, and the Sheriff's offers in one click. */
#include "engine/prompt/routine.h"
#include "src/scenarios/script.h"
#include "tests/support/driver.h"
#include "tests/support/moments.h"

static App *app;
static const Table *table;
static const Player *player;

static bool last_card(const Table *now)
{
    return now->active == 0 && now->phase == PHASE_PLAN && now->players[0].hand_size == 1;
}

static bool last_card_wakes_one_scoundrel(const Table *now)
{
    Payout payout = slot_payout(&(View){.table = *now}, app->host->deck, 0, LAST_SLOT);

    return last_card(now) && count_bits(payout.fires) == 1 && payout.money > 0 && !payout.more &&
           payout.scouts + payout.steals + payout.swaps == 0;
}

static bool arranging(const Table *now)
{
    return now->active == 0 && now->decision.purpose == PURPOSE_ARRANGE &&
           table_crew(now, 0) == (bit(0) | bit(1));
}

static bool much_to_collect(const Table *now)
{
    MoveList free = {0};

    if (now->active == 0 && !table_is_deciding(now)) {
        list_free_abilities(now, app->host->deck, &free);
    }
    return free.count > 1;
}

static bool hiring_into_a_full_crew(const Table *now)
{
    return now->active == 0 && now->phase == PHASE_HIRE && now->players[0].money >= 12 &&
           count_bits(table_crew(now, 0)) == CREW_SPACES;
}

static bool leader_may_scout(const Table *now)
{
    return now->active == 0 && now->phase == PHASE_ABILITIES && !table_is_deciding(now) &&
           now->turn.slot <= 2 && !now->turn.leader_used && now->players[0].marks;
}

/* Two people, so that nothing moves by itself. */
static void open_at(bool (*reached)(const Table *))
{
    const SeatInfo seats[] = {seat_info(HUMAN), seat_info(HUMAN)};

    app = driver_open();
    app->shell->settings.values[SETTING_TIPS] = false;
    ck_assert(script_play_until(app, (Cast){setup_default(2, MIN_DAYS, 1), seats}, reached));
    table = session_table(app->host->session);
    player = &table->players[0];
    app_draw(app);
}

static void click(HotspotId hotspot)
{
    driver_choose(app, BY_MOUSE, hotspot);
    script_wait(app, 8);
}

static void drag(HotspotId from, HotspotId to)
{
    driver_mouse(app, SDL_MOUSEBUTTONDOWN, from);
    driver_mouse(app, SDL_MOUSEMOTION, to);
    app_draw(app);
    driver_mouse(app, SDL_MOUSEBUTTONUP, to);
}

static HotspotId selected(void)
{
    return ((const TableScene *)scene_state(app->shell, &TABLE_SCENE))->selected;
}

START_TEST(a_card_is_dragged_to_a_slot_and_nowhere_else)
{
    const HotspotId card = HOTSPOT(AT_HAND_CARD, 0, 0);

    open_at(first_turn);
    drag(card, HOTSPOT(AT_SALOON, 0, 0));
    drag(card, HOTSPOT(AT_HAND_CARD, 1, 0));
    ck_assert_int_eq(table->phase, PHASE_PLAN);
    ck_assert_int_eq(selected(), NO_HOTSPOT);
    click(card);
    click(card);
    ck_assert_int_eq(selected(), NO_HOTSPOT);
    click(card);
    drag(card, HOTSPOT(AT_SLOT, 0, 3)); /* even one that is already picked up */
    ck_assert_int_eq(table->turn.slot, 3);
    app_close(app);
}
END_TEST

START_TEST(a_scoundrel_is_dragged_into_another_space)
{
    open_at(arranging);
    Scoundrel first = player->crew[0];

    drag(HOTSPOT(AT_CREW, 0, 0), HOTSPOT(AT_CREW, 0, 1));
    ck_assert_int_eq(player->crew[1].job, first.job);
    app_close(app);
}
END_TEST

START_TEST(a_hire_is_dragged_onto_the_scoundrel_that_it_replaces)
{
    open_at(hiring_into_a_full_crew);
    Scoundrel newcomer = table->saloon[1];

    drag(HOTSPOT(AT_SALOON, 1, 0), HOTSPOT(AT_CREW, 0, 3));
    ck_assert_int_eq(player->crew[3].job, newcomer.job);
    app_close(app);
}
END_TEST

START_TEST(an_ability_that_was_presumed_can_be_undone_and_skipped)
{
    open_at(last_card_wakes_one_scoundrel);
    int money = player->money;

    click(HOTSPOT(AT_SLOT, 0, LAST_SLOT));
    ck_assert_int_gt(player->money, money);
    driver_press(app, SDLK_u);
    click(HOTSPOT(AT_BUTTON, MOVE_END_ABILITIES, 0));
    ck_assert_int_eq(player->money, money);
    ck_assert_int_eq(table->phase, PHASE_HIRE);
    app_close(app);
}
END_TEST

START_TEST(an_ability_is_dragged_to_its_target)
{
    open_at(leader_may_scout);
    uint32_t safes = table->in_town;
    SafeId safe = take_bit(&safes);

    while (has_bit(table->safes[safe].seen_by, 0)) {
        safe = take_bit(&safes);
    }
    drag(HOTSPOT(AT_LEADER, 0, 0), HOTSPOT(AT_SAFE, safe, 0));
    ck_assert(has_bit(table->safes[safe].seen_by, 0));
    app_close(app);
}
END_TEST

START_TEST(the_last_card_needs_no_click)
{
    open_at(last_card);
    Slot slot = lowest_bit(ALL_SLOTS & ~player->slots_used);

    click(HOTSPOT(AT_SLOT, 0, slot));
    ck_assert_int_eq(table->turn.slot, slot);
    app_close(app);
}
END_TEST

START_TEST(one_press_collects_and_one_undo_gives_it_all_back)
{
    open_at(much_to_collect);
    Table before = *table;
    const Choice collect = choices_prompt(app->shell)->choices[0];

    click(COLLECT_BUTTON);
    ck_assert_int_eq(player->money, before.players[0].money + collect.payout.money);
    ck_assert_int_gt(collect.payout.money, 0);
    driver_press(app, SDLK_u);
    ck_assert_mem_eq(table, &before, sizeof before);
    app_close(app);
}
END_TEST

START_TEST(a_plain_turn_is_a_drag_and_a_click)
{
    open_at(first_turn);
    int money = player->money;
    Scoundrel rightmost = table->saloon[SALOON_SPACES - 1];

    drag(HOTSPOT(AT_HAND_CARD, 0, 0), HOTSPOT(AT_SLOT, 0, 4));
    script_wait(app, 5);
    click(HOTSPOT(AT_NOTICE, NOTICE_BRIBE, 0)); /* barred, so it does not even go in */
    ck_assert_int_eq(table->phase, PHASE_HIRE);
    click(HOTSPOT(AT_NOTICE, NOTICE_SELL, 0));
    ck_assert_int_eq(player->money, money + 4 + table_sale_price(table, app->host->deck, 0));
    ck_assert_int_eq(table->discards[0].job, rightmost.job);
    ck_assert_int_eq(table->phase, PHASE_LAST_CALL);
    ck_assert(!choices_can_undo(app->shell)); /* it showed a new scoundrel */
    app_close(app);
}
END_TEST

int main(void)
{
    return DRIVER_RUN(
        "pace", a_card_is_dragged_to_a_slot_and_nowhere_else,
        a_scoundrel_is_dragged_into_another_space, the_last_card_needs_no_click,
        an_ability_is_dragged_to_its_target, a_hire_is_dragged_onto_the_scoundrel_that_it_replaces,
        an_ability_that_was_presumed_can_be_undone_and_skipped,
        one_press_collects_and_one_undo_gives_it_all_back, a_plain_turn_is_a_drag_and_a_click);
}
