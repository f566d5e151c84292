// The choices that an ability asks for. Each kind of target has its own way of being laid out.

import { button, el } from "../dom.js";
import {
  actionOf,
  choiceButton,
  choiceOf,
  choiceOption,
  choicesOf,
  note,
  option,
  picked,
} from "../moves.js";
import {
  coin,
  entry,
  label,
  leader,
  mark,
  playedOn,
  pokerCard,
  safe,
  scoundrelEntry,
  tallies,
} from "../pieces.js";
import { say } from "../words.js";
import { safesByPlace } from "./table.js";
import { ruleEntry } from "./variants.js";

/** A played card's target is its seat times this, plus its slot: card_target() in the engine. */
const TARGETS_PER_SEAT = 8;

/** @type {(table: Table, classes: string, draw: (target: number, choice: Choice) => Child) => Child} */
function choices(table, classes, draw) {
  return choicesOf(table, "pick").map((choice) =>
    choiceOption(table, classes, choice, draw(choice.move.target ?? 0, choice), note(choice)),
  );
}

/** Safes are too small to carry a reason each, so it stands once, under them all. */
function safes(/** @type {Table} */ table) {
  const picks = choicesOf(table, "pick");
  const ids = picks.map(({ move }) => move.target ?? 0);
  const barred = picks.find((choice) => choice.refusal);

  return [
    safesByPlace(table, ids, (id) =>
      choiceOption(table, "", picks[ids.indexOf(id)], safe(table, id)),
    ),
    barred && el("p.note", say("page.dimmed", barred.note)),
  ];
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
 * @type {(table: Table, decision: Decision, space: number, choice: Choice) => Child}
 */
function onOffer(table, { purpose }, space, { cost }) {
  const { saloon, discards } = table.view;
  const scoundrel = saloon[space] ?? discards[discards.length - 1];

  return scoundrelEntry(table, scoundrel, purpose === "hire" && coin(cost));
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
      actionOf(
        choiceOf(table, "swap_crew", {
          space: Math.min(held, space),
          other_space: Math.max(held, space),
        }),
      );
    const body = crewSpace(table, space);

    return swap ? button(".row", swap, body) : option(table, ".row", { space }, true, body);
  });
}

/** @type {Record<string, (table: Table, decision: Decision) => Child>} */
const LAYOUTS = {
  safe: safes,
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
  saloon: (table, decision) =>
    choices(table, ".row", (space, choice) => onOffer(table, decision, space, choice)),
  talent: (table) =>
    choices(table, ".row", (index) => ruleEntry(table, table.view.talents_offered[index])),
  yes_no: () => null,
  arrangement,
};

/** @type {(table: Table, decision: Decision) => Answers} */
export function decisionAnswers(table, decision) {
  const asker = table.view.players[table.view.seat].crew[decision.asker];
  const answer =
    decision.target === "yes_no"
      ? choiceOf(table, "pick")
      : (choiceOf(table, "done_arranging") ?? picked(table));

  return {
    body: el(
      ".list",
      asker && el(".row.asker", scoundrelEntry(table, asker)),
      LAYOUTS[decision.target](table, decision),
    ),
    buttons: [
      choiceButton(".action.quiet", choiceOf(table, "decline")),
      choiceButton(".action", answer) ?? button(".action", undefined, say("page.pick_one")),
    ],
  };
}
