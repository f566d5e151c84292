/* What a finished game adds to its people's progress. */
#include "engine/story/story.h"
#include "src/host/noting.h"
#include "src/host/profiles.h"
#include "src/store/cosmetics.h"

/* A seat that has changed hands was partly played by another. */
static SeatSet seats_to_credit(const Session *session)
{
    SeatSet seats = session_humans(session);

    for (Seat seat = 0; seat < MAX_PLAYERS; seat++) {
        seats &= session_seat(session, seat)->formerly[0] ? ~bit(seat) : EVERYONE;
    }
    return seats;
}

/* Of the bots that played the whole game. */
static BotLevel strongest_bot(const Session *session)
{
    SeatSet bots = bit(session_table(session)->player_count) - 1;
    BotLevel strongest = BOT_RANDOM;

    for (uint32_t left = bots & ~session_seats_ever_human(session); left;) {
        strongest = at_least(strongest, seat_bot_level(session_seat(session, take_bit(&left))));
    }
    return strongest;
}

/* Somebody alone, who has sat in a bot's seat for a while, has seen its cards. */
static bool may_have_peeked(const Session *session)
{
    return count_bits(session_humans(session)) == 1 &&
           record_has_changed_hands(session_record(session));
}

/* A heist is a few turns of a game that others began, so it shows no deeds. */
static AchievementSet add_achievements(Profile *profile, const Session *session, Seat seat)
{
    const Record *record = session_record(session);
    AchievementSet fresh = 0;
    Story story;

    if ((record->setup.stop && record->setup.stop->heist) || may_have_peeked(session)) {
        return 0;
    }
    story_tell(&story, record);
    for (AchievementSet set =
             achievements_earned(&story, record->deck, seat, strongest_bot(session));
         set;) {
        int achievement = take_bit(&set);

        fresh |=
            profile_add_achievement(profile, achievement_id(achievement)) ? bit(achievement) : 0;
    }
    return fresh;
}

/* A stop brings its stars even if that deal has been finished before, as by way of a save. */
static Earned credit_seat(Profile *profile, const Session *session, Seat seat, bool first_time)
{
    const Record *record = session_record(session);
    const Stop *stop = record->setup.stop;
    CosmeticSet open_before = cosmetics_open_to(profile);
    Earned earned = {0};

    if (stop) {
        earned.stars = profile_add_stars(profile, stop->id, record_stars(record));
    }
    if (first_time) {
        note_rivals(profile, session, seat);
        earned.achievements = add_achievements(profile, session, seat);
    }
    earned.cosmetics = cosmetics_open_to(profile) & ~open_before;
    return earned;
}

void profiles_credit(Profiles *profiles, const Session *session)
{
    uint32_t seats = seats_to_credit(session);
    bool first_time =
        seats && counted_games_add(&profiles->file.credited, game_id(session_record(session)));

    profiles->changed |= first_time;
    while (seats) {
        Seat seat = take_bit(&seats);
        Profile *profile = profiles_of_seat(profiles, session, seat);

        if (profile) {
            profiles->earnings.seats[seat] = credit_seat(profile, session, seat, first_time);
        }
    }
}
