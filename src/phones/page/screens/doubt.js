// While others act: their claim, and the Doubt button.

import { button, el, picture } from "../dom.js";
import { offer } from "../moves.js";
import { doubters, henchman, label, leader, playedOn, pokerCard } from "../pieces.js";
import { words } from "../words/words.js";

/** The choice to doubt in little room, for the Town and Crews tabs. */
export function doubtButtons(/** @type {Table} */ table) {
  const doubt = offer(table, "doubt");

  return doubt && [letGoButton(table), button(".action.danger", doubt, words.doubt)];
}

/** @param {Table} table */
function bigDoubtButton(table) {
  const me = table.seats[table.view.seat];

  return button(".doubt", offer(table, "doubt"), henchman(me), el("b", words.doubt));
}

/** @param {Table} table */
function letGoButton(table) {
  const action = offer(table, "let_go");

  return action && button(".action.quiet", action, words.letGo);
}

/**
 * What is at stake, or why this seat cannot doubt.
 * @type {(table: Table, played: PlayedCard) => string}
 */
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

  return el(
    ".stage",
    leader(player),
    el(".speech", words.claim(label(played.slot))),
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
  return {
    title: view.phase === "last_call" ? words.lastCall : words.turnOf(name),
    body: [claim(table, played), bigDoubtButton(table), el("p.note", standing(table, played))],
    buttons: letGoButton(table),
  };
}
