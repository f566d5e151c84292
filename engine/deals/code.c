/* A code is one long number in Crockford's base 32. Each fact is a digit of its own radix, and
 * those that are nearly always 0 stand highest, so that the usual code has 20 letters. The whole is
 * a multiple of a prime, which no one wrong letter and no swap of neighbours leaves it.
 * docs/formats.md lists the digits. People keep codes, so none of this may change. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unicase.h>
#include <unictype.h>
#include <unistr.h>

#include "engine/deals/deal.h"
#include "engine/rivals/rival.h"

static const char LETTERS[] = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";

enum { BASE = 32, GROUP = 4, MAX_LETTERS = 28, PRIME = 509, MAX_TYPED_BYTES = 1024 };
enum { LEVELS = 6, BOTS = LEVELS + 16, A_STOP = 0 };

_Static_assert(LEVELS == (int)BOT_LEVEL_COUNT && BOTS == LEVELS + MAX_RIVALS,
               "a code has no room for another level or rival");

/* The lowest letter first. */
typedef struct {
    uint8_t letters[MAX_LETTERS];
} Number;

static void push(Number *number, uint64_t radix, uint64_t digit)
{
    for (int i = 0; i < MAX_LETTERS; i++, digit /= BASE) {
        digit += number->letters[i] * radix;
        number->letters[i] = digit % BASE;
    }
}

static uint64_t pop(Number *number, uint64_t radix)
{
    uint64_t rest = 0;

    for (int i = MAX_LETTERS - 1; i >= 0; i--, rest %= radix) {
        rest = rest * BASE + number->letters[i];
        number->letters[i] = rest / radix;
    }
    return rest;
}

/* In whole groups. */
static int length_of(const Number *number)
{
    int length = MAX_LETTERS;

    while (length > 0 && !number->letters[length - 1]) {
        length--;
    }
    return (length + GROUP - 1) / GROUP * GROUP;
}

/* A bot is a level, or a rival and how many levels it has been raised. */
typedef struct {
    int who, raised;
} Bot;

static Bot bot_in(const Terms *terms, int index)
{
    Seat seat = index + (index >= terms->player);
    BotLevel level = BOT_NORMAL;

    if (seat >= terms->player_count) {
        return (Bot){0};
    }
    const Rival *rival = seat_rival(&terms->seats[seat]);

    bot_level_from_name(terms->seats[seat].controller, &level);
    return rival ? (Bot){LEVELS + (int)(rival - rival_at(0)),
                         (level + LEVELS - rival->level) % LEVELS}
                 : (Bot){level};
}

static bool seat_bot(Terms *terms, int index, Bot bot)
{
    SeatInfo *seat = &terms->seats[index + (index >= terms->player)];
    BotLevel level = bot.who;

    if (bot.who >= LEVELS + rival_count()) {
        return false;
    }
    if (bot.who >= LEVELS) {
        *seat = rival_seat(rival_at(bot.who - LEVELS));
        level = (rival_at(bot.who - LEVELS)->level + bot.raised) % LEVELS;
    }
    snprintf(seat->controller, sizeof seat->controller, "%s", bot_level_name(level));
    return true;
}

/* Each leader is counted among those that earlier seats have left. */
static void push_leaders(Number *number, const Terms *terms)
{
    for (int seat = MAX_PLAYERS - 1; seat >= 0; seat--) {
        int rank = terms->leaders[seat];

        for (int earlier = 0; earlier < seat; earlier++) {
            rank -= terms->leaders[earlier] < terms->leaders[seat];
        }
        push(number, LEADER_COUNT - seat, seat < terms->player_count ? rank : 0);
    }
}

static void pop_leaders(Number *number, Terms *terms)
{
    uint32_t left = bit(LEADER_COUNT) - 1;

    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        uint32_t others = left;

        for (int rank = (int)pop(number, LEADER_COUNT - seat); rank >= 0; rank--) {
            terms->leaders[seat] = take_bit(&others);
        }
        left &= ~bit(terms->leaders[seat]);
    }
}

static void push_table(Number *number, const Deal *deal)
{
    const Terms *terms = &deal->terms;

    for (int i = MAX_PLAYERS - 2; i >= 0; i--) {
        push(number, LEVELS, bot_in(terms, i).raised);
    }
    push(number, DECK_PRINTS, deal->deck);
    for (int i = MAX_PLAYERS - 2; i >= 0; i--) {
        push(number, BOTS, bot_in(terms, i).who);
    }
    push_leaders(number, terms);
    push(number, ALL_VARIANTS + 1, terms->variants);
    push(number, 2, terms->fair_start);
    push(number, 2, terms->days - MIN_DAYS);
    push(number, MAX_PLAYERS, terms->player);
}

static CodeFault pop_table(Number *number, Deal *deal)
{
    Terms *terms = &deal->terms;
    Bot bots[MAX_PLAYERS - 1];
    bool known = true;

    terms->player = pop(number, MAX_PLAYERS);
    terms->days = MIN_DAYS + pop(number, 2);
    terms->fair_start = pop(number, 2);
    terms->variants = pop(number, ALL_VARIANTS + 1);
    pop_leaders(number, terms);
    for (int i = 0; i < MAX_PLAYERS - 1; i++) {
        bots[i].who = (int)pop(number, BOTS);
    }
    deal->deck = pop(number, DECK_PRINTS);
    for (int i = 0; i < terms->player_count - 1; i++) {
        bots[i].raised = (int)pop(number, LEVELS);
        known &= seat_bot(terms, i, bots[i]);
    }
    terms->seats[terms->player] = (SeatInfo){.controller = HUMAN};
    if (terms->player >= terms->player_count) {
        return CODE_MISTYPED;
    }
    return known ? CODE_SOUND : CODE_OTHER_VERSION;
}

Code deal_to_code(const Deal *deal)
{
    Number number = {0};
    Code code = {0};
    char *next = code.text;

    if (deal->stop) {
        push(&number, STOP_PRINTS, deal->stop);
    } else {
        push_table(&number, deal);
    }
    push(&number, MAX_PLAYERS, deal->stop ? A_STOP : deal->terms.player_count - 1);
    push(&number, UINT64_C(1) << 32, deal->seed >> 32);
    push(&number, UINT64_C(1) << 32, (uint32_t)deal->seed);
    push(&number, PRIME, 0);
    for (int i = 0, length = at_least(USUAL_CODE_LETTERS, length_of(&number)); i < length; i++) {
        if (i > 0 && i % GROUP == 0) {
            *next++ = '-';
        }
        *next++ = LETTERS[number.letters[i]];
    }
    return code;
}

/* Or -1. The second half of LOOK_ALIKES is what the first half is taken for. */
static int value_of(ucs4_t character)
{
    static const char LOOK_ALIKES[] = "OILU"
                                      "011V";
    const char *alike = character < 0x80 ? memchr(LOOK_ALIKES, (int)character, 4) : NULL;
    const char *letter =
        character < 0x80 ? memchr(LETTERS, alike ? alike[4] : (int)character, BASE) : NULL;

    return letter ? (int)(letter - LETTERS) : -1;
}

static CodeFault read_letters(const uint8_t *text, const uint8_t *end, Number *number)
{
    int count = 0;

    for (ucs4_t character; text < end;) {
        text += u8_mbtouc(&character, text, end - text);
        if (!uc_is_alnum(character)) {
            continue;
        }
        if (value_of(character) < 0) {
            return CODE_STRANGE_LETTER;
        }
        if (count == MAX_LETTERS) {
            return CODE_WRONG_LENGTH;
        }
        number->letters[count++] = value_of(character);
    }
    if (count < USUAL_CODE_LETTERS) {
        return CODE_TOO_SHORT;
    }
    return count % GROUP ? CODE_WRONG_LENGTH : CODE_SOUND;
}

static CodeFault read_deal(const uint8_t *text, const uint8_t *end, Deal *deal)
{
    Number number = {0};
    CodeFault fault = read_letters(text, end, &number);

    if (fault || pop(&number, PRIME) != 0) {
        return fault ? fault : CODE_MISTYPED;
    }
    *deal = (Deal){pop(&number, UINT64_C(1) << 32)};
    deal->seed |= pop(&number, UINT64_C(1) << 32) << 32;
    int bots = (int)pop(&number, MAX_PLAYERS);

    if (bots == A_STOP) {
        deal->stop = pop(&number, STOP_PRINTS);
        fault = deal->stop ? CODE_SOUND : CODE_MISTYPED;
    } else {
        deal->terms.player_count = 1 + bots;
        fault = pop_table(&number, deal);
    }
    return length_of(&number) > 0 ? CODE_MISTYPED : fault;
}

/* A word is Latin letters, digits and dashes. Returns where it ends, and moves past that. */
static const uint8_t *take_word(const uint8_t **text, const uint8_t *end)
{
    for (ucs4_t character; *text < end;) {
        const uint8_t *at = *text;

        *text += u8_mbtouc(&character, at, end - at);
        if (value_of(character) < 0 && !uc_is_property_dash(character)) {
            return at;
        }
    }
    return end;
}

/* The code is one word of a message, or else all of it. A word that is long enough to be a code
 * says best what is wrong. */
static CodeFault find_deal(const uint8_t *text, const uint8_t *end, Deal *deal)
{
    CodeFault in_word = CODE_TOO_SHORT;

    for (const uint8_t *next = text; next < end && in_word;) {
        const uint8_t *word = next;
        CodeFault fault = read_deal(word, take_word(&next, end), deal);

        in_word = fault == CODE_TOO_SHORT ? in_word : fault;
    }
    CodeFault in_all = in_word ? read_deal(text, end, deal) : CODE_SOUND;

    return in_all && in_word != CODE_TOO_SHORT ? in_word : in_all;
}

CodeFault deal_from_code(const char *text, Deal *deal)
{
    size_t length = strlen(text);

    if (length > MAX_TYPED_BYTES) {
        return CODE_WRONG_LENGTH;
    }
    uint8_t *plain = u8_toupper((const uint8_t *)text, length, NULL, UNINORM_NFKC, NULL, &length);
    CodeFault fault = plain ? find_deal(plain, plain + length, deal) : CODE_STRANGE_LETTER;

    free(plain);
    return fault;
}
