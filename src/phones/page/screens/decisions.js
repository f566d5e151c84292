// The choices that an ability asks for. Each kind of target has its own way of being laid out.

import { button, el } from "../dom.js";
import { offer, option } from "../moves.js";
import {
  entry,
  label,
  leader,
  mark,
  playedOn,
  pokerCard,
  pricedEntry,
  safe,
  scoundrelEntry,
  tallies,
} from "../pieces.js";
import { hasPhrase, say } from "../words.js";
import { safesByPlace } from "./table.js";

/** A played card's target is its seat times this, plus its slot: card_target() in the engine. */
const TARGETS_PER_SEAT = 8;

/** @type {(table: Table, classes: string, target: number, body: Child) => HTMLElement} */
function choice(table, classes, target, body) {
  return option(table, classes, { target }, Boolean(offer(table, "pick", { target })), body);
}

/** @type {(table: Table) => number[]} */
const targets = (table) => table.moves.flatMap(({ target }) => target ?? []);

/** @type {(table: Table, classes: string, draw: (target: number) => Child) => Child} */
function choices(table, classes, draw) {
  return targets(table).map((target) => choice(table, classes, target, draw(target)));
}

/** @type {(table: Table, target: number) => Child} */
function playedCard(table, target) {
  const seat = Math.floor(target / TARGETS_PER_SEAT);
  const slot = target % TARGETS_PER_SEAT;
  const card = playedOn(table.view.players[seat], slot)?.card ?? null;
  const owner = table.seats[seat];

  return entry(pokerCard(owner, card), owner.name, say("page.on_slot", label(slot)));
}

/**
 * The space after the saloon's last is the top of the discard pile.
 * @type {(table: Table, decision: Decision, space: number) => Child}
 */
function onOffer(table, { purpose, amount }, space) {
  const { saloon, discards } = table.view;
  const scoundrel = saloon[space] ?? discards[discards.length - 1];

  return purpose === "hire"
    ? pricedEntry(table, scoundrel, amount)
    : scoundrelEntry(table, scoundrel);
}

/** @type {(table: Table, space: number) => Child} */
function crewSpace(table, space) {
  const scoundrel = table.view.players[table.view.seat].crew[space];

  return scoundrel ? scoundrelEntry(table, scoundrel) : el("p.empty", say("tip.crew_space"));
}

/** @type {(table: Table, decision: Decision) => Child} */
function marking(table, decision) {
  const { glimpse, view } = table;
  const isShownAbove = glimpse?.kind === "safe_seen" && glimpse.safe === decision.safe;
  const marks = choices(table, "", (index) => mark(table, view.seat, index));

  return [!isShownAbove && el(".stage", safe(table, decision.safe)), el(".tray", marks)];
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

    return swap ? button(".row", swap, body) : option(table, ".row", { space }, true, body);
  });
}

/** @type {Record<string, (table: Table, decision: Decision) => Child>} */
const LAYOUTS = {
  safe: (table) =>
    safesByPlace(table, targets(table), (id) => choice(table, "", id, safe(table, id))),
  mark: marking,
  hand_card: (table) =>
    el(
      ".hand",
      choices(table, "", (card) => pokerCard(table.seats[table.view.seat], card)),
    ),
  rival: (table) =>
    choices(table, ".row", (seat) =>
      entry(leader(table.seats[seat]), table.seats[seat].name, tallies(table, seat)),
    ),
  played_card: (table) => choices(table, ".row", (target) => playedCard(table, target)),
  crew: (table) => choices(table, ".row", (space) => crewSpace(table, space)),
  saloon: (table, decision) => choices(table, ".row", (space) => onOffer(table, decision, space)),
  yes_no: () => null,
  arrangement,
};

/** @type {(table: Table, decision: Decision) => Child} */
function answers(table, decision) {
  const verb = say(`page.verb.${decision.purpose}`);

  if (decision.target === "arrangement") {
    return button(".action", offer(table, "done_arranging"), verb);
  }
  const decline = offer(table, "decline");
  const target = decision.target === "yes_no" ? 0 : table.picks.target;
  const pick = offer(table, "pick", { target });

  return [
    decline && button(".action.quiet", decline, say("button.decline")),
    button(".action", pick, pick ? verb : say("page.pick_one")),
  ];
}

/** @type {(table: Table, decision: Decision) => Prompt} */
export function decisionPrompt(table, decision) {
  const { purpose, amount } = decision;
  // Where the table's question speaks of the table, the page has its own.
  const ask = hasPhrase(`page.ask.${purpose}`) ? `page.ask.${purpose}` : `ask.${purpose}`;
  const asker = table.view.players[table.view.seat].crew[decision.asker];

  return {
    title: say(`page.title.${purpose}`),
    hint: say(ask, amount),
    body: el(
      ".list",
      asker && el(".row.asker", scoundrelEntry(table, asker)),
      LAYOUTS[decision.target](table, decision),
    ),
    buttons: answers(table, decision),
  };
}
