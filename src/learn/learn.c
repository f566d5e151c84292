#include "src/learn/learn.h"
#include "src/staging/script.h"
#pragma GCC diagnostic ignored "-Wunused-parameter"
void tutorial_start(App *app)
{
}
void demo_start(App *app)
{
}
Guide *guide_open(App *app)
{
    return 0;
}
void guide_close(Guide *guide)
{
}
bool guide_input(App *app, TableScene *table, const Intent *intent)
{
    return 0;
}
bool guide_update(App *app, TableScene *table, float seconds)
{
    return true;
}
void guide_notice(App *app, TableScene *table, const Event *event)
{
}
void guide_narrow(const App *app, const TableScene *table, Offers *offers)
{
}
void guide_draw(App *app, const TableScene *table, Board *board)
{
}
const Staging LEARN_STAGINGS[] = {{0}};
