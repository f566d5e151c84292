#include "src/scenes/games.h"

#include "src/scenes/table/table_scene.h"

void games_show_deal(Shell *shell)
{
    flow_show_deal(shell, scene_switch(shell, &TABLE_SCENE));
}

void games_show_table(Shell *shell)
{
    Error error;

    if (!phones_resume(shell->phones, &error)) {
        toast_trouble(&shell->toast, "toast.phones", &error);
    }
    scene_switch(shell, &TABLE_SCENE);
}

void games_deal(Shell *shell, const Lineup *lineup, GameKind kind)
{
    scene_pop_all(shell);
    room_deal(shell->room, lineup, kind);
    games_show_deal(shell);
}

void games_deal_set_up(Shell *shell)
{
    scene_pop_all(shell);
    room_deal_set_up(shell->room);
    games_show_deal(shell);
}

void games_rematch(Shell *shell)
{
    scene_pop_all(shell);
    room_rematch(shell->room);
    games_show_deal(shell);
}

void games_rematch_against(Shell *shell, Sitter bots)
{
    scene_pop_all(shell);
    room_rematch_against(shell->room, bots);
    games_show_deal(shell);
}

void games_practise(Shell *shell, struct Record *record, Seat seat)
{
    scene_pop_all(shell);
    room_practise(shell->room, record, seat);
    scene_push(shell, &TABLE_SCENE);
}

void games_continue(Shell *shell)
{
    scene_pop_all(shell);
    room_continue(shell->room);
    games_show_table(shell);
}

void games_load(Shell *shell, struct Record *record)
{
    scene_pop_all(shell);
    room_load(shell->room, record);
    if (room_finished_record(shell->room)) {
        scene_push(shell, &SCORING_SCENE);
    } else {
        games_show_table(shell);
    }
}
