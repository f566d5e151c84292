/* The ways to the table. Each closes every scene first, since a scene may be using the old game. */
#ifndef SRC_SCENES_GAMES_H
#define SRC_SCENES_GAMES_H

#include "engine/base/date.h"
#include "engine/deals/terms.h"
#include "src/shell/shell.h"

void games_deal(Shell *shell, const Lineup *lineup, GameKind kind);
void games_deal_set_up(Shell *shell);
void games_rematch(Shell *shell);
void games_rematch_against(Shell *shell, Sitter bots);
void games_continue(Shell *shell);
void games_deal_daily(Shell *shell, Date date);

/* For when no game is on the screen. A code with a fault changes nothing. */
CodeFault games_deal_code(Shell *shell, const char *code);

/* Takes over a Save's record. A finished game opens at its scoring. */
void games_load(Shell *shell, struct Record *record);

/* Takes over an unfinished record, for a person to play on from in that seat. */
void games_practise(Shell *shell, struct Record *record, Seat seat);

/* For a game that the Host already has: one just dealt, or one under way. */
void games_show_deal(Shell *shell);
void games_show_table(Shell *shell);

#endif
