#include "ui/motion/flights.h"

#include "ui/table/parts/parts.h"
#include "ui/widgets/widgets.h"

Placement fly(const Flight *flight, Rect drawn, Rect from, Rect to, float t)
{
    Canvas *canvas = flight->ui->canvas;

    if (flight->ui->reduced_motion) {
        Placement before = canvas_stretch(canvas, drawn, to);
        canvas_fade(canvas, fminf(t * 2, 0.999F));
        return before;
    }
    Rect at = rect_lerp(from, to, ease(t));
    at.y -= arch(t) * fminf(fabsf(to.x - from.x) / 6, 60);
    Placement before = canvas_stretch(canvas, drawn, at);
    canvas->place.in_motion = true;
    return before;
}

void draw_ripple(const Flight *flight, Rect rect, Rgba colour, float t)
{
    float out = flight->ui->reduced_motion ? 4 : 22 * ease_out(t);

    if (t > 0) {
        draw_ring(flight->ui->canvas, rect_inset(rect, -out, -out), 14, 6,
                  colour_faded(colour, 1 - t));
    }
}

static void show_day_banner(const Flight *flight)
{
    Ui *ui = flight->ui;
    const Table *table = &flight->after->table;
    Rect banner = rect_around(rect_centre(flight->layout->town), 620, 170);
    float in = ease_out(part_of(flight->t, 0, 0.2F));
    Placement before = canvas_fade(ui->canvas, in - part_of(flight->t, 0.85F, 1));

    banner.y -= ui->reduced_motion ? 0 : 60 * (1 - in);
    draw_panel(ui, banner);
    draw_heading(ui, rect_in(banner, 20, 18, 580, 84),
                 say(ui, "banner.day", numeral(ui, table->day)), 68);
    draw_text(ui, rect_in(banner, 20, 106, 580, 44),
              say(ui, table->day == table->days ? "banner.last_day" : "banner.limit",
                  numeral(ui, table->day)),
              .size = 28, .colour = WHITE);
    ui->canvas->place = before;
}

static void show_day(const Flight *flight)
{
    (table_headline(&flight->after->table) == NO_RULE ? show_day_banner : show_front_page)(flight);
}

static void show_turn(const Flight *flight)
{
    draw_ripple(flight, flight->seat->leader, GOLD, flight->t);
}

static void show_ability(const Flight *flight)
{
    uint8_t space = flight->event->space;

    draw_ripple(flight, space < CREW_SPACES ? flight->seat->crew[space] : flight->seat->leader,
                GOLD, flight->t);
}

static void show_sheriff(const Flight *flight)
{
    Rect door = rect_in(flight->layout->sheriff, 165, 20, 72, 72);
    Placement before = fly(flight, door, rect_around(rect_centre(flight->seat->leader), 48, 48),
                           door, part_of(flight->t, 0, 0.7F));

    draw_player(flight->ui, flight->suit, flight->board->rivals[flight->event->seat], MOOD_CALM,
                door);
    flight->ui->canvas->place = before;
    draw_ripple(flight, flight->layout->sheriff, GOLD, part_of(flight->t, 0.5F, 1));
}

static void show_notice(const Flight *flight)
{
    draw_ripple(flight, flight->layout->notices[flight->event->kind - EVENT_SOLD], GOLD, flight->t);
}

static void (*const SHOWS[EVENT_KIND_COUNT])(const Flight *) = {
    [EVENT_DAY_STARTED] = show_day,
    [EVENT_TURN_STARTED] = show_turn,
    [EVENT_CARD_DRAWN] = show_card_drawn,
    [EVENT_CARD_BURIED] = show_card_drawn,
    [EVENT_CARD_PLAYED] = show_card_played,
    [EVENT_CARD_SEEN] = show_card_turned,
    [EVENT_CARD_REVEALED] = show_card_turned,
    [EVENT_CARDS_CLEARED] = show_cards_cleared,
    [EVENT_DOUBTED] = show_henchman,
    [EVENT_DOUBT_WON] = show_henchman,
    [EVENT_DOUBT_LOST] = show_henchman,
    [EVENT_DOUBT_DROPPED] = show_henchman,
    [EVENT_JAILED] = show_henchman,
    [EVENT_FREED] = show_henchman,
    [EVENT_MONEY] = show_money,
    [EVENT_REPUTATION] = show_gain,
    [EVENT_TECH] = show_gain,
    [EVENT_ICONS] = show_icons,
    [EVENT_ABILITY] = show_ability,
    [EVENT_COPIED] = show_ability,
    [EVENT_SWITCHED_ON] = show_ability,
    [EVENT_SAFE_SEEN] = show_safe_seen,
    [EVENT_SAFE_SHOWN] = show_safe_seen,
    [EVENT_MARK_PLACED] = show_mark,
    [EVENT_MARK_REMOVED] = show_mark,
    [EVENT_SAFE_STOLEN] = show_safe_moved,
    [EVENT_SAFE_PUT_BACK] = show_safe_moved,
    [EVENT_SAFES_SWAPPED] = show_safes_swapped,
    [EVENT_SCOUNDREL_MADE] = show_scoundrel_made,
    [EVENT_RUN_OUT] = show_discarded,
    [EVENT_HIRED] = show_hired,
    [EVENT_DISMISSED] = show_discarded,
    [EVENT_CREW_SWAPPED] = show_crew_swapped,
    [EVENT_RESHUFFLED] = show_reshuffled,
    [EVENT_SHERIFF] = show_sheriff,
    [EVENT_SOLD] = show_notice,
    [EVENT_BAILED] = show_notice,
    [EVENT_BRIBED] = show_notice,
    [EVENT_HEADLINE] = show_front_page,
    [EVENT_TALENT_CHOSEN] = show_talent_chosen,
    [EVENT_RULE_FIRED] = show_rule_fired,
    [EVENT_SHEET_SPRUNG] = show_sheet_sprung,
};

/* Why the card acts against what is printed on it, or else how it has fallen short. */
static const char *note_on_acting(const Board *board, const Animator *animator)
{
    Ui *ui = board->ui;
    Scoundrel boss = animator_boss(animator, board->deck);
    const char *note =
        note_on_work(board, &board->briefing->log.workings.jobs[animator->acting.job]);

    if (note || !scoundrel_exists(boss)) {
        return note;
    }
    return say(ui, "claim.put_to_work", board->deck->jobs[boss.job].face.name.in[ui->language]);
}

static bool holds_up_card(const Board *board, const Animator *animator)
{
    return scoundrel_exists(animator->acting) && board->view->table.active != board->layout.home;
}

static bool acts_on_jail(const Board *board, const Animator *animator)
{
    const Work *work = &board->briefing->log.workings.jobs[animator->acting.job];
    const Job *job = &board->deck->jobs[work->copied ? work->model : animator->acting.job];

    return job_has_op(job, OP_FREE) || job_has_op(job, OP_JAIL) || job_has_op(job, OP_SURRENDER);
}

bool animation_needs_quiet(const Board *board, const Animator *animator)
{
    const Event *event = &animator->event;
    bool opens_tray = event->kind == EVENT_SAFE_SHOWN ||
                      (event->kind == EVENT_SAFE_SEEN && has_bit(board->people, event->seat));

    return (animator->playing && (event->kind == EVENT_SCOUNDREL_MADE || opens_tray)) ||
           (holds_up_card(board, animator) && acts_on_jail(board, animator));
}

/* Over the claimant: clear of the Sheriff's prices, and far from the saloon. A card that fills or
 * empties the jail stands on the other side of the prices. */
static Rect acting_place(const TableLayout *layout, bool shows_jail, float rim)
{
    Rect prices = layout->notices[NOTICE_SELL];
    Rect frame =
        rect_around(rect_centre(layout->sheriff), SMALL_CARD_W + 2 * rim, SMALL_CARD_H + 2 * rim);

    frame.x = shows_jail ? rect_right(prices) + rim / 2 : prices.x - frame.w - rim;
    return frame;
}

static void draw_acting_note(Ui *ui, const char *words, Rect card, bool on_left, Rgba colour)
{
    enum { NOTE_W = 270, NOTE_H = 84, SUIT_W = 20 };
    Rect note = rect_in(card, on_left ? -NOTE_W : card.w, 0, NOTE_W, NOTE_H);

    if (words) {
        typeset_cover(&ui->type, note);
        draw_plate(ui->canvas, note, 12, colour);
        cut_left(&note, SUIT_W, 0);
        draw_paragraph(ui, rect_inset(note, 6, 2), words, .size = 23, .colour = INK,
                       .align = ALIGN_LEFT);
    }
}

/* A rival's tile is too small to read, so their card is held up while its ability resolves. */
static void draw_acting_card(Board *board, const Animator *animator)
{
    enum { RIM = 10 };
    Scoundrel scoundrel = animator->acting;
    const Table *table = &board->view->table;
    bool shows_jail = acts_on_jail(board, animator);
    Rect frame = acting_place(&board->layout, shows_jail, RIM);
    int suit = suit_of(table, table->active);
    uint8_t space = table_find_crew(table, table->active, scoundrel.job);
    int gained = space != NONE ? table->players[table->active].icons[space] : 0;

    hotspots_add_popup(&board->ui->hotspots, frame);
    typeset_cover(&board->ui->type, frame);
    draw_glow(board->ui->canvas, frame, 16, 16, SHADOW);
    draw_plate(board->ui->canvas, frame, 18, suit_light(suit));
    draw_small_card(board->ui,
                    (ScoundrelCard){board->deck, scoundrel, -1, table->turn.slot, gained},
                    rect_inset(frame, RIM, RIM));
    draw_acting_note(board->ui, note_on_acting(board, animator), frame, shows_jail,
                     suit_light(suit));
    draw_suit(board->ui, suit,
              rect_around((Point){rect_right(frame) - RIM, frame.y + RIM}, 52, 52));
}

/* A red ring round the place of a person to whom something is being done. */
static void draw_alarm(const Flight *flight)
{
    Seat victim = flight->board->briefing->turn.struck;

    if (victim != NONE && has_bit(flight->board->people, victim)) {
        draw_ring(flight->ui->canvas, rect_inset(flight->layout->seats[victim].panel, -4, -4), 16,
                  8, 0xFF4A3AFF);
    }
}

void draw_animation(Board *board, const Animator *animator, float progress)
{
    const Event *event = &animator->event;
    Seat seat = event->seat < board->view->table.player_count ? event->seat : 0;

    if (holds_up_card(board, animator)) {
        draw_acting_card(board, animator);
    }
    if (animator->playing) {
        board->ui->moving = true;
        Flight flight = {board,
                         board->ui,
                         event,
                         &animator->before,
                         &animator->after,
                         &board->layout,
                         &board->layout.seats[seat],
                         suit_of(&board->view->table, seat),
                         progress};
        draw_alarm(&flight);
        SHOWS[event->kind](&flight);
    }
}
