/* What the people at the screen ask of the table. */
#include "src/scenes/table/table_scene.h"
#include "src/seats/couch.h"

static bool awaits_screen(const App *app, const TableScene *scene)
{
    Move move;

    return flow_at_rest(app, scene) &&
           has_bit(screen_seats(app), session_table(app->session)->active) &&
           (scene->by_hand || !flow_automatic_move(app, &move));
}

/* A doubt needs the card to be down on the screen as well as in the game. */
static bool card_is_shown(const App *app, const TableScene *scene)
{
    const Table *shown = &scene->animator.after.table, *live = session_table(app->session);

    return shown->active == live->active && shown->turn.slot == live->turn.slot &&
           shown->turns_played == live->turns_played;
}

Offers choices_offers(const App *app, const TableScene *scene)
{
    const Deck *deck = session_deck(app->session);
    Offers offers = {0};
    View view;

    if (awaits_screen(app, scene)) {
        session_view(app->session, session_table(app->session)->active, &view);
        offer_turn(&offers, &view, deck, scene->order, scene->selected);
    }
    for (uint32_t seats = card_is_shown(app, scene) ? screen_seats(app) : 0; seats;) {
        session_view(app->session, take_bit(&seats), &view);
        offer_doubt(&offers, &view, deck);
    }
    guide_narrow(app, scene, &offers);
    return offers;
}

void choices_let_go(App *app, SeatSet seats)
{
    for (uint32_t undecided = table_undecided(session_table(app->session)) & seats; undecided;) {
        session_play(app->session, (Move){.kind = MOVE_LET_GO, .seat = take_bit(&undecided)});
        app_sound(app, SOUND_LET_GO);
    }
}

bool choices_can_undo(const App *app)
{
    Seat active = session_table(app->session)->active;

    return has_bit(screen_seats(app), active) && session_can_undo(app->session, active);
}

/* Goes back past the steps that took themselves, to the last real choice. */
static void undo(App *app, TableScene *scene, SeatSet seats)
{
    Seat seat = session_table(app->session)->active;
    Move automatic;

    if (!has_bit(seats, seat) || !choices_can_undo(app)) {
        app_sound(app, SOUND_REFUSE);
        return;
    }
    while (session_undo(app->session, seat) && flow_automatic_move(app, &automatic)) {
    }
    flow_catch_up(app, scene);
    scene->by_hand = true;
    app->ui->hotspots.hot = NO_HOTSPOT;
    app_sound(app, SOUND_UNDO);
}

static void select_hotspot(App *app, TableScene *scene, HotspotId hotspot)
{
    scene->selected = scene->selected == hotspot ? NO_HOTSPOT : hotspot;
    if (hotspot_kind(scene->selected) == AT_HAND_CARD) {
        /* The focus starts on the first empty slot, wherever the card belongs. */
        uint32_t empty = ALL_SLOTS & ~session_table(app->session)->players[scene->home].slots_used;
        app->ui->hotspots.hot = HOTSPOT(AT_SLOT, scene->home, lowest_bit(empty));
    }
}

static void take_offer(App *app, TableScene *scene, HotspotId hotspot, SeatSet seats)
{
    Offers offers = choices_offers(app, scene);
    const Offer *offer = offers_find(&offers, hotspot);

    if (!offer) {
        return;
    }
    if (offer->move.kind == MOVE_LET_GO) { /* one answer for all who share the device */
        SeatSet sharing = seats & screen_seats(app), without_pads = sharing & ~couch_pad_seats(app);
        choices_let_go(app, without_pads ? without_pads : sharing);
    } else if (!has_bit(seats, offer->move.seat) || offer->refusal != REFUSAL_NONE) {
        app_sound(app, SOUND_REFUSE);
    } else if (offer->selects) {
        select_hotspot(app, scene, hotspot);
    } else {
        session_play(app->session, offer->move);
        if (offer->move.kind != MOVE_DOUBT) {
            scene->selected = NO_HOTSPOT;
            scene->by_hand = false;
            app->ui->hotspots.hot = NO_HOTSPOT;
        }
    }
}

/* The peek is for the player whose hand is pointed at, or else the one at the bottom. */
static void start_peek(App *app, TableScene *scene, SeatSet seats)
{
    HotspotId hot = app->ui->hotspots.hot;
    Seat seat = hotspot_kind(hot) == AT_PEEK ? hotspot_first(hot) : scene->home;

    seats &= screen_seats(app);
    if (screen_viewer(app) != SEAT_ROOM || !seats || scene->peeker != NONE) {
        return;
    }
    flow_hurry(app, scene);
    if (scene_is_top(app, &TABLE_SCENE)) {
        scene->peeker = has_bit(seats, seat) ? seat : lowest_bit(seats);
        scene->peeked = 0;
    }
}

static void use_tool(App *app, TableScene *scene, Tool tool, SeatSet seats)
{
    static const Scene *const opens[TOOL_COUNT] = {
        [TOOL_MENU] = &PAUSE_SCENE, [TOOL_HELP] = &REFERENCE_SCENE, [TOOL_LOG] = &LOG_SCENE};

    if (tool == TOOL_UNDO) {
        undo(app, scene, seats);
    } else {
        scene_push(app, opens[tool]);
    }
}

static void confirm(App *app, TableScene *scene, const Intent *intent)
{
    switch (hotspot_kind(intent->hotspot)) {
    case AT_TOOL:
        use_tool(app, scene, hotspot_first(intent->hotspot), intent->seats);
        break;
    case AT_LOG:
        use_tool(app, scene, TOOL_LOG, intent->seats);
        break;
    case AT_PEEK:
        if (intent->by_pointer) { /* only then will the release be heard */
            start_peek(app, scene, intent->seats);
        }
        break;
    case NO_HOTSPOT:
        flow_hurry(app, scene);
        break;
    default:
        take_offer(app, scene, intent->hotspot, intent->seats);
    }
}

void choices_input(App *app, TableScene *scene, const Intent *intent)
{
    switch (intent->action) {
    case ACTION_CONFIRM:
        confirm(app, scene, intent);
        break;
    case ACTION_BACK:
        if (scene->selected == NO_HOTSPOT && !app->ui->hotspots.looking) {
            use_tool(app, scene, TOOL_MENU, intent->seats);
        }
        scene->selected = NO_HOTSPOT;
        app->ui->hotspots.looking = false;
        break;
    case ACTION_PEEK:
        start_peek(app, scene, intent->seats);
        break;
    case ACTION_RELEASE:
        scene->peeker = has_bit(intent->seats, scene->peeker) ? NONE : scene->peeker;
        break;
    case ACTION_UNDO:
    case ACTION_LOG:
        use_tool(app, scene, intent->action == ACTION_UNDO ? TOOL_UNDO : TOOL_LOG, intent->seats);
        break;
    case ACTION_SPLIT:
    case ACTION_SCROLL:
        scene->splitting = intent->action == ACTION_SPLIT ? !scene->splitting : intent->y > 0;
        app_sound(app, scene->splitting ? SOUND_SHEET_SLIDE : SOUND_SHEET_LOCK);
        break;
    default:
        if (intent->action >= ACTION_DOUBT && intent->action < KEYED_ACTIONS) {
            take_offer(app, scene, HOTSPOT(AT_DOUBT, intent->action - ACTION_DOUBT, 0),
                       intent->seats);
        }
    }
}
