#include "src/scenes/demo.h"

#include "src/scenes/scenes.h"

void demo_start(Shell *shell)
{
    Lineup lineup = lineup_against(SITTER_NORMAL);

    lineup.sitters[0] = SITTER_NORMAL;
    lineup.sitters[MAX_PLAYERS - 1] = rng_below(&shell->dice, 2) ? SITTER_NOBODY : SITTER_NORMAL;
    rng_shuffle(&shell->dice, lineup.leaders, MAX_PLAYERS);
    shell->demo = (Demo){.speed = 1};
    games_deal(shell, &lineup, GAME_DEMO);
}

void demo_tick(Shell *shell)
{
    shell->demo.idle += TICK_SECONDS;
    if (!demo_is_on(shell) || shell->demo.idle < GUEST_IDLE_SECONDS) {
        return;
    }
    shell->demo.idle = 0;
    for (uint32_t guests = client_humans(shell->room); guests;) {
        room_give_to_bot(shell->room, take_bit(&guests));
    }
    while (shell->scenes.top->under && !scene_is_top(shell, &SHOWDOWN_SCENE)) {
        scene_pop(shell);
    }
}

static void print_result(const Table *table)
{
    printf("{\"scores\": [");
    for (Seat seat = 0; seat < table->player_count; seat++) {
        printf("%s%d", seat ? ", " : "", table->scores[seat].total);
    }
    printf("], \"winner\": %d}\n", table->winner);
    fflush(stdout);
}

void demo_finish_game(Shell *shell)
{
    if (shell->demo.games_left > 0) {
        print_result(client_table(shell->room));
        shell->quit = --shell->demo.games_left == 0;
    }
    if (!shell->quit) {
        scene_pop_all(shell);
        room_deal_next_demo(shell->room);
        games_show_deal(shell);
    }
}
