/* Passes the table's calls on to the tutorial, the demo or the tips. */
#include "src/scenes/table/guide/parts.h"

#include "ui/base/memory.h"

typedef enum {
    MODE_SILENT,
    MODE_TUTORIAL,
    MODE_DEMO,
    MODE_GUEST, /* a passer-by has taken a seat in the demo */
    MODE_TIPS,
} Mode;

static Mode mode_of(const Shell *shell)
{
    switch (client_game_kind(shell->room)) {
    case GAME_LESSON:
        return MODE_TUTORIAL;
    case GAME_DEMO:
        return client_humans(shell->room) ? MODE_GUEST : MODE_DEMO;
    case GAME_KEPT:
        return client_humans(shell->room) ? MODE_TIPS : MODE_SILENT;
    default:
        return MODE_SILENT;
    }
}

static bool gives_tips(Mode mode)
{
    return mode == MODE_GUEST || mode == MODE_TIPS;
}

Guide *guide_open(Shell *shell)
{
    Guide *guide = allocate(sizeof *guide);

    tips_open(shell, &guide->tips);
    return guide;
}

void guide_close(Guide *guide)
{
    free(guide);
}

bool guide_input(Shell *shell, TableScene *table, const Intent *intent)
{
    Mode mode = mode_of(shell);

    if (mode == MODE_TUTORIAL) {
        return tutorial_input(shell, table, intent);
    }
    if (mode == MODE_DEMO) {
        return commentary_input(shell, table, intent);
    }
    return gives_tips(mode) && tips_input(shell, &table->guide->tips, intent);
}

bool guide_update(Shell *shell, TableScene *table, float seconds)
{
    Mode mode = mode_of(shell);

    if (mode == MODE_TUTORIAL) {
        tutorial_update(shell, table, seconds);
    } else if (gives_tips(mode)) {
        tips_update(shell, table, seconds);
    }
    return mode != MODE_DEMO || commentary_update(shell, table, seconds);
}

void guide_notice(Shell *shell, TableScene *table, const Event *event)
{
    if (mode_of(shell) == MODE_DEMO) {
        commentary_notice(shell, table, event);
    }
}

void guide_narrow(const Shell *shell, const TableScene *table, Offers *offers)
{
    if (mode_of(shell) == MODE_TUTORIAL) {
        tutorial_narrow(shell, table, offers);
    }
}

void guide_draw(Shell *shell, const TableScene *table, Board *board)
{
    Mode mode = mode_of(shell);

    if (mode == MODE_TUTORIAL) {
        tutorial_draw(shell, table, board);
    } else if (mode == MODE_DEMO) {
        commentary_draw(shell, table, board);
    } else if (gives_tips(mode)) {
        tips_draw(shell, table, board);
    }
}
