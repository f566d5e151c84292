#include "src/scenes/table/guide/parts.h"

#define READING_SECONDS 4.0F

static void take_seat(Shell *shell, TableScene *table)
{
    flow_hurry(shell, table); /* so that a showdown on its way is not lost */
    room_give_to_person(shell->room, table->home);
    flow_catch_up(shell, table);
    table->remark.seconds_left = 0;
    table->guide->commentary = (Commentary){0};
    tips_welcome(shell, &table->guide->tips);
    shell_sound(shell, SOUND_TURN);
}

bool commentary_input(Shell *shell, TableScene *table, const Intent *intent)
{
    /* A stray click is not a wish to play, but any press of the main button is. */
    bool pressed = intent->action == ACTION_CONFIRM && !intent->by_pointer;

    if (intent_leaves(intent, VOICE_CLOSE)) {
        scene_switch(shell, &TITLE_SCENE);
    } else if (intent->hotspot == VOICE_GO || (pressed && intent->hotspot == NO_HOTSPOT)) {
        take_seat(shell, table);
    } else {
        return false;
    }
    return true;
}

void commentary_notice(Shell *shell, TableScene *table, const Event *event)
{
    Commentary *commentary = &table->guide->commentary;
    Caption caption = caption_for(&table->animator.after.table, client_deck(shell->room), event);

    /* Of several things that one move does, the first keeps the caption until it has been read. */
    if (caption.line && (commentary->revision != client_revision(shell->room) ||
                         commentary->age >= READING_SECONDS || event->kind == EVENT_DAY_ENDED)) {
        commentary->caption = caption;
        commentary->age = 0;
        commentary->revision = client_revision(shell->room);
    }
}

bool commentary_update(Shell *shell, TableScene *table, float seconds)
{
    Commentary *commentary = &table->guide->commentary;

    commentary->age += seconds * shell_speed(shell);
    return !commentary->caption.line || commentary->age >= READING_SECONDS ||
           !flow_at_rest(shell, table);
}

void commentary_draw(Shell *shell, const TableScene *table, Board *board)
{
    Ui *ui = shell->ui;
    const Commentary *commentary = &table->guide->commentary;
    Caption caption = commentary->caption.line ? commentary->caption
                                               : (Caption){"welcome", table->home, .rival = NONE,
                                                           .scoundrel = NO_SCOUNDREL};

    draw_voice(board, (Voice){.suit = suit_of(&board->view->table, caption.seat),
                              .rival = board->rivals[caption.seat],
                              .heading = say(ui, "caption.heading"),
                              .words = caption_words(ui, board->deck, board->names, caption),
                              .age = commentary->age,
                              .close = say(ui, "caption.leave"),
                              .close_key = action_label(shell, ACTION_BACK),
                              .go = say(ui, "caption.join"),
                              .go_key = action_label(shell, ACTION_CONFIRM)});
}
