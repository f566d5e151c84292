#include "src/scenes/table/guide/parts.h"

#define DEMO_BOT "normal"
#define READING_SECONDS 4.0F

void demo_start(App *app)
{
    Demo *demo = &app->demo;
    int players = MAX_PLAYERS - (int)rng_below(&app->dice, 2);

    *demo = (Demo){.speed = 1, .setup = setup_default(players, MIN_DAYS, games_new_seed(app))};
    rng_shuffle(&app->dice, demo->setup.leaders, MAX_PLAYERS);
    for (int seat = 0; seat < players; seat++) {
        demo->seats[seat] = seat_info(DEMO_BOT);
    }
    games_start_demo(app);
}

bool demo_runs_itself(const App *app)
{
    return app->demo.on && !session_humans(app->session);
}

void demo_tick(App *app)
{
    app->demo.idle += TICK_SECONDS;
    if (!app->demo.on || app->demo.idle < GUEST_IDLE_SECONDS) {
        return;
    }
    app->demo.idle = 0;
    for (uint32_t guests = session_humans(app->session); guests;) {
        session_set_controller(app->session, take_bit(&guests), DEMO_BOT);
    }
    while (app->scenes.top->under && !scene_is_top(app, &SHOWDOWN_SCENE)) {
        scene_pop(app);
    }
}

static void take_seat(App *app, TableScene *table)
{
    flow_hurry(app, table); /* so that a showdown on its way is not lost */
    session_set_controller(app->session, table->home, HUMAN);
    flow_catch_up(app, table);
    table->remark.seconds_left = 0;
    table->guide->commentary = (Commentary){0};
    tips_welcome(app, &table->guide->tips);
    app_sound(app, SOUND_TURN);
}

bool demo_input(App *app, TableScene *table, const Intent *intent)
{
    /* A stray click is not a wish to play, but any press of the main button is. */
    bool pressed = intent->action == ACTION_CONFIRM && !intent->by_pointer;

    if (intent_leaves(intent, VOICE_CLOSE)) {
        scene_switch(app, &TITLE_SCENE);
    } else if (intent->spot == VOICE_GO || (pressed && intent->spot == NO_SPOT)) {
        take_seat(app, table);
    } else {
        return false;
    }
    return true;
}

void demo_notice(App *app, TableScene *table, const Event *event)
{
    Commentary *commentary = &table->guide->commentary;
    Caption caption = caption_for(&table->stage.after.table, session_deck(app->session), event);

    /* Of several things that one move does, the first keeps the caption until it has been read. */
    if (caption.line && (commentary->revision != session_revision(app->session) ||
                         commentary->age >= READING_SECONDS || event->kind == EVENT_DAY_ENDED)) {
        commentary->caption = caption;
        commentary->age = 0;
        commentary->revision = session_revision(app->session);
    }
}

bool demo_update(App *app, TableScene *table, float seconds)
{
    Commentary *commentary = &table->guide->commentary;

    commentary->age += seconds * app_speed(app);
    return !commentary->caption.line || commentary->age >= READING_SECONDS ||
           !flow_at_rest(app, table);
}

void demo_draw(App *app, const TableScene *table, Board *board)
{
    Ui *ui = app->ui;
    const Commentary *commentary = &table->guide->commentary;
    Caption caption = commentary->caption.line ? commentary->caption
                                               : (Caption){"welcome", table->home, .rival = NONE,
                                                           .scoundrel = NO_SCOUNDREL};

    draw_voice(board, (Voice){.suit = suit_of(&board->view->table, caption.seat),
                              .heading = say(ui, "caption.heading"),
                              .words = caption_words(ui, board->deck, board->names, caption),
                              .age = commentary->age,
                              .close = say(ui, "caption.leave"),
                              .close_key = app_key_label(app, ACTION_BACK),
                              .go = say(ui, "caption.join"),
                              .go_key = app_key_label(app, ACTION_CONFIRM)});
}
