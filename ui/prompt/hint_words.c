#include "ui/prompt/hint_words.h"

#include <stdio.h>

#include "engine/cards/card_text.h"
#include "engine/rules/in_force.h"
#include "engine/rules/names.h"

#define SAY(...) sentence(narrator->phrases, narrator->language, __VA_ARGS__)

static CardText name_of(const Narrator *narrator, Scoundrel scoundrel)
{
    return scoundrel_name(narrator->deck, scoundrel, narrator->language);
}

static Sentence pick_words(const Narrator *narrator, const Table *table, Move move)
{
    char key[32];

    switch (table->decision.target) {
    case TARGET_SAFE:
        snprintf(key, sizeof key, "name.%s", location_name(location_of(move.target)));
        return SAY("hint.pick.safe", SAY(key).text);
    case TARGET_MARK: {
        int number = narrator->deck->numbers.marks[move.target];
        return SAY(number ? "hint.pick.mark" : "hint.pick.blank", numeral_of(number).text);
    }
    case TARGET_RIVAL:
        return SAY("hint.pick", narrator->names[move.target]);
    case TARGET_PLAYED_CARD:
        return SAY("hint.pick.played", narrator->names[target_seat(move.target)],
                   card_label(target_slot(move.target)));
    case TARGET_HAND_CARD:
        return SAY("hint.pick.hand", card_label(move.card));
    case TARGET_CREW:
        return SAY("hint.pick", name_of(narrator, table->players[move.seat].crew[move.space]).text);
    case TARGET_SALOON:
        return SAY("hint.pick", name_of(narrator, table_on_offer(table, move.space)).text);
    case TARGET_TALENT: {
        RuleId talent = narrator->deck->talents[table->players[move.seat].leader][move.target];
        return SAY("hint.pick", narrator->deck->rules[talent].name.in[narrator->language]);
    }
    default:
        return SAY("hint.pick.yes");
    }
}

Sentence hint_words(const Narrator *narrator, const Table *table, Move move)
{
    char key[32];

    snprintf(key, sizeof key, "hint.%s", move_kind_name(move.kind));
    switch (move.kind) {
    case MOVE_PLAN:
        return SAY(table_is_honest(table, narrator->deck, move.seat, move.card, move.slot)
                       ? key
                       : "hint.plan.bluff",
                   card_label(move.card), card_label(move.slot));
    case MOVE_USE_CREW:
        return SAY(key, name_of(narrator, table->players[move.seat].crew[move.space]).text);
    case MOVE_HIRE:
        return SAY(key, name_of(narrator, table->saloon[move.space]).text);
    case MOVE_BAIL:
        return SAY(key, numeral_of(move.count).text);
    case MOVE_PICK:
        return pick_words(narrator, table, move);
    case MOVE_SWAP_CREW:
        return SAY(key, numeral_of(move.space + 1).text, numeral_of(move.other_space + 1).text);
    case MOVE_CHOOSE_FIRST:
        return SAY(key, narrator->names[move.target]);
    default:
        return SAY(key);
    }
}
