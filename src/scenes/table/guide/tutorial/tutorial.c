#include "engine/cards/card_text.h"
#include "src/scenes/table/guide/parts.h"
#include "ui/table/bars.h"

/* Before a move that makes itself; the longer one leaves time to read its line. */
#define SHORT_PAUSE 0.2F
#define READING_PAUSE 1.2F
#define REMARK_SECONDS 4.0F

void tutorial_start(App *app)
{
    const SeatInfo seats[LESSON_SEATS] = {[PUPIL] = seat_info(HUMAN), [RIVAL] = bot_seat(BOT_EASY)};
    Setup setup = lesson_setup();
    Error error;
    Deck *deck = lesson_deck(&error);
    Session *session = deck ? session_start(&setup, seats, deck, &error) : NULL;

    deck_free(deck);
    if (!session) {
        toast_trouble(&app->toast, "toast.unreadable", &error);
        return;
    }
    games_resume(app, session, false);

    TableScene *table = scene_state(app, &TABLE_SCENE);
    table->scripted = true;
    table->guide->tutorial = (Tutorial){.revision = session_revision(session), .said = LESSON};
    flow_show_deal(app, table);
}

bool tutorial_is_over(const TableScene *table)
{
    return table->guide->tutorial.beat == LESSON_LENGTH;
}

/* The beat that is due, or NULL while the table has yet to show the last one. */
static const Beat *due_beat(const App *app, const TableScene *table)
{
    const Tutorial *tutorial = &table->guide->tutorial;
    bool due = !tutorial_is_over(table) && flow_at_rest(app, table) &&
               tutorial->revision == session_revision(app->session);

    return due ? &LESSON[tutorial->beat] : NULL;
}

static bool awaits(const App *app, const TableScene *table, BeatKind kind)
{
    const Beat *beat = due_beat(app, table);

    return beat && beat->kind == kind && (!beat->line || beat == table->guide->tutorial.said);
}

static void next_beat(App *app, TableScene *table)
{
    Tutorial *tutorial = &table->guide->tutorial;

    tutorial->beat++;
    tutorial->revision = session_revision(app->session);
    tutorial->waited = 0;
    if (tutorial_is_over(table)) {
        tips_note_lesson(app, &table->guide->tips);
        app_sound(app, SOUND_WIN);
        scene_push(app, &FAREWELL_SCENE);
    }
}

static void speak(App *app, TableScene *table)
{
    Tutorial *tutorial = &table->guide->tutorial;
    const Beat *beat = due_beat(app, table);

    if (beat && beat->line && beat != tutorial->said) {
        tutorial->said = beat;
        tutorial->age = 0;
        app_sound(app, SOUND_TALK);
    }
}

bool tutorial_input(App *app, TableScene *table, const Intent *intent)
{
    if (intent->action == ACTION_UNDO || intent->hotspot == HOTSPOT(AT_TOOL, TOOL_UNDO, 0)) {
        table->remark = (Remark){PUPIL, "lesson.no_undo", REMARK_SECONDS};
        app_sound(app, SOUND_REFUSE);
    } else if (intent->hotspot == VOICE_CLOSE ||
               (intent->action == ACTION_BACK && table->selected == NO_HOTSPOT &&
                !app->ui->hotspots.looking)) {
        scene_push(app, &FAREWELL_SCENE);
    } else if (intent->hotspot == VOICE_GO && awaits(app, table, BEAT_READ)) {
        next_beat(app, table);
        speak(app, table);
    } else {
        return false;
    }
    return true;
}

void tutorial_update(App *app, TableScene *table, float seconds)
{
    Tutorial *tutorial = &table->guide->tutorial;

    table->by_hand = true; /* every move comes from the script, and no timer runs out */
    table->last_call = 0;
    tutorial->age += seconds;
    if (tutorial->revision != session_revision(app->session)) {
        next_beat(app, table);
    }
    speak(app, table);
    if (awaits(app, table, BEAT_PLAY)) {
        const Beat *beat = due_beat(app, table);
        tutorial->waited += seconds * app_speed(app);
        if (tutorial->waited >= (beat->line ? READING_PAUSE : SHORT_PAUSE)) {
            session_play(app->session, beat->move);
        }
    }
}

static bool leads_to(const App *app, const TableScene *table, const Offer *offer, Move move)
{
    View view;

    if (!offer->selects) {
        return move_equals(offer->move, move);
    }
    session_view(app->session, PUPIL, &view);
    return move.kind == MOVE_PLAN &&
           hand_card_at(view.hand, table->order, hotspot_first(offer->hotspot)) == move.card;
}

void tutorial_narrow(const App *app, const TableScene *table, Offers *offers)
{
    int kept = 0;

    for (int i = 0; i < offers->count && awaits(app, table, BEAT_ASK); i++) {
        if (leads_to(app, table, &offers->list[i], due_beat(app, table)->move)) {
            offers->list[kept++] = offers->list[i];
        }
    }
    offers->count = kept;
}

HotspotId tutorial_awaited_hotspot(const App *app, const TableScene *table)
{
    Offers offers = choices_offers(app, table);

    if (awaits(app, table, BEAT_READ)) {
        return VOICE_GO;
    }
    /* A slot is listed after the card that has been picked up for it. */
    return offers.count ? offers.list[offers.count - 1].hotspot : NO_HOTSPOT;
}

/* How many of the beats up to `last` have a line. */
static int lines_up_to(const Beat *last)
{
    int count = 0;

    for (const Beat *beat = LESSON; beat <= last; beat++) {
        count += beat->line != NULL;
    }
    return count;
}

/* The table's own prompt would name choices that the lesson has taken away. */
static void draw_instruction(App *app, const TableScene *table, Board *board)
{
    Ui *ui = app->ui;
    const Beat *beat = due_beat(app, table);
    const char *text = say(ui, beat->kind == BEAT_READ ? "lesson.do.read" : "lesson.do.pick");

    if (beat->kind == BEAT_ASK && beat->move.kind == MOVE_PLAN) {
        text = table->selected == NO_HOTSPOT
                   ? say(ui, "lesson.do.card", card_label(beat->move.card))
                   : say(ui, "lesson.do.slot", card_label(beat->move.slot));
    }
    typeset_cover(&ui->type, board->layout.prompt);
    draw_prompt(board, PUPIL, text, true);
}

void tutorial_draw(App *app, const TableScene *table, Board *board)
{
    Ui *ui = app->ui;
    const Tutorial *tutorial = &table->guide->tutorial;
    bool reading = awaits(app, table, BEAT_READ), asking = awaits(app, table, BEAT_ASK);

    if (tutorial_is_over(table)) {
        return;
    }
    draw_voice(board, (Voice){.suit = suit_of(&board->view->table, PUPIL),
                              .heading = say(ui, "lesson.heading",
                                             numeral(ui, lines_up_to(tutorial->said)),
                                             numeral(ui, lines_up_to(&LESSON[LESSON_LENGTH - 1]))),
                              .words = say(ui, format(ui, "lesson.%s", tutorial->said->line)),
                              .age = tutorial->age,
                              .close = say(ui, "lesson.leave"),
                              .close_key = action_label(app, ACTION_BACK),
                              .go = reading ? say(ui, "lesson.next") : NULL,
                              .go_key = action_label(app, ACTION_CONFIRM)});
    if (reading || asking) {
        draw_instruction(app, table, board);
        draw_arrow_at(ui, reading ? tutorial->said->shows : tutorial_awaited_hotspot(app, table));
    }
    ui->moving |= !reading && !asking;
}
