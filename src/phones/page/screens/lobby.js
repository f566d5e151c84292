// Before the game: the code, the choice of seat, and the wait for the deal.

import { button, el, picture, withAttributes } from "../dom.js";
import { entry, leader, suitOf } from "../pieces.js";
import { language, nextLanguage, say } from "../words.js";

export function languageButton() {
  const { code, name } = nextLanguage();

  return button(".language", { language: code }, name);
}

/** @param {...Child} children */
function lobby(...children) {
  const logo = picture(language.logo, ".logo", say("title"));

  return el("main.lobby", languageButton(), logo, children);
}

export function codeScreen() {
  const field = withAttributes(el("input"), {
    inputmode: "numeric",
    autocomplete: "off",
    placeholder: "000000",
    maxlength: "7",
  });
  return lobby(
    el("label.card", el("h2", say("page.enter_code")), el("p", say("page.enter_code_hint")), field),
  );
}

/** @param {Seat[]} seats */
export function seatsScreen(seats) {
  const rows = seats.map((seat, sit) =>
    button(
      `.row.seat.${suitOf(seat)}`,
      seat.holder === "screen" && { sit },
      entry(leader(seat), seat.name, say(`page.holder.${seat.holder}`)),
    ),
  );
  return lobby(el("h1", say("page.pick_seat")), el(".list", rows));
}

/** @param {Seat} [seat] */
export function waitingScreen(seat) {
  return lobby(
    el(".card", seat && [leader(seat), el("h2", seat.name)], el("p", say("page.waiting_for_deal"))),
  );
}
