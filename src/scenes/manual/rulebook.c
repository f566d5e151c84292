/* The rulebook: contents down the side, and for each topic its film over three columns of rules. */
#include "src/scenes/manual/manual.h"
#include "src/scenes/manual/sets.h"
#include "src/scenes/scenes.h"
#include "ui/widgets/widgets.h"

enum { BOOK_W = 1892, BOOK_H = 1056, SPINE_W = 324, ENTRY_H = 39, COLUMNS = 3, GUTTER = 36 };

static const Topic *const PAGES[RULES_PAGES] = {
    &GOAL_TOPIC,       &SETUP_TOPIC,      &TOWN_TOPIC,     &PLAN_TOPIC,    &DOUBT_TOPIC,
    &ABILITIES_TOPIC,  &SCOUT_TOPIC,      &STEAL_TOPIC,    &HIRE_TOPIC,    &SCOUNDRELS_TOPIC,
    &SHERIFF_TOPIC,    &SHOWDOWN_TOPIC,   &NEW_DAY_TOPIC,  &SCORING_TOPIC, &SECRETS_TOPIC,
    &SAFE_CASES_TOPIC, &CREW_CASES_TOPIC, &CONTROLS_TOPIC, &TALENTS_TOPIC, &TRICK_SAFES_TOPIC,
    &HEADLINES_TOPIC,
};

typedef struct {
    int page;
    float time; /* of the film, which plays once, in silence, and holds its last frame */
} Rulebook;

int rules_page(const Shell *shell)
{
    const Rulebook *book = scene_state(shell, &RULES_SCENE);

    return book->page;
}

void rules_open_at(Shell *shell, int page)
{
    Rulebook *book = scene_push(shell, &RULES_SCENE);

    *book = (Rulebook){page, PAGES[page]->seconds};
}

static void turn_to(Shell *shell, Rulebook *book, int page)
{
    if (page != book->page && page >= 0 && page < RULES_PAGES) {
        *book = (Rulebook){.page = page};
        shell_sound(shell, SOUND_PAGE);
    }
    if (!shell->ui->hotspots.by_pointer) {
        shell->ui->hotspots.hot = HOTSPOT(MANUAL_GO_TO, book->page, 0);
    }
}

static void input(Shell *shell, void *state, const Intent *intent)
{
    Rulebook *book = state;
    bool moves_focus = intent->action == ACTION_UP || intent->action == ACTION_DOWN;
    HotspotId chosen = moves_focus ? shell->ui->hotspots.hot : intent->hotspot;

    if (intent_leaves(intent, MANUAL_CLOSE)) {
        scene_pop(shell);
    } else if (intent->hotspot == MANUAL_REFERENCE) {
        scene_push(shell, &REFERENCE_SCENE);
    } else if (intent->hotspot == MANUAL_REPLAY) {
        book->time = 0;
    } else if (hotspot_kind(chosen) == MANUAL_GO_TO) {
        turn_to(shell, book, hotspot_first(chosen));
    } else if (intent->action == ACTION_SCROLL) {
        turn_to(shell, book, book->page + (intent->y > 0 ? 1 : -1));
    } else if (intent_turn(intent)) {
        turn_to(shell, book, book->page + intent_turn(intent));
    }
}

static void update(Shell *shell, void *state, float seconds)
{
    Rulebook *book = state;

    (void)shell;
    book->time = fminf(book->time + seconds, PAGES[book->page]->seconds);
}

static void draw_contents(const Shot *shot, int open_page, Rect spine)
{
    Ui *ui = shot->ui;

    draw_heading(ui, rect_in(spine, 20, 14, spine.w - 40, 58), say(ui, "menu.rules"), 46);
    for (int page = 0; page < RULES_PAGES; page++) {
        Rect entry = rect_in(spine, 16, 78 + page * ENTRY_H, spine.w - 32, ENTRY_H - 2);
        bool hot = hotspots_add(&ui->hotspots, HOTSPOT(MANUAL_GO_TO, page, 0), entry, ROLE_CHOICE);
        bool open = page == open_page;
        if (open || hot) {
            draw_box(ui->canvas, entry, 8, open ? PAPER : DUSK);
        }
        draw_text(ui, rect_in(entry, 4, 0, 34, entry.h), numeral(ui, page + 1), .size = 22,
                  .colour = open ? RUST : BRASS, .align = ALIGN_RIGHT);
        draw_text(ui, rect_in(entry, 50, 0, entry.w - 56, entry.h),
                  topic_words(PAGES[page], shot, "name"), .size = 25, .colour = open ? INK : WHITE,
                  .align = ALIGN_LEFT);
        if (hot) {
            draw_focus(ui, rect_inset(entry, 4, 4), 6);
        }
    }
    button(ui, MANUAL_REFERENCE, rect_in(spine, 18, 916, spine.w - 36, 56),
           .label = say(ui, "action.help"), .size = 26);
    button(ui, MANUAL_CLOSE, rect_in(spine, 18, 982, spine.w - 36, 56),
           .label = say(ui, "menu.back"), .primary = true);
}

static void draw_header(const Shot *shot, int page, Rect row)
{
    Ui *ui = shot->ui;

    draw_text(ui, rect_in(row, 0, 0, row.w - 340, row.h), topic_words(PAGES[page], shot, "title"),
              .size = 46, .colour = INK, .font = FONT_SIGN, .align = ALIGN_LEFT);
    button(ui, MANUAL_PREVIOUS, rect_in(row, row.w - 280, 0, 76, row.h), .icon = "left",
           .repeats = true, .aside = true, .why = page == 0 ? say(ui, "manual.first_page") : NULL);
    draw_text(ui, rect_in(row, row.w - 200, 0, 120, row.h),
              format(ui, "%d / %d", page + 1, RULES_PAGES), .size = 26, .colour = FADED_INK);
    button(ui, MANUAL_NEXT, rect_in(row, row.w - 76, 0, 76, row.h), .icon = "right",
           .repeats = true, .aside = true,
           .why = page == RULES_PAGES - 1 ? say(ui, "manual.last_page") : NULL);
}

/* Each line of `text` is a paragraph, with a gap under it. */
static void draw_paragraphs(Ui *ui, Rect room, const char *text)
{
    const float gap = 12;
    TextStyle style = {.size = 27, .colour = INK, .align = ALIGN_LEFT, .from_top = true};

    while (*text) {
        int length = (int)strcspn(text, "\n");
        const char *paragraph = format(ui, "%.*s", length, text);
        float used = typeset_height(&ui->type, room.w, paragraph, style) + gap;
        typeset_paragraph(&ui->type, room, paragraph, style);
        room = rect_in(room, 0, used, room.w, room.h - used);
        text += length + (text[length] == '\n');
    }
}

static void draw_columns(const Shot *shot, const Topic *topic, Rect room)
{
    Ui *ui = shot->ui;
    float width = (room.w - (COLUMNS - 1) * GUTTER) / COLUMNS;
    bool has_ruling = false;

    for (int i = 0; i < COLUMNS; i++) {
        Rect column = rect_in(room, i * (width + GUTTER), 0, width, room.h);
        draw_text(ui, rect_in(column, 0, 0, width, 40),
                  topic_words(topic, shot, numeral(ui, i + 1)), .size = 31, .colour = RUST,
                  .font = FONT_SIGN, .align = ALIGN_LEFT);
        canvas_fill(ui->canvas, rect_in(column, 0, 44, width, 2), OLD_PAPER);
        const char *body = topic_words(topic, shot, format(ui, "%d.body", i + 1));
        draw_paragraphs(ui, rect_in(column, 0, 56, width, room.h - 56), body);
        has_ruling |= strstr(body, "†") != NULL;
    }
    if (has_ruling) {
        draw_text(ui, rect_in(room, 0, room.h, room.w, 26), say(ui, "manual.ruling"), .size = 21,
                  .colour = FADED_INK, .align = ALIGN_RIGHT);
    }
}

static void draw(Shell *shell, void *state)
{
    const Rulebook *book = state;
    const Topic *topic = PAGES[book->page];
    Ui *ui = shell->ui;
    Shot shot = shot_at(shell, ui->reduced_motion ? topic->seconds : book->time);
    Rect cover = rect_around(rect_centre(ui->canvas->screen), BOOK_W, BOOK_H);
    Rect paper = rect_in(cover, SPINE_W, 0, BOOK_W - SPINE_W, BOOK_H);
    Rect film = rect_in(paper, (paper.w - FILM_W) / 2, 92, FILM_W, FILM_H);

    draw_veil(ui);
    draw_panel(ui, rect_in(cover, 0, 0, SPINE_W + 30, BOOK_H));
    draw_paper(ui, paper);
    draw_contents(&shot, book->page, rect_in(cover, 0, 0, SPINE_W, BOOK_H));
    draw_header(&shot, book->page, rect_in(film, 0, -74, FILM_W, 56));
    topic_draw(topic, &shot, film);
    prepare_film_sets(ui, film);
    hotspots_add(&ui->hotspots, MANUAL_REPLAY, film, ROLE_ASIDE);
    draw_columns(&shot, topic, rect_in(film, 0, FILM_H + 22, FILM_W, 382));
    ui->moving |= shot.time < topic->seconds;
}

const Scene RULES_SCENE = {.state_size = sizeof(Rulebook),
                           .overlay = true,
                           .input = input,
                           .update = update,
                           .draw = draw};
