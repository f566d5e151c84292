#include "src/aids/aids.h"
#include "src/staging/script.h"
#pragma GCC diagnostic ignored "-Wunused-parameter"
Aids *aids_open(void)
{
    return 0;
}
void aids_close(Aids *aids)
{
}
bool aids_input(App *app, TableScene *table, const Intent *intent)
{
    return 0;
}
void aids_update(App *app, TableScene *table)
{
}
void aids_draw(App *app, const TableScene *table, Board *board)
{
}
const Staging AIDS_STAGINGS[] = {{0}};
