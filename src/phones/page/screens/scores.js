// The end of the game.

import { button, el, picture } from "../dom.js";
import { entry, leader, tech } from "../pieces.js";
import { say } from "../words.js";
import { callButton } from "./lobby.js";

/** @type {("safes" | "marks" | "reputation" | "icons" | "earned")[]} */
const PARTS = ["safes", "marks", "reputation", "icons", "earned"];

/**
 * The phone knows the result before the shared screen has counted it up, so it waits to be asked.
 * @type {(table: Table, winner: number) => Page}
 */
export function scoresScreen({ view, seats, you, picks }, winner) {
  if (!picks.scores) {
    return {
      title: say("page.game_over"),
      hint: say("page.game_over_hint"),
      body: picture("scenes/agents-1", ".wide"),
      buttons: button(".action.quiet", { pick: { scores: 1 } }, say("page.show_scores")),
    };
  }
  const rank = (/** @type {number} */ seat) =>
    view.players[seat].score.total + (seat === winner ? 0.5 : 0);
  const order = seats.map((_, seat) => seat).sort((a, b) => rank(b) - rank(a));
  const rows = order.map((seat) => {
    const { score } = view.players[seat];
    const sums = PARTS.map((part) => el("span.sum", `${say(`score.${part}`)} ${score[part]}`));
    const art = [leader(seats[seat]), seat === winner && picture("pieces/rosette", ".rosette")];

    return el(".row", entry(art, seats[seat].name, sums, tech(score.total)));
  });
  return {
    title: winner === view.seat ? say("page.you_win") : say("page.wins", seats[winner].name),
    body: el(".list", rows),
    buttons: you.may_call && callButton("page.next_game"),
  };
}
