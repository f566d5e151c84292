// The things on the table, as elements.

import { button, el, picture } from "./dom.js";
import { words } from "./words/words.js";

const SUITS = ["spade", "heart", "diamond", "club"];
const LEADERS = ["vesper", "calloway", "ortega", "juniper"];
const RANKS = ["green", "purple", "black"];
export const SLOTS = [1, 2, 3, 4, 5, 6];

/** @type {(card: number) => string} */
export const label = (card) => (card === 1 ? "A" : String(card));

/** @type {(seat: Seat) => string} */
export const suitOf = (seat) => SUITS[seat.suit];

/** @type {(seat: Seat) => HTMLElement} */
export const leader = (seat) => picture(`leaders/${LEADERS[seat.suit]}`, ".leader");

/** @type {(seat: Seat) => HTMLElement} */
export const henchman = (seat) =>
  picture(`pieces/henchman-${suitOf(seat)}`, ".henchman", seat.name);

/** @type {(seat: Seat, card: number | null) => HTMLElement} */
export function pokerCard(seat, card) {
  return el(
    `.poker.${suitOf(seat)}`,
    picture(`pieces/card-${card === null ? "back" : "face"}-${suitOf(seat)}`),
    card !== null && el("b", label(card)),
  );
}

/** @type {(table: Table, seat: number, mark: number) => HTMLElement} */
export function mark(table, seat, index) {
  const suit = suitOf(table.seats[seat]);

  return el(
    `.mark.${suit}`,
    picture(`pieces/mark-${suit}`),
    el("b", table.view.mark_numbers[index] || ""),
  );
}

/** @type {(value: number) => HTMLElement} */
export const tech = (value) => el("span.tech", picture("pieces/tech", "", words.tech), value);

/**
 * A safe stands open if this seat knows what is inside.
 * @type {(table: Table, id: number) => HTMLElement}
 */
export function safe(table, id) {
  const { back, piece, marks } = table.view.safes[id];

  return el(
    ".safe",
    el(
      ".box",
      picture(`pieces/safe-${back}${piece ? "-open" : ""}`, "", words.locations[back]),
      piece && [picture(`tech/${piece.id}`, ".loot"), el("b.worth", piece.value)],
    ),
    el(
      ".marks",
      marks.map((index, seat) => index !== null && mark(table, seat, index)),
    ),
  );
}

/** @type {(table: Table, scoundrel: Scoundrel) => HTMLElement} */
export function portrait(table, scoundrel) {
  const card = table.scoundrels[scoundrel.job];

  return el(
    `.portrait.${RANKS[card.rank]}`,
    picture(`traits/${card.trait_picture}`),
    picture(`jobs/${card.job_picture}`),
    el(
      ".triggers",
      card.slots.map((slot) => el("b", label(slot))),
    ),
    scoundrel.tech > 0 && tech(scoundrel.tech),
  );
}

/** @type {(art: Child, name: Child, text: Child, end?: Child) => Child} */
export function entry(art, name, text, end) {
  return [el(".art", art), el(".words", el("h3", name), text && el("p", text)), end];
}

/** @type {(table: Table, scoundrel: Scoundrel, price?: number) => Child} */
export function scoundrelEntry(table, scoundrel, price) {
  const { name, text } = table.scoundrels[scoundrel.job];

  return entry(
    portrait(table, scoundrel),
    name,
    text,
    price !== undefined && el("b.coin", `$${price}`),
  );
}

/** @type {(table: Table, seat: number) => HTMLElement} */
export function tallies(table, seat) {
  const player = table.view.players[seat];
  const who = table.seats[seat];

  return el(
    ".tallies",
    el("span", picture("pieces/coin"), words.dollars(player.money)),
    el("span", picture("pieces/star"), words.reputation(player.reputation)),
    el(
      "span.henchmen",
      Array.from({ length: player.free_henchmen }, () => henchman(who)),
      Array.from({ length: player.jailed }, () => picture("pieces/bars", ".cell", words.jailed)),
    ),
  );
}

/**
 * A player's six slots, with the faces that this seat knows and the henchmen on them.
 * @type {(table: Table, seat: number) => HTMLElement}
 */
export function slotRow(table, seat) {
  const slots = SLOTS.map((slot) => {
    const played = table.view.players[seat].played.find((each) => each.slot === slot);
    if (!played) {
      return el(".slot", el(".bed", label(slot)));
    }
    const known = played.card !== null;
    const honest = played.card === slot;

    return el(
      ".slot",
      pokerCard(table.seats[seat], played.card),
      el("b.claim", label(slot)),
      el(
        ".doubters",
        played.doubters.map((rival) => henchman(table.seats[rival])),
      ),
      known && el(honest ? "small.honest" : "small.bluff", honest ? words.honest : words.bluff),
    );
  });
  return el(".slots", slots);
}

/**
 * Something to pick up on the way to a move. It cannot be picked unless it is `offered`.
 * @type {(table: Table, classes: string, pick: Picks, offered: boolean, body: Child) => HTMLElement}
 */
export function option(table, classes, pick, offered, body) {
  const key = /** @type {keyof Picks} */ (Object.keys(pick)[0]);
  const picked = table.picks[key] === pick[key];
  const element = button(`.option${classes}`, offered && (picked ? { drop: key } : { pick }), body);

  element.setAttribute("aria-pressed", String(picked));
  return element;
}

/**
 * The action that makes a legal move with these fields, if there is one.
 * @type {(table: Table, kind: string, fields?: Partial<Move>) => Action | undefined}
 */
export function offer(table, kind, fields = {}) {
  const keys = /** @type {(keyof Move)[]} */ (Object.keys(fields));
  const move = table.moves.find(
    (each) => each.kind === kind && keys.every((key) => each[key] === fields[key]),
  );
  return move && { move };
}
