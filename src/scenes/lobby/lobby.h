/* What the parts of the lobby share. */
#ifndef SRC_SCENES_LOBBY_LOBBY_H
#define SRC_SCENES_LOBBY_LOBBY_H

#include "src/scenes/scenes.h"
#include "ui/widgets/widgets.h"

enum {
    LOBBY_DEAL = 1,
    LOBBY_BACK,
    LOBBY_TEACH,
    LOBBY_PADS,
    LOBBY_JOIN,
    LOBBY_REGULAR, /* which of room_absent_regulars() */
    LOBBY_BOT,     /* these four name a place */
    LOBBY_LEADER,
    LOBBY_NAME,
    LOBBY_LEAVE,
    LOBBY_ONLOOKER, /* which person */
    LOBBY_OPTION,   /* which of the options */
    LOBBY_VARIANT,  /* which Variant */
    LOBBY_DECK,
};

enum { LOBBY_GAP = 16, LOBBY_PADDING = 20 };

typedef struct {
    bool for_one; /* it was opened for a game alone, or among bots */
    bool has_other_address;
    int naming; /* the place whose name field is open, or about to be; or NONE */
    int typist; /* the pad that types there, or NO_PAD */
    char typed[MAX_NAME_BYTES];
    Objection objection;     /* to that, once it has been tried */
    uint32_t choosing;       /* bit(pad) for each that is busy with its own place */
    SeatSet filled;          /* by place: those that had a person at the last update */
    float glow[MAX_PLAYERS]; /* 1 as somebody sits down there, fading to 0 */
} Lobby;

/* In lobby.c: the phrase that says why the game cannot be dealt yet, or NULL. */
const char *lobby_why_not_deal(const Shell *shell, const Lobby *lobby);

/* In naming.c. naming_hear() is true if the open field has used the intent up. */
void naming_start(Shell *shell, Lobby *lobby, int place, int typist);
void naming_update(Shell *shell, Lobby *lobby);
bool naming_hear(Shell *shell, Lobby *lobby, const Intent *intent);
void naming_draw_objection(Shell *shell, const Lobby *lobby, Rect field);

/* In ways_in.c: the column with the phones' code, the pads and the keyboard. */
void ways_in_draw(Shell *shell, const Lobby *lobby, Rect column);
void ways_in_choose(Shell *shell, Lobby *lobby, HotspotId hotspot);

/* In places.c: a card for each of the four places. */
void places_draw(Shell *shell, const Lobby *lobby, Rect row);

void places_choose(Shell *shell, Lobby *lobby, HotspotId hotspot);
void places_step_leader(Shell *shell, int place, int step);
void places_vacate(Shell *shell, int place);

/* Whether a place is in one of a Seating's sets. */
bool place_is_in(const Shell *shell, int place, SeatSet seats);

/* In onlookers.c: their names in a row. Choosing one sends them away. */
void onlookers_draw(Shell *shell, Rect row);

/* In pads.c. */
bool lobby_hear_pad(Shell *shell, void *state, PadNews news, Intent *intent);

/* The pad that is busy with a place, or NULL. */
const Pad *lobby_pad_choosing(const Shell *shell, const Lobby *lobby, int place);

/* In decks_scene.c: what to call the deck in a file, or for "" the standard one. */
const char *deck_label(Ui *ui, const char *path);

/* In options.c: the rules of the game to come. The panel grows with them. */
float options_height(void);
void options_draw(Shell *shell, Rect panel);
void options_choose(Shell *shell, HotspotId hotspot);

#endif
