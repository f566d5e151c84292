/* What the people at the screen ask of the table. */
#include "src/scenes/table/table_scene.h"

static bool awaits_screen(const Shell *shell, const TableScene *scene)
{
    return flow_at_rest(shell, scene) &&
           has_bit(room_screen_seats(shell->room), client_table(shell->room)->active);
}

/* A doubt needs the card to be down on the screen as well as in the game. */
static bool card_is_shown(const Shell *shell, const TableScene *scene)
{
    const Table *shown = &scene->animator.after.table, *live = client_table(shell->room);

    return shown->active == live->active && shown->turn.slot == live->turn.slot &&
           shown->turns_played == live->turns_played;
}

const Prompt *choices_prompt(const Shell *shell)
{
    return client_prompt(couch_client(shell, client_table(shell->room)->active));
}

static HandOrder active_order(const Shell *shell, const TableScene *scene)
{
    return scene->hands.orders[client_table(shell->room)->active];
}

bool choices_await_secret_card(const Shell *shell, const TableScene *scene)
{
    const Prompt *prompt = choices_prompt(shell);

    return awaits_screen(shell, scene) && prompt->question == QUESTION_PLAN &&
           scene->selected == NO_HOTSPOT &&
           hand_is_secret(active_order(shell, scene), count_bits(prompt->hand));
}

Offers choices_offers(const Shell *shell, const TableScene *scene)
{
    Offers offers = {0};

    if (awaits_screen(shell, scene)) {
        offer_turn(&offers, choices_prompt(shell), active_order(shell, scene), scene->selected);
    }
    for (uint32_t seats = card_is_shown(shell, scene) ? room_screen_seats(shell->room) : 0;
         seats;) {
        offer_doubt(&offers, client_prompt(couch_client(shell, take_bit(&seats))));
    }
    guide_narrow(shell, scene, &offers);
    return offers;
}

void choices_let_go(Shell *shell, SeatSet seats)
{
    for (uint32_t undecided = table_undecided(client_table(shell->room)) & seats; undecided;) {
        Seat seat = take_bit(&undecided);

        client_play(couch_client(shell, seat), (Move){.kind = MOVE_LET_GO, .seat = seat});
        shell_sound(shell, SOUND_LET_GO);
    }
}

bool choices_can_undo(const Shell *shell)
{
    return client_can_undo(couch_client(shell, client_table(shell->room)->active));
}

static void undo(Shell *shell, SeatSet seats)
{
    Seat seat = client_table(shell->room)->active;

    if (!has_bit(seats, seat) || !client_undo(couch_client(shell, seat))) {
        shell_sound(shell, SOUND_REFUSE);
        return;
    }
    shell->ui->hotspots.hot = NO_HOTSPOT;
    shell_sound(shell, SOUND_UNDO);
}

static void select_hotspot(Shell *shell, TableScene *scene, HotspotId hotspot)
{
    scene->selected = scene->selected == hotspot ? NO_HOTSPOT : hotspot;
    if (hotspot_kind(scene->selected) == AT_HAND_CARD) {
        /* The focus starts on the first empty slot, wherever the card belongs. */
        uint32_t empty = ALL_SLOTS & ~client_table(shell->room)->players[scene->home].slots_used;
        shell->ui->hotspots.hot = HOTSPOT(AT_SLOT, scene->home, lowest_bit(empty));
    }
}

static bool is_played_card(const Shell *shell, const TableScene *scene, HotspotId hotspot)
{
    return hotspot_kind(hotspot) == AT_HAND_CARD &&
           hand_card_at(choices_prompt(shell)->hand, active_order(shell, scene),
                        hotspot_first(hotspot)) == NONE;
}

static void take_offer(Shell *shell, TableScene *scene, HotspotId hotspot, SeatSet seats)
{
    Offers offers = choices_offers(shell, scene);
    const Offer *offer = offers_find(&offers, hotspot);

    if (!offer) {
        if (hotspot == HOTSPOT(AT_SALOON, TOP_DISCARD, 0)) {
            scene_push(shell, &DISCARDS_SCENE);
        }
        return;
    }
    if (offer->move.kind == MOVE_LET_GO) { /* one answer for all who share the device */
        SeatSet sharing = seats & room_screen_seats(shell->room),
                without_pads = sharing & ~client_seating(shell->room).pads;
        choices_let_go(shell, without_pads ? without_pads : sharing);
    } else if (!has_bit(seats, offer->move.seat) || offer->refusal != REFUSAL_NONE) {
        shell_sound(shell, SOUND_REFUSE);
    } else if (is_played_card(shell, scene, hotspot)) {
        scene->selected = NO_HOTSPOT;
        shell_sound(shell, SOUND_REFUSE);
        toast_news(&shell->toast, phrase_for_device(shell, "table.card_played"),
                   action_label(shell, ACTION_PEEK));
    } else if (offer->selects) {
        select_hotspot(shell, scene, hotspot);
    } else {
        client_choose(couch_client(shell, offer->move.seat), offer->move, offer->shortcut);
        if (offer->move.kind != MOVE_DOUBT) {
            scene->selected = NO_HOTSPOT;
            shell->ui->hotspots.hot = NO_HOTSPOT;
        }
    }
}

/* A key never puts a card down again, since that would tell a repeat from a change of mind. */
static void pick_card(Shell *shell, TableScene *scene, int place, SeatSet seats)
{
    HotspotId card = HOTSPOT(AT_HAND_CARD, place, 0);
    Offers offers = choices_offers(shell, scene);

    if (offers_find(&offers, card)) {
        scene->selected = NO_HOTSPOT;
        shell_sound(shell, SOUND_CLICK);
        take_offer(shell, scene, card, seats);
    }
}

/* Whether a hotspot is in the player's hands: picked up, hired and in need of a space, or used and
 * in need of a target. */
static bool is_held(const Shell *shell, const TableScene *scene, HotspotId hotspot)
{
    const Prompt *prompt = choices_prompt(shell);
    const Decision *decision = &prompt->decision;

    if (decision->purpose == PURPOSE_MAKE_ROOM) {
        return hotspot == HOTSPOT(AT_SALOON, decision->space, 0);
    }
    if (decision->target == TARGET_SAFE || decision->target == TARGET_RIVAL ||
        decision->target == TARGET_SALOON) {
        return hotspot == (decision->asker == SOURCE_LEADER
                               ? HOTSPOT(AT_LEADER, prompt->seat, 0)
                               : HOTSPOT(AT_CREW, prompt->seat, decision->asker));
    }
    return hotspot != NO_HOTSPOT && hotspot == scene->selected;
}

static bool takes_drop(const Shell *shell, const TableScene *scene, HotspotId hotspot)
{
    Offers offers = choices_offers(shell, scene);
    const Offer *offer = offers_find(&offers, hotspot);

    return offer && !offer->selects && hotspot_kind(hotspot) < AT_DOUBT;
}

/* Pressing on what is already picked up may start a drag, so only the release puts it down. */
static void press(Shell *shell, TableScene *scene, const Intent *intent)
{
    bool was_selected = scene->selected == intent->hotspot;

    if (!was_selected || !intent->by_pointer) {
        take_offer(shell, scene, intent->hotspot, intent->seats);
    }
    if (intent->by_pointer && is_held(shell, scene, intent->hotspot)) {
        scene->drag = (Drag){intent->hotspot, shell->ui->hotspots.pointer, was_selected};
    }
}

/* A drag that ends anywhere but on a piece that can be chosen makes no further move. */
static void drop(Shell *shell, TableScene *scene, SeatSet seats)
{
    Drag drag = scene->drag;
    HotspotId under = shell->ui->hotspots.hot;

    scene->drag = (Drag){0};
    if (!is_held(shell, scene, drag.from)) {
        return;
    }
    drag_follow(&drag, shell->ui->hotspots.pointer);
    bool left_its_place = drag.moved && under != drag.from;

    if (left_its_place && !flow_at_rest(shell, scene)) { /* the press may still be being shown */
        flow_hurry(shell, scene);
    }
    if (left_its_place && takes_drop(shell, scene, under)) {
        take_offer(shell, scene, under, seats);
    }
    if (left_its_place || drag.was_selected) {
        scene->selected = NO_HOTSPOT;
    }
}

/* Where the pointer merely rests never chooses whose secrets show. */
static void start_peek(Shell *shell, TableScene *scene, const Intent *intent)
{
    bool by_confirm = intent->action == ACTION_CONFIRM;
    Seat seat = by_confirm ? hotspot_first(intent->hotspot) : scene->home;
    SeatSet seats = intent->seats & room_screen_seats(shell->room);

    if (room_lone_seat(shell->room) != SEAT_ROOM || !seats || scene->peeker != NONE) {
        return;
    }
    flow_hurry(shell, scene);
    if (scene_is_top(shell, &TABLE_SCENE)) {
        scene->peeker = has_bit(seats, seat) ? seat : lowest_bit(seats);
        scene->peeks_by_confirm = by_confirm;
        scene->peeked = 0;
    }
}

static void use_tool(Shell *shell, Tool tool, SeatSet seats)
{
    static const Scene *const opens[TOOL_COUNT] = {
        [TOOL_MENU] = &PAUSE_SCENE, [TOOL_HELP] = &REFERENCE_SCENE, [TOOL_LOG] = &LOG_SCENE};

    if (tool == TOOL_UNDO) {
        undo(shell, seats);
    } else {
        scene_push(shell, opens[tool]);
    }
}

static void confirm(Shell *shell, TableScene *scene, const Intent *intent)
{
    switch (hotspot_kind(intent->hotspot)) {
    case AT_TOOL:
        use_tool(shell, hotspot_first(intent->hotspot), intent->seats);
        break;
    case AT_PEEK:
        start_peek(shell, scene, intent);
        break;
    case NO_HOTSPOT:
        flow_hurry(shell, scene);
        break;
    default:
        press(shell, scene, intent);
    }
}

void choices_input(Shell *shell, TableScene *scene, const Intent *intent)
{
    switch (intent->action) {
    case ACTION_CONFIRM:
        confirm(shell, scene, intent);
        break;
    case ACTION_BACK:
        if (scene->selected == NO_HOTSPOT && !shell->ui->hotspots.looking) {
            use_tool(shell, TOOL_MENU, intent->seats);
        }
        scene->selected = NO_HOTSPOT;
        scene->drag = (Drag){0};
        shell->ui->hotspots.looking = false;
        break;
    case ACTION_PEEK:
        start_peek(shell, scene, intent);
        break;
    case ACTION_POINT:
        drag_follow(&scene->drag, shell->ui->hotspots.pointer);
        break;
    case ACTION_RELEASE:
        if (intent->by_pointer) {
            drop(shell, scene, intent->seats);
        }
        if (has_bit(intent->seats, scene->peeker) &&
            (!intent->of_confirm || scene->peeks_by_confirm)) {
            scene->peeker = NONE;
        }
        break;
    case ACTION_UNDO:
    case ACTION_LOG:
        use_tool(shell, intent->action == ACTION_UNDO ? TOOL_UNDO : TOOL_LOG, intent->seats);
        break;
    case ACTION_SPLIT:
    case ACTION_SCROLL:
        scene->splitting = intent->action == ACTION_SPLIT ? !scene->splitting : intent->y > 0;
        shell_sound(shell, scene->splitting ? SOUND_SHEET_SLIDE : SOUND_SHEET_LOCK);
        break;
    default:
        if (intent->action >= ACTION_CARD && intent->action < ACTION_CARD + HAND_SIZE) {
            pick_card(shell, scene, (int)(intent->action - ACTION_CARD), intent->seats);
        } else if (intent->action >= ACTION_DOUBT && intent->action < KEYED_ACTIONS) {
            take_offer(shell, scene, HOTSPOT(AT_DOUBT, intent->action - ACTION_DOUBT, 0),
                       intent->seats);
        }
    }
}
