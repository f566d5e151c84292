/* The lobby: the ways in on the left, and on the right who sits where, and the rules. */
#include "src/scenes/lobby/lobby.h"

enum {
    MARGIN = 36,
    WAYS_IN_WIDTH = 500,
    HEADING_HEIGHT = 92,
    ONLOOKERS_HEIGHT = 48,
    BUTTONS_HEIGHT = 76,
    BUTTON_WIDTH = 300,
    DEAL_WIDTH = 400,
};

#define GLOW_SECONDS 1.2F

/* By place. */
static SeatSet filled_places(const Shell *shell)
{
    SeatSet filled = 0;

    for (int place = 0; place < MAX_PLAYERS; place++) {
        filled |= room_lineup(shell->room)->sitters[place] == SITTER_HUMAN ? bit(place) : 0;
    }
    return filled;
}

static void open_lobby(Shell *shell, Lobby *lobby, bool for_one)
{
    room_open_lineup(shell->room, for_one);
    *lobby = (Lobby){.for_one = for_one,
                     .has_other_address = phones_address_count(shell->phones) > 1,
                     .naming = NONE,
                     .typist = NO_PAD,
                     .filled = filled_places(shell)};
}

static void enter_together(Shell *shell, void *state)
{
    open_lobby(shell, state, false);
}

static void enter_for_one(Shell *shell, void *state)
{
    open_lobby(shell, state, true);
}

static void leave(Shell *shell, void *state)
{
    (void)state;
    room_close_lineup(shell->room);
}

const char *lobby_why_not_deal(const Shell *shell, const Lobby *lobby)
{
    Seating seating = client_seating(shell->room);

    if (seating.count < MIN_PLAYERS) {
        return "setup.too_few";
    }
    return seating.humans || lobby->for_one ? NULL : "lobby.nobody";
}

static void input(Shell *shell, void *state, const Intent *intent)
{
    Lobby *lobby = state;

    if (naming_hear(shell, lobby, intent)) {
        return;
    }
    if (intent_leaves(intent, LOBBY_BACK)) {
        scene_pop(shell);
    } else if (intent->hotspot == LOBBY_DEAL) {
        games_deal_set_up(shell);
    } else if (intent->hotspot == LOBBY_TEACH) {
        scene_push(shell, &TEACH_SCENE);
    } else if (hotspot_kind(intent->hotspot) == LOBBY_ONLOOKER) {
        room_dismiss_onlooker(shell->room, hotspot_first(intent->hotspot));
    } else if (intent->action == ACTION_CONFIRM) {
        ways_in_choose(shell, lobby, intent->hotspot);
        places_choose(shell, lobby, intent->hotspot);
        options_choose(shell, intent->hotspot);
    }
}

static void update(Shell *shell, void *state, float seconds)
{
    Lobby *lobby = state;
    SeatSet filled = filled_places(shell);

    for (int place = 0; place < MAX_PLAYERS; place++) {
        lobby->glow[place] = has_bit(filled & ~lobby->filled, place)
                                 ? 1
                                 : fmaxf(0, lobby->glow[place] - seconds / GLOW_SECONDS);
    }
    lobby->filled = filled;
    naming_update(shell, lobby);
    if (lobby->naming == NONE && room_take_call(shell->room) && !lobby_why_not_deal(shell, lobby)) {
        games_deal_set_up(shell);
    }
}

static void draw_deal(Shell *shell, const Lobby *lobby, Rect rect)
{
    Ui *ui = shell->ui;
    const char *why = lobby_why_not_deal(shell, lobby);

    button(ui, LOBBY_DEAL, rect, .label = say(ui, "setup.start"), .primary = true, .size = 38,
           .why = why ? say(ui, why) : NULL);
}

static void draw_buttons(Ui *ui, Rect row)
{
    button(ui, LOBBY_BACK, cut_left(&row, BUTTON_WIDTH, LOBBY_GAP), .label = say(ui, "menu.back"),
           .size = 32);
    button(ui, LOBBY_TEACH, cut_left(&row, BUTTON_WIDTH, LOBBY_GAP),
           .label = say(ui, "setup.teach"), .size = 32);
}

/* The focus starts on the first choice drawn: the deal or, until that is allowed, a way in. */
static void draw(Shell *shell, void *state)
{
    const Lobby *lobby = state;
    Ui *ui = shell->ui;
    Rect area = rect_inset(draw_set(ui, "scenes/saloon"), MARGIN, MARGIN);
    Rect ways_in = cut_left(&area, WAYS_IN_WIDTH, 2 * LOBBY_GAP);
    Rect buttons = cut_bottom(&area, BUTTONS_HEIGHT, LOBBY_GAP);

    draw_heading(ui, cut_top(&area, HEADING_HEIGHT, LOBBY_GAP), say(ui, "setup.title"), 72);
    draw_deal(shell, lobby, cut_right(&buttons, DEAL_WIDTH, LOBBY_GAP));
    ways_in_draw(shell, lobby, ways_in);
    draw_buttons(ui, buttons);
    options_draw(shell, cut_bottom(&area, options_height(), LOBBY_GAP));
    onlookers_draw(shell, cut_bottom(&area, ONLOOKERS_HEIGHT, LOBBY_GAP));
    places_draw(shell, lobby, area);
}

#define LOBBY(opening)                                                                             \
    {                                                                                              \
        .state_size = sizeof(Lobby), .music = MUSIC_TITLE, .enter = (opening), .input = input,     \
        .update = update, .draw = draw, .leave = leave, .hear_pad = lobby_hear_pad                 \
    }

const Scene LOBBY_SCENE = LOBBY(enter_together), SETUP_SCENE = LOBBY(enter_for_one);
