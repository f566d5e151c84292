// While others act: their claim, and the Doubt button.

import { button, el, picture } from "../dom.js";
import { offer } from "../moves.js";
import { doubters, henchman, label, leader, playedOn, pokerCard } from "../pieces.js";
import { say } from "../words.js";

/** The choice to doubt in little room, for the Town and Crews tabs. */
export function doubtButtons(/** @type {Table} */ table) {
  const doubt = offer(table, "doubt");

  return doubt && [letGoButton(table), button(".action.danger", doubt, say("button.doubt"))];
}

/** @param {Table} table */
function bigDoubtButton(table) {
  const me = table.seats[table.view.seat];

  return button(".doubt", offer(table, "doubt"), henchman(me), el("b", say("button.doubt")));
}

/** @param {Table} table */
function letGoButton(table) {
  const action = offer(table, "let_go");

  return action && button(".action.quiet", action, say("button.let_go"));
}

/**
 * What is at stake, or why this seat cannot doubt.
 * @type {(table: Table, played: PlayedCard) => string}
 */
function standing(table, played) {
  const { view } = table;

  if (played.doubters.includes(view.seat)) {
    return say("page.you_doubted");
  }
  if (view.undecided.includes(view.seat)) {
    return say("page.doubt_stakes");
  }
  if (played.face_up) {
    return say("refusal.card_face_up");
  }
  return view.players[view.seat].free_henchmen > 0
    ? say("refusal.already_let_go")
    : say("refusal.no_free_henchman");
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

/** @type {(table: Table) => Prompt} */
export function watchingPrompt(table) {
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
    title: view.phase === "last_call" ? say("page.last_call") : say("page.turn_of", name),
    body: [claim(table, played), bigDoubtButton(table), el("p.note", standing(table, played))],
    buttons: letGoButton(table),
  };
}
