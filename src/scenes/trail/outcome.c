/* After a stop's scoring: the stars that it earned, and how its story closes. */
#include "src/scenes/trail/parts.h"

#include "engine/trail/trail.h"

#define STAR_SECONDS 0.45F

typedef struct {
    StarSet stars;
    bool ends_trail;
    float age;
} Outcome;

static void enter(Shell *shell, void *state)
{
    Outcome *outcome = state;
    Trail *trail = trail_load(&(Error){0});

    outcome->stars = client_stars(shell->room);
    outcome->ends_trail = outcome->stars && trail &&
                          trail_find(trail, client_stop(shell->room)->id) == trail->count - 1;
    trail_free(trail);
}

static void input(Shell *shell, void *state, const Intent *intent)
{
    const Outcome *outcome = state;

    if (intent->hotspot == OUTCOME_ONWARD && outcome->ends_trail) {
        story_open_ending(shell);
    } else if (intent->hotspot == OUTCOME_ONWARD) {
        map_open(shell);
    } else if (intent->hotspot == OUTCOME_RETRY) {
        games_rematch(shell);
    } else if (intent_leaves(intent, OUTCOME_SCORES)) {
        scene_pop(shell);
    }
}

static void update(Shell *shell, void *state, float seconds)
{
    Outcome *outcome = state;
    int landing = (int)(outcome->age / STAR_SECONDS);

    outcome->age += seconds;
    if ((int)(outcome->age / STAR_SECONDS) > landing && landing < STAR_COUNT &&
        has_bit(outcome->stars, landing)) {
        shell_sound(shell, SOUND_REP_UP);
    }
}

const char *outcome_verdict(Shell *shell, StarSet stars)
{
    return say(shell->ui, stars ? "trail.won" : "trail.lost",
               stop_words(shell->ui, client_stop(shell->room)->id, "name"));
}

void outcome_draw_summary(Shell *shell, StarSet stars, Rect row)
{
    enum { WIDTH = 860, MARGIN = 24, STAR = 50 };
    Rect panel = centred_cell(row, 0, 1, 0, WIDTH), room = rect_inset(panel, MARGIN, 0);

    draw_panel(shell->ui, panel);
    for (int star = 0; star < STAR_COUNT; star++) {
        draw_star(shell->ui, has_bit(stars, star), rect_fitted(cut_left(&room, STAR, 0), 1));
    }
    draw_text(shell->ui, room,
              say(shell->ui, "trail.goal", goal_words(shell->ui, client_stop(shell->room), 0)),
              .size = 34, .colour = stars ? GOLD : MIST);
}

static void draw_award(Shell *shell, const Outcome *outcome, int star, Rect cell)
{
    enum { SIDE = 150, TAG_W = 150, TAG_H = 32 };
    Ui *ui = shell->ui;
    const Stop *stop = client_stop(shell->room);
    bool won = has_bit(outcome->stars, star);
    float landed = ui->reduced_motion ? 1 : part_of(outcome->age / STAR_SECONDS, star, star + 1);
    Rect place = rect_fitted(cut_top(&cell, SIDE, 6), 1);
    Rect tag = rect_in(place, SIDE, (SIDE - TAG_H) / 2.0F, TAG_W, TAG_H);

    draw_star(ui, false, place);
    if (won && landed > 0) {
        Placement before =
            canvas_stretch(ui->canvas, place, rect_scaled(place, landed + arch(landed) * 0.8F));
        draw_picture_tinted(ui->canvas, "trail/halo", rect_scaled(place, 1.5F), BRASS);
        draw_star(ui, true, place);
        ui->canvas->place = before;
    }
    if (landed == 1 && has_bit(room_earnings(shell->room)->seats[PLAYER_SEAT].stars, star)) {
        draw_tag(ui, tag, say(ui, "trail.new_star"), LIME);
    } else if (!won && has_bit(profile_stars(room_profile(shell->room), stop->id), star)) {
        draw_tag(ui, tag, say(ui, "trail.kept_star"), OLD_PAPER);
    }
    draw_paragraph(ui, cell, goal_words(ui, stop, star), .size = 28, .colour = won ? GOLD : MIST,
                   .from_top = true);
    ui->moving |= landed < 1;
}

static void draw(Shell *shell, void *state)
{
    enum { WIDTH = 1500, HEIGHT = 860, STARS_H = 250, GAP = 24 };
    const Outcome *outcome = state;
    Ui *ui = shell->ui;
    const char *id = client_stop(shell->room)->id;
    MenuItem onward = {OUTCOME_ONWARD, outcome->ends_trail ? "menu.continue" : "trail.to_map"};
    MenuItem retry = {OUTCOME_RETRY, "trail.retry"};
    MenuItem items[] = {outcome->stars ? onward : retry,
                        outcome->stars ? retry : onward,
                        {OUTCOME_SCORES, "trail.scores"}};

    draw_set(ui, "scenes/night");
    Rect room = draw_dialog(ui, WIDTH, HEIGHT, outcome_verdict(shell, outcome->stars));
    Rect awards = cut_top(&room, STARS_H, GAP);

    draw_menu_row(ui, cut_bottom(&room, MENU_ROW_H, GAP), items, SDL_arraysize(items));
    for (int star = 0; star < STAR_COUNT; star++) {
        draw_award(shell, outcome, star, rect_column(awards, star, STAR_COUNT, GAP));
    }
    draw_vignette(ui, id, cut_left(&room, room.h, 2 * GAP));
    draw_dialogue(ui, stop_words(ui, id, outcome->stars ? "won" : "lost"), 0, CLOSING_LINES,
                  outcome->age, room);
}

const Scene OUTCOME_SCENE = {.state_size = sizeof(Outcome),
                             .music = MUSIC_TITLE,
                             .enter = enter,
                             .input = input,
                             .update = update,
                             .draw = draw};
