#include "src/game/keeping.h"

#include "src/store/shelf.h"
#include "src/store/statistics.h"
#include "ui/memory.h"

void after_game(App *app)
{
    const Record *record = session_finished_record(app->session);
    Statistics *statistics = allocate(sizeof *statistics);

    statistics_load(app, statistics);
    if (statistics_count(statistics, record, session_humans(app->session))) {
        store_write(&app->store, STATISTICS_FILE, statistics_to_text(statistics));
    }
    free(statistics);
    shelf_keep_finished(&app->store, app->session, game_id(record).text);
}
