// The choices that an ability asks for. Each kind of target has its own way of being laid out.

import { button, el } from "../dom.js";
import * as pieces from "../pieces.js";
import { words } from "../words/words.js";
import { safesByPlace } from "./table.js";

const { entry, label, leader, offer, pokerCard, scoundrelEntry } = pieces;

/** @type {(table: Table, classes: string, target: number, body: Child) => HTMLElement} */
function choice(table, classes, target, body) {
  return pieces.option(table, classes, { target }, Boolean(offer(table, "pick", { target })), body);
}

/** @type {(table: Table) => number[]} */
const targets = (table) => table.moves.flatMap(({ target }) => target ?? []);

/** @type {(table: Table, classes: string, draw: (target: number) => Child) => Child} */
function choices(table, classes, draw) {
  return targets(table).map((target) => choice(table, classes, target, draw(target)));
}

/** @type {(table: Table, target: number) => Child} */
function playedCard(table, target) {
  const seat = Math.floor(target / 8);
  const played = table.view.players[seat].played.find(({ slot }) => slot === target % 8);
  const owner = table.seats[seat];

  return entry(pokerCard(owner, played?.card ?? null), owner.name, words.onSlot(label(target % 8)));
}

/** @type {(table: Table, decision: Decision, target: number) => Child} */
function onOffer(table, { purpose, amount }, target) {
  const { saloon, discards } = table.view;
  const scoundrel = saloon[target] ?? discards[discards.length - 1];
  const price = Math.max(0, table.scoundrels[scoundrel.job].price - amount);

  return scoundrelEntry(table, scoundrel, purpose === "hire" ? price : undefined);
}

/** @type {(table: Table, space: number) => Child} */
function crewSpace(table, space) {
  const scoundrel = table.view.players[table.view.seat].crew[space];

  return scoundrel ? scoundrelEntry(table, scoundrel) : el("p.empty", words.emptySpace);
}

/** The first tap picks a space up, and the second swaps it. */
function arrangement(/** @type {Table} */ table) {
  const held = table.picks.space;

  return table.view.players[table.view.seat].crew.map((_, space) => {
    const swap =
      held !== undefined &&
      offer(table, "swap_crew", {
        space: Math.min(held, space),
        other_space: Math.max(held, space),
      });
    const body = crewSpace(table, space);

    return swap ? button(".row", swap, body) : pieces.option(table, ".row", { space }, true, body);
  });
}

/** @type {Record<string, (table: Table, decision: Decision) => Child>} */
const LAYOUTS = {
  safe: (table) =>
    safesByPlace(table, targets(table), (id) => choice(table, "", id, pieces.safe(table, id))),
  mark: (table, { safe }) => [
    !table.glimpse && el(".stage", pieces.safe(table, safe)),
    el(
      ".tray",
      choices(table, "", (mark) => pieces.mark(table, table.view.seat, mark)),
    ),
  ],
  hand_card: (table) =>
    el(
      ".hand",
      choices(table, "", (card) => pokerCard(table.seats[table.view.seat], card)),
    ),
  rival: (table) =>
    choices(table, ".row", (seat) =>
      entry(leader(table.seats[seat]), table.seats[seat].name, pieces.tallies(table, seat)),
    ),
  played_card: (table) => choices(table, ".row", (target) => playedCard(table, target)),
  crew: (table) => choices(table, ".row", (space) => crewSpace(table, space)),
  saloon: (table, decision) => choices(table, ".row", (space) => onOffer(table, decision, space)),
  yes_no: () => null,
  arrangement,
};

/** @type {(table: Table, decision: Decision) => Child} */
function answers(table, decision) {
  const decline = offer(table, "decline");
  const target = decision.target === "yes_no" ? 0 : table.picks.target;
  const pick = target === undefined ? undefined : offer(table, "pick", { target });

  if (decision.target === "arrangement") {
    return button(".action", offer(table, "done_arranging"), words.done);
  }
  return [
    decline && button(".action.quiet", decline, words.decline),
    button(".action", pick, pick ? words.purposes[decision.purpose].verb : words.pickOne),
  ];
}

/** @type {(table: Table, decision: Decision) => Prompt} */
export function decisionPrompt(table, decision) {
  const { title, hint } = words.purposes[decision.purpose];
  const asker = table.view.players[table.view.seat].crew[decision.asker];

  return {
    title,
    hint: hint.replace("#", String(decision.amount)),
    body: el(
      ".list",
      asker && el(".row.asker", scoundrelEntry(table, asker)),
      LAYOUTS[decision.target](table, decision),
    ),
    buttons: answers(table, decision),
  };
}
