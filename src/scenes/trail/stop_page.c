/* A stop's page: what is different there, its stars and its rivals. It opens over the map, to be
 * played from, and over the stop's own game, to be looked up. */
#include "src/scenes/trail/parts.h"

#include "engine/rivals/rival.h"
#include "engine/trail/trail.h"
#include "ui/cards/faces.h"

typedef struct {
    Stop *opened;    /* NULL over a game, whose stop is borrowed */
    bool unfinished; /* there is a game of this stop to go back to */
    bool replaces;   /* playing would put a game aside */
} StopPage;

void stop_page_open(Shell *shell, const char *id)
{
    Profile *profile = room_profile(shell->room);
    Error error;
    Stop *stop = trail_open_stop(id, &error);

    if (!stop) {
        toast_trouble(&shell->toast, "trail.trouble", &error);
        return;
    }
    *(StopPage *)scene_push(shell, &STOP_SCENE) = (StopPage){
        stop, strcmp(room_unfinished_stop(shell->room), id) == 0, room_can_continue(shell->room)};
    if (!profile_has_seen(profile, id)) {
        profile_note_seen(profile, id);
        story_open_stop(shell, id);
    }
}

void stop_page_open_running(Shell *shell)
{
    scene_push(shell, &STOP_SCENE);
}

static const Stop *stop_of(const Shell *shell, const StopPage *page)
{
    return page->opened ? page->opened : client_stop(shell->room);
}

static void leave(Shell *shell, void *state)
{
    (void)shell;
    stop_free(((StopPage *)state)->opened);
}

static void input(Shell *shell, void *state, const Intent *intent)
{
    const StopPage *page = state;
    Error error;

    switch (intent_leaves(intent, STOP_BACK) ? STOP_BACK : intent->hotspot) {
    case STOP_PLAY: /* the map shows no game, so it may stay open until the deal has worked */
        if (room_deal_stop(shell->room, page->opened, room_profile(shell->room)->name, &error)) {
            games_show_deal(shell);
        } else {
            toast_trouble(&shell->toast, "trail.trouble", &error);
        }
        break;
    case STOP_CONTINUE:
        games_continue(shell);
        break;
    case STOP_RETRY:
        games_rematch(shell);
        break;
    case STOP_STORY:
        story_open_stop(shell, stop_of(shell, page)->id);
        break;
    case STOP_MAP:
        map_open(shell);
        break;
    case STOP_BACK:
        scene_pop(shell);
        break;
    default:
        break;
    }
}

static void draw_subheading(Ui *ui, Rect *room, const char *words)
{
    enum { HEIGHT = 40 };

    draw_text(ui, cut_top(room, HEIGHT, 4), words, .size = 28, .colour = BRASS, .font = FONT_SIGN,
              .align = ALIGN_LEFT);
}

static void draw_rivals(Ui *ui, const Stop *stop, Rect row)
{
    enum { NAME_H = 38, GAP = 16 };
    int count = stop->player_count - 1;

    for (int i = 0; i < count; i++) {
        const StopSeat *seat = &stop->seats[PLAYER_SEAT + 1 + i];
        const Rival *rival = rival_named(seat->rival);
        Rect cell = rect_column(row, i, at_least(2, count), GAP);

        draw_player(ui, seat->leader, rival, MOOD_CALM, cut_left(&cell, cell.h, GAP));
        draw_text(ui, cut_top(&cell, NAME_H, 0),
                  rival ? rival_name(ui, rival)
                        : say(ui, format(ui, "leader.%s", leader_id(seat->leader))),
                  .size = 30, .colour = suit_light(seat->leader), .align = ALIGN_LEFT);
        if (rival) {
            draw_paragraph(ui, cell, say(ui, format(ui, "rival.%s.manner", rival->id)), .size = 25,
                           .colour = WHITE, .align = ALIGN_LEFT, .from_top = true);
        }
    }
}

static void draw_terms(Shell *shell, const Stop *stop, Rect room)
{
    enum { TWIST_H = 124, GOAL_H = 56, GAP = 14 };
    Ui *ui = shell->ui;
    StarSet earned = profile_stars(room_profile(shell->room), stop->id);

    draw_subheading(ui, &room, say(ui, stop->heist ? "trail.the_job" : "trail.different"));
    Rect twist = cut_top(&room, TWIST_H, GAP);
    draw_paper(ui, twist);
    draw_paragraph(ui, rect_inset(twist, 24, 10), stop_words(ui, stop->id, "twist"), .size = 32,
                   .colour = INK, .align = ALIGN_LEFT);
    draw_subheading(ui, &room, say(ui, "trail.stars"));
    for (int star = 0; star < STAR_COUNT; star++) {
        Rect row = cut_top(&room, GOAL_H, 2);

        draw_star(ui, has_bit(earned, star), cut_left(&row, GOAL_H, GAP));
        draw_text(ui, row, goal_words(ui, stop, star), .size = 32, .colour = WHITE,
                  .align = ALIGN_LEFT);
    }
    draw_text(ui, room, say(ui, "trail.feats_need_goal"), .size = 23, .colour = MIST,
              .align = ALIGN_LEFT);
}

static void draw_buttons(Ui *ui, const StopPage *page, Rect row)
{
    static const MenuItem fresh[] = {
        {STOP_PLAY, "trail.play"}, {STOP_STORY, "trail.story"}, {STOP_BACK, "menu.back"}};
    static const MenuItem unfinished[] = {{STOP_CONTINUE, "menu.continue"},
                                          {STOP_PLAY, "trail.start_over"},
                                          {STOP_STORY, "trail.story"},
                                          {STOP_BACK, "menu.back"}};
    static const MenuItem running[] = {
        {STOP_BACK, "pause.resume"}, {STOP_RETRY, "trail.start_over"}, {STOP_MAP, "trail.to_map"}};

    if (!page->opened) {
        draw_menu_row(ui, row, running, SDL_arraysize(running));
    } else if (page->unfinished) {
        draw_menu_row(ui, row, unfinished, SDL_arraysize(unfinished));
    } else {
        draw_menu_row(ui, row, fresh, SDL_arraysize(fresh));
    }
}

static void draw(Shell *shell, void *state)
{
    enum { WIDTH = 1600, HEIGHT = 920, PICTURE = 400, RIVALS_H = 150, NOTE_H = 34, GAP = 36 };
    const StopPage *page = state;
    const Stop *stop = stop_of(shell, page);
    Ui *ui = shell->ui;
    Rect room = draw_dialog(ui, WIDTH, HEIGHT, stop_words(ui, stop->id, "name"));

    draw_buttons(ui, page, cut_bottom(&room, MENU_ROW_H, 6));
    draw_text(ui, cut_bottom(&room, NOTE_H, 6),
              page->replaces && !page->unfinished ? say(ui, "title.replaces") : "", .size = 23,
              .colour = GOLD);
    draw_rivals(ui, stop, cut_bottom(&room, RIVALS_H, GAP / 2.0F));

    Rect side = cut_left(&room, PICTURE, GAP);
    draw_vignette(ui, stop->id, cut_top(&side, PICTURE, 0));
    draw_text(ui, side,
              stop->heist
                  ? say(ui, "trail.heist")
                  : say(ui, "trail.size", numeral(ui, stop->player_count), numeral(ui, stop->days)),
              .size = 28, .colour = GOLD);
    draw_terms(shell, stop, room);
}

const Scene STOP_SCENE = {
    .state_size = sizeof(StopPage), .overlay = true, .input = input, .draw = draw, .leave = leave};
