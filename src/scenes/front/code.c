/* Typing in a friend's code, and seeing what it would deal. */
#include "engine/base/unicode.h"
#include "src/scenes/front/front.h"
#include "src/shell/typing.h"
#include "ui/base/memory.h"

enum { DEAL = PAGE_HOTSPOT_END, FIELD, PASTE };
enum { PAPER_W = 1360, PADDING = 36, FIELD_H = 92, PASTE_W = 220, NOTE_H = 84, DEAL_W = 420 };

/* Room for the longest code in full-width letters. */
#define FIELD_EMS 40.0F

typedef struct {
    char text[MAX_EDIT_BYTES];
    CodeOffer offer;
    bool invited; /* the field has had its chance to open by itself */
    bool replaces;
} Entry;

static void take(Shell *shell, Entry *entry, const char *text)
{
    SDL_utf8strlcpy(entry->text, text, sizeof entry->text);
    entry->offer = room_read_code(shell->room, entry->text);
}

/* The focus goes to what comes next. */
static void finish(Shell *shell, const Entry *entry)
{
    typing_stop(shell);
    if (!entry->offer.fault && !shell->ui->hotspots.by_pointer) {
        shell->ui->hotspots.hot = DEAL;
    }
}

void code_scene_fill(Shell *shell, const char *text)
{
    Entry *entry = scene_state(shell, &CODE_SCENE);
    char *line = or_abort(clean_line(text));
    Code found = room_read_code(shell->room, line).code;

    entry->invited = true;
    take(shell, entry, found.text[0] ? found.text : line);
    finish(shell, entry);
    free(line);
}

/* Into an open field, anything but a whole code is left to go in at the caret. */
static bool paste(Shell *shell)
{
    char *copied = or_abort(SDL_GetClipboardText());
    bool fills = !typing_field(shell) || room_read_code(shell->room, copied).code.text[0];

    if (fills) {
        code_scene_fill(shell, copied);
    }
    SDL_free(copied);
    return fills;
}

static void open_field(Shell *shell, const Entry *entry)
{
    typing_start_line(shell, FIELD, entry->text, (EditLimit){MAX_EDIT_BYTES, FIELD_EMS});
}

static void enter(Shell *shell, void *state)
{
    Entry *entry = state;

    entry->replaces = room_can_continue(shell->room);
    take(shell, entry, "");
}

/* Somebody at a keyboard starts typing at once. A field can open only after it has been drawn. */
static void update(Shell *shell, void *state, float seconds)
{
    Entry *entry = state;

    (void)seconds;
    if (!entry->invited && hotspots_find(&shell->ui->hotspots, FIELD)) {
        entry->invited = true;
        if (shell->devices.pad_in_use == NO_PAD && !shell->devices.by_touch) {
            open_field(shell, entry);
        }
    }
}

/* True if the open field has used the intent up. */
static bool hear_typing(Shell *shell, Entry *entry, const Intent *intent)
{
    if (intent->action == ACTION_PASTE && paste(shell)) {
        return true;
    }
    if (typing_edit(shell, intent, (char[MAX_NAME_BYTES]){0})) {
        take(shell, entry, shell->typing.line.text);
        return true;
    }
    if (intent->action == ACTION_BACK || intent->action == ACTION_CONFIRM) {
        take(shell, entry, shell->typing.line.text);
        finish(shell, entry);
    }
    return intent->action != ACTION_CONFIRM;
}

static void input(Shell *shell, void *state, const Intent *intent)
{
    Entry *entry = state;

    if ((typing_field(shell) && hear_typing(shell, entry, intent)) || page_input(shell, intent)) {
        return;
    }
    if (intent->hotspot == FIELD) {
        open_field(shell, entry);
    } else if (intent->hotspot == PASTE) {
        paste(shell);
    } else if (intent->hotspot == DEAL) {
        entry->offer.fault = games_deal_code(shell, entry->text); /* its deck may have gone */
    }
}

/* A code is not too short while it is still being typed. */
static const char *complaint(const Shell *shell, const Entry *entry)
{
    static const char *const faults[] = {
        [CODE_TOO_SHORT] = "code.too_short",    [CODE_WRONG_LENGTH] = "code.wrong_length",
        [CODE_STRANGE_LETTER] = "code.strange", [CODE_MISTYPED] = "code.mistyped",
        [CODE_NO_DECK] = "code.no_deck",        [CODE_OTHER_VERSION] = "code.other_version"};
    CodeFault fault = entry->offer.fault;
    bool unfinished = fault == CODE_TOO_SHORT || fault == CODE_WRONG_LENGTH;

    return !entry->text[0] || (unfinished && typing_field(shell)) ? NULL : faults[fault];
}

static const char *note_on(Ui *ui, const CodeOffer *offer)
{
    if (offer->stop[0]) {
        return say(ui, "code.stop", say(ui, format(ui, "stop.%s.name", offer->stop)));
    }
    return say(ui, offer->fault ? "code.help" : offer->own_deck ? "code.own_deck" : "code.sound");
}

static void draw(Shell *shell, void *state)
{
    enum { FACE = 340 };
    const Entry *entry = state;
    Ui *ui = shell->ui;
    Page page = draw_page(ui, say(ui, "code.title"));
    Rect paper = rect_around(rect_centre(page.body), PAPER_W, page.body.h);
    Rect room = rect_inset(paper, PADDING, PADDING), row = cut_top(&room, FIELD_H, PADDING / 2.0F);
    Rect paste = cut_right(&row, PASTE_W, PAGE_GAP),
         deal = cut_bottom(&room, FIELD_H, PADDING / 2.0F);
    const char *wrong = complaint(shell, entry);

    draw_paper(ui, paper);
    draw_plate(ui->canvas, rect_inset(row, -5, -5), 10, WOOD);
    text_field(shell, FIELD, row, .text = entry->text, .placeholder = say(ui, "code.placeholder"),
               .size = 46);
    button(ui, PASTE, paste, .label = say(ui, "code.paste"), .size = 32);
    draw_paragraph(ui, cut_top(&room, NOTE_H, 0),
                   wrong ? say(ui, wrong) : note_on(ui, &entry->offer), .size = 30,
                   .colour = wrong ? RUST : FADED_INK);
    if (entry->offer.fault) {
        draw_likeness(ui, (Likeness){wrong ? "nervous" : "masked", "spy"},
                      rect_around(rect_centre(room), FACE, FACE), UNTINTED);
    } else {
        draw_terms(shell, &entry->offer.terms, room);
    }
    button(ui, DEAL, rect_around(rect_centre(deal), DEAL_W, deal.h),
           .label = say(ui, "setup.start"), .primary = true, .size = 38,
           .why = entry->offer.fault ? say(ui, "code.needed") : NULL);
    draw_replacing(ui, entry->replaces && !entry->offer.fault, draw_page_foot(shell, page.foot));
}

const Scene CODE_SCENE = {.state_size = sizeof(Entry),
                          .music = MUSIC_TITLE,
                          .enter = enter,
                          .input = input,
                          .update = update,
                          .draw = draw};
