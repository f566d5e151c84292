#include "engine/cards/card_text.h"
#include "src/scenes/table/guide/parts.h"
#include "ui/cards/deck_cycle.h"
#include "ui/widgets/widgets.h"

/* Before a move that makes itself; the longer one leaves time to read its line. */
#define SHORT_PAUSE 0.2F
#define READING_PAUSE 1.2F
#define REMARK_SECONDS 4.0F
#define DRAG_SECONDS 2.2F

void tutorial_start(Shell *shell)
{
    Error error;

    scene_pop_all(shell);
    if (!room_deal_lesson(shell->room, &error)) {
        toast_trouble(&shell->toast, "toast.unreadable", &error);
        scene_push(shell, &TITLE_SCENE);
        return;
    }
    games_show_deal(shell);
    TableScene *table = scene_state(shell, &TABLE_SCENE);

    table->guide->tutorial = (Tutorial){.revision = client_revision(shell->room), .said = LESSON};
}

bool tutorial_is_over(const TableScene *table)
{
    return table->guide->tutorial.beat == LESSON_LENGTH;
}

/* The beat that is due, or NULL while the table has yet to show the last one. */
static const Beat *due_beat(const Shell *shell, const TableScene *table)
{
    const Tutorial *tutorial = &table->guide->tutorial;
    bool due = !tutorial_is_over(table) && flow_at_rest(shell, table) &&
               tutorial->revision == client_revision(shell->room);

    return due ? &LESSON[tutorial->beat] : NULL;
}

static bool awaits(const Shell *shell, const TableScene *table, BeatKind kind)
{
    const Beat *beat = due_beat(shell, table);

    return beat && beat->kind == kind && (!beat->line || beat == table->guide->tutorial.said);
}

static void next_beat(Shell *shell, TableScene *table)
{
    Tutorial *tutorial = &table->guide->tutorial;

    tutorial->beat++;
    tutorial->revision = client_revision(shell->room);
    tutorial->waited = 0;
    if (tutorial_is_over(table)) {
        tips_note_lesson(shell, &table->guide->tips);
        shell_sound(shell, SOUND_WIN);
        scene_push(shell, &FAREWELL_SCENE);
    }
}

static void speak(Shell *shell, TableScene *table)
{
    Tutorial *tutorial = &table->guide->tutorial;
    const Beat *beat = due_beat(shell, table);

    if (beat && beat->line && beat != tutorial->said) {
        tutorial->said = beat;
        tutorial->age = 0;
        shell_sound(shell, SOUND_TALK);
    }
}

/* A click on a piece that a real game would take, and the lesson does not. */
static bool strays(const Shell *shell, const TableScene *table, const Intent *intent)
{
    HotspotId hot = shell->ui->hotspots.hot;
    int kind = hotspot_kind(hot);

    if (intent->action != ACTION_CONFIRM || !intent->by_pointer ||
        !awaits(shell, table, BEAT_ASK)) {
        return false;
    }
    Offers offers = choices_offers(shell, table);

    return !offers_find(&offers, hot) && hot != HOTSPOT(AT_SALOON, TOP_DISCARD, 0) &&
           (kind == AT_HAND_CARD || kind == AT_SLOT || kind == AT_SALOON || kind == AT_SAFE ||
            kind == AT_NOTICE || kind == AT_DOUBT);
}

bool tutorial_input(Shell *shell, TableScene *table, const Intent *intent)
{
    if (intent->action == ACTION_UNDO || intent->hotspot == HOTSPOT(AT_TOOL, TOOL_UNDO, 0)) {
        table->remark = (Remark){PUPIL, "lesson.no_undo", .seconds_left = REMARK_SECONDS};
        shell_sound(shell, SOUND_REFUSE);
    } else if (intent->hotspot == VOICE_CLOSE ||
               (intent->action == ACTION_BACK && table->selected == NO_HOTSPOT &&
                !shell->ui->hotspots.looking)) {
        scene_push(shell, &FAREWELL_SCENE);
    } else if (intent->hotspot == VOICE_GO && awaits(shell, table, BEAT_READ)) {
        next_beat(shell, table);
        speak(shell, table);
    } else if (strays(shell, table, intent)) {
        toast_news(&shell->toast, "lesson.not_that", "");
        shell_sound(shell, SOUND_REFUSE);
    } else {
        return false;
    }
    return true;
}

void tutorial_update(Shell *shell, TableScene *table, float seconds)
{
    Tutorial *tutorial = &table->guide->tutorial;

    tutorial->age += seconds;
    if (tutorial->revision != client_revision(shell->room)) {
        next_beat(shell, table);
    }
    speak(shell, table);
    if (awaits(shell, table, BEAT_PLAY)) {
        const Beat *beat = due_beat(shell, table);
        tutorial->waited += seconds * shell_speed(shell);
        if (tutorial->waited >= (beat->line ? READING_PAUSE : SHORT_PAUSE)) {
            room_play_scripted(shell->room, beat->move);
        }
    }
}

static bool leads_to(const Shell *shell, const TableScene *table, const Offer *offer, Move move)
{
    View view;

    if (!offer->selects) {
        return offer->shortcut == SHORTCUT_NONE && move_equals(offer->move, move);
    }
    client_view(couch_client(shell, PUPIL), &view);
    return move.kind == MOVE_PLAN && !prompt_has_last_card(choices_prompt(shell)) &&
           hand_card_at(view.hand, table->hands.orders[PUPIL], hotspot_first(offer->hotspot)) ==
               move.card;
}

void tutorial_narrow(const Shell *shell, const TableScene *table, Offers *offers)
{
    int kept = 0;

    for (int i = 0; i < offers->count && awaits(shell, table, BEAT_ASK); i++) {
        if (leads_to(shell, table, &offers->list[i], due_beat(shell, table)->move)) {
            offers->list[kept++] = offers->list[i];
        }
    }
    offers->count = kept;
}

HotspotId tutorial_awaited_hotspot(const Shell *shell, const TableScene *table)
{
    Offers offers = choices_offers(shell, table);

    if (awaits(shell, table, BEAT_READ)) {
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

/* A ghost of the card glides to its slot, again and again. */
static void draw_drag(Shell *shell, const TableScene *table, const Board *board, Move move)
{
    Ui *ui = shell->ui;
    Rect from = hotspots_find(&ui->hotspots, tutorial_awaited_hotspot(shell, table))->rect;
    Rect to = rect_fitted(board->layout.seats[PUPIL].slots[move.slot], CARD_SHAPE);
    float along = fmodf(table->guide->tutorial.age / DRAG_SECONDS, 1);
    Rect ghost = rect_lerp(from, to, ease(fminf(along * 1.4F, 1)));

    typeset_cover(&ui->type, ghost);
    Placement before = canvas_stretch(ui->canvas, from, ghost);
    canvas_fade(ui->canvas, 0.75F * fminf(4 * arch(along), 1));
    draw_poker_card(ui, suit_of(&board->view->table, PUPIL), move.card, from);
    ui->canvas->place = before;
}

/* The table's own prompt would name choices that the lesson has taken away. */
static void draw_instruction(Shell *shell, const TableScene *table, Board *board)
{
    Ui *ui = shell->ui;
    const Beat *beat = due_beat(shell, table);
    const char *text = say(ui, beat->kind == BEAT_READ ? "lesson.do.read" : "lesson.do.pick");

    if (beat->kind == BEAT_ASK && beat->move.kind == MOVE_PLAN) {
        const char *card = card_label(beat->move.card), *slot = card_label(beat->move.slot);

        if (hotspot_kind(tutorial_awaited_hotspot(shell, table)) != AT_HAND_CARD) {
            text = say(ui, "lesson.do.slot", slot);
        } else if (!ui->hotspots.by_pointer) {
            text = say(ui, "lesson.do.card", card);
        } else {
            text = say(ui, phrase_for_device(shell, "lesson.do.drag"), card, slot);
            if (!ui->reduced_motion) {
                draw_drag(shell, table, board, beat->move);
            }
        }
    }
    board->prompt = (PromptLine){TONE_ASKING, NONE, .text = text};
}

static void draw_cycle(Board *board)
{
    const float margin = 24;
    Rect town = board->layout.town;
    Rect sheet =
        rect_around(rect_centre(town), DECK_CYCLE_W + 2 * margin, DECK_CYCLE_H + 2 * margin);
    CardSet played = 0;

    for (const Beat *beat = LESSON; beat < LESSON + LESSON_LENGTH; beat++) {
        if (beat->kind == BEAT_ASK && beat->move.kind == MOVE_PLAN) {
            played |= bit(beat->move.card);
        }
    }
    sheet.y = rect_bottom(town) - sheet.h - margin / 2;
    draw_paper(board->ui, sheet);
    hotspots_add(&board->ui->hotspots, NO_HOTSPOT, sheet, ROLE_INFO);
    draw_deck_cycle(board->ui, suit_of(&board->view->table, PUPIL), played, sheet);
}

void tutorial_draw(Shell *shell, const TableScene *table, Board *board)
{
    Ui *ui = shell->ui;
    const Tutorial *tutorial = &table->guide->tutorial;
    bool reading = awaits(shell, table, BEAT_READ), asking = awaits(shell, table, BEAT_ASK);

    if (tutorial_is_over(table)) {
        return;
    }
    if (tutorial->said->pictures_cycle) {
        draw_cycle(board);
    }
    draw_voice(board, (Voice){.suit = suit_of(&board->view->table, PUPIL),
                              .heading = say(ui, "lesson.heading",
                                             numeral(ui, lines_up_to(tutorial->said)),
                                             numeral(ui, lines_up_to(&LESSON[LESSON_LENGTH - 1]))),
                              .words = say(ui, format(ui, "lesson.%s", tutorial->said->line)),
                              .age = tutorial->age,
                              .close = say(ui, "lesson.leave"),
                              .close_key = action_label(shell, ACTION_BACK),
                              .go = reading ? say(ui, "lesson.next") : NULL,
                              .go_key = action_label(shell, ACTION_CONFIRM)});
    if (reading || asking) {
        draw_instruction(shell, table, board);
        board->arrow_at = reading ? tutorial->said->shows : tutorial_awaited_hotspot(shell, table);
    }
    ui->moving |= !reading && !asking;
}
