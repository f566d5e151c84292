// The steps of your own turn.

import { button, el, picture } from "../dom.js";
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
  henchman,
  label,
  leader,
  pokerCard,
  portrait,
  scoundrelEntry,
  SLOTS,
} from "../pieces.js";
import { say } from "../words.js";

/** @type {(choice: Choice, body: Child) => Child} */
const row = (choice, body) => button(".row", actionOf(choice), body, note(choice));

/** @type {(text: string) => Child} */
const waiting = (text) => button(".action", undefined, text);

/** @type {(table: Table, choice: Choice, card?: number) => Child} */
function slotOption(table, choice, card) {
  const { crew } = table.view.players[table.view.seat];
  const { slot = 0 } = choice.move;
  const aided = table.story.aids.slots || choice.refusal;
  const firing = aided ? choice.fires.flatMap((space) => crew[space] ?? []) : [];

  return option(table, ".tile", { slot }, !choice.refusal, [
    el("b.number", label(slot)),
    el("span", aided ? choice.note : table.leader[slot - 1] || say("reference.crew_only")),
    el(
      ".firing",
      firing.map((each) => portrait(table, each)),
    ),
    !choice.refusal &&
      choiceOf(table, "plan", { card, slot })?.honest &&
      el("small.honest", say("showdown.honest")),
  ]);
}

/** @type {(table: Table) => Answers} */
function plan(table) {
  const { view, picks } = table;
  const card = view.hand.length === 1 ? view.hand[0] : picks.card;
  const hand = view.hand.map((each) =>
    option({ ...table, picks: { card } }, "", { card: each }, true, [
      pokerCard(table.seats[view.seat], each),
    ]),
  );
  // A slot pays the same whichever card goes in it.
  const slots = SLOTS.flatMap((slot) => choiceOf(table, "plan", { slot }) ?? []);

  return {
    body: [
      el(".hand", hand),
      el(
        ".tiles",
        slots.map((each) => slotOption(table, each, card)),
      ),
    ],
    buttons:
      choiceButton(".action", choiceOf(table, "plan", { card, slot: picks.slot })) ??
      waiting(say(card === undefined ? "page.pick_card" : "page.pick_slot")),
  };
}

/** @type {(table: Table, choice: Choice) => Child} */
function abilityRow(table, choice) {
  const { view } = table;
  const scoundrel = view.players[view.seat].crew[choice.move.space ?? -1];
  const tag = actionOf(choice) && el("b.go", choice.label);
  const text = table.leader[(view.slot ?? 0) - 1];

  return row(
    choice,
    scoundrel
      ? scoundrelEntry(table, scoundrel, tag)
      : entry(leader(table.seats[view.seat]), say("page.your_leader"), text, tag),
  );
}

/** @type {(table: Table) => Answers} */
function abilities(table) {
  const all = choicesOf(table, "use_leader", "use_crew");
  const collect = all.find((choice) => choice.shortcut === "collect");
  const rows = all
    .filter((choice) => choice !== collect)
    .sort((a, b) => Number(!actionOf(a)) - Number(!actionOf(b)))
    .map((choice) => abilityRow(table, choice));

  return {
    body: el(".list", rows),
    buttons: [
      choiceButton(".action.quiet", choiceOf(table, "end_abilities")),
      collect && button(".action.collect", actionOf(collect), collect.label, note(collect)),
    ],
  };
}

/** @type {(table: Table, choice: Choice) => Child} */
function dealEntry(table, { move, label: name }) {
  const me = table.seats[table.view.seat];
  /** @type {Record<string, () => Child>} */
  const art = {
    visit_sheriff: () => picture("pieces/star"),
    sell: () => picture("pieces/coin"),
    bail: () => Array.from({ length: move.count ?? 0 }, () => henchman(me)),
    bribe: () => picture("pieces/safe-estate"),
  };
  return entry(art[move.kind](), name, move.kind === "visit_sheriff" && say("page.go_in"));
}

const DEALS = ["sell", "bail", "bribe"];

/** @type {(table: Table) => Answers} */
function hire(table) {
  const hires = choicesOf(table, "hire").map((choice) => {
    const scoundrel = table.view.saloon[choice.move.space ?? -1];
    const body = scoundrel && scoundrelEntry(table, scoundrel, coin(choice.cost));

    return choiceOption(table, ".row", choice, body, note(choice));
  });
  const deals = [...choicesOf(table, ...DEALS), ...choicesOf(table, "visit_sheriff")].map(
    (choice) => choiceOption(table, ".row.deal", choice, dealEntry(table, choice), note(choice)),
  );

  return {
    body: el(".list", hires, el("section", el("h2", say("tip.sheriff")), deals)),
    buttons: choiceButton(".action", picked(table)) ?? waiting(say("page.pick_one")),
  };
}

/** @type {(table: Table) => Answers} */
function sheriff(table) {
  const rows = choicesOf(table, ...DEALS).map((choice) =>
    button(".row.deal", actionOf(choice), dealEntry(table, choice), note(choice)),
  );

  return { body: el(".list", rows) };
}

/** @type {(table: Table) => Answers} */
function chooseFirst(table) {
  const rows = choicesOf(table, "choose_first").map((choice) => {
    const { target = 0 } = choice.move;
    const seat = table.seats[target];

    return row(
      choice,
      entry(leader(seat), seat.name, target === table.view.seat && say("page.you")),
    );
  });
  return { body: el(".list", rows) };
}

/** @type {Record<string, ((table: Table) => Answers) | undefined>} */
export const STEPS = { plan, abilities, hire, sheriff, choose_first: chooseFirst };
