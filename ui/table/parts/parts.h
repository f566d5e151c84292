/* What board.c and the parts of the table ask of one another. */
#ifndef UI_TABLE_PARTS_PARTS_H
#define UI_TABLE_PARTS_PARTS_H

#include "ui/table/board.h"

#define EMPTY_PLACE 0x00000040U
#define WELL 0x140D1AFFU /* darker than any panel */
#define ALARM_RED 0xA8261CFFU

/* Lists a hotspot, and lights it if it is a legal choice. Call it before drawing what lies there.
 */
void board_hotspot(Board *board, HotspotId id, Rect rect);

bool board_allows(const Board *board, HotspotId id);

/* The dark ground, in a seat's colour, that its pieces lie on. */
Rgba seat_ground(const Board *board, Seat seat);

void draw_scenery(Board *board);
void draw_town(Board *board);
void draw_claim(Board *board);
void draw_deeds(Board *board, SeatSet doubters);
void draw_past_turn(const Board *board, const PastTurn *past, Rect row);
void draw_evidence(Board *board);
void draw_doubt_buttons(Board *board);
void draw_sheet(Board *board);
void draw_seat_panel(Board *board, Seat seat);

/* In talents.c. A seat's badge may be on show in several places at once. */
typedef enum { BADGE_ON_SEAT, BADGE_ON_CLAIM } BadgePlace;
void draw_talent_choice(Board *board);
void draw_worn_talent(Board *board, Seat seat, BadgePlace place, Rect square);
Rect talent_card_place(const Board *board, int index, int count);

/* In news.c. */
void draw_news(Board *board);
/* A sheet's picture, crossed out once it is spent; and its words, which then say so. */
void draw_sheet_emblem(Board *board, const View *view, RuleId sheet, Rect square);
const char *sheet_label(const Board *board, const View *view, RuleId sheet);
/* Whether it has acted, and counts for nothing at the scoring. */
bool sheet_is_spent(const View *view, const Deck *deck, RuleId sheet);
/* NONE unless the viewer has found that sheet. */
SafeId safe_under_sheet(const View *view, RuleId sheet);

/* In tray.c. The tray with its marks, while a scout chooses one. */
void draw_tray(Board *board);
bool board_is_marking(const Board *board);
/* The tray's panel and words about a safe that has been opened, without the safe. */
void draw_tray_panel(Board *board, const View *view, const Event *opening);
/* The same in small, with the safe. */
void draw_opened_safe(Board *board, SafeId safe, Rect room);

/* A shut safe with its marks and, if `view` knows it, its value. In safe.c. */
void draw_table_safe(Board *board, const View *view, SafeId safe, Rect rect);
/* What is in a known safe, and what it is worth to its holder or, in town, to the viewer. */
const char *contents_label(const Board *board, const View *view, SafeId safe);
void draw_held_safes(Board *board, Seat seat);

/* In crew.c. */
void draw_crew(Board *board, Seat seat);
void draw_crew_member(Board *board, Seat seat, const Player *player, int space, Rect rect);
bool is_asleep(const Board *board, Seat seat, int space);

enum { WORK_TAB_H = 27 };

/* In work.c. `source` is a crew space or SOURCE_LEADER. */
void draw_work(Board *board, Seat seat, int source, Rect rect, bool with_note);
/* Why it fell short, or whom it copied; NULL if neither. */
const char *note_on_work(const Board *board, const Work *work);
/* A few words over a portrait on the sheet, beside its slots. */
Rect card_note_room(const Board *board, Seat seat, int source, Rect card);
void draw_card_note(Ui *ui, Rect room, const char *words, Rgba ground, Rgba ink);

/* In slots.c. */
void draw_slots(Board *board, Seat seat);
/* A card that has been played, with its slot and its doubters, at any size. */
void draw_played_card(Board *board, Seat seat, Slot slot, Rect rect);

/* The rest of what the sheet and a panel have in common, in seat.c. */
void draw_seat_frame(Board *board, Seat seat);
void draw_face(Board *board, Seat seat, Rect square);
void draw_counters(Board *board, Seat seat);

/* In score.c. */
void draw_score(Board *board, Seat seat);
const char *score_label(const Board *board, Seat seat);
/* "Safes +7 Crew +2", in tech, since the seat's last card; NULL if nothing has moved. */
const char *score_change_label(const Board *board, Seat seat);
/* "Ruby Calloway leads, with ≈28 tech." */
const char *tell_lead(const Board *board);
/* How far unseen safes could upset that, or NULL if they could not. */
const char *tell_lead_doubt(const Board *board);

#endif
