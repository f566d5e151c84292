/* The showdown: one doubted card at a time, a pause, and the verdict. */
#include "engine/cards/card_text.h"
#include "src/client/audience.h"
#include "src/scenes/audience_note.h"
#include "src/scenes/table/table_scene.h"
#include "ui/cards/faces.h"
#include "ui/cards/rule_cards.h"
#include "ui/lang/standing_words.h"
#include "ui/widgets/widgets.h"

enum { CONTINUE = 1, PORTRAIT = 240, FACE = 46, MAX_VERDICTS = MAX_PLAYERS * TURNS_PER_DAY };
enum { MOST_RULES = 3, RULES_H = 96, RULES_DROP = 56 /* of all that is under them */ };

/* Seconds into a card's moment. Up to the turn, a bluff and the truth are one and the same. */
#define ROLL_AT 0.45F
#define TURN_AT 1.5F
#define STAMP_AT 1.85F
#define NEXT_AT 4.0F
#define READING_SECONDS 1.5F /* more, for a verdict with rules under it */
#define DEMO_WAIT 3.0F

typedef struct {
    Seat owner;
    Slot slot;
    Card card;
    bool honest;
    SeatSet doubters;
    LeaderLine line;
    int first_event;
    int8_t before[MAX_PLAYERS], after[MAX_PLAYERS]; /* reputations */
    RuleId rules[MOST_RULES]; /* that had a say in it; NO_RULE after the last */
} Verdict;

typedef struct {
    View view; /* as the showdown leaves it */
    Verdict verdicts[MAX_VERDICTS];
    int count;
    int current; /* `count` once all are turned up */
    int end;     /* the first Event that is not the showdown's */
    float time;
} Showdown;

static bool follows_from_verdict(const Deck *deck, const Event *event)
{
    if (event->kind == EVENT_RULE_FIRED) {
        return deck->rules[event->rule].clauses[event->amount].moment >= WHEN_FIRST_DUEL;
    }
    return event->kind >= EVENT_DOUBT_WON && event->kind <= EVENT_REPUTATION;
}

static void note_reputations(const Table *table, int8_t reputations[MAX_PLAYERS])
{
    for (Seat seat = 0; seat < table->player_count; seat++) {
        reputations[seat] = table->players[seat].reputation;
    }
}

static void note_rule(Verdict *verdict, RuleId rule)
{
    for (int i = 0; i < MOST_RULES; i++) {
        if (verdict->rules[i] == NO_RULE || verdict->rules[i] == rule) {
            verdict->rules[i] = rule;
            return;
        }
    }
}

static void note_changes(Verdict *verdict, const Table *table, const Deck *deck, Seat seat,
                         Figure figure)
{
    Clauses changes = table_clauses(table, deck, seat, CLAUSE_CHANGE);

    for (int i = 0; i < changes.count; i++) {
        if (changes.each[i].clause->figure == figure) {
            note_rule(verdict, changes.each[i].rule);
        }
    }
}

/* The rules that excuse the card, or that change what a bluff costs and pays. */
static void note_stakes(Verdict *verdict, const Table *table, const Deck *deck, RuleId excuse)
{
    if (verdict->honest) {
        note_rule(verdict, excuse);
        return;
    }
    note_changes(verdict, table, deck, verdict->owner, FIGURE_BLUFF_PENALTY);
    for (uint32_t doubters = verdict->doubters; doubters;) {
        note_changes(verdict, table, deck, take_bit(&doubters), FIGURE_CATCH_REWARD);
    }
}

int showdown_open(Shell *shell, const View *before, int first)
{
    Showdown *showdown = scene_push(shell, &SHOWDOWN_SCENE);
    Table *table = &showdown->view.table;
    int index = first;

    showdown->view = *before;
    for (; index < client_event_count(shell->room); index++) {
        Event event = client_event(shell->room, index);
        if (event.kind == EVENT_VERDICT) {
            Verdict *verdict = &showdown->verdicts[showdown->count++];
            *verdict = (Verdict){event.seat,
                                 event.slot,
                                 event.card,
                                 event_shows_honest(&event),
                                 .doubters = table->players[event.seat].slots[event.slot].doubters,
                                 .line = talk_line(shell, index),
                                 .first_event = index};
            note_reputations(table, verdict->before);
            note_stakes(verdict, table, client_deck(shell->room), event.rule);
        } else if (showdown->count == 0 ||
                   !follows_from_verdict(client_deck(shell->room), &event)) {
            break;
        } else if (event.kind == EVENT_RULE_FIRED) {
            note_rule(&showdown->verdicts[showdown->count - 1], event.rule);
        }
        table_apply_event(table, &event);
        note_reputations(table, showdown->verdicts[showdown->count - 1].after);
    }
    showdown->end = index;
    return index;
}

static void advance(Shell *shell, Showdown *showdown, float seconds)
{
    float before = showdown->time, now = showdown->time += seconds;

    if (showdown->current == showdown->count) {
        return;
    }
    if (before < STAMP_AT && now >= STAMP_AT) {
        shell_sound(shell,
                    showdown->verdicts[showdown->current].honest ? SOUND_HONEST : SOUND_BLUFF);
    } else if (before < TURN_AT && now >= TURN_AT) {
        shell_sound(shell, SOUND_CARD_FLIP);
    } else if (before < ROLL_AT && now >= ROLL_AT) {
        shell_sound(shell, SOUND_DRUMROLL);
    }
    if (now >= NEXT_AT + (showdown->verdicts[showdown->current].rules[0] ? READING_SECONDS : 0)) {
        showdown->current++;
        showdown->time = 0;
    }
}

static int judged_count(const Showdown *showdown)
{
    return at_most(showdown->count, showdown->current + (showdown->time >= STAMP_AT));
}

static void update(Shell *shell, void *state, float seconds)
{
    Showdown *showdown = state;

    advance(shell, showdown, seconds * shell_speed(shell));
    int judged = judged_count(showdown);

    room_show(
        shell->room,
        (Showing){judged < showdown->count ? showdown->verdicts[judged].first_event : showdown->end,
                  showdown->current < showdown->count ? showdown->current + 1 : 0});
    if (showdown->current < showdown->count) {
        audio_want_music(shell->ui->audio, MUSIC_SHOWDOWN);
    } else {
        shell_play_day_music(shell, &showdown->view.table);
    }
    if (!room_screen_seats(shell->room) && showdown->current == showdown->count &&
        showdown->time > DEMO_WAIT) {
        scene_pop(shell);
    }
}

static void input(Shell *shell, void *state, const Intent *intent)
{
    Showdown *showdown = state;

    if (intent->hotspot == CONTINUE) {
        table_rest_pointer(shell, scene_state(shell, &TABLE_SCENE));
        scene_pop(shell);
    } else if (intent->action == ACTION_BACK) {
        scene_push(shell, &PAUSE_SCENE);
    } else if (intent->action == ACTION_CONFIRM) {
        advance(shell, showdown,
                showdown->time < STAMP_AT ? STAMP_AT + 0.3F - showdown->time : NEXT_AT);
    }
}

static void draw_stamp(Ui *ui, const Verdict *verdict, Rect stamp, float t)
{
    Placement before = canvas_stretch(
        ui->canvas, stamp, rect_scaled(stamp, ui->reduced_motion ? 1 : lerp(1.8F, 1, ease_out(t))));

    canvas_fade(ui->canvas, t);
    draw_verdict_stamp(ui, verdict->honest, stamp);
    ui->canvas->place = before;
}

static const char *steps_label(Shell *shell, int steps)
{
    Ui *ui = shell->ui;

    return format(
        ui, "%s",
        reputation_words(ui->phrases, ui->language, client_deck(shell->room), steps).text);
}

static const char *reputation_change(Shell *shell, const Verdict *verdict, Seat seat)
{
    int change = verdict->after[seat] - verdict->before[seat];

    return change ? steps_label(shell, change)
                  : say(shell->ui,
                        verdict->rules[0] == NO_RULE ? "showdown.track_end" : "showdown.unchanged");
}

static void draw_owner(Shell *shell, const Showdown *showdown, const Verdict *verdict, Rect panel,
                       bool judged)
{
    Ui *ui = shell->ui;
    int suit = suit_of(&showdown->view.table, verdict->owner);
    const struct Rival *rival = client_rival(shell->room, verdict->owner);
    Rect portrait = rect_in(panel, 110, 26, PORTRAIT, PORTRAIT);

    draw_panel(ui, panel);
    draw_player(ui, suit, rival, judged ? verdict_mood(verdict->honest) : MOOD_DOUBTED, portrait);
    if (!judged) { /* once more, beside the card that it went with */
        draw_tell(ui, rival, &showdown->view.table.players[verdict->owner], verdict->slot,
                  portrait);
    }
    draw_text(ui, rect_in(panel, 20, 274, 420, 46), seat_name(shell, verdict->owner), .size = 36,
              .colour = suit_light(suit));
    draw_text(ui, rect_in(panel, 20, 320, 420, 44),
              say(ui, "showdown.claim", card_label(verdict->slot)), .size = 32, .colour = WHITE);
    if (judged) {
        draw_text(ui, rect_in(panel, 20, 368, 420, 40),
                  verdict->honest ? say(ui, verdict->card == verdict->slot ? "showdown.cleared"
                                                                           : "showdown.excused")
                                  : reputation_change(shell, verdict, verdict->owner),
                  .size = 30, .colour = verdict->honest ? LIME : CORAL);
        draw_leader_line(ui, suit, verdict->line, rect_in(panel, 20, 410, 420, 70));
    }
}

static void draw_doubters(Shell *shell, const Showdown *showdown, const Verdict *verdict,
                          Rect panel, float judged)
{
    Ui *ui = shell->ui;
    uint32_t doubters = verdict->doubters;
    Rect row = rect_in(panel, 28, 84 + (3 - count_bits(doubters)) * 65, 404, 120);

    draw_panel(ui, panel);
    draw_heading(ui, rect_in(panel, 20, 22, 420, 50), say(ui, "showdown.doubters"), 34);
    for (; doubters; row.y += 130) {
        Seat seat = take_bit(&doubters);
        Rect figure = rect_in(row, 0, 0, 90, 120);
        bool cheering = judged > 0 && judged < 1 && !verdict->honest && !ui->reduced_motion;
        draw_walking_henchman(ui, suit_of(&showdown->view.table, seat), figure,
                              cheering ? judged * 4 : 0);
        draw_text(ui, rect_in(row, 110, 16, 294, 44), seat_name(shell, seat), .size = 32,
                  .colour = suit_light(suit_of(&showdown->view.table, seat)), .align = ALIGN_LEFT);
        if (judged > 0 && verdict->honest) {
            draw_picture(
                ui->canvas, "pieces/bars",
                rect_moved(figure, 0,
                           ui->reduced_motion ? 0 : -70 * (1 - ease_out(fminf(judged * 3, 1)))));
        }
        if (judged > 0) {
            draw_text(ui, rect_in(row, 110, 62, 294, 40),
                      verdict->honest ? say(ui, "showdown.jailed")
                                      : reputation_change(shell, verdict, seat),
                      .size = 28, .colour = verdict->honest ? CORAL : LIME, .align = ALIGN_LEFT);
        }
    }
}

static void draw_guesses(Shell *shell, const Verdict *verdict, Rect row)
{
    Ui *ui = shell->ui;
    Scorecard card;

    audience_scorecard(shell->room, &card);
    Sentence words = audience_on_claim((Wording){ui->phrases, ui->language}, &card,
                                       scorecard_find(&card, verdict->owner, verdict->slot));

    draw_audience_note(ui, row, words.text);
}

static void draw_rules(Shell *shell, const Verdict *verdict, Rect row)
{
    enum { ENTRY_W = 610, GAP = 10 };
    int count = 0;

    while (count < MOST_RULES && verdict->rules[count] != NO_RULE) {
        count++;
    }
    for (int i = 0; i < count; i++) {
        Rect entry = centred_cell(row, i, count, ENTRY_W + GAP, ENTRY_W);
        draw_plate(shell->ui->canvas, entry, 12, NIGHT);
        draw_rule_entry(shell->ui, &client_deck(shell->room)->rules[verdict->rules[i]],
                        rect_inset(entry, GAP, 6), 23, false);
    }
}

static void draw_verdict(Shell *shell, const Showdown *showdown, Rect area)
{
    Ui *ui = shell->ui;
    const Verdict *verdict = &showdown->verdicts[showdown->current];
    float time = showdown->time + shell_blend(shell) * TICK_SECONDS * shell_speed(shell);
    float turned = part_of(time, TURN_AT, STAMP_AT),
          dread = turned > 0 ? 0 : part_of(time, ROLL_AT, TURN_AT);
    Rect card = rect_in(area, 814, 250, 292, 408);

    draw_owner(shell, showdown, verdict, rect_in(area, 250, 220, 460, 496), time >= STAMP_AT);
    draw_doubters(shell, showdown, verdict, rect_in(area, 1210, 220, 460, 496),
                  part_of(time, STAMP_AT, STAMP_AT + 1));
    if (!ui->reduced_motion) {
        card = rect_moved(card, 5 * dread * sinf(time * 70),
                          120 * (1 - ease_out(part_of(time, 0, ROLL_AT))));
    }
    if (time >= STAMP_AT) {
        draw_picture_tinted(ui->canvas, "pieces/burst", rect_around(rect_centre(card), 640, 640),
                            verdict->honest ? LIME : CORAL);
        draw_guesses(shell, verdict,
                     rect_in(area, 110,
                             984 + (showdown->view.table.variants ? RULES_DROP * 0.6F : 0), 1700,
                             60));
        draw_rules(shell, verdict, rect_in(area, 0, 756, area.w, RULES_H));
    }
    draw_card_turning(ui, suit_of(&showdown->view.table, verdict->owner), verdict->card, card,
                      ui->reduced_motion ? floorf(turned) : turned);
    draw_stamp(ui, verdict, rect_in(area, 780, 610, 360, 135),
               part_of(time, STAMP_AT - 0.02F, STAMP_AT + 0.16F));
    ui->moving = true;
}

/* The day's doubted cards in a row: those still to come are face down. */
static void draw_docket(Shell *shell, const Showdown *showdown, Rect area)
{
    Ui *ui = shell->ui;

    for (int i = 0; i < showdown->count; i++) {
        const Verdict *verdict = &showdown->verdicts[i];
        bool judged = i < judged_count(showdown);
        Rect card = rect_around(
            (Point){rect_centre(area).x + (i - (showdown->count - 1) / 2.0F) * 116, area.y + 860},
            88, 123);
        Rect tag = rect_in(card, -12, 128, 112, 32);
        if (i == showdown->current) {
            draw_glow(ui->canvas, card, 8, 18, GOLD);
        }
        draw_poker_card(ui, suit_of(&showdown->view.table, verdict->owner),
                        judged ? verdict->card : NONE, card);
        draw_player(ui, suit_of(&showdown->view.table, verdict->owner),
                    client_rival(shell->room, verdict->owner), MOOD_CALM,
                    rect_in(card, -12, -10, FACE, FACE));
        draw_plate(ui->canvas, tag, 8, NIGHT);
        draw_text(ui, rect_inset(tag, 4, 0),
                  say(ui,
                      !judged           ? "docket.claim"
                      : verdict->honest ? "docket.honest"
                                        : "docket.bluff",
                      card_label(verdict->slot)),
                  .size = 22,
                  .colour = !judged           ? WHITE
                            : verdict->honest ? LIME
                                              : CORAL);
    }
}

/* For a reputation that ends the night where it began. */
static const char *no_change_label(Ui *ui, const Showdown *showdown, Seat seat)
{
    int won = 0;

    for (int i = 0; i < showdown->count; i++) {
        won += at_least(0, showdown->verdicts[i].after[seat] - showdown->verdicts[i].before[seat]);
    }
    return say(ui, won ? "showdown.evened" : "showdown.unchanged", numeral(ui, won));
}

static const char *lead_key(const Showdown *showdown, const Deck *deck, SeatSet front)
{
    if (count_bits(front) > 1) {
        return "showdown.tied";
    }
    return standing_is_sure(&showdown->view, deck, lowest_bit(front)) ? "showdown.leads"
                                                                      : "showdown.may_lead";
}

/* A seat's score, and what tonight has done to it. The last night's is left to the scoring. */
static void draw_standing(Shell *shell, const Showdown *showdown, Seat seat, Rect panel)
{
    enum { PADDING = 16, NAME_H = 44, SCORE_H = 58, LINE_H = 34, TAG_W = 200, TAG_H = 44 };
    Ui *ui = shell->ui;
    const Deck *deck = client_deck(shell->room);
    const Player *player = &showdown->view.table.players[seat];
    bool estimate = shell_setting(shell, SETTING_AID_ODDS);
    RunningScore standing = standing_of(&showdown->view, deck, seat);
    bool is_last = showdown->view.table.day == showdown->view.table.days;
    SeatSet front = is_last ? 0 : standing_front(&showdown->view, deck, estimate);
    int steps = showdown->count ? player->reputation - showdown->verdicts[0].before[seat] : 0;
    Rect room = rect_inset(panel, PADDING, PADDING + 8);

    draw_panel(ui, panel);
    draw_player(ui, player->leader, client_rival(shell->room, seat), MOOD_CALM,
                rect_fitted(cut_top(&room, PORTRAIT, 4), 1));
    draw_text(ui, cut_top(&room, NAME_H, 0), seat_name(shell, seat), .size = 32,
              .colour = suit_light(player->leader));
    draw_text(ui, cut_top(&room, SCORE_H, 0),
              say(ui, "showdown.score", is_last ? "?" : standing_label(&standing, estimate).text),
              .size = 48, .colour = TEAL);
    draw_text(ui, cut_top(&room, LINE_H, 0),
              steps ? steps_label(shell, steps) : no_change_label(ui, showdown, seat), .size = 26,
              .colour = !steps      ? MIST
                        : steps > 0 ? LIME
                                    : CORAL);
    draw_text(ui, cut_top(&room, LINE_H, 0),
              say(ui, "showdown.in_jail", numeral(ui, player->jailed)), .size = 26, .colour = MIST);
    if (has_bit(front, seat)) {
        draw_tag(ui, rect_around((Point){rect_centre(panel).x, panel.y}, TAG_W, TAG_H),
                 say(ui, lead_key(showdown, deck, front)), GOLD);
    }
}

static void draw_standings(Shell *shell, const Showdown *showdown, Rect area)
{
    enum { ROW_TOP = 212, PANEL_W = 340, PANEL_H = 456, PITCH = 370 };
    Ui *ui = shell->ui;
    int players = showdown->view.table.player_count;

    for (Seat seat = 0; seat < players; seat++) {
        draw_standing(shell, showdown, seat,
                      centred_cell(rect_in(area, 0, ROW_TOP, area.w, PANEL_H), seat, players, PITCH,
                                   PANEL_W));
    }
    if (showdown->count == 0) {
        draw_text(ui, rect_in(area, 260, 830, 1400, 60), say(ui, "showdown.none"), .size = 40,
                  .colour = WHITE, .outlined = true);
    }
    button(ui, CONTINUE, rect_in(area, 790, 696, 340, 72), .label = say(ui, "menu.continue"),
           .primary = true, .size = 32);
    ui->moving |= !room_screen_seats(shell->room);
}

static void draw(Shell *shell, void *state)
{
    const Showdown *showdown = state;
    Ui *ui = shell->ui;
    Rect area = draw_set(ui, "scenes/saloon");

    draw_heading(ui, rect_in(area, 360, 56, 1200, 120),
                 say(ui, "showdown.title", numeral(ui, showdown->view.table.day)), 84);
    draw_docket(shell, showdown,
                rect_moved(area, 0, showdown->view.table.variants ? RULES_DROP : 0));
    if (showdown->current < showdown->count) {
        draw_verdict(shell, showdown, area);
    } else {
        draw_standings(shell, showdown, area);
    }
    for (int i = showdown->current; i < SDL_min(showdown->current + 2, showdown->count); i++) {
        prepare_player(ui, suit_of(&showdown->view.table, showdown->verdicts[i].owner),
                       client_rival(shell->room, showdown->verdicts[i].owner),
                       (Rect){0, 0, PORTRAIT, PORTRAIT});
    }
    if (showdown->view.table.day == showdown->view.table.days) {
        prepare_backdrop(ui->canvas, "scenes/night");
    }
}

const Scene SHOWDOWN_SCENE = {.state_size = sizeof(Showdown),
                              .runs_game = true,
                              .input = input,
                              .update = update,
                              .draw = draw};
