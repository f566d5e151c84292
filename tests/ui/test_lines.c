/* The table's lines: that they are all there, fit a bubble, take turns and tell no secret. */
#include <unistd.h>

#include "engine/rivals/rival.h"
#include "tests/support/driver.h"
#include "ui/cards/lines.h"
#include "ui/lang/rival_words.h"
#include "ui/text/wrap.h"

enum { BUBBLE_EMS = 14, BUBBLE_LINES = 2, BOAST_EMS = 20, TURNS = 600, SLOT = 4, ANOTHER_CARD = 2 };

static void expect_fit(Fonts *fonts, const char *words)
{
    Wrapped wrapped = wrap_text(fonts, FONT_BODY, words, BUBBLE_EMS);

    ck_assert_msg(wrapped.count <= BUBBLE_LINES && wrapped.widest <= BUBBLE_EMS, "too long: %s",
                  words);
    ck_assert_msg(fonts_have(fonts, words), "lacks a glyph: %s", words);
}

static void check_voice(Phrases *phrases, Fonts *fonts, Language language, int suit,
                        const Rival *rival, json_t *said)
{
    for (Occasion occasion = OCCASION_NONE + 1; occasion < OCCASION_COUNT; occasion++) {
        LeaderLine line = {occasion, .number = 1, .rival = rival};

        for (; phrases_find(phrases, language, line_key(suit, line).text); line.number++) {
            Sentence words = sentence(phrases, language, line_key(suit, line).text, "6");

            ck_assert_msg(!words.missing, "not translated: %s", words.text);
            ck_assert_msg(!json_object_get(said, words.text), "written twice: %s", words.text);
            json_object_set_new(said, words.text, json_true());
            expect_fit(fonts, words.text);
            ck_assert_msg(occasion != OCCASION_WIN ||
                              wrap_text(fonts, FONT_BODY, words.text, BOAST_EMS).count == 1,
                          "too long for the scoring's one line: %s", words.text);
        }
        ck_assert_int_eq(line.number - 1, !rival                      ? LINES_AN_OCCASION
                                          : occasion == OCCASION_PLAY ? 0
                                                                      : RIVAL_LINES_AN_OCCASION);
    }
}

START_TEST(every_leader_has_five_lines_that_fit_for_every_occasion)
{
    Assets assets = {.root = SOURCE_ROOT};
    Phrases *phrases = phrases_load(&assets);
    Fonts *fonts = fonts_open(&assets);
    json_t *said = json_object();

    for (Language language = 0; language < language_count(); language++) {
        for (int suit = 0; suit < LEADER_COUNT; suit++) {
            check_voice(phrases, fonts, language, suit, NULL, said);
        }
    }
    ck_assert_int_eq(json_object_size(said), language_count() * LEADER_COUNT * 9 * 5);
    json_decref(said);
    fonts_close(fonts);
    phrases_free(phrases);
}
END_TEST

/* Every wording comes up, fits on one line, and has the turn of phrase only with the tell. */
static void check_claims(Phrases *phrases, Fonts *fonts, Language language, const Rival *rival)
{
    json_t *said[2] = {json_object(), json_object()};
    Table table = {.day = 1};

    for (int claim = 0; claim < 2 * TURNS_PER_DAY; claim++) {
        bool tell = claim % 2;

        table.players[0].slots[SLOT].order = 1 + claim / 2;
        table.players[0].tells = tell ? bit(SLOT) : 0;
        Sentence words = claim_words(phrases, language, rival, &table, 0, SLOT);

        CONTAINS(words.text, "4");
        ck_assert_msg(wrap_text(fonts, FONT_BODY, words.text, BUBBLE_EMS).count == 1,
                      "too long for the claim: %s", words.text);
        expect_fit(fonts, words.text);
        json_object_set_new(said[tell], words.text, json_true());
    }
    ck_assert_int_eq(json_object_size(said[false]), CLAIM_WORDINGS);
    json_object_update(said[true], said[false]);
    ck_assert_int_eq(json_object_size(said[true]),
                     CLAIM_WORDINGS + (rival->tell.gesture[0] ? 0 : TELL_WORDINGS));
    json_decref(said[false]);
    json_decref(said[true]);
}

START_TEST(every_rival_has_a_name_lines_and_claims_of_their_own_that_fit)
{
    Assets assets = {.root = SOURCE_ROOT};
    Phrases *phrases = phrases_load(&assets);
    Fonts *fonts = fonts_open(&assets);
    json_t *said = json_object();

    for (Language language = 0; language < language_count(); language++) {
        for (int i = 0; i < rival_count(); i++) {
            ck_assert_str_ne(rival_name_in(phrases, language, rival_at(i)), rival_at(i)->id);
            check_voice(phrases, fonts, language, 0, rival_at(i), said);
            check_claims(phrases, fonts, language, rival_at(i));
        }
    }
    json_decref(said);
    fonts_close(fonts);
    phrases_free(phrases);
}
END_TEST

START_TEST(every_gesture_is_drawn_in_both_poses)
{
    for (int i = 0; i < 2 * rival_count(); i++) {
        const char *gesture = rival_at(i / 2)->tell.gesture;
        char path[512];

        snprintf(path, sizeof path, SOURCE_ROOT "/art/rivals/%s-%d.svg", gesture, 1 + i % 2);
        ck_assert_msg(!gesture[0] || access(path, R_OK) == 0, "there is no %s", path);
    }
}
END_TEST

/* An endless run of turns by two seats, in which everything happens that can be talked about. */
static const EventKind TURN[] = {EVENT_TURN_STARTED, EVENT_CARD_PLAYED, EVENT_SAFE_STOLEN,
                                 EVENT_MARK_PLACED,  EVENT_HIRED,       EVENT_DOUBTED,
                                 EVENT_VERDICT,      EVENT_GAME_OVER};

static Event event_at(int index)
{
    int turn = index / COUNT_OF(TURN);

    return (Event){TURN[index % COUNT_OF(TURN)], .seat = turn % 2, .rival = 1 - turn % 2,
                   .slot = SLOT, .card = turn % 3 ? SLOT : ANOTHER_CARD};
}

START_TEST(no_line_comes_again_until_the_others_have_been_said)
{
    Banter banter = {0};
    uint32_t fresh[2][OCCASION_COUNT] = {0};
    int rounds[2][OCCASION_COUNT] = {0};

    for (int i = 0; i < TURNS * COUNT_OF(TURN); i++) {
        Event event = event_at(i);
        LeaderLine line = banter_hear(&banter, &event);
        uint32_t *left = &fresh[line.seat][line.occasion];

        if (line.occasion != OCCASION_NONE) {
            rounds[line.seat][line.occasion] += *left == 0;
            *left = *left ? *left : bit(LINES_AN_OCCASION) - 1;
            ck_assert(has_bit(*left, line.number - 1));
            *left &= ~bit(line.number - 1);
        }
    }
    for (Occasion occasion = OCCASION_NONE + 1; occasion < OCCASION_COUNT; occasion++) {
        ck_assert_int_gt(SDL_min(rounds[0][occasion], rounds[1][occasion]), 1);
    }
}
END_TEST

START_TEST(a_face_down_card_changes_no_line)
{
    Banter honest = {0}, bluffing = {0};

    for (int i = 0; i < TURNS * COUNT_OF(TURN); i++) {
        Event truth = event_at(i), bluff = truth;

        if (truth.kind == EVENT_CARD_PLAYED) {
            truth.card = SLOT;
            bluff.card = ANOTHER_CARD;
        }
        LeaderLine one = banter_hear(&honest, &truth), other = banter_hear(&bluffing, &bluff);
        ck_assert(one.occasion == other.occasion && one.seat == other.seat &&
                  one.number == other.number && one.slot == other.slot);
    }
}
END_TEST

START_TEST(a_persons_leader_speaks_only_at_a_verdict_or_a_win)
{
    Banter banter = {.quiet = bit(0) | bit(1)};

    for (int i = 0; i < TURNS * COUNT_OF(TURN); i++) {
        Event event = event_at(i);

        ck_assert_int_eq(banter_hear(&banter, &event).occasion != OCCASION_NONE,
                         event.kind == EVENT_VERDICT || event.kind == EVENT_GAME_OVER);
    }
}
END_TEST

int main(void)
{
    return DRIVER_RUN(
        "lines", every_leader_has_five_lines_that_fit_for_every_occasion,
        every_rival_has_a_name_lines_and_claims_of_their_own_that_fit,
        every_gesture_is_drawn_in_both_poses, no_line_comes_again_until_the_others_have_been_said,
        a_face_down_card_changes_no_line, a_persons_leader_speaks_only_at_a_verdict_or_a_win);
}
