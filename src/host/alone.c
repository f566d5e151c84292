#include "src/host/alone.h"

#include "src/host/names.h"
#include "src/host/profiles.h"

/* The player who bears a name now, or NULL. */
static Profile *namesake(const Host *host, const char *name)
{
    Profile *profile = profiles_find(host->profiles, name);

    return profile && same_name(profile->name, name) ? profile : NULL;
}

static Objection vet(const Host *host, const char *text, char name[MAX_NAME_BYTES])
{
    Objection objection = name_from_text(text, host->deck, name);

    return objection || name[0] ? objection : OBJECTION_NO_NAME;
}

Objection host_play_as(Host *host, const char *text)
{
    char name[MAX_NAME_BYTES];
    Objection objection = vet(host, text, name);

    if (objection) {
        return objection;
    }
    Profile *profile = namesake(host, name);

    profile = profile ? profile : profiles_add(host->profiles, name);
    if (!profile) {
        return OBJECTION_TABLE_FULL;
    }
    profiles_choose(host->profiles, profile);
    return OBJECTION_NONE;
}

Objection host_rename_player(Host *host, const char *text)
{
    Profile *playing = profiles_playing(host->profiles);
    char name[MAX_NAME_BYTES];
    Objection objection = vet(host, text, name);

    if (objection) {
        return objection;
    }
    Profile *other = namesake(host, name);

    if (other && other != playing && playing->name[0]) {
        return OBJECTION_NAME_TAKEN;
    }
    if (other && other != playing) {
        profile_absorb(playing, other);
        profiles_remove(host->profiles, other);
    }
    profile_rename(playing, name);
    return OBJECTION_NONE;
}

QuickGame host_quick_game(const Host *host)
{
    QuickGame game = profile_quick_game(profiles_playing(host->profiles));

    game.deck = host->deck_is_chosen ? host->deck_path : game.deck;
    return game;
}

bool host_line_up_quick_game(Host *host, Lineup *lineup, Error *error)
{
    QuickGame game = host_quick_game(host);

    lineup->sitters[0] = SITTER_HUMAN;
    for (int bot = 0; bot < MAX_PLAYERS - 1; bot++) {
        lineup->sitters[1 + bot] =
            bot < game.bot_count ? bot_sitter(game.bots[bot]) : SITTER_NOBODY;
    }
    SDL_strlcpy(lineup->names[0], profiles_playing(host->profiles)->name, MAX_NAME_BYTES);
    lineup_choose_leader(lineup, 0, game.leader);
    lineup->days = game.days;
    lineup->fair_start = game.fair_start;
    lineup->variants = game.variants;
    if (strcmp(game.deck.text, host->deck_path.text) == 0) {
        return true;
    }
    bool usable = host_choose_deck(host, game.deck.text, error);

    host->deck_is_chosen = false; /* only remembered, so another player's may replace it */
    return usable;
}

/* The first name that is typed is that of whoever has been playing without one. */
static void recognise(Host *host, const char *name)
{
    if (!name[0]) {
        profiles_choose(host->profiles, &host->profiles->file.profiles[0]);
    } else if (!profiles_playing(host->profiles)->name[0] && !namesake(host, name)) {
        host_rename_player(host, name);
    } else {
        host_play_as(host, name);
    }
}

void host_note_quick_game(Host *host)
{
    const Record *record = session_record(host->session);
    SeatSet humans = session_humans(host->session);
    QuickGame game = {.days = record->setup.days,
                      .fair_start = record->setup.fair_start,
                      .variants = record->setup.variants,
                      .deck = host->deck_path};

    if (host->kind != GAME_KEPT || count_bits(humans) != 1) {
        return;
    }
    for (Seat seat = 0; seat < record->setup.player_count; seat++) {
        if (has_bit(humans, seat)) {
            recognise(host, record->seats[seat].name);
            game.leader = record->setup.leaders[seat];
        } else {
            game.bots[game.bot_count++] = seat_bot_level(&record->seats[seat]);
        }
    }
    profile_set_quick_game(profiles_playing(host->profiles), &game);
}

void host_note_stop(Host *host)
{
    bool is_stop = host->kind == GAME_KEPT && session_record(host->session)->setup.stop;
    Profile *player = is_stop ? profiles_first_seat(host->profiles, host->session) : NULL;

    if (player) {
        profiles_choose(host->profiles, player);
    }
}
