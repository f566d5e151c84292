#include "src/scenes/ending/recap/recap.h"

#include "src/scenes/ending/coach/words.h"
#include "src/scenes/ending/replay.h"
#include "src/scenes/scenes.h"

#define REVEAL_SECONDS 1.3F

static const struct {
    const char *name;
    void (*draw)(Ui *ui, const Recap *recap, Rect room);
} PAGES[PAGE_COUNT] = {
    {"recap.bluffs", draw_bluffs_page}, {"recap.marks", draw_marks_page},
    {"recap.safes", draw_safes_page},   {"recap.scores", draw_scores_page},
    {"recap.awards", draw_awards_page}, {"recap.coach", draw_coach_page},
};

static void reveal(Shell *shell, Recap *recap)
{
    recap->shown = shell->ui->reduced_motion;
    shell_sound(shell, SOUND_PAGE);
}

static void enter(Shell *shell, void *state)
{
    Recap *recap = state;

    recap->record = room_finished_record(shell->room);
    story_tell(&recap->story, recap->record);
    recap->coaching = coaching_of(recap->record);
    recap->lies = (Pager){.count = recap->story.lie_count, .per_page = LIES_ACROSS * LIES_DOWN};
    reveal(shell, recap);
}

static void leave(Shell *shell, void *state)
{
    (void)shell;
    coaching_close(&((Recap *)state)->coaching);
}

static void turn_to(Shell *shell, Recap *recap, RecapPage page, Seat pupil)
{
    recap->page = page;
    if (page == PAGE_COACH) {
        coaching_turn_to(&recap->coaching, pupil);
        coaching_poll(&recap->coaching, false);
    }
    reveal(shell, recap);
}

/* Just before the move, so that it can be watched, or played afresh. */
static void replay_annotation(Shell *shell, const Recap *recap, const Annotation *annotation)
{
    if (annotation) {
        replay_open_with_note(shell, recap->record, annotation->dilemma.position,
                              recap->coaching.seat,
                              coach_note(shell->ui, recap->record, annotation));
    }
}

static void input(Shell *shell, void *state, const Intent *intent)
{
    Recap *recap = state;
    const Story *story = &recap->story;
    int which = hotspot_first(intent->hotspot);

    if (recap->page == PAGE_MARKS && pager_input(&recap->lies, RECAP_PAGER, intent)) {
        reveal(shell, recap);
    }
    switch (intent_leaves(intent, RECAP_BACK) ? RECAP_BACK : hotspot_kind(intent->hotspot)) {
    case RECAP_BACK:
        scene_pop(shell);
        break;
    case RECAP_TAB:
        turn_to(shell, recap, which, recap->coaching.seat);
        break;
    case RECAP_PUPIL:
        turn_to(shell, recap, PAGE_COACH, which);
        break;
    case RECAP_ANNOTATION:
        replay_annotation(shell, recap, coaching_annotation(&recap->coaching, which));
        break;
    case RECAP_REMATCH:
        games_rematch(shell);
        break;
    case RECAP_REPLAY:
        replay_open(shell, recap->record, 0);
        break;
    case RECAP_PLAN:
    case RECAP_TURN:
        replay_open(shell, recap->record, story->plans[which].move + 1);
        break;
    case RECAP_LIE:
        replay_open(shell, recap->record, story->lies[pager_first(&recap->lies) + which].move + 1);
        break;
    default:
        break;
    }
}

static void update(Shell *shell, void *state, float seconds)
{
    Recap *recap = state;

    if (recap->page == PAGE_COACH &&
        coaching_poll(&recap->coaching, shell->ui->canvas->synchronous)) {
        reveal(shell, recap);
    }
    recap->shown = fminf(recap->shown + seconds / REVEAL_SECONDS, 1);
}

void draw_empty_page(Ui *ui, Rect room, const char *words)
{
    Rect panel = rect_around(rect_centre(room), 900, 320);

    draw_panel(ui, panel);
    draw_picture(ui->canvas, "pieces/star", rect_in(panel, 395, 40, 110, 110));
    draw_paragraph(ui, rect_in(panel, 50, 160, 800, 130), words, .size = 36, .colour = WHITE);
}

static void draw(Shell *shell, void *state)
{
    const Recap *recap = state;
    Ui *ui = shell->ui;
    Rect area = draw_set(ui, "scenes/night"), footer = rect_in(area, 0, 972, area.w, 72);

    draw_heading(ui, rect_in(area, 360, 22, 1200, 96), say(ui, "recap.title"), 72);
    for (RecapPage page = 0; page < PAGE_COUNT; page++) {
        button(ui, HOTSPOT(RECAP_TAB, page, 0),
               centred_cell(rect_in(area, 0, 132, area.w, 62), page, PAGE_COUNT, 290, 270),
               .label = say(ui, PAGES[page].name), .primary = page == recap->page, .size = 30);
    }
    button(ui, RECAP_BACK, centred_cell(footer, 0, 3, 370, 340), .label = say(ui, "menu.back"),
           .size = 32);
    button(ui, RECAP_REPLAY, centred_cell(footer, 1, 3, 370, 340), .label = say(ui, "recap.replay"),
           .size = 32);
    button(ui, RECAP_REMATCH, centred_cell(footer, 2, 3, 370, 340),
           .label = say(ui, "scoring.rematch"), .size = 32, .primary = true);
    if (recap->page == PAGE_MARKS) {
        draw_pager(ui, &recap->lies, RECAP_PAGER, 0, rect_in(footer, 1580, 6, 280, 60));
    } else if (recap->page == PAGE_COACH) {
        draw_coach_foot(ui, recap, rect_inset(footer, 64, 0));
    }
    PAGES[recap->page].draw(ui, recap, rect_in(area, 60, 220, 1800, 724));
    ui->moving |= recap->shown < 1;
}

const Scene RECAP_SCENE = {.state_size = sizeof(Recap),
                           .music = MUSIC_TITLE,
                           .enter = enter,
                           .input = input,
                           .update = update,
                           .draw = draw,
                           .leave = leave};
