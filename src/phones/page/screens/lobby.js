// Before the game: the code, the choice of seat, and the wait for the deal.

import { button, el, picture, withAttributes } from "../dom.js";
import { entry, leader, suitOf } from "../pieces.js";
import { language, words } from "../words/words.js";

export function languageButton() {
  const other = language === "en" ? "zh" : "en";

  return button(".language", { language: other }, other === "zh" ? "中文" : "EN");
}

/** @param {...Child} children */
function lobby(...children) {
  const logo = picture(`scenes/logo-${language}`, ".logo", words.title);

  return el("main.lobby", languageButton(), logo, children);
}

export function codeScreen() {
  const field = withAttributes(el("input"), {
    inputmode: "numeric",
    autocomplete: "off",
    placeholder: "000000",
    maxlength: "7",
  });
  return lobby(el("label.card", el("h2", words.enterCode), el("p", words.enterCodeHint), field));
}

/** @param {Seat[]} seats */
export function seatsScreen(seats) {
  const rows = seats.map((seat, sit) =>
    button(
      `.row.seat.${suitOf(seat)}`,
      seat.holder === "screen" && { sit },
      entry(leader(seat), seat.name, words.holders[seat.holder]),
    ),
  );
  return lobby(el("h1", words.pickSeat), el(".list", rows));
}

/** @param {Seat} [seat] */
export function waitingScreen(seat) {
  return lobby(
    el(".card", seat && [leader(seat), el("h2", seat.name)], el("p", words.waitingForDeal)),
  );
}
