#include "src/scenes/games.h"

#include "src/client/deals.h"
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
    toast_news(&shell->toast, "practice.not_kept", "");
    scene_push(shell, &TABLE_SCENE);
}

/* A daily deal may be under way already. */
static void show_deal_or_table(Shell *shell)
{
    if (room_game_has_begun(shell->room)) {
        games_show_table(shell);
    } else {
        games_show_deal(shell);
    }
}

void games_deal_daily(Shell *shell, Date date)
{
    scene_pop_all(shell);
    room_deal_daily(shell->room, date);
    show_deal_or_table(shell);
}

CodeFault games_deal_code(Shell *shell, const char *code)
{
    CodeFault fault = room_deal_code(shell->room, code);

    if (!fault) {
        show_deal_or_table(shell);
    }
    return fault;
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
