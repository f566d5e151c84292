/* The last night: the agents ride in, the safes open one by one, and the scores climb. */
#include "engine/rules/names.h"
#include "src/client/audience.h"
#include "src/scenes/audience_note.h"
#include "src/scenes/demo.h"
#include "src/scenes/ending/keepsakes.h"
#include "src/scenes/ending/next_level.h"
#include "src/scenes/ending/tonight.h"
#include "src/scenes/table/table_scene.h"
#include "src/scenes/trail/parts.h"
#include "ui/cards/faces.h"
#include "ui/cards/rule_cards.h"
#include "ui/lang/standing_words.h"
#include "ui/table/words.h"
#include "ui/widgets/widgets.h"

enum { REMATCH = 1, CHANGE_SEATS, LEAVE, RECAP, SAFE, OUTCOME };
enum {
    BOAST_OVERHANG = 34,
    FOOT_TOP = 912,
    TONIGHT_HEIGHT = 70,
    BUTTON_WIDTH = 330,
    BUTTON_HEIGHT = 68,
    FOOT_GAP = 12
};

#define AGENTS_SECONDS 2.8F
#define BEAT_SECONDS 0.9F
#define DEMO_WAIT 7.0F

/* After the agents, each beat opens one safe, then counts one part of every score. */
typedef struct {
    View view;
    SafeId order[SAFE_COUNT];
    int safe_count;
    LeaderLine boast;
    NextLevel next_level;
    StarSet stars;
    Keepsakes keepsakes;
    int part_count;
    float time;
} Scoring;

NextLevel *next_level_on_show(const Shell *shell)
{
    return &((Scoring *)scene_state(shell, &SCORING_SCENE))->next_level;
}

static float beats_at(float time)
{
    return (time - AGENTS_SECONDS) / BEAT_SECONDS;
}

static int last_beat(const Scoring *scoring)
{
    return scoring->safe_count + scoring->part_count - 1;
}

static bool is_counted(const Scoring *scoring)
{
    return beats_at(scoring->time) >= last_beat(scoring);
}

static void enter(Shell *shell, void *state)
{
    Scoring *scoring = state;
    const Table *table = &scoring->view.table;
    uint32_t left[MAX_PLAYERS] = {0};

    client_view(shell->room, &scoring->view);
    for (int i = 0; i < SAFE_COUNT * table->player_count;
         i++) { /* round the table, to keep it close */
        Seat seat = i % table->player_count;
        left[seat] = i < table->player_count ? table->players[seat].safes : left[seat];
        if (left[seat]) {
            scoring->order[scoring->safe_count++] = take_bit(&left[seat]);
        }
    }
    scoring->part_count = score_part_count(client_deck(shell->room));
    scoring->boast = talk_line(shell, client_event_count(shell->room) - 1);
    scoring->keepsakes = keepsakes_of(shell);
    scoring->next_level = next_level_earned(shell);
    scoring->stars = stop_in_play(shell) ? client_stars(shell->room) : 0;
    shell_sound(shell, SOUND_AGENTS);
}

static Showing showing_of(const Shell *shell, const Scoring *scoring)
{
    int beat = (int)floorf(beats_at(scoring->time));
    Showing showing = {client_event_count(shell->room), .scoring = 1};

    for (int i = 0; i < at_most(scoring->safe_count, beat); i++) {
        showing.opened |= bit(scoring->order[i]);
    }
    showing.parts =
        is_counted(scoring) ? SCORE_PART_COUNT : at_least(0, beat - scoring->safe_count + 1);
    return showing;
}

static void advance(Shell *shell, Scoring *scoring, float seconds)
{
    int before = (int)floorf(beats_at(scoring->time)),
        beat = (int)floorf(beats_at(scoring->time += seconds));

    room_show(shell->room, showing_of(shell, scoring));
    if (beat > before && beat >= 0 && before < last_beat(scoring)) {
        Sound counting = beat < scoring->safe_count ? SOUND_SAFE_OPEN : SOUND_SCORE_TICK;
        shell_sound(shell, beat >= last_beat(scoring) ? SOUND_WIN : counting);
    }
}

static void change_seats(Shell *shell)
{
    bool alone = count_bits(client_humans(shell->room)) <= 1 && !phones_invitation(shell->phones);

    scene_switch(shell, &TITLE_SCENE);
    scene_push(shell, alone ? &SETUP_SCENE : &LOBBY_SCENE);
}

static void update(Shell *shell, void *state, float seconds)
{
    Scoring *scoring = state;

    advance(shell, scoring, seconds * shell_speed(shell));
    if (demo_runs_itself(shell) &&
        (beats_at(scoring->time) - last_beat(scoring)) * BEAT_SECONDS > DEMO_WAIT) {
        demo_finish_game(shell);
    } else if (is_counted(scoring) && room_take_call(shell->room)) {
        change_seats(shell);
    }
}

static void input(Shell *shell, void *state, const Intent *intent)
{
    Scoring *scoring = state;

    if (!is_counted(scoring) &&
        (intent->action == ACTION_CONFIRM || intent->action == ACTION_BACK)) {
        advance(shell, scoring,
                (last_beat(scoring) - beats_at(scoring->time) + 0.01F) * BEAT_SECONDS);
    } else if (intent->hotspot == RECAP) {
        scene_push(shell, &RECAP_SCENE);
    } else if (intent->hotspot == REMATCH) {
        games_rematch(shell);
    } else if (intent->hotspot == NEXT_LEVEL) {
        games_rematch_against(shell, scoring->next_level.bots);
    } else if (intent->hotspot == CHANGE_SEATS) {
        change_seats(shell);
    } else if (stop_in_play(shell) && intent_leaves(intent, OUTCOME)) {
        scene_push(shell, &OUTCOME_SCENE);
    } else if (intent_leaves(intent, LEAVE)) {
        scene_switch(shell, &TITLE_SCENE);
    } else {
        keepsakes_input(shell, &scoring->keepsakes, intent);
    }
}

static float opened(const Scoring *scoring, SafeId safe, float beats)
{
    int beat = 0;

    while (scoring->order[beat] != safe) {
        beat++;
    }
    return part_of(beats, beat, beat + 0.6F);
}

static void draw_sheet_bonus(Ui *ui, int bonus, Rect safe)
{
    enum { TAG_W = 52, TAG_H = 30 };

    draw_tag(
        ui,
        rect_around((Point){rect_centre(safe).x, rect_bottom(safe) + TAG_H * 0.75F}, TAG_W, TAG_H),
        signed_numeral(ui, bonus), bonus > 0 ? LIME : CORAL);
}

/* The marks along the top of an open safe, with the lies crossed out. A blank said nothing. */
static void draw_judged_marks(Shell *shell, const Table *table, SafeId safe, int value, Rect rect)
{
    enum { MARK = 42, CROSS = 24 };
    Rect place = rect_in(rect, 0, -MARK * 0.6F, MARK, MARK);

    for (Seat marker = 0; marker < table->player_count; marker++) {
        Mark mark = table->safes[safe].marks[marker];
        int claimed = mark == NONE ? 0 : client_deck(shell->room)->numbers.marks[mark];

        if (claimed == 0) {
            continue;
        }
        typeset_cover(&shell->ui->type, place);
        draw_mark(shell->ui, suit_of(table, marker), claimed, place);
        if (claimed != value) {
            Rect cross = rect_in(place, (MARK - CROSS) / 2.0F, MARK - CROSS / 4.0F, CROSS, CROSS);

            draw_plate(shell->ui->canvas, cross, CROSS / 2.0F, RUST);
            draw_picture_tinted(shell->ui->canvas, "pieces/icon-cross", rect_scaled(cross, 0.6F),
                                WHITE);
        }
        place.x += fminf(MARK - 2, (rect.w - MARK) / (table->player_count - 1));
    }
}

/* Draws a player's safes, and returns the tech counted out of them so far. */
static float draw_safes(Shell *shell, const Scoring *scoring, Seat seat, Rect row, float beats)
{
    Ui *ui = shell->ui;
    const Deck *deck = client_deck(shell->room);
    const Table *table = &scoring->view.table;
    uint32_t safes = table->players[seat].safes;
    int count = count_bits(safes);
    float pitch = fminf(row.w / SDL_max(count, 1), 150), counted = 0;
    View shut = scoring->view;

    memset(shut.pieces, NONE, sizeof shut.pieces);
    for (int i = 0; safes; i++) {
        SafeId safe = take_bit(&safes);
        Rect rect = rect_around(
            (Point){rect_centre(row).x + (i - (count - 1) / 2.0F) * pitch, rect_centre(row).y},
            floorf(pitch - 8), floorf((pitch - 8) * 80 / 76));
        const Portrait *prize = &deck->pieces[scoring->view.pieces[safe]];
        float t = opened(scoring, safe, beats);
        if (t == 0) {
            draw_safe(ui, &shut, deck, safe, rect);
            continue;
        }
        draw_trick_safe(ui, deck, scoring->view.pieces[safe], view_sheet(&scoring->view, safe),
                        rect, ui->reduced_motion ? 1 : ease_out(t));
        draw_judged_marks(shell, table, safe, prize->value, rect);
        if (hotspots_add(&ui->hotspots, HOTSPOT(SAFE, safe, 0), rect, ROLE_INFO)) {
            ui->tooltip = (Tooltip){rect, prize_label(ui, deck, scoring->view.pieces[safe],
                                                      view_sheet(&scoring->view, safe))};
        }
        int worth = view_safe_worth(&scoring->view, deck, safe, seat);
        if (worth != prize->value) {
            draw_sheet_bonus(ui, worth - prize->value, rect);
        }
        counted += worth * t;
    }
    if (count == 0) {
        draw_text(ui, row, say(ui, "scoring.no_safes"), .size = 26, .colour = MIST);
    }
    return counted;
}

static void draw_face(Shell *shell, const Scoring *scoring, Seat seat, Rect panel)
{
    Ui *ui = shell->ui;
    const struct Rival *rival = client_rival(shell->room, seat);
    const Table *table = &scoring->view.table;
    Mood mood = is_counted(scoring) ? seat_mood(table, seat) : MOOD_CALM;
    Rect portrait = rect_in(panel, 16, 16, 132, 132);

    draw_player(ui, suit_of(table, seat), rival, mood, portrait);
    if (seat == table->winner) {
        prepare_player(ui, suit_of(table, seat), rival, portrait);
    }
    if (mood == MOOD_WINNING) {
        draw_leader_line(ui, suit_of(table, seat), scoring->boast,
                         rect_in(panel, -BOAST_OVERHANG, -36, panel.w + 2 * BOAST_OVERHANG, 46));
    }
}

static const char *part_label(Ui *ui, const Deck *deck, const Player *player, int part)
{
    if (part == SCORE_REPUTATION) {
        return say(ui, "scoring.reputation", signed_numeral(ui, player->reputation),
                   numeral(ui, deck->numbers.reputation_worth));
    }
    return say(ui, format(ui, "score.%s", score_part_name(part)));
}

/* At the left of the total, with what broke a tie under it. */
static void draw_placing(Ui *ui, Placing placing, Rect total)
{
    enum { PLACE_W = 84, TIE_H = 30, MARGIN = 8 };

    draw_text(ui, rect_in(total, MARGIN, 0, PLACE_W - MARGIN, total.h),
              say(ui, format(ui, "scoring.place.%d", placing.place)), .size = 38,
              .colour = placing.place == 1 ? GOLD : WHITE);
    if (placing.tie != TIE_NONE) {
        draw_tag(ui, rect_in(total, 0, total.h - MARGIN, total.w, TIE_H),
                 say(ui, placing.tie == TIE_ON_MONEY ? "scoring.tie.money" : "scoring.tie.turn"),
                 GOLD);
    }
}

static void draw_column(Shell *shell, const Scoring *scoring, Seat seat, Rect panel, float beats)
{
    enum { LINES_H = 220 };
    Ui *ui = shell->ui;
    const Table *table = &scoring->view.table;
    Score score = table->scores[seat];
    int suit = suit_of(table, seat);
    bool won = is_counted(scoring) && seat == table->winner;
    float parts[SCORE_PART_COUNT] = {0, score.marks, score.reputation, score.icons, score.earned},
          total = 0;

    if (won) {
        draw_glow(ui->canvas, panel, 16, 40, GOLD);
    }
    draw_panel(ui, panel);
    draw_face(shell, scoring, seat, panel);
    if (table->players[seat].talent != NO_RULE) {
        draw_talent_badge(ui, client_deck(shell->room), table->players[seat].talent,
                          rect_in(panel, 336, 84, 64, 64));
    }
    draw_suit(ui, suit, rect_in(panel, 10, 118, 38, 38));
    draw_picture(ui->canvas, "pieces/coin", rect_in(panel, 156, 90, 34, 34));
    draw_text(ui, rect_in(panel, 156, 36, 248, 46), seat_name(shell, seat), .size = 34,
              .colour = suit_light(suit), .align = ALIGN_LEFT);
    draw_text(ui, rect_in(panel, 198, 88, 120, 38), format(ui, "$%d", table->players[seat].money),
              .size = 28, .colour = MIST, .align = ALIGN_LEFT);
    parts[SCORE_SAFES] = draw_safes(shell, scoring, seat, rect_in(panel, 14, 172, 392, 160), beats);
    for (int part = 0; part < scoring->part_count; part++) {
        float pitch = (float)LINES_H / scoring->part_count;
        Rect row = rect_in(panel, 30, 350 + part * pitch, 360, pitch - 2);
        float start = scoring->safe_count + part - 1,
              t = part == SCORE_SAFES ? 1 : part_of(beats, start, start + 0.6F);
        draw_text(ui, rect_in(row, 0, 0, 290, row.h),
                  part_label(ui, client_deck(shell->room), &table->players[seat], part), .size = 27,
                  .colour = t > 0 ? WHITE : MIST, .align = ALIGN_LEFT);
        draw_text(ui, row, t > 0 ? signed_numeral(ui, lroundf(parts[part] * t)) : "", .size = 30,
                  .colour = parts[part] < 0 ? CORAL : GOLD, .align = ALIGN_RIGHT);
        total += roundf(parts[part] * t);
    }
    Rect sum = rect_in(panel, 20, 584, 380, 96);
    draw_box(ui->canvas, sum, 12, DEEP_TEAL);
    draw_picture(ui->canvas, "pieces/tech", rect_in(panel, 110, 598, 68, 68));
    draw_text(ui, rect_in(panel, 192, 588, 190, 88), numeral(ui, (int)total), .size = 72,
              .colour = TEAL, .font = FONT_SIGN, .align = ALIGN_LEFT);
    if (won) {
        draw_picture(ui->canvas, "pieces/rosette", rect_in(panel, 330, 560, 112, 140));
    }
    if (is_counted(scoring)) {
        draw_placing(ui, final_placing(table, seat), sum);
    }
}

static int winning_margin(const Table *table)
{
    Seat second = 0;

    while (final_placing(table, second).place != 2) {
        second++;
    }
    return table->scores[table->winner].total - table->scores[second].total;
}

static const char *headline(Shell *shell, const Scoring *scoring)
{
    const Table *table = &scoring->view.table;

    if (!is_counted(scoring)) {
        return say(shell->ui, beats_at(scoring->time) < 0 ? "scoring.agents" : "scoring.counting");
    }
    if (stop_in_play(shell)) { /* whose goal need not be to win */
        return outcome_verdict(shell, scoring->stars);
    }
    if (room_lone_seat(shell->room) == table->winner && winning_margin(table) > 0) {
        return say(shell->ui, "scoring.you_win", numeral(shell->ui, winning_margin(table)));
    }
    return say(shell->ui, winner_phrase(table), seat_name(shell, table->winner));
}

static void draw_agents(Ui *ui, Rect area, float time)
{
    float ride = ui->reduced_motion ? 0.5F : time / AGENTS_SECONDS;

    draw_picture(ui->canvas, format(ui, "scenes/agents-%d", (int)(ride * 18) % 2 + 1),
                 (Rect){lerp(-900, ui->canvas->screen.w - 60, ride), area.y + 540, 960, 450});
}

static void draw_foot(Shell *shell, const Scoring *scoring, Rect room)
{
    static const struct {
        HotspotId id;
        int column;
        const char *label;
    } buttons[] = {{RECAP, 2, "scoring.recap"},
                   {REMATCH, 0, "scoring.rematch"},
                   {CHANGE_SEATS, 1, "scoring.change_seats"},
                   {LEAVE, 3, "menu.to_title"}};
    Ui *ui = shell->ui;
    Rect news = cut_top(&room, TONIGHT_HEIGHT, FOOT_GAP);

    room.h = BUTTON_HEIGHT;
    for (size_t i = 0; i < SDL_arraysize(buttons); i++) {
        button(ui, buttons[i].id,
               centred_cell(room, buttons[i].column, SDL_arraysize(buttons),
                            BUTTON_WIDTH + 2 * FOOT_GAP, BUTTON_WIDTH),
               .label = say(ui, buttons[i].label), .primary = buttons[i].id == RECAP, .size = 32);
    }
    if (scoring->next_level.earned) {
        next_level_draw(ui, &scoring->next_level, news);
    } else {
        tonight_draw(shell, news);
    }
}

static void draw_foot_of_stop(Shell *shell, const Scoring *scoring, Rect room)
{
    static const MenuItem items[] = {
        {OUTCOME, "menu.continue"}, {REMATCH, "trail.retry"}, {RECAP, "scoring.recap"}};

    outcome_draw_summary(shell, scoring->stars, cut_top(&room, TONIGHT_HEIGHT, FOOT_GAP));
    draw_menu_row(shell->ui, cut_top(&room, BUTTON_HEIGHT, 0), items, SDL_arraysize(items));
}

static void explain_recap(Ui *ui)
{
    if (ui->hotspots.by_pointer && ui->hotspots.hot == RECAP) {
        ui->tooltip =
            (Tooltip){hotspots_find(&ui->hotspots, RECAP)->rect, say(ui, "scoring.recap.hint")};
    }
}

static void draw_sharpest_eye(Shell *shell, Rect row)
{
    Ui *ui = shell->ui;
    Scorecard card;

    audience_scorecard(shell->room, &card);
    draw_audience_note(ui, row,
                       audience_sharpest((Wording){ui->phrases, ui->language}, &card).text);
}

static void draw(Shell *shell, void *state)
{
    const Scoring *scoring = state;
    Ui *ui = shell->ui;
    int players = scoring->view.table.player_count;
    float time = scoring->time + shell_blend(shell) * TICK_SECONDS * shell_speed(shell);
    Rect area = draw_set(ui, "scenes/night");

    draw_heading(ui, rect_in(area, 110, 72, 1700, 96), headline(shell, scoring), 68);
    ui->moving |= !is_counted(scoring);
    if (beats_at(time) < 0) {
        draw_agents(ui, area, time);
        return;
    }
    for (Seat seat = 0; seat < players; seat++) {
        draw_column(shell, scoring, seat,
                    rect_around((Point){rect_centre(area).x + (seat - (players - 1) / 2.0F) * 456,
                                        area.y + 550},
                                420, 700),
                    beats_at(time));
    }
    if (is_counted(scoring)) {
        draw_sharpest_eye(shell, rect_in(area, 470, 8, 980, 50));
        (stop_in_play(shell) ? draw_foot_of_stop : draw_foot)(
            shell, scoring, rect_in(area, 0, FOOT_TOP, area.w, area.h - FOOT_TOP));
        keepsakes_draw(shell, &scoring->keepsakes, area);
        explain_recap(ui);
    }
}

const Scene SCORING_SCENE = {.state_size = sizeof(Scoring),
                             .music = MUSIC_TITLE,
                             .runs_game = true,
                             .enter = enter,
                             .input = input,
                             .update = update,
                             .draw = draw};
