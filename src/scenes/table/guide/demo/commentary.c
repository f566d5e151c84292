#include "src/scenes/table/guide/parts.h"

#define READING_SECONDS 4.0F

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

bool commentary_input(App *app, TableScene *table, const Intent *intent)
{
    /* A stray click is not a wish to play, but any press of the main button is. */
    bool pressed = intent->action == ACTION_CONFIRM && !intent->by_pointer;

    if (intent_leaves(intent, VOICE_CLOSE)) {
        scene_switch(app, &TITLE_SCENE);
    } else if (intent->hotspot == VOICE_GO || (pressed && intent->hotspot == NO_HOTSPOT)) {
        take_seat(app, table);
    } else {
        return false;
    }
    return true;
}

void commentary_notice(App *app, TableScene *table, const Event *event)
{
    Commentary *commentary = &table->guide->commentary;
    Caption caption = caption_for(&table->animator.after.table, session_deck(app->session), event);

    /* Of several things that one move does, the first keeps the caption until it has been read. */
    if (caption.line && (commentary->revision != session_revision(app->session) ||
                         commentary->age >= READING_SECONDS || event->kind == EVENT_DAY_ENDED)) {
        commentary->caption = caption;
        commentary->age = 0;
        commentary->revision = session_revision(app->session);
    }
}

bool commentary_update(App *app, TableScene *table, float seconds)
{
    Commentary *commentary = &table->guide->commentary;

    commentary->age += seconds * app_speed(app);
    return !commentary->caption.line || commentary->age >= READING_SECONDS ||
           !flow_at_rest(app, table);
}

void commentary_draw(App *app, const TableScene *table, Board *board)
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
                              .close_key = action_label(app, ACTION_BACK),
                              .go = say(ui, "caption.join"),
                              .go_key = action_label(app, ACTION_CONFIRM)});
}
