// While others act: their claim, and the Doubt button.

import { button, el, picture } from "../dom.js";
import { henchman, label, leader, offer, pokerCard } from "../pieces.js";
import { words } from "../words/words.js";

/** The same choice in little room, for the other tabs. */
export function doubtButtons(/** @type {Table} */ table) {
  const doubt = offer(table, "doubt");

  return doubt && [letGoButton(table), button(".action.danger", doubt, words.doubt)];
}

/** @param {Table} table */
function letGoButton(table) {
  const action = offer(table, "let_go");

  return action && button(".action.quiet", action, words.letGo);
}

/** @type {(table: Table, played: PlayedCard) => string} */
function standing(table, played) {
  const { view } = table;

  if (played.doubters.includes(view.seat)) {
    return words.youDoubted;
  }
  if (view.undecided.includes(view.seat)) {
    return words.doubtStakes;
  }
  if (played.face_up) {
    return words.faceUp;
  }
  return view.players[view.seat].free_henchmen > 0 ? words.youLetGo : words.noHenchman;
}

/** @type {(table: Table, played: PlayedCard) => Child} */
function claim(table, played) {
  const player = table.seats[table.view.active];
  const doubters = played.doubters.map((seat) => henchman(table.seats[seat]));

  return el(
    ".stage",
    leader(player),
    el(".speech", words.claim(label(played.slot))),
    el(".slot", pokerCard(player, played.card), el(".doubters", doubters)),
  );
}

/** @type {(table: Table) => Prompt} */
export function rivalPrompt(table) {
  const { view, seats } = table;
  const { name } = seats[view.active];
  const played = view.players[view.active].played.find((each) => each.slot === view.slot);

  if (view.phase === "choose_first") {
    return {
      title: words.showdown,
      hint: words.showdownHint,
      body: picture("pieces/star", ".badge"),
    };
  }
  if (!played) {
    return {
      title: words.turnOf(name),
      hint: words.choosingCard,
      body: el(".stage", leader(seats[view.active]), el(".speech", "…")),
    };
  }
  if (view.active === view.seat) {
    const names = view.undecided.map((seat) => seats[seat].name);

    return { title: words.lastCall, hint: words.waitingFor(names), body: claim(table, played) };
  }
  const big = button(
    ".doubt",
    offer(table, "doubt"),
    henchman(seats[view.seat]),
    el("b", words.doubt),
  );
  return {
    title: view.phase === "last_call" ? words.lastCall : words.turnOf(name),
    body: [claim(table, played), big, el("p.note", standing(table, played))],
    buttons: letGoButton(table),
  };
}
