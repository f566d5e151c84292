/* The coach's page, through real input events, and every sentence that it can say. */
#include "src/scenes/ending/coach/parts.h"
#include "src/scenes/ending/replay.h"
#include "tests/support/known_game.h"
#include "tests/support/screen.h"

enum { HASTE = 8 };

static Recap *open_coach(App *app, Device device)
{
    app->shell->ui->reduced_motion = true;
    app_resume(app, known_session(KNOWN_MOVES), GAME_STAGED);
    scene_switch(app->shell, &SCORING_SCENE);
    Recap *recap = scene_push(app->shell, &RECAP_SCENE);

    recap->coaching.iterations /= HASTE;
    driver_choose(app, device, HOTSPOT(RECAP_TAB, PAGE_COACH, 0));
    return recap;
}

static const Review *await_review(App *app, Recap *recap)
{
    reviewer_result(recap->coaching.reviewers[recap->coaching.seat], true);
    app_tick(app);
    ck_assert(screen_says(app, "choices were sound"));
    return recap->coaching.review;
}

START_TEST(a_fault_opens_the_replay_just_before_it_to_be_played_afresh)
{
    App *app = driver_open();
    Recap *recap = open_coach(app, BY_KEYBOARD);
    const Review *review = await_review(app, recap);

    ck_assert_int_gt(review->fault_count, 0);
    int position = review->faults[0].dilemma.position;

    driver_choose(app, BY_KEYBOARD, HOTSPOT(RECAP_ANNOTATION, 1, 0));
    ck_assert_int_eq(replay_position(app->shell), position);
    ck_assert(screen_says(app, "Master would: "));
    driver_choose(app, BY_KEYBOARD, replay_hotspot(REPLAY_TAKE_SEAT));
    ck_assert_int_eq(client_humans(app->shell->room), bit(0));
    ck_assert_int_eq(session_record(app->host->session)->move_count, position);
    ck_assert_str_eq(app->shell->ui->missing_phrase, "");
    app_close(app);
}
END_TEST

START_TEST(each_person_has_a_review_and_leaving_stops_the_work)
{
    App *app = driver_open();
    Recap *recap = open_coach(app, BY_KEYBOARD);

    await_review(app, recap);
    ck_assert_ptr_null(hotspots_find(&app->shell->ui->hotspots, HOTSPOT(RECAP_PUPIL, 2, 0)));
    driver_choose(app, BY_KEYBOARD, HOTSPOT(RECAP_PUPIL, 1, 0));
    ck_assert_int_eq(await_review(app, recap)->seat, 1);
    driver_choose(app, BY_MOUSE, HOTSPOT(RECAP_PUPIL, 0, 0));
    ck_assert(screen_says(app, "Kit"));

    app->shell->ui->canvas->synchronous = false;
    recap = scene_push(app->shell, &RECAP_SCENE);
    recap->coaching.iterations *= 1000; /* ages, if it were not stopped */
    driver_choose(app, BY_MOUSE, HOTSPOT(RECAP_TAB, PAGE_COACH, 0));
    ck_assert(screen_says(app, "Going over Kit's game"));
    driver_choose(app, BY_MOUSE, RECAP_REMATCH);
    ck_assert(scene_is_top(app->shell, &TABLE_SCENE));
    app_close(app);
}
END_TEST

START_TEST(a_faultless_game_gets_a_kind_word)
{
    App *app = driver_open();
    Recap *recap = open_coach(app, BY_MOUSE);
    Review review = *await_review(app, recap);

    review.fault_count = 0;
    recap->coaching.review = &review;
    ck_assert(screen_says(app, "Nothing to fault"));
    review.fault_count = 1;
    ck_assert(screen_says(app, "That is all"));
    app_close(app);
}
END_TEST

static Record *random_game(const Deck *deck, uint64_t seed)
{
    const SeatInfo seats[] = {{"WWWWWWWW", HUMAN}, {"一二三四五六", HUMAN}, {"", HUMAN}};
    Setup setup = setup_default(MIN_PLAYERS + seed % 2, MAX_DAYS, seed);
    Rng rng = {seed};
    View view;
    Move move;

    setup.variants = seed % 3 ? 0 : ALL_VARIANTS;
    Session *session = session_start(&setup, seats, deck, &(Error){0});

    while (!session_is_over(session)) {
        Seat seat = lowest_bit(table_awaited(session_table(session)));

        session_view(session, seat, &view);
        bot_choose(rng_below(&rng, 4) ? BOT_EASY : BOT_RANDOM, deck, &view,
                   session_memory(session, seat), &rng, &move);
        session_play(session, move);
    }
    return session_give_up_record(session);
}

/* Draws the card only if one of its texts is the longest of its kind so far. */
static void check_card(Ui *ui, const Record *record, const Review *review, json_t *longest)
{
    const Annotation *fault = &review->faults[0];
    const Rect card = {0, 0, 436, 430};

    ui_begin(ui, 0);
    const char *const kinds[] = {
        format(ui, "coach.why.%s", fault->rationale.name),
        format(ui, "%d %d", fault->other.kind, fault->dilemma.view.table.decision.purpose)};
    const char *const texts[] = {coach_why_words(ui, record, &fault->rationale),
                                 coach_move_words(ui, record, &fault->dilemma, fault->other)};

    for (int i = 0; i < COUNT_OF(texts); i++) {
        ck_assert_msg(!strchr(texts[i], '{'), "%s", texts[i]);
        if ((json_int_t)strlen(texts[i]) > json_integer_value(json_object_get(longest, kinds[i]))) {
            json_object_set_new(longest, kinds[i], json_integer((json_int_t)strlen(texts[i])));
            draw_annotation(ui, &(Coaching){record, .review = review}, 1, card);
        }
    }
    expect_lines_fit(ui);
}

/* A claim is seldom beyond doubt, or a doubt without any reward, so some are made so. */
static void make_certain(Evidence *evidence, int lot)
{
    enum { ONE_IN = 16 };

    if (lot % ONE_IN < 2) {
        evidence->honest = lot % 2;
        evidence->card = evidence->honest ? evidence->slot : 0;
    } else if (lot % ONE_IN < 4) {
        evidence->percent = 0;
        evidence->reason = lot % 2 ? REASON_SEEN_ELSEWHERE : REASON_OTHER_CAME_BACK;
    } else if (lot % ONE_IN == 4) {
        evidence->stakes.gain = 0;
    }
}

static void check_every_comparison(Ui *ui, const Record *record, json_t *longest)
{
    Review review = {.fault_count = 1};
    int count;
    Dilemma *dilemmas = dilemmas_list(record, 0, &count);
    MoveList legal;

    for (Dilemma *dilemma = dilemmas; dilemma < dilemmas + count; dilemma++) {
        make_certain(&dilemma->evidence, dilemma->position);
        view_legal_moves(&dilemma->view, record->deck, &legal);
        for (const Move *move = legal.moves; move < legal.moves + legal.count; move++) {
            if (!move_equals(*move, dilemma->played)) {
                review.faults[0] =
                    (Annotation){*dilemma,
                                 GRADE_BLUNDER,
                                 *move,
                                 {1, 0},
                                 rationale_for(dilemma, record->deck, *move, dilemma->played)};
                check_card(ui, record, &review, longest);
            }
        }
    }
    free(dilemmas);
}

static void check_reasons_in(Language language)
{
    enum { GAMES = 60 };
    App *app = driver_open();
    Ui *ui = app->shell->ui;
    json_t *longest = json_object(), *phrases = phrases_to_json(ui->phrases, language), *phrase;
    char unsaid[256] = "";
    const char *key;

    ui->language = language;
    ui->type.noting = true;
    for (int seed = 0; seed < GAMES; seed++) {
        Record *record = random_game(app->host->deck, seed);

        check_every_comparison(ui, record, longest);
        record_free(record);
        free(record);
    }
    json_object_foreach(phrases, key, phrase)
    {
        if (strstr(key, "coach.why.") && !json_object_get(longest, key)) {
            SDL_strlcat(unsaid, key, sizeof unsaid);
        }
    }
    ck_assert_str_eq(unsaid, "");
    ck_assert_str_eq(ui->missing_phrase, "");
    json_decref(longest);
    json_decref(phrases);
    app_close(app);
}

START_TEST(every_reason_comes_up_and_fits_its_card)
{
    check_reasons_in(LANGUAGE_EN);
    check_reasons_in(LANGUAGE_ZH);
}
END_TEST

int main(void)
{
    return DRIVER_RUN("coach", a_fault_opens_the_replay_just_before_it_to_be_played_afresh,
                      each_person_has_a_review_and_leaving_stops_the_work,
                      a_faultless_game_gets_a_kind_word, every_reason_comes_up_and_fits_its_card);
}
