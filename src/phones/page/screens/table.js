// What there is to look at: your secrets, the town, and everybody's crew.

import { el, picture, withAttributes } from "../dom.js";
import {
  board,
  entry,
  label,
  leader,
  pokerCard,
  portrait,
  coin,
  safe,
  scoundrelEntry,
  section,
  suitOf,
  tallies,
  tech,
} from "../pieces.js";
import { say } from "../words.js";
import { audienceTable } from "./audience.js";
import { ruleRow, sheetsInPlay } from "./variants.js";

/** @type {Safe["back"][]} */
const LOCATIONS = ["depot", "estate", "laboratory"];
const SPACES_PER_LOCATION = 5;
const PIECES_PER_LOCATION = 6; // one of them leaves the game unseen

/** @type {<T>(all: T[], index: number, size: number) => T[]} */
const share = (all, index, size) => all.slice(index * size, (index + 1) * size);

/**
 * Every location and every holder that has one of the `wanted` safes.
 * @type {(table: Table, wanted: number[], draw: (id: number) => Child) => Child}
 */
export function safesByPlace(table, wanted, draw) {
  const { view } = table;
  /** @type {(classes: string, title: Child, ids: (number | null)[]) => Child} */
  const place = (classes, title, ids) =>
    ids.some((id) => id !== null && wanted.includes(id)) &&
    el(
      `.place.${classes}`,
      el("h3", title),
      el(
        ".safes",
        ids.map((id) => (id === null ? picture("pieces/safe-gone", ".gone") : draw(id))),
      ),
    );

  return [
    LOCATIONS.map((name, index) => {
      const values = share(table.technology, index, PIECES_PER_LOCATION).map(({ value }) => value);
      const title = [say(`name.${name}`), el("small", values.join(" "))];

      return place(name, title, share(view.town, index, SPACES_PER_LOCATION));
    }),
    view.players.map(({ safes }, seat) =>
      place(suitOf(table.seats[seat]), table.seats[seat].name, safes),
    ),
  ];
}

/** @type {(table: Table, id: number, piece: Piece) => Child} */
function lootEntry(table, id, piece) {
  const about = table.technology.find((each) => each.id === piece.id);

  return entry(safe(table, id), about?.name, about?.flavour, tech(piece.value));
}

/** What you have just peeked at. */
export function glimpse(/** @type {Table} */ table) {
  const seen = table.glimpse;

  if (seen?.kind === "card_seen") {
    const owner = table.seats[seen.rival];
    const text = say("page.card_seen", label(seen.card), label(seen.slot));

    return el(".row.glimpse", entry(pokerCard(owner, seen.card), owner.name, text));
  }
  return (
    seen && [
      el(".row.glimpse", lootEntry(table, seen.safe, seen.piece)),
      ruleRow(table, table.view.safes[seen.safe].sheet),
    ]
  );
}

/** @type {(table: Table, id: number) => string} */
function whereabouts({ view, seats }, id) {
  const { holder } = view.safes[id];

  if (holder !== null) {
    return holder === view.seat ? say("page.yours") : seats[holder].name;
  }
  const space = view.town.indexOf(id);
  const location = LOCATIONS[Math.floor(space / SPACES_PER_LOCATION)];

  return say("page.town_space", say(`name.${location}`), (space % SPACES_PER_LOCATION) + 1);
}

/** @param {Table} table */
export function secrets(table) {
  const { view } = table;
  const planning = view.active === view.seat && view.phase === "plan";
  const hand = view.hand.map((card) => pokerCard(table.seats[view.seat], card));
  const known = view.safes.flatMap(({ piece }, id) =>
    piece ? el("figure", safe(table, id), el("small", whereabouts(table, id))) : [],
  );

  return [
    !planning && hand.length > 0 && section(say("page.your_hand"), el(".hand.small", hand)),
    view.players[view.seat].played.length > 0 &&
      section(say("page.your_cards"), board(table, view.seat)),
    known.length > 0 && section(say("page.known_safes"), el(".safes", known)),
  ];
}

/** @param {Table} table */
export function town(table) {
  const { view } = table;
  const all = view.safes.map((_, id) => id);
  const saloon = view.saloon.map(
    (each) =>
      each && el(".row", scoundrelEntry(table, each, coin(table.scoundrels[each.job].price))),
  );

  return [
    section(
      say("score.safes"),
      el(
        ".list",
        safesByPlace(table, all, (id) => safe(table, id)),
      ),
      el("p.note", say("page.safes_hint"), table.story.aids.safes && [" ", say("story.estimates")]),
    ),
    sheetsInPlay(table),
    section(say("page.saloon"), el(".list", saloon)),
  ];
}

/**
 * The five spaces side by side, since neighbours matter, and then what each scoundrel does.
 * @type {(table: Table, seat: number) => Child}
 */
function crew(table, seat) {
  const { crew } = table.view.players[seat];
  const spaces = crew.map((each, space) =>
    each
      ? portrait(table, each)
      : withAttributes(el(".vacancy", space + 1), { title: say("tip.crew_space") }),
  );
  const rows = crew.flatMap((each) => (each ? el(".row", scoundrelEntry(table, each)) : []));

  return [el(".spaces", spaces), rows.length > 0 && el(".list", rows)];
}

/** @type {(table: Table, seat: number) => Child} */
function cardCount({ seats, story }, seat) {
  const cards = (story.aids.cards?.[seat] ?? []).map((percent, card) =>
    el(
      percent ? "figure" : "figure.out",
      pokerCard(seats[seat], card),
      say("evidence.percent", percent),
    ),
  );
  return (
    cards.length > 0 && [el("p.note", say("aid.cards", seats[seat].name)), el(".counting", cards)]
  );
}

/** Your own crew first, and then the others in the order of play. */
export function crews(/** @type {Table} */ table) {
  const { view, seats, story } = table;
  const gangs = seats.map((_, offset) => {
    const seat = (table.watching ? offset : view.seat + offset) % seats.length;
    const { label, account } = story.scores[seat];
    const face = leader(seats[seat], story.moods[seat]);

    return el(
      `.gang.${suitOf(seats[seat])}`,
      el(".banner", entry(face, seats[seat].name, tallies(table, seat))),
      ruleRow(table, view.players[seat].talent),
      board(table, seat),
      crew(table, seat),
      cardCount(table, seat),
      el(".account", tech(label), el("p", account)),
    );
  });
  return [gangs, audienceTable(table)];
}
