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

static Mode mode_of(const App *app, const TableScene *table)
{
    if (table->scripted) {
        return MODE_TUTORIAL;
    }
    if (app->demo.on) {
        return session_humans(app->session) ? MODE_GUEST : MODE_DEMO;
    }
    return app->keeps_game && session_humans(app->session) ? MODE_TIPS : MODE_SILENT;
}

static bool gives_tips(Mode mode)
{
    return mode == MODE_GUEST || mode == MODE_TIPS;
}

Guide *guide_open(App *app)
{
    Guide *guide = allocate(sizeof *guide);

    tips_open(app, &guide->tips);
    return guide;
}

void guide_close(Guide *guide)
{
    free(guide);
}

bool guide_input(App *app, TableScene *table, const Intent *intent)
{
    Mode mode = mode_of(app, table);

    if (mode == MODE_TUTORIAL) {
        return tutorial_input(app, table, intent);
    }
    if (mode == MODE_DEMO) {
        return commentary_input(app, table, intent);
    }
    return gives_tips(mode) && tips_input(app, &table->guide->tips, intent);
}

bool guide_update(App *app, TableScene *table, float seconds)
{
    Mode mode = mode_of(app, table);

    if (mode == MODE_TUTORIAL) {
        tutorial_update(app, table, seconds);
    } else if (gives_tips(mode)) {
        tips_update(app, table, seconds);
    }
    return mode != MODE_DEMO || commentary_update(app, table, seconds);
}

void guide_notice(App *app, TableScene *table, const Event *event)
{
    if (mode_of(app, table) == MODE_DEMO) {
        commentary_notice(app, table, event);
    }
}

void guide_narrow(const App *app, const TableScene *table, Offers *offers)
{
    if (table->scripted) {
        tutorial_narrow(app, table, offers);
    }
}

void guide_draw(App *app, const TableScene *table, Board *board)
{
    Mode mode = mode_of(app, table);

    if (mode == MODE_TUTORIAL) {
        tutorial_draw(app, table, board);
    } else if (mode == MODE_DEMO) {
        commentary_draw(app, table, board);
    } else if (gives_tips(mode)) {
        tips_draw(app, table, board);
    }
}
