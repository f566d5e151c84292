/* A Prompt is what a seat may do now: the question, and each choice with its Move, its preview, or
 * the reason that it is barred. The table and the phones only draw it. */
#ifndef ENGINE_PROMPT_PROMPT_H
#define ENGINE_PROMPT_PROMPT_H

#include "engine/prompt/payout.h"

typedef enum {
    QUESTION_NONE, /* it is not this seat's turn, and there is no card to doubt */
    QUESTION_PLAN,
    QUESTION_ABILITIES,
    QUESTION_HIRE,
    QUESTION_SHERIFF,
    QUESTION_DECISION, /* Prompt.decision */
    QUESTION_DOUBT,    /* a rival's card is down */
    QUESTION_LAST_CALL,
    QUESTION_CHOOSE_FIRST,
    QUESTION_COUNT
} QuestionKind;

/* A choice that makes other moves before its own. */
typedef enum {
    SHORTCUT_NONE,
    SHORTCUT_VIA_SHERIFF, /* goes into the office, and takes this offer */
    SHORTCUT_COLLECT,     /* uses Prompt.free_abilities, of which this move is the first */
    SHORTCUT_COUNT
} Shortcut;

typedef struct {
    Move move;
    uint8_t refusal;  /* Refusal */
    uint8_t shortcut; /* Shortcut */
    bool honest;      /* of a plan */
    bool idle;        /* it is allowed, and would do nothing */
    bool swaps;       /* it takes a safe, a scoundrel or a mark, and one of the player's must go */
    int16_t cost;     /* of a hire, bail or a bribe, even if it is barred */
    Payout payout;    /* from public facts alone, so that a shared screen may show it */
} Choice;

/* The longest list is 4 cards in 6 slots, and the doubt that a player cannot make of their own. */
enum { MAX_CHOICES = HAND_SIZE * LAST_SLOT + 1 };

typedef struct {
    Seat seat;
    uint8_t question; /* QuestionKind */
    Slot slot;        /* of this turn's card; 0 until it is down */
    CardSet hand;
    uint8_t crew; /* bit(space) for each scoundrel */
    Decision decision;
    bool swaps; /* so does every pick of the decision */
    MoveList free_abilities;
    int count;
    Choice choices[MAX_CHOICES];
} Prompt;

/* Its allowed choices, shortcuts aside, are exactly the viewer's legal moves. The barred ones are
 * those that a player might well expect to be allowed. The room has none. */
void prompt_from_view(Prompt *prompt, const View *view, const Deck *deck);

/* NULL if there is no such choice. */
const Choice *prompt_find(const Prompt *prompt, Move move, Shortcut shortcut);

/* All the moves that a choice makes, in order. */
void prompt_moves(const Prompt *prompt, const Choice *choice, MoveList *moves);

/* Whether it is time to plan with one card left, so that only the slot is a choice. */
static inline bool prompt_has_last_card(const Prompt *prompt)
{
    return prompt->question == QUESTION_PLAN && count_bits(prompt->hand) == 1;
}

/* For JSON and for the keys of phrases, like those of engine/rules/names.h. */
const char *question_name(QuestionKind question);
const char *shortcut_name(Shortcut shortcut);

#endif
