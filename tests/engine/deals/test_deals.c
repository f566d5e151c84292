/* Codes and daily deals. People keep the one and share the other, so some are pinned here. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "engine/deals/deal.h"
#include "engine/rivals/rival.h"
#include "tests/engine/support/suites.h"
#include "tests/support/known_record.h"

#define NEW_YEARS_CODE "7GC3-VR08-W2F8-YWDJ-TKV0"

static Date new_year(void)
{
    return date_of((CalendarDay){2027, 1, 1});
}

static Deal random_deal(Rng *rng, bool unusual)
{
    Deal deal = {rng_next(rng), .deck = unusual ? rng_below(rng, DECK_PRINTS) : NO_PRINT};
    Terms *terms = &deal.terms;

    *terms = (Terms){MIN_PLAYERS + rng_below(rng, 3), MIN_DAYS + rng_below(rng, 2),
                     rng_below(rng, 2), rng_below(rng, ALL_VARIANTS + 1), .leaders = {0, 1, 2, 3}};
    terms->player = rng_below(rng, terms->player_count);
    rng_shuffle(rng, terms->leaders, MAX_PLAYERS);
    for (Seat seat = 0; seat < terms->player_count; seat++) {
        SeatInfo *info = &terms->seats[seat];

        if (rng_below(rng, 2)) {
            *info = rival_seat(rival_at(rng_below(rng, rival_count())));
        }
        if (!info->rival[0] || unusual) {
            snprintf(info->controller, sizeof info->controller, "%s",
                     bot_level_name(rng_below(rng, BOT_LEVEL_COUNT)));
        }
    }
    terms->seats[terms->player] = (SeatInfo){.controller = HUMAN};
    return deal;
}

static void expect_deals(const char *text, const Deal *deal)
{
    const Terms *terms = &deal->terms;
    Deal read;

    ck_assert_msg(deal_from_code(text, &read) == CODE_SOUND, "%s", text);
    ck_assert(read.seed == deal->seed && read.deck == deal->deck && read.stop == deal->stop);
    ck_assert_mem_eq(&read.terms, terms, offsetof(Terms, leaders) + terms->player_count);
    for (Seat seat = 0; seat < terms->player_count; seat++) {
        ck_assert_str_eq(read.terms.seats[seat].controller, terms->seats[seat].controller);
        ck_assert_str_eq(read.terms.seats[seat].rival, terms->seats[seat].rival);
    }
}

START_TEST(every_deal_comes_back_from_its_code_which_is_usually_five_groups)
{
    Rng rng = {1};

    for (int i = 0; i < 2000; i++) {
        Deal deal = i % 10 ? random_deal(&rng, i % 2)
                           : (Deal){i % 20 ? UINT64_MAX : 0, 1 + rng_below(&rng, STOP_PRINTS - 1)};

        expect_deals(deal_to_code(&deal).text, &deal);
        ck_assert(i % 2 || strlen(deal_to_code(&deal).text) == strlen(NEW_YEARS_CODE));
    }
}
END_TEST

START_TEST(any_one_wrong_letter_and_any_swap_of_neighbours_is_noticed)
{
    Rng rng = {2};

    for (int i = 0; i < 10; i++) {
        Deal deal = random_deal(&rng, i % 2);
        const Code code = deal_to_code(&deal);

        for (size_t at = 0; code.text[at]; at += code.text[at + 1] == '-' ? 2 : 1) {
            size_t next = at + (code.text[at + 1] == '-' ? 2 : 1);
            Code typed = code;

            for (const char *letter = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"; *letter; letter++) {
                typed.text[at] = *letter;
                ck_assert_int_eq(deal_from_code(typed.text, &deal),
                                 *letter == code.text[at] ? CODE_SOUND : CODE_MISTYPED);
            }
            typed.text[at] = code.text[next];
            typed.text[next] = code.text[at];
            ck_assert(code.text[at] == code.text[next] || deal_from_code(typed.text, &deal));
        }
    }
}
END_TEST

START_TEST(a_code_reads_the_same_however_it_is_typed)
{
    Rng rng = {3};

    for (int i = 0; i < 50; i++) {
        Deal deal = random_deal(&rng, false);
        Code code = deal_to_code(&deal);
        char sloppy[64] = " “", wide[128] = "", *next = sloppy + strlen(sloppy), *end = wide;

        for (const char *letter = code.text; *letter; letter++) {
            const char *plain = "01V-", *found = strchr(plain, *letter);
            int full_width = 0xFF00 + *letter - ' ';

            *next++ = found ? (i % 2 ? "olu " : "OIU\n")[found - plain] : (char)(*letter | 0x20);
            *end++ = (char)0xEF;
            *end++ = (char)(0x80 | (full_width >> 6 & 0x3F));
            *end++ = (char)(0x80 | (full_width & 0x3F));
        }
        expect_deals(sloppy, &deal);
        expect_deals(wide, &deal);
    }
}
END_TEST

START_TEST(a_code_is_found_in_a_message)
{
    static const char *const messages[] = {
        "Code " NEW_YEARS_CODE,
        "[2027-01-01 21:04] Kit: beat this!\r\n" NEW_YEARS_CODE " (I got 31)",
        "牌局码：" NEW_YEARS_CODE "，你来试试",
        "试试" NEW_YEARS_CODE "吧",
        "try 7gc3–vr08–w2f8–ywdj–tkvo.",
        "incomprehensibilities " NEW_YEARS_CODE,
        "7GC3-VR08-\nW2F8-YWDJ-TKV0",
    };
    Deal deal = daily_deal(new_year());

    for (size_t i = 0; i < sizeof messages / sizeof *messages; i++) {
        expect_deals(messages[i], &deal);
    }
}
END_TEST

START_TEST(what_is_no_code_is_refused_with_its_cause)
{
    Deal deal;

    ck_assert_int_eq(deal_from_code("", &deal), CODE_TOO_SHORT);
    ck_assert_int_eq(deal_from_code(&NEW_YEARS_CODE[1], &deal), CODE_TOO_SHORT);
    ck_assert_int_eq(deal_from_code(NEW_YEARS_CODE "0", &deal), CODE_WRONG_LENGTH);
    ck_assert_int_eq(deal_from_code(NEW_YEARS_CODE NEW_YEARS_CODE, &deal), CODE_WRONG_LENGTH);
    ck_assert_int_eq(deal_from_code("7GC3-VR08-W2F8-YWDJ-ТКV0", &deal), CODE_STRANGE_LETTER);
    ck_assert_int_eq(deal_from_code("Try 7GC3-VR08-W2F8-YWDJ-TKVX, 好", &deal), CODE_MISTYPED);
    ck_assert_int_eq(deal_from_code("\xFF\xFE", &deal), CODE_TOO_SHORT);
    ck_assert_int_eq(deal_from_code("0000-0000-0000-0000-0000", &deal), CODE_MISTYPED);
}
END_TEST

START_TEST(a_decks_print_outlasts_a_save_and_tells_it_from_the_standard_one)
{
    Deck *standard = deck_load_default(&(Error){0});
    Record old = known_record(), fresh, loaded;
    Deal deal = daily_deal(new_year());

    deal.terms.variants = bit(VARIANT_HEADLINES);
    ck_assert(record_init_deal(&fresh, &deal, standard, &(Error){0}));
    char *text = record_to_text(&fresh);

    ck_assert(record_from_text(&loaded, text, strlen(text), "save", &(Error){0}));
    Deal again = deal_of(&loaded, standard);

    expect_deals(deal_to_code(&again).text, &deal);
    ck_assert_uint_ne(deal_of(&old, standard).deck, NO_PRINT);
    ck_assert_str_eq(deal_of(&old, standard).terms.seats[1].controller, "normal");
    free(text);
    record_free(&loaded);
    record_free(&fresh);
    record_free(&old);
    deck_free(standard);
}
END_TEST

START_TEST(daily_deals_and_the_order_of_the_rivals_never_change)
{
    Deal deal = daily_deal(new_year());
    char ids[MAX_RIVALS * MAX_RIVAL_ID_BYTES] = "";
    Date date;

    expect_deals(NEW_YEARS_CODE, &deal);
    ck_assert(daily_date(deal.seed, &date) && date == new_year());
    ck_assert(!daily_date(deal.seed + 1, &date) && !daily_date(new_year(), &date));
    for (int i = 0; i < rival_count(); i++) {
        snprintf(ids + strlen(ids), sizeof ids - strlen(ids), "%s ", rival_at(i)->id);
    }
    ck_assert_ptr_eq(
        strstr(ids,
               "pip magpie deacon moneybags widow quill showman lucky professor agent duchess"),
        ids);
}
END_TEST

START_TEST(a_year_of_daily_deals_can_be_dealt_and_no_rival_sits_twice)
{
    for (Date date = new_year(); date < new_year() + 365; date++) {
        Terms terms = daily_deal(date).terms;
        Setup setup = setup_default(terms.player_count, terms.days, 0);

        memcpy(setup.leaders, terms.leaders, sizeof setup.leaders);
        ck_assert(setup_check(&setup, &(Error){0}));
        for (Seat seat = 1; seat < terms.player_count; seat++) {
            ck_assert_ptr_nonnull(seat_rival(&terms.seats[seat]));
            ck_assert_str_ne(terms.seats[seat].rival, terms.seats[(seat + 1) % MAX_PLAYERS].rival);
        }
    }
}
END_TEST

void add_deals_tests(TCase *tests)
{
    tcase_add_test(tests, every_deal_comes_back_from_its_code_which_is_usually_five_groups);
    tcase_add_test(tests, any_one_wrong_letter_and_any_swap_of_neighbours_is_noticed);
    tcase_add_test(tests, a_code_reads_the_same_however_it_is_typed);
    tcase_add_test(tests, a_code_is_found_in_a_message);
    tcase_add_test(tests, what_is_no_code_is_refused_with_its_cause);
    tcase_add_test(tests, a_decks_print_outlasts_a_save_and_tells_it_from_the_standard_one);
    tcase_add_test(tests, daily_deals_and_the_order_of_the_rivals_never_change);
    tcase_add_test(tests, a_year_of_daily_deals_can_be_dealt_and_no_rival_sits_twice);
}
