#include "src/host/guesses.h"

#include <stdlib.h>

#include "src/host/names.h"

static int find_row(const Guesses *guesses, const char *name)
{
    for (int row = 0; row < MAX_PEOPLE && name[0]; row++) {
        if (same_name(guesses->rows[row].name, name)) {
            return row;
        }
    }
    return NONE;
}

/* There are as many rows as people, so one is free or belongs to somebody who has gone. */
static int spare_row(const Guesses *guesses, const Party *party)
{
    int spare = 0;

    for (int row = 0; row < MAX_PEOPLE; row++) {
        if (!guesses->rows[row].name[0]) {
            return row;
        }
        spare = party_find_name(party, guesses->rows[row].name) == NONE ? row : spare;
    }
    return spare;
}

void guesses_note(Guesses *guesses, const Party *party, const char *name, int claim, Guess guess)
{
    int row = find_row(guesses, name);

    if (row == NONE) {
        row = spare_row(guesses, party);
        guesses->rows[row] = (Guesser){0};
        SDL_strlcpy(guesses->rows[row].name, name, MAX_NAME_BYTES);
    }
    guesses->rows[row].guesses[claim] = guess;
}

void guesses_follow_undo(Guesses *guesses, const Session *session)
{
    int kept = 0;

    for (int index = 0; index < session_event_count(session); index++) {
        kept += session_event(session, index, SEAT_ROOM).kind == EVENT_CARD_PLAYED;
    }
    for (int row = 0; row < MAX_PEOPLE; row++) {
        memset(guesses->rows[row].guesses + kept, GUESS_NONE, MAX_CLAIMS - kept);
    }
}

static void turn_up(ShownClaim *claim, Card card, bool honest)
{
    claim->card = card;
    claim->truth = honest ? GUESS_HONEST : GUESS_BLUFF;
}

/* Guessing stops as soon as the screen starts on a card's turning or on the showdown, and the
 * card counts as seen only once that has been `shown`. */
static void follow_turning(Scorecard *card, const Event *event, int day, bool shown)
{
    bool turns = event->kind == EVENT_CARD_REVEALED || event->kind == EVENT_VERDICT;

    for (ShownClaim *claim = card->claims; claim < card->claims + card->claim_count; claim++) {
        if (event->kind == EVENT_SHOWDOWN) {
            claim->open = false;
        } else if (turns && claim->day == day && claim->seat == event->seat &&
                   claim->slot == event->slot) {
            claim->open = false;
            if (shown) {
                turn_up(claim, event->card, event_shows_honest(event));
            }
        }
    }
}

static void list_claims(const Session *session, Showing showing, Scorecard *card)
{
    int end = at_most(session_event_count(session), showing.events + 1);
    View view;

    session_view_before_deal(session, SEAT_ROOM, &view);
    for (int index = 0; index < end; index++) {
        Event event = session_event(session, index, SEAT_ROOM);
        bool shown = index < showing.events;

        table_apply_event(&view.table, &event);
        if (event.kind != EVENT_CARD_PLAYED || !shown) {
            follow_turning(card, &event, view.table.day, shown);
            continue;
        }
        ShownClaim *claim = &card->claims[card->claim_count++];

        *claim = (ShownClaim){view.table.day, event.seat, event.slot, NONE, .open = true};
        if (showing_is_over(showing) && session_is_over(session)) {
            Card played = session_event(session, index, event.seat).card;

            turn_up(claim, played,
                    table_is_honest(&view.table, session_deck(session), event.seat, played,
                                    event.slot));
        }
    }
}

static Eye judge_row(const Guesser *guesser, const Scorecard *card)
{
    Eye eye = {0};

    SDL_strlcpy(eye.name, guesser->name, sizeof eye.name);
    for (int i = 0; i < card->claim_count; i++) {
        const ShownClaim *claim = &card->claims[i];

        if (claim->card != NONE && guesser->guesses[i] != GUESS_NONE) {
            bool right = guesser->guesses[i] == claim->truth;

            eye.guesses[i] = guesser->guesses[i];
            eye.right += right;
            eye.wrong += !right;
        }
    }
    return eye;
}

static int sharper_first(const void *first, const void *second)
{
    const Eye *a = first, *b = second;

    if (a->right != b->right) {
        return b->right - a->right;
    }
    return a->wrong != b->wrong ? a->wrong - b->wrong : strcmp(a->name, b->name);
}

void guesses_judge(const Guesses *guesses, const Session *session, Showing showing,
                   const char *reader, Scorecard *card)
{
    int own = find_row(guesses, reader);

    *card = (Scorecard){0};
    list_claims(session, showing, card);
    for (int row = 0; row < MAX_PEOPLE; row++) {
        Eye eye = judge_row(&guesses->rows[row], card);

        if (eye.right + eye.wrong > 0) {
            card->eyes[card->eye_count++] = eye;
        }
    }
    qsort(card->eyes, card->eye_count, sizeof *card->eyes, sharper_first);
    for (int i = 0; own != NONE && i < card->claim_count; i++) {
        card->claims[i].own = guesses->rows[own].guesses[i];
    }
}
