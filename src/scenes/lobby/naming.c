/* Typing a name for a place. It is tried when the field is left. */
#include "src/scenes/lobby/lobby.h"
#include "src/scenes/name_field.h"
#include "src/shell/typing.h"

static void open_field(Shell *shell, Lobby *lobby)
{
    HotspotId field = HOTSPOT(LOBBY_NAME, lobby->naming, 0);

    if (!typing_field(shell) && hotspots_find(&shell->ui->hotspots, field)) {
        typing_start(shell, field, lobby->typed, NAME_FIELD_EMS);
    }
}

/* A field that has not been drawn yet opens at the next update. */
void naming_start(Shell *shell, Lobby *lobby, int place, int typist)
{
    lobby->naming = place;
    lobby->typist = typist;
    lobby->objection = OBJECTION_NONE;
    SDL_strlcpy(lobby->typed, room_lineup(shell->room)->names[place], sizeof lobby->typed);
    open_field(shell, lobby);
}

static void stop(Shell *shell, Lobby *lobby)
{
    typing_stop(shell);
    lobby->naming = NONE;
    lobby->objection = OBJECTION_NONE;
}

/* A phone may take the place in the meantime. */
static bool has_lost_its_place(const Shell *shell, const Lobby *lobby)
{
    return place_is_in(shell, lobby->naming, client_seating(shell->room).phones);
}

void naming_update(Shell *shell, Lobby *lobby)
{
    if (lobby->naming != NONE && has_lost_its_place(shell, lobby)) {
        stop(shell, lobby);
    } else if (lobby->naming != NONE) {
        open_field(shell, lobby);
    }
}

bool naming_hear(Shell *shell, Lobby *lobby, const Intent *intent)
{
    naming_update(shell, lobby);
    if (!typing_field(shell)) {
        return false;
    }
    if (typing_edit(shell, intent, lobby->typed)) {
        lobby->objection = OBJECTION_NONE;
        return true;
    }
    if (intent->action != ACTION_CONFIRM && intent->action != ACTION_BACK) {
        return true;
    }
    /* A name that is refused keeps the field open. To leave it again gives the name up. */
    if (!lobby->objection) {
        lobby->objection = room_set_name(shell->room, lobby->naming, lobby->typed);
        if (lobby->objection) {
            shell_sound(shell, SOUND_REFUSE);
            return true;
        }
    }
    stop(shell, lobby);
    return intent->action == ACTION_BACK;
}

void naming_draw_objection(Shell *shell, const Lobby *lobby, Rect field)
{
    Ui *ui = shell->ui;

    if (lobby->objection) {
        ui->tooltip = (Tooltip){field, name_objection_words(ui, lobby->objection)};
    }
}
