// While others act: their claim, and the Doubt button.

import { button, el, picture } from "../dom.js";
import { actionOf, choiceButton, choiceOf } from "../moves.js";
import { doubters, henchman, label, leader, playedOn, pokerCard } from "../pieces.js";
import { say } from "../words.js";

/** @param {Table} table */
const letGoButton = (table) => choiceButton(".action.quiet", choiceOf(table, "let_go"));

/** The choice to doubt in little room, for the Town and Crews tabs. */
export function doubtButtons(/** @type {Table} */ table) {
  const doubt = choiceOf(table, "doubt");

  return actionOf(doubt) && [letGoButton(table), choiceButton(".action.danger", doubt)];
}

/** Under it is what is at stake, or why this seat cannot doubt. */
function bigDoubtButton(/** @type {Table} */ table) {
  const doubt = choiceOf(table, "doubt");

  return [
    button(
      ".doubt",
      actionOf(doubt),
      henchman(table.seats[table.view.seat]),
      el("b", doubt?.label),
    ),
    el("p.note", doubt?.note || table.prompt.advice),
  ];
}

/** @type {(table: Table, played: PlayedCard) => Child} */
function claim(table, played) {
  const player = table.seats[table.view.active];

  return el(
    ".stage",
    leader(player),
    el(".speech", say("page.claim", label(played.slot))),
    el(".slot", pokerCard(player, played.card), doubters(table, played)),
  );
}

/** @type {(table: Table) => Page} */
export function watchingScreen(table) {
  const { view, seats } = table;
  const { name } = seats[view.active];
  const played = playedOn(view.players[view.active], view.slot);

  if (view.phase === "choose_first") {
    return {
      title: say("page.showdown"),
      hint: say("page.showdown_hint"),
      body: picture("pieces/star", ".badge"),
    };
  }
  if (!played) {
    return {
      title: say("page.turn_of", name),
      hint: say("page.choosing_card"),
      body: el(".stage", leader(seats[view.active]), el(".speech", "…")),
    };
  }
  if (view.active === view.seat) {
    const names = view.undecided.map((seat) => seats[seat].name);
    const list = names.reduce((all, name) => (all ? say("list.comma", all, name) : name), "");

    return {
      title: say("page.last_call"),
      hint: say("page.waiting_for", list),
      body: claim(table, played),
    };
  }
  return {
    title: table.prompt.title || say("page.turn_of", name),
    body: [claim(table, played), bigDoubtButton(table)],
    buttons: letGoButton(table),
  };
}
