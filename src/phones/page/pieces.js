// The things on the table, as elements.

import { el, picture } from "./dom.js";
import { say } from "./words.js";

const SUITS = ["spade", "heart", "diamond", "club"];
const LEADERS = ["vesper", "calloway", "ortega", "juniper"];
const JOB_COLOURS = ["green", "purple", "black"];
export const SLOTS = [1, 2, 3, 4, 5, 6];

/** @type {(card: number) => string} */
export const label = (card) => (card === 1 ? "A" : String(card));

/** @type {(number: number) => string} */
export const signed = (number) => (number > 0 ? `+${number}` : String(number).replace("-", "−"));

/** @type {(seat: { suit: number }) => string} */
export const suitOf = (seat) => SUITS[seat.suit];

/** @type {(face: RivalFace, mood: string, gesture?: string) => HTMLElement} */
const rivalFace = ({ trait, job }, mood, gesture) =>
  el(
    ".leader.layered",
    picture(`traits/${trait}`),
    picture(`jobs/${job}`),
    mood !== "" && mood !== "claiming" && picture(`rivals/${mood}`),
    gesture && [1, 2].map((pose) => picture(`rivals/${gesture}-${pose}`, `.pose-${pose}`)),
  );

/** @type {(seat: { suit: number, rival?: RivalFace }, mood?: string, gesture?: string) => HTMLElement} */
export const leader = (seat, mood = "", gesture = undefined) =>
  seat.rival
    ? rivalFace(seat.rival, mood, gesture)
    : picture(`leaders/${LEADERS[seat.suit]}${mood && `-${mood}`}`, ".leader");

/** @type {(title: Child, ...body: Child[]) => HTMLElement} */
export const section = (title, ...body) => el("section", el("h2", title), body);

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

/** @type {(table: Table, seat: number, index: number) => HTMLElement} */
export function mark(table, seat, index) {
  const suit = suitOf(table.seats[seat]);

  return el(
    `.mark.${suit}`,
    picture(`pieces/mark-${suit}`),
    el("b", table.view.mark_numbers[index] || ""),
  );
}

/** @type {(value: number | string) => HTMLElement} */
export const tech = (value) => el("span.tech", picture("pieces/tech", "", say("page.tech")), value);

/**
 * A safe stands open if this seat knows what is inside.
 * @type {(table: Table, id: number) => HTMLElement}
 */
export function safe(table, id) {
  const { back, piece, marks, sheet } = table.view.safes[id];
  const odds = !table.story.scoring && table.story.aids.safes?.[id];

  return el(
    ".safe",
    el(
      ".box",
      picture(`pieces/safe-${back}${piece ? "-open" : ""}`, "", say(`name.${back}`)),
      piece && [picture(`tech/${piece.id}`, ".loot"), el("b.worth", piece.value)],
      sheet && picture(table.rules[sheet].picture, ".loot", table.rules[sheet].name),
      odds && el("b.odds", odds),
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
    `.portrait.${JOB_COLOURS[card.rank]}`,
    picture(`traits/${card.trait_picture}`),
    picture(`jobs/${card.job_picture}`),
    el(
      ".triggers",
      card.slots.map((slot) => el("b", label(slot))),
    ),
    scoundrel.tech > 0 && tech(scoundrel.tech),
  );
}

/**
 * What a row holds: a picture, a name, a sentence, and perhaps a price or a score at the end.
 * @type {(art: Child, name: Child, text: Child, end?: Child) => Child}
 */
export function entry(art, name, text, end) {
  return [el(".art", art), el(".words", el("h3", name), text && el("p", text)), end];
}

/** @type {(table: Table, scoundrel: Scoundrel, end?: Child) => Child} */
export function scoundrelEntry(table, scoundrel, end) {
  const { name, text } = table.scoundrels[scoundrel.job];

  return entry(portrait(table, scoundrel), name, text, end);
}

/** @type {(price: number) => HTMLElement} */
export const coin = (price) => el("b.coin", `$${price}`);

/** @type {(table: Table, seat: number) => HTMLElement} */
export function tallies(table, seat) {
  const player = table.view.players[seat];
  const who = table.seats[seat];

  return el(
    ".tallies",
    el("span", picture("pieces/coin"), say("page.dollars", player.money)),
    el("span", picture("pieces/star"), say("page.reputation", signed(player.reputation))),
    el(
      "span.henchmen",
      Array.from({ length: player.free_henchmen }, () => henchman(who)),
      Array.from({ length: player.jailed }, () =>
        picture("pieces/bars", ".cell", say("page.jailed")),
      ),
    ),
  );
}

/** @type {(table: Table, played: PlayedCard) => HTMLElement} */
export function doubters(table, played) {
  const henchmen = played.doubters.map((seat) => henchman(table.seats[seat]));

  return el(".doubters", henchmen);
}

/** @type {(table: Table, seat: number, played: PlayedCard) => Child} */
function filledSlot(table, seat, played) {
  const verdict = played.honest ? "honest" : "bluff";

  return [
    pokerCard(table.seats[seat], played.card),
    el("b.claim", label(played.slot)),
    doubters(table, played),
    played.card !== null && el(`small.${verdict}`, say(`showdown.${verdict}`)),
  ];
}

/** @type {(player: Player, slot: number | null) => PlayedCard | undefined} */
export const playedOn = (player, slot) => player.played.find((each) => each.slot === slot);

/**
 * A player's six slots, with the faces that this seat knows and the henchmen on them.
 * @type {(table: Table, seat: number) => HTMLElement}
 */
export function board(table, seat) {
  const slots = SLOTS.map((slot) => {
    const played = playedOn(table.view.players[seat], slot);

    return el(".slot", played ? filledSlot(table, seat, played) : el(".bed", label(slot)));
  });
  return el(".board", el(".slots", slots));
}
